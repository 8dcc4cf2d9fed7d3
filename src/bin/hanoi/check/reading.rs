//! Step 3: chooses the list among the moves of one notation and one family of pegs.

use std::rc::Rc;

use super::Task;
use super::doubt::{Cause, Doubt};
use super::line::{Line, Quote, Step};
use super::list::{List, Spot};
use super::pegs::Pegs;
use super::tokens::{Token, Tokens};
use super::track::Track;
use super::vocabulary::{Meaning, meaning};
use super::written::{DiskName, Family, Tone, Written};

/// Which moves a reading takes. Sentences are read in all three ways, since an explanation
/// speaks of moves in the same words as the list beside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    All,
    /// Leaves out prose, headings and moves that are told twice.
    Plain,
    Numbered,
}

impl View {
    pub fn takes(self, tone: Tone, is_numbered: bool) -> bool {
        match self {
            Self::All => true,
            Self::Plain => {
                matches!(tone, Tone::Plain | Tone::Label) || tone == Tone::Prose && is_numbered
            }
            Self::Numbered => is_numbered,
        }
    }
}

/// What a notation has passed since its last move.
#[derive(Default)]
pub struct Lead {
    pub text_lines: u64,
    pub has_header: bool,
    pub broken: Option<Doubt>,
    last_line: Option<Rc<Quote>>,
    last_step: Option<(u64, Rc<Quote>)>,
}

impl Lead {
    /// `quote` is the line, if it held no move.
    pub fn note(&mut self, quote: Option<&Rc<Quote>>, step: Option<Step>) {
        self.last_line = quote.cloned();
        if quote.is_none() || step.is_some() {
            self.last_step = step.map(|step| step.number).zip(quote.cloned());
        }
    }
}

pub struct Reading {
    pub family: Family,
    pub view: View,
    /// Whether the text may hold several lists.
    splits: bool,
    all: List,
    /// The list under way, unless that is all.
    current: Option<List>,
    /// The moves since the last title, if that may or may not have begun a list.
    latest: Option<List>,
    /// The best of the finished lists, and the line on which one that solves the puzzle starts.
    best: Option<List>,
    solved_from: Option<u64>,
    /// What may have been a move since the last.
    lost: Vec<Doubt>,
    last: Last,
}

/// The last move.
#[derive(Default)]
struct Last {
    line: u64,
    text_lines: u64,
    /// The lines of text before it, unless it was the first.
    gap: Option<u64>,
    step: Option<u64>,
    /// How often the steps have gone up, unless they turned out to be something else.
    ascents: Option<u64>,
    /// How many lines in a row have had one move each, and nothing between them.
    streak: u64,
    told: Option<Telling>,
}

/// What a move said, and how.
struct Telling {
    from: Option<String>,
    to: String,
    disk: Option<DiskName>,
    manner: (Tone, [bool; 3]),
}

/// The list to judge.
pub struct Chosen {
    pub list: List,
    /// Where an earlier list starts that solves the puzzle, if this one does not.
    pub contradicted_from: Option<u64>,
}

impl Reading {
    pub fn new(
        first: &Written,
        line: Line,
        lead: &Lead,
        view: View,
        splits: bool,
        task: &Task,
    ) -> Self {
        let last = Last { text_lines: lead.text_lines, ascents: Some(0), ..Last::default() };
        let (all, family, lost) = (begin(first, line, lead, task), first.family, Vec::new());
        let (current, latest, best, solved_from) = (None, None, None, None);
        Self { family, view, splits, all, current, latest, best, solved_from, lost, last }
    }

