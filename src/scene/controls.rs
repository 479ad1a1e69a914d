//! The colours and words of the controls that a player puts under a figure.

use crate::color::Color;

pub(crate) struct Controls {
    pub panel: Color,
    pub hairline: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub words: &'static ControlWords,
    /// Whether the player opens paused, and names no total and no step that is still to come.
    pub hides_answer: bool,
}

pub(crate) struct ControlWords {
    pub play: &'static str,
    pub pause: &'static str,
    pub previous: &'static str,
    pub next: &'static str,
    pub previous_mark: &'static str,
    pub next_mark: &'static str,
    pub position: &'static str,
    pub speed: &'static str,
    pub full_screen: &'static str,
    /// The names of the first and the last picture, where those are not steps.
    pub start: &'static str,
    pub end: &'static str,
    /// The name of a picture that belongs to no step.
    pub between: &'static str,
}
