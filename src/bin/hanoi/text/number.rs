//! Whole numbers as people type them: `1000000`, `1_000_000`, `1e6`, `10^6` or `2**20-1`.

use std::ops::RangeInclusive;

use hanoi::BigUint;

use super::words::grouped;

/// The most disks for a command that holds every disk in memory.
pub const MOST_DISKS: u32 = 10_000;
const MOST_POWER_DIGITS: u32 = 10_000;
/// A bound on a power's bits. A number with more has over [`MOST_POWER_DIGITS`] digits.
const MOST_POWER_BITS: u64 = 33_220;

/// The reason why a text is no number.
type Cause = &'static str;

pub fn disks(text: &str) -> Result<u32, String> {
    within(text, 0..=MOST_DISKS)
}

pub fn any(text: &str) -> Result<BigUint, String> {
    value(text)
        .map_err(|cause| format!("{cause}; use a whole number, such as 64, 1_000 or '2^10-1'"))
}

pub fn within(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let least = *range.start();
    let advice =
        |cause| format!("{cause}; use a whole number from {least} to {}", grouped(range.end()));
    // A record may hold millions of digits, which would take long to read.
    if text.trim().trim_start_matches('0').len() > MOST_POWER_DIGITS as usize {
        return Err(advice("it is too large"));
    }
    match value(text).map_err(advice)?.try_into() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < least => Err(advice("it is too small")),
        _ => Err(advice("it is too large")),
    }
}

/// Parses plain digits, or a power with at most one term added or subtracted, such as `2^10-1`.
fn value(text: &str) -> Result<BigUint, Cause> {
    let text = text.trim();
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    if text.is_empty() {
        return Err("it is empty");
    } else if text.starts_with(['-', '−']) && text.contains(|c: char| c.is_ascii_digit()) {
        return Err("it is negative");
    } else if !unsigned.contains(['^', '*', 'e', 'E']) {
        return plain(unsigned);
    }
    // The sign in `1e+6` belongs to the exponent.
    let unsigned = unsigned.to_ascii_lowercase().replace("e+", "e");
    let Some(sign) = unsigned.find(['+', '-']) else { return term(&unsigned) };
    let (left, signed_right) = unsigned.split_at(sign);
    let (left, right) = (term(left)?, term(&signed_right[1..])?);
    if signed_right.starts_with('+') {
        Ok(left + right)
    } else if left >= right {
        Ok(left - right)
    } else {
        Err("it is negative")
    }
}

fn term(text: &str) -> Result<BigUint, Cause> {
    if let Some((base, exponent)) = text.split_once('^').or(text.split_once("**")) {
        return power(1u8.into(), plain(base)?, plain(exponent)?);
    }
    match text.split_once('e') {
        Some((factor, exponent)) => power(plain(factor)?, 10u8.into(), plain(exponent)?),
        None => plain(text),
    }
}

fn power(factor: BigUint, base: BigUint, exponent: BigUint) -> Result<BigUint, Cause> {
    const TOO_LARGE: Cause = "it is too large, since a power may have at most 10,000 digits";
    let least_bits = &exponent * base.bits().saturating_sub(1);
    if least_bits > MOST_POWER_BITS.into() {
        return Err(TOO_LARGE);
    }
    // Only the bases 0 and 1 get here with a huge exponent, and any exponent above 0 gives the same
    // power of those.
    let product = factor * base.pow(exponent.try_into().unwrap_or(u32::MAX));
    let is_small =
        product.bits() < MOST_POWER_BITS || product < BigUint::from(10u8).pow(MOST_POWER_DIGITS);
    if is_small { Ok(product) } else { Err(TOO_LARGE) }
}

/// Parses digits, which may stand in groups of three, as in `1_000` or `1,000`.
fn plain(text: &str) -> Result<BigUint, Cause> {
    let text = text.trim();
    let groups = Vec::from_iter(text.split([',', '_']));
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !groups.iter().all(is_digits) {
        return Err(why_no_digits(text));
    }
    let is_well_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !is_well_grouped {
        return Err("`,` and `_` may only stand between groups of three digits");
    }
    let digits = groups.concat();
    Ok(digits.trim_start_matches('0').parse().unwrap_or_default())
}

fn why_no_digits(text: &str) -> Cause {
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let has_letters = text.contains(char::is_alphabetic);
    if has_digits && text.contains("..") {
        "it is a range"
    } else if has_digits && !has_letters && text.matches('.').count() == 1 {
        "it has a decimal point"
    } else {
        "it is not written in plain digits or as a power"
    }
}
