//! A figure for each seed, with what it must show. Every view is among them.

mod sheets;

use super::inputs::{self, pick};
use crate::curve::Mark;
use crate::figure::{
    Ability, Feedback, Figure, Language, Motion, Options, PeanoFigure, PeanoView, SokobanFigure,
    SokobanView, Theme, TransformFigure, TransformView,
};
use crate::random::Random;
use crate::scene::Moment;
use crate::sokoban::{Answer, Level, Outcome, Replay, Solver, Square};
use crate::wording::Wording;

const SIZES: [&str; 9] =
    ["", "", "1920x1080", "1920x1080", "720x1280", "80mm", "400", "16x9cm", "800x600"];
const PAPERS: [&str; 4] = ["a4", "a4", "a5", "a4-landscape"];

/// 7 pt and 2 mm at 300 dpi, in pixels.
const PRINT: [f64; 2] = [7.0 / 72.0 * 300.0, 2.0 / 25.4 * 300.0];
const SCREEN: [f64; 2] = [10.0, 12.0];

/// Phrases of which the figure must have one.
type Required = Vec<String>;

pub(super) struct Sample {
    pub name: String,
    pub figure: Figure,
    /// The moments to look at.
    pub frames: Vec<Moment>,
    pub theme: Theme,
    pub words: &'static Wording,
    pub least_text: f64,
    pub least_tile: f64,
    pub required: Vec<Required>,
    pub doors: Vec<Square>,
    pub is_classic: bool,
}

/// What is gathered while a figure is chosen.
struct Draft {
    random: Random,
    options: Options,
    words: &'static Wording,
    name: String,
    required: Vec<Required>,
    doors: Vec<Square>,
    is_classic: bool,
}

impl Sample {
    pub fn new(seed: u64) -> Self {
        let mut random = Random(seed);
        let kind = random.below(12);
        let size = if kind == 0 { pick(&mut random, &PAPERS) } else { pick(&mut random, &SIZES) };
        let language = pick(&mut random, &Language::ALL).0;
        let (theme, words) = (distinct_theme(&mut random), language.wording());
        let mut options = Options::new().language(language).theme(theme.clone());
        if !size.is_empty() {
            options = options.size(size.parse().unwrap());
        }
        let [least_text, least_tile] = if options.is_physical() { PRINT } else { SCREEN };
        let name = format!("{seed} [{size}] {}", words.tag);
        let mut draft = Draft {
            random,
            options,
            words,
            name,
            required: vec![],
            doors: vec![],
            is_classic: false,
        };
        let figure = match kind {
            0 if seed.is_multiple_of(2) => draft.exam(),
            0 => draft.sheet(),
            1..=3 => draft.curve(),
            4..=5 => draft.transform(),
            6..=7 => draft.search(),
            8..=9 => draft.cat(),
            _ => draft.classic(),
        };
        let Draft { mut random, name, required, doors, is_classic, .. } = draft;
        let figure = figure.unwrap_or_else(|error| panic!("{name}: {error}"));
        let steps = figure.reel.timeline.steps();
        let mut frames = vec![figure.reel.timeline.last_moment()];
        frames.extend(steps.iter().take(3).map(|_| steps[random.below(steps.len())].moment));
        frames.extend((figure.frames.len() > 1).then(|| figure.frames[0].moment));
        Self {
            name,
            figure,
            frames,
            theme,
            words,
            least_text,
            least_tile,
            required,
            doors,
            is_classic,
        }
    }
}

/// A built-in theme in which the roles that the rules look for have colours of their own.
fn distinct_theme(random: &mut Random) -> Theme {
    let mut theme = [Theme::light, Theme::dark, Theme::print][random.below(3)]();
    let Theme { floor, wall, cat, cat_trail, door, panel, .. } = &mut theme;
    for (color, shift) in [floor, wall, cat, cat_trail, door, panel].into_iter().zip(1..) {
        let [red, green, blue, _] = color.to_rgba();
        *color = crate::color::Color::rgb(
            red ^ (shift & 1),
            green ^ (shift >> 1 & 1),
            blue ^ (shift >> 2),
        );
    }
    theme
}

type Made = crate::error::Result<Figure>;

impl Draft {
    fn choose<T: Copy + std::fmt::Debug>(&mut self, all: &[T]) -> T {
        let choice = pick(&mut self.random, all);
        self.name += &format!(" {choice:?}");
        choice
    }

    fn require(&mut self, phrase: impl ToString) {
        self.required.push(vec![phrase.to_string()]);
    }

    fn moves(&mut self) -> bool {
        self.choose(&["still", "still", "still", "moving"]) == "moving"
    }

    fn curve(&mut self) -> Made {
        let curve = inputs::curve(&mut self.random);
        let n = curve.iteration().unwrap();
        self.name += &format!(" curve {n}, {} × {}", curve.columns(), curve.rows());
        let view = self.choose(PeanoView::ALL);
        let mut figure = PeanoFigure::new(curve).view(view);
        match view {
            PeanoView::Curve | PeanoView::Series => self.require(format!("n = {n}")),
            PeanoView::Blocks => (1..=4).for_each(|block| self.require(block)),
            PeanoView::Interval if self.random.below(2) == 0 => {
                let [x, y] = [(); 2].map(|()| pick(&mut self.random, &["1/3", "0.5", "0.62", "1"]));
                figure = figure.mark(Mark::Point(x.parse()?, y.parse()?));
                self.require("t ≈");
            }
            PeanoView::Interval => self.require("t ="),
        }
        if !view.row().has(Ability::Animation) || !self.moves() {
            return figure.still(&self.options);
        }
        let motion = self.choose(&[Motion::Unfold, Motion::Unfold, Motion::Morph, Motion::Draw]);
        figure.motion(motion).animation(&self.options)
    }

