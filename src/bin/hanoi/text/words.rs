//! Phrases that several commands use.

use std::fmt::Display;

use hanoi::{BigUint, Call, Move, Puzzle};

use crate::text::names::Names;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    for offset in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(offset, ',');
    }
    text
}

/// [`grouped`] while that is short, and then `4.42e20`, rounded down.
pub fn roughly(number: &BigUint) -> String {
    match number.to_string() {
        digits if digits.len() <= 20 => grouped(digits),
        digits => format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1),
    }
}

/// `1 move`, `2 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `4. Move disk 3 from A to C`.
pub fn numbered_move(step: Move, number: impl Display, names: &Names) -> String {
    let (disk, from, to) = (step.disk(), names.of(step.from()), names.of(step.to()));
    format!("{number}. Move disk {disk} from {from} to {to}")
}

/// `Move disks 1-2 from A to B in 3 moves`, or the move with its `number` if it is just one.
pub fn call(call: Call, number: impl Display, names: &Names) -> String {
    if let Some(step) = call.as_move() {
        return numbered_move(step, number, names);
    }
    let disks = match call.disks().into_inner() {
        (smallest, largest) if smallest == largest => format!("disk {smallest}"),
        (smallest, largest) => format!("disks {smallest}-{largest}"),
    };
    let (from, to) = (names.of(call.from()), names.of(call.to()));
    format!("Move {disks} from {from} to {to} in {} moves", call.move_count())
}

/// What the solver's number of moves may be called: for towers above four pegs nothing is proved.
pub fn minimum(puzzle: &Puzzle) -> &'static str {
    let is_unproved = puzzle.is_between_towers() && puzzle.start().pegs().get() > 4;
    if is_unproved { "the best known" } else { "the minimum" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_from_the_right() {
        let texts = [0, 999, 1000, 123_456, 1_234_567].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "123,456", "1,234,567"]);
    }
}
