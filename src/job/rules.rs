//! When an option applies. A job's own option that does not is an error; a manifest's default
//! that does not is left out.

use super::options::Key::{self, *};
use super::options::{Command, Job, Needs};
use super::output::OutputKind;
use super::source::Source;
use super::template::{Placeholder, Template};
use super::values;
use crate::error::{Error, Result, refuse};
use crate::export::{self, Capabilities};
use crate::figure::{self, Ability};
use crate::sokoban;

/// A check, and the options that can fail it, in the order in which defaults give way.
type Rule = (&'static [Key], fn(&Job) -> Result<()>);

/// No rule leaves out an option that an earlier one needs, so one pass is enough.
const RULES: &[Rule] = &[
    (&[Input, InputText], |job| {
        refuse(
            job.has(Input) && job.has(InputText),
            "give the input as a file or as text, not both",
        )
    }),
    // What is written.
    (&[Format], Job::check_extension),
    (&[], |job| job.file().map_or(Ok(()), Template::check)),
    // Marking comes early, as it decides the view and what CSV is.
    (&[Moves, List, Submissions], |job| {
        let is_taken = job.has(Moves) || job.list;
        refuse(job.has(Submissions) && is_taken, "submissions take neither other moves nor a list")
    }),
    (&[SokobanView, Submissions], |job| {
        let is_other = job.sokoban_view.is_some_and(|view| view != figure::SokobanView::Compare);
        refuse(job.has(Submissions) && is_other, "submissions are drawn in the compare view")
    }),
    (&[Animate, Step, Submissions], |job| {
        let moves = job.is_animation() || job.has(Step);
        refuse(job.has(Submissions) && moves, "feedback is a still, and takes no step")
    }),
    (&[Format], |job| {
        let has_rows = job.command == Command::Peano || job.has(Submissions);
        refuse(
            job.kind() == OutputKind::Csv && !has_rows,
            "csv lists cells for peano only, and marks for --submissions",
        )
    }),
    (&[Format], |job| {
        let is_other = job.writes_collection() && job.command != Command::Sokoban;
        refuse(is_other, "a sok file is for classic levels of Sokoban")
    }),
    (&[List, Submissions, SokobanView], |job| {
        let is_other = job.list || job.compares() || job.shows_search();
        refuse(job.writes_collection() && is_other, "a sok file holds levels and their solutions")
    }),
    (&[Json, Format], |job| {
        let is_taken = job.file().is_none() && (job.has(Output) || job.has(Format));
        refuse(
            job.json && is_taken,
            "JSON and the output both need standard output; give -o a file",
        )
    }),
    (&[Format], |job| {
        let is_shared = job.folder.is_some() && job.file().is_none() && job.picture().is_some();
        refuse(is_shared, "a picture needs an \"output\" file: jobs cannot share standard output")
    }),
    (&[], |job| {
        let is_shared = job.folder.is_some() && job.sources().contains(&Source::Stdin);
        refuse(is_shared, "the job needs an \"input\" file: jobs cannot share standard input")
    }),
    (&[], |job| {
        let is_still = job.picture().is_some_and(|format| !format.is_animated());
        refuse_format(job.has_frames() && !is_still, "{frame} needs a still format", |format| {
            !format.is_animated()
        })
    }),
    (&[Animate], |job| {
        let has_pages = job.format_is(|format| format.has_pages) && !job.has_frames();
        refuse(job.animate && !has_pages, "a page a frame needs a pdf output without {frame}")
    }),
    (&[At, Point], |job| {
        refuse(job.has(At) && job.has(Point), "mark a value or a point, not both")
    }),
    (&[At, Point, PeanoView], |job| {
        let is_other = job.peano_view.is_some_and(|view| view != figure::PeanoView::Interval);
        refuse(is_other && job.mark().is_some(), "only the interval view has a mark")
    }),
    // Exams.
    (&[Exam], |job| if job.has(Exam) { job.check_needs(Exam) } else { Ok(()) }),
    (&[Exam, Animate], |job| {
        let is_split = job.is_animation() || job.path_has(Placeholder::Case);
        refuse(job.has(Exam) && is_split, "an exam is sheets: write a PDF, or stills with {page}")
    }),
    (&[Exam, Moves, Submissions, List], |job| {
        job.check_is_no_exam(job.is_given_moves() || job.list)
    }),
    (&[TransformView, SokobanView, Exam], |job| {
        let is_other = job.transform_view.is_some_and(|view| view != figure::TransformView::Puzzle)
            || job.sokoban_view.is_some_and(|view| view != figure::SokobanView::Board);
        job.check_is_no_exam(is_other)
    }),
    (&[Step, Exam], |job| job.check_is_no_exam(job.has(Step) && !job.is_puzzle())),
    (&[Route, NoTrail, Tile, Bare, Exam], |job| {
        job.check_is_no_exam([Route, NoTrail, Tile, Bare].into_iter().any(|key| job.has(key)))
    }),
    (&[Optimize, Exam], |job| {
        let is_any = job.optimize == Some(sokoban::Optimize::None);
        refuse(job.has(Exam) && is_any, "an exam asks for the fewest pushes or moves")
    }),
    (&[Answers], |job| refuse(job.key && !job.has(Exam), "it needs --exam")),
    // Views and steps.
    (&[Animate, PeanoView, TransformView, SokobanView], |job| {
        job.view().check(Ability::Animation, job.is_animation())
    }),
    (&[Animate, Step], |job| job.step.unwrap_or_default().check_is_still(job.is_animation())),
    // Sheets.
    (&[Sheet, Animate], |job| {
        refuse(job.has(Sheet) && job.is_animation(), "a sheet holds stills, not animations")
    }),
    (&[Sheet], |job| {
        let is_split = job.has(Sheet) && job.path_has(Placeholder::Case);
        refuse(is_split, "a sheet holds many cases, so its path takes {page} and not {case}")
    }),
    (&[Step, Sheet], |job| {
        refuse(job.has(Sheet) && job.has_slides(), "a sheet has one card a case, not one a step")
    }),
    (&[Tile, Sheet], |job| {
        refuse(job.has(Sheet) && job.has(Tile), "a sheet sizes the tiles to fit its cards")
    }),
    // Curves.
    (&[Cells, N], |job| {
        refuse(
            job.has(Cells) && job.has(N),
            "exact cells replace N, L and W; give one or the other",
        )
    }),
    (&[L], |job| refuse(job.has(L) && !job.has(N), "\"l\" is given without \"n\"")),
    (&[W], |job| refuse(job.has(W) && !job.has(L), "\"w\" is given without \"l\"")),
    (&[Curve], |job| {
        let is_square = job.l == job.w && !job.has(Cells);
        refuse(
            job.curve == Some(values::Family::Hilbert) && !is_square,
            "Hilbert's curve is for squares, given by N alone",
        )
    }),
    (&[Motion], |job| {
        refuse(job.has(Motion) && job.mark().is_some(), "in the interval view only t moves")
    }),
    (&[From], |job| {
        let is_idle = job.has(From) && !job.has_iterations();
        refuse(is_idle, "only a series or an animation has a first iteration")
    }),
    (&[From], |job| refuse(job.has(From) && job.has(Cells), "exact cells have no iterations")),
    (&[From], |job| job.n.map_or(Ok(()), |last| figure::check_first_iteration(job.from, last))),
    (&[PeanoView], |job| job.view().check(Ability::ExactCells, job.has(Cells))),
    (&[Motion], |job| {
        let is_other = job.motion.is_some_and(|motion| motion != figure::Motion::Draw);
        refuse(job.has(Cells) && is_other, "exact cells have no iterations, and can only be drawn")
    }),
    // Sokoban.
    (&[Symbols, InputFormat], |job| {
        let is_judge = job.input_format == Some(sokoban::InputFormat::Judge);
        let names_squares = job.symbols.as_deref().is_some_and(sokoban::Symbols::names_squares);
        // A default's letters for moves still apply to a judge's map.
        let is_for_moves = job.inherited.contains(&Symbols) && job.names_moves();
        refuse(
            names_squares && is_judge && !is_for_moves,
            "other letters are read as a classic level",
        )
    }),
    (&[Step, PeanoView, TransformView, SokobanView], |job| {
        job.view().check(Ability::Steps, job.has(Step))
    }),
    (&[Step], |job| {
        let has_files = job
            .file()
            .is_some_and(|file| file.enabling(&[Placeholder::Step]).has(Placeholder::Step));
        let is_one_still = job.has_slides() && job.format_is(|format| !format.has_pages);
        refuse(
            is_one_still && !has_files,
            "these are several stills: put {step} in the output path, or write a PDF",
        )?;
        refuse(
            job.first_step().is_some() && job.is_animation() && has_files,
            "{step} needs a still format",
        )
    }),
    (&[SokobanView], |job| {
        refuse(
            job.compares() && !job.is_given_moves(),
            "a comparison needs --moves or --submissions",
        )
    }),
    (&[SokobanView, List], |job| refuse(job.list && job.has(SokobanView), "a list has no view")),
    (&[Moves, SokobanView], |job| job.check_is_no_textbook(Moves)),
    (&[Optimize, SokobanView], |job| job.check_is_no_textbook(Optimize)),
    (&[NoTrail, SokobanView], |job| job.check_is_no_textbook(NoTrail)),
    (&[DeadSquares, SokobanView], |job| job.check_is_no_textbook(DeadSquares)),
    (&[Tile, SokobanView], |job| job.view().check(Ability::Tile, job.has(Tile))),
    (&[Route, Step, NoTrail, SokobanView], |job| {
        let is_whole = job.view().has(Ability::RouteStyle)
            && !(job.has(Step) || job.no_trail || job.is_animation());
        refuse(job.has(Route) && !is_whole, "it is for a still of a whole route")
    }),
    (&[Size, Tile], |job| figure::check_scale(job.tile, job.size)),
    (&[List], |job| refuse(job.list && job.picture().is_some(), "a list is text, not a picture")),
    (&[Moves, List], |job| refuse(job.has(Moves) && job.list, "a list replays nothing")),
    (&[SkipBlocked], |job| {
        refuse(job.skip_blocked && !job.is_given_moves(), "it needs --moves or --submissions")
    }),
    (&[Symbols], |job| {
        let is_idle = job.symbols.as_deref().is_some_and(|symbols| !symbols.names_squares());
        refuse(
            is_idle && !job.is_given_moves(),
            "letters for moves need --moves or --submissions; stored solutions are always LURD",
        )
    }),
    (&[Optimize, Moves, List, Step], |job| job.check_searches(Optimize)),
    (&[MaxStates, Moves, List, Step], |job| job.check_searches(MaxStates)),
    // Pictures.
    (&[HideAnswer], |job| {
        let is_player = job.picture() == Some(export::Format::Html);
        let hides = job.has(Step) || is_player || job.compares();
        refuse(job.hide_answer && !hides, "it needs --step, a player or a comparison")
    }),
    (&[Title, Bare], |job| {
        let has_title = job.title.as_ref().is_some_and(|title| !title.is_empty());
        refuse(job.bare && has_title, "a bare picture has no heading")
    }),
    (&[Subtitle, Bare], |job| {
        refuse(job.bare && job.has_subtitle(), "a bare picture has no heading")
    }),
    (&[Subtitle, Title], |job| {
        let is_removed = job.title.as_deref() == Some("") && job.has_subtitle();
        refuse(is_removed, "an empty title removes the subtitle too")
    }),
    (&[TextScale, Bare], |job| job.check_has_text(TextScale)),
    (&[Font, Bare], |job| job.check_has_text(Font)),
    (&[BoldFont, Bare], |job| job.check_has_text(BoldFont)),
    (&[Plays], |job| {
        let plays_once = job.format_is(|format| !format.loops);
        refuse_format(job.has(Plays) && plays_once, "it needs a format that loops", |format| {
            format.capabilities().loops
        })
    }),
    (&[Background], |job| {
        let is_lost = job.background.is_some_and(|color| !color.is_opaque())
            && job.format_is(|format| !format.has_alpha);
        refuse_format(is_lost, "it needs a format with transparency", |format| {
            format.capabilities().has_alpha
        })
    }),
    (&[Dpi], |job| {
        let is_lost = job.format_is(|format| !format.stores_dpi)
            && !job.size.map_or(job.has(Sheet) || job.has(Exam), |size| size.is_physical());
        refuse(job.has(Dpi) && is_lost, "this format stores no resolution, so give --size a unit")
    }),
];

impl Job {
    /// Holds the job to every rule.
    pub(super) fn settle(&mut self) -> Result<()> {
        for (keys, check) in RULES {
            while let Err(error) = check(self) {
                self.give_way(keys, self.blame(keys, error))?;
            }
        }
        for key in self.command.keys() {
            if self.has(key)
                && let Err(error) = self.check_needs(key)
            {
                self.give_way(&[key], error)?;
            }
        }
        self.imply_exam();
        self.enable_placeholders()
    }

    /// Leaves out the first of `keys` that is only a default, or else fails with `error`.
    fn give_way(&mut self, keys: &[Key], error: Error) -> Result<()> {
        let default = keys.iter().find(|key| self.has(**key) && self.inherited.contains(key));
        self.set_field(*default.ok_or(error)?, None)
    }

    /// Puts the flags at fault before the message.
    fn blame(&self, keys: &[Key], error: Error) -> Error {
        let given = keys.iter().filter(|key| self.has(**key) && !key.is_positional());
        let flags: Vec<_> = given.map(|key| format!("--{}", key.about().name)).collect();
        if flags.is_empty() { error } else { error.within(flags.join(" with ")) }
    }

    pub(super) fn check_needs(&self, key: Key) -> Result<()> {
        let (what, hint) = match key.about().needs {
            // Steps are those of a motion.
            Needs::Animation if key == Motion && self.has(Step) => return Ok(()),
            Needs::Animation if !self.is_animation() => {
                let formats = export::Format::listed(export::Format::is_animated);
                let others = "a PATH with {frame}, or a pdf with --animate";
                ("an animation", format!("write {formats}, {others}"))
            }
            // A value or a point implies the interval view, and has an answer in text.
            Needs::Picture if key == PeanoView && (self.has(At) || self.has(Point)) => {
                return Ok(());
            }
            // So have a comparison and a search.
            Needs::Picture if key == SokobanView && (self.compares() || self.shows_search()) => {
                return Ok(());
            }
            Needs::Picture if self.picture().is_none() => {
                ("a picture", "add an output such as -o figure.png".to_owned())
            }
            _ => return Ok(()),
        };
        let message = format!("--{} applies to {what}, and none is written", key.about().name);
        Err(Error::usage(message).with_hint(hint))
    }

    fn check_searches(&self, key: Key) -> Result<()> {
        let is_puzzle = self.is_puzzle() && self.picture().is_some();
        let searches = self.compares() || !(self.has(Moves) || self.list || is_puzzle);
        refuse(self.has(key) && !searches, "given moves, a list and step 0 need no search")
    }

    pub(super) fn has_iterations(&self) -> bool {
        ((self.is_animation() || self.has(Step)) && self.mark().is_none())
            || self.peano_view == Some(figure::PeanoView::Series)
    }

    fn has_subtitle(&self) -> bool {
        self.subtitle.as_ref().is_some_and(|subtitle| !subtitle.is_empty())
    }

    fn check_has_text(&self, key: Key) -> Result<()> {
        // The cards of a sheet keep their numbers.
        refuse(self.bare && self.has(key) && !self.has(Sheet), "a bare picture has no text")
    }

    fn check_is_no_exam(&self, is_other: bool) -> Result<()> {
        refuse(
            self.has(Exam) && is_other,
            "an exam shows each puzzle's start, and lays it out itself",
        )
    }

    fn check_is_no_textbook(&self, key: Key) -> Result<()> {
        refuse(self.has(key) && self.shows_search(), "it does not apply to the textbook search")
    }

    pub(super) fn format_is(&self, test: fn(&Capabilities) -> bool) -> bool {
        self.picture().is_some_and(|format| test(format.capabilities()))
    }
}

/// As [`refuse`], naming the formats that would do.
fn refuse_format(is_broken: bool, message: &str, does: fn(export::Format) -> bool) -> Result<()> {
    refuse(is_broken, message)
        .map_err(|error| error.with_hint(format!("those are {}", export::Format::listed(does))))
}
