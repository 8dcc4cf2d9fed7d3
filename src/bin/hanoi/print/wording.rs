//! The text of the moves: a template, and the names to fill it with.

use std::io::{self, Write};

use hanoi::Move;

use super::Trace;
use crate::text::names::Names;
use crate::text::template::Template;

pub struct Wording {
    /// A line before the first move.
    pub header: Option<String>,
    pub template: Template,
    pub names: Names,
}

impl Wording {
    pub fn write_header(&self, output: &mut impl Write) -> io::Result<()> {
        match &self.header {
            Some(header) => output.write_all(format!("{header}\n").as_bytes()),
            None => Ok(()),
        }
    }

    /// Without its line end.
    pub fn line(&self, step: Move, trace: &Trace) -> String {
        self.template.fill(step, &self.names, |field| trace.text(field))
    }
}
