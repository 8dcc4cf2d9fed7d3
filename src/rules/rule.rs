//! Which moves a puzzle on three pegs allows.

use super::{Error, Peg, PegCount};

/// The directions in which disks may move on three pegs. Every peg can be reached from every
/// other, which leaves 18 rules.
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
    /// One bit for each direction.
    forbidden: u16,
}

impl Rule {
    /// From any peg to any other. It is the only rule for more pegs.
    pub const CLASSIC: Self = Self { forbidden: 0 };
    /// Only between neighbours in the row.
    pub const ADJACENT: Self = Self { forbidden: bit(Peg::A, Peg::C) | bit(Peg::C, Peg::A) };
    /// Only to the next peg, and from the last to the first.
    pub const CYCLIC: Self =
        Self { forbidden: bit(Peg::A, Peg::C) | bit(Peg::B, Peg::A) | bit(Peg::C, Peg::B) };

    /// The same rule without one direction. Fails if a peg is none of the first three, or if no
    /// way round by the third peg is left.
    pub fn forbid(self, from: Peg, to: Peg) -> Result<Self, Error> {
        if from.max(to) > Peg::C {
            return Err(Error::NoSuchPeg(from.max(to)));
        }
        let rule = Self { forbidden: self.forbidden | if from == to { 0 } else { bit(from, to) } };
        let pegs = PegCount::THREE.iter();
        let mut pairs = pegs.clone().flat_map(|from| pegs.clone().map(move |to| (from, to)));
        match pairs.find(|&(from, to)| !rule.allows(from, to) && !rule.allows_way_round(from, to)) {
            Some((from, to)) => Err(Error::Unreachable(from, to)),
            None => Ok(rule),
        }
    }

    /// Whether the rule has nothing against a move in this direction.
    #[inline]
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        self == Self::CLASSIC || from.max(to) > Peg::C || self.forbidden & bit(from, to) == 0
    }

    pub(crate) fn allows_way_round(self, from: Peg, to: Peg) -> bool {
        self.allows(from, from.third(to)) && self.allows(from.third(to), to)
    }
}

const fn bit(from: Peg, to: Peg) -> u16 {
    1 << (3 * from.index() + to.index())
}
