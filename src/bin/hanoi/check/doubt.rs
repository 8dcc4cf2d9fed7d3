//! Why a text gets no verdict.

use std::io;

use super::line::Quote;
use crate::text::names::Names;

#[derive(Debug)]
pub enum Unreadable {
    Input(io::Error),
    NoMove,
    NoMatch,
    OnlyADraft,
    /// With the line of `<think>`.
    UnclosedDraft(u64),
    ManyAnswers,
    /// With the first move, and the names in the likeliest order.
    UnknownPegs(Quote, Names),
    /// The lines on which a list that solves the puzzle starts, and a later one that fails.
    Contradiction(u64, u64),
    Doubt(Doubt),
}

/// A place that makes a list unsafe to judge.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub cause: Cause,
    pub quote: Quote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A line that `--format` does not allow.
    NotInFormat,
    /// Brackets that hold no move, on a line with moves.
    Brackets,
    /// A header with a column for the disk, but for only one peg.
    Columns,
    /// A row, a tuple or an object that holds no move.
    Row,
    /// A numbered step that holds no move.
    Step,
    /// A line that names just two pegs, and holds no move.
    TwoPegs,
    /// The same just before the first move.
    Opening,
    /// The same about several disks.
    Outline,
    /// A move with a name that is none of the list's pegs.
    OtherName,
    /// A first move with a name that `--pegs` lacks.
    NotGiven,
    /// A peg 0, where pegs were taken to count from 1 for want of a first peg.
    PegZero,
    /// What looks like a few moves, in text that is mostly something else.
    Stray,
    /// A learned wording whose first move is illegal.
    NoLegalMove,
    /// A learned wording whose disks are mostly wrong.
    NotDisks,
}
