//! The options that say how the moves to referee are written.

use crate::check::{Exact, Style};
use crate::text::template::Template;

#[derive(clap::Args)]
pub struct StyleArgs {
    /// Read only text that matches T, such as '{from} -> {to}'; steps and positions go unchecked
    #[arg(long, value_name = "T", value_parser = readable_template, allow_hyphen_values = true)]
    template: Option<Template>,
    /// Require each line to be blank or exactly T, with the peg names of --pegs
    #[arg(long, requires = "template")]
    strict: bool,
}

fn readable_template(text: &str) -> Result<Template, String> {
    let template: Template = text.parse()?;
    match template.why_not_readable() {
        Some(reason) => Err(reason.to_owned()),
        None => Ok(template),
    }
}

impl StyleArgs {
    pub fn style(self) -> Style {
        match self.template {
            Some(template) if self.strict => Style::Strict(Exact::of_template(&template)),
            Some(template) => Style::Template(template),
            None => Style::Tolerant,
        }
    }
}
