//! The words on sheets of cards.

use super::Text;

words! {
    SheetWords
    fixed {
        answers_title: Text = "Transformations: answers", "Transformações: respostas";
        gap: Text = "left out", "omitido";
        /// Answers 5 and 7, among the short names of the others.
        mirror_and_turn: Text = "mirror + turn", "refletir + girar";
        no_symmetry: Text = "none", "nenhuma";
    }
    counted {}
    templates {
        page_of(page, pages) = "page {page} of {pages}", "página {page} de {pages}";
        answer(number) = "answer {number}", "resposta {number}";
        alt(first, last, position) =
            "A sheet of pictures numbered from {first} to {last}: {position}.",
            "Uma folha de figuras numeradas de {first} a {last}: {position}.";
    }
}
