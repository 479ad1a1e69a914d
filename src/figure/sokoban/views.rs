//! From a builder to the figure of its view.

use super::board::Instant;
use super::compare::{CompareView, Judgement, needless_doors};
use super::filmstrip::Filmstrip;
use super::main_view::MainView;
use super::overview::Overview;
use super::playback::Playback;
use super::search::{search_figure, tree_figure};
use super::showing::{Showing, Steps};
use super::story::{Status, Story};
use super::{RouteStyle, SokobanFigure, SokobanView, pace};
use crate::error::{Error, Result};
use crate::figure::layout::{Layout, Tiling, lay_out};
use crate::figure::{Figure, Options};
use crate::scene::Beat;
use crate::sokoban::{Comparison, Replay, Verdict};

impl SokobanFigure<'_> {
    pub(super) fn view_figure(
        &self,
        showing: Showing,
        tiling: Tiling,
        options: &Options,
    ) -> Result<Figure> {
        let (story, wording) = (self.story(self.replay, self.status), options.language.wording());
        let (words, board) = (&wording.sokoban, story.description(wording));
        let result = story.result(wording).unwrap_or_default();
        let (layout, alt) = match (self.view, self.search, self.comparison) {
            (SokobanView::Search, Some(search), _) => {
                return search_figure(search, story, showing, options);
            }
            (SokobanView::Tree, Some(search), _) => {
                return tree_figure(search, &story, showing, tiling, options);
            }
            (SokobanView::Compare, _, Some(comparison)) => {
                self.compared(comparison, story, tiling, options)?
            }
            (SokobanView::Search | SokobanView::Tree | SokobanView::Compare, ..) => {
                return Err(Error::usage(
                    "this view needs a figure of a search or of a comparison",
                ));
            }
            _ if self.status == Status::Untried => {
                (self.whole(&story, tiling, options)?, words.alt_puzzle(board))
            }
            _ if self.replay.is_none() => {
                // The one position is the start, and must not be numbered as another.
                if let Steps::Range(1.., _) = showing.steps {
                    showing.bounds(0)?;
                }
                (self.whole(&story, tiling, options)?, words.alt_verdict(board, result))
            }
            (SokobanView::Filmstrip, ..) => {
                let layout = lay_out(&Filmstrip::new(&story, tiling, wording), options)?;
                (layout, words.alt_filmstrip(board, result))
            }
            _ if showing.is_animation || showing.steps != Steps::Whole => {
                return positions(story, showing, tiling, options);
            }
            _ => (self.whole(&story, tiling, options)?, words.alt_route(board, result)),
        };
        match showing.is_animation {
            true => Figure::animation(
                layout,
                vec![(Beat::pause(0.48), ())],
                |_, _| Vec::new(),
                alt,
                options,
            ),
            false => showing.stills(layout, 1, |_| Vec::new(), alt, options),
        }
    }

    fn story(&self, replay: Option<&Replay>, status: Status) -> Story {
        let mut story = Story::new(self.level, replay, status);
        (story.has_trails, story.has_coordinates) = (self.has_trails, self.has_coordinates);
        story
    }

    /// Lays out whole routes. Lanes that turn out too fine to read give way to pairs.
    fn legible<const N: usize>(
        &self,
        stories: [&Story; N],
        options: &Options,
        lay_out: impl Fn(&mut [Overview<'_>; N]) -> Result<Layout>,
    ) -> Result<Layout> {
        let mut overviews = stories.map(|story| Overview::new(story, self.route, options));
        let layout = lay_out(&mut overviews)?;
        let is_legible = |overview: &Overview| {
            overview.telling.is_legible(&layout.page(options), layout.scale())
        };
        if self.route != RouteStyle::Auto || overviews.iter().all(is_legible) {
            return Ok(layout);
        }
        lay_out(&mut stories.map(|story| Overview::new(story, RouteStyle::Pairs, options)))
    }

    fn whole(&self, story: &Story, tiling: Tiling, options: &Options) -> Result<Layout> {
        self.legible([story], options, |[overview]| {
            lay_out(&MainView::still(overview, tiling), options)
        })
    }

    fn compared(
        &self,
        comparison: &Comparison,
        mut given: Story,
        tiling: Tiling,
        options: &Options,
    ) -> Result<(Layout, String)> {
        let (wording, verdict) = (options.language.wording(), comparison.verdict());
        given.fault = comparison.fault;
        // The verdict names doors and squares.
        given.has_coordinates |= !options.bare && (given.is_cats() || given.fault.is_some());
        let best = comparison.best().replay().filter(|_| given.fault.is_none());
        let mut best = best.map(|best| self.story(Some(best), Status::Solution));
        best.iter_mut().for_each(|best| best.has_coordinates = given.has_coordinates);
        let loses_on_doors = best.as_ref().filter(|_| verdict == Some(Verdict::MoreDoors));
        let needless = loses_on_doors.map_or(Vec::new(), |best| needless_doors(&given, best));
        let judgement = Judgement::new(comparison, &given, &needless, options);

        let layout = match &best {
            Some(best) => self.legible([&given, best], options, |overviews| {
                overviews[0].needless.clone_from(&needless);
                lay_out(&CompareView::new(overviews, &judgement, verdict, tiling), options)
            }),
            None => self.legible([&given], options, |[overview]| {
                let mut view = MainView::still(overview, tiling);
                view.judgement = Some(&judgement);
                lay_out(&view, options)
            }),
        }?;
        let alt =
            wording.compare.alt(given.description(wording), judgement.headline, judgement.reason);
        Ok((layout, alt))
    }
}

/// A replay, or some of its positions as stills.
fn positions(story: Story, showing: Showing, tiling: Tiling, options: &Options) -> Result<Figure> {
    let (wording, [first, last]) = (options.language.wording(), showing.bounds(story.moves())?);
    let (words, board) = (&wording.sokoban, story.description(wording));
    let alt = match showing.steps {
        Steps::Whole => words.alt_replay(board, story.result(wording).unwrap_or_default()),
        Steps::One(_) => words.alt_step(board, words.moves(last)),
        Steps::Range(..) => words.alt_steps(board, first, words.moves(last)),
    };
    let (layout, playback) = Playback::lay_out(story, last, tiling, options)?;
    if showing.is_animation {
        let script = pace::script(&playback.story, first..last, &options.timing, wording);
        return Figure::animation(
            layout,
            script,
            move |act, at| playback.at(act.instant(at)),
            alt,
            options,
        );
    }
    let fill = move |at: usize| playback.at(Instant::after(first + at));
    showing.stills(layout, last - first + 1, fill, alt, options)
}
