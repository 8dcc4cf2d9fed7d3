//! Any wording that repeats, in any language: `Lege Scheibe 1 von Stab A auf Stab C`,
//! `shift(A, C);`.
//!
//! A program prints one shape of line again and again. So the first lines are split into tokens
//! and grouped by the kinds of their first tokens, since a position of any length may follow a
//! move. In a group, two columns that differ in each line, and together hold about as many names
//! as there are pegs, are the pegs. Another column of numbers that varies without counting is the
//! disk. That gives a template, which then reads the whole text.

mod words;

use std::cmp::Reverse;
use std::ops::Range;

use super::template::Matcher;
use super::{Context, Evidence, Found, Notation};
use crate::check::Task;
use crate::check::tokens::number;
use crate::check::vocabulary::{Meaning, Place, meaning};
use crate::text::names::is_name;
use crate::text::template::{Field, Piece, Template};
use words::{Kind, Token, is_caseless};

/// The largest groups are all tried, since the largest may be other output.
const MOST_WORDINGS: usize = 3;
/// What may set moves apart where a few lines hold them all.
const SEPARATORS: [&str; 5] = [";", ". ", "),", ", ", " "];
const FEW_LINES: usize = 5;
const MOST_PARTS: usize = 200;

pub fn notations<'a>(context: &Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>> {
    let mut wordings = learn(context.sample, context.task, false);
    if context.sample.len() <= FEW_LINES {
        for separator in SEPARATORS {
            if wordings.is_empty() {
                let parts = context.sample.iter().flat_map(|line| line.split(separator));
                wordings = learn(&Vec::from_iter(parts.take(MOST_PARTS)), context.task, true);
            }
        }
    }
    wordings.into_iter().map(|wording| Box::new(wording) as _).collect()
}

struct Learned<'a> {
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

/// Lines whose first tokens are of the same kinds, in the order of the text.
#[derive(Clone)]
struct Group<'t>(Vec<&'t [Token<'t>]>);

/// Two columns of a group that could be the pegs.
struct Pegs<'t> {
    group: Group<'t>,
    columns: [usize; 2],
    names: Vec<&'t str>,
    /// Lines and names that do not fit. One may be the list's fault.
    misfits: usize,
}

fn learn<'a>(sample: &[&str], task: &'a Task, are_parts: bool) -> Vec<Learned<'a>> {
    let (splits, mut candidates) = (words::splits(sample, task.given_names()), Vec::new());
    for lines in &splits {
        Group(lines.iter().map(Vec::as_slice).collect()).explore(0, task, &mut candidates);
    }
    candidates.sort_by_key(|pegs| (Reverse(pegs.group.0.len()), pegs.misfits));
    let mut wordings: Vec<Learned> = Vec::new();
    for pegs in candidates {
        let template = pegs.template(task);
        if wordings.len() < MOST_WORDINGS && wordings.iter().all(|other| other.template != template)
        {
            let is_mark = |c: char| !c.is_whitespace() && !",;|[](){}\"".contains(c);
            let has_mark =
                |piece: &Piece| matches!(piece, Piece::Text(text) if text.contains(is_mark));
            let repeats = are_parts || template.pieces().iter().any(has_mark);
            let names = pegs.names.iter().map(|&name| name.to_owned()).collect();
            let matcher = Matcher::learned(&template, names, task);
            wordings.push(Learned { template, matcher, repeats });
        }
    }
    wordings
}

impl<'t> Group<'t> {
    /// Splits the group by the kind of its tokens in `column`, and looks for pegs that end there.
    fn explore(mut self, column: usize, task: &Task, found: &mut Vec<Pegs<'t>>) {
        self.0.retain(|line| line.len() > column);
        self.0.sort_by_key(|line| line[column].kind);
        for lines in self.0.chunk_by(|a, b| a[column].kind == b[column].kind) {
            if lines.len() > 1 {
                let group = Self(lines.to_vec());
                if group.names(column, task).is_some() {
                    found.extend((0..column).filter_map(|other| group.pegs([other, column], task)));
                }
                group.explore(column + 1, task, found);
            }
        }
    }

