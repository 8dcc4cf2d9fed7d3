//! How fast the moves come.

use std::hint::black_box;

use anyhow::{Result, ensure};
use hanoi::{Move, Puzzle};

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::*;

pub fn pipe() -> Result<()> {
    compile("ceiling", &[])?;
    compile("recursion", &[])?;
    let bytes = shell("\"$hanoi\" 28 | wc -c")?;
    let [ours, ceiling, printf] = race_scripts(
        15,
        [
            "\"$hanoi\" 28 | cat > /dev/null",
            &format!("./ceiling {bytes} | cat > /dev/null"),
            "./recursion 23 | cat > /dev/null",
        ],
    )?;
    let what = "28 disks into a pipe: speed / bare vmsplice";
    report(what, ceiling / ours, AtLeast(0.9), &versus(ours, ceiling));
    let [ours, printf] = [2f64.powi(28) / ours, 2f64.powi(23) / printf].map(|rate| rate / 1e6);
    let detail = format!("{ours:.0} against {printf:.1} million moves/s");
    let what = "28 disks into a pipe: speed / C printf";
    report(what, ours / printf, AtLeast(50.0), &detail);
    report_memory("30 disks", "$measured 30 | cat > /dev/null", 8.0)
}

pub fn numbered() -> Result<()> {
    compile("recursion", &[])?;
    let args = "23 --template '{step}. Move disk {disk} from {from} to {to}'";
    let ours = format!("\"$hanoi\" {args}");
    shell(&format!("cmp <({ours}) <(./recursion 23 numbered)"))?;
    let [ours, printf] = race_scripts(
        9,
        [&format!("{ours} | cat > /dev/null"), "./recursion 23 numbered | cat > /dev/null"],
    )?;
    let what = "23 disks, numbered, into a pipe: speed / C printf";
    report(what, printf / ours, AtLeast(6.0), &versus(ours, printf));
    report_memory("23 disks, numbered", &format!("$measured {args} | cat > /dev/null"), 8.0)
}

pub fn traced() -> Result<()> {
    compile("traced", &[])?;
    shell("cmp <(\"$hanoi\" 21 --trace) <(./traced 21)")?;
    let [ours, printf] = race_scripts(
        5,
        ["\"$hanoi\" 21 --trace | cat > /dev/null", "./traced 21 | cat > /dev/null"],
    )?;
    let what = "21 disks, traced, into a pipe: speed / C printf";
    report(what, printf / ours, AtLeast(5.0), &versus(ours, printf));
    report_memory("21 disks, traced", "$measured 21 --trace | cat > /dev/null", 8.0)
}

pub fn file() -> Result<()> {
    let bytes = shell("\"$hanoi\" 25 | wc -c")?;
    let dd = format!("dd if=/dev/zero bs=128K count={bytes} iflag=count_bytes > written");
    let [ours, dd] = race(15, ["\"$hanoi\" 25 > written", &dd], |script| {
        let seconds = timed(|| shell(script));
        shell("rm written")?;
        seconds
    })?;
    let what = "25 disks into a file: speed / dd";
    report(what, dd / ours, AtLeast(0.9), &versus(ours, dd));
    Ok(())
}

pub fn start() -> Result<()> {
    compile("recursion", &[])?;
    let [ours, c] = race_starts([&[HANOI, "3"], &[&format!("{SCRATCH}/recursion"), "3"]])?;
    report("3 disks: time / C", ours / c, AtMost(2.0), &versus(ours, c));
    shell("ulimit -v 16000; \"$hanoi\" 3")?;
    Ok(())
}

pub fn iterator() -> Result<()> {
    // An odd height, for which the bit formula ends on the last peg as well.
    const DISKS: u32 = 27;
    fn mix(sum: u64, disk: u32, from: u64, to: u64) -> u64 {
        sum.rotate_left(1) ^ (u64::from(disk) << 16 | from << 8 | to)
    }
    fn library() -> u64 {
        let solution = Puzzle::classic(black_box(DISKS)).solve().expect("classic");
        let mut sum = 0;
        for step in solution.moves() {
            let (from, to) = (step.from().index() as u64, step.to().index() as u64);
            sum = mix(sum, step.disk().number(), from, to);
        }
        sum
    }
    fn bits() -> u64 {
        let mut sum = 0;
        for number in 1..1u64 << black_box(DISKS) {
            let (from, to) = (number & (number - 1), (number | (number - 1)) + 1);
            sum = mix(sum, number.trailing_zeros() + 1, from % 3, to % 3);
        }
        sum
    }
    ensure!(library() == bits(), "the two make different moves");
    let [ours, bare] =
        race(9, [library as fn() -> u64, bits], |run| timed(|| Ok(black_box(run()))))?;
    let what = "iterator: time / bare bit loop";
    report(what, ours / bare, AtMost(2.0), &versus(ours, bare));

    fn sum(moves: impl Iterator<Item = Move>) -> u64 {
        moves.fold(0, |sum, step| mix(sum, step.disk().number(), 0, step.to().index() as u64))
    }
    let moves = || Puzzle::classic(black_box(DISKS)).solve().expect("classic").moves();
    let [stepping, filtering] = race(9, [true, false], |&steps| {
        timed(|| match steps {
            true => Ok(black_box(sum(moves().step_by(2)))),
            false => Ok(black_box(sum(moves().filter(|step| step.disk().number() == 1)))),
        })
    })?;
    let what = "iterator: step_by(2): time / filtering";
    report(what, stepping / filtering, AtMost(1.5), &versus(stepping, filtering));
    Ok(())
}
