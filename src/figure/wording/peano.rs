//! The words in pictures of Peano curves.

use super::Text;

words! {
    PeanoWords
    fixed {
        title: Text = "The Peano curve", "A curva de Peano";
        grid_title: Text = "A Peano curve for any grid", "Uma curva de Peano para qualquer grade";
        subtitle: Text =
            "Each iteration splits every cell into nine and passes through each one exactly once.",
            "A cada iteração, toda célula se divide em nove, e a linha passa por cada uma exatamente uma vez.";
        hilbert_title: Text = "The Hilbert curve", "A curva de Hilbert";
        hilbert_subtitle: Text =
            "Each iteration splits every cell into four and passes through each one exactly once.",
            "A cada iteração, toda célula se divide em quatro, e a linha passa por cada uma exatamente uma vez.";
        solid_subtitle: Text =
            "The line is too fine to see. It fills each block in turn, and never crosses a gap.",
            "A linha é fina demais para ser vista. Ela preenche um bloco por vez, sem cruzar nenhum vão.";
        magnified: Text = "magnified", "ampliado";
        /// The three beats of the construction, as parts of one sentence.
        verbs: [Text; 3] =
            ["Shrink it", "mirror it from block to block", "link the ends"],
            ["Reduza", "espelhe de bloco em bloco", "ligue as pontas"];
        shrink_first_square: Text = "Shrink the first square", "Reduza o primeiro quadrado";
        keep_first_square: Text = "keep the first square", "fica o primeiro quadrado";
        in_every_block: Text = "the same in every block", "o mesmo em cada bloco";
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
        /// For Peano's curve, and for Hilbert's.
        orientations_headings: [Text; 2] =
            ["There are only four orientations", "The blocks lie in three ways"],
            ["Há apenas quatro orientações", "Os blocos têm três orientações"];
        /// As it is, mirrored left to right, top to bottom, and both; mirrored in each diagonal.
        orientations: [Text; 6] =
            ["original", "left–right mirror", "top–bottom mirror", "both mirrors", "diagonal mirror", "other diagonal"],
            ["original", "reflexão da esquerda para a direita", "reflexão de cima para baixo", "as duas reflexões", "reflexão na diagonal", "na outra diagonal"];
        four_blocks_title: Text = "Four copies, one line", "Quatro cópias, uma só linha";
        nine_blocks_title: Text = "Nine copies, one line", "Nove cópias, uma só linha";
    }
    counted {
        cells(count: u64) =
            ["{count} cell", "{count} cells"],
            ["{count} célula", "{count} células"];
        links(count: u64) = ["{count} link", "{count} links"], ["{count} ligação", "{count} ligações"];
    }
    templates {
        copies(made, count) = "{made} of {count} copies", "{made} de {count} cópias";
        blocks_subtitle(iteration, previous) =
            "Iteration {iteration} repeats iteration {previous} in every block, mirrored so that each exit meets the next entry.",
            "A iteração {iteration} repete a iteração {previous} em cada bloco, espelhada para que cada saída encontre a próxima entrada.";
        /// For a rectangle, whose blocks hold the square's curve.
        strip_subtitle(previous) =
            "Every block holds iteration {previous} of the square curve, mirrored so that each exit meets the next entry.",
            "Cada bloco contém a iteração {previous} da curva do quadrado, espelhada para ligar cada saída à entrada seguinte.";
        alt_curve(author, iteration, grid) =
            "Iteration {iteration} of the {author} curve: one line from the bottom left through a grid of {grid}.",
            "Iteração {iteration} da curva de {author}: uma linha que parte do canto inferior esquerdo e percorre uma grade de {grid}.";
        alt_grid(grid) =
            "A Peano curve: one line from the bottom left through a grid of {grid}.",
            "Uma curva de Peano: uma linha que parte do canto inferior esquerdo e percorre uma grade de {grid}.";
        alt_series(author, first, last, grid) =
            "Iterations {first} to {last} of the {author} curve side by side, the last through a grid of {grid}.",
            "Iterações {first} a {last} da curva de {author} lado a lado, a última em uma grade de {grid}.";
        alt_construction(author, first, last, grid) =
            "An animation that builds the {author} curve from iteration {first} to {last}, ending on a grid of {grid}.",
            "Animação que constrói a curva de {author} da iteração {first} à {last}, terminando em uma grade de {grid}.";
        alt_drawing(author, grid) =
            "An animation of a {author} curve being drawn through a grid of {grid}.",
            "Animação de uma curva de {author} sendo desenhada em uma grade de {grid}.";
        alt_blocks(author, iteration, count, previous) =
            "Iteration {iteration} of the {author} curve cut into {count} numbered blocks, each a copy or mirror image of iteration {previous} of the square curve.",
            "Iteração {iteration} da curva de {author} dividida em {count} blocos numerados, cada um uma cópia ou um reflexo da iteração {previous} da curva do quadrado.";
        blocks_title(count) = "{count} copies, one line", "{count} cópias, uma só linha";
        one_block(number) = "block {number}", "bloco {number}";
        block_list(numbers) = "blocks {numbers}", "blocos {numbers}";
    }
}
