//! Which moves a puzzle on three pegs allows.

use super::{Error, Peg, PegCount};

/// The directions in which disks may move on three pegs.
///
/// Every peg must be reachable from every other, so there are 18 rules.
///
/// ```
/// use hanoi::{Peg, Puzzle, Rule};
///
/// let rule = Rule::CLASSIC.forbid(Peg::A, Peg::C)?.forbid(Peg::C, Peg::A)?;
/// assert_eq!(rule, Rule::ADJACENT);
/// assert_eq!(Puzzle::classic(3).with_rule(rule)?.solve()?.move_count(), 26u8.into());
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule {
    /// The forbidden directions, with one bit for each.
    forbidden: u16,
}

impl Rule {
    /// The rule that allows a move from any peg to any other. It is the only rule for more than
    /// three pegs.
    pub const CLASSIC: Self = Self { forbidden: 0 };
    /// The rule that allows moves only between neighbours: A and B, or B and C.
    pub const ADJACENT: Self = Self { forbidden: bit(Peg::A, Peg::C) | bit(Peg::C, Peg::A) };
    /// The rule that allows moves only from A to B, from B to C and from C to A.
    pub const CYCLIC: Self =
        Self { forbidden: bit(Peg::A, Peg::C) | bit(Peg::B, Peg::A) | bit(Peg::C, Peg::B) };

    /// Returns this rule with moves from `from` to `to` forbidden too.
    ///
    /// If the two are one peg, the rule is unchanged.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPeg`] if a peg is none of the first three, and [`Error::Unreachable`] if
    /// some peg could no longer be reached from another.
    pub fn forbid(self, from: Peg, to: Peg) -> Result<Self, Error> {
        let furthest = from.max(to);
        if furthest > Peg::C {
            return Err(Error::NoSuchPeg(furthest));
        }
        if from == to {
            return Ok(self);
        }
        let rule = Self { forbidden: self.forbidden | bit(from, to) };
        for (from, to) in PegCount::THREE.pairs() {
            if !rule.allows(from, to) && !rule.allows_way_round(from, to) {
                return Err(Error::Unreachable(from, to));
            }
        }
        Ok(rule)
    }

    /// Whether the rule allows a move from `from` to `to`. The move may still be illegal for
    /// another reason.
    #[inline]
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        self == Self::CLASSIC || from.max(to) > Peg::C || self.forbidden & bit(from, to) == 0
    }

    /// Whether a disk may get from `from` to `to` in two moves, by the third peg.
    pub(crate) fn allows_way_round(self, from: Peg, to: Peg) -> bool {
        let third = from.third(to);
        self.allows(from, third) && self.allows(third, to)
    }
}

const fn bit(from: Peg, to: Peg) -> u16 {
    1 << (3 * from.index() + to.index())
}
