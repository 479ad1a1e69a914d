//! The pattern turning and flipping on its stage.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Point, Rect, Vec2};

use super::candidate::{Candidate, candidates, nearest};
use super::diagram::{TARGET, widest_route};
use super::link::{CHANGING_SIGN, Link, question_mark};
use super::pill::{action, answer_name, answer_pill, question_pill, trial_name, trial_pill};
use super::tiles::{Pose, Tiles};
use super::trail::{Route, Trail};
use crate::figure::easing::{lerp, smooth};
use crate::layout::{Align, Block, Layout, Page, Slot};
use crate::scene::{Beat, Item};
use crate::style::Options;
use crate::transform::{Pattern, Puzzle, Symmetry};

/// Lengths of the acts, in seconds.
const OPENING: f64 = 1.2;
const FLIPPING: f64 = 1.4;
const MIRRORED_REST: f64 = 0.8;
const FIRST_QUARTER: f64 = 1.2;
const FURTHER_QUARTER: f64 = 0.48;
const TRIAL_REST: f64 = 0.8;
const FADING: f64 = 0.2;
const NAMING: f64 = 0.12;

/// Every act is a whole number of these, the default frame, so that rests keep their exact length.
const TICK: f64 = 0.04;

/// A trial's moves take this share of the time that an answer's do.
const TRIAL_PACE: f64 = 0.4;

/// What happens during a beat: the pattern goes between two poses, under captions and marks.
pub(super) struct Act {
    poses: [Pose; 2],
    extras: Vec<Item>,
    opacity: [f64; 2],
}

/// The pattern that moves, between "before" and "after".
pub(super) struct Stage {
    pattern: Pattern,
    tiles: Tiles,
    trail: Trail,
    centre: Point,
    target: Point,
    /// The disc, and "after".
    fixed: Vec<Item>,
}

impl Stage {
    pub fn new(puzzle: &Puzzle, layout: &Layout, options: &Options) -> Self {
        let page = layout.page(options);
        let tiles = Tiles::new(&page, puzzle.before().size(), layout.scale);
        let trail = Trail::new(&page, tiles.side());
        let target = layout.painted.slot(TARGET).expect("a stage has a target").center();
        // Whole pixels away from "after", the pattern at rest is as crisp as that, and in line.
        let offset: Vec2 = layout.painted.drawing().center() - target;
        let centre = target + offset.trunc();
        let has_disc = widest_route(puzzle, options.hides_answer).turns() && !page.is_bare();
        let mut fixed = if has_disc { page.surface(trail.disc(centre)) } else { Vec::new() };
        fixed.extend(tiles.draw(puzzle.after(), target, Pose::default()));
        Self { pattern: puzzle.before().clone(), tiles, trail, centre, target, fixed }
    }

    pub fn script(&self, puzzle: &Puzzle, layout: &Layout, options: &Options) -> Vec<(Beat, Act)> {
        let (page, pose) = (layout.page(options), Pose::default());
        let mut writer = ScriptWriter { stage: self, puzzle, layout, page, pose, script: vec![] };
        let mut question = writer.placed(Slot::CAPTION, question_pill(page));
        question.extend(writer.placed(CHANGING_SIGN, question_mark(page)));
        writer.act(
            Beat::pause(OPENING).named(page.words.transform.puzzle_title),
            pose,
            &question,
            [1.0; 2],
        );
        writer.act(Beat::motion(FADING), pose, &question, [1.0, 0.0]);
        let candidates = candidates(puzzle);
        let best = nearest(&candidates);
        if best.differences.is_empty() {
            writer.perform(best.symmetry);
        } else {
            writer.try_all(&candidates);
            writer.reach(best.symmetry, page.words.transform.nearest_name);
        }
        let answer = writer.comparison(best, answer_pill(page, puzzle));
        let name = format!("{}: {}", puzzle.answer(), answer_name(puzzle, page.words));
        writer.act(Beat::motion(2.0 * FADING).named(name), writer.pose, &answer, [0.0, 1.0]);
        writer.script
    }

    pub fn at(&self, act: &Act, progress: f64) -> Vec<Item> {
        let (eased, [from, to]) = (smooth(progress), act.poses);
        let pose =
            Pose { flip: lerp(from.flip, to.flip, eased), turn: lerp(from.turn, to.turn, eased) };
        let opacity = lerp(act.opacity[0], act.opacity[1], eased);
        let extras = act.extras.iter().filter(|_| opacity > 0.0).map(|item| item.faded(opacity));
        [
            self.fixed.clone(),
            self.tiles.draw(&self.pattern, self.centre, pose),
            extras.collect(),
            self.trail.draw(self.centre, Route::to(pose)),
        ]
        .concat()
    }
}

/// Builds a script, and tracks the pose that its last act leaves.
struct ScriptWriter<'a> {
    stage: &'a Stage,
    puzzle: &'a Puzzle,
    layout: &'a Layout,
    page: Page<'a>,
    pose: Pose,
    script: Vec<(Beat, Act)>,
}

