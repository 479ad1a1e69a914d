//! The words in pictures of Sokoban levels and of the cat's maps.

use super::Text;

words! {
    SokobanWords
    fixed {
        cat_title: Text = "The warehouse keeper’s cat", "O gato do zelador do armazém";
        cat_subtitle: Text =
            "First open as few doors as possible; then make as few moves as possible.",
            "Primeiro, abrir o menor número de portas; depois, fazer o menor número de movimentos.";
        classic_title: Text = "Sokoban", "Sokoban";
        classic_subtitle: Text =
            "Push every box onto a goal.",
            "Empurre cada caixa até um destino.";
        doors_counter: Text = "doors opened", "portas abertas";
        moves_counter: Text = "moves", "movimentos";
        pushes_counter: Text = "pushes", "empurrões";
        /// The player, what it pushes and where to: in the cat's problem, and in a classic level.
        cat_pieces: [Text; 3] = ["cat", "block", "target"], ["gato", "bloco", "destino"];
        classic_pieces: [Text; 3] = ["player", "box", "goal"], ["jogador", "caixa", "destino"];
        closed_door: Text = "closed door", "porta fechada";
        open_door: Text = "open door", "porta aberta";
        /// The trails of the player and of what it pushes.
        cat_trails: [Text; 2] =
            ["the cat’s path", "the block’s path"],
            ["caminho do gato", "caminho do bloco"];
        classic_trails: [Text; 2] =
            ["the player’s path", "a box’s path"],
            ["caminho do jogador", "caminho da caixa"];
        /// Up, down, left and right.
        walks: [Text; 4] =
            ["walks up", "walks down", "walks left", "walks right"],
            ["anda para cima", "anda para baixo", "anda para a esquerda", "anda para a direita"];
        pushing: [Text; 4] =
            ["pushes up", "pushes down", "pushes left", "pushes right"],
            [
                "empurra para cima",
                "empurra para baixo",
                "empurra para a esquerda",
                "empurra para a direita",
            ];
        at_start: Text = "start", "posição inicial";
        solved: Text = "solved", "resolvido";
        solution: Text = "solution", "solução";
        unsolved: Text = "not solved", "não resolvido";
        unsolvable: Text = "no solution", "sem solução";
        gave_up: Text = "the search gave up", "busca interrompida";
    }
    counted {
        of_needed(count: usize) =
            ["of {count} needed", "of {count} needed"],
            ["de {count} necessária", "de {count} necessárias"];
        doors(count: usize) =
            ["{count} door", "{count} doors"],
            ["{count} porta", "{count} portas"];
        doors_opened(count: usize) =
            ["{count} door opened", "{count} doors opened"],
            ["{count} porta aberta", "{count} portas abertas"];
        moves(count: usize) =
            ["{count} move", "{count} moves"],
            ["{count} movimento", "{count} movimentos"];
        pushes(count: usize) =
            ["{count} push", "{count} pushes"],
            ["{count} empurrão", "{count} empurrões"];
        boxes(count: usize) = ["{count} box", "{count} boxes"], ["{count} caixa", "{count} caixas"];
    }
    templates {
        numbered_title(number) = "Level {number}", "Nível {number}";
        of_total(total) = "of {total}", "de {total}";
        pushing_briefly(arrow) = "pushes\u{a0}{arrow}", "empurra\u{a0}{arrow}";
        opens_door(number) = "opens door {number}", "abre a {number}ª porta";
        solved_in(moves, pushes_or_doors) =
            "solved in {moves}, with {pushes_or_doors}",
            "resolvido em {moves}, com {pushes_or_doors}";
        unsolved_after(moves, pushes_or_doors) =
            "not solved after {moves}, with {pushes_or_doors}",
            "não resolvido após {moves}, com {pushes_or_doors}";
        key_moments(result) = "Key moments: {result}.", "Momentos principais: {result}.";
        alt_cat_map(size, doors) =
            "map of {size} squares with a cat, a block, a target and {doors}",
            "mapa {size} com um gato, um bloco, um destino e {doors}";
        alt_level(size, boxes) =
            "Sokoban level of {size} squares with {boxes}",
            "nível de Sokoban {size} com {boxes}";
        alt_puzzle(board) = "The start of a {board}.", "A posição inicial de um {board}.";
        alt_verdict(board, result) = "A {board}: {result}.", "Um {board}: {result}.";
        alt_route(board, result) =
            "The route through a {board}: {result}.",
            "O percurso em um {board}: {result}.";
        alt_step(board, moves) = "A {board}, after {moves}.", "Um {board}, após {moves}.";
        alt_replay(board, result) =
            "An animated replay of a {board}: {result}.",
            "Animação de um {board}: {result}.";
        alt_filmstrip(board, result) =
            "Key moments, in numbered panels, of a {board}: {result}.",
            "Os momentos principais, em quadros numerados, de um {board}: {result}.";
    }
}
