//! The words in pictures of the textbook search.

use super::Text;

words! {
    SearchWords
    fixed {
        title: Text =
            "The search, a layer for each set of open doors",
            "A busca, uma camada por conjunto de portas abertas";
        subtitle: Text =
            "States leave the queue by fewest doors, then by fewest moves.",
            "Sai da fila o estado com menos portas e, depois, com menos movimentos.";
        tree_title: Text = "The search as a tree", "A busca como árvore";
        tree_subtitle: Text =
            "Numbers give the order in which the states leave the queue.",
            "Os números dão a ordem em que os estados saem da fila.";
        not_started: Text = "The start is in the queue", "O início está na fila";
        taken: Text = "Taken from the queue", "Retirado da fila";
        found: Text = "The block is on the target", "O bloco está no destino";
        exhausted: Text = "The queue is empty: no solution", "Fila vazia: sem solução";
        gave_up: Text = "The search gave up", "Busca interrompida";
        empty_queue: Text = "Nothing is left in the queue", "Não resta nada na fila";
        queue: Text = "Next in the queue", "Próximos na fila";
        /// The count of doors, the count of moves, and the set of open doors.
        columns: [Text; 3] = ["doors", "moves", "open"], ["portas", "mov.", "abertas"];
        states_counter: Text = "states taken", "estados retirados";
        answer: Text = "answer", "resposta";
        block_visits: Text = "the block has been here", "o bloco esteve aqui";
        cat_visits: Text = "the cat has been here", "o gato esteve aqui";
        route: Text = "the best route", "o percurso ótimo";
        edges: [Text; 3] = ["step", "push", "opens a door"], ["passo", "empurrão", "abre uma porta"];
        near_the_cat: Text =
            "Each board shows the squares near the cat, with its row and column.",
            "Cada quadro mostra as casas perto do gato, com sua linha e coluna.";
        alt_layers: Text =
            "with a small board for each set of open doors",
            "com um quadro para cada conjunto de portas abertas";
        alt_tree: Text = "as a tree of small boards", "como uma árvore de quadros";
    }
    counted {
        states(count: u64) = ["{count} state", "{count} states"], ["{count} estado", "{count} estados"];
        more_sets(count: usize) = ["+{count} more", "+{count} more"], ["mais {count}", "mais {count}"];
    }
    templates {
        state(number) = "state {number}", "estado {number}";
        first_states(shown, states) =
            "These are the first {shown} of {states}.",
            "Estes são os primeiros {shown} de {states}.";
        framed(doors, moves) =
            "Frames mark the way to the answer: {doors} and {moves}.",
            "As molduras marcam o caminho até a resposta: {doors} e {moves}.";
        alt(board, form, states, result) =
            "Dijkstra’s search of a {board}, {form}. It takes {states}: {result}.",
            "A busca de Dijkstra em um {board}, {form}. Ela retira {states}: {result}.";
    }
}