impl ScriptWriter<'_> {
    /// The moves of the answer, with a rest on the mirrored pattern if a turn follows.
    fn perform(&mut self, symmetry: Symmetry) {
        let names = self.page.words.transform.short_names;
        if symmetry.mirrors() {
            let mirror = names[Symmetry::Mirror as usize];
            self.named(mirror, |writer, name| {
                writer.go(Pose::of(Symmetry::Mirror), 1.0, name);
                writer.end_step(mirror);
                if symmetry.turn().is_some() {
                    writer.act(Beat::pause(MIRRORED_REST), writer.pose, name, [1.0; 2]);
                }
            });
        }
        if let Some(turn) = symmetry.turn() {
            let end = Pose::of(symmetry);
            self.named(names[turn as usize], |writer, name| {
                writer.go(end, 1.0, name);
                writer.end_step(names[turn as usize]);
            });
        }
    }

    /// A step ends with the latest act.
    fn end_step(&mut self, name: &str) {
        let named = self.script.pop().map(|(beat, act)| (beat.named(name), act));
        self.script.extend(named);
    }

    /// Each candidate in turn, with a rest to show where it differs.
    fn try_all(&mut self, candidates: &[Candidate]) {
        let words = &self.page.words.transform;
        for candidate in candidates {
            if Pose::of(candidate.symmetry).flip != self.pose.flip {
                self.reach(Symmetry::Unchanged, words.back_to_start);
            }
            self.reach(candidate.symmetry, words.short_names[candidate.symmetry as usize]);
            let marks = self.comparison(candidate, trial_pill(self.page, candidate));
            self.act(Beat::motion(FADING), self.pose, &marks, [0.0, 1.0]);
            self.act(Beat::pause(TRIAL_REST), self.pose, &marks, [1.0; 2]);
            self.end_step(&trial_name(candidate, self.page.words));
            self.act(Beat::motion(FADING), self.pose, &marks, [1.0, 0.0]);
        }
    }

    /// Goes quickly to `symmetry`. Only an upright pattern flips, so a trail is never redrawn:
    /// it grows, or is taken back.
    fn reach(&mut self, symmetry: Symmetry, name: &str) {
        let (start, end) = (self.pose, Pose::of(symmetry));
        if start == end {
            return;
        }
        self.named(name, |writer, name| {
            if start.flip != end.flip {
                writer.go(Pose { turn: 0.0, ..start }, TRIAL_PACE, name);
                writer.go(Pose { turn: 0.0, ..end }, TRIAL_PACE, name);
            }
            writer.go(end, TRIAL_PACE, name);
        });
    }

    /// Shows `name` while `moves` are made.
    fn named(&mut self, name: &str, moves: impl FnOnce(&mut Self, &[Item])) {
        let name = self.placed(Slot::CAPTION, action(self.page, name));
        self.act(Beat::motion(NAMING), self.pose, &name, [0.0, 1.0]);
        moves(self, &name);
        self.act(Beat::motion(NAMING), self.pose, &name, [1.0, 0.0]);
    }

    /// One flip or one turn, in the share `pace` of its full time.
    fn go(&mut self, to: Pose, pace: f64, name: &[Item]) {
        let quarters = (to.turn - self.pose.turn).abs() / FRAC_PI_2;
        let turning = FIRST_QUARTER + FURTHER_QUARTER * (quarters - 1.0);
        let seconds = if to.flip == self.pose.flip { turning } else { FLIPPING };
        if to != self.pose {
            self.act(Beat::motion((pace * seconds / TICK).round() * TICK), to, name, [1.0; 2]);
        }
    }

    fn act(&mut self, beat: Beat, to: Pose, extras: &[Item], opacity: [f64; 2]) {
        let poses = [std::mem::replace(&mut self.pose, to), to];
        self.script.push((beat, Act { poses, extras: extras.to_vec(), opacity }));
    }

    /// The marks on `candidate` and on "after", the sign between them, and `caption`.
    fn comparison(&self, candidate: &Candidate, caption: Block<'_>) -> Vec<Item> {
        let (Stage { tiles, centre, target, .. }, missed) = (self.stage, &candidate.differences);
        let sign = if missed.is_empty() { Link::Equal } else { Link::Unequal };
        [
            tiles.highlights(&candidate.pattern, missed, *centre),
            tiles.highlights(self.puzzle.after(), missed, *target),
            self.placed(CHANGING_SIGN, sign.block(self.page, self.layout.scale, true)),
            self.placed(Slot::CAPTION, caption),
        ]
        .concat()
    }

    /// `content` in `slot`, if the page has it.
    fn placed(&self, slot: Slot, content: Block<'_>) -> Vec<Item> {
        let fill = |rect: Rect| content.items_in(rect, Align::Centre, Align::Centre);
        self.layout.painted.slot(slot).map_or(Vec::new(), fill)
    }
}
