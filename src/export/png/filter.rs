//! PNG's row filters. A drawing needs two: a row as it is, or its difference from the row above.

const UP: u8 = 2;

/// Filters unfiltered scanlines in place, and returns about how many edges are left in them, which
/// is what they will cost to compress. The first row stays as it is, so bands are independent.
pub(super) fn filter(scanlines: &mut [u8], stride: usize, pixel_bytes: usize) -> usize {
    let (mut total, mut difference) = (0, vec![0; stride]);
    for start in (stride..scanlines.len()).step_by(stride).rev() {
        let (above, row) = scanlines[start - stride..start + stride].split_at_mut(stride);
        if row == above {
            row.fill(0);
            row[0] = UP;
            continue;
        }
        for ((difference, own), above) in difference.iter_mut().zip(&*row).zip(&*above) {
            *difference = own.wrapping_sub(*above);
        }
        let plain = edges(&row[1..], pixel_bytes);
        // A row as it is often repeats parts of the rows above, so its edges cost less.
        let filtered = edges(&difference[1..], pixel_bytes) * 3 / 2;
        if filtered < plain {
            row.copy_from_slice(&difference);
            row[0] = UP;
        }
        total += plain.min(filtered);
    }
    total
}

/// How many bytes differ from the same channel of the pixel before.
fn edges(row: &[u8], pixel_bytes: usize) -> usize {
    // A count that fits a byte lets the compiler compare many bytes at once.
    const STRIDE: usize = 224;
    let count = |(a, b): (&[u8], &[u8])| a.iter().zip(b).map(|(a, b)| u8::from(a != b)).sum::<u8>();
    row.chunks(STRIDE).zip(row[pixel_bytes..].chunks(STRIDE)).map(count).map(usize::from).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_filtered_only_where_that_leaves_fewer_edges() {
        let mut rows =
            [[0, 9, 1, 9, 1, 9], [0, 9, 1, 9, 1, 9], [0, 8, 0, 8, 0, 8], [0, 5, 5, 5, 5, 7]];
        assert_eq!(filter(rows.as_flattened_mut(), 6, 1), 1);
        let less_one = [UP, 255, 255, 255, 255, 255];
        assert_eq!(rows, [[0, 9, 1, 9, 1, 9], [UP, 0, 0, 0, 0, 0], less_one, [0, 5, 5, 5, 5, 7]]);
    }
}
