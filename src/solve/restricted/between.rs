//! The shortest way between any two positions under a rule.
//!
//! As in the classic puzzle, the smaller disks are gathered out of the largest one's way, and
//! then scattered to their goals. But here the way round may be shorter for any disk, and
//! gathering is not scattering played backwards. So both are tabulated, from the smallest disk up.

use super::lengths::{Costs, TowerLengths};
use super::route::Route;
use crate::solve::between::{together, tower};
use crate::solve::transfer::Transfer;
use crate::{BigUint, Peg, Rule};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// Returns the transfers of the shortest way from `start` to `goal` under `rule`.
///
/// Both give the peg of each disk, smallest first, and they must differ in the largest disk.
pub(in crate::solve) fn shortest(start: &[Peg], goal: &[Peg], rule: Rule) -> Vec<Transfer> {
    let smaller = start.len() - 1;
    let mut gathering = Routes::default();
    let mut scattering = Routes::default();
    let mut towers = TowerLengths::default();
    for disk in 0..smaller {
        let gathered = PEGS
            .map(|on| cheaper(start[disk], on, rule, &towers, gathering.costs(), towers.to(on)));
        let scattered = PEGS
            .map(|on| cheaper(on, goal[disk], rule, &towers, towers.from(on), scattering.costs()));
        gathering.add_disk(gathered);
        scattering.add_disk(scattered);
        towers = towers.one_taller(rule);
    }

    let from = start[smaller];
    let to = goal[smaller];
    let largest = cheaper(from, to, rule, &towers, gathering.costs(), scattering.costs());
    let route = largest.expect("the largest disk has to move").route;

    let mut transfers = gather(&start[..smaller], route.parking_before(), &gathering);
    transfers.extend(route.steps(smaller as u32 + 1).into_iter().flatten());
    transfers.extend(scatter(route.parking_after(), &goal[..smaller], &scattering));
    transfers
}

/// Returns the transfers that collect the disks from their pegs in `start` into a tower on `on`.
///
/// The largest disk moves last, and its route says where the others must be by then. So the
/// transfers are worked out backwards.
fn gather(start: &[Peg], mut on: Peg, routes: &Routes) -> Vec<Transfer> {
    let together = together(start);
    let mut backwards = Vec::new();
    for smaller in (together..start.len()).rev() {
        if let Some(route) = routes.of_each_disk[smaller][on.index()] {
            backwards.extend(tower(smaller as u32, route.parking_after(), on));
            backwards.extend(route.steps(smaller as u32 + 1).into_iter().flatten().rev());
            on = route.parking_before();
        }
    }
    if let Some(&from) = start.first() {
        backwards.extend(tower(together as u32, from, on));
    }
    backwards.reverse();
    backwards
}

/// Returns the transfers that take a tower on `on` apart, until each disk is on its peg in `goal`.
/// The largest disk is placed first.
fn scatter(mut on: Peg, goal: &[Peg], routes: &Routes) -> Vec<Transfer> {
    let together = together(goal);
    let mut transfers = Vec::new();
    for smaller in (together..goal.len()).rev() {
        if let Some(route) = routes.of_each_disk[smaller][on.index()] {
            transfers.extend(tower(smaller as u32, on, route.parking_before()));
            transfers.extend(route.steps(smaller as u32 + 1).into_iter().flatten());
            on = route.parking_after();
        }
    }
    if let Some(&to) = goal.first() {
        transfers.extend(tower(together as u32, on, to));
    }
    transfers
}

/// A table of the cheapest ways to gather the smallest disks on each peg, or to scatter them from
/// it.
#[derive(Default)]
struct Routes {
    /// For each peg, the number of moves that all the disks in the table take.
    costs: [BigUint; 3],
    /// For each disk and each peg, the disk's route. It is `None` where the disk need not move.
    of_each_disk: Vec<[Option<Route>; 3]>,
}

/// A disk's route, with the number of moves that the disk and all smaller ones then take.
struct PricedRoute {
    route: Route,
    cost: BigUint,
}

impl Routes {
    fn costs(&self) -> Costs<'_> {
        self.costs.each_ref()
    }

    fn add_disk(&mut self, for_each_peg: [Option<PricedRoute>; 3]) {
        let mut routes = [None; 3];
        for (peg, priced) in for_each_peg.into_iter().enumerate() {
            if let Some(PricedRoute { route, cost }) = priced {
                routes[peg] = Some(route);
                self.costs[peg] = cost;
            }
        }
        self.of_each_disk.push(routes);
    }
}

/// Returns the cheaper of a disk's two routes, or `None` if the disk need not move.
///
/// On a tie it is the direct route. `before` and `after` are as for [`TowerLengths::cost`].
fn cheaper(
    from: Peg,
    to: Peg,
    rule: Rule,
    towers: &TowerLengths,
    before: Costs,
    after: Costs,
) -> Option<PricedRoute> {
    if from == to {
        return None;
    }
    let priced = |is_direct| {
        let route = Route { from, to, is_direct };
        PricedRoute { route, cost: towers.cost(route, before, after) }
    };
    let direct = rule.allows(from, to).then(|| priced(true));
    let round = rule.allows_way_round(from, to).then(|| priced(false));
    direct.into_iter().chain(round).min_by(|one, other| one.cost.cmp(&other.cost))
}