    fn require_clockwise(&mut self) {
        self.required.push(vec!["clockwise".into(), "horário".into()]);
    }

    fn transform(&mut self) -> Made {
        let side = self.choose(&[1, 2, 3, 4, 6, 10, 10, 25]);
        let puzzle = inputs::puzzle(&mut self.random, side);
        let view = self.choose(TransformView::ALL);
        let figure = TransformFigure::new(&puzzle).view(view);
        match view {
            TransformView::Diagram => self.require(puzzle.answer()),
            _ => self.require_clockwise(),
        }
        self.require(self.words.transform.before);
        match view.row().has(Ability::Animation) && self.moves() {
            true => figure.animation(&self.options),
            false => figure.still(&self.options),
        }
    }

    fn level(&mut self, level: &Level) {
        self.name += &format!(" level {} × {}", level.columns(), level.rows());
        self.doors = level.doors();
    }

    fn search(&mut self) -> Made {
        let level = inputs::cat_map(&mut self.random);
        self.level(level);
        let search = Solver::new().max_states(600_000).search(level)?;
        let view = self.choose(&[SokobanView::Search, SokobanView::Tree]);
        let figure = SokobanFigure::search(&search).view(view);
        if view == SokobanView::Tree {
            (1..=search.states().min(4)).for_each(|number| self.require(number));
        }
        match self.choose(&["still", "still", "step", "moving"]) {
            "step" => return figure.step(search.states().min(5) as usize).still(&self.options),
            "moving" if search.states() < 100_000 => return figure.animation(&self.options),
            _ => {}
        }
        self.require(self.words.numbers.whole(search.states()));
        if view == SokobanView::Search {
            let letters = (0..self.doors.len().min(5)).map(|door| char::from(b'A' + door as u8));
            letters.for_each(|letter| self.require(letter));
        }
        figure.still(&self.options)
    }

    fn cat(&mut self) -> Made {
        let level = inputs::cat_map(&mut self.random);
        self.played(level, &level.solve()?)
    }

    fn classic(&mut self) -> Made {
        let replay = inputs::classic(&mut self.random);
        self.is_classic = true;
        self.played(replay.level(), &Outcome::Solved(replay.clone()))
    }

    fn require_result(&mut self, outcome: &Outcome) {
        match outcome.replay() {
            Some(replay) => self.require(replay.moves()),
            None => self.required.push(vec![self.words.sokoban.unsolvable.into(), "-1".into()]),
        }
    }

    fn played(&mut self, level: &Level, outcome: &Outcome) -> Made {
        self.level(level);
        let mut figure = SokobanFigure::outcome(level, outcome);
        let kind = self
            .choose(&["board", "board", "rulers", "step", "moving", "film", "compare", "compare"]);
        if kind == "compare" && level.boxes().len() <= 4 {
            return self.compared(level, outcome.replay());
        }
        figure.has_dead_squares = self.is_classic && self.choose(&["", "", "dead"]) == "dead";
        if figure.has_dead_squares && kind == "board" {
            figure = SokobanFigure::puzzle(level);
            figure.has_dead_squares = true;
            return figure.still(&self.options);
        }
        self.require_result(outcome);
        match kind {
            "moving" => figure.animation(&self.options),
            "rulers" => figure.coordinates(true).still(&self.options),
            "step" => {
                let half = outcome.replay().map_or(0, Replay::moves) / 2;
                figure.coordinates(true).step(half).still(&self.options)
            }
            "film" => figure.view(SokobanView::Filmstrip).still(&self.options),
            _ => figure.still(&self.options),
        }
    }

    fn compared(&mut self, level: &Level, solution: Option<&Replay>) -> Made {
        let whole = solution.map(Replay::lurd).unwrap_or_default();
        // A walk at random soon loses a level.
        let walk: String =
            (0..60).map(|_| pick(&mut self.random, &["l", "uu", "rr", "d"])).collect();
        let walk = level.replay(&level.without_blocked(&walk.parse()?))?.lurd();
        let moves =
            pick(&mut self.random, &[&whole[..], &whole[..whole.len() / 2], "rrdd", &walk, &walk]);
        let comparison = Solver::new().compare(level, &moves.parse()?)?;
        let mut figure = SokobanFigure::comparison(&comparison);
        let feedback =
            Some(Feedback { student: "Ana", case: 1, answer: &Answer::Missing, is_true: None });
        match self.choose(&["", "", "named", "submitted", "missing"]) {
            "named" => self.options = self.options.clone().title("Ana"),
            "submitted" => figure.feedback = feedback,
            "missing" => {
                figure = SokobanFigure::outcome(level, comparison.best());
                figure.feedback = feedback;
                self.require(self.words.compare.missing);
                return figure.still(&self.options);
            }
            _ => {}
        }
        let figure = figure.still(&self.options)?;
        // The alt text ends with the verdict's reason.
        self.require(figure.alt().rsplit(". ").next().unwrap().trim_end_matches('.'));
        Ok(figure)
    }
}
