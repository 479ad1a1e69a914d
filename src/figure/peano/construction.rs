//! The constructions in which one iteration grows into the next, or is drawn over it.

use super::inking::color_at;
use super::iterations::Iterations;
use super::labels::step_name;
use super::stage::Stage;
use crate::color::Color;
use crate::figure::easing::{cruise, lerp, smooth};
use crate::layout::Page;
use crate::scene::{Beat, Item, Pen, Ramp, Spot, Trace};
use crate::wording::Wording;

/// Lengths of the acts, in seconds.
const REST: f64 = 0.8;
const SLIDE: f64 = 1.0;
const GROWING: f64 = 1.08;
const SWEEPING: f64 = 2.4;
const REWINDING: f64 = 0.6;

/// The pen takes `FIRST_DRAWING` seconds over `FIRST_CELLS` cells, and longer by the power
/// `DRAWING_GROWTH` of their number, up to `LONGEST_DRAWING`.
const FIRST_CELLS: f64 = 9.0;
const FIRST_DRAWING: f64 = 1.6;
const DRAWING_GROWTH: f64 = 0.25;
const LONGEST_DRAWING: f64 = 6.0;

/// The share of its time that the pen spends speeding up, and again slowing down.
const PEN_RAMP: f64 = 0.1;

/// Cells smaller than this many pixels only blur as they grow.
const SMALLEST_GROWING_CELL: f64 = 20.0;

/// The share of a growth in which the old line thins and its corners tighten, before the new cells spread.
const TIGHTENING: f64 = 0.25;

/// How much of the muted colour the line ahead of the pen has.
const GHOST_INK: f64 = 0.22;

/// A ghost, the pale line ahead of the pen, is snapped to whole pixels from this width up.
const THINNEST_CRISP_GHOST: f64 = 3.0;

/// How an animation goes from one iteration to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// The first is drawn, then each grows into the next. Where the new cells are too small for
    /// that to be seen, the next sweeps along the curve and replaces the last.
    Morph,
    /// A pen draws each in turn.
    Draw,
    /// One frame each.
    Steps,
    /// Each is shrunk, mirrored from block to block and linked, which shows the rule. Where the
    /// cells are too small for that, it goes on in a lens. It opens on the finished curve.
    #[default]
    Unfold,
}

/// What happens during a beat, and to which stage it leads.
#[derive(Clone, Copy)]
pub(super) enum Act {
    Show(usize),
    /// The pen draws a stage over the ghost of another, or of itself.
    Draw {
        stage: usize,
        ghost: usize,
    },
    /// The pen goes back to the start, and leaves a ghost.
    Rewind(usize),
    Grow(usize),
    /// A stage replaces the one before, along the curve.
    Sweep(usize),
    /// The same, for the first stage that is solid.
    Fill(usize),
}

pub(super) struct Construction {
    iterations: Iterations,
    /// One flat colour: in a GIF, a pale gradient gets few palette entries and shows steps.
    ghost_color: Color,
    snap_px: f64,
}

impl Construction {
    pub fn new(iterations: Iterations, page: &Page<'_>) -> Self {
        let ghost_color = page.theme.muted.faded(GHOST_INK).laid_on(page.backdrop());
        Self { iterations, ghost_color, snap_px: page.options.snap_px() }
    }

    pub fn script(&self, motion: Motion, words: &Wording) -> Vec<(Beat, Act)> {
        let (stages, mut script) = (&self.iterations.stages, Vec::new());
        for (stage, own @ Stage { trace, .. }) in stages.iter().enumerate() {
            let name = step_name(&self.iterations.curves[stage], words);
            let cells = trace.path().len() as f64;
            let drawing = Beat::motion(
                (FIRST_DRAWING * (cells / FIRST_CELLS).powf(DRAWING_GROWTH)).min(LONGEST_DRAWING),
            );
            let before =
                stage.checked_sub(1).filter(|before| stages[*before].trace.path().len() > 1);
            // Curves too fine to show as lines look alike, so no transition is animated.
            let is_unseen =
                cells == 1.0 || before.is_some_and(|before| stages[before].is_past_the_pixels());
            match (motion, before) {
                _ if is_unseen || motion == Motion::Steps => {
                    script.push((
                        Beat::pause(SLIDE).named(name).marked(motion != Motion::Steps),
                        Act::Show(stage),
                    ));
                    continue;
                }
                _ if own.is_solid() => script.push((Beat::motion(SWEEPING), Act::Fill(stage))),
                (_, None) => script.push((drawing, Act::Draw { stage, ghost: stage })),
                (Motion::Draw, Some(ghost)) => {
                    script.extend([
                        (Beat::motion(REWINDING), Act::Rewind(ghost)),
                        (drawing, Act::Draw { stage, ghost }),
                    ]);
                }
                _ if trace.cell_side() >= SMALLEST_GROWING_CELL * self.snap_px => {
                    script.push((Beat::motion(GROWING), Act::Grow(stage)))
                }
                _ => script.push((Beat::motion(SWEEPING), Act::Sweep(stage))),
            }
            let rest = if stage < self.iterations.last() { REST } else { 0.0 };
            script.push((Beat::pause(rest).named(name).marked(true), Act::Show(stage)));
        }
        // Steps count from the very start.
        if let (beat, Act::Draw { .. } | Act::Fill(_)) = &mut script[0] {
            *beat = beat.clone().with_step(0.0, words.player.start);
        }
        script
    }

