//! Text for people: numbers, peg names, the wording of a move, quoting, phrases and the picture.

pub mod counter;
pub mod format;
pub mod names;
pub mod number;
pub mod picture;
pub mod quote;
pub mod template;
pub mod words;
