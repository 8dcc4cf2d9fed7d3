//! The verdicts, added up for each group and each number of disks.

use std::{fmt, iter};

use indexmap::{IndexMap, IndexSet};
use unicode_width::UnicodeWidthStr;

use super::by::Labels;
use crate::check::{Tally, Verdict};
use crate::text::quote::excerpt;

const BAR_CELLS: u64 = 10;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub struct Table {
    /// The keys to group by.
    by: Vec<String>,
    /// The groups, in the order in which their first records came.
    groups: IndexMap<Labels, Group>,
    all: Tally,
}

/// The tallies of the records that share their labels. There may be a group for each record, so it
/// is kept small.
#[derive(Default)]
struct Group {
    /// A tally for each number of disks, from the fewest disks up.
    by_disks: Vec<(u32, Tally)>,
    all: Tally,
}

impl Group {
    fn add(&mut self, disks: u32, verdict: &Verdict) {
        let found = self.by_disks.binary_search_by_key(&disks, |&(disks, _)| disks);
        let (Ok(at) | Err(at)) = found;
        if found.is_err() {
            self.by_disks.reserve_exact(1);
            self.by_disks.insert(at, (disks, Tally::default()));
        }
        let (_, tally) = &mut self.by_disks[at];
        tally.add(verdict);
        self.all.add(verdict);
    }
}

impl Table {
    pub fn new(by: Vec<String>) -> Self {
        Self { by, groups: IndexMap::new(), all: Tally::default() }
    }

    pub fn add(&mut self, labels: Labels, disks: u32, verdict: &Verdict) {
        self.groups.entry(labels).or_default().add(disks, verdict);
        self.all.add(verdict);
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn unreadable_answers(&self) -> u64 {
        self.all.unreadable()
    }

    /// The groups in the order of the table's rows. That is the order in which they first came,
    /// except that groups which share their first labels stand together.
    fn nested_groups(&self) -> Vec<(&Labels, &Group)> {
        let mut beginnings: IndexSet<&[Option<String>]> = IndexSet::new();
        let mut groups = Vec::from_iter(&self.groups);
        for (labels, _) in &groups {
            beginnings.extend((1..labels.len()).map(|length| &labels[..length]));
        }
        groups.sort_by_cached_key(|(labels, _)| {
            let rank = |length: usize| beginnings.get_index_of(&labels[..length]);
            Vec::from_iter((1..labels.len()).map(rank))
        });
        groups
    }

    /// The ranks of the verdicts that occurred, each of which gets a column.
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

    fn rows_of(&self, labels: &Labels, group: &Group) -> Vec<Row> {
        let shown = |label: &Option<String>| excerpt(label.as_deref().unwrap_or("(none)"), 0);
        let labels = Vec::from_iter(labels.iter().map(shown));
        let by_disks = group.by_disks.iter().map(|(disks, tally)| self.row(&labels, disks, tally));
        let all = (!labels.is_empty()).then(|| self.row(&labels, "all", &group.all));
        by_disks.chain(all).collect()
    }

    /// Makes the table's rows one at a time, since all together may take much memory.
    fn rows(&self, groups: &[(&Labels, &Group)]) -> impl Iterator<Item = Row> {
        let of_groups = groups.iter().flat_map(|(labels, group)| self.rows_of(labels, group));
        let labels = Vec::from_iter(self.by.iter().map(|_| "(all)".to_owned()));
        iter::once(self.header()).chain(of_groups).chain([self.row(&labels, "all", &self.all)])
    }
}

struct Row {
    /// The group's labels. They are aligned to the left, and the figures to the right.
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
        let groups = self.nested_groups();
        let mut widths = vec![0; self.header().cells().count()];
        for row in self.rows(&groups) {
            for (width, cell) in widths.iter_mut().zip(row.cells()) {
                *width = cell.width().max(*width);
            }
        }
        for row in self.rows(&groups) {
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

/// The share of answers that reached the goal, rounded to so many `parts` of the whole.
///
/// It is rounded to the whole only if all reached the goal, and to 0 only if none did.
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
        |at_goal, others| share(&Tally { verdicts: [at_goal, 0, others, 0, 0, 0, 0, 0], at_goal });
    assert_eq!([of(9999, 1), of(1, 9999), of(2, 1)], ["99.9%", "0.1%", "66.7%"]);
    assert_eq!([of(3, 0), of(0, 3), of(0, 0)], ["100.0%", "0.0%", "-"]);
}