    pub fn take(
        &mut self,
        written: &Written,
        line: Line,
        step: Option<u64>,
        lead: &Lead,
        task: &Task,
    ) {
        let is_new_line = line.number != self.last.line;
        let gap = lead.text_lines.saturating_sub(self.last.text_lines);
        (self.last.line, self.last.text_lines) = (line.number, lead.text_lines + 1);
        self.last.streak = if is_new_line && gap == 0 { self.last.streak + 1 } else { 0 };
        if self.view != View::All && self.is_echo(written, step.is_some()) {
            self.last.streak = 0;
            return;
        }
        let step = step.filter(|_| is_new_line);
        let is_next_step =
            step.is_some() && step == self.last.step.and_then(|last| last.checked_add(1));
        let restarts = self.note_step(step, gap) || lead.has_header && self.all.written > 0;
        if is_next_step {
            self.lost.retain(|doubt| matches!(doubt.cause, Cause::Row | Cause::Brackets));
        }
        self.lost.retain(|doubt| !announces(doubt, written));
        self.pass_on_doubts();
        // A program that draws the pegs after each move has text everywhere. A title is more.
        let follows_title = !is_next_step && gap > self.last.gap.unwrap_or(0);
        if self.splits && (restarts || follows_title) {
            let list = begin(written, line, lead, task);
            let is_sure = restarts || self.last.gap.is_some();
            if is_sure && !self.current.as_ref().unwrap_or(&self.all).is_continued_by(written, task)
            {
                self.close(task);
                self.current = Some(list);
            } else {
                self.latest = Some(list);
            }
            self.last.streak = 0;
        } else if gap > 0 && !is_next_step {
            self.latest = None;
        }
        let is_steady = is_next_step || gap == 0 || self.last.gap.is_none_or(|last| last == gap);
        if self.all.written > 0 && is_new_line {
            self.last.gap = Some(gap);
        }
        let spot = Spot { line, text_before: lead.text_lines, is_steady };
        self.lists().for_each(|list| list.play(written, spot, task));
    }

    /// Whether this is the last move again, in other words.
    fn is_echo(&mut self, written: &Written, is_numbered: bool) -> bool {
        let manner = (written.tone, [is_numbered, written.disk.is_some(), written.from.is_some()]);
        let now = Telling {
            from: written.from.map(str::to_owned),
            to: written.to.to_owned(),
            disk: written.disk,
            manner,
        };
        let is_echo = self.last.told.as_ref().is_some_and(|last| {
            let same_disk = last.disk.zip(now.disk).map(|(one, other)| one == other);
            let same_source =
                last.from.as_ref().zip(now.from.as_ref()).map(|(one, other)| one == other);
            last.manner != now.manner
                && last.to == now.to
                && same_source.or(same_disk) == Some(true)
        });
        if !is_echo {
            self.last.told = Some(now);
        }
        is_echo
    }

    /// Returns whether the steps start again.
    fn note_step(&mut self, step: Option<u64>, gap: u64) -> bool {
        let Some((step, last)) = step.and_then(|step| Some((step, self.last.step.replace(step)?)))
        else {
            return false;
        };
        // Disks, too, go back to 1, but never after counting to 3.
        let restarts = step <= 1 && self.last.ascents.is_some() && (gap > 0 || last >= 3);
        self.last.ascents = self
            .last
            .ascents
            .filter(|_| step > last || restarts)
            .map(|n| n + u64::from(step > last));
        restarts
    }

    /// Notes a line of text that had no move for this reading.
    pub fn pass(&mut self, line: Line, step: Option<Step>, task: &Task) {
        if line.number == self.last.line {
            return;
        }
        let next_step = self.last.ascents.and(self.last.step).and_then(|last| last.checked_add(1));
        let pegs = &self.current.as_ref().unwrap_or(&self.all).pegs;
        let cause = match step {
            Some(step) if Some(step.number) == next_step => Some(Cause::Step),
            Some(step) if !line.text[..step.end].contains('[') => {
                two_pegs(&line.text[step.end..], pegs, task)
            }
            _ => two_pegs(line.text, pegs, task),
        };
        if let Some(cause) = cause {
            self.lose(cause, line, 0);
        }
    }

    pub fn lose(&mut self, cause: Cause, line: Line, at: usize) {
        // Two, since one may turn out to announce the next move.
        if self.lost.iter().filter(|doubt| doubt.cause == cause).count() < 2 {
            self.lost.push(Doubt { cause, quote: line.quote(at) });
        }
    }

    fn pass_on_doubts(&mut self) {
        for doubt in std::mem::take(&mut self.lost) {
            self.lists().for_each(|list| list.doubt(&doubt));
        }
    }

    /// The lists that are still taking moves.
    pub fn lists(&mut self) -> impl Iterator<Item = &mut List> {
        [Some(&mut self.all), self.current.as_mut(), self.latest.as_mut()].into_iter().flatten()
    }

    pub fn has_failed(&self) -> bool {
        self.all.replay.has_failed() || !self.lost.is_empty()
    }

    /// How many lines in a row, up to `line`, have had one move each. `None` if `line` had none.
    pub fn streak(&self, line: u64) -> Option<u64> {
        (self.last.line == line).then_some(self.last.streak)
    }

