//! What a user chooses for any picture: its size, colours, language and timing.

mod options;
mod size;
mod theme;

pub(crate) use options::CardRoom;
pub use options::Options;
pub use size::Size;
pub use theme::Theme;
