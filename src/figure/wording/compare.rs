//! The words of a verdict on given moves.

use super::Text;

words! {
    CompareWords
    fixed {
        best_route: Text = "A best route", "Um percurso ótimo";
        best: Text = "The given moves are a best route", "Os movimentos dados são um percurso ótimo";
        solved: Text = "The given moves solve it", "Os movimentos dados resolvem o problema";
        unsolved: Text = "The given moves do not solve it", "Os movimentos dados não resolvem o problema";
        doors_first: Text =
            "Doors count first; moves only break a tie.",
            "Primeiro contam as portas; os movimentos só desempatam.";
        pushes_first: Text =
            "Pushes count first; moves only break a tie.",
            "Primeiro contam os empurrões; os movimentos só desempatam.";
        moves_first: Text =
            "Here moves count first; doors only break a tie.",
            "Aqui contam primeiro os movimentos; as portas só desempatam.";
        moves_only: Text = "Only the number of moves counts.", "Só conta o número de movimentos.";
        any_solution: Text = "Any route that solves it will do.", "Serve qualquer percurso que o resolva.";
        no_route: Text = "No route can solve it.", "Nenhum percurso o resolve.";
        gave_up: Text =
            "The search gave up, so no best route is known.",
            "A busca foi interrompida, e não se conhece um percurso ótimo.";
        /// Up, down, left and right.
        ways: [Text; 4] =
            ["up", "down", "left", "right"],
            ["para cima", "para baixo", "para a esquerda", "para a direita"];
        /// The player and what it pushes: in the cat's problem, and in a classic level.
        movers: [[Text; 2]; 2] =
            [["The cat", "The block"], ["The player", "A box"]],
            [["O gato", "O bloco"], ["O jogador", "Uma caixa"]];
    }
    counted {
        more_doors(count: usize) =
            ["The given moves open {count} door too many", "The given moves open {count} doors too many"],
            ["Os movimentos dados abrem {count} porta a mais", "Os movimentos dados abrem {count} portas a mais"];
        more_pushes(count: usize) =
            ["The given moves make {count} push too many", "The given moves make {count} pushes too many"],
            ["Os movimentos dados têm {count} empurrão a mais", "Os movimentos dados têm {count} empurrões a mais"];
        more_moves(count: usize) =
            ["The given moves take {count} step too many", "The given moves take {count} steps too many"],
            ["Os movimentos dados têm {count} passo a mais", "Os movimentos dados têm {count} passos a mais"];
        boxes_astray(count: usize) =
            ["{count} box does not end on a goal.", "{count} boxes do not end on a goal."],
            ["{count} caixa termina fora dos destinos.", "{count} caixas terminam fora dos destinos."];
    }
    templates {
        illegal(number) = "Move {number} is illegal", "O movimento {number} é ilegal";
        stay_closed(doors) = "A best route does not open {doors}.", "Um percurso ótimo não abre {doors}.";
        place(row, column) = "row {row}, column {column}", "linha {row}, coluna {column}";
        block_ends(place) =
            "The block ends at {place}, not on the target.",
            "O bloco termina na {place}, fora do destino.";
        hits_edge(way, mover, place) =
            "It goes {way}. {mover} would leave the board from {place}.",
            "Ele vai {way}. {mover} sairia do tabuleiro na {place}.";
        hits_wall(way, mover, place) =
            "It goes {way}. {mover} would go into the wall at {place}.",
            "Ele vai {way}. {mover} entraria na parede da {place}.";
        hits_door(way, mover, place) =
            "It goes {way}. {mover} would go into the closed door at {place}. The cat must step on it first.",
            "Ele vai {way}. {mover} entraria na porta fechada da {place}. Antes, o gato precisa pisar nela.";
        hits_box(way, mover, place) =
            "It goes {way}. {mover} would go into another at {place}.",
            "Ele vai {way}. {mover} bateria em outra na {place}.";
        split(moves) =
            "the routes part after move {moves}",
            "os percursos se separam após o movimento {moves}";
        alt(board, verdict, reason) =
            "The given moves on a {board}. {verdict}. {reason}",
            "Os movimentos dados em um {board}. {verdict}. {reason}";
    }
}
