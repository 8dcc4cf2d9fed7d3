//! The textbook solution.
//!
//! **Why it is right.** While the upper disks move, all the others are larger, so any peg will take
//! them. Once they are on `via`, the largest disk is free to leave and `to` is free to take it. So
//! the function is right for n disks if it is right for n − 1. For no disks, it plainly is.
//!
//! **Why nothing is shorter.** The largest disk has to move at least once. Before its first move
//! all the others must have gone to one other peg, and after its last they must all come back
//! from one. So n disks take at least twice the moves of n − 1, and one more. That is just what
//! this takes: 0, 1, 3, 7, and in general 2ⁿ − 1.

use crate::{Disk, Move, Peg};

/// Calls `visit` with each move that takes a tower of `disks` from one peg to another by way of a
/// third. The three pegs should differ.
///
/// It makes 2ⁿ − 1 moves and recurses as deep as the tower is tall. To stop early, to skip ahead,
/// or to begin on thousands of disks, use [`Puzzle::solve`](crate::Puzzle::solve).
///
/// ```
/// use hanoi::{Peg, move_tower};
///
/// let mut lines = Vec::new();
/// move_tower(2, Peg::A, Peg::C, Peg::B, &mut |step| lines.push(step.to_string()));
/// assert_eq!(
///     lines,
///     ["Move disk 1 from A to B", "Move disk 2 from A to C", "Move disk 1 from B to C"]
/// );
/// ```
pub fn move_tower(disks: u32, from: Peg, to: Peg, via: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, via, to, visit);
    visit(Move::new(Disk::new(disks), from, to));
    move_tower(disks - 1, via, to, from, visit);
}
