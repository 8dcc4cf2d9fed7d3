//! How much other formats, ranges and puzzles cost beside the default.

use anyhow::Result;
use hanoi::BigUint;

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::*;

pub fn throughput() -> Result<()> {
    let scattered =
        "[[28,25,22,21,17,13,12,8,5,1],[27,24,20,18,15,14,10,7,4,2],[26,23,19,16,11,9,6,3]]";
    let plain = "\"$hanoi\" 28";
    let plain_bytes: f64 = shell(&format!("{plain} | wc -c"))?.parse()?;
    for (what, args, target) in [
        ("JSON Lines", "28 --format jsonl", 0.7),
        ("a range in 64 disks", "64 --skip 12345678901234567890 --limit 268435455", 0.7),
        ("any position", &format!("28 --from {scattered}"), 0.7),
        ("the adjacent rule", "18 --rule adjacent", 0.7),
        ("280 disks on 4 pegs", "280 --pegs 4", 0.1),
    ] {
        let other = format!("\"$hanoi\" {args}");
        let bytes: f64 = shell(&format!("{other} | wc -c"))?.parse()?;
        let [other, plain] = [&other, plain].map(|run| format!("{run} | cat > /dev/null"));
        let [other, plain] = race_scripts(21, [&other, &plain])?;
        let (other, plain) = (bytes / other / 1e9, plain_bytes / plain / 1e9);
        let detail = format!("{other:.1} against {plain:.1} GB/s");
        report(&format!("{what}: speed / default"), other / plain, AtLeast(target), &detail);
    }
    Ok(())
}

pub fn seek() -> Result<()> {
    // A third of the way in, every other bit is set.
    let skip = ((BigUint::from(1u8) << 10_000u32) / 3u8).to_string();
    let deep = [HANOI, "10000", "--skip", &skip, "--limit", "1"];
    let [deep, small] = race_starts([&deep, &[HANOI, "3"]])?;
    let what = "one move inside 10,000 disks: time / 3 disks";
    report(what, deep / small, AtMost(10.0), &versus(deep, small));
    Ok(())
}

pub fn memory() -> Result<()> {
    // The widest letters take four bytes.
    let names = Vec::from_iter(('𐐀'..).take(9).map(|letter| letter.to_string().repeat(32)));
    let template = "{to}".repeat(256);
    let longest = |pegs: usize| format!("--pegs {} --template {template}", names[..pegs].join(","));
    for (what, args) in [
        ("longest lines", format!("{} --limit 300000", longest(3))),
        ("longest lines on nine pegs", format!("{} --limit 300000", longest(9))),
        ("nine pegs", "--pegs 9".to_owned()),
    ] {
        let script = format!("$measured 10000 {args} | cat > /dev/null");
        report_memory(&format!("10,000 disks, {what}"), &script, 64.0)?;
    }
    Ok(())
}
