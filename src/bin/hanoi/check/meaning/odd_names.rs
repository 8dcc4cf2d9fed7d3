//! Finds the move whose peg names are not those of the rest, as `source to target` is among moves
//! between A, B and C.

use std::cmp::Reverse;

use hanoi::PegCount;
use indexmap::IndexMap;

use crate::check::read::written::{Name, Written};

/// The first of the `moves` with an unusual name, if most moves have none.
pub fn first_in(moves: &[Written], board: PegCount) -> Option<&Written> {
    let usual = usual_names(moves, board);
    let mut odd = moves.iter().filter(|written| !written.pegs().all(|it| usual.contains(&it)));
    let are_few = 2 * odd.clone().count() < moves.len();
    odd.next().filter(|_| are_few)
}

/// The names that the `moves` use most, one for each peg. On a tie, a name of the most usual kind
/// comes first: a digit, a letter or a word.
fn usual_names(moves: &[Written], board: PegCount) -> Vec<&Name> {
    let mut uses: IndexMap<&Name, usize> = IndexMap::new();
    for name in moves.iter().flat_map(Written::pegs) {
        *uses.entry(name).or_default() += 1;
    }
    let kind_of = |name: &Name| (name.symbol().is_some(), name.is_number());
    let usual_kind = uses.iter().max_by_key(|(_, count)| **count).map(|(name, _)| kind_of(name));
    uses.sort_by_key(|name, count| (Reverse(*count), Some(kind_of(name)) != usual_kind));
    uses.into_keys().take(board.get()).collect()
}