    pub fn at(&self, act: Act, progress: f64) -> Vec<Item> {
        let (stage, mut items) = match act {
            Act::Rewind(stage) => {
                (stage, self.overwritten(stage, stage, self.ghost(stage), 1.0 - progress))
            }
            Act::Draw { stage, ghost } if progress < 1.0 => {
                (stage, self.overwritten(stage, ghost, self.ghost(ghost), progress))
            }
            Act::Sweep(stage) if progress < 1.0 => {
                let before = self.iterations.stages[stage - 1].trace.clone();
                (stage, self.overwritten(stage, stage - 1, before, progress))
            }
            Act::Grow(stage) if progress < 1.0 => (stage, self.growing(stage, progress)),
            Act::Show(stage) | Act::Draw { stage, .. } | Act::Sweep(stage) | Act::Grow(stage) => {
                return self.iterations.at_rest(stage);
            }
            Act::Fill(stage) => {
                return self.iterations.sweeping(stage, cruise(progress, PEN_RAMP), false);
            }
        };
        items.extend(self.iterations.labels(stage));
        items
    }

    fn ghost(&self, stage: usize) -> Trace {
        let trace = self.iterations.stages[stage].trace.clone();
        let mut pen = Pen { ramp: Ramp::flat(self.ghost_color), ..trace.pen().clone() };
        // Half a pixel does not show on a pale line, and hard edges halve the bytes of its frame.
        if (THINNEST_CRISP_GHOST..=trace.cell_side() / 2.0).contains(&pen.width) {
            (pen.width, pen.is_crisp) = (pen.width.round(), true);
        }
        trace.with_pen(pen)
    }

    /// `stage` up to the pen, and beyond it `ahead`, which shows stage `old`.
    fn overwritten(&self, stage: usize, old: usize, ahead: Trace, progress: f64) -> Vec<Item> {
        let stages = &self.iterations.stages;
        let new = &stages[stage].trace;
        let pen = Spot::along(new.path(), cruise(progress, PEN_RAMP));
        let drawn = new.clone().ending_at(pen);
        // The old line starts between two cells, where it is straight: just behind the pen if it
        // is the same line, else where it leaves the cell that the pen is refining.
        let cell = match new.path().len() / ahead.path().len() {
            1 => pen.index.checked_sub(u64::from(pen.fraction < 0.5)),
            _ if pen == Spot::on(0) => None,
            children => Some((pen.index / children).min(ahead.end().index - 1)),
        };
        let ahead =
            ahead.starting_at(cell.map_or(Spot::on(0), |index| Spot { index, fraction: 0.5 }));
        let Some((old_markers, markers)) =
            stages[old].ends.markers().zip(stages[stage].ends.markers())
        else {
            return vec![ahead.into(), drawn.into()];
        };
        // As the pen arrives, it and the old arrowhead shrink away and the new arrowhead grows.
        let arrived = smooth((progress - 1.0) / PEN_RAMP + 1.0);
        let old_arrow =
            old_markers.scaled(if old == stage { 1.0 } else { 1.0 - arrived }).end_of(&ahead);
        let on_top = [
            markers.start_of(&drawn),
            markers.scaled(1.0 - arrived).dot(drawn.tip().0, color_at(&drawn, pen)),
        ];
        let new_arrow = markers.scaled(arrived).end_of(new).filter(|_| arrived > 0.0);
        [ahead.into()]
            .into_iter()
            .chain(old_arrow)
            .chain([drawn.into()])
            .chain(on_top)
            .chain(new_arrow)
            .collect()
    }

    fn growing(&self, stage: usize, progress: f64) -> Vec<Item> {
        let (before, after) = (&self.iterations.stages[stage - 1], &self.iterations.stages[stage]);
        let (old, new) = (&before.trace, &after.trace);
        if progress <= TIGHTENING {
            let share = smooth(progress / TIGHTENING);
            let width = lerp(old.pen().width, new.pen().width, share);
            let width = if old.pen().is_crisp { width.round() } else { width };
            let pen = Pen {
                width,
                radius: old.pen().radius.map(|radius| radius * (1.0 - share)),
                ..old.pen().clone()
            };
            return before.ends.toward(after.ends, share).around(old.clone().with_pen(pen), 1.0);
        }
        // Ease out only: until its lines come apart, a cluster is just a blot.
        let spread =
            ((progress - TIGHTENING) / (1.0 - TIGHTENING) * std::f64::consts::FRAC_PI_2).sin();
        let width = new.pen().width;
        // Corners round off only once there is a gap between neighbouring lines.
        let gap = (spread * new.cell_side() - width) / (new.cell_side() - width).max(f64::EPSILON);
        let radius = new.pen().radius.map(|radius| radius * gap.clamp(0.0, spread));
        let pen = Pen { radius, ..new.pen().clone() };
        after.ends.around(new.clone().with_pen(pen).with_spread(spread), 1.0)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crate::curve::Curve;
    use crate::figure::{Motion, Options, PeanoFigure};
    use crate::scene::damage;

    #[test]
    fn work_a_frame_stays_flat_along_a_pen_animation() {
        let pen =
            PeanoFigure::new(Curve::square(5).unwrap()).first_iteration(5).motion(Motion::Draw);
        let figure = pen.animation(&Options::new().duration(Duration::from_secs(12))).unwrap();
        let scenes: Vec<_> =
            figure.frames.iter().map(|frame| figure.reel.scene(frame.moment)).collect();
        let repainted = |frames: std::ops::Range<usize>| -> usize {
            scenes[frames]
                .windows(2)
                .flat_map(|pair| damage(Some(&pair[0]), &pair[1]))
                .map(|rect| rect.area())
                .sum()
        };
        let (early, late) = (repainted(40..91), repainted(210..261));
        assert!(late < early * 5 / 4 && early < late * 5 / 4, "{early} pixels early, {late} late");
        assert!(
            late / 50 < figure.reel.canvas.area() / 50,
            "a frame repaints under 2% of the canvas"
        );
    }
}
