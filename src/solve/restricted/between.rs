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

/// The transfers from `start` to `goal`, which give the peg of each disk and differ in the last.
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

/// From the given peg for each disk to a tower on `on`. The largest disk moves last, and its route
/// says where the others must be by then, so this is worked out backwards.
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

/// From a tower on `on` to the given peg for each disk, placing the largest first.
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

/// For each peg, how to gather the smallest disks there, or to scatter them from there.
#[derive(Default)]
struct Routes {
    /// Of all the disks so far.
    costs: [BigUint; 3],
    /// `None` where the disk stays.
    of_each_disk: Vec<[Option<Route>; 3]>,
}

/// A disk's route, and the moves of that disk and all smaller ones.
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

/// The cheaper route of a disk, or on a tie the direct one. `None` if it need not move.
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
