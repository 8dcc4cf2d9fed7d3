//! `hanoi generate`, and the help that it is made from.

use crate::common::{assert_refused, output, printed};

const COMMANDS: [&str; 8] = ["", "count", "show", "tree", "check", "grade", "play", "generate"];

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
        // Older PowerShell would pass `1,000` as `1,0`.
        assert!(!examples.concat().contains(",000"), "{command}");
        assert!(examples.iter().all(|line| line.contains(&format!("hanoi {command}"))), "{help}");
    }
}

/// Whether the `text` generated for `what` gives `command` this option.
fn offers(what: &str, text: &str, command: &str, option: &str) -> bool {
    let part = |start_at_top: &str, start: &str, end: &str| {
        let start = if command.is_empty() { start_at_top } else { start };
        let rest = text.split_once(start).unwrap_or_else(|| panic!("{what} lacks {start}")).1;
        rest.split(end).next().unwrap()
    };
    match what {
        "bash" => part(
            "  hanoi)\n            opts=",
            &format!("hanoi__subcmd__{command})\n            opts="),
            "\n",
        )
        .split([' ', '"'])
        .any(|word| word == format!("--{option}")),
        "zsh" => part("_arguments \"", &format!("({command})\n_arguments"), "&& ret=0")
            .split(['\'', ')', '=', '[', '*'])
            .any(|word| word == format!("--{option}")),
        "fish" if command.is_empty() => text.contains(&format!("-opc)[2]\" -l {option} ")),
        "fish" => text.contains(&format!("using_subcommand {command}\" -l {option} ")),
        "powershell" => part("'hanoi' {", &format!("'hanoi;{command}' {{"), "break")
            .contains(&format!("new('--{option}',")),
        _ => part(".SH OPTIONS", &format!("\"HANOI {}\"", command.to_uppercase()), "EXAMPLES")
            .contains(&format!("\n\\fB--{option}\\fR")),
    }
}

#[test]
fn each_command_is_offered_its_own_options_and_no_others() {
    let options = COMMANDS.map(options);
    assert!(options.concat().contains(&"any-peg".to_owned()));
    for what in ["bash", "zsh", "fish", "powershell", "man"] {
        let text = printed(["generate", what]).replace("\\-", "-");
        for (command, own) in COMMANDS.iter().zip(&options) {
            for option in options.iter().flatten() {
                let is_offered = offers(what, &text, command, option);
                assert_eq!(is_offered, own.contains(option), "{what}: {command} --{option}");
            }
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
    for part in
        ["(commandline -opc)[2]\" -l skip", "generate\" -f -a \"bash zsh fish powershell man"]
    {
        assert!(output("generate fish").contains(part), "{part}");
    }
}
