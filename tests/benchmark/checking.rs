//! How fast and how frugally solutions are refereed.

use std::fs;
use std::path::Path;

use anyhow::Result;
use hanoi::Puzzle;
use serde_json::json;

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::*;
use crate::prose;

pub fn speed() -> Result<()> {
    for (what, filter, target) in [
        ("default wording", "", 5.0),
        ("numbered lines", "| nl -w1 -s'. '", 2.0),
        ("learned wording", "--template 'Lege Scheibe {disk} von Stab {from} auf Stab {to}'", 2.0),
    ] {
        shell(&format!("\"$hanoi\" 23 {filter} > moves"))?;
        let [ours, wc] = race_scripts(9, ["\"$hanoi\" check 23 moves", "LC_ALL=C wc -w moves"])?;
        let what = format!("check 23 disks, {what}");
        report(&format!("{what}: speed / wc -w"), wc / ours, AtLeast(target), &versus(ours, wc));
        report_memory(&what, "$measured check 23 moves > /dev/null", 20.0)?;
    }

    shell("for n in 18 21; do \"$hanoi\" $n | tr '\\n' ' ' > line$n; done")?;
    let [long, short] =
        race_scripts(5, ["\"$hanoi\" check 21 line21", "\"$hanoi\" check 18 line18"])?;
    // Linear time gives 1, and quadratic time 8.
    let what = "check one line: time a move, 21 disks / 18";
    report(what, long / short / 8.0, AtMost(1.5), &versus(long, short));

    shell(
        "for n in 17 20; do seq $((2 ** n / 8)) | sed 's,.*,<answer>B to C</answer>,' | tr '\\n' ' ' > line$n; done",
    )?;
    let [long, short] =
        race_scripts(5, ["! \"$hanoi\" check 3 line20", "! \"$hanoi\" check 3 line17"])?;
    let what = "check one line of answers: time each, 8 times as many";
    report(what, long / short / 8.0, AtMost(1.5), &versus(long, short));
    shell("rm moves line17 line18 line20 line21")?;

    let not_text =
        "(\"$hanoi\" 20 --limit 3000; head -c 200000000 /dev/zero | tr '\\0' '\\377') > line";
    let script =
        format!("{not_text}; (ulimit -v 1000000; $measured check 20 line > /dev/null; [ $? = 2 ])");
    report_memory("check a 200 MB line that is not UTF-8", &script, 300.0)?;
    shell("rm line")?;

    let endless = "(ulimit -v 2000000; \"$hanoi\" check 3 --format text < /dev/zero; [ $? = 2 ]) | grep '256 MiB'";
    let [seconds] = race_scripts(3, [endless])?;
    report("check an endless line under a 2 GB cap, s", seconds, AtMost(5.0), "");
    Ok(())
}

