//! Squares a long number through a Fourier transform.
//!
//! The limbs are the coefficients of a polynomial. Its square modulo xᴺ − i has the low half of the
//! product in the real parts and the high half in the imaginary parts, so N complex cells do for 2N
//! limbs. Weighting cell j by the j-th power of the N-th root of i turns that squaring into an
//! ordinary cyclic convolution.
//!
//! The cells form a grid, transformed by columns and then by rows, so that each small transform
//! stays in cache and threads can share them. Squaring does not care in what order the spectrum
//! lies, so nothing is transposed.

use std::f64::consts::TAU;

use rustfft::num_complex::Complex64 as Cell;
use rustfft::{Fft, FftPlanner};

use super::threads;

/// How many columns are transformed at a time, so that whole cache lines are used.
const STRIP: usize = 16;
/// The fewest cells that are worth a thread. A smaller grid is done before a thread could start.
const CELLS_PER_THREAD: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    /// The shape of a grid with at least a cell for each of so many `limbs`, and with sides whose
    /// transforms are quick.
    pub fn holding(limbs: usize) -> Self {
        let columns = (2 * limbs.isqrt()).next_power_of_two().max(STRIP);
        let mut rows = limbs.div_ceil(columns);
        while !is_smooth(rows) {
            rows += 1;
        }
        Self { rows, columns }
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    fn threads(self) -> usize {
        match self.cells() / CELLS_PER_THREAD {
            0 | 1 => 1,
            useful => useful.min(threads::available()),
        }
    }
}

fn is_smooth(mut length: usize) -> bool {
    for prime in [2, 3, 5] {
        while length.is_multiple_of(prime) {
            length /= prime;
        }
    }
    length == 1
}

/// Squares the number in `limbs`, and leaves the square's coefficients in `grid`, not yet rounded.
///
/// Coefficient j is in the real part of cell j, and coefficient N + j in its imaginary part.
/// `advance` is told how many cells are done, in each of three passes over the grid.
pub fn square(limbs: &[i32], grid: &mut Vec<Cell>, advance: &(impl Fn(usize) + Sync)) {
    let shape = Shape::holding(limbs.len());
    let Shape { rows, columns } = shape;
    grid.resize(shape.cells(), Cell::ZERO);
    let mut planner = FftPlanner::new();
    let down = planner.plan_fft_forward(rows);
    let up = planner.plan_fft_inverse(rows);
    let along = planner.plan_fft_forward(columns);
    let back = planner.plan_fft_inverse(columns);
    // These are the factors of the cells' weights that depend on the row. The factors that depend
    // on the column are part of `twist`.
    let weights = Vec::from_iter((0..rows).map(|row| turn(row as f64 / (4 * rows) as f64)));

    let limb = |row: usize, column: usize| {
        limbs.get(row * columns + column).map_or(0.0, |&limb| limb.into())
    };
    let load = |row, column, _| weights[row] * limb(row, column);
    transform_columns(grid, shape, &*down, load, |_, cell| cell, advance);

    let each_row = grid.chunks_mut(columns).enumerate();
    threads::share(shape.threads(), each_row, |(row, cells)| {
        let twist = powers((0.25 - row as f64) / shape.cells() as f64, columns);
        cells.iter_mut().zip(&twist).for_each(|(cell, factor)| *cell *= factor);
        along.process(cells);
        cells.iter_mut().for_each(|cell| *cell *= *cell);
        back.process(cells);
        cells.iter_mut().zip(&twist).for_each(|(cell, factor)| *cell *= factor.conj());
        advance(columns);
    });

    let scale = (shape.cells() as f64).recip();
    let unweight = |row: usize, cell| cell * weights[row].conj() * scale;
    transform_columns(grid, shape, &*up, |_, _, cell| cell, unweight, advance);
}

/// Transforms each column. A cell passes through `load` on its way in, with its row and column,
/// and through `store` on its way out, with its row.
fn transform_columns(
    grid: &mut [Cell],
    shape: Shape,
    transform: &dyn Fft<f64>,
    load: impl Fn(usize, usize, Cell) -> Cell + Sync,
    store: impl Fn(usize, Cell) -> Cell + Sync,
    advance: &(impl Fn(usize) + Sync),
) {
    let Shape { rows, columns } = shape;
    // A band is one thread's part of every row.
    let threads = shape.threads();
    let width = columns.div_ceil(threads).next_multiple_of(STRIP);
    let mut bands = Vec::from_iter((0..columns.div_ceil(width)).map(|_| Vec::new()));
    for row in grid.chunks_mut(columns) {
        for (band, part) in bands.iter_mut().zip(row.chunks_mut(width)) {
            band.push(part);
        }
    }
    threads::share(threads, bands.into_iter().enumerate(), |(index, mut band)| {
        let mut strip = vec![Cell::ZERO; STRIP * rows];
        for left in (0..band[0].len()).step_by(STRIP) {
            for (row, part) in band.iter().enumerate() {
                for (offset, &cell) in part[left..left + STRIP].iter().enumerate() {
                    strip[offset * rows + row] = load(row, index * width + left + offset, cell);
                }
            }
            transform.process(&mut strip);
            for (row, part) in band.iter_mut().enumerate() {
                for (offset, cell) in part[left..left + STRIP].iter_mut().enumerate() {
                    *cell = store(row, strip[offset * rows + row]);
                }
            }
            advance(strip.len());
        }
    });
}

/// The point on the unit circle at this fraction of a full turn.
fn turn(fraction: f64) -> Cell {
    Cell::cis(TAU * fraction)
}

/// Returns the first `count` powers of `turn(fraction)`.
///
/// Each is a single product of two fresh values. That is quicker than a sine for each, and does not
/// pile up error as a running product would.
fn powers(fraction: f64, count: usize) -> Vec<Cell> {
    let step = count.isqrt().next_power_of_two();
    let fine = Vec::from_iter((0..step).map(|power| turn(fraction * power as f64)));
    let mut powers = Vec::with_capacity(count);
    for power in (0..count).step_by(step) {
        let coarse = turn(fraction * power as f64);
        powers.extend(fine.iter().map(|fine| coarse * fine));
    }
    powers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_holds_its_limbs_with_little_to_spare_and_has_quick_sides() {
        for limbs in (1..5000).chain((5000..50_000_000).step_by(99_991)) {
            let shape = Shape::holding(limbs);
            assert!((limbs..=limbs * 5 / 4 + 2 * STRIP).contains(&shape.cells()), "{limbs}");
            // A length with a large prime factor is slow to transform.
            assert!((7..200).all(|n| !shape.cells().is_multiple_of(n)
                || [2, 3, 5].iter().any(|p| n.is_multiple_of(*p))));
        }
    }
}
