//! The referee: the one function that says whether a move is legal, and why not.

use std::fmt;

use super::{Disk, Move, Peg, Position, Rule};

/// The reason why a move is illegal.
///
/// The reasons are tried in this order, and the first that applies is given: `NoSuchPeg`,
/// `SamePeg`, `Forbidden`, `EmptyPeg`, `NotOnTop`, `LargerOnSmaller`.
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
        /// The disk that the larger one would cover.
        smaller: Disk,
    },
    /// The puzzle's [`Rule`] allows no move in this direction.
    Forbidden {
        /// The peg that the disk would leave.
        from: Peg,
        /// The peg that the disk would land on.
        to: Peg,
    },
}

impl Position {
    /// Makes a move, in constant amortised time.
    ///
    /// # Errors
    ///
    /// Returns why the move is [`Illegal`], if it is. The position is then unchanged.
    ///
    /// ```
    /// let puzzle = hanoi::Puzzle::classic(3);
    /// let mut position = puzzle.start().clone();
    /// for step in puzzle.solve()? {
    ///     position.apply(step)?;
    /// }
    /// assert_eq!(&position, puzzle.goal());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn apply(&mut self, step: Move) -> Result<(), Illegal> {
        self.apply_under(Rule::CLASSIC, step)
    }

    /// Makes a move as [`Position::apply`] does, but also refuses a direction that `rule` forbids.
    ///
    /// # Errors
    ///
    /// Returns why the move is [`Illegal`], if it is. The position is then unchanged.
    #[inline]
    pub fn apply_under(&mut self, rule: Rule, step: Move) -> Result<(), Illegal> {
        self.play_under(rule, Some(step.disk), step.from, step.to)?;
        Ok(())
    }

    /// Moves the top disk of `from` to `to`, and returns that move.
    ///
    /// If a disk is `named`, it must be that top disk. This takes constant amortised time.
    ///
    /// # Errors
    ///
    /// Returns why the move is [`Illegal`], if it is. The position is then unchanged.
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

    /// Moves a top disk as [`Position::play`] does, but also refuses a direction that `rule`
    /// forbids.
    ///
    /// # Errors
    ///
    /// Returns why the move is [`Illegal`], if it is. The position is then unchanged.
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

    /// Returns every move that [`Position::apply`] would accept, in constant time.
    ///
    /// The moves are ordered by the peg that they leave, and then by the peg that they land on.
    ///
    /// ```
    /// let moves = Vec::from_iter(hanoi::Puzzle::classic(3).start().legal_moves());
    /// assert_eq!(moves.len(), 2);
    /// assert_eq!(moves[0].to_string(), "Move disk 1 from A to B");
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.legal_moves_under(Rule::CLASSIC)
    }

    /// Returns those of the [`Position::legal_moves`] that `rule` allows.
    pub fn legal_moves_under(&self, rule: Rule) -> impl Iterator<Item = Move> {
        let pairs = self.pegs().pairs();
        pairs.filter_map(move |(from, to)| self.referee(rule, None, from, to).ok())
    }

    /// Returns the move of the top disk of `from`, or the reason why it is illegal.
    #[inline(always)]
    fn referee(
        &self,
        rule: Rule,
        named: Option<Disk>,
        from: Peg,
        to: Peg,
    ) -> Result<Move, Illegal> {
        let source = self.stacks.get(from.index()).ok_or(Illegal::NoSuchPeg(from))?;
        let target = self.stacks.get(to.index()).ok_or(Illegal::NoSuchPeg(to))?;
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if !rule.allows(from, to) {
            return Err(Illegal::Forbidden { from, to });
        }
        let &disk = source.last().ok_or(Illegal::EmptyPeg(from))?;
        if let Some(named) = named
            && named != disk
        {
            return Err(Illegal::NotOnTop { named, top: disk });
        }
        if let Some(&below) = target.last()
            && below < disk
        {
            return Err(Illegal::LargerOnSmaller { larger: disk, smaller: below });
        }
        Ok(Move { disk, from, to })
    }
}

impl Illegal {
    /// Returns a name for the reason, such as `larger-on-smaller`. It is the same in every release.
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

    /// Returns the reason in words. `name` gives the name to use for each peg.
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
        let [one, two] = [1, 2].map(Disk::new);
        let stray = Peg::new(3);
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
