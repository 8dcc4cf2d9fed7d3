//! Step 2: finds the written moves in a text. It knows nothing of lists or doubts.
//!
//! A line is read by the first of these that finds a move in it: `own`, `objects`, `tables`,
//! `sentences`, `bare` and `learned`. `announcements` finds the headings that are no moves after
//! all. Then `numbers` says which numbers are steps and which are disks. `reading` does that for a
//! whole text, and `known_notations` for one more line of it. With `--template`, `template` reads
//! instead of them all.

mod announcements;
pub mod bare;
pub mod chars;
pub mod known_notations;
mod labelled;
pub mod learned;
mod lexer;
pub mod line;
pub mod matcher;
mod numbered_pegs;
mod numbers;
mod objects;
pub mod own;
pub mod peg_words;
pub mod reading;
pub mod sentences;
mod tables;
pub mod template;
pub mod tokens;
pub mod words;
pub mod written;