pub fn memory() -> Result<()> {
    for (what, text) in [
        ("unknown pegs", "\"$hanoi\" 20 --pegs X,Y,Z --template '{from} {to}'"),
        (
            "the most lines that are held",
            "\"$hanoi\" 20 --limit 200000 --template '{step}. {from} to {to}'",
        ),
        (
            "the most moves that are held",
            "\"$hanoi\" 20 --limit 400000 --template '[{disk},{from},{to}]' | xargs -n 10",
        ),
    ] {
        let script = format!("{text} > moves; ! $measured check 20 moves > /dev/null");
        report_memory(&format!("check {what}"), &script, 100.0)?;
    }
    for (what, unit, lines) in
        [("pairs on one line", "AB ", 1), ("the longest lines held", "A to B. ", 8)]
    {
        let line = unit.repeat(3_900_000 / lines / unit.len()) + "\n";
        fs::write(Path::new(SCRATCH).join("moves"), line.repeat(lines))?;
        report_memory(&format!("check {what}"), "! $measured check 20 moves > /dev/null", 100.0)?;
    }
    shell("rm moves")?;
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

/// Lists for many disks cost no more than they are long.
pub fn many_lists() -> Result<()> {
    shell("for i in $(seq 2000); do echo Try $i:; \"$hanoi\" 2 | nl -w1 -s'. '; done > lists")?;
    let [tall, short] =
        race_scripts(61, ["! \"$hanoi\" check 10000 lists", "! \"$hanoi\" check 3 lists"])?;
    let what = "check 2,000 short lists: time, 10,000 disks / 3";
    report(what, tall / short, AtMost(2.0), &versus(tall, short));
    shell("rm lists").map(drop)
}

pub fn prose() -> Result<()> {
    let mut records = String::new();
    for id in 0..15_000 {
        let (disks, answer) = prose::answer(id)?;
        records += &format!("{}\n", json!({"id": id, "disks": disks, "answer": answer}));
    }
    fs::write(Path::new(SCRATCH).join("prose"), records)?;
    shell("\"$hanoi\" grade prose | grep 'all .* 85.7%'")?;
    let [ours, wc] = race_scripts(7, ["\"$hanoi\" grade prose", "LC_ALL=C wc -w prose"])?;
    report("grade written answers: time / wc -w", ours / wc, AtMost(12.0), &versus(ours, wc));
    shell("rm prose").map(drop)
}

pub fn grading() -> Result<()> {
    let mut records = String::new();
    for id in 0..100_000 {
        let disks = 3 + id % 3;
        let moves = Puzzle::classic(disks).solve()?.moves().map(|step| format!("{step}\n"));
        // Every seventh lacks its first move.
        let answer = String::from_iter(moves.skip(usize::from(id % 7 == 0)));
        records += &format!("{}\n", json!({"id": id, "disks": disks, "answer": answer}));
    }
    fs::write(Path::new(SCRATCH).join("many"), records)?;
    shell("head -12500 many > few")?;
    let [many, few] = race_scripts(3, ["\"$hanoi\" grade many", "\"$hanoi\" grade few"])?;
    let what = "grade: time a record, 100,000 records / 12,500";
    report(what, many / few / 8.0, AtMost(1.5), &versus(many, few));
    report_memory("grade 100,000 records", "$measured grade --json many > /dev/null", 50.0)?;
    shell("(echo [; sed '$!s/$/,/' many; echo ]) | tr -d '\\n' > array")?;
    report_memory("grade them as one array", "$measured grade --csv array > /dev/null", 50.0)?;

    let ids = r#"seq 200000 | sed 's/.*/{"id":&,"disks":1,"answer":"A to C"}/'"#;
    let script = format!("{ids} | $measured grade --by id > /dev/null");
    report_memory("grade by 200,000 ids", &script, 100.0)?;

    let cyclic = r#"seq 9701 10000 | sed 's/.*/{"disks":&,"rule":"cyclic","answer":""}/'"#;
    let script = format!("{cyclic} | $measured grade > /dev/null");
    report_memory("grade 300 puzzles of about 10,000 disks under a rule", &script, 100.0)?;
    let text = r"yes 'Move disk 1 from A to C \u2192' | head -8000000 | tr -d '\n'";
    for (what, opening, closing) in [
        ("an answer", r#""answer":""#, r#"""#),
        ("another key", r#""answer":"","log":""#, r#"""#),
        ("a reply's part", r#""answer":{"role":"model","parts":[{"text":""#, r#""}]}"#),
    ] {
        let record = format!(r#"printf '{{"disks":3,{opening}'; {text}; echo '{closing}}}'"#);
        let script =
            format!("({record}) | (ulimit -v 1000000; $measured grade --json > /dev/null)");
        report_memory(&format!("grade 240 MB in {what} under a 1 GB cap"), &script, 1000.0)?;
    }
    shell("rm many few array").map(drop)
}

/// Each string of an answer may be a wrapped text, so each is read for moves.
pub fn tiny_strings() -> Result<()> {
    for (file, strings) in [("few", 250_000), ("many", 2_000_000)] {
        let answer = Vec::from_iter((0..strings).map(|number| format!("s{number}")));
        let record = json!({"disks": 3, "answer": answer});
        fs::write(Path::new(SCRATCH).join(file), record.to_string())?;
    }
    let [many, few] =
        race_scripts(3, ["\"$hanoi\" grade --csv many", "\"$hanoi\" grade --csv few"])?;
    let what = "grade: time a string, 2,000,000 in one answer / 250,000";
    report(what, many / few / 8.0, AtMost(1.5), &versus(many, few));
    shell("rm many few").map(drop)
}
