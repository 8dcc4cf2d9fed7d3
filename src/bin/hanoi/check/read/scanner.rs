//! Tries every notation on a line.

use super::labels::Labels;
use super::list::List;
use super::pattern::Pattern;
use super::rows::{self, Bare};
use super::tokens::Tokens;
use super::{Style, links};
use crate::check::Task;
use crate::check::marks::{Doubt, Mark, Scope};
use crate::print::template::Format;

const ANSWER_TAGS: [(&str, Mark); 2] =
    [("<answer>", Mark::OpenAnswer), ("</answer>", Mark::CloseAnswer)];

pub enum Scanner<'a> {
    Tolerant {
        labels: Labels<'a>,
        /// Stands in for links when a peg is called "to", say: only our own wording is certain.
        own_wording: Option<Pattern<'a>>,
    },
    Template(Pattern<'a>),
    Strict(Pattern<'a>, Format),
}

impl<'a> Scanner<'a> {
    pub fn new(style: &Style, task: &'a Task) -> Self {
        let labels = Labels { names: task.names_are_given.then_some(&task.names) };
        match style {
            Style::Tolerant => {
                let clashes = task.names.all().iter().any(|name| links::is_keyword(name));
                let own_wording = clashes.then(|| Pattern::loose(&Format::Text.template(), labels));
                Self::Tolerant { labels, own_wording }
            }
            Style::Template(template) => Self::Template(Pattern::loose(template, labels)),
            Style::Strict(format) => {
                let labels = Labels { names: Some(&task.names) };
                Self::Strict(Pattern::exact(&format.template(), labels), *format)
            }
        }
    }

    /// Returns whether the line is text: not blank, a header, or the mere brackets of a list.
    pub fn scan(&self, line: &str, list: &mut List, mark: &mut impl FnMut(Mark)) -> bool {
        if line.trim().is_empty() {
            return false;
        }
        match self {
            Self::Strict(_, format) if format.header() == Some(line) => return false,
            Self::Strict(pattern, _) => mark(match pattern.read_whole(line) {
                Some(written) => Mark::Move(Scope::Text, written),
                None => Mark::Doubt(Scope::Text, Doubt::NotInFormat, 0),
            }),
            Self::Template(pattern) => {
                pattern.read_all(line, 0, |written| mark(Mark::Move(Scope::Text, written)))
            }
            Self::Tolerant { labels, own_wording } => {
                let mut start = 0;
                for (at, length, tag) in answer_tags(line) {
                    scan_part(&line[..at], start, *labels, own_wording, list, mark);
                    mark(tag);
                    (start, *list) = (at + length, List::default());
                }
                return scan_part(line, start, *labels, own_wording, list, mark) || start > 0;
            }
        }
        true
    }
}

fn answer_tags(line: &str) -> impl Iterator<Item = (usize, usize, Mark)> {
    line.match_indices('<').filter_map(|(at, _)| {
        let is_here = |tag: &str| {
            line.get(at..at + tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag))
        };
        let (tag, mark) = ANSWER_TAGS.into_iter().find(|(tag, _)| is_here(tag))?;
        Some((at, tag.len(), mark))
    })
}

/// Scans `line` from `start`, where it holds no answer tag. Returns whether that part is text.
fn scan_part(
    line: &str,
    start: usize,
    labels: Labels,
    own_wording: &Option<Pattern>,
    list: &mut List,
    mark: &mut impl FnMut(Mark),
) -> bool {
    let tokens = Tokens::new(line, start, labels);
    let only_structure = list.read(tokens.clone(), mark);
    if let Some(at) = ["...", "…"].iter().filter_map(|dots| line[start..].find(dots)).min() {
        mark(Mark::Ellipsis(Scope::Text, start + at));
    }
    let mut found = |written| mark(Mark::Move(Scope::Text, written));
    match own_wording {
        Some(pattern) => pattern.read_all(line, start, &mut found),
        None => links::read(tokens.clone(), &mut found),
    }
    rows::read_tuples(tokens.clone(), &mut found);
    rows::read_json(&tokens).map(&mut found);
    match rows::read_bare(tokens) {
        Bare::Move(written) => found(written),
        Bare::Blank => return false,
        Bare::OtherHeader => mark(Mark::Doubt(Scope::Text, Doubt::OtherColumns, start)),
        Bare::Text => {}
    }
    !only_structure
}
