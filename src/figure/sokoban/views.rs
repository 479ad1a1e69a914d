//! From a builder to the figure of its view.

use super::compare::{CompareView, Judgement, LostView, needless_doors};
use super::filmstrip::Filmstrip;
use super::main_view::MainView;
use super::overview::Overview;
use super::playback::Playback;
use super::search::{search_figure, tree_figure};
use super::spoken::in_words;
use super::story::{Status, Story};
use super::{SokobanFigure, SokobanView, pace};
use crate::error::{Error, Result};
use crate::figure::selection::{Selection, Steps};
use crate::figure::{Figure, Options};
use crate::layout::{Layout, lay_out};
use crate::scene::Beat;
use crate::sokoban::{Cause, Comparison, Loss, Replay, Verdict};

impl SokobanFigure<'_> {
    pub(super) fn view_figure(&self, selection: Selection, options: &Options) -> Result<Figure> {
        // That there is no solution is an answer too.
        let is_puzzle = options.hides_answer && self.replay.is_none() && self.search.is_none();
        let status = if is_puzzle { Status::Untried } else { self.status };
        let (mut story, wording) = (self.story(self.replay, status), options.language.wording());
        story.hides_answer = options.hides_answer && self.comparison.is_none();
        let (words, board) = (&wording.sokoban, story.description(wording));
        let result = story.result(wording).unwrap_or_default();
        let (layout, alt) = match (self.view, self.search, self.comparison) {
            (.., None) if self.feedback.is_some() => self.answered(story, options)?,
            (SokobanView::Search, Some(search), _) => {
                return search_figure(search, story, selection, options);
            }
            (SokobanView::Tree, Some(search), _) => {
                return tree_figure(search, &story, selection, options);
            }
            (SokobanView::Compare, _, Some(comparison)) => {
                self.compared(comparison, story, options)?
            }
            (SokobanView::Search | SokobanView::Tree | SokobanView::Compare, ..) => {
                return Err(Error::usage(
                    "this view needs a figure of a search or of a comparison",
                ));
            }
            _ if status == Status::Untried => (
                self.whole(&story, None, options)?,
                words.alt_puzzle(board) + &in_words(&story, wording),
            ),
            _ if self.replay.is_none() => {
                // The one position is the start, and must not be numbered as another.
                if let Steps::Range(1.., _) = selection.steps {
                    selection.bounds(0)?;
                }
                (self.whole(&story, None, options)?, words.alt_verdict(board, result))
            }
            (SokobanView::Filmstrip, ..) => {
                let layout = lay_out(&Filmstrip::forms(&story, wording), options)?;
                (layout, words.alt_filmstrip(board, result))
            }
            _ if selection.is_animation || selection.steps != Steps::Whole => {
                return positions(story, selection, options);
            }
            _ => (self.whole(&story, None, options)?, words.alt_route(board, result)),
        };
        let script = vec![(Beat::pause(0.48).named(words.at_start), ())];
        selection.figure(layout, script, |_, _| Vec::new(), alt, options)
    }

    pub(super) fn story(&self, replay: Option<&Replay>, status: Status) -> Story {
        let mut story = Story::new(self.level, replay, status);
        (story.has_trails, story.has_coordinates) = (self.has_trails, self.has_coordinates);
        story.tile = self.tile.map(f64::from);
        story.dead = (self.has_dead_squares && !story.is_cats()).then(|| self.level.dead_squares());
        story
    }

    /// One board with its whole route.
    fn whole(
        &self,
        story: &Story,
        judgement: Option<&Judgement>,
        options: &Options,
    ) -> Result<Layout> {
        let overviews = Overview::all(&[story], self.route, options);
        let forms = overviews.iter().map(|overviews| MainView::still(&overviews[0], judgement));
        lay_out(&Vec::from_iter(forms), options)
    }

    /// The ordinary solution, beside the verdict on a student's answer that has no moves.
    fn answered(&self, story: Story, options: &Options) -> Result<(Layout, String)> {
        let story = if options.hides_answer { self.story(None, Status::Untried) } else { story };
        let wording = options.language.wording();
        let judgement =
            self.feedback.map(|feedback| Judgement::of_answer(feedback, &story, options));
        let (words, board) = (&wording.sokoban, story.description(wording));
        let shown = match story.result(wording) {
            Some(result) => words.alt_verdict(board, result),
            None => words.alt_puzzle(board),
        };
        let verdict = judgement.as_ref().map_or("", |judgement| &judgement.headline);
        Ok((self.whole(&story, judgement.as_ref(), options)?, format!("{verdict}. {shown}")))
    }

    fn lost(
        &self,
        loss: &Loss,
        given: &Story,
        judgement: &Judgement,
        options: &Options,
    ) -> Result<Layout> {
        let mut story = self.story(Some(&loss.replay), Status::Unsolved);
        (story.marked, story.has_coordinates) =
            (Some(loss.square()), story.has_coordinates || !options.bare);
        if !matches!(loss.cause, Cause::Frozen(_)) {
            story.dead.get_or_insert_with(|| self.level.dead_squares());
        }
        let rest = given.moves() - loss.number();
        lay_out(&LostView::forms(&story, loss, judgement, rest, options), options)
    }

    fn compared(
        &self,
        comparison: &Comparison,
        mut given: Story,
        options: &Options,
    ) -> Result<(Layout, String)> {
        let (wording, verdict) = (options.language.wording(), comparison.verdict());
        given.fault = comparison.fault;
        // The verdict names doors and squares.
        given.has_coordinates |= !options.bare && (given.is_cats() || given.fault.is_some());
        let best =
            comparison.best().replay().filter(|_| given.fault.is_none() && !options.hides_answer);
        let mut best = best.map(|best| self.story(Some(best), Status::Solution));
        best.iter_mut().for_each(|best| best.has_coordinates = given.has_coordinates);
        let loses_on_doors = best.as_ref().filter(|_| verdict == Some(Verdict::MoreDoors));
        let needless = loses_on_doors.map_or(Vec::new(), |best| needless_doors(&given, best));
        let judgement = Judgement::new(comparison, &given, &needless, options);
        let judgement = judgement.addressed(self.feedback, &given, options);
        let layout = match (&comparison.loss, &best) {
            (Some(loss), _) => self.lost(loss, &given, &judgement, options),
            (_, Some(best)) => {
                let mut all = Overview::all(&[&given, best], self.route, options);
                all.iter_mut().for_each(|pair| pair[0].needless.clone_from(&needless));
                let forms = all
                    .iter()
                    .map(|pair| CompareView::new([&pair[0], &pair[1]], &judgement, verdict));
                lay_out(&Vec::from_iter(forms), options)
            }
            _ => self.whole(&given, Some(&judgement), options),
        }?;
        let alt =
            wording.compare.alt(given.description(wording), judgement.headline, judgement.reason);
        Ok((layout, alt))
    }
}

/// A replay, or some of its positions as stills.
fn positions(story: Story, selection: Selection, options: &Options) -> Result<Figure> {
    let (wording, [first, last]) = (options.language.wording(), selection.bounds(story.moves())?);
    let (words, board) = (&wording.sokoban, story.description(wording));
    let alt = match selection.steps {
        Steps::One(_) | Steps::Last => words.alt_step(board, words.moves(last)),
        _ if story.hides_answer => words.alt_step_by_step(board),
        Steps::Whole => words.alt_replay(board, story.result(wording).unwrap_or_default()),
        Steps::Range(..) => words.alt_steps(board, first, words.moves(last)),
    };
    let (layout, playback) = Playback::lay_out(story, last, options)?;
    let script = pace::script(&playback.story, first..last, &options.timing, wording);
    selection.figure(layout, script, move |act, at| playback.at(act.instant(at)), alt, options)
}
