//! Text for people: peg names, quoting, phrases and the picture.

pub mod board;
pub mod names;
pub mod picture;
pub mod quote;
pub mod words;
