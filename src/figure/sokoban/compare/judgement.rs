//! The verdict on given moves, in words.

use crate::figure::sokoban::state_table::door_names;
use crate::figure::sokoban::story::{Status, Story};
use crate::layout::{Block, Heading, Note, Page, Rank, TextSize, TextStyle, printable};
use crate::sokoban::{Answer, Cause, Comparison, Fault, Loss, Obstacle, Outcome, Square, Verdict};
use crate::style::Options;

/// Whose answer a figure judges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feedback<'a> {
    pub student: &'a str,
    pub case: usize,
    pub answer: &'a Answer,
    /// For an answer without moves, if the search tells.
    pub is_true: Option<bool>,
}

pub(in crate::figure::sokoban) struct Judgement {
    pub headline: String,
    pub reason: String,
    /// A heading of the user's own, such as a student's name, moves the verdict out of the heading.
    is_in_heading: bool,
    title: String,
    is_best: bool,
    /// The name, on a card, which has no heading to hold it.
    student: Option<String>,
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
        let (hides, [doors, pushes, moves]) = (options.hides_answer, words.too_many);
        let (headline, reason) = match (verdict, given.fault) {
            (_, Some(fault)) => (words.illegal(fault.number), why_illegal(fault, given, options)),
            (Some(Verdict::Unsolved), _) => match &comparison.loss {
                Some(loss) if loss.is_first => {
                    (words.loses(loss.number()), why_lost(loss, given, options))
                }
                Some(loss) => (words.lost_by(loss.number()), why_lost(loss, given, options)),
                None => (words.unsolved.to_owned(), why_unsolved(given, options)),
            },
            // How many too many would tell the best route's total.
            (Some(Verdict::MoreDoors), _) if hides => (doors.into(), words.doors_first.into()),
            (Some(Verdict::MorePushes), _) if hides => (pushes.into(), aim.into()),
            (Some(Verdict::MoreMoves), _) if hides => (moves.into(), aim.into()),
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
            student: None,
        }
    }

    /// For an answer without moves, beside the `story` of what the search found.
    pub fn of_answer(feedback: Feedback<'_>, story: &Story, options: &Options) -> Self {
        let words = &options.language.wording().compare;
        let judged = |answer: String| match feedback.is_true {
            Some(true) => words.right_answer(answer),
            Some(false) => words.wrong_answer(answer),
            None => words.unchecked_answer(answer),
        };
        let (headline, line) = match feedback.answer {
            Answer::Counts([doors, moves], _) => (judged(format!("{doors} {moves}")), None),
            Answer::Unsolvable => (judged("-1".into()), None),
            Answer::Unreadable(error) => (words.unreadable.into(), error.position()),
            Answer::Missing | Answer::Moves(_) => (words.missing.into(), None),
        };
        let line = line.map(|at| words.see_line(at.line()));
        let shown = (story.status == Status::Solution).then(|| words.best_is_shown.to_owned());
        let reason = Vec::from_iter(line.into_iter().chain(shown)).join(" ");
        let (title, is_best) = (String::new(), feedback.is_true == Some(true));
        let judgement =
            Self { headline, reason, is_in_heading: false, title, is_best, student: None };
        judgement.addressed(Some(feedback), story, options)
    }

    /// Headed by the student and the level, since one file has many of either.
    pub fn addressed(
        self,
        feedback: Option<Feedback<'_>>,
        story: &Story,
        options: &Options,
    ) -> Self {
        let Some(Feedback { student, case, .. }) = feedback else { return self };
        let wording = options.language.wording();
        let level = match story.level.title() {
            Some(_) => story.heading(wording).title,
            None => wording.sokoban.numbered_title(case),
        };
        let (title, is_in_heading) = (format!("{student} · {level}"), false);
        let student = options.card.map(|_| printable(student));
        Self { title, is_in_heading, student, ..self }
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
        let paragraph = |text: &str, style| page.paragraph(text, style, page.width);
        let block = (!self.is_in_heading).then(|| {
            let name = self.student.as_ref().map(|name| format!("{name} · ")).unwrap_or_default();
            let headline =
                paragraph(&(name + &self.headline), TextStyle::bold(TextSize::LARGE, color));
            let reason = paragraph(&self.reason, page.muted(TextSize::BODY));
            Block::stack([headline, reason]).extended_to((page.width, 0.0))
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

fn why_lost(loss: &Loss, given: &Story, options: &Options) -> String {
    let (words, place) = (&options.language.wording().compare, place(loss.square(), options));
    match &loss.cause {
        Cause::Corner => words.cornered(words.movers[usize::from(!given.is_cats())][1], place),
        Cause::DeadSquare if given.is_cats() => words.dead_block(place),
        Cause::DeadSquare => words.dead_box(place),
        Cause::Frozen(group) => {
            let astray = group.iter().filter(|at| !given.goals.contains(at)).count();
            words.freezes(group.len(), words.off_goal(astray))
        }
        Cause::Search => words.no_way_on[usize::from(loss.is_first)].to_owned(),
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
