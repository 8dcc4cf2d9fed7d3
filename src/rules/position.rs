//! An arrangement of the disks on the pegs.

use super::{Disk, Error, Peg, PegCount};

/// An arrangement of the disks on the pegs. It is always legal: no disk lies on a smaller one.
///
/// Its memory, and the time to make or clone it, are proportional to the disks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) stacks: Vec<Vec<Disk>>,
    pegs: PegCount,
}

impl Position {
    /// Makes a position of the disks 1 to `disks`, from one stack for each peg.
    ///
    /// Each stack lists its disks from bottom to top. The cost is one sort of the disks given.
    ///
    /// # Errors
    ///
    /// The first that applies of [`Error::PegCount`], [`Error::NoSuchDisk`],
    /// [`Error::RepeatedDisk`], [`Error::MissingDisk`] and [`Error::LargerOnSmaller`].
    pub fn new(disks: u32, stacks: Vec<Vec<Disk>>) -> Result<Self, Error> {
        let pegs = PegCount::new(stacks.len())?;
        let mut given = stacks.concat();
        given.sort_unstable();
        if let Some(&stray) = given.iter().find(|disk| !(1..=disks).contains(&disk.number())) {
            return Err(Error::NoSuchDisk(stray));
        }
        if let Some(pair) = given.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::RepeatedDisk(pair[0]));
        }
        let mut given = given.into_iter();
        for expected in (1..=disks).map(Disk::new) {
            if given.next() != Some(expected) {
                return Err(Error::MissingDisk(expected));
            }
        }
        let mut neighbours = stacks.iter().flat_map(|stack| stack.windows(2));
        if let Some(pair) = neighbours.find(|pair| pair[0] < pair[1]) {
            return Err(Error::LargerOnSmaller(pair[1], pair[0]));
        }
        Ok(Self { stacks, pegs })
    }

    /// Makes the position in which all `disks` are on the peg `on`.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPeg`] if the board does not have that peg.
    pub fn tower(disks: u32, pegs: PegCount, on: Peg) -> Result<Self, Error> {
        let mut stacks = vec![Vec::new(); pegs.get()];
        let stack = stacks.get_mut(on.index()).ok_or(Error::NoSuchPeg(on))?;
        stack.extend((1..=disks).rev().map(Disk::new));
        Ok(Self { stacks, pegs })
    }

    /// Returns the number of disks.
    pub fn disks(&self) -> u32 {
        self.stacks.iter().map(|stack| stack.len() as u32).sum()
    }

    /// Returns the number of pegs.
    pub fn pegs(&self) -> PegCount {
        self.pegs
    }

    /// Returns the disks on `peg`, from bottom to top. A peg that the board lacks has none.
    pub fn stack(&self, peg: Peg) -> &[Disk] {
        self.stacks.get(peg.index()).map_or(&[], Vec::as_slice)
    }

    /// Returns the peg that `disk` is on, or `None` if the board lacks that disk.
    ///
    /// This takes one binary search for each peg.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        let holds_it = |&peg: &Peg| self.stack(peg).binary_search_by(|on| disk.cmp(on)).is_ok();
        self.pegs.iter().find(holds_it)
    }

    /// Returns the peg that holds every disk, or `None` unless exactly one peg has disks.
    pub fn tower_peg(&self) -> Option<Peg> {
        let mut occupied = self.pegs.iter().filter(|&peg| !self.stack(peg).is_empty());
        let first = occupied.next()?;
        let is_alone = occupied.next().is_none();
        is_alone.then_some(first)
    }

    /// Returns the peg of each disk, from the smallest disk to the largest.
    ///
    /// This describes the whole position, since a peg's disks have only one legal order.
    pub(crate) fn peg_of_each_disk(&self) -> Vec<Peg> {
        let mut pegs = vec![Peg::A; self.disks() as usize];
        for peg in self.pegs.iter() {
            for disk in self.stack(peg) {
                pegs[disk.number() as usize - 1] = peg;
            }
        }
        pegs
    }

    pub(crate) fn from_peg_of_each_disk(pegs: PegCount, of_each_disk: &[Peg]) -> Self {
        let mut stacks = vec![Vec::new(); pegs.get()];
        for (smaller, peg) in of_each_disk.iter().enumerate().rev() {
            stacks[peg.index()].push(Disk::new(smaller as u32 + 1));
        }
        Self { stacks, pegs }
    }
}
