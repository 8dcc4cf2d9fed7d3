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
    parse(text).map_err(|cause| format!("{cause}; use a whole number, such as 0, 64 or 1_000"))
}

pub fn within(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let (least, most) = (range.start(), grouped(range.end()));
    let advice = |cause| format!("{cause}; use a whole number from {least} to {most}");
    match u32::try_from(parse(text).map_err(advice)?) {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *least => Err(advice("it is too small")),
        _ => Err(advice("it is too large")),
    }
}

/// The number, or what keeps `text` from being one.
fn parse(text: &str) -> Result<BigUint, &'static str> {
    let text = text.trim();
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let groups = Vec::from_iter(unsigned.split([',', '_']));
    let digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !groups.iter().all(digits) {
        let numeric = text.contains(|c: char| c.is_ascii_digit());
        return Err(match text {
            "" => "it is empty",
            _ if numeric && text.starts_with(['-', '−']) => "it is negative",
            _ if numeric && text.contains("..") => "it is a range",
            _ if numeric
                && text.matches('.').count() == 1
                && !text.contains(char::is_alphabetic) =>
            {
                "it has a decimal point"
            }
            _ => "it is not written in plain digits",
        });
    }
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|g| g.len() != 3)) {
        return Err("`,` and `_` may only stand between groups of three digits");
    }
    Ok(groups.concat().parse().expect("there are only digits"))
}
