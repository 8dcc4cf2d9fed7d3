//! Writes pegs, moves and positions as text, and parses them.

use std::fmt;
use std::str::FromStr;

use super::{Disk, Error, Move, Peg, Position};

/// Writes the peg's letter, which is `A` for the first. A peg after `Z` is written as `#` and its
/// index.
impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match ('A'..='Z').nth(self.index()) {
            Some(letter) => letter.fmt(f),
            None => write!(f, "#{}", self.index()),
        }
    }
}

/// Parses a peg's letter, in either case, as [`Display`](fmt::Display) writes it. Any other text is
/// [`Error::NotAPeg`].
///
/// ```
/// assert_eq!("c".parse(), Ok(hanoi::Peg::C));
/// ```
impl FromStr for Peg {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => letter.to_ascii_uppercase() - b'A',
            [b'#', ..] => text[1..].parse().map_err(|_| Error::NotAPeg)?,
            _ => return Err(Error::NotAPeg),
        };
        let peg = Self::new(index);
        let is_as_written = peg.to_string().eq_ignore_ascii_case(text);
        if is_as_written { Ok(peg) } else { Err(Error::NotAPeg) }
    }
}

/// Writes the move like `Move disk 1 from A to C`.
///
/// The command prints the same words from a template of its own, since its pegs may have other
/// names.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disk {} from {} to {}", self.disk, self.from, self.to)
    }
}

/// Parses a move exactly as [`Display`](fmt::Display) writes it. Any other text is
/// [`Error::NotAMove`].
///
/// ```
/// use hanoi::{Disk, Move, Peg};
///
/// let step = Move::new(Disk::new(1), Peg::A, Peg::C);
/// assert_eq!("Move disk 1 from A to C".parse(), Ok(step));
/// ```
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_as_written = |step: &Self| step.to_string() == text;
        move_in(text).filter(is_as_written).ok_or(Error::NotAMove)
    }
}

fn move_in(text: &str) -> Option<Move> {
    let (number, pegs) = text.strip_prefix("Move disk ")?.split_once(" from ")?;
    let (from, to) = pegs.split_once(" to ")?;
    Some(Move::new(disk(number)?, from.parse().ok()?, to.parse().ok()?))
}

/// Writes one JSON list for each peg, bottom to top: `[[3,2],[1],[]]`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, stack) in self.stacks.iter().enumerate() {
            f.write_str(if index == 0 { "[[" } else { "],[" })?;
            for (below, disk) in stack.iter().enumerate() {
                f.write_str(if below == 0 { "" } else { "," })?;
                write!(f, "{disk}")?;
            }
        }
        f.write_str("]]")
    }
}

/// Parses a position such as `[[3,2],[1],[]]`, with any spacing.
///
/// The largest disk's number is taken as the number of disks. The cost is that of
/// [`Position::new`].
///
/// ```
/// use hanoi::{Disk, Error, Peg, Position};
///
/// let position: Position = "[[3, 2], [1], []]".parse()?;
/// assert_eq!(position.peg_of(Disk::new(1)), Some(Peg::B));
/// assert_eq!("[[3],[1],[]]".parse::<Position>(), Err(Error::MissingDisk(Disk::new(2))));
/// # Ok::<(), Error>(())
/// ```
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let stacks = stacks(text).ok_or(Error::NotAPosition)?;
        let largest = stacks.iter().flatten().max().map_or(0, |disk| disk.number());
        Self::new(largest, stacks)
    }
}

fn stacks(text: &str) -> Option<Vec<Vec<Disk>>> {
    let inside = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let lists = inside.trim_end().strip_suffix(']')?;
    let mut stacks = Vec::new();
    for mut list in lists.split(']') {
        if !stacks.is_empty() {
            list = list.trim_start().strip_prefix(',')?;
        }
        let numbers = list.trim().strip_prefix('[')?;
        stacks.push(stack(numbers)?);
    }
    Some(stacks)
}

fn stack(numbers: &str) -> Option<Vec<Disk>> {
    if numbers.is_empty() {
        return Some(Vec::new());
    }
    numbers.split(',').map(|number| disk(number.trim())).collect()
}

/// Parses a disk's number. As in JSON, it may have no sign and no leading zero.
fn disk(text: &str) -> Option<Disk> {
    let disk = Disk::new(text.parse().ok()?);
    (disk.to_string() == text).then_some(disk)
}
