//! The construction that teaches the rule. It opens and ends on the finished curve.

mod level;
mod pace;
mod route;
mod turn;

use super::iterations::{Iterations, swept};
use super::labels::{step_caption, step_name};
use super::lens::Lens;
use super::phrases::{block_count, verbs};
use super::stage::SMALLEST_UNFOLDED_CELL;
use crate::curve::Curve;
use crate::figure::easing::{cruise, smooth};
use crate::layout::{Page, Slot};
use crate::scene::{Beat, Item};
use crate::wording::Wording;
use level::{Level, Move};
use route::Route;

/// How many levels are played in the lens, before only its factor changes.
const LENS_LEVELS: usize = 2;

/// The share of its time that the pen spends speeding up, and again slowing down.
const PEN_RAMP: f64 = 0.2;

/// Each number is that of the stage that the act leads to.
#[derive(Clone, Copy)]
pub(super) enum Act {
    Show(usize),
    /// A stage with its lens open, though it is still a line.
    OpenLens(usize),
    Rewind,
    Draw(usize),
    Unfold(usize, Move),
    Zoom(usize),
    /// Meanwhile the stage replaces the one before, between two shares of the curve.
    UnfoldInLens(usize, Move, [f64; 2]),
    Sweep(usize),
}

/// How a stage comes from the one before.
enum Way {
    OnPanel(Level),
    /// With the lens on the stage before, zoomed in.
    InLens(Level, Box<Lens>),
    Plain,
}

pub(super) struct Unfolding {
    iterations: Iterations,
    ways: Vec<Way>,
    route: Option<Route>,
}

impl Unfolding {
    /// `order` is the first iteration of what the panel shows.
    pub fn new(iterations: Iterations, order: Curve, page: &Page<'_>) -> Self {
        let (stages, mut ways) = (&iterations.stages, vec![Way::Plain]);
        for (pair, lenses) in stages.windows(2).zip(iterations.lenses.windows(2)) {
            let in_lens = ways.iter().filter(|way| matches!(way, Way::InLens(..))).count();
            let on_panel = ways.iter().filter(|way| matches!(way, Way::OnPanel(_))).count();
            let is_large = pair[1].trace.cell_side() >= SMALLEST_UNFOLDED_CELL * page.snap_px;
            ways.push(match lenses {
                _ if pair[0].trace.path().len() == 1 => Way::Plain,
                _ if is_large && on_panel < pace::LEVELS.len() => {
                    Way::OnPanel(Level::new(&pair[0], &pair[1]))
                }
                [Some(old), Some(new)] if !is_large && in_lens < LENS_LEVELS => {
                    let closer = old.zoomed(page, &iterations.inking);
                    Way::InLens(Level::new(&closer.stage, &new.stage), Box::new(closer))
                }
                _ => Way::Plain,
            });
        }
        let route =
            (!page.is_bare()).then(|| Route::new(page, order.path(), stages[0].trace.area()));
        Self { iterations, ways, route }
    }

    pub fn script(&self, words: &Wording) -> Vec<(Beat, Act)> {
        let (stages, last) = (&self.iterations.stages, self.iterations.last());
        let is_point = |stage: usize| stages[stage].trace.path().len() == 1;
        let mut script = vec![(pace::OPENING, Act::Show(last))];
        script.extend((!is_point(last)).then_some((pace::REWIND, Act::Rewind)));
        let mut paces = pace::LEVELS.iter();
        for (stage, way) in self.ways.iter().enumerate() {
            let rest = match way {
                Way::OnPanel(level) => {
                    let pace = paces.next().expect("no more levels unfold than have a pace");
                    script.extend(
                        pace.moves(level)
                            .into_iter()
                            .map(|(time, action)| (time, Act::Unfold(stage, action))),
                    );
                    pace.rest
                }
                Way::InLens(level, _) => {
                    script.extend(
                        (!stages[stage - 1].is_solid())
                            .then_some((pace::LENS_OPENING, Act::OpenLens(stage))),
                    );
                    script.push((pace::ZOOM, Act::Zoom(stage)));
                    let moves = pace::IN_LENS.moves(level);
                    let share = |done: usize| done as f64 / moves.len() as f64;
                    script.extend(moves.iter().zip(0..).map(|((time, action), done)| {
                        (*time, Act::UnfoldInLens(stage, *action, [done, done + 1].map(share)))
                    }));
                    pace::IN_LENS.rest
                }
                Way::Plain if is_point(stage) => pace::FIRST_REST,
                Way::Plain if stage == 0 || is_point(stage - 1) => {
                    script.push((pace::DRAW, Act::Draw(stage)));
                    pace::FIRST_REST
                }
                Way::Plain if stages[stage - 1].is_past_the_pixels() => pace::SLIDE,
                Way::Plain => {
                    script.push((pace::SWEEP, Act::Sweep(stage)));
                    pace::FIRST_REST
                }
            };
            script.push((rest, Act::Show(stage)));
        }
        let speed = (script.iter().map(|(time, _)| time).sum::<f64>() / pace::LONGEST).max(1.0);
        let beat = |(time, act): (f64, Act)| match act {
            Act::Show(stage) => (
                Beat::pause(time / speed)
                    .named(step_name(&self.iterations.curves[stage], words))
                    .marked(true),
                act,
            ),
            // The pause after a link is the step.
            Act::Unfold(stage, action @ (Move::Keep | Move::Shrink | Move::Turn(_)))
            | Act::UnfoldInLens(stage, action @ Move::Shrink, _) => {
                let (verb, note) = self.phrases(stage, action, words);
                (Beat::motion(time / speed).named(format!("{verb}: {note}")), act)
            }
            _ => (Beat::motion(time / speed), act),
        };
        script.into_iter().map(beat).collect()
    }

