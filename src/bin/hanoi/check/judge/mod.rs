//! Plays what the reader finds through the rules, and picks the passage that counts.

mod passage;
mod pegs;
mod replay;

use super::marks::{Mark, Scope};
use super::{Outcome, Task, Verdict};
use crate::text::quote::excerpt;
use passage::Passage;
use replay::Replay;

const ADVICE: &str = "name the pegs with --pegs, or give the wording with --template";

#[derive(Clone, Copy)]
struct Line<'a> {
    bytes: &'a [u8],
    number: u64,
    /// How many earlier lines were text.
    text_before: u64,
}

impl Line<'_> {
    fn quote(self, at: usize) -> String {
        excerpt(&String::from_utf8_lossy(self.bytes), at)
    }
}

pub struct Judge<'a> {
    task: &'a Task,
    lines: u64,
    text_lines: u64,
    blocks: u64,
    /// The open `<answer>`, or else the text outside any.
    text: Passage,
    /// The text outside any `<answer>`, while one is open.
    outside: Option<Passage>,
    /// The latest `moves = [`.
    list: Passage,
    /// The last finished block that has a move.
    answer: Passage,
}

impl<'a> Judge<'a> {
    pub fn new(task: &'a Task) -> Self {
        let [text, list, answer] = Default::default();
        Self { task, lines: 0, text_lines: 0, blocks: 0, text, outside: None, list, answer }
    }

    pub fn note(&mut self, mark: &Mark, bytes: &[u8]) {
        let (task, line) =
            (self.task, Line { bytes, number: self.lines + 1, text_before: self.text_lines });
        match *mark {
            Mark::Move(scope, ref written) => self.passage(scope).play(written, line, task),
            Mark::Ellipsis(scope, at) => self.passage(scope).note_ellipsis(line, at),
            Mark::Doubt(scope, doubt, at) => self.passage(scope).note_doubt(doubt, line, at),
            Mark::OpenList => self.open_list(),
            Mark::OpenAnswer => self.open_answer(),
            Mark::CloseAnswer => self.close_answer(),
        }
    }

    pub fn end_lines(&mut self, lines: u64, are_text: bool) {
        self.lines += lines;
        self.text_lines += if are_text { lines } else { 0 };
    }

    /// The replay, if any, that played a move of the last line, outside a list.
    pub fn replay_of_last_line(&mut self) -> Option<&mut Replay> {
        self.text.replays.iter_mut().find(|replay| replay.is_up_to(self.lines, self.text_lines))
    }

    pub fn has_fault(&self) -> bool {
        self.text.has_fault()
    }

    pub fn finish(mut self) -> Outcome {
        let task = self.task;
        if self.text_lines == 0 {
            return Outcome::without_moves(task, Verdict::of_legal_moves(task, 0, &task.start));
        }
        self.close_answer();
        self.open_list();
        let passage = if self.answer.has_move() { self.answer } else { self.text };
        (passage.judge(task, self.text_lines))
            .unwrap_or_else(|why| Outcome::unreadable(task, format!("{why}; {ADVICE}")))
    }

    fn passage(&mut self, scope: Scope) -> &mut Passage {
        match scope {
            Scope::Text => &mut self.text,
            Scope::List => &mut self.list,
        }
    }

    fn next_block(&mut self) -> Passage {
        self.blocks += 1;
        Passage::block(self.blocks)
    }

    fn open_list(&mut self) {
        let next = self.next_block();
        let finished = std::mem::replace(&mut self.list, next);
        self.keep_if_last(finished);
    }

    fn open_answer(&mut self) {
        self.close_answer();
        let next = self.next_block();
        self.outside = Some(std::mem::replace(&mut self.text, next));
    }

    fn close_answer(&mut self) {
        if let Some(outside) = self.outside.take() {
            let finished = std::mem::replace(&mut self.text, outside);
            self.keep_if_last(finished);
        }
    }

    fn keep_if_last(&mut self, finished: Passage) {
        if finished.has_move() && finished.block > self.answer.block {
            self.answer = finished;
        }
    }
}
