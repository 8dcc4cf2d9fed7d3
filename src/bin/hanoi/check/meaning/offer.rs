//! The `--pegs` that would give a list's unknown names a meaning.

use hanoi::{Peg, PegCount};

use super::pegs::{NamesUsed, names_used, nth_symbol};
use crate::check::read::written::{Name, Written};
use crate::puzzle::Task;
use crate::text::names::Names;

/// The list's names in their likeliest order, if `--pegs` can be added and would take them.
pub fn pegs_for(moves: &[Written], task: &Task) -> Option<Names> {
    let used = names_used(moves);
    let board = task.start.pegs();
    if !task.may_be_renamed() || used.len() > board.get() {
        return None;
    }
    let first_source = moves.first()?.source.as_ref();
    let starts_rightly = |order: &Vec<Name>| match (task.start_peg(), first_source) {
        (Some(start), Some(source)) => order[start.index()] == *source,
        _ => true,
    };
    let in_sequence = sequences(&used, board).into_iter().find(starts_rightly);
    let order = in_sequence.or_else(|| by_first_and_last_move(moves, &used, task))?;
    Vec::from_iter(order.iter().map(Name::shown)).join(",").parse().ok()
}

/// The runs such as `1,2,3` and `x,y,z` that hold all the names.
fn sequences(used: &NamesUsed, board: PegCount) -> Vec<Vec<Name>> {
    let lowest = used.iter().min().and_then(Name::symbol).filter(char::is_ascii);
    let from = |first| board.iter().map(move |peg| Name::new(&nth_symbol(first, peg).to_string()));
    let runs = ['1', '0'].into_iter().chain(lowest).map(|first| Vec::from_iter(from(first)));
    runs.filter(|run| used.iter().all(|name| run.contains(name))).collect()
}

/// The first move leaves the start, and the last lands on the goal.
fn by_first_and_last_move(moves: &[Written], used: &NamesUsed, task: &Task) -> Option<Vec<Name>> {
    let (start, goal) = (task.start_peg()?, task.goal_peg()?);
    let first = moves.first()?.source.as_ref()?;
    let last = &moves.last()?.target;
    let mut others = used.iter().filter(|&name| name != first && name != last).cloned();
    let name_of = |peg: Peg| match peg {
        _ if peg == start => first.clone(),
        _ if peg == goal => last.clone(),
        _ => others.next().unwrap_or_else(|| Name::new(&format!("spare{}", peg.index() + 1))),
    };
    Some(task.start.pegs().iter().map(name_of).collect())
}
