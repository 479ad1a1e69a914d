//! A player's controls, in the figure's theme and language.

use super::{Language, Theme};
use crate::scene::{ControlWords, Controls};

pub(super) fn controls(theme: &Theme, language: Language) -> Controls {
    let Theme { panel, hairline, text, muted, accent, .. } = *theme;
    let pick = |english, portuguese| match language {
        Language::English => english,
        Language::Portuguese => portuguese,
    };
    let words = ControlWords {
        play: pick("Play", "Reproduzir"),
        pause: pick("Pause", "Pausar"),
        previous: pick("Previous step", "Passo anterior"),
        next: pick("Next step", "Próximo passo"),
        previous_mark: pick("Previous mark", "Marco anterior"),
        next_mark: pick("Next mark", "Próximo marco"),
        position: pick("Position", "Posição"),
        speed: pick("Speed", "Velocidade"),
        full_screen: pick("Full screen", "Tela cheia"),
        start: pick("Start", "Início"),
        end: pick("End", "Fim"),
        between: pick("between steps", "entre passos"),
    };
    Controls { panel, hairline, text, muted, accent, words, hides_answer: false }
}
