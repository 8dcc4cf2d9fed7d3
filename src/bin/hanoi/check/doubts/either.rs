//! The doubts that apply to a pass and to a failure alike.

use foldhash::{HashMap, HashSet};
use hanoi::{Disk, Peg};

use super::{Doubts, at_line};
use crate::check::lists::List;
use crate::check::meaning::disk_named;
use crate::check::outcome::Doubt;
use crate::check::outcome::cause::Cause;
use crate::check::read::line::Notation;
use crate::check::read::written::Written;

/// A move's source and destination, as far as they are known.
type Way = (Option<Peg>, Option<Peg>);

impl Doubts<'_> {
    /// Doubts a list whose moves are in more than one notation.
    ///
    /// Bare rows of two widths, such as `1 3` and `1 2 3 2`, count as two notations, since the
    /// wider may be two moves.
    pub(super) fn mixes_notations(&self) -> Option<Doubt> {
        let notation = self.notation(self.first);
        if let Some(other) = self.moves.iter().find(|it| self.notation(it) != notation) {
            return self.at_move(Cause::OtherForm, other);
        }
        let is_row =
            |it: &&Written| notation == Notation::Bare && self.reading.line_of(it).moves == 1;
        let mut rows = self.moves.iter().filter(is_row);
        let width = rows.next()?.numbers.len();
        self.at_move(Cause::OtherWidth, rows.find(|row| row.numbers.len() != width)?)
    }

    /// Doubts a list that is followed by more moves, unless those are remarks.
    ///
    /// A remark repeats a move of the list. It is in prose, or it stands apart and is about the
    /// largest disk.
    pub(super) fn a_move_follows(&self) -> Option<Doubt> {
        if self.choice.later.is_empty() {
            return None;
        }
        let mut disks_by_way: HashMap<Way, HashSet<Option<Disk>>> = HashMap::default();
        for written in self.moves {
            disks_by_way.entry(self.way(written)).or_default().insert(self.disk(written));
        }
        let repeats_a_move = |written: &Written| {
            let (disk, (from, to)) = (self.disk(written), self.way(written));
            disks_by_way.iter().any(|(&(made_from, made_to), disks)| {
                let has_disk = disk.is_none() || disks.contains(&None) || disks.contains(&disk);
                has_disk && agree(from, made_from) && agree(to, made_to)
            })
        };
        let is_remark = |written: &Written| {
            let is_largest = self.disk(written) == Some(Disk::new(self.task.disks()));
            let stands_apart = written.line > self.last.line + 1;
            let is_row = self.notation(written) == Notation::Labelled;
            (written.is_prose || is_largest && stands_apart && !is_row) && repeats_a_move(written)
        };
        let is_remarks = |list: List| list.len() <= 2 && list.iter().all(is_remark);
        let list = self.choice.later.iter().find(|list| !is_remarks(list))?;
        self.at_move(Cause::MoveAfter, &list[0])
    }

    pub(super) fn an_unread_list_follows(&self) -> Option<Doubt> {
        at_line(Cause::UnreadList, self.mentions.unread_list_in(self.lines_after())?)
    }

    fn disk(&self, written: &Written) -> Option<Disk> {
        disk_named(written.disk?, false, self.task)
    }

    fn way(&self, written: &Written) -> Way {
        let peg = |name| self.meaning.pegs.peg(name, self.task);
        (written.source.as_ref().and_then(peg), peg(&written.target))
    }
}

/// Whether two pegs may be the same. An unknown peg agrees with any.
fn agree(one: Option<Peg>, other: Option<Peg>) -> bool {
    one.is_none() || other.is_none() || one == other
}
