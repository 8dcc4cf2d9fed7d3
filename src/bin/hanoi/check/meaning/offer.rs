//! Works out the `--pegs` that would give a list's unknown names a meaning.

use hanoi::{Peg, PegCount};

use super::pegs::{NamesUsed, nth_symbol};
use crate::check::read::chars::is_unspaced;
use crate::check::read::reading::Reading;
use crate::check::read::written::{Name, Written};
use crate::puzzle::Task;
use crate::text::names::{Names, is_name_char};

/// Returns the list's peg names in their likeliest order, if `--pegs` can be added and would accept
/// them. Digits that may count from 0 or from 1 are returned both ways.
pub fn pegs_for(moves: &[Written], reading: &Reading, task: &Task) -> Vec<Names> {
    let used = NamesUsed::from_iter(moves.iter().flat_map(Written::pegs).cloned());
    let board = task.start.pegs();
    let may_be_whole = task.minimum.as_ref().is_none_or(|minimum| *minimum <= moves.len().into());
    // Any other part of a list may lack a name, or may begin on another peg than the start.
    let may_be_beginning = used.len() == board.get() && moves[0].line == reading.moves[0].line;
    let shows_order = may_be_whole || may_be_beginning;
    if !task.may_be_renamed() || used.len() > board.get() || !shows_order {
        return Vec::new();
    }
    let first_source = moves[0].source.as_ref();
    let starts_rightly = |order: &Vec<Name>| match (task.start_peg(), first_source) {
        (Some(start), Some(source)) => order[start.index()] == *source,
        _ => true,
    };
    let mut orders = Vec::from_iter(sequences(&used, board).into_iter().filter(starts_rightly));
    if orders.is_empty() {
        orders.extend(by_known_moves(moves, may_be_whole, &used, task));
    }
    orders.iter().filter_map(|order| as_spelled(order, moves, reading)).collect()
}

/// Returns the names in this `order` as the `moves` spell them, if `--pegs` would accept them.
fn as_spelled(order: &[Name], moves: &[Written], reading: &Reading) -> Option<Names> {
    let spelled = |name: &Name| match moves.iter().find(|it| it.pegs().any(|peg| peg == name)) {
        Some(written) => spelling_in(reading.line_of(written).text, name),
        None => Some(name.shown()),
    };
    order.iter().map(spelled).collect::<Option<Vec<_>>>()?.join(",").parse().ok()
}

/// Returns the spelling of `name` as a whole word of `line`. In `T10 -> T30` the name `t` has
/// none.
fn spelling_in(line: &str, name: &Name) -> Option<String> {
    let is_spaced = !name.starts_with(is_unspaced);
    let mut words = line.rsplit(|c| !is_name_char(c) || is_spaced && is_unspaced(c));
    words.find(|word| Name::new(word) == *name).map(str::to_owned)
}

/// Returns the sequences that hold all the names: `0,1,2` and `1,2,3`, or else one that starts with
/// the lowest name, as `x,y,z` does.
fn sequences(used: &NamesUsed, board: PegCount) -> Vec<Vec<Name>> {
    let from = |first: char| {
        let names = board.iter().map(|peg| Name::new(&nth_symbol(first, peg).to_string()));
        Some(Vec::from_iter(names)).filter(|run| used.iter().all(|name| run.contains(name)))
    };
    let lowest = used.iter().min().and_then(Name::symbol).filter(char::is_ascii);
    let numberings = Vec::from_iter(['0', '1'].into_iter().filter_map(from));
    if numberings.is_empty() { Vec::from_iter(lowest.and_then(from)) } else { numberings }
}

/// Orders the names by two moves whose pegs are known.
///
/// The first move leaves the start. The last move of a whole list lands on the goal. A shorter list
/// is taken to begin as the shortest way does.
fn by_known_moves(
    moves: &[Written],
    is_whole: bool,
    used: &NamesUsed,
    task: &Task,
) -> Option<Vec<Name>> {
    let (start, first) = (task.start_peg()?, moves.first()?.source.as_ref()?);
    let (landing, second) = if is_whole {
        (task.goal_peg()?, &moves.last()?.target)
    } else {
        (task.only_ways.last()?.moves().next()?.to(), &moves[0].target)
    };
    let mut others = used.iter().filter(|&name| name != first && name != second).cloned();
    let name_of = |peg: Peg| match peg {
        _ if peg == start => first.clone(),
        _ if peg == landing => second.clone(),
        _ => others.next().unwrap_or_else(|| Name::new(&format!("spare{}", peg.index() + 1))),
    };
    Some(task.start.pegs().iter().map(name_of).collect())
}
