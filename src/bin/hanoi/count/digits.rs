//! Works out and writes every digit of 2ⁿ − 1.
//!
//! Changing from base two is what makes printing slow. So 2ⁿ is built in decimal from the start, by
//! squaring and doubling. It is held in limbs, which are groups of `WIDTH` digits, with the lowest
//! first.

use std::collections::TryReserveError;
use std::f64::consts::LOG10_2;
use std::io::{self, Write};

use hanoi::BigUint;
use rustfft::num_complex::Complex64;

use super::square::{Shape, square};

/// The number of digits in a limb at the first try. [`NARROW_LIMB`] is for the second.
const WIDE_LIMB: usize = 5;
const NARROW_LIMB: usize = 4;
/// How far a coefficient may be from a whole number. A farther one might round to the wrong number.
const MOST_ROUNDING_ERROR: f64 = 0.25;
/// The prime 2⁶³ − 25, modulo which the result is checked.
const CHECK_PRIME: u64 = (1 << 63) - 25;
/// The memory that must be free for what threads and small transforms allocate. Those would abort
/// the program if it were lacking.
const WORKING_BYTES: usize = 32 << 20;

#[derive(Debug)]
pub enum Failure {
    NoMemory,
    /// A self-check failed, and nothing was written.
    Inexact,
    Write(io::Error),
}

impl From<TryReserveError> for Failure {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}

/// The number of digits in 2ⁿ, give or take one.
pub fn digit_estimate(exponent: u32) -> usize {
    (f64::from(exponent) * LOG10_2) as usize + 1
}

/// Whether the memory that [`write_mersenne`] needs can be had now.
pub fn has_memory_for(exponent: u32) -> bool {
    Decimal::<WIDE_LIMB>::claim_memory(exponent).is_ok()
}

/// Writes 2ⁿ − 1 and a newline, where n is the `exponent` and above 0.
///
/// `advance` is told of the progress, in amounts that add up to about the number of digits.
pub fn write_mersenne(
    exponent: u32,
    output: &mut impl Write,
    advance: impl Fn(usize) + Sync,
) -> Result<(), Failure> {
    write_with_widths::<WIDE_LIMB, NARROW_LIMB>(exponent, output, advance)
}

/// Writes 2ⁿ − 1 from wide limbs, or from narrow ones if the first result fails its checks.
///
/// Narrower limbs are slower, but round a hundred times more safely.
fn write_with_widths<const WIDE: usize, const NARROW: usize>(
    exponent: u32,
    output: &mut impl Write,
    advance: impl Fn(usize) + Sync,
) -> Result<(), Failure> {
    let wide = Decimal::<WIDE>::mersenne(exponent, &advance);
    let written = wide.and_then(|number| number.write(exponent, output));
    if !matches!(written, Err(Failure::Inexact)) {
        return written;
    }
    let narrow = Decimal::<NARROW>::mersenne(exponent, &advance)?;
    narrow.write(exponent, output)
}

/// A long number, in limbs of `WIDTH` decimal digits with the lowest first.
struct Decimal<const WIDTH: usize> {
    limbs: Vec<i32>,
}

impl<const WIDTH: usize> Decimal<WIDTH> {
    const BASE: i64 = 10i64.pow(WIDTH as u32);

    /// Reserves the memory for the grid and the limbs. It is all claimed first, so that a refusal
    /// comes at once.
    fn claim_memory(exponent: u32) -> Result<(Vec<Complex64>, Vec<i32>), TryReserveError> {
        let most_cells = Shape::holding(digit_estimate(exponent / 2) / WIDTH + 3).cells();
        let mut grid = Vec::new();
        let mut limbs = Vec::new();
        grid.try_reserve_exact(most_cells)?;
        limbs.try_reserve_exact(2 * most_cells)?;
        std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(WORKING_BYTES)?;
        Ok((grid, limbs))
    }

