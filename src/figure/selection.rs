//! Which steps of an animation are asked for, and in what form. They are those that its script names.

use std::ops::Bound;
use std::time::Duration;

use crate::error::{Error, Result, refuse};
use crate::figure::{Ability, Figure, Options, ViewRow};
use crate::layout::Layout;
use crate::limits;
use crate::scene::{Beat, Item, Moment, Step, Timeline, Timing};

/// An excerpt rests this many seconds on its first step.
const OPENING: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Steps {
    #[default]
    Whole,
    One(usize),
    Last,
    Range(usize, Bound<usize>),
}

impl Steps {
    pub fn check_is_still(self, is_animation: bool) -> Result<()> {
        let is_single = matches!(self, Self::One(_) | Self::Last);
        refuse(is_single && is_animation, "a single step is a still, and cannot be animated")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub steps: Steps,
    pub is_animation: bool,
}

impl Selection {
    /// Refuses what the `view` cannot show.
    pub fn new(view: ViewRow, steps: Steps, is_animation: bool) -> Result<Self> {
        view.check(Ability::Animation, is_animation)?;
        view.check(Ability::Steps, steps != Steps::Whole)?;
        steps.check_is_still(is_animation)?;
        Ok(Self { steps, is_animation })
    }

    /// The first and the last step that are shown, out of those from 0 to `all`.
    pub fn bounds(self, all: usize) -> Result<[usize; 2]> {
        let (first, last) = match self.steps {
            Steps::Whole if self.is_animation => (0, Some(all)),
            Steps::Whole | Steps::Last => (all, Some(all)),
            Steps::One(step) => (step, Some(step)),
            Steps::Range(first, Bound::Unbounded) => (first, Some(all.max(first))),
            Steps::Range(first, Bound::Included(last)) => (first, Some(last)),
            Steps::Range(first, Bound::Excluded(end)) => (first, end.checked_sub(1)),
        };
        match last.filter(|last| first <= *last) {
            Some(last) if last > all => {
                Err(Error::usage(format!("there is no step {last}: the last is {all}")))
            }
            Some(last) if self.is_animation => Ok([first, last]),
            Some(last) => limits::STILLS.check((last - first + 1) as u64).map(|()| [first, last]),
            None => Err(Error::usage("the range of steps is empty")),
        }
    }

    /// A `script` that has just the steps within the bounds: as an animation, or a still at each.
    pub fn figure<Act: Send + Sync + 'static>(
        self,
        layout: Layout,
        script: Vec<(Beat, Act)>,
        fill: impl Fn(&Act, f64) -> Vec<Item> + Send + Sync + 'static,
        alt: String,
        options: &Options,
    ) -> Result<Figure> {
        if self.is_animation {
            return Figure::animation(layout, script, fill, alt, options);
        }
        let (beats, acts): (Vec<_>, Vec<_>) = script.into_iter().unzip();
        let steps = Timeline::new(beats).steps();
        let fill = move |at: &Moment, _| fill(&acts[at.beat], at.progress);
        if !matches!(self.steps, Steps::Range(..)) {
            return Figure::still(layout, fill(&steps[0].moment, 1.0), alt, options);
        }
        let mut options = options.clone();
        options.timing = Timing { fps: 1, duration: None, hold: Duration::ZERO, plays: None };
        let slide = |step: Step| (Beat::pause(1.0).named(step.label.name), step.moment);
        let slides = steps.into_iter().map(slide).collect();
        Figure::animation(layout, slides, fill, alt, &options)
    }

    /// The same for a whole `script`, whose steps count from 0.
    pub fn excerpt<Act: Send + Sync + 'static>(
        self,
        layout: Layout,
        script: Vec<(Beat, Act)>,
        fill: impl Fn(&Act, f64) -> Vec<Item> + Send + Sync + 'static,
        alt: String,
        options: &Options,
    ) -> Result<Figure> {
        if self.steps == Steps::Whole {
            return Figure::animation(layout, script, fill, alt, options);
        }
        let (beats, acts): (Vec<_>, Vec<_>) = script.into_iter().unzip();
        let steps = Timeline::new(beats.clone()).steps();
        let [first, last] = self.bounds(steps.len() - 1)?;
        let words = &options.language.wording().steps;
        let alt = match first == last {
            true => words.alt_one(alt, first, &steps[first].label.name),
            false if options.hides_answer => alt,
            false => words.alt_range(alt, first, last),
        };
        let fill = move |&(beat, [from, to]): &Part, progress: f64| {
            fill(&acts[beat], from * (1.0 - progress) + to * progress)
        };
        self.figure(layout, parts(&beats, &steps[first..=last], first), fill, alt, options)
    }
}

/// A beat, between two points of its progress.
type Part = (usize, [f64; 2]);

/// A pause on the first of `steps`, which has this `number`, and what leads to each of the others.
fn parts(beats: &[Beat], steps: &[Step], number: usize) -> Vec<(Beat, Part)> {
    let named = |beat: Beat, Step { label, .. }: &Step| {
        beat.named(label.name.clone()).marked(label.is_mark)
    };
    let Moment { beat, progress } = steps[0].moment;
    let opening = named(Beat::pause(OPENING), &steps[0]).numbered(number as u64);
    let mut script = vec![(opening, (beat, [progress; 2]))];
    for pair in steps.windows(2) {
        let [start, end] = [pair[0].moment, pair[1].moment];
        let next = start.beat + usize::from(start.progress == 1.0);
        for (index, whole) in beats[..=end.beat].iter().enumerate().skip(next) {
            let from = if index == start.beat { start.progress } else { 0.0 };
            let to = if index == end.beat { end.progress } else { 1.0 };
            let kind = if whole.is_pause { Beat::pause } else { Beat::motion };
            let beat = kind(whole.seconds * (to - from));
            script.push((
                if index == end.beat { named(beat, &pair[1]) } else { beat },
                (index, [from, to]),
            ));
        }
    }
    script
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::{SokobanFigure, SokobanView, TransformFigure};
    use crate::scene::Geometry;
    use crate::sokoban::Solver;

    fn text(figure: &Figure) -> String {
        let mut text = String::new();
        figure.reel.scene(figure.frames[0].moment).each_leaf(|item| {
            if let Item::Fill(shape, _) = item
                && let Geometry::Text(label) = shape.geometry()
            {
                text += &format!("{}|", label.run.text);
            }
        });
        text
    }

    #[test]
    fn hidden_searches_and_trials_name_nothing_that_is_to_come() {
        let search = Solver::new().search(&"2 4  jb#x ....".parse().unwrap()).unwrap();
        let puzzle = "3 @@- --- -@- @-- -@- --@".parse().unwrap();
        for hides_answer in [false, true] {
            let mut options = Options::new();
            options.hides_answer = hides_answer;
            let early = |view| SokobanFigure::search(&search).view(view).step(2).still(&options);
            let trial = TransformFigure::new(&puzzle).at_steps(Steps::One(1)).still(&options);
            for (figure, clues) in [
                (early(SokobanView::Search), &["1 door|", "path"][..]),
                (early(SokobanView::Tree), &["1 door|", "24", "answer", "|5|"]),
                (trial, &["eight symmetries"]),
            ] {
                let text = text(&figure.unwrap());
                assert!(clues.iter().all(|clue| text.contains(clue) != hides_answer), "{text}");
            }
        }
    }
}
