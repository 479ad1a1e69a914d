//! The words in pictures of Sokoban levels and of the cat's maps.

use super::Text;

words! {
    SokobanWords
    fixed {
        cat_title: Text = "The warehouse keeper’s cat", "O gato do zelador do armazém";
        cat_subtitle: Text =
            "First open as few doors as possible; then make as few moves as possible.",
            "Primeiro, abrir o menor número de portas; depois, fazer o menor número de movimentos.";
        moves_first_subtitle: Text =
            "As few moves as possible, whatever the doors: not what the judge asks for.",
            "O menor número de movimentos, quaisquer que sejam as portas: não é o que o juiz pede.";
        boxes_subtitle: Text =
            "Boxes are numbered in the order in which they arrive.",
            "As caixas são numeradas na ordem em que chegam.";
        pairs_subtitle: Text =
            "Each box ends on the ring with its number.",
            "Cada caixa termina no círculo com o seu número.";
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
        open_doors: Text = "open doors", "portas abertas";
        no_doors: Text = "none", "nenhuma";
        /// The start, the end and a wait.
        box_markers: [Text; 3] =
            ["box starts", "box ends", "waits for another"],
            ["a caixa começa", "a caixa termina", "espera por outra"];
        /// In the cat's problem, and in a classic level.
        reach: [Text; 2] =
            ["where the block can get", "where the box can get"],
            ["aonde o bloco pode chegar", "aonde a caixa pode chegar"];
        all_moves: Text = "All the moves", "Todos os movimentos";
        given_moves: Text = "The given moves", "Os movimentos dados";
        tape_hint: Text = "a filled arrow is a push", "seta preenchida é empurrão";
        timeline_hint: Text = "a bar is a push", "barra é empurrão";
        boxes_timeline: Text = "Which box is pushed when", "Quando cada caixa é empurrada";
        pushes_timeline: Text = "When the pushes come", "Quando há empurrões";
        first_push: Text = "push 1", "empurrão 1";
        first_move: Text = "move 1", "movimento 1";
        opens_door: Text = "opens a door", "abre uma porta";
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
        door_opened(number) = "door {number} opened", "{number}ª porta aberta";
        lettered_door_opened(letter) = "door {letter} opened", "porta {letter} aberta";
        box_home(number, total) = "box {number} of {total} home", "caixa {number} de {total} entregue";
        boxes_home(first, last, total) =
            "boxes {first}–{last} of {total} home",
            "caixas {first}–{last} de {total} entregues";
        solved_in(moves, pushes_or_doors) =
            "solved in {moves}, with {pushes_or_doors}",
            "resolvido em {moves}, com {pushes_or_doors}";
        given_solve(moves, pushes_or_doors) =
            "with the given moves, solved in {moves}, with {pushes_or_doors}",
            "com os movimentos dados, resolvido em {moves}, com {pushes_or_doors}";
        given_fail(moves, pushes_or_doors) =
            "with the given moves, not solved after {moves}, with {pushes_or_doors}",
            "com os movimentos dados, não resolvido após {moves}, com {pushes_or_doors}";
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
        alt_steps(board, first, moves) =
            "A {board}, after {first} to {moves}.",
            "Um {board}, após {first} a {moves}.";
        alt_replay(board, result) =
            "An animated replay of a {board}: {result}.",
            "Animação de um {board}: {result}.";
        alt_filmstrip(board, result) =
            "Key moments, in numbered panels, of a {board}: {result}.",
            "Os momentos principais, em quadros numerados, de um {board}: {result}.";
    }
}