    /// Takes `lines` more lines like the last, whose moves led to `track`.
    pub fn repeat(&mut self, lines: u64, track: Option<&Track>) {
        self.last.line += lines;
        self.last.text_lines += lines;
        self.last.step = self.last.step.map(|step| step.saturating_add(lines));
        self.last.told = None;
        self.lists().for_each(|list| list.repeat(lines, track));
    }

    fn close(&mut self, task: &Task) {
        let list = self.current.take().unwrap_or_else(|| self.all.clone());
        let list = self
            .latest
            .take()
            .filter(|latest| latest.solves(task) && !list.solves(task))
            .unwrap_or(list);
        if list.solves(task) {
            self.solved_from = Some(list.first.place.line);
        }
        let length = |list: &List| list.written.min(task.long_enough());
        if self.best.as_ref().is_none_or(|best| length(&list) >= length(best)) {
            self.best = Some(list);
        }
    }

    /// If all the moves together solve the puzzle, they are the list. Otherwise it is the last
    /// that is long enough to be a solution. If there is none it is the longest, unless nothing
    /// is numbered or the lists are the stages of one: then it is all the moves again.
    pub fn choose(mut self, task: &Task) -> Chosen {
        self.pass_on_doubts();
        if self.all.solves(task) {
            return Chosen { list: self.all, contradicted_from: None };
        }
        self.close(task);
        let is_numbered = self.last.ascents >= Some(2) && self.all.written != task.long_enough();
        let best = self.best.filter(|best| best.written >= task.long_enough() || is_numbered);
        let list = best.unwrap_or(self.all);
        Chosen { contradicted_from: self.solved_from.filter(|_| !list.solves(task)), list }
    }
}

/// A list about to take `first`, with whatever may have been a move before that.
fn begin(first: &Written, line: Line, lead: &Lead, task: &Task) -> List {
    let mut list =
        List::new(first, Spot { line, text_before: lead.text_lines, is_steady: false }, task);
    let step = line.step().filter(|step| step.end <= first.at).map(|step| step.number);
    let step_before = (lead.last_step.as_ref())
        .filter(|(before, _)| *before > 0 && before.checked_add(1) == step)
        .map(|(_, quote)| Doubt { cause: Cause::Step, quote: Quote::clone(quote) });
    let mut pegs = list.pegs.clone();
    first.pegs().for_each(|name| _ = pegs.peg(name, false, task));
    let opening = (lead.last_line.as_ref())
        .filter(|quote| two_pegs(&quote.text, &pegs, task) == Some(Cause::TwoPegs))
        .map(|quote| Doubt { cause: Cause::Opening, quote: Quote::clone(quote) });
    [&lead.broken, &step_before, &opening]
        .into_iter()
        .flatten()
        .for_each(|doubt| list.doubt(doubt));
    list
}

/// Whether the line in doubt is a title with the pegs of the move under it.
fn announces(doubt: &Doubt, written: &Written) -> bool {
    let text = &doubt.quote.text;
    doubt.cause == Cause::TwoPegs
        && text.trim_end_matches('*').ends_with(':')
        && written.pegs().all(|peg| Tokens::new(text, None).words().any(|word| word == peg))
}

/// Whether `text` names just two pegs, and if so whether it is about several disks.
fn two_pegs(text: &str, pegs: &Pegs, task: &Task) -> Option<Cause> {
    let (mut named, mut mentions, mut cause) = (Vec::new(), 0, Cause::TwoPegs);
    let (mut before, mut brackets) = (None, 0u64);
    for (_, token) in Tokens::new(text, task.given_names()) {
        match token {
            Token::Sign('[') => brackets += 1,
            Token::Sign(']') => brackets = brackets.saturating_sub(1),
            Token::Word(word) => {
                let is_number = word.starts_with(|c: char| c.is_ascii_digit());
                let is_other_number = is_number
                    && (brackets > 0 || matches!(before, Some(Meaning::Disk | Meaning::Step)));
                if !is_other_number && pegs.is_mentioned_by(word, task) {
                    mentions += u64::from(is_number);
                    if named.len() <= 3 && !named.contains(&word) {
                        named.push(word);
                    }
                }
                before = meaning(word);
                if before == Some(Meaning::Several) {
                    cause = Cause::Outline;
                }
            }
            _ => {}
        }
    }
    // Of three digits, one may be a disk.
    (named.len() == 2 || named.len() == 3 && mentions == 3).then_some(cause)
}
