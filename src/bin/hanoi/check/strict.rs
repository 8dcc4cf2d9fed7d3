//! The loop for an exact format: each line is a move or a fault, and the first fault ends it.

use std::io::{self, Read};

use hanoi::{Disk, Move, Peg};

use super::interpreter::Interpreter;
use super::known_lines::KnownLines;
use super::line::Line;
use super::notations::Matcher;
use super::replay::Replay;
use super::unreadable::Unreadable;
use super::{Outcome, Task};
use crate::io::Lines;
use crate::text::format::Format;
use crate::text::template::{Field, Template};

/// What each line that is not blank must be.
pub struct Exact {
    template: Template,
    /// A line that may stand anywhere instead.
    header: Option<&'static str>,
    /// Whether a line may have spaces at its end, as a program's own output often does.
    allows_end_spaces: bool,
}

impl Exact {
    pub fn of_format(format: Format) -> Self {
        let template = format.template(false);
        Self { template, header: format.header(false), allows_end_spaces: false }
    }

    pub fn of_template(template: &Template) -> Self {
        Self { template: template.trim_end(), header: None, allows_end_spaces: true }
    }

    fn example(&self, task: &Task) -> String {
        let step = Move::new(Disk::new(1), Peg::A, task.start.pegs().last());
        let traced = |field| if field == Field::Step { "1" } else { "[[…]]" };
        self.template.fill(step, &task.names, traced)
    }
}

pub fn judge(input: impl Read, task: &Task, exact: &Exact) -> io::Result<Outcome> {
    let matcher = Matcher::exact(&exact.template, task);
    let mut interpreter = Interpreter::exact();
    let mut replay = Replay::new(task);
    let mut known = KnownLines::default();
    let mut lines = Lines::new(input);
    let mut number = 0;
    while let Some(text) = lines.next()? {
        number += 1;
        let line = Line { number, column: 0, text };
        if text.trim_start().is_empty() || exact.header == Some(text) {
            continue;
        }
        let to_match = if exact.allows_end_spaces { text.trim_end() } else { text };
        let Some(written) = matcher.whole(to_match) else {
            let reason = Unreadable::NotExact(line.quote(0), exact.example(task));
            return Ok(Outcome::unreadable(task, reason));
        };
        let attempt = interpreter.attempt(&written, task).expect("the names are the task's");
        replay.take(attempt, &written, line, task);
        if replay.fault.is_some() {
            // What the rest would have been right for stays unknown.
            return Ok(Outcome { fit: None, ..replay.outcome(&interpreter, task) });
        }
        if known.learn(text, &written, attempt, task) {
            number += known.play(&mut lines, &mut replay);
        }
    }
    Ok(replay.outcome(&interpreter, task))
}
