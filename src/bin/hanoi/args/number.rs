//! Whole numbers as people type them.

use std::ops::RangeInclusive;

use hanoi::BigUint;

use crate::text::words::grouped;

/// The most disks for a command that holds every disk in memory.
pub const MOST_DISKS: u32 = 10_000;

pub fn disks(text: &str) -> Result<u32, String> {
    within(text, 0..=MOST_DISKS)
}

pub fn any(text: &str) -> Result<BigUint, String> {
    let advice = |cause| format!("{cause}; use a whole number, such as 0, 64 or 1_000");
    let digits = digits(text).map_err(advice)?;
    Ok(digits.parse().expect("there are only digits"))
}

pub fn within(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let least = *range.start();
    let advice =
        |cause| format!("{cause}; use a whole number from {least} to {}", grouped(range.end()));
    let digits = digits(text).map_err(advice)?;
    match digits.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < least => Err(advice("it is too small")),
        _ => Err(advice("it is too large")),
    }
}

/// The number's digits, or what keeps `text` from being one.
fn digits(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let mut groups = unsigned.split([',', '_']);
    let is_digits = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !groups.clone().all(is_digits) {
        return Err(why_no_number(text));
    }
    let digits = String::from_iter(groups.clone());
    let is_grouped = digits.len() < unsigned.len();
    let starts_well = groups.next().is_some_and(|first| first.len() <= 3);
    let is_well_grouped = starts_well && groups.all(|group| group.len() == 3);
    if is_grouped && !is_well_grouped {
        return Err("`,` and `_` may only stand between groups of three digits");
    }
    Ok(digits)
}

fn why_no_number(text: &str) -> &'static str {
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let has_letters = text.contains(char::is_alphabetic);
    if text.is_empty() {
        "it is empty"
    } else if has_digits && text.starts_with(['-', '−']) {
        "it is negative"
    } else if has_digits && text.contains("..") {
        "it is a range"
    } else if has_digits && !has_letters && text.matches('.').count() == 1 {
        "it has a decimal point"
    } else {
        "it is not written in plain digits"
    }
}
