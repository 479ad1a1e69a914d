//! Warnings about the names of outputs: braces that were not filled in, and files of an earlier run.

use super::origin::Origin;
use crate::job::{Placeholder, Record};

pub(super) fn warnings(origin: &Origin, record: &Record) -> Vec<String> {
    let Some((job, id)) = origin.job().zip(origin.id.as_ref()) else { return Vec::new() };
    let Some(template) = job.file() else { return Vec::new() };
    let literal = template.disabled().into_iter().filter(|_| origin.rank == 0).map(|own| {
        let (name, need) = (own.name(), own.need());
        format!("{{{name}}} stays in the output's name as it is: it is filled in only with {need}")
    });

    // Each series of files that this case ends, with its first unused number.
    let frames = job.numbering().zip(record.frames);
    let is_last_case = origin.is_last() && job.case.is_none();
    let ended = [
        frames.map(|((placeholder, first), count)| (placeholder, first + count)),
        id.last_page().map(|page| (Placeholder::Page, page + 1)),
        is_last_case.then_some((Placeholder::Case, id.number as u64 + 1)),
    ];
    let stale = |(own, unused): (Placeholder, u64)| {
        let path = |number| {
            let numbers: Vec<_> = [(own, number)].into_iter().chain(job.numbering()).collect();
            id.path(job, &numbers).filter(|path| path.exists())
        };
        let (first, count) = (path(unused)?, (unused..).map_while(path).count());
        let (name, first) = (own.name(), first.display());
        Some(format!("older {name}s are left over and were not deleted: {count} from {first} on"))
    };
    let ended = ended.into_iter().flatten().filter(|(own, _)| template.has(*own));
    literal.chain(ended.filter_map(stale)).collect()
}
