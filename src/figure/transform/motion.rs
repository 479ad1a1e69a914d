//! The pattern turning and flipping on its stage.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Point, Vec2};

use super::candidate::candidates;
use super::diagram::DISC_RADIUS;
use super::pill::{action, answer_pill, trial_pill};
use super::signs::Signs;
use super::tiles::{Pose, Tiles};
use crate::figure::Options;
use crate::figure::easing::{lerp, smooth};
use crate::figure::layout::{Align, Block, Layout, Page, Slot};
use crate::scene::{Beat, Item};
use crate::transform::{Pattern, Puzzle, Symmetry};

/// Lengths of the acts, in seconds.
const OPENING: f64 = 0.8;
const FLIPPING: f64 = 1.4;
const FIRST_QUARTER: f64 = 1.2;
const FURTHER_QUARTER: f64 = 0.5;
const TRIAL_MOVE: f64 = 0.56;
const TRIAL_REST: f64 = 0.9;
const FADING: f64 = 0.2;
const ANSWERING: f64 = 0.4;

/// The share of a move in which its sign fades in or out.
const SIGN_FADE: f64 = 0.2;

/// What happens during a beat.
pub(super) enum Act {
    /// The pattern at rest under `sign`, with `extras` on top going from one opacity to another.
    Rest { pose: Pose, sign: Vec<Item>, extras: Vec<Item>, opacity: [f64; 2] },
    /// The `label` names the move while it lasts. A sign that is kept stays when the move ends.
    Move { from: Pose, to: Pose, label: Vec<Item>, keeps_sign: bool },
}

/// The disc between "before" and "after", and the pattern on it.
pub(super) struct Stage {
    pattern: Pattern,
    tiles: Tiles,
    signs: Signs,
    centre: Point,
    disc: Vec<Item>,
    has_dot: bool,
}

impl Stage {
    pub fn new(puzzle: &Puzzle, layout: &Layout, options: &Options) -> Self {
        let page = layout.page(options);
        let tiles = Tiles::new(&page, puzzle.before().size(), layout.scale());
        let signs = Signs::new(&page, DISC_RADIUS * layout.scale());
        // With its corner on a whole pixel, the pattern is as crisp at rest as those beside it.
        let half = Vec2::new(tiles.side(), tiles.side()) / 2.0;
        let centre = (layout.painted.drawing().center() - half).round() + half;
        Self {
            pattern: puzzle.before().clone(),
            tiles,
            signs,
            centre,
            disc: if page.is_bare() { Vec::new() } else { page.surface(signs.disc(centre)) },
            has_dot: puzzle.symmetry().is_some() && !page.is_bare(),
        }
    }

    pub fn script(&self, puzzle: &Puzzle, layout: &Layout, options: &Options) -> Vec<(Beat, Act)> {
        let mut writer = ScriptWriter {
            stage: self,
            layout,
            page: layout.page(options),
            pose: Pose::default(),
            sign: Vec::new(),
            script: Vec::new(),
        };
        writer.rest(Beat::pause(OPENING), &[], [0.0; 2]);
        match puzzle.symmetry() {
            Some(symmetry) => writer.perform(symmetry),
            None => writer.try_all(puzzle),
        }
        let answer = writer.verdict(answer_pill(writer.page, puzzle));
        writer.rest(Beat::motion(ANSWERING), &answer, [0.0, 1.0]);
        writer.script
    }

    pub fn at(&self, act: &Act, progress: f64) -> Vec<Item> {
        let eased = smooth(progress);
        let (pose, sign, extras) = match act {
            Act::Rest { pose, sign, extras, opacity: [from, to] } => {
                (*pose, sign.clone(), faded(extras, lerp(*from, *to, eased)))
            }
            Act::Move { from, to, label, keeps_sign } => {
                let pose = Pose {
                    flip: lerp(from.flip, to.flip, eased),
                    turn: lerp(from.turn, to.turn, eased),
                };
                let label_opacity = progress.min(1.0 - progress) / SIGN_FADE;
                let sign_opacity = if *keeps_sign { progress / SIGN_FADE } else { label_opacity };
                (
                    pose,
                    faded(&self.sign(*from, *to, eased), sign_opacity),
                    faded(label, label_opacity),
                )
            }
        };
        let pattern = self.tiles.draw(&self.pattern, self.centre, pose);
        let dot = if self.has_dot { self.tiles.dot(self.centre, pose).into() } else { Vec::new() };
        [self.disc.clone(), pattern, dot, sign, extras].concat()
    }

