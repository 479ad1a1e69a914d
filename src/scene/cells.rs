//! Squares of a grid, kept as runs. As a path they would take fifty times the memory.

use kurbo::{Affine, BezPath, Rect, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cells {
    /// A row, its first column, and the column after its last.
    runs: Box<[[u16; 3]]>,
    /// From columns and rows to pixels.
    placement: Affine,
}

impl Cells {
    /// From each (row, column), in reading order.
    pub fn new(cells: impl Iterator<Item = (usize, usize)>, placement: Affine) -> Self {
        let mut runs: Vec<[u16; 3]> = Vec::new();
        for [row, column] in cells.map(|(row, column)| [row as u16, column as u16]) {
            match runs.last_mut() {
                Some([own, _, end]) if [*own, *end] == [row, column] => *end += 1,
                _ => runs.push([row, column, column + 1]),
            }
        }
        Self { runs: runs.into(), placement }
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.runs)
    }

    fn rects(&self) -> impl Iterator<Item = Rect> {
        let numbers = self.runs.iter().map(|run| run.map(f64::from));
        numbers.map(|[row, start, end]| Rect::new(start, row, end, row + 1.0))
    }

    pub fn extent(&self) -> Rect {
        let around = self.rects().reduce(|a, b| a.union(b));
        around.map_or(Rect::ZERO, |rect| self.placement.transform_rect_bbox(rect))
    }

    pub fn outline(&self) -> BezPath {
        let elements = self.rects().flat_map(|rect| rect.path_elements(0.0));
        elements.map(|element| self.placement * element).collect()
    }
}
