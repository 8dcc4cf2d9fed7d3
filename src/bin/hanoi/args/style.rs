//! The options that say how the moves to referee are written.

use crate::check::{Exact, Style};
use crate::text::template::Template;

#[derive(clap::Args)]
pub struct StyleArgs {
    /// Take as moves only text like T: '{from} -> {to}'
    #[arg(long, value_name = "T", value_parser = readable_template, allow_hyphen_values = true)]
    template: Option<Template>,
    /// Each line must be blank or exactly T, with the pegs called as in --pegs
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
