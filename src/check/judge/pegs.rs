//! Which peg a label means, as settled by the first move.

use hanoi::Peg;

use crate::check::Task;
use crate::check::marks::{Kind, Label, Written};
use crate::names::Names;

/// Stands for every label that is no peg on any board.
const NO_PEG: Peg = Peg::new(u8::MAX);

#[derive(Clone, Copy)]
pub struct Pegs {
    kind: Kind,
    first_digit: char,
}

impl Pegs {
    /// Fails, with the reason, wherever it would have to guess.
    pub fn settle(first: &Written, task: &Task) -> Result<Self, &'static str> {
        let ends = [first.from, first.to];
        let first_digit = if ends.contains(&Label::Digit('0')) {
            '0'
        } else {
            '1'
        };
        let pegs = Self {
            kind: first.kind,
            first_digit,
        };
        let count = task.start.pegs().get();
        match first.kind {
            _ if ends.iter().any(|&end| pegs.peg(end).index() >= count) => {
                Err("names a peg that the board does not have")
            }
            Kind::Side if count > 3 => Err("names sides, which fit only three pegs"),
            Kind::Digit if task.start.stack(Peg::A).len() as u32 != task.start.disks() => {
                Err("has digits that could count from 0 or from 1, with this start")
            }
            _ => Ok(pegs),
        }
    }

    #[inline]
    pub fn peg(self, label: Label) -> Peg {
        let counted = |c: char, first: char| {
            u8::try_from((c as u32).wrapping_sub(first as u32)).map_or(NO_PEG, Peg::new)
        };
        match (label, self.kind) {
            (Label::Named(peg) | Label::Side(peg), _) => peg,
            (_, Kind::Named) => NO_PEG,
            (Label::Letter(letter), _) => counted(letter.to_ascii_uppercase(), 'A'),
            (Label::Digit(digit), _) => counted(digit, self.first_digit),
        }
    }

    /// The pegs as the input calls them.
    pub fn names(self, task: &Task) -> Names {
        Names::new(task.start.pegs(), |peg| match self.kind {
            Kind::Named | Kind::Letter => task.names.of(peg).to_owned(),
            Kind::Side => ["left", "middle", "right"][peg.index()].to_owned(),
            Kind::Digit => char::from(self.first_digit as u8 + peg.index() as u8).to_string(),
        })
    }
}
