//! The referee: the one function that says whether a move is legal, and why not.

use std::fmt;

use super::{Disk, Move, Peg, Position, Rule};

/// The rule that a move breaks. Where it breaks several, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The board does not have this peg.
    NoSuchPeg(Peg),
    /// The move starts and ends on this peg.
    SamePeg(Peg),
    /// There is no disk to take from this peg.
    EmptyPeg(Peg),
    /// The disk named is not the top one of the peg that it should leave.
    NotOnTop {
        /// The disk that the move names.
        named: Disk,
        /// The disk that is on top.
        top: Disk,
    },
    /// The disk would land on a smaller one.
    LargerOnSmaller {
        /// The disk that moves.
        larger: Disk,
        /// The disk that it would cover.
        smaller: Disk,
    },
    /// The puzzle's [`Rule`] allows no move in this direction. It comes just after `SamePeg`.
    Forbidden {
        /// The peg that the disk would leave.
        from: Peg,
        /// The peg that it would land on.
        to: Peg,
    },
}

impl Position {
    /// Moves the top disk of `from` to `to`, or changes nothing and says which rule forbids it.
    /// If `named` is given, it must be that top disk. Constant amortised time.
    ///
    /// ```
    /// use hanoi::{Illegal, Peg, Puzzle};
    ///
    /// let mut position = Puzzle::classic(2).start().clone();
    /// assert!(position.play(None, Peg::A, Peg::C).is_ok());
    /// let again = position.play(None, Peg::A, Peg::C);
    /// assert!(matches!(again, Err(Illegal::LargerOnSmaller { .. })));
    /// ```
    #[inline(always)]
    pub fn play(&mut self, named: Option<Disk>, from: Peg, to: Peg) -> Result<Move, Illegal> {
        self.play_under(Rule::CLASSIC, named, from, to)
    }

    /// Like [`Position::play`], where `rule` may forbid the move's direction too.
    #[inline(always)]
    pub fn play_under(
        &mut self,
        rule: Rule,
        named: Option<Disk>,
        from: Peg,
        to: Peg,
    ) -> Result<Move, Illegal> {
        let step = self.referee(rule, named, from, to)?;
        self.stacks[from.index()].pop();
        self.stacks[to.index()].push(step.disk);
        Ok(step)
    }

    /// Every move that [`Position::play`] would accept, ordered by their pegs. Constant time.
    ///
    /// ```
    /// let moves = Vec::from_iter(hanoi::Puzzle::classic(3).start().legal_moves());
    /// assert_eq!(moves.len(), 2);
    /// assert_eq!(moves[0].to_string(), "Move disk 1 from A to B");
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let pegs = self.pegs();
        let pairs = pegs.iter().flat_map(move |from| pegs.iter().map(move |to| (from, to)));
        pairs.filter_map(|(from, to)| self.referee(Rule::CLASSIC, None, from, to).ok())
    }

    #[inline(always)]
    fn referee(
        &self,
        rule: Rule,
        named: Option<Disk>,
        from: Peg,
        to: Peg,
    ) -> Result<Move, Illegal> {
        let stack = |peg: Peg| self.stacks.get(peg.index()).ok_or(Illegal::NoSuchPeg(peg));
        let (source, target) = (stack(from)?, stack(to)?);
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if !rule.allows(from, to) {
            return Err(Illegal::Forbidden { from, to });
        }
        let &disk = source.last().ok_or(Illegal::EmptyPeg(from))?;
        if let Some(named) = named.filter(|&named| named != disk) {
            return Err(Illegal::NotOnTop { named, top: disk });
        }
        if let Some(&smaller) = target.last().filter(|&&below| below < disk) {
            let larger = disk;
            return Err(Illegal::LargerOnSmaller { larger, smaller });
        }
        Ok(Move { disk, from, to })
    }
}

impl Illegal {
    /// A name for the rule that never changes, such as `larger-on-smaller`.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchPeg(_) => "no-such-peg",
            Self::SamePeg(_) => "same-peg",
            Self::Forbidden { .. } => "forbidden",
            Self::EmptyPeg(_) => "empty-peg",
            Self::NotOnTop { .. } => "not-on-top",
            Self::LargerOnSmaller { .. } => "larger-on-smaller",
        }
    }

    /// The reason in words, with each peg called what `name` calls it.
    pub fn explain<N: fmt::Display>(self, name: impl Fn(Peg) -> N) -> String {
        match self {
            Self::NoSuchPeg(peg) => format!("there is no peg {}", name(peg)),
            Self::SamePeg(peg) => format!("the move starts and ends on peg {}", name(peg)),
            Self::Forbidden { from, to } => {
                format!("the rule allows no move from {} to {}", name(from), name(to))
            }
            Self::EmptyPeg(peg) => format!("peg {} has no disk to take", name(peg)),
            Self::NotOnTop { named, top } => {
                format!("disk {named} is not the top disk there; disk {top} is")
            }
            Self::LargerOnSmaller { larger, smaller } => {
                format!("disk {larger} cannot go on the smaller disk {smaller}")
            }
        }
    }
}

/// Writes the reason in words, with pegs as letters.
impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(|peg| peg))
    }
}

impl std::error::Error for Illegal {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    #[test]
    fn the_first_broken_rule_is_given_and_nothing_changes() {
        let (one, two, stray) = (Disk::new(1), Disk::new(2), Peg::new(3));
        let mut position = Puzzle::classic(3).start().clone();
        position.play(Some(one), Peg::A, Peg::C).unwrap();
        let before = position.clone();
        let mut refusal = |named, from, to| position.play(named, from, to).unwrap_err().to_string();

        assert_eq!(refusal(None, stray, stray), "there is no peg D");
        assert_eq!(refusal(None, Peg::B, stray), "there is no peg D");
        assert_eq!(refusal(None, Peg::B, Peg::B), "the move starts and ends on peg B");
        assert_eq!(refusal(Some(one), Peg::B, Peg::C), "peg B has no disk to take");
        assert_eq!(
            refusal(Some(one), Peg::A, Peg::C),
            "disk 1 is not the top disk there; disk 2 is"
        );
        assert_eq!(refusal(Some(two), Peg::A, Peg::C), "disk 2 cannot go on the smaller disk 1");
        assert_eq!(position, before);
    }
}
