//! The shortest way between any two positions under a rule.
//!
//! As in the classic puzzle, the smaller disks are gathered out of the largest one's way, and
//! then scattered to their goals. But here the way round may be shorter for any disk, and
//! gathering is not scattering played backwards. So both are tabulated, from the smallest disk up.

use super::Route;
use super::lengths::{Costs, Row};
use crate::solve::Transfer;
use crate::solve::between::{together, tower};
use crate::{BigUint, Peg, Rule};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The transfers from `start` to `goal`, which give the peg of each disk and differ in the last.
pub(in crate::solve) fn shortest(start: &[Peg], goal: &[Peg], rule: Rule) -> Vec<Transfer> {
    let smaller = start.len() - 1;
    let (mut gathering, mut scattering) = (Table::default(), Table::default());
    let mut rows = Row::default().upwards(rule);
    for (disk, row) in (0..smaller).zip(&mut rows) {
        gathering.add_disk(|on, costs| cheaper((start[disk], on), rule, &row, costs, row.to(on)));
        scattering.add_disk(|on, costs| cheaper((on, goal[disk]), rule, &row, row.from(on), costs));
    }
    let row = rows.next().expect("the rows never end");
    let (before, after) = (gathering.costs.each_ref(), scattering.costs.each_ref());
    let (_, route) = cheaper((start[smaller], goal[smaller]), rule, &row, before, after)
        .expect("the largest disk has to move");

    // Both are followed outwards from the largest disk's route, so gathering comes out backwards.
    let (mut gathered, mut scattered) = route.parking();
    let (mut transfers, (start, goal)) = (Vec::new(), (&start[..smaller], &goal[..smaller]));
    for disk in (together(start)..smaller).rev() {
        if let Some(route) = gathering.routes[disk][gathered.index()] {
            let (first, last) = route.parking();
            transfers.extend(tower(disk as u32, last, gathered));
            transfers.extend(route.steps(disk as u32 + 1).into_iter().flatten().rev());
            gathered = first;
        }
    }
    transfers.extend(start.first().and_then(|&on| tower(together(start) as u32, on, gathered)));
    transfers.reverse();
    transfers.extend(route.steps(smaller as u32 + 1).into_iter().flatten());
    for disk in (together(goal)..smaller).rev() {
        if let Some(route) = scattering.routes[disk][scattered.index()] {
            let (first, last) = route.parking();
            transfers.extend(tower(disk as u32, scattered, first));
            transfers.extend(route.steps(disk as u32 + 1).into_iter().flatten());
            scattered = last;
        }
    }
    transfers.extend(goal.first().and_then(|&on| tower(together(goal) as u32, scattered, on)));
    transfers
}

/// For each peg, how to gather the smallest disks there, or to scatter them from there.
#[derive(Default)]
struct Table {
    /// Of all the disks so far.
    costs: [BigUint; 3],
    /// For each disk, unless it stays where it is.
    routes: Vec<[Option<Route>; 3]>,
}

impl Table {
    fn add_disk(&mut self, best: impl Fn(Peg, Costs) -> Option<(BigUint, Route)>) {
        let found = PEGS.map(|peg| best(peg, self.costs.each_ref()));
        self.routes.push(found.each_ref().map(|found| found.as_ref().map(|&(_, route)| route)));
        for (cost, found) in self.costs.iter_mut().zip(found) {
            if let Some((new, _)) = found {
                *cost = new;
            }
        }
    }
}

/// The cheaper route of a disk that has to move, or on a tie the direct one.
fn cheaper(
    (from, to): (Peg, Peg),
    rule: Rule,
    row: &Row,
    before: Costs,
    after: Costs,
) -> Option<(BigUint, Route)> {
    let direct = (from != to && rule.allows(from, to)).then_some(true);
    let round = (from != to && rule.allows_way_round(from, to)).then_some(false);
    let routes = direct.into_iter().chain(round).map(|is_direct| Route { from, to, is_direct });
    routes.map(|route| (row.cost(route, before, after), route)).min_by(|a, b| a.0.cmp(&b.0))
}
