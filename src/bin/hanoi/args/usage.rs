//! Help, and messages for arguments that do not parse.

use std::env;
use std::io;

use anyhow::{Result, bail};
use clap::CommandFactory;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::number;
use crate::commands::{Cli, Exit};
use crate::io::output;
use crate::text::quote::excerpt;

/// For `hanoi` alone: what fits 80 by 24 together with a prompt.
const OVERVIEW: &str = "{about}

Usage: hanoi DISKS, or hanoi COMMAND; add --help to either for its options

Commands:
{subcommands}{after-help}";

/// Shows what `clap` stopped for: help, the version or a mistake.
pub fn report(mut error: clap::Error) -> Result<Exit> {
    let styled = |text: StyledStr, colour| match colour {
        true => text.ansi().to_string(),
        false => text.to_string(),
    };
    if !error.use_stderr() {
        output::print(styled(error.render(), output::wants_colour(io::stdout())))?;
        return Ok(Exit::Done);
    }
    let message = if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        Cli::command().help_template(OVERVIEW).render_help()
    } else {
        explain_commands(&error)?;
        make_safe(&mut error);
        error.render()
    };
    output::say(styled(message, output::wants_colour(io::stderr())).trim_end());
    Ok(Exit::Trouble)
}

/// DISKS stands where a command would, so `clap` alone takes each for the other.
fn explain_commands(error: &clap::Error) -> Result<()> {
    let cli = Cli::command();
    let commands = || cli.get_subcommands().map(|command| command.get_name()).chain(["help"]);
    let first = env::args_os().nth(1).unwrap_or_default();
    let first = first.to_string_lossy();
    let likeness = |name: &str| strsim::jaro(&first.to_lowercase(), name);
    let closest = commands().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    if let Some(name) = closest.filter(|&name| name != first && likeness(name) > 0.75)
        && !first.starts_with('-')
    {
        // Alone, `three` is more likely a number than a slip for `tree`.
        let cause = number::disks(&first).err().filter(|_| env::args_os().len() == 2);
        let as_disks = cause.map(|cause| format!(" As DISKS, {cause}")).unwrap_or_default();
        bail!("there is no command '{}'; did you mean '{name}'?{as_disks}", excerpt(&first, 0));
    }
    if let (ErrorKind::UnknownArgument, Some(ContextValue::String(option))) =
        (error.kind(), error.get(ContextKind::InvalidArg))
        && let Some(name) = commands().find(|&name| option.strip_prefix("--") == Some(name))
    {
        bail!("there is no option '{option}'; it is a command, as in `hanoi {name} 3`");
    }
    if let (ErrorKind::ArgumentConflict, Some(ContextValue::String(word))) =
        (error.kind(), error.get(ContextKind::InvalidSubcommand))
    {
        let shown = excerpt(word, 0);
        if let Some(name) = commands().find(|&name| env::args_os().any(|arg| arg == name)) {
            bail!("the command '{name}' must come first, as in `hanoi {name} 3`");
        }
        if let (false, Err(cause)) = (first.starts_with("--"), number::disks(&first)) {
            bail!("'{}' is neither a command nor DISKS: {cause}", excerpt(&first, 0));
        }
        bail!("unexpected argument '{shown}'; give one number of disks, as in `hanoi 3`");
    }
    Ok(())
}

/// `clap` quotes arguments as they came, however long and whatever they hold.
fn make_safe(error: &mut clap::Error) {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};
    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && let safe = excerpt(text, 0)
            && safe != *text
        {
            error.insert(kind, ContextValue::String(safe));
        }
    }
    // This tip repeats the argument, mostly to advise a `--` that would not help.
    error.remove(Suggested);
}
