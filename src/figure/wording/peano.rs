//! The words in pictures of Peano curves.

use super::Text;

words! {
    PeanoWords
    fixed {
        title: Text = "The Peano curve", "A curva de Peano";
        grid_title: Text = "A Peano curve for any grid", "Uma curva de Peano para qualquer grade";
        subtitle: Text =
            "Each iteration splits every cell into nine and passes through each one exactly once.",
            "A cada iteração, toda célula se divide em nove, e a linha passa uma única vez por todas.";
        grid_subtitle: Text =
            "One line, in unit steps, through every cell exactly once.",
            "Uma só linha, em passos unitários, que visita cada célula exatamente uma vez.";
        start: Text = "start", "início";
        end: Text = "end", "fim";
        points_subtitle: Text =
            "Iteration 1 sets the order of the blocks. Later iterations fill each one in.",
            "A iteração 1 define a ordem dos blocos. As seguintes preenchem cada um.";
        block_order: Text = "The blocks follow iteration 1", "Os blocos seguem a iteração 1";
        /// A block's entry, its exit, and the link to the next.
        block_key: [Text; 3] = ["entry", "exit", "link"], ["entrada", "saída", "ligação"];
        orientations_heading: Text =
            "There are only four orientations",
            "Há apenas quatro orientações";
        /// As it is, mirrored left to right, top to bottom, and both.
        orientations: [Text; 4] =
            ["original", "left–right mirror", "top–bottom mirror", "both mirrors"],
            ["original", "espelho esquerda–direita", "espelho cima–baixo", "os dois espelhos"];
        nine_blocks_title: Text = "Nine copies, one line", "Nove cópias, uma só linha";
    }
    counted {
        cells(count: u64) =
            ["{count} cell", "{count} cells"],
            ["{count} célula", "{count} células"];
    }
    templates {
        blocks_subtitle(iteration, previous) =
            "Iteration {iteration} repeats iteration {previous} in every block, mirrored so that each exit meets the next entry.",
            "A iteração {iteration} repete a iteração {previous} em cada bloco, espelhada para que cada saída encontre a próxima entrada.";
        /// For a rectangle, whose blocks hold the square's curve.
        strip_subtitle(previous) =
            "Every block holds iteration {previous} of the square curve, mirrored so that each exit meets the next entry.",
            "Cada bloco contém a iteração {previous} da curva do quadrado, espelhada para ligar cada saída à entrada seguinte.";
        first_blocks(count) =
            "The first {count} blocks, enlarged",
            "Os primeiros {count} blocos, ampliados";
        alt_curve(iteration, grid) =
            "Iteration {iteration} of the Peano curve: one line from the bottom left through a grid of {grid}.",
            "Iteração {iteration} da curva de Peano: uma linha que parte do canto inferior esquerdo e percorre uma grade de {grid}.";
        alt_grid(grid) =
            "A Peano curve: one line from the bottom left through a grid of {grid}.",
            "Uma curva de Peano: uma linha que parte do canto inferior esquerdo e percorre uma grade de {grid}.";
        alt_series(first, last, grid) =
            "Iterations {first} to {last} of the Peano curve side by side, the last through a grid of {grid}.",
            "Iterações {first} a {last} da curva de Peano lado a lado, a última em uma grade de {grid}.";
        alt_construction(first, last, grid) =
            "An animation that builds the Peano curve from iteration {first} to {last}, ending on a grid of {grid}.",
            "Animação que constrói a curva de Peano da iteração {first} à {last}, terminando em uma grade de {grid}.";
        alt_drawing(grid) =
            "An animation of a Peano curve being drawn through a grid of {grid}.",
            "Animação de uma curva de Peano sendo desenhada em uma grade de {grid}.";
        alt_blocks(iteration, count, previous) =
            "Iteration {iteration} of the Peano curve cut into {count} numbered blocks, each a copy or mirror image of iteration {previous} of the square curve.",
            "Iteração {iteration} da curva de Peano dividida em {count} blocos numerados, cada um uma cópia ou um reflexo da iteração {previous} da curva do quadrado.";
        blocks_title(count) = "{count} copies, one line", "{count} cópias, uma só linha";
        one_block(number) = "block {number}", "bloco {number}";
        block_list(numbers) = "blocks {numbers}", "blocos {numbers}";
    }
}