    fn mersenne(exponent: u32, advance: &(impl Fn(usize) + Sync)) -> Result<Self, Failure> {
        let (mut grid, mut limbs) = Self::claim_memory(exponent)?;
        limbs.push(1);
        let mut number = Self { limbs };
        for bit in (0..=exponent.ilog2()).rev() {
            square(&number.limbs, &mut grid, &|cells| advance(cells * WIDTH / 3));
            let is_doubled = exponent & (1 << bit) != 0;
            number.carry_from(&grid, if is_doubled { 2 } else { 1 })?;
        }
        number.subtract_one();
        Ok(number)
    }

    /// Sets this number to `factor` times the square whose coefficients are in `grid`.
    ///
    /// The limbs are left balanced around zero, which keeps the next square's rounding error small.
    fn carry_from(&mut self, grid: &[Complex64], factor: i64) -> Result<(), Failure> {
        let mut exact = true;
        // Round before multiplying by `factor`, which would double the error.
        let mut whole = |coefficient: f64| {
            // Adding this pushes the fraction out of the float, and is faster than `round`.
            const SHIFT: f64 = (3u64 << 51) as f64;
            let rounded = coefficient + SHIFT - SHIFT;
            exact &= (coefficient - rounded).abs() <= MOST_ROUNDING_ERROR;
            rounded as i64 * factor
        };
        self.limbs.resize(2 * grid.len(), 0);
        let (low, high) = self.limbs.split_at_mut(grid.len());
        let mut low_carry = 0;
        let mut high_carry = 0;
        for ((cell, low), high) in grid.iter().zip(low).zip(high) {
            *low = Self::balanced(whole(cell.re), &mut low_carry);
            *high = Self::balanced(whole(cell.im), &mut high_carry);
        }
        // Nothing carries out of the top: balanced limbs hold less than half of what they could,
        // and so does twice their square.
        for limb in &mut self.limbs[grid.len()..] {
            *limb = Self::balanced((*limb).into(), &mut low_carry);
            if low_carry == 0 {
                break;
            }
        }
        self.trim();
        if exact { Ok(()) } else { Err(Failure::Inexact) }
    }

    fn balanced(value: i64, carry: &mut i64) -> i32 {
        let sum = value + *carry;
        *carry = (sum + Self::BASE / 2).div_euclid(Self::BASE);
        (sum - *carry * Self::BASE) as i32
    }

    /// Subtracts 1, and turns the balanced limbs into ordinary ones, from 0 up to the base.
    fn subtract_one(&mut self) {
        let mut borrow = 1;
        for limb in &mut self.limbs {
            *limb -= borrow;
            borrow = i32::from(*limb < 0);
            *limb += borrow * Self::BASE as i32;
        }
        self.trim();
    }

    fn trim(&mut self) {
        while self.limbs.pop_if(|limb| *limb == 0).is_some() {}
    }

    /// Whether this equals 2ⁿ − 1 modulo a large prime, by integer arithmetic alone.
    fn has_residue_of(&self, exponent: u32) -> bool {
        let base = Self::BASE as u128;
        let mut residue = 0;
        // Take two limbs for each division, since dividing is the slow part.
        for pair in self.limbs.rchunks(2) {
            for &limb in pair.iter().rev() {
                residue = residue * base + u128::from(limb as u32);
            }
            residue %= u128::from(CHECK_PRIME);
        }
        let power = BigUint::from(2u8).modpow(&exponent.into(), &CHECK_PRIME.into());
        let are_ordinary = self.limbs.iter().all(|limb| (0..Self::BASE as i32).contains(limb));
        are_ordinary && power == (residue + 1).into()
    }

    /// Writes the digits and a newline, but only if the number has the residue of 2ⁿ − 1.
    fn write(self, exponent: u32, output: &mut impl Write) -> Result<(), Failure> {
        if !self.has_residue_of(exponent) {
            return Err(Failure::Inexact);
        }
        let (top, rest) = self.limbs.split_last().ok_or(Failure::Inexact)?;
        let mut text = top.to_string().into_bytes();
        for limbs in rest.rchunks(1 << 15) {
            text.extend(limbs.iter().rev().flat_map(|&limb| Self::padded(limb as u32)));
            output.write_all(&text).map_err(Failure::Write)?;
            text.clear();
        }
        text.push(b'\n');
        output.write_all(&text).map_err(Failure::Write)
    }

