//! The summary of a count: its first and last digits, its length, and how long the moves take.

use std::fmt;

use hanoi::BigUint;

use super::duration::duration_in_words;

/// The most digits that a count may have to be given whole.
const MOST_WHOLE_DIGITS: usize = 50;
const END_DIGITS: usize = 20;

pub struct Summary {
    /// All the digits of a short count, or the first of a long one.
    first: String,
    /// The last digits of a long count.
    last: Option<String>,
    digits: BigUint,
}

impl Summary {
    pub fn of(count: &BigUint) -> Self {
        let all = count.to_string();
        let digits = all.len().into();
        if all.len() <= MOST_WHOLE_DIGITS {
            return Self { first: all, last: None, digits };
        }
        let first = all[..END_DIGITS].to_owned();
        let last = all[all.len() - END_DIGITS..].to_owned();
        Self { first, last: Some(last), digits }
    }

    /// Summarises 2ⁿ − 1, where n is the `exponent`. The cost depends only on the length of n.
    ///
    /// It gives only the ends of the count, which must therefore be too long to be given whole.
    pub fn of_mersenne(exponent: &BigUint) -> Self {
        // 2ⁿ never ends in 0, so taking 1 from it changes only its last digit.
        let last = BigUint::from(2u8).modpow(exponent, &ten_to(END_DIGITS as u64)) - 1u8;
        let (first, digits) = leading_digits(exponent, 128);
        let last = Some(format!("{last:0END_DIGITS$}"));
        Self { first, last, digits }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.last {
            Some(last) => writeln!(f, "moves:  {}...{last}", self.first)?,
            None => writeln!(f, "moves:  {}", self.first)?,
        }
        writeln!(f, "digits: {}", self.digits)?;
        let time = duration_in_words(&self.first, &self.digits);
        writeln!(f, "time:   {time} at one move a second")
    }
}

/// Returns the first digits of 2ⁿ, and its number of digits.
///
/// The `precision` is doubled until a lower and an upper bound agree, which makes the result exact.
fn leading_digits(exponent: &BigUint, precision: u64) -> (String, BigUint) {
    let [lower, upper] = [0, 1].map(|round_up| bound(exponent, precision, round_up));
    if lower == upper { lower } else { leading_digits(exponent, 2 * precision) }
}

/// Returns the first digits and the number of digits of a bound on 2ⁿ.
///
/// The bound is found by squaring and doubling. It keeps about `precision` bits, and one more for
/// each square to come, since a square doubles the error. `round_up` is added at each cut: 0 gives
/// a lower bound, and 1 an upper one.
fn bound(exponent: &BigUint, precision: u64, round_up: u8) -> (String, BigUint) {
    // The bound is `kept` followed by `cut` zeros.
    let mut kept = BigUint::from(1u8);
    let mut cut = BigUint::ZERO;
    for bit in (0..exponent.bits()).rev() {
        kept = (&kept * &kept) << u8::from(exponent.bit(bit));
        cut *= 2u8;
        // Ten bits are a little over three digits.
        let excess = kept.bits().saturating_sub(precision + bit) * 3 / 10;
        if excess > 0 {
            kept = kept / ten_to(excess) + round_up;
            cut += excess;
        }
    }
    let mut digits = kept.to_string();
    let length = cut + digits.len();
    digits.truncate(END_DIGITS);
    (digits, length)
}

fn ten_to(power: u64) -> BigUint {
    BigUint::from(10u8).pow(power as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_little_precision_is_raised_until_the_bounds_agree() {
        let mut inexact_bounds = 0;
        for exponent in 5000..5200u32 {
            let power = (BigUint::from(1u8) << exponent).to_string();
            let exact = (power[..20].to_owned(), power.len().into());
            inexact_bounds += usize::from(bound(&exponent.into(), 68, 0) != exact);
            assert_eq!(leading_digits(&exponent.into(), 68), exact);
        }
        assert!(inexact_bounds > 0);
    }
}
