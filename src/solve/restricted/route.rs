//! The two ways for a disk to get to another peg, and the steps that follow from them.

use crate::solve::between::tower;
use crate::solve::transfer::Transfer;
use crate::{Peg, Rule};

/// How a disk gets from one peg to another.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub from: Peg,
    pub to: Peg,
    /// Whether the disk gets there in one move. Otherwise it goes round by the third peg.
    pub is_direct: bool,
}

impl Route {
    pub fn of_tower(rule: Rule, from: Peg, to: Peg) -> Self {
        Self { from, to, is_direct: rule.allows(from, to) }
    }

    /// The peg on which the smaller disks must be when the disk sets out.
    pub fn parking_before(self) -> Peg {
        if self.is_direct { self.from.third(self.to) } else { self.to }
    }

    /// The peg on which the smaller disks are when the disk arrives.
    pub fn parking_after(self) -> Peg {
        if self.is_direct { self.from.third(self.to) } else { self.from }
    }

    /// The transfers that take this `disk` along the route, once the smaller disks are parked.
    ///
    /// A direct route is one move. The other is three transfers: the disk goes to the third peg,
    /// the smaller disks go from the destination to the source, and the disk goes on.
    pub fn steps(self, disk: u32) -> [Option<Transfer>; 3] {
        let Self { from, to, is_direct } = self;
        if is_direct {
            return [Some(Transfer::single(disk, from, to)), None, None];
        }
        let third = from.third(to);
        [
            Some(Transfer::single(disk, from, third)),
            tower(disk - 1, to, from),
            Some(Transfer::single(disk, third, to)),
        ]
    }
}

pub(in crate::solve) fn is_one_move(transfer: Transfer, rule: Rule) -> bool {
    transfer.height == 1 && rule.allows(transfer.from, transfer.to)
}

/// The parts of a transfer under `rule`, in order. A single move has none.
pub(in crate::solve) fn steps(transfer: Transfer, rule: Rule) -> [Option<Transfer>; 5] {
    if is_one_move(transfer, rule) {
        return [None; 5];
    }
    let Transfer { height, from, to, .. } = transfer;
    let route = Route::of_tower(rule, from, to);
    let out_of_the_way = tower(height - 1, from, route.parking_before());
    let [set_out, make_room, arrive] = route.steps(height);
    let back_on_top = tower(height - 1, route.parking_after(), to);
    [out_of_the_way, set_out, make_room, arrive, back_on_top]
}
