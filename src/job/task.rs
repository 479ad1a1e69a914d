//! A job that has passed its rules, with the small files that it names read.

use std::path::{Path, PathBuf};

use super::case_id::CaseId;
use super::fonts::Fonts;
use super::options::Job;
use super::source::{Files, Source};
use super::tidy::tidied;
use super::values::Family;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::{Options, Theme};
use crate::scene::Font;
use crate::sokoban::Moves;

pub(crate) struct Task {
    pub job: Job,
    /// Every file that the job reads, its input included.
    pub reads: Vec<PathBuf>,
    /// These two are boxed, as a batch holds all its tasks and most have neither.
    pub(super) moves: Option<Box<Moves>>,
    theme: Option<Box<Theme>>,
    font: Option<Font>,
    bold_font: Option<Font>,
}

impl Task {
    pub fn new(job: Job, files: &dyn Files) -> Result<Self> {
        Self::sharing(job, files, &mut Fonts::default())
    }

    /// One of many, which share the `fonts` that have been read.
    pub fn sharing(mut job: Job, files: &dyn Files, fonts: &mut Fonts) -> Result<Self> {
        job.settle()?;
        let input = job.sources();
        let reads = input.iter().filter_map(Source::path).map(Path::to_owned);
        let reads = reads.chain(job.submissions.iter().map(|path| job.path(path))).collect();
        let mut task = Self { job, reads, moves: None, theme: None, font: None, bold_font: None };
        if let Some(name) = task.job.theme.take() {
            task.theme = Some(Box::new(task.read_theme(&name, files)?));
        }
        task.options().check().map_err(Error::into_usage)?;
        [task.font, task.bold_font] = {
            let names = [task.job.font.take(), task.job.bold_font.take()];
            let mut read = |name: PathBuf| fonts.get(&task.file(&name), files);
            let [font, bold_font] = names.map(|name| name.map(&mut read).transpose());
            [font?, bold_font?]
        };
        // The text may be long, but the job must still know that it had moves.
        if let Some(text) = task.job.moves.as_mut().map(std::mem::take) {
            task.moves = Some(Box::new(task.read_moves(&text, files)?));
        }
        if input.is_empty() {
            task.curve()?;
        }
        Ok(task)
    }

    fn options(&self) -> Options {
        let job = &self.job;
        let mut options = Options::new().bare(job.bare);
        options.hides_answer = job.hide_answer;
        options = with(options, job.size, Options::size);
        options = with(options, job.text_scale, Options::text_scale);
        options = with(options, job.dpi, Options::dpi);
        options = with(options, self.theme.as_deref().cloned(), Options::theme);
        options = with(options, job.background, Options::background);
        options = with(options, job.lang, Options::language);
        options = with(options, job.title.clone(), Options::title);
        options = with(options, job.subtitle.clone(), Options::subtitle);
        options = with(options, self.font.clone(), Options::font);
        options = with(options, self.bold_font.clone(), Options::bold_font);
        options = with(options, job.fps, Options::fps);
        options = with(options, job.duration, Options::duration);
        options = with(options, job.hold, Options::hold);
        with(options, job.plays, Options::plays)
    }

    /// The options, with the titles' placeholders filled in for the cases with these `numbers`.
    pub(super) fn options_for(&self, first: &CaseId, numbers: &[usize]) -> Options {
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        // While sheets are planned, no page has a longer number than their cases have.
        let page = self.job.sheet.map(|_| first.page().unwrap_or(numbers.len() as u64).to_string());
        let numbers = runs.collect::<Vec<_>>().join(", ");
        let fill = |text: &String| {
            let text = text.replace("{case}", &numbers);
            let text = with(text, page.as_ref(), |text, page| text.replace("{page}", page));
            let text = with(text, first.name(), |text, name| {
                text.replace("{name}", &name.to_string_lossy())
            });
            with(text, first.submission.as_ref(), |text, name| text.replace("{submission}", name))
        };
        let options = with(self.options(), self.job.title.as_ref().map(fill), Options::title);
        with(options, self.job.subtitle.as_ref().map(fill), Options::subtitle)
    }

    pub(super) fn curve(&self) -> Result<Curve> {
        let Job { cells, n, l, w, .. } = self.job;
        let curve = match (cells, n, l, w) {
            (Some(grid), ..) => Curve::grid(grid.0[0], grid.0[1]),
            (_, None, ..) => Err(Error::usage("the iteration N is missing")
                .with_hint("try gridreel peano 3, or --cells 15x12")),
            (_, Some(n), ..) if l == w && self.job.curve == Some(Family::Hilbert) => {
                Curve::hilbert(n)
            }
            (_, Some(n), None, None) => Curve::square(n),
            (_, Some(n), Some(l), Some(w)) => Curve::rectangle(n, l, w),
            _ => Err(Error::usage("L and W go together: give both sides of the rectangle")),
        };
        curve.map_err(Error::into_usage)
    }

    /// The file `name`, noted as one that is read.
    fn file(&mut self, name: &Path) -> PathBuf {
        let path = self.job.path(name);
        self.reads.push(path.clone());
        path
    }

    fn read_theme(&mut self, name: &Path, files: &dyn Files) -> Result<Theme> {
        let named = name.to_string_lossy().parse::<Theme>();
        named.or_else(|unknown| {
            let read =
                Source::File(self.file(name)).parse(files, |text| Theme::from_toml(&tidied(text)));
            read.map_err(|error| match (error.kind(), name.extension()) {
                (ErrorKind::Io, None) => {
                    unknown.with_hint("give light, dark, print or a FILE.toml")
                }
                _ => error,
            })
        })
    }

    fn read_moves(&mut self, text: &str, files: &dyn Files) -> Result<Moves> {
        let symbols = self.job.symbols.as_deref().cloned().unwrap_or_default();
        let Some(name) = text.strip_prefix('@') else {
            let moves = Moves::read(text, &symbols).map_err(|error| error.within("--moves"))?;
            return Ok(moves.within("--moves"));
        };
        let file = Source::File(self.file(name.as_ref()));
        let moves = file.parse(files, |text| Moves::read(text, &symbols))?.within(&file);
        // An empty file is more often a failed export than a request for no moves.
        if moves.directions().is_empty() {
            return Err(Error::input(format!("{file} holds no move"))
                .with_hint("to replay none, give --moves="));
        }
        Ok(moves)
    }
}

/// `set(target, value)` if there is a value.
pub(super) fn with<T, V>(target: T, value: Option<V>, set: impl FnOnce(T, V) -> T) -> T {
    match value {
        Some(value) => set(target, value),
        None => target,
    }
}