    /// The sign of a move, of which the share `done` is made.
    fn sign(&self, from: Pose, to: Pose, done: f64) -> Vec<Item> {
        let angle = to.turn - from.turn;
        match from.flip == to.flip {
            true => self.signs.turn(self.centre, angle, angle * done),
            false => self.signs.mirror(self.centre),
        }
    }
}

fn faded(items: &[Item], opacity: f64) -> Vec<Item> {
    items.iter().filter(|_| opacity > 0.0).map(|item| item.faded(opacity.min(1.0))).collect()
}

/// Builds a script, and tracks the pose and sign that its last act leaves.
struct ScriptWriter<'a> {
    stage: &'a Stage,
    layout: &'a Layout,
    page: Page<'a>,
    pose: Pose,
    sign: Vec<Item>,
    script: Vec<(Beat, Act)>,
}

impl ScriptWriter<'_> {
    /// The moves of the answer. The sign of the last one stays.
    fn perform(&mut self, symmetry: Symmetry) {
        let (end, turns) = (Pose::of(symmetry), symmetry.quarter_turns());
        if symmetry.mirrors() {
            self.go(Pose { turn: 0.0, ..end }, FLIPPING, self.name(Symmetry::Mirror), turns == 0);
        }
        if turns > 0 {
            let seconds = FIRST_QUARTER + FURTHER_QUARTER * (end.turn / FRAC_PI_2 - 1.0);
            let turn =
                [Symmetry::Turn90, Symmetry::Turn180, Symmetry::Turn270][usize::from(turns) - 1];
            self.go(end, seconds, self.name(turn), true);
        }
    }

    /// Each candidate in turn, with a rest to show where it differs.
    fn try_all(&mut self, puzzle: &Puzzle) {
        for candidate in candidates(puzzle) {
            let pose = Pose::of(candidate.symmetry);
            // A flip waits until the pattern is upright again.
            if pose.flip != self.pose.flip {
                let upright = self.page.words.transform.upright_again;
                self.go(Pose { turn: TAU, ..self.pose }, TRIAL_MOVE, upright, false);
                self.pose.turn = 0.0;
            }
            self.go(pose, TRIAL_MOVE, self.name(candidate.symmetry), false);
            let Stage { tiles, centre, .. } = self.stage;
            let mut marks = tiles.crosses(&candidate.pattern, &candidate.differences, *centre);
            marks.extend(self.verdict(trial_pill(self.page, &candidate)));
            self.rest(Beat::motion(FADING), &marks, [0.0, 1.0]);
            self.rest(Beat::pause(TRIAL_REST), &marks, [1.0; 2]);
            self.rest(Beat::motion(FADING), &marks, [1.0, 0.0]);
        }
    }

    fn go(&mut self, to: Pose, seconds: f64, name: &str, keeps_sign: bool) {
        let from = std::mem::replace(&mut self.pose, to);
        if keeps_sign {
            self.sign = self.stage.sign(from, to, 1.0);
        }
        let label = self.verdict(action(self.page, name));
        self.script.push((Beat::motion(seconds), Act::Move { from, to, label, keeps_sign }));
    }

    fn rest(&mut self, beat: Beat, extras: &[Item], opacity: [f64; 2]) {
        let (pose, sign, extras) = (self.pose, self.sign.clone(), extras.to_vec());
        self.script.push((beat, Act::Rest { pose, sign, extras, opacity }));
    }

    fn name(&self, symmetry: Symmetry) -> &'static str {
        self.page.words.transform.short_names[symmetry as usize]
    }

    /// `content` in the slot under the patterns, if the page has one.
    fn verdict(&self, content: Block<'_>) -> Vec<Item> {
        let slot = self.layout.painted.slot(Slot::Caption);
        slot.map_or(Vec::new(), |slot| content.items_in(slot, Align::Centre, Align::Centre))
    }
}
