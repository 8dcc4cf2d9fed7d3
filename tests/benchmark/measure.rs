//! Times whole processes against each other, and prints each result beside its target.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn report(what: &str, value: f64, target: Target, detail: &str) {
    let (met, goal) = match target {
        Target::AtLeast(bound) => (value >= bound, format!(">= {bound}")),
        Target::AtMost(bound) => (value <= bound, format!("<= {bound}")),
    };
    let verdict = if met { "met" } else { "MISSED" };
    println!("{what:<58} {value:>8.2}  {goal:<8} {verdict:<7} {detail}");
}

/// Compiles a peer from `peers/` into the scratch folder, where scripts run.
pub fn compile(peer: &str, libraries: &[&str]) -> Result<()> {
    let peers = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/benchmark/peers");
    let mut compiler = Command::new("cc");
    compiler.current_dir(SCRATCH).args(["-O2", "-o", peer]);
    compiler.arg(peers.join(peer).with_extension("c")).args(libraries);
    let built = compiler.output().is_ok_and(|output| output.status.success());
    ensure!(built, "the peer {peer}.c needs `cc` {}", libraries.join(" "));
    Ok(())
}

/// Runs a script in which `$hanoi` is the program, and returns what it prints.
pub fn shell(script: &str) -> Result<String> {
    let mut bash = Command::new("bash");
    bash.args(["-o", "pipefail", "-c", script]).current_dir(SCRATCH);
    let output = bash.env("hanoi", HANOI).output().context("`bash` is needed")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{script}` failed: {complaint}");
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median seconds of each contender. They take turns, so that noise falls on all alike.
pub fn race<C, const N: usize>(
    rounds: usize,
    contenders: [C; N],
    seconds: impl Fn(&C) -> Result<f64>,
) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (contender, times) in contenders.iter().zip(&mut times) {
            times.push(seconds(contender)?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

pub fn race_scripts<const N: usize>(rounds: usize, scripts: [&str; N]) -> Result<[f64; N]> {
    race(rounds, scripts, |script| timed(|| shell(script)))
}

/// For runs so short that a shell's own start would hide them.
pub fn race_starts<const N: usize>(commands: [&[&str]; N]) -> Result<[f64; N]> {
    race(501, commands, |words| {
        let mut command = Command::new(words[0]);
        // Cargo's library path would make the loader search many folders first.
        command.args(&words[1..]).env_remove("LD_LIBRARY_PATH");
        timed(|| {
            let status = command.stdout(Stdio::null()).status()?;
            ensure!(status.success(), "{} failed", words[0]);
            Ok(())
        })
    })
}

/// Reports the peak resident memory of the `$measured` program in `script`.
pub fn report_memory(what: &str, script: &str, most_megabytes: f64) -> Result<()> {
    shell("env time --version").context("measuring memory needs GNU time")?;
    let script = script.replace("$measured", "env time -q -f %M -o peak \"$hanoi\"");
    let kibibytes: f64 = shell(&format!("{script} && cat peak"))?.parse()?;
    let (what, megabytes) = (format!("{what}, MB"), kibibytes * 1024.0 / 1e6);
    report(&what, megabytes, Target::AtMost(most_megabytes), "");
    Ok(())
}

pub fn versus(ours: f64, theirs: f64) -> String {
    match ours < 0.01 {
        true => format!("{:.2} ms against {:.2} ms", ours * 1e3, theirs * 1e3),
        false => format!("{ours:.3} s against {theirs:.3} s"),
    }
}
