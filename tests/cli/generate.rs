//! `hanoi generate`, and the help that it is made from.

use std::collections::BTreeSet;

use crate::common::{assert_refused, check_json, hanoi, output, printed};

pub const COMMANDS: [&str; 8] = ["", "count", "show", "tree", "check", "grade", "play", "generate"];

pub fn help(command: &str) -> String {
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

#[test]
fn every_help_is_short_and_only_the_first_explains_the_puzzle() {
    for command in COMMANDS {
        let mut narrow = hanoi(command.split_whitespace().chain(["--help"]));
        let help = String::from_utf8(narrow.env("COLUMNS", "80").output().unwrap().stdout).unwrap();
        assert!((10..=65).contains(&help.lines().count()), "{help}");
        assert_eq!(help.contains("Frame–Stewart"), command.is_empty(), "{help}");
    }
    assert_eq!(output("generate man").matches("Stewart").count(), 1);
}

#[test]
fn the_help_of_check_names_every_key() {
    let help = help("check");
    let (_, keys) = help.split_once("Besides").unwrap();
    for key in check_json(["1"], "").as_object().unwrap().keys() {
        assert!(keys.contains(&format!(" {key}")), "{key}");
    }
}

/// What bash's script offers for the last word of `line`.
#[cfg(unix)]
fn offered_by_bash(line: &str) -> BTreeSet<String> {
    // This calls the function that the script registers, as bash does on a Tab.
    const TAB: &str = r#"
        eval "$(hanoi generate bash)"
        compopt() { :; }
        [[ $(complete -p hanoi) =~ -F\ ([^ ]+) ]] || exit 1
        read -ra COMP_WORDS <<< "$LINE"
        [[ $LINE == *' ' ]] && COMP_WORDS+=('')
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        "${BASH_REMATCH[1]}" hanoi "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        echo "${COMPREPLY[@]}"
    "#;
    let mut bash = crate::common::shell(r#"exec bash -c "$TAB""#);
    bash.env("TAB", TAB).env("LINE", line);
    let done = crate::common::run(bash).success().stderr("");
    let words = String::from_utf8_lossy(&done.get_output().stdout);
    words.split_whitespace().map(String::from).collect()
}

#[test]
#[cfg(unix)]
fn bash_offers_each_command_its_own_options_before_and_after_the_disks() {
    assert!(options("check").contains(&"any-peg".to_owned()));
    for command in COMMANDS {
        let mut expected = BTreeSet::from_iter(options(command).iter().map(|it| format!("--{it}")));
        expected.insert("--help".to_owned());
        if command.is_empty() {
            expected.insert("--version".to_owned());
        }
        for disks in ["", "3"] {
            let offered = offered_by_bash(&format!("hanoi {command} {disks} --"));
            assert_eq!(offered, expected, "{command} {disks}");
        }
    }
}

#[test]
#[cfg(unix)]
fn bash_offers_commands_and_values() {
    for (line, expected) in [
        ("hanoi c", "check count"),
        ("hanoi 3 --format ", "csv jsonl text"),
        ("hanoi play --rule a", "adjacent"),
        ("hanoi check 3 --format c", "csv"),
        ("hanoi generate f", "fish"),
    ] {
        assert_eq!(Vec::from_iter(offered_by_bash(line)).join(" "), expected, "{line}");
    }
}

#[test]
#[cfg(unix)]
fn a_tab_in_bash_completes_a_file_wherever_one_may_stand_and_a_value_after_its_equals_sign() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my moves.txt"), "").unwrap();
    let script = format!("cd {}; exec bash --norc +o history", folder.path().display());
    let mut window = crate::window::Window::run(&script);
    window.press("eval \"$(hanoi generate bash)\"; echo $((6 * 7)) loaded\n");
    window.see("42 loaded");
    for line in ["check 3 ", "check 3 --optimal ", "check 3 --pegs 4 ", "grade ", "grade --json m"]
    {
        window.press(&format!("\x15hanoi {line}\t"));
        window.see(&format!("hanoi {}my\\ moves.txt", line.trim_end_matches('m')));
    }
    for (typed, completed) in [("--format=c", "--format=csv"), ("3 --rule=a", "3 --rule=adjacent")]
    {
        window.press(&format!("\x15hanoi {typed}\t"));
        window.see(&format!("hanoi {completed}"));
    }
}

/// The tests cannot count on these shells or on `man`, so this asks only what any layout has.
#[test]
fn the_other_shells_and_the_manual_know_every_command_and_option() {
    for what in ["zsh", "fish", "powershell", "man"] {
        let text = printed(["generate", what]).replace("\\-", "-").replace(" -l ", " --");
        for command in COMMANDS {
            assert!(text.contains(command), "{what}: {command}");
            for option in options(command) {
                assert!(text.contains(&format!("--{option}")), "{what}: --{option}");
            }
        }
    }
    assert_refused(["generate", "csh"], &["'csh'", "bash, zsh, fish, powershell, man"]);
}

#[test]
fn each_commands_part_of_the_manual_has_its_own_options() {
    let page = output("generate man").replace("\\-", "-");
    let parts = Vec::from_iter(page.split("\n.SH \"HANOI "));
    assert_eq!(parts.len(), COMMANDS.len());
    let all = BTreeSet::from_iter(COMMANDS.iter().flat_map(|command| options(command)));
    for (command, part) in COMMANDS.iter().zip(parts) {
        let is_listed = |option: &&String| part.contains(&format!("\n\\fB--{option}\\fR"));
        let listed = BTreeSet::from_iter(all.iter().filter(is_listed).cloned());
        assert_eq!(listed, BTreeSet::from_iter(options(command)), "{command}");
    }
}

#[test]
fn the_manual_is_one_page() {
    let page = output("generate man");
    let titles = Vec::from_iter(page.lines().filter(|line| line.starts_with(".TH ")));
    let [title] = titles[..] else { panic!("{titles:?}") };
    // Its fields go by their places: name, section, date, source.
    let fields = Vec::from_iter(title.split(' '));
    assert_eq!(Vec::from_iter(fields[3].split('-').map(str::len)), [4, 2, 2], "{title}");
    assert_eq!(fields[4], "\"hanoi", "{title}");
    assert!(page.is_ascii() && page.contains("\n.SH \"HANOI CHECK\"\n") && !page.contains("(1)"));
}

/// These scripts are mended as text, which a new `clap_complete` could silently undo.
#[test]
fn options_are_still_offered_after_the_disks() {
    let zsh = output("generate zsh");
    for part in ["case $line[1] in", "|| echo '*: :()'", "'*:files", "'*:disks"] {
        assert!(zsh.contains(part), "{part}");
    }
    assert!(!zsh.lines().any(|line| line.ends_with(":' \\")), "an action is empty");
    for part in
        ["(commandline -opc)[2]\" -l skip", "generate\" -f -a \"bash zsh fish powershell man"]
    {
        assert!(output("generate fish").contains(part), "{part}");
    }
}
