//! Which peg a label means, as settled by the first move.

use hanoi::Peg;

use crate::check::Task;
use crate::check::marks::{Kind, Label, Written};
use crate::text::names::Names;

#[derive(Clone, Copy)]
pub struct Pegs {
    kind: Kind,
    /// The place of the first peg's label: 1 for digits that count from 1, and else 0.
    first: u8,
}

impl Pegs {
    /// Fails, with the reason, wherever it would have to guess.
    pub fn settle(first_move: &Written, task: &Task) -> Result<Self, &'static str> {
        let (ends, kind) = ([first_move.from, first_move.to], first_move.from.kind);
        let from_one = kind == Kind::Digit && ends.iter().all(|end| end.place > 0);
        let pegs = Self { kind, first: from_one.into() };
        let count = task.start.pegs().get();
        match kind {
            _ if ends.iter().any(|&end| pegs.peg(end).index() >= count) => {
                Err("names a peg that the board does not have")
            }
            Kind::Side if count > 3 => Err("names sides, which fit only three pegs"),
            Kind::Digit if task.start.stack(Peg::A).len() as u32 != task.start.disks() => {
                Err("has digits, which need names unless the tower starts on the first peg")
            }
            _ => Ok(pegs),
        }
    }

    #[inline]
    pub fn peg(self, label: Label) -> Peg {
        Peg::new(label.place.wrapping_sub(self.first))
    }

    /// The pegs as the input calls them.
    pub fn names(self, task: &Task) -> Names {
        Names::new(task.start.pegs(), |peg| match self.kind {
            Kind::Named | Kind::Letter => task.names.of(peg).to_owned(),
            Kind::Side => ["left", "middle", "right"][peg.index()].to_owned(),
            Kind::Digit => (peg.index() + usize::from(self.first)).to_string(),
        })
    }
}
