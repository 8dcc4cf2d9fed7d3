//! Finds the headings that only announce a move.
//!
//! `### Move the largest disk from A to C` is no move if `4. Move disk 3 from A to C` comes next.
//! The largest disk's move is a stage of its own in the recursion, so it often gets such a heading.

use super::line::Line;
use super::peg_words::PegWords;
use super::words::{Sense, Size, sense};
use super::written::{Label, Name, Written};

/// Returns the indexes of the `lines` that announce the move after them. The `moves` are in order.
pub fn lines_that_announce(
    moves: &[Written],
    lines: &[Line],
    disks: u32,
    given: &PegWords,
) -> Vec<usize> {
    let announces = |named: &Written, made: &Written| {
        let heading = &lines[named.line];
        let has_the_form = || heading.is_heading() && !lines[made.line].is_heading();
        heading.moves == 1 && is_spelled_out_by(named, made, disks, given) && has_the_form()
    };
    let pairs = moves.windows(2).filter(|pair| announces(&pair[0], &pair[1]));
    pairs.map(|pair| pair[0].line).collect()
}

/// Whether `named` is a move of the largest disk, and `made` is that move with its source.
fn is_spelled_out_by(named: &Written, made: &Written, disks: u32, given: &PegWords) -> bool {
    let is_largest = |label| label == Label::Number(disks) || label == Label::Size(Size::Largest);
    if !named.disk.is_some_and(is_largest) {
        return false;
    }
    let Some(made_source) = &made.source else { return false };
    let Some(made_disk) = made.named_disk() else {
        return named.source == made.source && named.target == made.target;
    };
    let differ = |one, other| are_other_pegs(one, other, given);
    let has_other_source = named.source.as_ref().is_some_and(|it| differ(it, made_source));
    is_largest(made_disk) && !has_other_source && !differ(&named.target, &made.target)
}

/// Whether two names surely mean different pegs.
///
/// Known names of one kind are compared by their places. Other names of different lengths may be
/// one peg, as `source` and `S` are.
fn are_other_pegs(one: &Name, other: &Name, given: &PegWords) -> bool {
    if given.contains(one) && given.contains(other) {
        return one != other;
    }
    match (sense(one), sense(other)) {
        (Some(Sense::Side(side)), Some(Sense::Side(other_side))) => side != other_side,
        (Some(Sense::Role(role)), Some(Sense::Role(other_role))) => role != other_role,
        _ => one != other && one.chars().count() == other.chars().count(),
    }
}
