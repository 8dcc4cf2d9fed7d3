//! Where every disk is.

use super::{Disk, Error, Peg, PegCount};

/// Where every disk is. It is always legal: no disk lies on a smaller one.
///
/// Its memory, and the time to make or clone it, are proportional to the disks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) stacks: Vec<Vec<Disk>>,
    pegs: PegCount,
}

impl Position {
    /// All `disks` on one peg. Fails if the board does not have that peg.
    pub fn tower(disks: u32, pegs: PegCount, on: Peg) -> Result<Self, Error> {
        let mut stacks = vec![Vec::new(); pegs.get()];
        let stack = stacks.get_mut(on.index()).ok_or(Error::NoSuchPeg(on))?;
        stack.extend((1..=disks).rev().map(Disk::new));
        Ok(Self { stacks, pegs })
    }

    /// How many disks there are. Constant time.
    pub fn disks(&self) -> u32 {
        self.stacks.iter().map(|stack| stack.len() as u32).sum()
    }

    /// How many pegs there are. Constant time.
    pub fn pegs(&self) -> PegCount {
        self.pegs
    }

    /// The disks on `peg`, bottom to top; none if the board lacks that peg. Constant time.
    pub fn stack(&self, peg: Peg) -> &[Disk] {
        self.stacks.get(peg.index()).map_or(&[], Vec::as_slice)
    }

    /// The peg that holds every disk, if just one peg has disks. Constant time.
    pub fn tower_peg(&self) -> Option<Peg> {
        let mut occupied = self.pegs.iter().filter(|&peg| !self.stack(peg).is_empty());
        occupied.next().filter(|_| occupied.next().is_none())
    }
}
