//! Tries the common ways to mean a list that differ from ours. A failure stands only if none of
//! them does better.

use foldhash::{HashMap, HashSet};

use crate::check::lists::{List, MOST_IN_TALK};
use crate::check::meaning::Meaning;
use crate::check::meaning::pegs::Pegs;
use crate::check::meaning::replay::Replay;
use crate::check::outcome::cause::Convention;
use crate::check::read::line::Notation;
use crate::check::read::words::Size;
use crate::check::read::written::{Label, Name, Written};
use crate::puzzle::Task;

/// Returns the first convention by which the list passes, or gets clearly further.
pub fn better_for(
    moves: List,
    notation: Notation,
    meaning: &Meaning,
    task: &Task,
) -> Option<Convention> {
    let legal = Replay::of(moves, task)?.moves;
    let is_better = |other: Option<Replay>| {
        other.is_some_and(|other| other.passes() || other.moves > legal + MOST_IN_TALK)
    };
    let is_better_if = |change: &dyn Fn(&mut Written)| {
        let changed = moves.iter().cloned().map(|mut written| {
            change(&mut written);
            written
        });
        is_better(Replay::of(changed, task))
    };

    let labels = labels_in_order(moves);
    // The last label becomes disk 1, which also suits a list that has not yet moved every disk.
    let reversed = HashMap::from_iter(labels.iter().rev().zip((1..).map(Label::Number)));
    let reverse = |it: &mut Written| it.disk = it.named_disk().map(|label| reversed[&label]);
    if labels.len() > 1 && is_better_if(&reverse) {
        return Some(Convention::DisksFromLargest);
    }
    if moves[0].source.is_none() && is_better_if(&take_disk_for_source) {
        return Some(Convention::DiskIsSource);
    }
    if notation == Notation::Learned && is_better_if(&swap_pegs) {
        return Some(Convention::DestinationFirst);
    }
    let is_always_one = labels == [Label::Number(1)] && moves[0].numbers.last() == Some(&1);
    if is_always_one && is_better_if(&|written| written.disk = None) {
        return Some(Convention::OneIsCount);
    }
    let is_large = |label: &Label| matches!(label, Label::Size(Size::Large | Size::Largest));
    if labels.iter().any(is_large) && is_better_if(&|written| written.disk = None) {
        return Some(Convention::LargestOfPart);
    }
    let are_triples = notation == Notation::Bare && moves.iter().all(|it| it.numbers.len() == 1);
    if are_triples && is_better_if(&take_last_for_disk) {
        return Some(Convention::DiskLast);
    }
    let is_better_on =
        |pegs| is_better(Replay::with_meaning(Meaning { pegs, ..meaning.clone() }, moves, task));
    let has_peg_zero =
        matches!(meaning.pegs, Pegs::Counting('1')) && meaning.names.contains(&Name::new("0"));
    if has_peg_zero && is_better_on(Pegs::Counting('0')) {
        return Some(Convention::PegsFromZero);
    }
    is_better_on(Pegs::as_they_come(&meaning.names, task)?).then_some(Convention::OtherStart)
}

/// The list's different disk labels, sorted. Shorter spellings come first, so that 9 is before 10.
fn labels_in_order(moves: List) -> Vec<Label> {
    let different = HashSet::from_iter(moves.iter().filter_map(Written::named_disk));
    let mut labels = Vec::from_iter(different);
    labels.sort_by_cached_key(|label| (label.spelling().chars().count(), label.spelling()));
    labels
}

fn take_disk_for_source(written: &mut Written) {
    let label = written.disk.take();
    written.source = written.source.take().or(label.map(Label::spelling));
}

fn take_last_for_disk(written: &mut Written) {
    let first = Name::new(&written.numbers[0].to_string());
    written.disk = Some(Label::of(&written.target));
    written.target = written.source.replace(first).unwrap_or_default();
}

fn swap_pegs(written: &mut Written) {
    if let Some(source) = &mut written.source {
        std::mem::swap(source, &mut written.target);
    }
}
