//! How fast every digit of a count comes.

use anyhow::{Result, ensure};

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::*;

pub fn digits() -> Result<()> {
    compile("gmp", &["-lgmp"])?;
    let same = shell("\"$hanoi\" count 10000000 | cksum")? == shell("./gmp 10000000 | cksum")?;
    ensure!(same, "the digits differ from GMP's");
    for (disks, rounds, target) in [(10_000_000, 15, 4.0), (136_279_841, 3, 6.0)] {
        let ours = format!("\"$hanoi\" count {disks} > /dev/null");
        let [ours, gmp] = race_scripts(rounds, [&ours, &format!("./gmp {disks} > /dev/null")])?;
        let what = format!("count {disks}: speed / GMP");
        report(&what, gmp / ours, AtLeast(target), &versus(ours, gmp));
    }
    let remainder = [HANOI, "count", "1e999", "--mod", "1e9+7"];
    let [tall, short] = race_starts([&remainder, &[HANOI, "count", "64"]])?;
    report(
        "count 1e999 --mod 1e9+7: time / count 64",
        tall / short,
        AtMost(3.0),
        &versus(tall, short),
    );
    report_memory("count 136279841", "$measured count 136279841 > /dev/null", 300.0)?;
    report_memory("count 999999997", "$measured count 999999997 > /dev/null", 2000.0)
}
