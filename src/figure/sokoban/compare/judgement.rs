//! The verdict on given moves, in words.

use crate::figure::sokoban::state_table::door_names;
use crate::figure::sokoban::story::Story;
use crate::layout::{Align, Block, Heading, Note, Page, Rank, TextSize, TextStyle};
use crate::sokoban::{Comparison, Fault, Obstacle, Outcome, Square, Verdict};
use crate::style::Options;

pub(in crate::figure::sokoban) struct Judgement {
    pub headline: String,
    pub reason: String,
    /// A heading of the user's own, such as a student's name, moves the verdict out of the heading.
    is_in_heading: bool,
    title: String,
    is_best: bool,
}

impl Judgement {
    /// `needless` are the doors that only the given moves open.
    pub fn new(
        comparison: &Comparison,
        given: &Story,
        needless: &[Square],
        options: &Options,
    ) -> Self {
        let (wording, verdict) = (options.language.wording(), comparison.verdict());
        let words = &wording.compare;
        let excess = verdict.zip(comparison.best().replay()).map_or(0, |(verdict, best)| {
            verdict.count(comparison.given()).saturating_sub(verdict.count(best))
        });
        let aim = match comparison.aims {
            [Verdict::MoreDoors, ..] => words.doors_first,
            [Verdict::MorePushes, ..] => words.pushes_first,
            [Verdict::MoreMoves, _] => words.moves_first,
            [_] => words.moves_only,
            _ => words.any_solution,
        };
        let (headline, reason) = match (verdict, given.fault) {
            (_, Some(fault)) => (words.illegal(fault.number), why_illegal(fault, given, options)),
            (Some(Verdict::Unsolved), _) => {
                (words.unsolved.to_owned(), why_unsolved(given, options))
            }
            (Some(Verdict::MoreDoors), _) => {
                let doors =
                    door_names(wording, needless.iter().map(|door| given.door_index(*door)));
                (words.more_doors(excess), format!("{} {aim}", words.stay_closed(doors)))
            }
            (Some(Verdict::MorePushes), _) => (words.more_pushes(excess), aim.to_owned()),
            (Some(Verdict::MoreMoves), _) => (words.more_moves(excess), aim.to_owned()),
            (Some(_), _) => (words.best.to_owned(), aim.to_owned()),
            (None, _) => (words.solved.to_owned(), String::new()),
        };
        let note = match comparison.best() {
            Outcome::Unsolvable => words.no_route,
            Outcome::GaveUp => words.gave_up,
            _ => "",
        };
        Self {
            headline,
            reason: format!("{reason} {note}").trim().to_owned(),
            is_in_heading: options.title.is_none() && options.subtitle.is_none(),
            title: given.heading(wording).title,
            is_best: verdict.is_none_or(|verdict| verdict == Verdict::Best),
        }
    }

    pub fn heading(&self) -> Heading {
        match self.is_in_heading {
            true => Heading::new(&self.headline, &self.reason).ranked(Rank::Required),
            false => Heading::new(&self.title, ""),
        }
    }

    /// The verdict, unless the heading has it.
    pub fn note<'a>(&self, page: Page<'a>) -> Note<'a> {
        let color = if self.is_best { page.theme.text } else { page.theme.fault };
        let paragraph = |text, style| page.paragraph(text, style, page.width, Align::Start);
        let block = (!self.is_in_heading).then(|| {
            let headline = paragraph(&self.headline, TextStyle::bold(TextSize::LARGE, color));
            let reason =
                paragraph(&self.reason, TextStyle::regular(TextSize::BODY, page.theme.muted));
            Block::column([headline, reason], 0.0, Align::Start).at_least(
                (page.width, 0.0),
                Align::Start,
                Align::Start,
            )
        });
        Note::new(Rank::Required, block)
    }
}

fn place(square: Square, options: &Options) -> String {
    options.language.wording().compare.place(square.row() + 1, square.column() + 1)
}

fn why_illegal(fault: Fault, given: &Story, options: &Options) -> String {
    let words = &options.language.wording().compare;
    let mover = words.movers[usize::from(!given.is_cats())][usize::from(fault.is_push)];
    let (way, place) = (words.ways[fault.direction as usize], place(fault.square(), options));
    match fault.obstacle {
        Obstacle::Edge => words.hits_edge(way, mover, place),
        Obstacle::Wall => words.hits_wall(way, mover, place),
        Obstacle::ClosedDoor => words.hits_door(way, mover, place),
        Obstacle::Box => words.hits_box(way, mover, place),
    }
}

fn why_unsolved(given: &Story, options: &Options) -> String {
    let words = &options.language.wording().compare;
    match given.is_cats() {
        true => words.block_ends(place(given.boxes[0].end, options)),
        false => {
            let astray = given.boxes.iter().filter(|track| !given.goals.contains(&track.end));
            words.boxes_astray(astray.count())
        }
    }
}
