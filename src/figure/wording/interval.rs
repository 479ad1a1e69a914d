//! The words in pictures of a curve as a map from the interval.

use super::Text;

words! {
    IntervalWords
    fixed {
        /// For a square, and for any other rectangle.
        titles: [Text; 2] =
            ["From the interval to the square", "From the interval to the rectangle"],
            ["Do intervalo ao quadrado", "Do intervalo ao retângulo"];
        subtitle: Text =
            "Each piece of the interval goes to one cell, so nearby values of t land nearby.",
            "Cada pedaço do intervalo vai para uma célula, e valores próximos de t caem perto um do outro.";
        point_title: Text = "From a point back to the interval", "De um ponto de volta ao intervalo";
        counts: [Text; 3] = ["two", "three", "four"], ["dois", "três", "quatro"];
        in_the_limit: Text = "In the limit, the curve is there at", "No limite, a curva passa por ele em";
        pieces_lie_near: Text = "The pieces lie near", "Os pedaços ficam perto de";
        /// Between numbers, which in Portuguese hold commas.
        separator: Text = ", ", "; ";
    }
    counted {}
    templates {
        values_title(count) = "One point, {count} values of t", "Um ponto, {count} valores de t";
        not_one_to_one(point) =
            "The curve comes to {point} at different times, so it is not one-to-one.",
            "A curva chega a {point} em momentos diferentes e, por isso, não é injetora.";
        onto(point) =
            "Like every point, {point} lies in ever smaller cells, so the curve reaches it.",
            "Como todo ponto, {point} está em células cada vez menores, e a curva o alcança.";
        piece(number, count) =
            "piece {number} of {count} goes to the cell",
            "o pedaço {number} de {count} vai para a célula";
        span(from, to) = "{from} to {to}", "de {from} a {to}";
        cell(across, up) = "{across} across, {up} up", "{across} em x, {up} em y";
    }
}
