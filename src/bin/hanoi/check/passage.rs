//! Step 2: finds the moves in a stretch of text, by every notation at once.

use std::rc::Rc;

use super::choice::{Candidate, choose};
use super::doubt::{Doubt, Unreadable};
use super::line::{Line, Place, Quote, Step};
use super::list::Setting;
use super::notations::{self, Context, Evidence, Found, Notation};
use super::reading::{Lead, Reading, View};
use super::written::{Tone, Written};
use super::{Outcome, Task};

/// How much of the text a wording is learned from.
const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 1 << 20;
const SAMPLE_LINE_CHARS: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Outside any answer block.
    Text,
    /// In `<answer>`.
    Answer,
    /// In `moves = [`.
    List,
    /// Under `--format` or `--template`, where every move counts.
    Literal,
}

pub struct Passage<'a> {
    pub task: &'a Task,
    scope: Scope,
    /// The first lines, held back until the notations have seen them. Then there are finders.
    sample: Vec<(u64, usize, String)>,
    sample_bytes: usize,
    finders: Vec<Finder<'a>>,
    ellipsis: Option<Place>,
    has_text: bool,
}

/// A notation, and what it has found.
struct Finder<'a> {
    notation: Box<dyn Notation + 'a>,
    lead: Lead,
    readings: Vec<Reading>,
}

impl<'a> Passage<'a> {
    pub fn new(task: &'a Task, scope: Scope) -> Self {
        let (sample, finders) = (Vec::new(), Vec::new());
        Self { task, scope, sample, sample_bytes: 0, finders, ellipsis: None, has_text: false }
    }

    pub fn literal(task: &'a Task, notations: Vec<Box<dyn Notation + 'a>>) -> Self {
        Self { finders: finders(notations), ..Self::new(task, Scope::Literal) }
    }

    pub fn read(&mut self, line: Line) {
        if line.text.trim_start().is_empty() {
            return;
        }
        self.note_ellipsis(line);
        if self.finders.is_empty() {
            self.sample_bytes += line.text.len();
            if self.sample.len() < SAMPLE_LINES && self.sample_bytes <= SAMPLE_BYTES {
                return self.sample.push((line.number, line.column, line.text.to_owned()));
            }
            self.start(Some(line.text));
        }
        self.find(line);
    }

    pub fn note_ellipsis(&mut self, line: Line) {
        if self.ellipsis.is_none() && matches!(self.scope, Scope::Answer | Scope::List) {
            let at = ["...", "…"].iter().filter_map(|dots| line.text.find(dots)).min();
            self.ellipsis = at.map(|at| line.place(at));
        }
    }

    fn start(&mut self, next: Option<&str>) {
        let lines = std::mem::take(&mut self.sample);
        let texts = lines.iter().map(|(.., text)| text.as_str()).chain(next);
        let sample = Vec::from_iter(texts.map(|text| {
            &text[..text.char_indices().nth(SAMPLE_LINE_CHARS).map_or(text.len(), |(at, _)| at)]
        }));
        let context =
            Context { task: self.task, sample: &sample, in_list: self.scope == Scope::List };
        self.finders = finders(notations::all(&context));
        for (number, column, text) in &lines {
            self.find(Line { number: *number, column: *column, text });
        }
    }

    fn find(&mut self, line: Line) {
        let (step, quote, mut holds_nothing) = (line.step(), Rc::new(line.quote(0)), false);
        for finder in &mut self.finders {
            holds_nothing |= finder.find(line, (step, &quote), self.scope, self.task);
        }
        self.has_text |= !holds_nothing;
    }

    pub fn readings(&mut self) -> impl Iterator<Item = &mut Reading> {
        self.finders.iter_mut().flat_map(|finder| &mut finder.readings)
    }

    /// Counts lines of text that were not read one by one.
    pub fn count_lines(&mut self, lines: u64) {
        self.finders.iter_mut().for_each(|finder| finder.lead.text_lines += lines);
    }

    pub fn has_failed(&self) -> bool {
        let has_failed = |finder: &Finder| {
            finder.lead.broken.is_some() || finder.readings.iter().any(Reading::has_failed)
        };
        self.finders.iter().any(has_failed)
    }

