//! The manual page, made from the same text as `--help`.

use std::io;

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

/// The manual's date, which is when the help last changed in substance.
const DATE: &str = "2026-12-29";

/// Returns one manual page for all commands. `clap_mangen` alone would refer to a page for each.
pub fn page(cli: Command) -> io::Result<String> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let mut head = Vec::new();
    let man = Man::new(cli.clone()).title("HANOI").date(DATE).manual("User Commands");
    man.render_title(&mut head)?;
    man.render_name_section(&mut head)?;

    let mut page = String::from_utf8_lossy(&head).into_owned() + &sections(&cli)?;
    for command in cli.get_subcommands() {
        page += &format!(".SH \"HANOI {}\"\n", command.get_name().to_uppercase());
        page += &sections(command)?.replace("\n.SH ", "\n.SS ");
    }
    Ok(page.chars().map(portable).collect())
}

/// Writes `c` as a roff escape unless it is ASCII, since not every `man` reads UTF-8.
fn portable(c: char) -> String {
    if c.is_ascii() { c.to_string() } else { format!("\\[u{:04X}]", u32::from(c)) }
}

fn sections(command: &Command) -> io::Result<String> {
    let usage = command.clone().render_usage().to_string();
    let about = command.get_about().unwrap_or_default();
    let after_options = command.get_after_help().unwrap_or_default().to_string();
    let (notes, examples) = after_options.split_once("Examples:").unwrap_or_default();

    let mut text = Vec::new();
    verbatim("SYNOPSIS", usage.trim_start_matches("Usage:")).to_writer(&mut text)?;
    description(&format!("{about}.\n\n{notes}")).to_writer(&mut text)?;
    Man::new(command.clone().mut_args(plain_heading)).render_options_section(&mut text)?;
    verbatim("EXAMPLES", examples).to_writer(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Gives a puzzle's `option` a plain heading. Its heading in the help points to an explanation that
/// the manual holds itself.
fn plain_heading(option: Arg) -> Arg {
    match option.get_help_heading() {
        Some(_) => option.help_heading("Puzzle options"),
        None => option,
    }
}

/// Makes the DESCRIPTION section. A paragraph of several lines is a table, so it keeps its line
/// breaks.
fn description(prose: &str) -> Roff {
    let mut section = Roff::new();
    section.control("SH", ["DESCRIPTION"]);
    for (index, paragraph) in prose.trim().split("\n\n").enumerate() {
        if index > 0 {
            section.control("PP", []);
        }
        if paragraph.contains('\n') {
            keep_lines(&mut section, paragraph.lines());
        } else {
            section.text([roman(paragraph)]);
        }
    }
    section
}

fn verbatim(heading: &str, text: &str) -> Roff {
    let mut section = Roff::new();
    section.control("SH", [heading]);
    keep_lines(&mut section, text.trim().lines().map(str::trim));
    section
}

fn keep_lines<'a>(section: &mut Roff, lines: impl Iterator<Item = &'a str>) {
    section.control("nf", []);
    for line in lines {
        section.text([roman(line)]);
    }
    section.control("fi", []);
}
