//! Turns a list's written moves into disks and pegs.

pub mod odd_names;
pub mod offer;
pub mod pegs;
pub mod replay;

use std::borrow::Borrow;

use hanoi::{Disk, Illegal, Move, Peg, Position, Rule};

use crate::check::read::words::Size;
use crate::check::read::written::{Label, Name, Written};
use crate::puzzle::Task;
use pegs::{NamesUsed, Pegs, are_alike};

/// The peg that stands for a name which is no peg of the board.
const NOWHERE: Peg = Peg::new(u8::MAX);
/// The most disks for which "small", "medium" and "large" each name one disk.
const MOST_SIZED_DISKS: u32 = 3;

/// What the names in one list mean.
#[derive(Clone)]
pub struct Meaning {
    pub pegs: Pegs,
    pub names: NamesUsed,
    /// Whether the first move names disk 0.
    pub counts_from_zero: bool,
}

/// A move whose disk and pegs are settled, though it may be illegal. It has its disk, its source or
/// both.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub disk: Option<Disk>,
    pub from: Option<Peg>,
    pub to: Peg,
}

impl Meaning {
    /// Works out what the names in `moves` mean.
    ///
    /// Returns `None` if there is no move, or if the pegs' names leave the goal unknown.
    pub fn of(moves: impl IntoIterator<Item = impl Borrow<Written>>, task: &Task) -> Option<Self> {
        let mut moves = moves.into_iter().peekable();
        let first = moves.peek()?.borrow().clone();
        let mut names = NamesUsed::default();
        for written in moves {
            names.extend(written.borrow().pegs().cloned());
        }
        let pegs = Pegs::of(&names, &first, task)?;
        Some(Self { pegs, names, counts_from_zero: first.disk == Some(Label::Number(0)) })
    }

    /// The meaning in which pegs have the task's own names, and disks count from 1.
    pub fn exact() -> Self {
        Self { pegs: Pegs::Given, names: NamesUsed::default(), counts_from_zero: false }
    }

    /// Whether each name in a later move is a peg, or plainly a wrong peg, as `D` is among `A`, `B`
    /// and `C`.
    pub fn covers(&self, written: &Written, task: &Task) -> bool {
        let is_no_peg = |name: &Name| self.pegs.is_plain() && are_alike(name, &self.names[0]);
        written.pegs().all(|name| self.pegs.peg(name, task).is_some() || is_no_peg(name))
    }

    /// Settles the disk and the pegs of a written move, or returns `None` if it says neither its
    /// disk nor its source.
    pub fn attempt(&self, written: &Written, task: &Task) -> Option<Attempt> {
        let peg = |name: &Name| self.pegs.peg(name, task).unwrap_or(NOWHERE);
        let disk = written.disk.and_then(|label| disk_named(label, self.counts_from_zero, task));
        let from = written.source.as_ref().map(peg);
        (disk.is_some() || from.is_some()).then(|| Attempt { disk, from, to: peg(&written.target) })
    }
}

pub fn disk_named(label: Label, counts_from_zero: bool, task: &Task) -> Option<Disk> {
    let number = match label {
        Label::Unnamed | Label::Other => return None,
        Label::Number(number) => number.saturating_add(counts_from_zero.into()),
        Label::Letter(letter) => u32::from(letter).wrapping_sub(u32::from('a') - 1),
        Label::Size(Size::Smallest) => 1,
        Label::Size(Size::Largest) => task.disks(),
        Label::Size(_) if task.disks() > MOST_SIZED_DISKS => return None,
        Label::Size(Size::Small) => 1,
        Label::Size(Size::Medium) => 2,
        Label::Size(Size::Large) => task.disks(),
    };
    Some(Disk::new(number))
}

impl Attempt {
    #[inline(always)]
    pub fn play(self, position: &mut Position, rule: Rule) -> Result<Move, Illegal> {
        position.play_under(rule, self.disk, self.source(position), self.to)
    }

    /// The peg that the move leaves. If the move does not name one, it is the peg that its disk is
    /// on.
    #[inline(always)]
    pub fn source(self, position: &Position) -> Peg {
        self.from.unwrap_or_else(|| self.look_for_source(position))
    }

    #[cold]
    fn look_for_source(self, position: &Position) -> Peg {
        // For a disk that the puzzle lacks, take a peg with disks, so that the fault is "not on
        // top".
        let others = position.pegs().iter().filter(|&peg| peg != self.to);
        let any_other = others.min_by_key(|&peg| position.stack(peg).is_empty());
        let of_the_disk = self.disk.and_then(|disk| position.peg_of(disk));
        of_the_disk.or(any_other).unwrap_or(self.to)
    }
}
