//! An offer as it is pasted on the command line.

use hanoi::{Peg, Position};

use crate::check::Task;
use crate::check::outcome::Offer;
use crate::text::names::Names;
use crate::text::quote::for_shell;
use crate::text::template::Template;

pub fn options(offer: &Offer, task: &Task) -> String {
    let mut options = Vec::new();
    if let Some(names) = &offer.pegs {
        options.push(format!("--pegs {}", names.all().join(",")));
        // The start and the goal may have been given by the old names.
        if task.start.tower_peg() != Some(Peg::A) {
            options.push(format!("--from {}", position(&task.start, names)));
        }
        let starts_on_last = task.start.tower_peg() == Some(names.pegs().last());
        let has_usual_goal = task.goal_peg() == Some(names.pegs().last()) && !starts_on_last;
        if !task.is_any_peg() && !has_usual_goal {
            options.push(format!("--to {}", position(task.puzzles[0].goal(), names)));
        }
    }
    options.extend(offer.from.map(|peg| format!("--from {}", task.names.of(peg))));
    options.extend(offer.template.as_ref().map(template_option));
    options.join(" ")
}

pub fn template_option(template: &Template) -> String {
    format!("--template {}", for_shell(&template.to_string()))
}

fn position(position: &Position, names: &Names) -> String {
    match position.tower_peg() {
        Some(peg) => names.of(peg).to_owned(),
        None => for_shell(&position.to_string()),
    }
}
