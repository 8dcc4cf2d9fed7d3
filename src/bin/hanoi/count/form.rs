//! The forms in which a count is printed.

use hanoi::BigUint;

use super::summary::Summary;

#[derive(PartialEq, Eq)]
pub enum CountForm {
    Digits,
    Summary,
    /// The remainder after division by this number, which is not 0.
    Remainder(BigUint),
}

impl CountForm {
    pub fn of(&self, moves: &BigUint) -> String {
        match self {
            Self::Digits => format!("{moves}\n"),
            Self::Summary => Summary::of(moves).to_string(),
            Self::Remainder(modulus) => format!("{}\n", moves % modulus),
        }
    }
}
