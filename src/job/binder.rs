//! The pictures of several cases in one output: a page each, or cards on sheets.

use std::collections::HashSet;
use std::io::Write;

use super::case_id::CaseId;
use super::record::Record;
use super::task::Task;
use crate::error::{Error, Result};
use crate::export::{Pages, Report};
use crate::figure::{Figure, SheetLoad};

/// It takes the cases of a job in order, and holds those of one page at most.
#[derive(Default)]
pub(crate) struct Binder {
    pages: Option<Pages>,
    /// The first case on the sheet that is being filled, and its cards so far. A gap is `None`.
    first: Option<CaseId>,
    cards: Vec<Option<Figure>>,
    /// On a key, the answers take their place.
    answers: Vec<Option<String>>,
    load: SheetLoad,
    numbers: Vec<usize>,
    /// What the sheets of this output have warned of already.
    warnings: HashSet<String>,
}

impl Binder {
    /// Takes the figure out of `record`, and writes what is now complete. `out` must stay the same
    /// until a case ends its file. Without one, pages are only checked.
    pub fn add(
        &mut self,
        task: &Task,
        id: &CaseId,
        record: &mut Record,
        mut out: Option<&mut (dyn Write + '_)>,
    ) -> Result<()> {
        let added = self.add_page(task, id, record, out.as_deref_mut());
        if id.rank + 1 == id.count {
            self.warnings.clear();
        }
        let pages = self.pages.take_if(|_| id.ends_file(&task.job));
        added.and(pages.zip(out).map_or(Ok(()), |(pages, out)| pages.finish(out)))
    }

    fn add_page(
        &mut self,
        task: &Task,
        id: &CaseId,
        record: &mut Record,
        out: Option<&mut (dyn Write + '_)>,
    ) -> Result<()> {
        let figure = record.figure.take().map(|figure| *figure);
        let Some(sheets) = &id.sheets else {
            return figure.map_or(Ok(()), |figure| self.write(task, &figure, out).map(drop));
        };
        figure.iter().try_for_each(|card| self.load.add(card)).map_err(Error::into_usage)?;
        self.cards.push(figure);
        self.answers.extend(task.job.key.then(|| task.job.key_entry(record)));
        self.numbers.push(id.number);
        self.first.get_or_insert_with(|| id.clone());
        let Some(first) = self.first.take_if(|_| id.ends_page()) else { return Ok(()) };
        self.load = SheetLoad::default();
        let (cards, numbers) = (std::mem::take(&mut self.cards), std::mem::take(&mut self.numbers));
        let options = task.options_for(&first, &numbers);
        let page = match task.job.key {
            true => {
                sheets.key_page(first.rank, &numbers, &std::mem::take(&mut self.answers), &options)
            }
            false => sheets.page(first.rank, &numbers, cards, &options),
        };
        let report =
            page.and_then(|page| self.write(task, &page, out)).map_err(Error::into_usage)?;
        let fresh = report.warnings().iter().filter(|text| self.warnings.insert((*text).clone()));
        record.warnings.extend(fresh.cloned());
        Ok(())
    }

    fn write(
        &mut self,
        task: &Task,
        page: &Figure,
        out: Option<&mut (dyn Write + '_)>,
    ) -> Result<Report> {
        let format = task.job.picture().expect("only pictures are bound");
        match out {
            None => page.export(format).check(),
            Some(out) if format.capabilities().has_pages => {
                self.pages.get_or_insert_with(Pages::new).add(page.export(format), out)
            }
            Some(out) => page.export(format).write(out),
        }
    }
}
