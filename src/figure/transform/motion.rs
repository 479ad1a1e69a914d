//! The pattern turning and flipping on its stage.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::Point;

use super::candidates;
use super::diagram::{DISC_RADIUS, STAGE, VERDICT, answer_pill, trial_pill};
use super::operation::Signs;
use super::pill::action;
use super::tiles::{Pose, Tiles};
use crate::figure::Options;
use crate::figure::easing::{lerp, smooth};
use crate::figure::layout::{Align, Block, Layout};
use crate::scene::{Beat, Item, Moment};
use crate::transform::{Pattern, Puzzle, Symmetry};

/// Lengths of the acts, in seconds.
const OPENING: f64 = 0.8;
const FLIPPING: f64 = 1.4;
const FIRST_QUARTER: f64 = 1.2;
const FURTHER_QUARTER: f64 = 0.5;
const TRIAL_MOVE: f64 = 0.56;
const TRIAL_REST: f64 = 0.9;
const FADING: f64 = 0.2;

/// The share of a move in which its sign fades in or out.
const SIGN_FADE: f64 = 0.2;

enum Act {
    /// The pattern at rest, with `extras` on top going from one opacity to another.
    Rest { pose: Pose, extras: Vec<Item>, opacity: [f64; 2] },
    /// The `label` names the move while it lasts. A sign that is kept stays when the move ends.
    Move { from: Pose, to: Pose, label: Vec<Item>, is_kept: bool },
}

pub(super) struct Demonstration {
    pattern: Pattern,
    tiles: Tiles,
    signs: Signs,
    centre: Point,
    disc: Vec<Item>,
    has_dot: bool,
    script: Vec<(Beat, Act)>,
    /// The sign of the last move, which stays once the pattern is in place.
    kept_from: Option<(usize, Vec<Item>)>,
}