    fn texts(&self, column: usize) -> impl Iterator<Item = &'t str> {
        self.0.iter().map(move |line| line[column].text)
    }

    /// The token that every line has in `column`.
    fn constant(&self, column: usize) -> Option<&'t str> {
        let last = self.0.last()?.get(column)?.text;
        let is_same = |line: &&[Token]| line.get(column).is_some_and(|token| token.text == last);
        self.0.iter().all(is_same).then_some(last)
    }

    /// Whether the word before `column` has this meaning in English. "To the peg" is "to".
    fn follows(&self, column: usize, wanted: Meaning) -> bool {
        let words = (0..column).rev().filter(|&at| !matches!(self.0[0][at].kind, Kind::Sign(_)));
        let mut meanings = words.map(|at| self.constant(at).and_then(meaning));
        meanings.find(|word| !matches!(word, Some(Meaning::Peg | Meaning::Pile | Meaning::Filler)))
            == Some(Some(wanted))
    }

    fn counts(&self, column: usize) -> bool {
        let numbers = Vec::from_iter(self.texts(column).filter_map(number).map(i64::from));
        let by = |step| numbers.windows(2).filter(|pair| pair[1] - pair[0] == step).count();
        numbers.len() > 2 && 3 * by(1).max(by(-1)) >= 2 * (numbers.len() - 1)
    }

    /// The different names in `column`, if they could be pegs.
    fn names(&self, column: usize, task: &Task) -> Option<Vec<&'t str>> {
        let mut names = Vec::new();
        for name in self.texts(column) {
            if !names.contains(&name) {
                (is_name(name) && names.len() <= task.start.pegs().get()).then_some(())?;
                names.push(name);
            }
        }
        (names.len() > 1 && !self.counts(column) && !self.is_part_of_a_word(column))
            .then_some(names)
    }

    /// Whether letters that vary touch those in `column`, so that only together they are a name.
    fn is_part_of_a_word(&self, column: usize) -> bool {
        let touch = |pair: &[Token]| {
            !pair[1].follows_space && pair.iter().all(|token| token.text.starts_with(is_caseless))
        };
        [column.checked_sub(1), Some(column + 1)].into_iter().flatten().any(|other| {
            let both = column.min(other)..=column.max(other);
            self.0.iter().any(|line| line.get(both.clone()).is_some_and(touch))
                && self.constant(other).is_none()
        })
    }

    fn pegs(&self, columns: [usize; 2], task: &Task) -> Option<Pegs<'t>> {
        let (mut names, others) = (self.names(columns[0], task)?, self.names(columns[1], task)?);
        let apart = names.len() + others.len();
        names.extend(others);
        names.sort_unstable();
        names.dedup();
        let (pegs, lines) = (task.start.pegs().get(), self.0.len());
        let pairs = || self.texts(columns[0]).zip(self.texts(columns[1]));
        let misfits = pairs().filter(|(a, b)| a == b).count() + names.len().saturating_sub(pegs);
        // Disks on a peg are always in order. More than three moves on three pegs never are.
        let orders = || pairs().map(|(a, b)| number(a).cmp(&number(b)));
        let is_sorted = orders().all(|order| order.is_lt()) || orders().all(|order| order.is_gt());
        let are_disks = is_sorted && pegs == 3 && lines > 3;
        // Where only some lines say "to", the others may say anything.
        let is_garbled = (columns[0]..columns[1]).any(|column| {
            self.constant(column).is_none()
                && self.texts(column).any(|text| meaning(text) == Some(Meaning::To))
        });
        let is_spare = |column| self.follows(column, Meaning::Place(Place::Spare));
        let fits = misfits <= usize::from(lines > 2)
            && !(are_disks || is_garbled || columns.into_iter().any(is_spare));
        (names.len() >= 3 && names.len() < apart && fits).then(|| Pegs {
            group: self.clone(),
            columns,
            names,
            misfits,
        })
    }
}

impl Pegs<'_> {
    fn template(&self, task: &Task) -> Template {
        let ([mut from, mut to], disk) = (self.columns, self.disk(task));
        if self.group.follows(from, Meaning::To)
            || self.group.follows(to, Meaning::From)
            || self.points_back()
        {
            (from, to) = (to, from);
        }
        let fields = [Some(from), Some(to), disk].into_iter().flatten();
        let span =
            self.with_context(fields.clone().min().unwrap_or(0)..fields.max().unwrap_or(0) + 1);
        let mut template = Template::default();
        for column in span.clone() {
            if column > span.start && self.group.0.iter().all(|line| line[column].follows_space) {
                template.push(Piece::Text(" ".to_owned()));
            }
            template.push(match self.group.constant(column) {
                _ if column == from => Piece::Field(Field::From),
                _ if column == to => Piece::Field(Field::To),
                _ if Some(column) == disk => Piece::Field(Field::Disk),
                Some(text) => Piece::Text(text.to_owned()),
                None => Piece::Field(Field::Step),
            });
        }
        template
    }

    fn kind(&self, column: usize) -> Kind {
        self.group.0[0][column].kind
    }

    /// Whether an arrow between the pegs points at the first.
    fn points_back(&self) -> bool {
        let between = self.columns[0] + 1..self.columns[1];
        let text = String::from_iter(between.filter_map(|column| self.group.constant(column)));
        ["<-", "<=", "←"].iter().any(|arrow| text.contains(arrow)) && !text.contains('>')
    }

    fn disk(&self, task: &Task) -> Option<usize> {
        let (group, [.., last_peg]) = (&self.group, self.columns);
        // After the pegs, a bracket opens a position.
        let is_shared = |&column: &usize| {
            let kinds = || group.0.iter().map(|line| line.get(column).map(|token| token.kind));
            kinds().all(|kind| kind.is_some() && kind == kinds().next().flatten())
                && (column < last_peg || self.kind(column) != Kind::Sign('['))
        };
        let numbers =
            Vec::from_iter((0..).take_while(is_shared).filter(|column| {
                self.kind(*column) == Kind::Number && !self.columns.contains(column)
            }));
        let could_be = |&&column: &&usize| {
            let too_large =
                group.texts(column).filter(|&text| number(text) > Some(task.start.disks()));
            group.constant(column).is_none()
                && !group.counts(column)
                && 2 * too_large.count() < group.0.len()
        };
        let named = numbers.iter().find(|&&column| self.group.follows(column, Meaning::Disk));
        named.or_else(|| numbers.iter().find(could_be)).copied()
    }

    /// `fields` and enough around them to know them by. More would miss a line that starts with
    /// another verb, or with a prompt.
    fn with_context(&self, mut fields: Range<usize>) -> Range<usize> {
        while let Some(before) = fields.start.checked_sub(1) {
            let is_word = self.kind(before) == Kind::Word;
            if is_word && self.group.constant(before).is_none() {
                break;
            }
            fields.start = before;
            // In a script without spaces, a word may be several tokens.
            if is_word
                && (self.group.0[0][before].follows_space
                    || self.group.0[0][before].text.is_ascii())
            {
                break;
            }
        }
        let closer = self.group.constant(fields.end).filter(|text| [")", "]", "<"].contains(text));
        fields.start..fields.end + usize::from(closer.is_some())
    }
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
        learn(&sample, &Task::classic(3), false).first().map(|wording| wording.template.to_string())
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
