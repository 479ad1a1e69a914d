//! The words and signs that mean something among moves, in English and Portuguese.

use crate::sokoban::Direction::{self, Down, Left, Right, Up};

pub(super) const DIRECTIONS: [(&str, Direction); 10] = [
    ("up", Up),
    ("down", Down),
    ("left", Left),
    ("right", Right),
    ("cima", Up),
    ("acima", Up),
    ("baixo", Down),
    ("abaixo", Down),
    ("esquerda", Left),
    ("direita", Right),
];

const ARROWS: [(&str, Direction); 4] =
    [("↑⬆⇑⇧▲🔼", Up), ("↓⬇⇓⇩▼🔽", Down), ("←⬅⇐⇦◀◄", Left), ("→➡⇒⇨▶►⮕", Right)];

/// Words that start an action.
pub(super) const VERBS: [&str; 13] = [
    "move", "mover", "mova", "push", "empurrar", "empurra", "empurre", "go", "ir", "walk", "andar",
    "ande", "step",
];

/// Words that may stand among directions, and add nothing.
pub(super) const FILLERS: [&str; 12] =
    ["then", "and", "to", "the", "para", "a", "à", "e", "depois", "dir", "direction", "action"];

/// Words that stand before the number of a step, or are the key of one move.
pub(super) const STEPS: [&str; 7] =
    ["step", "move", "action", "passo", "movimento", "jogada", "ação"];

/// Words that head a column of counts.
pub(super) const COUNTS: [&str; 8] =
    ["n", "times", "count", "repeat", "steps", "vezes", "quantidade", "passos"];

/// Parts of the keys whose value is the moves.
const MOVE_KEYS: [&str; 11] = [
    "solu", "move", "movi", "lurd", "path", "caminho", "action", "ações", "sequ", "answer",
    "resposta",
];

/// Keys whose value is never moves.
pub(super) const TEXT_KEYS: [&str; 17] = [
    "author",
    "autor",
    "autora",
    "name",
    "nome",
    "student",
    "aluno",
    "aluna",
    "title",
    "título",
    "comment",
    "description",
    "format",
    "solver",
    "optimizer",
    "collection",
    "url",
];

/// Words in solvers' logs that are spelled like moves, or like mistyped ones.
pub(super) const JARGON: [&str; 8] = ["ucs", "dfs", "dls", "null", "cpu", "pddl", "html", "run"];

/// What a field for a solution holds when there is none.
pub(super) const VERDICTS: [&str; 13] = [
    "none", "null", "no", "not", "n", "unknown", "true", "false", "yes", "found", "nenhuma", "não",
    "sim",
];

pub(super) fn arrow(letter: char) -> Option<Direction> {
    ARROWS.iter().find(|(arrows, _)| arrows.contains(letter)).map(|(_, way)| *way)
}

pub(super) fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

pub(super) fn names_moves(word: &str) -> bool {
    let word = word.to_lowercase();
    MOVE_KEYS.iter().any(|stem| word.contains(stem))
}

pub(super) fn names_solution(word: &str) -> bool {
    is_among(word, &["solution", "solução", "solucao", "lurd"])
}

/// "Dull" and "Lulu" could be moves, but a solution in mixed case ends with a push.
pub(in crate::sokoban) fn is_capitalised(word: &str) -> bool {
    const LONGEST: usize = 12;
    match word.as_bytes() {
        [b'A'..=b'Z', rest @ ..] if (1..LONGEST).contains(&rest.len()) => {
            rest.iter().all(u8::is_ascii_lowercase)
        }
        _ => false,
    }
}

/// Whether the letters of moves can be said aloud, as "Dudu", "Ruud" and "LURD" can.
pub(super) fn is_name(word: &str) -> bool {
    const LONGEST: usize = 8;
    if word.len() > LONGEST {
        return false;
    }
    let lower = word.to_ascii_lowercase();
    let is_sayable = lower.contains('u')
        && !lower.contains("uuu")
        && lower.split('u').all(|consonants| consonants.len() < 3);
    // In one case throughout, it takes more to tell a name from moves.
    let is_plain = word.len() >= 4
        && (word == lower || word == word.to_ascii_uppercase())
        && lower.find('u') == Some(1)
        && !lower.contains("uu");
    is_sayable && (is_plain || (word.len() >= 3 && is_capitalised(word)))
}

/// Whether a word is moves with a wrong key among them, or moves in the keys of a game.
pub(super) fn is_mistyped(word: &str, is_move: impl Fn(char) -> bool) -> bool {
    let moves = word.chars().filter(|letter| is_move(*letter)).count();
    let others = word.chars().count() - moves;
    let has_vowel = word.contains(|letter: char| !letter.is_ascii() || "aeioAEIO".contains(letter));
    // "but" and "sum" are words, but "rxx" is not.
    let most_others = if word.contains(['u', 'U']) { moves } else { moves.max(2) };
    let is_close = others == 1 || moves >= 3 * others || (!has_vowel && others <= most_others);
    let is_wasd = word.len() >= 5 && word.chars().all(|letter| "wasdWASD".contains(letter));
    (moves > 0 && is_close) || is_wasd
}

/// Whether a word in lower case is one slip away from a direction.
pub(super) fn is_misspelt(word: &str) -> bool {
    DIRECTIONS.iter().any(|(name, _)| {
        name.len() > 2
            && name.len().abs_diff(word.len()) <= 1
            && strsim::osa_distance(name, word) == 1
    })
}
