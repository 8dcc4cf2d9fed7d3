//! The manual page, made from the same text as `--help`.

use std::io;

use clap::Command;
use clap::builder::StyledStr;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

/// One page for all commands, where `clap_mangen` would refer to a page for each.
pub fn page(cli: Command) -> io::Result<String> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let mut head = Vec::new();
    let man = Man::new(cli.clone()).title("HANOI");
    man.render_title(&mut head)?;
    man.render_name_section(&mut head)?;

    let mut page = String::from_utf8_lossy(&head).into_owned() + &sections(&cli)?;
    for command in cli.get_subcommands() {
        page += &format!(".SH \"HANOI {}\"\n", command.get_name().to_uppercase());
        page += &sections(command)?.replace("\n.SH ", "\n.SS ");
    }
    Ok(page.chars().map(portable).collect())
}

/// Not every `man` reads UTF-8.
fn portable(c: char) -> String {
    if c.is_ascii() { c.to_string() } else { format!("\\[u{:04X}]", u32::from(c)) }
}

fn sections(command: &Command) -> io::Result<String> {
    let man = Man::new(command.clone());
    let mut text = Vec::new();
    verbatim("SYNOPSIS", &command.clone().render_usage()).to_writer(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    verbatim("EXAMPLES", command.get_after_help().unwrap_or_default()).to_writer(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// A section that keeps the lines of a part of the help, without the label that it has there.
fn verbatim(heading: &str, help: &StyledStr) -> Roff {
    let help = help.to_string();
    let (_label, lines) = help.split_once(':').unwrap_or_default();
    let mut section = Roff::new();
    section.control("SH", [heading]).control("nf", []);
    for line in lines.trim().lines() {
        section.text([roman(line.trim())]);
    }
    section.control("fi", []);
    section
}
