//! Finds options that would settle a doubt, or accept a list. Each is tried on the text before it
//! is offered, so that what a message offers works when it is pasted.

use super::outcome::{Numbering, Offer};
use super::plain;
use super::unreadable::{Cause, Doubt, Unreadable};
use super::{Outcome, Task, Verdict};
use crate::text::template::{Field, Piece, Template};

pub fn try_on_whole(
    outcome: Outcome,
    text: &str,
    task: &Task,
    template: Option<&Template>,
) -> Outcome {
    advise(outcome, text, task, template, Verdict::reaches_goal)
}

/// For a text that is too long to hold, whose beginning can only be unfinished.
pub fn try_on_beginning(
    outcome: Outcome,
    beginning: &str,
    task: &Task,
    template: Option<&Template>,
) -> Outcome {
    let whole_lines = beginning.rfind(['\n', '\r']).map_or(beginning, |end| &beginning[..end]);
    advise(outcome, whole_lines, task, template, |verdict| matches!(verdict, Verdict::Unfinished))
}

/// `accepts` says whether a verdict on `text` finds no fault with it.
fn advise(
    mut outcome: Outcome,
    text: &str,
    task: &Task,
    template: Option<&Template>,
    accepts: fn(&Verdict) -> bool,
) -> Outcome {
    let wants_a_verdict = matches!(outcome.verdict, Verdict::Unreadable(_));
    let works = |offer: &Offer| match verdict_under(offer, text, task, template) {
        None | Some(Verdict::Unreadable(_)) => false,
        Some(verdict) => wants_a_verdict || accepts(&verdict),
    };
    outcome.offer = proposals(&outcome, task).into_iter().find(works);
    outcome
}

/// The likeliest first.
fn proposals(outcome: &Outcome, task: &Task) -> Vec<Offer> {
    let with_template = |template| Offer { template: Some(template), ..Offer::default() };
    let learned = outcome.learned.iter().cloned();
    let Verdict::Unreadable(reason) = &outcome.verdict else {
        let is_renumbered = outcome
            .fit
            .is_some_and(|fit| fit.numbering != Numbering::Usual && fit.disks == task.disks());
        let wordings = outcome.wordings.iter().filter(|_| is_renumbered);
        return wordings.map(without_disks).map(with_template).collect();
    };
    match reason {
        Unreadable::UnknownPegs(_, names) => {
            let named = |template| Offer { pegs: Some(names.clone()), template, from: None };
            [None].into_iter().chain(learned.map(Some)).map(named).collect()
        }
        Unreadable::StartsElsewhere(_, peg) => vec![Offer { from: Some(*peg), ..Offer::default() }],
        Unreadable::Doubt(Doubt { cause: Cause::NoLegalMove | Cause::Stray, .. }) => {
            learned.map(with_template).collect()
        }
        Unreadable::Doubt(Doubt { cause: Cause::NotDisks | Cause::LettersFromLargest, .. }) => {
            outcome.wordings.iter().map(without_disks).map(with_template).collect()
        }
        _ => Vec::new(),
    }
}

/// A step is matched, but not judged.
fn without_disks(template: &Template) -> Template {
    let mut lenient = Template::default();
    for piece in template.pieces() {
        let is_disk = *piece == Piece::Field(Field::Disk);
        lenient.push(if is_disk { Piece::Field(Field::Step) } else { piece.clone() });
    }
    lenient
}

/// `None` if the command line would not take the options.
fn verdict_under(
    offer: &Offer,
    text: &str,
    task: &Task,
    template: Option<&Template>,
) -> Option<Verdict> {
    let mut task = task.clone();
    if let Some(names) = &offer.pegs {
        task = task.with_names(names.all().join(",").parse().ok()?)?;
    }
    if let Some(start) = offer.from {
        task = task.starting_on(start)?;
    }
    let offered = match &offer.template {
        Some(template) => Some(template.as_typed()?),
        None => None,
    };
    Some(plain::judge(text, &task, offered.as_ref().or(template)).verdict)
}
