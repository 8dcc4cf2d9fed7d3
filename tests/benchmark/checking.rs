//! How fast and how frugally solutions are refereed.

use anyhow::Result;

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::*;

pub fn speed() -> Result<()> {
    shell("\"$hanoi\" 23 > moves")?;
    let [ours, wc] = race_scripts(9, ["\"$hanoi\" check 23 moves", "LC_ALL=C wc -w moves"])?;
    report("check 23 disks: speed / wc -w", wc / ours, AtLeast(5.0), &versus(ours, wc));

    shell("for n in 17 20; do \"$hanoi\" $n | tr '\\n' ' ' > line$n; done")?;
    let [long, short] =
        race_scripts(5, ["\"$hanoi\" check 20 line20", "\"$hanoi\" check 17 line17"])?;
    // Linear time gives 1, and quadratic time 8.
    let what = "check one line: time a move, 20 disks / 17";
    report(what, long / short / 8.0, AtMost(1.5), &versus(long, short));
    shell("rm moves line17 line20")?;

    let endless =
        "(ulimit -v 2000000; \"$hanoi\" check 3 < /dev/zero; [ $? = 2 ]) | grep '256 MiB'";
    let [seconds] = race_scripts(3, [endless])?;
    report("check an endless line under a 2 GB cap, s", seconds, AtMost(5.0), "");
    Ok(())
}

pub fn memory() -> Result<()> {
    report_memory(
        "check 26 disks from a pipe",
        "\"$hanoi\" 26 | $measured check 26 > /dev/null",
        20.0,
    )?;
    report_memory(
        "check 22 disks, every line different",
        "\"$hanoi\" 22 | nl | $measured check 22 > /dev/null",
        20.0,
    )
}
