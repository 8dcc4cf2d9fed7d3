//! How fast and how frugally more pegs are searched.

use std::mem;

use anyhow::{Result, ensure};
use foldhash::HashSet;

use crate::measure::Target::AtLeast;
use crate::measure::*;

/// From a tower with disk 1 beside it, to a tower on the last peg.
fn nearly_a_tower(disks: usize, pegs: usize) -> String {
    format!("count {disks} --pegs {pegs} --from B{}", "A".repeat(disks - 1))
}

pub fn speed() -> Result<()> {
    const DISKS: usize = 13;
    let ours = || shell(&format!("\"$hanoi\" {}", nearly_a_tower(DISKS, 4)));
    let plain = || Ok(plain_search(DISKS, 1, (1 << (2 * DISKS)) - 1).to_string());
    ensure!(ours()? == plain()?, "the two find different lengths");
    let [ours, plain] = race(5, [&ours as &dyn Fn() -> Result<String>, &plain], |run| timed(run))?;
    let what = "search, 13 disks on 4 pegs: speed / hash set";
    report(what, plain / ours, AtLeast(8.0), &versus(ours, plain));
    Ok(())
}

pub fn memory() -> Result<()> {
    for (pegs, disks) in (4..=9).zip([16, 14, 12, 11, 10, 9]) {
        let script = format!("$measured {} > /dev/null", nearly_a_tower(disks, pegs));
        let seconds = timed(|| shell(&script.replace("$measured", "\"$hanoi\"")))?;
        report_memory(
            &format!("search, {disks} disks on {pegs} pegs, in {seconds:.2} s"),
            &script,
            400.0,
        )?;
    }
    Ok(())
}

/// The peer: breadth-first from both ends over hash sets of positions, two bits to a disk. It
/// finds only the length.
fn plain_search(disks: usize, start: u32, goal: u32) -> usize {
    let [mut near, mut far] = [start, goal].map(|end| (HashSet::from_iter([end]), vec![end]));
    for length in 1.. {
        if near.1.len() > far.1.len() {
            mem::swap(&mut near, &mut far);
        }
        for position in mem::take(&mut near.1) {
            let mut tops = [disks; 4];
            (0..disks).rev().for_each(|disk| tops[(position >> (2 * disk) & 3) as usize] = disk);
            for (from, to) in (0..16).map(|pair| (pair / 4, pair % 4)) {
                if tops[from] < tops[to] {
                    let next = position ^ ((from ^ to) as u32) << (2 * tops[from]);
                    if near.0.insert(next) {
                        if far.0.contains(&next) {
                            return length;
                        }
                        near.1.push(next);
                    }
                }
            }
        }
    }
    unreachable!("every position can be reached")
}
