//! The construction that teaches the rule. It opens and ends on the finished curve.

mod level;
mod pace;
mod route;
mod turn;

use super::iterations::{Iterations, swept};
use super::labels::{block_count, step_caption, step_name};
use super::lens::Lens;
use super::stage::smallest_unfolded_cell;
use super::verbs::{Phrase, Verbs};
use crate::curve::Curve;
use crate::figure::easing::{cruise, smooth};
use crate::layout::{Layout, Page, Slot};
use crate::scene::{Beat, Item};
use crate::wording::Wording;
use level::{CLOSING, Level, Move};
use route::Route;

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
    Zoom(usize),
    Unfold(usize, Move),
    Sweep(usize),
}

/// How a stage comes from the one before.
enum Way {
    OnPanel(Level),
    /// With the lens on the stage before, zoomed in. Later stages only change its factor.
    InLens(Level, Box<Lens>),
    Plain,
}

pub(super) struct Unfolding {
    iterations: Iterations,
    ways: Vec<Way>,
    route: Option<Route>,
    verbs: Verbs,
}

impl Unfolding {
    /// `order` is the first iteration of what the panel shows.
    pub fn new(iterations: Iterations, order: Curve, page: &Page<'_>, layout: &Layout) -> Self {
        let (stages, mut ways) = (&iterations.stages, vec![Way::Plain]);
        let smallest_cell =
            smallest_unfolded_cell(iterations.curves[iterations.last()]) * page.snap_px;
        for (pair, lenses) in stages.windows(2).zip(iterations.lenses.windows(2)) {
            let has_zoomed = ways.iter().any(|way| matches!(way, Way::InLens(..)));
            let on_panel = ways.iter().filter(|way| matches!(way, Way::OnPanel(_))).count();
            let is_large = pair[1].trace.cell_side() >= smallest_cell;
            ways.push(match lenses {
                _ if pair[0].trace.path().len() == 1 => Way::Plain,
                _ if is_large && on_panel < pace::LEVELS.len() => {
                    Way::OnPanel(Level::new(&pair[0], &pair[1]))
                }
                [Some(old), Some(new)] if !is_large && !has_zoomed => {
                    let closer = old.zoomed(page, &iterations.inking);
                    Way::InLens(Level::new(&closer.stage, &new.stage), Box::new(closer))
                }
                _ => Way::Plain,
            });
        }
        let route =
            (!page.is_bare()).then(|| Route::new(page, order.path(), stages[0].trace.area()));
        Self { iterations, ways, route, verbs: Verbs::new(*page, layout) }
    }

    pub fn script(&self, words: &Wording) -> Vec<(Beat, Act)> {
        let (stages, last) = (&self.iterations.stages, self.iterations.last());
        let is_point = |stage: usize| stages[stage].trace.path().len() == 1;
        let show = |seconds: f64, stage: usize| {
            let name = step_name(&self.iterations.curves[stage], words);
            (Beat::pause(seconds).named(name).marked(true), Act::Show(stage))
        };
        let moving = |seconds: f64, act: Act| (Beat::motion(seconds), act);
        let mut script = vec![show(pace::OPENING, last)];
        script.extend((!is_point(last)).then(|| moving(pace::REWIND, Act::Rewind)));
        let mut paces = pace::LEVELS.iter();
        for (stage, way) in self.ways.iter().enumerate() {
            let rest = match way {
                Way::OnPanel(level) => {
                    let pace = paces.next().expect("no more levels unfold than have a pace");
                    script.extend(self.beats(stage, pace.moves(level), words));
                    pace.rest
                }
                // One thing moves at a time: the panel waits for the lens, and then catches up.
                Way::InLens(level, _) => {
                    let is_line = !stages[stage - 1].is_solid();
                    script
                        .extend(is_line.then(|| moving(pace::LENS_OPENING, Act::OpenLens(stage))));
                    script.push(moving(pace::ZOOM, Act::Zoom(stage)));
                    script.extend(self.beats(stage, pace::IN_LENS.moves(level), words));
                    script.extend(is_line.then(|| moving(pace::SWEEP, Act::Sweep(stage))));
                    pace::IN_LENS.rest
                }
                Way::Plain if is_point(stage) => pace::FIRST_REST,
                Way::Plain if stage == 0 || is_point(stage - 1) => {
                    script.push(moving(pace::DRAW, Act::Draw(stage)));
                    pace::FIRST_REST
                }
                Way::Plain if stages[stage - 1].is_past_the_pixels() => pace::SLIDE,
                Way::Plain => {
                    script.push(moving(pace::SWEEP, Act::Sweep(stage)));
                    pace::FIRST_REST
                }
            };
            script.push(show(rest, stage));
        }
        let is_turn = |act: &Act| matches!(act, Act::Unfold(_, Move::Turn(_)));
        let [turns, others] = [true, false].map(|kind| {
            let own = script.iter().filter(|(_, act)| is_turn(act) == kind);
            own.map(|(beat, _)| beat.seconds).sum::<f64>()
        });
        for (beat, _) in script.iter_mut().filter(|(_, act)| !is_turn(act)) {
            beat.seconds *= ((pace::LONGEST - turns) / others).min(1.0);
        }
        script
    }

    /// A step for each move, and a rest before each new verb.
    fn beats(&self, stage: usize, moves: Vec<(f64, Move)>, words: &Wording) -> Vec<(Beat, Act)> {
        let mut beats = Vec::<(Beat, Act)>::new();
        for (seconds, action) in moves {
            let is_link = matches!(action, Move::Link);
            if is_link || matches!(action, Move::Turn(turns) if turns.first == 0) {
                beats.extend(beats.last().map(|(_, act)| (Beat::pause(pace::BETWEEN_VERBS), *act)));
            }
            // Linking shows while its gaps are marked. The curve that it leaves is the next step.
            let progress = if is_link { CLOSING[0] } else { 1.0 };
            let [verb, phrase] = self.phrase(stage, action).words(words);
            let name = format!("{verb} {phrase}: {}", self.note(stage, action, progress, words));
            beats.push((
                Beat::motion(seconds).with_step(progress, name),
                Act::Unfold(stage, action),
            ));
        }
        beats
    }

