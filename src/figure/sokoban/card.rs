//! What a sheet must know of a level before its search has been made.

use super::board::board_needs;
use super::deliveries::RouteForm;
use super::legend;
use super::main_view::MainView;
use super::overview::Overview;
use super::story::Status;
use super::{RouteStyle, SokobanFigure, SokobanView};
use crate::figure::CardShape;
use crate::layout::{Heading, Page};
use crate::sokoban::Level;

impl<'a> SokobanFigure<'a> {
    /// Stands for the figure of a level that is still to be solved.
    pub(crate) fn planned(level: &'a Level) -> Self {
        Self { status: Status::Solution, ..Self::puzzle(level) }
    }

    pub(in crate::figure) fn card_shape(&self, page: Page<'_>) -> CardShape {
        let story = self.story(None, Status::Untried);
        let overviews = Overview::all(&[&story], self.route, page.options);
        let view = MainView::still(&overviews[0][0], None);
        let (mut needs, mut keys) = (board_needs(&page, &story, 1), Vec::new());
        if self.status != Status::Untried {
            // Whatever the route turns out to be, the page has room for its keys and numbers.
            keys = legend::of_any_route(page, &story);
            let has_numbers = !story.is_cats() && self.route != RouteStyle::Walk;
            if has_numbers && self.view == SokobanView::Board {
                needs = needs.and("box numbers", RouteForm::Pairs.least_tile(&page, &story));
            }
        }
        let Heading { title, subtitle, .. } = story.game_heading(page.words);
        let shape = CardShape::new(&view, page, needs, keys).titled(&title, &subtitle);
        shape.repeated(self.view.row().panels)
    }
}
