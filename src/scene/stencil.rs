//! The coverage of one tile of a shape, stored by runs so that its size follows the outline.

use std::ops::Range;

/// Fully covered stretches shorter than this stay inside a partial run.
const SHORTEST_SOLID_RUN: usize = 8;

/// How much of each pixel in a run is covered.
pub(crate) enum Coverage<'a> {
    Solid,
    Partial(&'a [u8]),
}

#[derive(Debug)]
struct Run {
    start: u16,
    end: u16,
    /// Where the run's values start in `partial`; `None` for a solid run.
    values: Option<u32>,
}

#[derive(Debug, Default)]
pub(crate) struct Stencil {
    /// For each row, where its runs end in `runs`.
    row_ends: Vec<u32>,
    runs: Vec<Run>,
    partial: Vec<u8>,
}

impl Stencil {
    /// From rows of `width` coverage values.
    pub fn new(coverage: &[u8], width: usize) -> Self {
        let mut stencil = Self::default();
        for row in coverage.chunks(width) {
            let mut start = leading(row, 0);
            while start < width {
                let rest = &row[start..];
                let (mut length, mut values) = (leading(rest, u8::MAX), None);
                if length < SHORTEST_SOLID_RUN {
                    let solid_from =
                        |at: usize| rest[at..].starts_with(&[u8::MAX; SHORTEST_SOLID_RUN]);
                    let ends = |at: &usize| rest[*at] == 0 || solid_from(*at);
                    length = (1..rest.len()).find(ends).unwrap_or(rest.len());
                    values = Some(stencil.partial.len() as u32);
                    stencil.partial.extend_from_slice(&rest[..length]);
                }
                let end = start + length;
                stencil.runs.push(Run { start: start as u16, end: end as u16, values });
                start = end + leading(&row[end..], 0);
            }
            stencil.row_ends.push(stencil.runs.len() as u32);
        }
        stencil
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        let Self { row_ends, runs, partial } = self;
        row_ends.capacity() * size_of::<u32>()
            + runs.capacity() * size_of::<Run>()
            + partial.capacity()
    }

    /// Calls `paint` with each covered stretch of `columns` in `row`.
    #[inline]
    pub fn each_run(
        &self,
        row: usize,
        columns: Range<usize>,
        mut paint: impl FnMut(Range<usize>, Coverage<'_>),
    ) {
        let first = row.checked_sub(1).map_or(0, |above| self.row_ends[above]);
        let runs = &self.runs[first as usize..self.row_ends[row] as usize];
        let skipped = runs.partition_point(|run| usize::from(run.end) <= columns.start);
        for run in runs[skipped..].iter().take_while(|run| usize::from(run.start) < columns.end) {
            let stretch = columns.start.max(run.start.into())..columns.end.min(run.end.into());
            let coverage = run.values.map_or(Coverage::Solid, |values| {
                let from = values as usize + stretch.start - usize::from(run.start);
                Coverage::Partial(&self.partial[from..from + stretch.len()])
            });
            paint(stretch, coverage);
        }
    }
}

/// How many bytes at the start of `bytes` equal `value`.
fn leading(bytes: &[u8], value: u8) -> usize {
    const STRIDE: usize = 16;
    let (chunks, _) = bytes.as_chunks::<STRIDE>();
    let whole = STRIDE * chunks.iter().take_while(|chunk| **chunk == [value; STRIDE]).count();
    whole + bytes[whole..].iter().take_while(|byte| **byte == value).count()
}
