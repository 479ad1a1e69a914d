//! The words in pictures of the Transformations problem.

use super::Text;

words! {
    TransformWords
    fixed {
        title: Text = "Transformations", "Transformações";
        before: Text = "before", "antes";
        after: Text = "after", "depois";
        mirrored: Text = "mirrored", "refletido";
        nearest_name: Text = "nearest", "mais próxima";
        /// The eight symmetries in test order, briefly and in full.
        short_names: [Text; 8] =
            [
                "turn 90°",
                "turn 180°",
                "turn 270°",
                "mirror",
                "mirror + 90°",
                "mirror + 180°",
                "mirror + 270°",
                "unchanged",
            ],
            [
                "girar 90°",
                "girar 180°",
                "girar 270°",
                "refletir",
                "refletir + 90°",
                "refletir + 180°",
                "refletir + 270°",
                "sem mudança",
            ];
        names: [Text; 8] =
            [
                "Turn 90° clockwise",
                "Turn 180°",
                "Turn 270° clockwise",
                "Mirror left to right",
                "Mirror, then turn 90° clockwise",
                "Mirror, then turn 180°",
                "Mirror, then turn 270° clockwise",
                "No change",
            ],
            [
                "Rotação de 90° no sentido horário",
                "Rotação de 180°",
                "Rotação de 270° no sentido horário",
                "Reflexão da esquerda para a direita",
                "Reflexão e rotação de 90° no sentido horário",
                "Reflexão e rotação de 180°",
                "Reflexão e rotação de 270° no sentido horário",
                "Nenhuma mudança",
            ];
        no_symmetry: Text = "No turn or mirror works", "Nenhuma rotação ou reflexão serve";
        corners: [Text; 4] =
            ["top left", "top right", "bottom right", "bottom left"],
            ["superior esquerdo", "superior direito", "inferior direito", "inferior esquerdo"];
        dot_stays: Text =
            "Follow the dot: the top left corner ends up where it started.",
            "Siga o ponto: o canto superior esquerdo termina onde começou.";
        dot_marks: Text =
            "Follow the dot: it marks the corner that starts at the top left.",
            "Siga o ponto: ele marca o canto que começa no alto, à esquerda.";
        upside_down: Text =
            "That is a top–bottom mirror.",
            "É uma reflexão de cima para baixo.";
        tries_all: Text =
            "Each of the eight symmetries is tried in turn. Marked cells differ from “after”.",
            "As oito simetrias são testadas, uma a uma. As células marcadas diferem de “depois”.";
        back_to_start: Text = "back to the start", "de volta à posição inicial";
        sheet_title: Text = "The eight symmetries of the square", "As oito simetrias do quadrado";
        none_match: Text =
            "None takes “before” to “after”: the answer is 7.",
            "Nenhuma leva “antes” a “depois”: a resposta é 7.";
        answer: Text = "answer", "resposta";
        also_matches: Text = "also works", "também serve";
        sheet_note: Text =
            "In the order of testing; the smallest number wins. Marked cells differ from “after”.",
            "Na ordem dos testes; o menor número vence. As células marcadas diferem de “depois”.";
        puzzle_title: Text = "Which transformation?", "Qual é a transformação?";
        puzzle_subtitle: Text =
            "Find the turn or mirror that takes “before” to “after”, if there is one.",
            "Encontre a rotação ou a reflexão que leva “antes” a “depois”, se houver.";
    }
    counted {
        cells_differ(count: usize) =
            ["{count} cell differs", "{count} cells differ"],
            ["{count} célula difere", "{count} células diferem"];
    }
    templates {
        dot_moves(corner) =
            "Follow the dot: the top left corner ends up at the {corner}.",
            "Siga o ponto: o canto superior esquerdo termina no canto {corner}.";
        dot_crosses(corner) =
            "Follow the dot: it crosses to the top right, then turns to the {corner}.",
            "Siga o ponto: ele passa ao canto superior direito e depois gira até o {corner}.";
        nearest(symmetry, differences) =
            "None of the eight symmetries matches. The nearest is “{symmetry}”: {differences}.",
            "Nenhuma das oito simetrias serve. A mais próxima é “{symmetry}”: {differences}.";
        only_match(answer) =
            "Only one takes “before” to “after”: the answer is {answer}.",
            "Apenas uma leva “antes” a “depois”: a resposta é {answer}.";
        several_match(count, answer) =
            "{count} symmetries take “before” to “after”, and the smallest number wins: the answer is {answer}.",
            "{count} simetrias levam “antes” a “depois”, e o menor número vence: a resposta é {answer}.";
        alt_diagram(size, answer, name) =
            "Two {size} patterns, before and after, and the operation between them; the answer is {answer}: {name}.",
            "Dois padrões {size}, antes e depois, e a operação entre eles; a resposta é {answer}: {name}.";
        alt_sheet(size, answer, name) =
            "The eight symmetries of a pattern of {size} cells, each compared with the target; the answer is {answer}: {name}.",
            "As oito simetrias de um padrão {size}, cada uma comparada com o alvo; a resposta é {answer}: {name}.";
        alt_animation(size, answer, name) =
            "An animation of a pattern of {size} cells being moved towards its target; the answer is {answer}: {name}.",
            "Animação de um padrão {size} sendo transformado em direção ao alvo; a resposta é {answer}: {name}.";
        alt_puzzle(size) =
            "Two {size} patterns, before and after, with a question mark between them.",
            "Dois padrões {size}, antes e depois, com um ponto de interrogação entre eles.";
    }
}
