//! Standard error: errors, warnings and the progress bar.

use std::io::{self, IsTerminal, Write};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::error::Error;
use crate::sokoban::Watcher;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(120);

pub(super) struct Console {
    bar: Option<ProgressBar>,
    has_started: AtomicBool,
    has_hinted: Arc<AtomicBool>,
}

impl Console {
    pub fn new(is_quiet: bool) -> Self {
        let bar = (!is_quiet && io::stderr().is_terminal()).then(ProgressBar::hidden);
        Self { bar, has_started: AtomicBool::new(false), has_hinted: Arc::default() }
    }

    /// Starts the clock after which the bar appears.
    pub fn start_progress(&self) {
        let Some(bar) =
            self.bar.as_ref().filter(|_| !self.has_started.swap(true, Ordering::Relaxed))
        else {
            return;
        };
        if let Ok(style) =
            ProgressStyle::with_template("{spinner} {elapsed:>4} {wide_bar} {percent:>3}% {msg}")
        {
            bar.set_style(style);
        }
        let bar = bar.clone();
        std::thread::spawn(move || {
            std::thread::sleep(PATIENCE);
            if !bar.is_finished() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            }
        });
    }

    /// Shows `done` of `total`, and what is going on.
    pub fn progress(&self, done: u64, total: u64, activity: impl FnOnce() -> String) {
        if let Some(bar) = &self.bar {
            bar.set_length(total);
            bar.set_position(done);
            bar.set_message(activity());
        }
    }

    /// Shows how much of its budget a search has spent, if it `has_bar` to itself. The first search
    /// that is slow for being exact says how to be quicker.
    pub fn search_watcher(&self, has_bar: bool) -> Option<Watcher> {
        let (bar, has_hinted) = (AssertUnwindSafe(self.bar.clone()?), self.has_hinted.clone());
        Some(Watcher(Arc::new(move |progress| {
            if has_bar {
                bar.set_length(1000);
                bar.set_position(progress.spent);
            }
            if progress.could_relax && !has_hinted.swap(true, Ordering::Relaxed) {
                let hint =
                    "hint: the best solution may take long; --optimize none finds one sooner";
                let _ = bar.suspend(|| writeln!(io::stderr(), "{hint}"));
            }
        })))
    }

    /// Runs `print` with the bar out of the way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// `place` is empty or ends in ": ".
    pub fn error(&self, place: &str, error: &Error) {
        let hint = error.hint().map(|hint| format!("\n  hint: {}", printable(hint)));
        let cause = printable(&format!("{place}{}", error.cause()));
        self.say(&format!("error: {cause}{}", hint.unwrap_or_default()));
    }

    pub fn warning(&self, place: &str, message: &str) {
        self.say(&format!("warning: {}", printable(&format!("{place}{message}"))));
    }

    pub fn say(&self, line: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = self.aside(|| writeln!(io::stderr(), "{line}"));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// `text` without the control characters that would break a line or steer a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
