//! Help, and messages for arguments that do not parse.

use std::env;
use std::io;

use anyhow::{Result, bail};
use clap::Command;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::exit::Exit;
use crate::io::output;
use crate::text::number;
use crate::text::quote::excerpt;

/// The help that `hanoi` alone prints. It fits 80 by 24 together with a prompt.
const OVERVIEW: &str = "{about}

Usage: hanoi DISKS, or hanoi COMMAND; add --help to either for its options

Commands:
{subcommands}{after-help}";

/// How alike a word and a command must be, from 0 to 1, for the word to count as a misspelling of
/// the command.
const LEAST_LIKENESS: f64 = 0.75;

/// Joins the `notes` and `examples` that follow the options in a command's help.
pub fn help(notes: &str, examples: &str) -> String {
    format!("{notes}\n\n{examples}")
}

/// Prints what `clap` returned instead of parsed arguments: help, the version or a usage error.
pub fn report(mut error: clap::Error, cli: Command) -> Result<Exit> {
    if !error.use_stderr() {
        let has_colour = output::wants_colour(io::stdout());
        output::print(styled(&error.render(), has_colour))?;
        return Ok(Exit::Done);
    }
    let message = if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        cli.help_template(OVERVIEW).render_help()
    } else {
        explain_commands(&error, &cli)?;
        make_safe(&mut error);
        error.render()
    };
    let has_colour = output::wants_colour(io::stderr());
    output::say(styled(&message, has_colour).trim_end());
    Ok(Exit::Trouble)
}

fn styled(text: &StyledStr, has_colour: bool) -> String {
    if has_colour { text.ansi().to_string() } else { text.to_string() }
}

/// Fails with a clearer message if the `error` comes from a misplaced command or DISKS.
///
/// DISKS stands where a command would, so `clap` alone mistakes each for the other.
fn explain_commands(error: &clap::Error, cli: &Command) -> Result<()> {
    let commands = Vec::from_iter(cli.get_subcommands().map(Command::get_name).chain(["help"]));
    let first = env::args_os().nth(1).unwrap_or_default();
    let first = first.to_string_lossy();
    refuse_a_slip(&first, &commands)?;

    let context = |kind| error.get(kind).map(ContextValue::to_string);
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(option) = context(ContextKind::InvalidArg)
        && let Some(name) = option.strip_prefix("--")
        && commands.contains(&name)
    {
        bail!("there is no option '{option}'; it is a command, as in `{}`", example_of(name));
    }
    if error.kind() == ErrorKind::UnknownArgument
        && !commands.contains(&&*first)
        && let Some(option) = context(ContextKind::InvalidArg)
        && let Some(format) = format_meant_by(&option)
    {
        bail!("the moves have no option '{option}'; use `--format {format}`");
    }
    if error.kind() == ErrorKind::ArgumentConflict
        && let Some(word) = context(ContextKind::InvalidSubcommand)
    {
        if let Some(name) = commands.iter().find(|&&name| env::args_os().any(|arg| arg == name)) {
            bail!("the command '{name}' must come first, as in `{}`", example_of(name));
        }
        if !first.starts_with("--")
            && let Err(cause) = number::disks(&first)
        {
            bail!("'{}' is neither a command nor DISKS: {cause}", excerpt(&first, 0));
        }
        let shown = excerpt(&word, 0);
        bail!(
            "unexpected argument '{shown}'; give one number of disks, and any pegs as options, \
             as in `hanoi 3 --pegs A,B,C --from A --to C`"
        );
    }
    Ok(())
}

/// Returns a command line that runs `command` and works as it stands.
fn example_of(command: &str) -> String {
    match command {
        "help" | "grade" => format!("hanoi {command}"),
        "generate" => "hanoi generate bash".to_owned(),
        _ => format!("hanoi {command} 3"),
    }
}

/// Returns the `--format` that an unknown `option` such as `--csv` asks for.
///
/// Other commands have such options, so people expect them on `hanoi DISKS` too.
fn format_meant_by(option: &str) -> Option<&'static str> {
    match option {
        "--json" | "--jsonl" => Some("jsonl"),
        "--csv" => Some("csv"),
        _ => None,
    }
}

/// Fails if the `first` argument looks like a misspelled command, such as `cuont`.
fn refuse_a_slip(first: &str, commands: &[&str]) -> Result<()> {
    let likeness = |name: &str| strsim::jaro(&first.to_lowercase(), name);
    let closest = commands.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let Some(&name) = closest else { return Ok(()) };
    if name == first || first.starts_with('-') || likeness(name) <= LEAST_LIKENESS {
        return Ok(());
    }
    // Alone, `three` is more likely a number than a slip for `tree`.
    let is_alone = env::args_os().len() == 2;
    let as_disks = match number::disks(first) {
        Err(cause) if is_alone => format!(" As DISKS, {cause}"),
        _ => String::new(),
    };
    bail!("there is no command '{}'; did you mean '{name}'?{as_disks}", excerpt(first, 0));
}

/// Escapes and shortens the arguments that `error` quotes. `clap` would quote them as they came.
fn make_safe(error: &mut clap::Error) {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};
    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            let safe = excerpt(text, 0);
            error.insert(kind, ContextValue::String(safe));
        }
    }
    // The suggestion repeats the argument, mostly to advise a `--` that would not help.
    error.remove(Suggested);
}
