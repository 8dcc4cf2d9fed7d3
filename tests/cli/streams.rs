//! The same bytes reach every kind of stdout, and every failure to write is handled.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::common::oracle::textbook_text;
use crate::common::{hanoi, read_bounded, shell};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;
use tempfile::NamedTempFile;

/// One run of each way that the program writes.
const WRITERS: &[&str] = &[
    "3",
    "20",
    "count 64",
    "count 300000",
    "show 3",
    "show 3 --all",
    "tree 3",
    "14 --trace",
    "check 0",
    "grade",
    "generate zsh",
    "--help",
];

/// Runs under a limit on the size of files, so that a bug cannot fill the disk.
fn run_into(stdout: impl Into<Stdio>, args: &str) -> Assert {
    shell(&format!("ulimit -f 40000; exec hanoi {args}")).stdout(stdout).assert()
}

#[test]
fn a_file_gets_the_moves_and_then_more_appended() {
    let file = NamedTempFile::new().unwrap();
    run_into(file.reopen().unwrap(), "17").success().stderr("");
    run_into(File::options().append(true).open(&file).unwrap(), "16").success();
    assert!(fs::read_to_string(&file).unwrap() == textbook_text(17) + &textbook_text(16));
}

#[test]
fn a_reader_that_starts_after_the_exit_gets_the_moves() {
    let (reader, writer) = io::pipe().unwrap();
    // 15 disks are enough to be spliced, and fit in a pipe of this size.
    rustix::pipe::fcntl_setpipe_size(&writer, 1 << 20).unwrap();
    run_into(writer, "15").success();
    assert!(read_bounded(reader) == textbook_text(15));
}

#[test]
fn a_full_non_blocking_pipe_is_waited_for() {
    let long_count = crate::common::output("count 300000");
    for (args, expected) in [("17", textbook_text(17)), ("count 300000", long_count)] {
        let (reader, writer) = io::pipe().unwrap();
        rustix::io::ioctl_fionbio(&writer, true).unwrap();
        let mut child = hanoi(args.split(' ')).stdout(writer).spawn().unwrap();
        sleep(Duration::from_millis(300));
        assert!(read_bounded(reader) == expected, "{args}");
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_reader_may_leave_after_one_line() {
    for disks in ["30", "64", "10000"] {
        let (reader, writer) = io::pipe().unwrap();
        let child = hanoi([disks]).stdout(writer).stderr(Stdio::piped()).spawn();
        let line = BufReader::new(reader).lines().next().unwrap().unwrap();
        assert_eq!(line, "Move disk 1 from A to B");
        let output = child.unwrap().wait_with_output().unwrap();
        output.assert().success().stderr("");
    }
}

#[test]
fn a_closed_pipe_is_silent() {
    for args in WRITERS {
        let (_, writer) = io::pipe().unwrap();
        run_into(writer, args).success().stderr("");
    }
}

#[test]
fn no_total_is_given_for_records_that_were_read_only_in_part() {
    let mut records = NamedTempFile::new().unwrap();
    records.write_all("{\"disks\":1}\n".repeat(3).as_bytes()).unwrap();
    let (_, writer) = io::pipe().unwrap();
    run_into(writer, &format!("grade --json {}", records.path().display())).success().stderr("");
}

#[test]
fn any_other_failed_write_is_an_error() {
    for args in WRITERS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        run_into(full, args).code(2).stderr(contains("No space left"));

        let read_only = File::open("/dev/null").unwrap();
        let (read_end, _writer) = io::pipe().unwrap();
        for stdout in [Stdio::from(read_only), Stdio::from(read_end)] {
            run_into(stdout, args).code(2).stderr(contains("Bad file descriptor"));
        }
    }
}

#[test]
fn a_failing_stderr_keeps_the_exit_code() {
    run_into(Stdio::null(), "three 2>/dev/full").code(2);
    run_into(Stdio::null(), "3 >/dev/full 2>/dev/full").code(2);
}

#[test]
fn moves_that_would_fill_the_disk_are_refused() {
    for (disks, size, option) in [
        ("50", "27.02 PB", "--limit"),
        ("64", "4.42e20 bytes", "--limit"),
        ("50 --trace", "PB", "--limit"),
        ("show 50 --all", "PB", "--after"),
        ("tree 64 --depth 50", "PB", "--depth"),
    ] {
        let file = NamedTempFile::new().unwrap();
        let mut refusal = run_into(file.reopen().unwrap(), disks).code(2);
        for part in [size, "B free", option, "| cat > FILE"] {
            refusal = refusal.stderr(contains(part));
        }
        assert_eq!(fs::read(&file).unwrap(), b"");
    }
}

#[test]
fn a_search_without_its_memory_ends_with_a_message() {
    let script = "ulimit -v 30000; exec hanoi count 15 --pegs 4 --from BAAAAAAAAAAAAAA";
    shell(script).assert().code(2).stdout("").stderr(contains("not enough memory"));
}

#[test]
fn an_empty_non_blocking_stdin_is_waited_for() {
    let record = "{\"disks\":1,\"answer\":\"A to C\"}";
    for (args, input) in [("check 1", "A to C"), ("grade", record)] {
        let (reader, mut writer) = io::pipe().unwrap();
        rustix::io::ioctl_fionbio(&reader, true).unwrap();
        let child = hanoi(args.split(' ')).stdin(reader).stdout(Stdio::piped()).spawn().unwrap();
        sleep(Duration::from_millis(300));
        writer.write_all(input.as_bytes()).unwrap();
        drop(writer);
        child.wait_with_output().unwrap().assert().success().stdout(contains("optimal"));
    }
}

#[test]
fn a_reader_may_leave_a_socket_with_bytes_unread() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let writer = OwnedFd::from(TcpStream::connect(listener.local_addr().unwrap()).unwrap());
    let child = hanoi(["64"]).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    let (reader, _) = listener.accept().unwrap();
    reader.peek(&mut [0]).unwrap();
    drop(reader);
    child.wait_with_output().unwrap().assert().success().stderr("");
}
