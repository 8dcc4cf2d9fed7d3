//! The loop for a text that is too long to hold. Nothing else has a hook for it.
//!
//! It holds the head of a passage, and lets steps 2 and 3 say which list that is. From there on it
//! hands the same referee line after line, as the same notations read them. It cannot look back,
//! so where the passage may hold another list that could change the verdict, it gives none.

mod stream;

use std::io::{self, Read};
use std::mem;

use super::answer::{Event, Passage, Scanner, Scope};
use super::line::{Line, Place};
use super::plain::{self, NoMove};
use super::unreadable::Unreadable;
use super::{Outcome, Task};
use crate::io::Lines;
use crate::text::template::Template;
use stream::Stream;

/// Enough for a few hundred moves in any notation.
pub const HEAD_BYTES: usize = 32 << 10;
const MOST_WAITING_BYTES: usize = 2 << 10;

pub fn judge(
    input: impl Read,
    task: &Task,
    template: Option<&Template>,
    head_bytes: usize,
) -> io::Result<Outcome> {
    let passage = |scope| LongPassage::new(scope, task, template, head_bytes);
    let mut scanner = Scanner::new(task, template.is_some());
    let mut text = passage(scanner.scope());
    let mut block = passage(Scope::Tagged);
    let mut ended = EndedBlocks::default();

    let mut lines = Lines::new(input);
    let mut number = 0;
    while let Some(whole) = lines.next()? {
        number += 1;
        let mut is_routine = false;
        scanner.scan(Line { number, column: 0, text: whole }, &mut |event| match event {
            Event::Text(part, scope) => {
                let passage = if scope.is_block() { &mut block } else { &mut text };
                is_routine = passage.take(part, part.text.len() == whole.len());
            }
            Event::Ellipsis(place) => _ = block.ellipsis.get_or_insert(place),
            Event::BlockOpens(scope) => ended.push(mem::replace(&mut block, passage(scope))),
            Event::DraftEnds => {
                text = passage(Scope::Text);
                block = passage(Scope::Tagged);
                ended = EndedBlocks::default();
            }
        });
        let passage = if scanner.scope().is_block() { &mut block } else { &mut text };
        if let Some(stream) = passage.stream.as_mut().filter(|_| is_routine) {
            number += stream.play_known_lines(&mut lines);
        }
    }

    if let Some(reason) = scanner.objection() {
        return Ok(Outcome::unreadable(task, reason));
    }
    ended.push(block);
    ended.judge_the_last();
    let judged = ended.outcome.map_or_else(|| text.finish(), Ok);
    Ok(judged.unwrap_or_else(|why| plain::without_a_move(why, &scanner, task)))
}

/// Only the last block with a move counts. So blocks wait, and most are never played.
#[derive(Default)]
struct EndedBlocks<'a> {
    waiting: Vec<LongPassage<'a>>,
    waiting_bytes: usize,
    outcome: Option<Outcome>,
}

impl<'a> EndedBlocks<'a> {
    fn push(&mut self, block: LongPassage<'a>) {
        self.waiting_bytes += block.held_bytes + 1;
        self.waiting.push(block);
        if self.waiting_bytes > MOST_WAITING_BYTES {
            self.judge_the_last();
        }
    }

    fn judge_the_last(&mut self) {
        let latest = self.waiting.drain(..).rev().find_map(|block| block.finish().ok());
        self.outcome = latest.or(self.outcome.take());
        self.waiting_bytes = 0;
    }
}

struct LongPassage<'a> {
    task: &'a Task,
    template: Option<&'a Template>,
    scope: Scope,
    ellipsis: Option<Place>,
    head: Vec<HeldLine>,
    /// How many bytes the head has, and how many make it full.
    held_bytes: usize,
    head_bytes: usize,
    /// The line of the first stray move in a part of the head that has been let go.
    stray: Option<u64>,
    has_let_go: bool,
    /// Once the head has shown a list.
    stream: Option<Stream<'a>>,
}

struct HeldLine {
    number: u64,
    column: usize,
    text: String,
}

impl<'a> LongPassage<'a> {
    fn new(
        scope: Scope,
        task: &'a Task,
        template: Option<&'a Template>,
        head_bytes: usize,
    ) -> Self {
        Self {
            task,
            template,
            scope,
            ellipsis: None,
            head: Vec::new(),
            held_bytes: 0,
            head_bytes,
            stray: None,
            has_let_go: false,
            stream: None,
        }
    }

    fn held(&self) -> Passage<'_> {
        let lines = self.head.iter().map(|held| Line {
            number: held.number,
            column: held.column,
            text: &held.text,
        });
        Passage { scope: self.scope, lines: lines.collect(), ellipsis: self.ellipsis }
    }

    /// Returns whether known lines may follow without being read.
    fn take(&mut self, line: Line, is_whole: bool) -> bool {
        if self.stream.is_none() {
            let Line { number, column, text } = line.cut(self.head_bytes);
            self.head.push(HeldLine { number, column, text: text.to_owned() });
            self.held_bytes += line.text.len();
            if self.held_bytes <= self.head_bytes {
                return false;
            }
            self.look_for_a_list();
        }
        self.stream.as_mut().is_some_and(|stream| stream.take(line, is_whole))
    }

    /// Starts the stream with all but the last line of the head, or lets half of the head go.
    fn look_for_a_list(&mut self) {
        let head = self.held();
        let stream = Stream::new(&head, self.task, self.template, self.head_bytes);
        match stream {
            Ok(mut stream) => {
                for &line in &head.lines[..head.lines.len() - 1] {
                    stream.take(line, false);
                }
                self.stream = Some(stream);
            }
            Err(stray) => {
                let let_go = self.head.len().div_ceil(2);
                self.stray =
                    self.stray.or(stray.filter(|&line| line <= self.head[let_go - 1].number));
                self.has_let_go = true;
                self.head.drain(..let_go);
                self.held_bytes = self.head.iter().map(|held| held.text.len()).sum();
            }
        }
    }

    fn finish(mut self) -> Result<Outcome, NoMove> {
        let judged = match self.stream.take() {
            Some(stream) => Ok(stream.finish(self.ellipsis)),
            None => plain::judge_passage(&self.held(), self.task, self.template),
        };
        let passes = judged.as_ref().is_ok_and(|outcome| outcome.verdict.reaches_goal());
        match (judged, self.stray) {
            (_, Some(line)) if !passes => {
                Ok(Outcome::unreadable(self.task, Unreadable::TooLongToChoose(line)))
            }
            (Err(NoMove::Blank), _) if self.has_let_go => Err(NoMove::Text),
            (judged, _) => judged,
        }
    }
}
