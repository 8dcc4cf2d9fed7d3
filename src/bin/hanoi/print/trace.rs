//! What a line may tell besides its move: the move's number, and the positions around it.

use std::fmt::Write;
use std::mem;

use hanoi::{Move, Position, Solution};

use crate::text::counter::Counter;
use crate::text::template::{Field, Template};

/// The default is for a template that tells none of it.
#[derive(Default)]
pub struct Trace {
    number: Counter,
    before: String,
    after: String,
    /// Followed only if the template tells it.
    position: Option<Position>,
}

impl Trace {
    /// Ready for the first move from `start`, or for the first after those that were `skipped`.
    pub fn new(template: &Template, start: &Position, skipped: Option<&Solution>) -> Self {
        let made = skipped.map(Solution::move_count).unwrap_or_default();
        let mut trace = Self { number: Counter::new(made), ..Self::default() };
        if template.position_fields() > 0 {
            let position = match skipped {
                Some(skipped) => start.after(skipped).expect("they were made from there"),
                None => start.clone(),
            };
            trace.after = position.to_string();
            trace.position = Some(position);
        }
        trace
    }

    pub fn text(&self, field: Field) -> &str {
        match field {
            Field::Before => &self.before,
            Field::After => &self.after,
            _ => str::from_utf8(self.number.digits()).expect("digits are text"),
        }
    }

    pub fn advance(&mut self, step: Move) {
        self.number.count_up();
        if let Some(position) = &mut self.position {
            position.apply(step).expect("the solver's moves are legal");
            mem::swap(&mut self.before, &mut self.after);
            self.after.clear();
            write!(self.after, "{position}").expect("a String takes any text");
        }
    }
}
