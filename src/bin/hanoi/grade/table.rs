//! The verdicts, added up for each group and each number of disks.

use std::collections::BTreeMap;
use std::fmt;

use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use crate::check::{Tally, Verdict};
use crate::text::quote::excerpt;

const BAR_CELLS: u64 = 10;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub struct Table {
    /// The key to group by.
    by: Option<String>,
    /// In the order in which they first came. `None` is for records without the key.
    groups: IndexMap<Option<String>, Group>,
    all: Tally,
}

#[derive(Default)]
struct Group {
    by_disks: BTreeMap<u32, Tally>,
    all: Tally,
}

impl Table {
    pub fn new(by: Option<String>) -> Self {
        Self { by, groups: IndexMap::new(), all: Tally::default() }
    }

    pub fn add(&mut self, group: Option<String>, disks: u32, verdict: &Verdict) {
        let group = self.groups.entry(group).or_default();
        for tally in [group.by_disks.entry(disks).or_default(), &mut group.all, &mut self.all] {
            tally.add(verdict);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// The ranks of the verdicts that get a column.
    fn occurring(&self) -> impl Iterator<Item = usize> {
        (0..Verdict::NAMES.len()).filter(|&rank| self.all.verdicts[rank] > 0)
    }

    fn header(&self) -> Row {
        let labels = self.by.iter().map(|key| excerpt(key, 0)).collect();
        let mut figures = vec!["disks", "answers"];
        figures.extend(self.occurring().map(|rank| Verdict::NAMES[rank]));
        figures.push("at goal");
        Row { labels, figures: figures.into_iter().map(String::from).collect(), bar: String::new() }
    }

    fn row(&self, labels: &[String], disks: impl ToString, tally: &Tally) -> Row {
        let mut figures = vec![disks.to_string(), tally.answers().to_string()];
        figures.extend(self.occurring().map(|rank| tally.verdicts[rank].to_string()));
        figures.push(share(tally));
        Row { labels: labels.to_vec(), figures, bar: bar(tally) }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![self.header()];
        for (value, group) in &self.groups {
            let label = value.as_ref().map_or("(none)".to_owned(), |value| excerpt(value, 0));
            let labels = Vec::from_iter(self.by.iter().map(|_| label.clone()));
            for (disks, tally) in &group.by_disks {
                rows.push(self.row(&labels, disks, tally));
            }
            if !labels.is_empty() {
                rows.push(self.row(&labels, "all", &group.all));
            }
        }
        let labels = Vec::from_iter(self.by.iter().map(|_| "(all)".to_owned()));
        rows.push(self.row(&labels, "all", &self.all));
        rows
    }
}

struct Row {
    /// These stand at the left of their columns, and the figures at the right.
    labels: Vec<String>,
    figures: Vec<String>,
    bar: String,
}

impl Row {
    fn cells(&self) -> impl Iterator<Item = &String> {
        self.labels.iter().chain(&self.figures)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows();
        let mut widths = vec![0; rows[0].cells().count()];
        for row in &rows {
            for (width, cell) in widths.iter_mut().zip(row.cells()) {
                *width = cell.width().max(*width);
            }
        }
        for row in &rows {
            let mut line = String::new();
            for (column, cell) in row.cells().enumerate() {
                let padding = " ".repeat(widths[column] - cell.width());
                if column < row.labels.len() {
                    line += &format!("{cell}{padding}  ");
                } else {
                    line += &format!("{padding}{cell}  ");
                }
            }
            line += &row.bar;
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// The share that reached the goal, in `parts` of the whole. Only all is all, and only none none.
fn rounded(tally: &Tally, parts: u64) -> u64 {
    let answers = tally.answers();
    if tally.at_goal == 0 {
        return 0;
    }
    if tally.at_goal == answers {
        return parts;
    }
    let nearest = (tally.at_goal * parts + answers / 2) / answers;
    nearest.clamp(1, parts - 1)
}

fn share(tally: &Tally) -> String {
    if tally.answers() == 0 {
        return "-".to_owned();
    }
    let thousandths = rounded(tally, 1000);
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

fn bar(tally: &Tally) -> String {
    let eighths = rounded(tally, 8 * BAR_CELLS) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

#[test]
fn a_share_is_never_rounded_to_all_or_none() {
    let of =
        |at_goal, others| share(&Tally { verdicts: [at_goal, 0, others, 0, 0, 0, 0], at_goal });
    assert_eq!([of(9999, 1), of(1, 9999), of(2, 1)], ["99.9%", "0.1%", "66.7%"]);
    assert_eq!([of(3, 0), of(0, 3), of(0, 0)], ["100.0%", "0.0%", "-"]);
}
