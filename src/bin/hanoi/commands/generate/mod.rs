//! `hanoi generate`: shell completions and the manual page.

mod manual;

use anyhow::Result;
use clap::{Arg, Command, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::io::output;

const EXAMPLES: &str = "Examples:
  hanoi generate bash > hanoi.bash  # source it from ~/.bashrc
  hanoi generate zsh > _hanoi       # move it to a folder in $fpath
  hanoi generate fish > hanoi.fish  # move it to ~/.config/fish/completions
  hanoi generate man > hanoi.1 && man ./hanoi.1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to print
    #[arg(value_enum, ignore_case = true)]
    what: What,
}

#[derive(Clone, Copy, ValueEnum)]
enum What {
    Bash,
    Zsh,
    Fish,
    Powershell,
    Man,
}

pub fn run(args: Args, cli: Command) -> Result<()> {
    let shell = match args.what {
        What::Bash => Shell::Bash,
        What::Zsh => Shell::Zsh,
        What::Fish => Shell::Fish,
        What::Powershell => Shell::PowerShell,
        What::Man => return output::print(manual::page(cli)?),
    };
    // `clap_complete` panics when a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut completable(&cli), "hanoi", &mut script);
    output::print(mend(shell, &String::from_utf8(script)?))
}

fn mend(shell: Shell, script: &str) -> String {
    match shell {
        Shell::Bash => mend_bash(script),
        Shell::Zsh => mend_zsh(script),
        Shell::Fish => mend_fish(script),
        _ => script.to_owned(),
    }
}

/// Makes the generated bash script complete file names, and values after `=`.
///
/// As generated, it offers the options where a FILE may stand. Offered nothing, bash lists files.
fn mend_bash(script: &str) -> String {
    let offer = "            if [[ ${cur} == -* ||";
    let no_options =
        "            [[ ${cur} != -* && ${COMP_WORDS[1]} =~ ^(check|grade)$ ]] && opts=";
    let script = script.replace(offer, &format!("{no_options}\n{offer}"));

    // In `--format=c`, bash takes the `=` for the word before.
    let word_before = "    prev=\"$3\"\n";
    let option_before = "    [[ ${prev} == = ]] && prev=${COMP_WORDS[COMP_CWORD - 2]}\n";
    script.replace(word_before, &format!("{word_before}{option_before}"))
}

/// Makes the generated zsh script offer options after DISKS too, which is where people type them.
fn mend_zsh(script: &str) -> String {
    let after_any_word = r#""*::: :->hanoi""#;
    let after_a_command =
        r#""$([[ $words[2] == [a-z]* ]] && echo '*::: :->hanoi' || echo '*: :()')""#;
    let script = script.replace("'*::", "'*:").replace(after_any_word, after_a_command);

    // Where a number may stand, an empty action keeps zsh from inserting the only option that fits.
    let no_action = ":' \\\n";
    let no_words = ":()' \\\n";
    script.replace(no_action, no_words)
}

/// Makes the generated fish script offer options after DISKS, and the values of `hanoi generate`.
///
/// As generated, it offers no values for an argument that is not an option.
fn mend_fish(script: &str) -> String {
    let before_any_word = r#""__fish_hanoi_needs_command" -l"#;
    let without_a_command = r#""not string match -qr '^[a-z]' -- (commandline -opc)[2]" -l"#;
    let script = script.replace(before_any_word, without_a_command);

    let values = What::value_variants().iter().filter_map(What::to_possible_value);
    let values = Vec::from_iter(values.map(|value| value.get_name().to_owned())).join(" ");
    let when = "__fish_hanoi_using_subcommand generate";
    format!("{script}complete -c hanoi -n \"{when}\" -f -a \"{values}\"\n")
}

/// Returns the command line that completions are generated from.
///
/// It lacks the DISKS of `hanoi DISKS`, since the shells would expect the command after that.
fn completable(cli: &Command) -> Command {
    // Only paths have a hint. Without one, a shell would offer file names for the other values too.
    let no_files = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        _ => arg,
    };
    let options = cli.get_arguments().filter(|arg| !arg.is_positional());
    let mut completable = Command::new("hanoi")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options.cloned().map(no_files))
        .subcommands(cli.get_subcommands().cloned());
    // A deferred command has no arguments until it is built.
    completable.build();
    completable.mut_subcommands(|command| command.mut_args(no_files))
}
