//! A position as text: one JSON list for each peg, bottom to top.

use std::fmt;
use std::str::FromStr;

use super::{Disk, Error, Position};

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

/// Reads what [`Display`](fmt::Display) writes, with any spacing, at the cost of
/// [`Position::new`]. The largest disk says how many there are.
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
    let lists = text.trim().strip_prefix('[')?.strip_suffix(']')?.trim_end().strip_suffix(']')?;
    let stack = |(index, list): (usize, &str)| {
        let list = if index == 0 { list } else { list.trim_start().strip_prefix(',')? };
        match list.trim().strip_prefix('[')? {
            "" => Some(Vec::new()),
            numbers => numbers.split(',').map(|number| disk(number.trim())).collect(),
        }
    };
    lists.split(']').enumerate().map(stack).collect()
}

/// As in JSON, a number has no sign and no leading zero.
fn disk(text: &str) -> Option<Disk> {
    text.parse().ok().map(Disk::new).filter(|disk| disk.to_string() == text)
}
