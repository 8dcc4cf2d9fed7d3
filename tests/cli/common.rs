//! What the end-to-end tests share.

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, iter};

use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;
use serde_json::Value;

pub(crate) use crate::oracle::{self, seeded};

/// No test reads more, so a runaway output fails the test instead of filling the memory.
const MOST_OUTPUT_BYTES: u64 = 64 << 20;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// The whole environment of what a test starts. Nothing else is inherited, since libraries heed
/// variables such as `CI`, `COLUMNS` and `NO_COLOR`.
pub fn environment() -> [(&'static str, OsString); 2] {
    let here = Path::new(HANOI).parent().unwrap().to_owned();
    let inherited = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(here).chain(env::split_paths(&inherited))).unwrap();
    [("PATH", path), ("TERM", "xterm-256color".into())]
}

fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(environment()).stdin(Stdio::null());
    command
}

pub fn hanoi<S: AsRef<str>>(args: impl IntoIterator<Item = S>) -> Command {
    let mut command = isolated(HANOI);
    command.args(args.into_iter().map(|arg| arg.as_ref().to_owned()));
    command
}

/// A line of shell, in which `hanoi` is the program under test.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut command = isolated("sh");
    command.args(["-c", script]);
    command
}

pub fn read_bounded(reader: impl Read) -> String {
    let mut text = String::new();
    (reader.take(MOST_OUTPUT_BYTES).read_to_string(&mut text)).unwrap();
    text
}

/// Runs to the end, or until the bound on the output closes the pipe.
pub fn run(mut command: Command) -> assert_cmd::assert::Assert {
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let stdout = read_bounded(child.stdout.take().unwrap());
    let mut output = child.wait_with_output().unwrap();
    output.stdout = stdout.into_bytes();
    output.assert()
}

/// What a run that must succeed quietly prints.
pub fn printed<S: AsRef<str>>(args: impl IntoIterator<Item = S>) -> String {
    let done = run(hanoi(args)).success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// [`printed`], for arguments that hold no spaces.
pub fn output(args: &str) -> String {
    printed(args.split(' '))
}

/// Asserts exit 2, an empty stdout and a message that holds each of `parts`.
#[track_caller]
pub fn assert_refused<S: AsRef<str>>(args: impl IntoIterator<Item = S>, parts: &[&str]) {
    let mut refusal = run(hanoi(args)).code(2).stdout("");
    for &part in parts {
        refusal = refusal.stderr(contains(part));
    }
}

/// The textbook's moves, each written as `pattern`: `#` is its step, `%` its disk as `disk_name`
/// gives it, and `$` and `&` are its pegs.
pub fn written(
    disks: u32,
    pattern: &str,
    pegs: [&str; 3],
    disk_name: impl Fn(u32) -> String,
) -> String {
    let mut text = String::new();
    for (index, (disk, from, to)) in oracle::textbook(disks).into_iter().enumerate() {
        let line = pattern.replace('#', &(index + 1).to_string()).replace('%', &disk_name(disk));
        text += &line.replace('$', pegs[from]).replace('&', pegs[to]);
    }
    text
}

/// The same with disks numbered as usual.
pub fn list(disks: u32, pattern: &str, pegs: [&str; 3]) -> String {
    written(disks, pattern, pegs, |disk| disk.to_string())
}

pub const ABC: [&str; 3] = ["A", "B", "C"];

/// Runs `hanoi check` on `input`.
pub fn check<S: AsRef<str>>(
    args: impl IntoIterator<Item = S>,
    input: impl Into<Vec<u8>>,
) -> assert_cmd::assert::Assert {
    let mut command = assert_cmd::Command::from_std(hanoi(["check"]));
    command.args(args.into_iter().map(|arg| arg.as_ref().to_owned()));
    command.write_stdin(input).assert().stderr("")
}

/// Runs `hanoi grade` on `records`, with arguments that hold no spaces.
pub fn grade(args: &str, records: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    let command = hanoi(["grade"].into_iter().chain(args.split_terminator(' ')));
    assert_cmd::Command::from_std(command).write_stdin(records).assert()
}

pub fn check_json<S: AsRef<str>>(
    args: impl IntoIterator<Item = S>,
    input: impl Into<Vec<u8>>,
) -> Value {
    let args = args.into_iter().map(|arg| arg.as_ref().to_owned());
    let done = check(args.chain(["--json".to_owned()]), input);
    serde_json::from_slice(&done.get_output().stdout).unwrap()
}

/// The verdict, the legal moves and any reason, as in `illegal 1 same-peg`.
pub fn judged<S: AsRef<str>>(
    args: impl IntoIterator<Item = S>,
    input: impl Into<Vec<u8>>,
) -> String {
    let result = check_json(args, input);
    let text = |key: &str| result[key].as_str().unwrap_or_default();
    format!("{} {} {}", text("verdict"), result["moves"], text("reason")).trim_end().to_owned()
}

/// Asserts [`judged`] for each input.
#[track_caller]
pub fn assert_judged(args: &str, cases: &[(&str, &str)]) {
    let wrong = Vec::from_iter(cases.iter().filter_map(|&(input, expected)| {
        let found = judged(args.split(' '), input);
        (found != expected).then(|| format!("{input:?}: {found}, not {expected}"))
    }));
    assert!(wrong.is_empty(), "check {args}:\n{}", wrong.join("\n"));
}
