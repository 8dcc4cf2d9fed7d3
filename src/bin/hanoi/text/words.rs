//! Phrases that several commands use.

use std::fmt::Display;
use std::sync::LazyLock;

use hanoi::{BigUint, Call, Move, Puzzle};

use super::format::Format;
use super::names::Names;
use super::template::Template;

/// Writes a number with commas between its groups of digits: `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    for offset in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(offset, ',');
    }
    text
}

/// Writes a number of up to 20 digits as [`grouped`] does, and a longer one like `4.42e20`, rounded
/// down.
pub fn roughly(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= 20 {
        return grouped(digits);
    }
    format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

/// Writes a number and a noun that agrees with it: `1 move`, `2 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// Writes a move like `Move disk 3 from A to C`.
pub fn plain_move(step: Move, names: &Names) -> String {
    static WORDING: LazyLock<Template> = LazyLock::new(|| Format::Text.template(false));
    WORDING.fill(step, names, |_| "")
}

/// Writes a move after its number, like `4. Move disk 3 from A to C`.
pub fn numbered_move(step: Move, number: impl Display, names: &Names) -> String {
    format!("{number}. {}", plain_move(step, names))
}

/// Writes a call like `Move disks 1-2 from A to B in 3 moves, via C`.
///
/// A call that is a single move is written as that move, after its `number`.
pub fn call(call: Call, number: impl Display, names: &Names) -> String {
    if let Some(step) = call.as_move() {
        return numbered_move(step, number, names);
    }
    let (smallest, largest) = call.disks().into_inner();
    let disks = if smallest == largest {
        format!("disk {smallest}")
    } else {
        format!("disks {smallest}-{largest}")
    };
    let from = names.of(call.from());
    let to = names.of(call.to());
    let moves = call.move_count();
    let via = Vec::from_iter(call.via().map(|peg| names.of(peg))).join(", ");
    format!("Move {disks} from {from} to {to} in {moves} moves, via {via}")
}

/// The words for the solver's number of moves: "the minimum", or "the best known" for towers on
/// over four pegs, where nothing is proved.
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
