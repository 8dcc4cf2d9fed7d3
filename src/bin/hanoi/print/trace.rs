//! Keeps what a line may show besides its move: the move's number, and the positions around it.

use std::mem;

use hanoi::{BigUint, Disk, Move, Position};

use crate::text::counter::Counter;
use crate::text::template::{Field, Template};

/// The current move's number and the positions before and after it, as text. The default suits a
/// template that shows none of these.
#[derive(Default)]
pub struct Trace {
    number: Counter,
    before: Vec<u8>,
    after: Vec<u8>,
    /// The disks of each peg as text, such as `,3,2`, or no pegs unless the template shows a
    /// position.
    ///
    /// A move changes only the ends of two of these texts.
    stacks: Vec<Vec<u8>>,
}

impl Trace {
    /// Makes a trace that is ready for the move from `position`, which the first `made` moves led
    /// to.
    pub fn new(template: &Template, position: &Position, made: &BigUint) -> Self {
        let mut trace = Self { number: Counter::new(made), ..Self::default() };
        if template.has_position() {
            let text_of =
                |stack: &[Disk]| String::from_iter(stack.iter().map(|disk| format!(",{disk}")));
            let stacks = position.pegs().iter().map(|peg| text_of(position.stack(peg)));
            trace.stacks = stacks.map(String::into_bytes).collect();
            trace.join_stacks();
        }
        trace
    }

    #[inline]
    pub fn bytes(&self, field: Field) -> &[u8] {
        match field {
            Field::Before => &self.before,
            Field::After => &self.after,
            _ => self.number.digits(),
        }
    }

    pub fn text(&self, field: Field) -> &str {
        str::from_utf8(self.bytes(field)).expect("it is ASCII")
    }

    #[inline]
    pub fn advance(&mut self, step: Move) {
        self.number.count_up();
        if !self.stacks.is_empty() {
            self.move_disk(step);
        }
    }

    fn move_disk(&mut self, step: Move) {
        let pegs = [step.from().index(), step.to().index()];
        let [source, target] = self.stacks.get_disjoint_mut(pegs).expect("the move is legal");
        let top = source.iter().rposition(|&byte| byte == b',').expect("the move is legal");
        target.extend(source.drain(top..));
        mem::swap(&mut self.before, &mut self.after);
        self.join_stacks();
    }

    /// Sets `after` from the stacks, in the form in which a [`Position`] is displayed.
    fn join_stacks(&mut self) {
        self.after.clear();
        for (index, stack) in self.stacks.iter().enumerate() {
            self.after.extend_from_slice(if index == 0 { b"[[" } else { b"],[" });
            self.after.extend_from_slice(stack.get(1..).unwrap_or_default());
        }
        self.after.extend_from_slice(b"]]");
    }
}