    fn padded(mut limb: u32) -> [u8; WIDTH] {
        let mut digits = [0; WIDTH];
        for digit in digits.iter_mut().rev() {
            *digit = b'0' + (limb % 10) as u8;
            limb /= 10;
        }
        digits
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use num_bigint::BigInt;

    use super::*;

    fn expected(exponent: u32) -> Vec<u8> {
        format!("{}\n", (BigUint::from(1u8) << exponent) - 1u8).into_bytes()
    }

    fn assert_exact<const WIDTH: usize>(exponent: u32) {
        let mut text = Vec::new();
        let number = Decimal::<WIDTH>::mersenne(exponent, &|_| ()).unwrap();
        number.write(exponent, &mut text).unwrap();
        assert!(text == expected(exponent), "2^{exponent} in limbs of {WIDTH}");
    }

    #[test]
    fn the_first_powers_that_count_leaves_to_it_are_exact() {
        for exponent in 25_000..25_004 {
            let mut text = Vec::new();
            write_mersenne(exponent, &mut text, |_| ()).unwrap();
            assert!(text == expected(exponent), "2^{exponent}");
        }
    }

    #[test]
    fn every_small_power_is_exact_in_both_widths() {
        for exponent in 1..1200 {
            assert_exact::<5>(exponent);
            assert_exact::<4>(exponent);
        }
    }

    #[test]
    fn both_sides_of_every_switch_of_transform_length_are_exact() {
        // These exponents go up to and past the first grid that is shared between threads.
        for limbs in (1..34_000).filter(|&n| Shape::holding(n) != Shape::holding(n + 1)) {
            // The last square starts from this many limbs just below this half exponent.
            let half = (limbs as f64 * 5.0 / LOG10_2) as u32;
            assert_exact::<5>(2 * (half - 1) + 1);
            assert_exact::<5>(2 * (half + 1));
        }
    }

    #[test]
    fn twice_the_square_of_the_largest_limbs_is_balanced_and_complete() {
        let value =
            |limbs: &[i32]| limbs.iter().rfold(BigInt::ZERO, |sum, &limb| sum * 100_000 + limb);
        let mut number = Decimal::<5> { limbs: vec![49_999; 16] };
        let mut grid = Vec::new();
        let expected = value(&number.limbs).pow(2) * 2;
        square(&number.limbs, &mut grid, &|_| ());
        number.carry_from(&grid, 2).unwrap();
        assert_eq!((grid.len(), value(&number.limbs)), (16, expected));
        assert!(number.limbs.iter().all(|limb| (-50_000..50_000).contains(limb)));
    }

    #[test]
    fn progress_and_memory_keep_to_the_number_of_digits() {
        let digits = digit_estimate(1_000_000);
        let done = AtomicUsize::new(0);
        let advance = |more| _ = done.fetch_add(more, Ordering::Relaxed);
        let number = Decimal::<5>::mersenne(1_000_000, &advance).unwrap();
        assert_eq!(digits, 301_030);
        for measure in [done.into_inner(), number.limbs.capacity() * 5] {
            assert!((digits..digits * 11 / 10).contains(&measure), "{measure}");
        }
    }

    #[test]
    fn a_spoiled_limb_is_caught_before_anything_is_written() {
        for (index, change) in [(0, 1), (1, -1), (3000, 1), (6020, 1), (17, 100_000)] {
            let mut number = Decimal::<5>::mersenne(100_000, &|_| ()).unwrap();
            number.limbs[index] += change;
            let mut text = Vec::new();
            assert!(matches!(number.write(100_000, &mut text), Err(Failure::Inexact)));
            assert_eq!(text, b"");
        }
    }

    #[test]
    fn too_much_rounding_error_falls_back_to_narrower_limbs() {
        let too_wide = Decimal::<7>::mersenne(100_000, &|_| ());
        assert!(matches!(too_wide, Err(Failure::Inexact)));
        let mut text = Vec::new();
        write_with_widths::<7, 4>(100_000, &mut text, |_| ()).unwrap();
        assert!(text == expected(100_000));
    }
}