impl Demonstration {
    pub fn new(puzzle: &Puzzle, layout: &Layout, options: &Options) -> Self {
        let page = layout.page(options);
        let tiles = Tiles::new(&page, puzzle.before().size(), layout.scale());
        let signs = Signs::new(&page, DISC_RADIUS * layout.scale());
        // With its corner on a whole pixel, the pattern is as crisp at rest as those beside it.
        let half = kurbo::Vec2::new(tiles.side(), tiles.side()) / 2.0;
        let centre = (layout.sheet.slot(STAGE).unwrap_or_default().center() - half).round() + half;
        let verdict = |pill: Block<'_>| {
            layout
                .sheet
                .slot(VERDICT)
                .map(|slot| pill.items_in(slot, Align::Centre, Align::Centre))
                .unwrap_or_default()
        };
        let words = &page.words.transform;
        let label =
            |symmetry: Symmetry| verdict(action(page, words.short_names[symmetry as usize]));
        let mut show = Self {
            pattern: puzzle.before().clone(),
            tiles,
            signs,
            centre,
            disc: if page.is_bare() { Vec::new() } else { page.surface(signs.disc(centre)) },
            has_dot: puzzle.symmetry().is_some() && !page.is_bare(),
            script: Vec::new(),
            kept_from: None,
        };
        show.rest(Beat::pause(OPENING), Pose::default(), &[], [0.0; 2]);
        let pose = match puzzle.symmetry() {
            Some(symmetry) => show.perform(symmetry, label),
            None => candidates(puzzle).iter().fold(Pose::default(), |pose, candidate| {
                let pose = show.move_to(
                    pose,
                    Pose::of(candidate.symmetry),
                    label(candidate.symmetry),
                    verdict(action(page, words.upright_again)),
                );
                let mut marks =
                    show.tiles.crosses(&candidate.pattern, &candidate.differences, centre);
                marks.extend(verdict(trial_pill(page, candidate)));
                show.rest(Beat::motion(FADING), pose, &marks, [0.0, 1.0]);
                show.rest(Beat::pause(TRIAL_REST), pose, &marks, [1.0; 2]);
                show.rest(Beat::motion(FADING), pose, &marks, [1.0, 0.0]);
                pose
            }),
        };
        show.rest(
            Beat::motion(2.0 * FADING),
            pose,
            &verdict(answer_pill(page, puzzle)),
            [0.0, 1.0],
        );
        show
    }

    fn rest(&mut self, beat: Beat, pose: Pose, extras: &[Item], opacity: [f64; 2]) {
        self.script.push((beat, Act::Rest { pose, extras: extras.to_vec(), opacity }));
    }

    /// The moves of the answer. Returns the pose that they end in.
    fn perform(&mut self, symmetry: Symmetry, label: impl Fn(Symmetry) -> Vec<Item>) -> Pose {
        let end = Pose::of(symmetry);
        let flipped = Pose { turn: 0.0, ..end };
        if symmetry.mirrors() {
            self.script.push((
                Beat::motion(FLIPPING),
                Act::Move {
                    from: Pose::default(),
                    to: flipped,
                    label: label(Symmetry::Mirror),
                    is_kept: end == flipped,
                },
            ));
        }
        if end != flipped {
            let seconds = FIRST_QUARTER + FURTHER_QUARTER * (end.turn / FRAC_PI_2 - 1.0);
            self.script.push((
                Beat::motion(seconds),
                Act::Move {
                    from: flipped,
                    to: end,
                    label: label(Symmetry::ALL[usize::from(symmetry.quarter_turns()) - 1]),
                    is_kept: true,
                },
            ));
        }
        if let Some((_, Act::Move { from, to, .. })) = self.script.last() {
            self.kept_from = Some((self.script.len(), self.sign(*from, *to, 1.0)));
        }
        end
    }

    /// The moves from one candidate to the next. A flip waits until the pattern is upright again.
    fn move_to(&mut self, mut from: Pose, to: Pose, label: Vec<Item>, upright: Vec<Item>) -> Pose {
        let mut go = |from: Pose, to: Pose, label| {
            self.script
                .push((Beat::motion(TRIAL_MOVE), Act::Move { from, to, label, is_kept: false }))
        };
        if from.flip != to.flip {
            go(from, Pose { turn: TAU, ..from }, upright);
            from.turn = 0.0;
        }
        go(from, to, label);
        to
    }

    pub fn beats(&self) -> Vec<Beat> {
        self.script.iter().map(|(beat, _)| *beat).collect()
    }

    fn sign(&self, from: Pose, to: Pose, done: f64) -> Vec<Item> {
        match (to.flip - from.flip).abs() > PI / 2.0 {
            true => self.signs.mirror(self.centre),
            false => {
                self.signs.turn(self.centre, to.turn - from.turn, (to.turn - from.turn) * done)
            }
        }
    }

    pub fn at(&self, Moment { beat, progress }: Moment) -> Vec<Item> {
        let eased = smooth(progress);
        let faded = |items: &[Item], opacity: f64| -> Vec<Item> {
            items
                .iter()
                .filter(|_| opacity > 0.0)
                .map(|item| item.faded(opacity.min(1.0)))
                .collect()
        };
        let (pose, extras) = match &self.script[beat].1 {
            Act::Rest { pose, extras, opacity: [from, to] } => {
                (*pose, faded(extras, lerp(*from, *to, eased)))
            }
            Act::Move { from, to, label, is_kept } => {
                let pose = Pose {
                    flip: lerp(from.flip, to.flip, eased),
                    turn: lerp(from.turn, to.turn, eased),
                };
                let from_edge = progress.min(1.0 - progress);
                let sign = faded(
                    &self.sign(*from, *to, eased),
                    if *is_kept { progress } else { from_edge } / SIGN_FADE,
                );
                (pose, [sign, faded(label, from_edge / SIGN_FADE)].concat())
            }
        };
        let mut items = self.disc.clone();
        items.extend(self.tiles.draw(&self.pattern, self.centre, pose));
        items.extend(self.has_dot.then(|| self.tiles.dot(self.centre, pose)).into_iter().flatten());
        items.extend(
            self.kept_from
                .iter()
                .filter(|(first, _)| beat >= *first)
                .flat_map(|(_, sign)| sign.clone()),
        );
        items.extend(extras);
        items
    }
}