    pub fn at(&self, act: Act, progress: f64) -> Vec<Item> {
        let Iterations { stages, overviews, lenses, slots, .. } = &self.iterations;
        let rest = |stage: usize| [stages[stage].items(), self.iterations.labels(stage)].concat();
        let in_lens = |stage: usize, draw: &dyn Fn(&Page<'_>, &Lens) -> Vec<Item>| {
            lenses[stage]
                .as_ref()
                .map_or_else(Vec::new, |lens| slots.with_page(|page| draw(&page, lens)))
        };
        match (act, self.way(act)) {
            (Act::Rewind, _) => {
                let (last, share) = (self.iterations.last(), 1.0 - smooth(progress));
                self.drawn(last, share, self.iterations.lens(last, 1.0 - 2.0 * progress))
            }
            (Act::Draw(stage), _) => self.drawn(
                stage,
                cruise(progress, PEN_RAMP),
                self.iterations.lens(stage, 4.0 * progress - 3.0),
            ),
            (Act::Sweep(stage), _) => self.iterations.sweeping(stage, cruise(progress, PEN_RAMP)),
            (Act::OpenLens(stage), _) => {
                [rest(stage - 1), in_lens(stage - 1, &|page, lens| lens.opening(page, progress))]
                    .concat()
            }
            (Act::Zoom(stage), Way::InLens(_, closer)) => [
                rest(stage - 1),
                in_lens(stage - 1, &|page, lens| lens.zooming(page, closer, progress)),
            ]
            .concat(),
            (Act::Unfold(stage, action), Way::OnPanel(level)) => [
                slots.with_page(|page| level.at(&page, self.route.as_ref(), action, progress)),
                swept(overviews, stage, if matches!(action, Move::Link) { progress } else { 0.0 }),
                self.words(stage, action),
            ]
            .concat(),
            (Act::UnfoldInLens(stage, action, [from, to]), Way::InLens(level, _)) => {
                let share =
                    if stages[stage - 1].is_solid() { 1.0 } else { from + (to - from) * progress };
                let lens = in_lens(stage, &|page, lens| {
                    lens.showing(page, level.at(page, None, action, progress))
                });
                let overview = overviews.get(stage).map(|stage| stage.items()).unwrap_or_default();
                [swept(stages, stage, share), overview, lens, self.words(stage, action)].concat()
            }
            (
                Act::Show(stage)
                | Act::Zoom(stage)
                | Act::Unfold(stage, _)
                | Act::UnfoldInLens(stage, ..),
                _,
            ) => self.iterations.at_rest(stage),
        }
    }

    fn way(&self, act: Act) -> &Way {
        match act {
            Act::Zoom(stage) | Act::Unfold(stage, _) | Act::UnfoldInLens(stage, ..) => {
                &self.ways[stage]
            }
            _ => &Way::Plain,
        }
    }

    /// The first `share` of a stage, with the route ahead of it.
    fn drawn(&self, stage: usize, share: f64, lens: Vec<Item>) -> Vec<Item> {
        let Iterations { stages, overviews, .. } = &self.iterations;
        let route = self.route.as_ref().map(|route| route.after(share)).unwrap_or_default();
        let overview = overviews.get(stage).map(|whole| whole.up_to(share)).unwrap_or_default();
        [route, stages[stage].up_to(share), overview, lens, self.iterations.caption(stage)].concat()
    }

    /// The verb of a move, and a note on it.
    fn phrases(&self, stage: usize, action: Move, words: &Wording) -> (&'static str, String) {
        let (curve, peano) = (&self.iterations.curves[stage], &words.peano);
        let ([shrink, mirror, link], blocks) = (verbs(curve, words), block_count(curve));
        let verb = match action {
            Move::Keep | Move::Shrink => shrink,
            Move::Turn(_) => mirror,
            Move::Link => link,
        };
        let Way::OnPanel(level) = &self.ways[stage] else {
            return (verb, peano.in_every_block.into());
        };
        let note = match action {
            Move::Keep => peano.keep_first_square.into(),
            Move::Shrink => peano.copies(1, blocks),
            Move::Turn(turn) => peano.copies(level.turns[turn].block + 1, blocks),
            Move::Link => peano.links(blocks - 1),
        };
        (verb, note)
    }

    /// The caption of a move, and the line under its verb.
    fn words(&self, stage: usize, action: Move) -> Vec<Item> {
        let Iterations { slots, curves, .. } = &self.iterations;
        let (verb, note) = slots.with_page(|page| self.phrases(stage, action, page.words));
        let caption = slots.fill(Slot::CAPTION, |page, slot| {
            let n = curves[stage].iteration().unwrap_or(1);
            step_caption(&page, n, &note, slot.width() + 1.0).items_at(slot.origin())
        });
        [slots.underline(verb), caption].concat()
    }
}