    /// The outcome, if there is a move. If not, why the text is unreadable, unless it is blank.
    pub fn judge(mut self) -> Result<Outcome, Option<Unreadable>> {
        if self.finders.is_empty() && !self.sample.is_empty() {
            self.start(None);
        }
        let (mut candidates, mut broken) = (Vec::new(), None);
        for Finder { notation, lead, mut readings } in self.finders {
            let (evidence, text_lines) = (notation.evidence(), lead.text_lines);
            let is_block = matches!(self.scope, Scope::Answer | Scope::List);
            let setting = Setting { evidence, text_lines, is_block, ellipsis: self.ellipsis };
            readings.sort_by_key(|reading| (reading.family, reading.view));
            candidates.extend(readings.into_iter().map(|reading| Candidate {
                view: reading.view,
                chosen: reading.choose(self.task),
                setting,
                learned: notation.learned().cloned(),
            }));
            broken = broken.or(lead.broken.filter(|_| evidence == Evidence::Labels));
        }
        let no_move = || broken.map_or(Unreadable::NoMove, Unreadable::Doubt);
        choose(candidates, self.task).ok_or_else(|| self.has_text.then(no_move))
    }
}

fn finders<'a>(notations: Vec<Box<dyn Notation + 'a>>) -> Vec<Finder<'a>> {
    let finder = |notation| Finder { notation, lead: Lead::default(), readings: Vec::new() };
    notations.into_iter().map(finder).collect()
}

impl Finder<'_> {
    /// Returns whether the line is known to hold nothing.
    fn find(
        &mut self,
        line: Line,
        (step, quote): (Option<Step>, &Rc<Quote>),
        scope: Scope,
        task: &Task,
    ) -> bool {
        let Self { notation, lead, readings } = self;
        let views: &[View] = match notation.evidence() {
            Evidence::Words => &[View::All, View::Plain, View::Numbered],
            _ => &[View::All],
        };
        let (mut has_move, mut is_part, mut holds_nothing) = (false, false, false);
        notation.read(line.text, &mut |found| match found {
            Found::Move(written) => {
                let step = step.filter(|step| step.end <= written.at).map(|step| step.number);
                for &view in views.iter().filter(|view| view.takes(written.tone, step.is_some())) {
                    if let Some(reading) =
                        reading(readings, view, &written, line, lead, scope, task)
                    {
                        reading.take(&written, line, step, lead, task);
                        has_move = true;
                    }
                }
                (lead.has_header, lead.broken) = (false, None);
            }
            Found::Broken(cause, at) => {
                readings.iter_mut().for_each(|reading| reading.lose(cause, line, at));
                lead.broken.get_or_insert_with(|| Doubt { cause, quote: line.quote(at) });
            }
            Found::Header => (lead.has_header, lead.broken, holds_nothing) = (true, None, true),
            Found::Empty => holds_nothing = true,
            Found::Part => is_part = true,
        });
        if has_move || !(holds_nothing || is_part) {
            lead.text_lines += 1;
            if scope != Scope::Literal {
                readings.iter_mut().for_each(|reading| reading.pass(line, step, task));
                lead.note((!has_move).then_some(quote), step);
            }
        }
        holds_nothing
    }
}

/// The reading that `written` belongs to. It begins one, unless it is a title or a prompt.
fn reading<'r>(
    readings: &'r mut Vec<Reading>,
    view: View,
    written: &Written,
    line: Line,
    lead: &Lead,
    scope: Scope,
    task: &Task,
) -> Option<&'r mut Reading> {
    match readings.iter().position(|other| (other.family, other.view) == (written.family, view)) {
        Some(index) => readings.get_mut(index),
        None if matches!(written.tone, Tone::Title | Tone::Label) && written.disk.is_none() => None,
        None => {
            let splits = matches!(scope, Scope::Text | Scope::Answer);
            readings.push(Reading::new(written, line, lead, view, splits, task));
            readings.last_mut()
        }
    }
}