    pub fn at(&self, act: Act, progress: f64) -> Vec<Item> {
        let mut items = self.drawing(act, progress);
        items.extend(self.verbs.at(match act {
            Act::Unfold(stage, action) => Some(self.phrase(stage, action)),
            _ => None,
        }));
        items
    }

    fn drawing(&self, act: Act, progress: f64) -> Vec<Item> {
        let Iterations { stages, overviews, lenses, slots, .. } = &self.iterations;

        let in_lens = |stage: usize, draw: &dyn Fn(&Page<'_>, &Lens) -> Vec<Item>| {
            lenses[stage]
                .as_ref()
                .map_or_else(Vec::new, |lens| slots.with_page(|page| draw(&page, lens)))
        };
        let with_lens = |stage: usize, draw: &dyn Fn(&Page<'_>, &Lens) -> Vec<Item>| {
            [stages[stage].items(), self.iterations.labels(stage), in_lens(stage, draw)].concat()
        };
        match act {
            Act::Show(stage) => self.iterations.at_rest(stage),
            Act::Rewind => {
                let (last, share) = (self.iterations.last(), 1.0 - smooth(progress));
                self.drawn(last, share, 1.0 - 2.0 * progress)
            }
            Act::Draw(stage) => self.drawn(stage, cruise(progress, PEN_RAMP), 4.0 * progress - 3.0),
            Act::Sweep(stage) => {
                let has_lens = matches!(self.ways[stage], Way::InLens(..));
                self.iterations.sweeping(stage, cruise(progress, PEN_RAMP), has_lens)
            }
            Act::OpenLens(stage) => {
                with_lens(stage - 1, &|page, lens| lens.opening(page, progress))
            }
            Act::Zoom(stage) => {
                let Way::InLens(_, closer) = &self.ways[stage] else {
                    unreachable!("only a lens zooms")
                };
                with_lens(stage - 1, &|page, lens| lens.zooming(page, closer, progress))
            }
            Act::Unfold(stage, action) => {
                let level = self.level(stage);
                let mut items = if let Way::InLens(..) = self.ways[stage] {
                    let lens = in_lens(stage, &|page, lens| {
                        lens.showing(page, level.at(page, None, action, progress))
                    });
                    [swept(stages, stage, 0.0), swept(overviews, stage, 0.0), lens].concat()
                } else {
                    let panel = slots
                        .with_page(|page| level.at(&page, self.route.as_ref(), action, progress));
                    let linked = if matches!(action, Move::Link) { progress } else { 0.0 };
                    [panel, swept(overviews, stage, linked)].concat()
                };
                items.extend(self.caption(stage, action, progress));
                items
            }
        }
    }

    fn level(&self, stage: usize) -> &Level {
        match &self.ways[stage] {
            Way::OnPanel(level) | Way::InLens(level, _) => level,
            Way::Plain => unreachable!("only a level has moves"),
        }
    }

    /// The first `share` of a stage, with the route ahead of it and its lens so far `open`.
    fn drawn(&self, stage: usize, share: f64, open: f64) -> Vec<Item> {
        let lens = self.iterations.lens(stage, open);
        let Iterations { stages, overviews, .. } = &self.iterations;
        let route = self.route.as_ref().map(|route| route.after(share)).unwrap_or_default();
        let overview = overviews.get(stage).map(|whole| whole.up_to(share)).unwrap_or_default();
        [route, stages[stage].up_to(share), overview, lens, self.iterations.caption(stage)].concat()
    }

    fn phrase(&self, stage: usize, action: Move) -> Phrase {
        let level = self.level(stage);
        // Each mirror is named while there is time to read it, and wherever some are diagonal.
        let names_mirrors = level.turns[0].is_in_place
            || self.ways[..stage].iter().all(|way| matches!(way, Way::Plain));
        match action {
            Move::Keep | Move::Shrink if level.is_square() => Phrase::Shrink,
            Move::Keep | Move::Shrink => Phrase::ShrinkSquare,
            Move::Turn(turns) if names_mirrors && turns.first == turns.last => {
                level.turns[turns.first].phrase()
            }
            Move::Turn(_) => Phrase::Mirror,
            Move::Link => Phrase::Link,
        }
    }

    /// How far a level has come.
    fn note(&self, stage: usize, action: Move, progress: f64, words: &Wording) -> String {
        let (peano, blocks) = (&words.peano, block_count(&self.iterations.curves[stage]));
        let Way::OnPanel(level) = &self.ways[stage] else { return peano.in_every_block.into() };
        match action {
            Move::Keep => peano.keep_first_square.into(),
            Move::Shrink => peano.copies(1, blocks),
            Move::Turn(turns) => {
                peano.copies(level.turns[turns.current(progress)].block + 1, blocks)
            }
            Move::Link => peano.links(blocks - 1),
        }
    }

    fn caption(&self, stage: usize, action: Move, progress: f64) -> Vec<Item> {
        self.iterations.slots.fill(Slot::CAPTION, |page, slot| {
            let n = self.iterations.curves[stage].iteration().unwrap_or(1);
            let note = self.note(stage, action, progress, page.words);
            step_caption(&page, n, &note, slot.width() + 1.0).items_at(slot.origin())
        })
    }
}
