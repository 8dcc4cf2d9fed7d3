//! Jumping to any move without making the ones before it.

use super::transfer::Transfer;
use super::{Call, Solution};
use crate::{BigUint, Error, Position, Puzzle};

impl Solution {
    /// Splits the solution into its first `moves` moves and the rest, without making any move.
    ///
    /// If `moves` is past the end, the rest is empty.
    ///
    /// The cost is one step for each disk of a classic three-peg tower, and a big subtraction for
    /// each other call that is passed.
    ///
    /// ```
    /// use hanoi::{BigUint, Puzzle};
    ///
    /// let solution = Puzzle::classic(64).solve()?;
    /// let (_, second_half) = solution.split_at(&BigUint::from(u64::MAX / 2));
    /// assert_eq!(second_half.moves().next().unwrap().disk().number(), 64);
    /// # Ok::<(), hanoi::Error>(())
    /// ```
    pub fn split_at(&self, moves: &BigUint) -> (Solution, Solution) {
        let mut rest = self.clone();
        let passed = rest.pass(moves.clone());
        (Solution::new(passed, self.restricted.clone()), rest)
    }

    /// Removes the first `moves` moves, and returns their transfers in order.
    pub(super) fn pass(&mut self, mut moves: BigUint) -> Vec<Transfer> {
        let mut passed = Vec::new();
        while moves != BigUint::ZERO
            && let Some(transfer) = self.pending.pop()
        {
            let call = Call::new(transfer, self.restricted.as_deref());
            let length = call.move_count();
            if length <= moves {
                moves -= length;
                passed.push(transfer);
            } else if transfer.usable_pegs() == 3 && self.restricted.is_none() {
                self.pass_by_bits(transfer, &moves, &mut passed);
                break;
            } else {
                self.pending.extend(call.parts().rev().map(|part| part.transfer));
            }
        }
        passed
    }

    /// Adds the first `moves` moves of a classic three-peg `tower` to `passed`, and keeps the
    /// others.
    ///
    /// The first two steps of a tower of h disks take exactly 2ʰ⁻¹ moves, so one bit of `moves`
    /// says whether they are passed.
    fn pass_by_bits(&mut self, mut tower: Transfer, moves: &BigUint, passed: &mut Vec<Transfer>) {
        while let Some([first, second, third]) = tower.steps() {
            if moves.bit(first.height.into()) {
                passed.extend([first, second]);
                tower = third;
            } else {
                self.pending.extend([third, second]);
                tower = first;
            }
        }
        if moves.bit(0) {
            passed.push(tower);
        } else {
            self.pending.push(tower);
        }
    }
}

impl Position {
    /// Returns the position that `moves` lead to from this one, without making the moves.
    ///
    /// Each disk that the moves carry is put where they leave it. The moves are not refereed.
    ///
    /// The time grows with the square of the disks, and is milliseconds for 10,000.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPeg`] or [`Error::NoSuchDisk`] if one of [`Solution::calls`] ends on a peg,
    /// or carries a disk, that this position lacks.
    pub fn after(&self, moves: &Solution) -> Result<Position, Error> {
        let mut pegs = self.peg_of_each_disk();
        for call in moves.calls() {
            if call.to() > self.pegs().last() {
                return Err(Error::NoSuchPeg(call.to()));
            }
            let (smallest, largest) = call.disks().into_inner();
            let places = smallest.number() as usize - 1..largest.number() as usize;
            let carried = pegs.get_mut(places).ok_or(Error::NoSuchDisk(largest))?;
            carried.fill(call.to());
        }
        Ok(Position::from_peg_of_each_disk(self.pegs(), &pegs))
    }
}

impl Puzzle {
    /// Returns the position after the first `moves` moves of the solution.
    ///
    /// The cost is that of [`Puzzle::solve`] and [`Position::after`].
    ///
    /// # Errors
    ///
    /// [`Error::PastTheEnd`] if the solution has fewer moves. Unless `moves` is 0, also the errors
    /// of [`Puzzle::solve`].
    pub fn position_after(&self, moves: &BigUint) -> Result<Position, Error> {
        if *moves == BigUint::ZERO {
            return Ok(self.start().clone());
        }
        let solution = self.solve()?;
        let total = solution.move_count();
        if *moves > total {
            return Err(Error::PastTheEnd(total));
        }
        let (made, _) = solution.split_at(moves);
        self.start().after(&made)
    }
}
