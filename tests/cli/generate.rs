//! `hanoi generate`, and the help that it is made from.

use crate::common::{assert_refused, output, printed};

const COMMANDS: [&str; 6] = ["", "count", "show", "check", "play", "generate"];

fn help(command: &str) -> String {
    printed(command.split_whitespace().chain(["--help"]))
}

/// The long options that a command's help lists, without their dashes.
fn options(command: &str) -> Vec<String> {
    let help = help(command);
    let listed = help.lines().filter_map(|line| line.strip_prefix("      --"));
    listed.map(|rest| rest.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn every_help_ends_with_examples_of_its_command() {
    for command in COMMANDS {
        let help = help(command);
        let examples = Vec::from_iter(help.rsplit_once("\nExamples:\n").unwrap().1.lines());
        assert!(examples.len() >= 2, "{command}");
        assert!(examples.iter().all(|line| line.contains(&format!("hanoi {command}"))), "{help}");
    }
}

#[test]
fn everything_generated_has_every_command_and_option() {
    let words = Vec::from_iter(COMMANDS.into_iter().flat_map(options));
    assert!(words.contains(&"any-peg".to_owned()));
    for what in ["bash", "zsh", "fish", "powershell", "man"] {
        let text = printed(["generate", what]).replace("\\-", "-");
        for word in words.iter().map(String::as_str).chain(COMMANDS) {
            assert!(text.contains(word), "{what} lacks {word}");
        }
    }
    assert_refused(["generate", "csh"], &["'csh'", "bash, zsh, fish, powershell, man"]);
}

#[test]
fn the_manual_is_one_page() {
    let page = output("generate man");
    assert_eq!(page.matches("\n.TH ").count(), 1);
    assert!(page.is_ascii() && page.contains("\n.SH \"HANOI CHECK\"\n") && !page.contains("(1)"));
}

/// These scripts are mended as text, which a new `clap_complete` could silently undo.
#[test]
fn options_are_still_offered_after_the_disks() {
    let zsh = output("generate zsh");
    for part in ["case $line[1] in", "|| echo '*: :'", "'*:files"] {
        assert!(zsh.contains(part), "{part}");
    }
    assert!(output("generate fish").contains("(commandline -opc)[2]\" -l skip"));
}
