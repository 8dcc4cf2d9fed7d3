//! Step 2: finds the moves in a passage, by every notation.

use super::Task;
use super::habits::{Habits, Manner};
use super::line::{Line, Place};
use super::notations::{Evidence, Found, Notations};
use super::unreadable::Cause;
use super::written::{Family, Tone, Written};
use crate::text::template::Template;

/// A line, and what each notation found in it.
pub struct ReadLine<'t> {
    pub line: Line<'t>,
    pub findings: Vec<Finding>,
}

pub struct Finding {
    /// Its place among the passage's notations.
    pub notation: usize,
    pub evidence: Evidence,
    pub found: Found,
}

/// Whose moves these are: those of one notation with one family of pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Source {
    pub notation: usize,
    pub family: Family,
}

/// The moves of one source, in order. There is at least one.
pub struct Reading<'r> {
    pub source: Source,
    pub evidence: Evidence,
    pub learned: Option<Template>,
    pub habits: Habits,
    pub moves: Vec<Entry<'r>>,
}

/// A move where it stands.
#[derive(Clone, Copy)]
pub struct Entry<'r> {
    pub line: Line<'r>,
    pub written: &'r Written,
    pub manner: Manner,
}

impl Entry<'_> {
    pub fn place(&self) -> Place {
        self.line.place(self.written.at)
    }
}

pub fn read_lines<'t>(lines: &[Line<'t>], notations: &mut Notations) -> Vec<ReadLine<'t>> {
    lines.iter().map(|&line| ReadLine::new(line, notations)).collect()
}

impl<'t> ReadLine<'t> {
    pub fn new(line: Line<'t>, notations: &mut Notations) -> Self {
        let mut findings = Vec::new();
        for (notation, reader) in notations.iter_mut().enumerate() {
            let evidence = reader.evidence();
            reader
                .read(line.text, &mut |found| findings.push(Finding { notation, evidence, found }));
        }
        Self { line, findings }
    }

    pub fn moves(&self) -> impl Iterator<Item = (&Finding, &Written)> {
        self.findings.iter().filter_map(|finding| match &finding.found {
            Found::Move(written) => Some((finding, written)),
            _ => None,
        })
    }

    pub fn moves_of(&self, source: Source) -> impl Iterator<Item = &Written> {
        let is_its = move |(finding, written): &(&Finding, &Written)| {
            finding.notation == source.notation && written.family == source.family
        };
        self.moves().filter(is_its).map(|(_, written)| written)
    }

    pub fn found_by(&self, notation: usize) -> impl Iterator<Item = &Found> {
        let its = self.findings.iter().filter(move |finding| finding.notation == notation);
        its.map(|finding| &finding.found)
    }

    /// Whether some notation knows that it holds nothing.
    pub fn is_frame(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding.found, Found::Frame))
    }

    /// What is broken in a table or an object, and where.
    pub fn broken_label(&self) -> Option<(Cause, usize)> {
        self.findings.iter().find_map(|finding| match finding.found {
            Found::Broken(cause, at) if finding.evidence == Evidence::Labels => Some((cause, at)),
            _ => None,
        })
    }
}

/// In the order that settles a tie. Sentences may give two for one source, since an explanation
/// speaks of moves in the same words as the list beside it: without its remarks, and with them.
pub fn readings<'r>(lines: &'r [ReadLine], notations: &Notations, task: &Task) -> Vec<Reading<'r>> {
    let mut readings = Vec::new();
    for source in sources(lines) {
        let all = entries(lines, source);
        let notation = &notations[source.notation];
        let reading = |mut moves: Vec<Entry<'r>>| {
            let seen = Vec::from_iter(moves.iter().map(|entry| (entry.written, entry.manner)));
            let habits = Habits::of(&seen, task);
            for entry in &mut moves {
                entry.manner = habits.settle(entry.manner);
            }
            let learned = notation.learned().cloned();
            Reading { source, evidence: notation.evidence(), learned, habits, moves }
        };
        if all.is_empty() {
            continue;
        }
        let all = reading(all);
        let listed = without_remarks(&all.moves);
        if (1..all.moves.len()).contains(&listed.len()) {
            readings.push(reading(listed));
        }
        readings.push(all);
    }
    readings
}

fn sources(lines: &[ReadLine]) -> Vec<Source> {
    let mut sources = Vec::new();
    for (finding, written) in lines.iter().flat_map(ReadLine::moves) {
        let source = Source { notation: finding.notation, family: written.family };
        if !sources.contains(&source) {
            sources.push(source);
        }
    }
    sources.sort_by_key(|source| (source.notation, source.family as u8));
    sources
}

fn entries<'r>(lines: &'r [ReadLine], source: Source) -> Vec<Entry<'r>> {
    let mut entries = Vec::new();
    for read in lines {
        let mut earlier = None;
        for written in read.moves_of(source) {
            let is_a_prompt = written.tone == Tone::Title && written.disk.is_none();
            if is_a_prompt && entries.is_empty() {
                continue;
            }
            let manner = Manner::of(written, read.line, earlier);
            earlier = Some(manner);
            entries.push(Entry { line: read.line, written, manner });
        }
    }
    entries
}

/// Where nothing is listed plainly, the headings may be the list.
fn without_remarks<'r>(all: &[Entry<'r>]) -> Vec<Entry<'r>> {
    let listed = Vec::from_iter(all.iter().filter(|entry| !entry.manner.is_remark()).copied());
    if !listed.is_empty() {
        return listed;
    }
    all.iter().filter(|entry| entry.written.tone == Tone::Title).copied().collect()
}
