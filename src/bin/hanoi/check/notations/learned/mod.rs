//! Any wording that repeats, in any language: `Lege Scheibe 1 von Stab A auf Stab C`,
//! `shift(A, C);`.
//!
//! A program prints one shape of line again and again. So the first lines are split into tokens
//! and grouped by the kinds of their first tokens, since a position of any length may follow a
//! move. In a group, two columns that differ in each line, and together hold about as many names
//! as there are pegs, are the pegs. Another column of numbers that varies without counting is the
//! disk. That gives a template, which then reads the whole text.

mod group;
mod pattern;
mod words;

use std::cmp::Reverse;

use super::matcher::Matcher;
use super::{Evidence, Found, Notation};
use crate::check::Task;
use crate::check::line::Line;
use crate::text::template::{Piece, Template};
use group::Group;
use pattern::Pattern;

/// How much of each end of a text a wording is learned from.
const SAMPLE_LINES: usize = 400;
const SAMPLE_LINE_BYTES: usize = 4096;
/// The largest groups are all tried, since the largest may be other output.
const MOST_WORDINGS: usize = 3;
/// What may set moves apart where a few lines hold them all.
const SEPARATORS: [&str; 5] = [";", ". ", "),", ", ", " "];
const FEW_LINES: usize = 5;
/// So many lines of one shape are always worth a look.
const SURE_LINES: usize = 4;
const MOST_PARTS: usize = 200;

pub struct Learned<'a> {
    template: Template,
    matcher: Matcher<'a>,
    /// Whether a line may have several. Bare cells would also match the columns after them.
    repeats: bool,
}

impl Notation for Learned<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let most = if self.repeats { usize::MAX } else { 1 };
        self.matcher.find_all(line).take(most).for_each(|written| found(Found::Move(written)));
    }

    fn evidence(&self) -> Evidence {
        Evidence::Repetition
    }

    fn learned(&self) -> Option<&Template> {
        Some(&self.template)
    }
}

pub fn wordings<'a>(lines: &[Line], task: &'a Task) -> Vec<Learned<'a>> {
    let (first, later) = lines.split_at(lines.len().min(SAMPLE_LINES));
    let last = &later[later.len().saturating_sub(SAMPLE_LINES)..];
    let [first, last] = [first, last]
        .map(|end| Vec::from_iter(end.iter().map(|it| it.cut(SAMPLE_LINE_BYTES).text)));

    let mut wordings = learn(&first, task);
    for wording in learn(&last, task) {
        if !is_among(&wording.template, &wordings) {
            wordings.push(wording);
        }
    }
    if wordings.is_empty() && lines.len() <= FEW_LINES {
        return learn_from_parts(&first, task);
    }
    wordings
}

fn learn_from_parts<'a>(lines: &[&str], task: &'a Task) -> Vec<Learned<'a>> {
    for separator in SEPARATORS {
        let parts = lines.iter().flat_map(|line| line.split(separator)).take(MOST_PARTS);
        let wordings = learn(&Vec::from_iter(parts), task);
        if !wordings.is_empty() {
            return wordings.into_iter().map(|it| Learned { repeats: true, ..it }).collect();
        }
    }
    Vec::new()
}

fn learn<'a>(sample: &[&str], task: &'a Task) -> Vec<Learned<'a>> {
    let splits = words::splits(sample, task.given_names());
    let fewest_lines = fewest_lines(sample.len(), task);
    let mut patterns = Vec::new();
    for lines in &splits {
        let mut lines = Vec::from_iter(lines.iter().map(Vec::as_slice));
        Group::explore(&mut lines, 0, fewest_lines, &mut |group, column| {
            patterns.extend(Pattern::all_ending_at(group, column, task));
        });
    }
    patterns.sort_by_key(|pattern| (Reverse(pattern.lines()), pattern.misfits));

    let mut wordings = Vec::new();
    for pattern in patterns {
        if wordings.len() == MOST_WORDINGS {
            break;
        }
        let template = pattern.template(task);
        if !is_among(&template, &wordings) {
            let matcher = Matcher::learned(&template, pattern.names(), task);
            wordings.push(Learned { repeats: has_a_mark(&template), template, matcher });
        }
    }
    wordings
}

/// In a longer text two or three lines are often alike by chance. One alone cannot name three pegs.
fn fewest_lines(sample_lines: usize, task: &Task) -> usize {
    let could_be_a_list =
        |&lines: &usize| task.is_over_half(lines) || sample_lines <= 2 * lines + 1;
    (2..SURE_LINES).find(could_be_a_list).unwrap_or(SURE_LINES)
}

fn is_among(template: &Template, wordings: &[Learned]) -> bool {
    wordings.iter().any(|wording| wording.template == *template)
}

/// Whether it has more than what sets cells apart.
fn has_a_mark(template: &Template) -> bool {
    let is_mark = |c: char| !c.is_whitespace() && !",;|[](){}\"".contains(c);
    let mut pieces = template.pieces().iter();
    pieces.any(|piece| matches!(piece, Piece::Text(text) if text.contains(is_mark)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn learned(line: &str, pegs: [&str; 3]) -> Option<String> {
        let moves = hanoi::Puzzle::classic(3).solve().unwrap().moves().zip(1..);
        let lines = Vec::from_iter(moves.map(|(step, number): (_, u32)| {
            (line.replace("#", &number.to_string()).replace("%", &step.disk().to_string()))
                .replace("<", pegs[step.from().index()])
                .replace(">", pegs[step.to().index()])
        }));
        let sample = Vec::from_iter(lines.iter().map(String::as_str));
        learn(&sample, &Task::classic(3)).first().map(|wording| wording.template.to_string())
    }

    #[test]
    fn the_columns_of_a_repeated_line_become_fields() {
        for (line, pegs, template) in [
            ("Lege Scheibe % von < auf >", ["A", "B", "C"], "Scheibe {disk} von {from} auf {to}"),
            ("円盤%を<から>へ", ["左", "中", "右"], "円盤{disk}を{from}から{to}"),
            ("将%从<移到>", ["源柱", "辅助柱", "目标柱"], "将{disk}从{from}移到{to}"),
            ("<から>へ", ["起点", "中转", "终点"], "{from}から{to}"),
            ("#,%,<,>", ["0", "1", "2"], "{step},{disk},{from},{to}"),
            ("shift(<, >);", ["x", "y", "z"], "shift({from}, {to})"),
            ("to > off <: ring %", ["1", "2", "3"], "to {to} off {from}: ring {disk}"),
        ] {
            assert_eq!(learned(line, pegs).as_deref(), Some(template));
        }
    }

    #[test]
    fn one_column_of_pegs_is_no_wording() {
        assert_eq!(learned("# disk % leaves <", ["A", "B", "C"]), None);
    }
}
