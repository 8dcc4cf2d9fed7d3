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

    /// The header and each row: the group, the cells to its right, and the bar.
    fn rows(&self) -> impl Iterator<Item = (String, Vec<String>, String)> {
        let occurring = || (0..Verdict::NAMES.len()).filter(|&rank| self.all.verdicts[rank] > 0);
        let row = move |group: String, disks: String, tally: &Tally| {
            let counts = occurring().map(|rank| tally.verdicts[rank].to_string());
            let cells = [disks, tally.answers().to_string()].into_iter().chain(counts);
            (group, cells.chain([share(tally)]).collect(), bar(tally))
        };
        let names = ["disks", "answers"].into_iter().chain(occurring().map(|i| Verdict::NAMES[i]));
        let names = names.chain(["at goal"]).map(str::to_owned).collect();
        let header = (excerpt(self.by.as_deref().unwrap_or_default(), 0), names, String::new());
        let groups = self.groups.iter().flat_map(move |(value, group)| {
            let name = value.as_ref().map_or("(none)".to_owned(), |value| excerpt(value, 0));
            let sizes = group.by_disks.iter().map(|(disks, tally)| (disks.to_string(), tally));
            let all = self.by.as_ref().map(|_| ("all".to_owned(), &group.all));
            sizes.chain(all).map(move |(disks, tally)| row(name.clone(), disks, tally))
        });
        let all = row("(all)".to_owned(), "all".to_owned(), &self.all);
        [header].into_iter().chain(groups).chain([all])
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut group_width, mut widths) = (0, Vec::new());
        for (group, cells, _) in self.rows() {
            group_width = group_width.max(group.width());
            widths.resize(cells.len(), 0);
            widths.iter_mut().zip(cells).for_each(|(width, cell)| *width = cell.len().max(*width));
        }
        for (group, cells, bar) in self.rows() {
            let padding = " ".repeat(group_width - group.width());
            let group = self.by.as_ref().map(|_| group + &padding);
            let cells = cells.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}"));
            let line = Vec::from_iter(group.into_iter().chain(cells).chain([bar])).join("  ");
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// The share that reached the goal, in `parts` of the whole. Only all is all, and only none none.
fn rounded(tally: &Tally, parts: u64) -> u64 {
    match (tally.at_goal, tally.answers()) {
        (0, _) => 0,
        (some, all) if some == all => parts,
        (some, all) => ((some * parts + all / 2) / all).clamp(1, parts - 1),
    }
}

fn share(tally: &Tally) -> String {
    match (tally.answers(), rounded(tally, 1000)) {
        (0, _) => "-".to_owned(),
        (_, thousandths) => format!("{}.{}%", thousandths / 10, thousandths % 10),
    }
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
