//! Reads lines exactly as `hanoi` prints them. They are read first, so a peg may be called
//! anything.
//!
//! `Move disk 2 from to to from` is disk 2, from the peg "to" to the peg "from".

use std::sync::LazyLock;

use super::chars::{is_digit, number, run};
use super::line::Notation;
use super::matcher::Matcher;
use super::written::Written;
use crate::text::format::Format;
use crate::text::names::Names;

struct OwnFormat {
    matcher: Matcher,
    header: Option<&'static str>,
    /// The notation of this format. It is that of others' lines of the same kind, so that both make
    /// one list.
    notation: Notation,
    opens_with_step: bool,
}

static FORMATS: LazyLock<Vec<OwnFormat>> = LazyLock::new(|| {
    let mut formats = Vec::new();
    for format in [Format::Text, Format::Csv, Format::Jsonl] {
        for is_traced in [false, true] {
            let is_text = format == Format::Text;
            formats.push(OwnFormat {
                matcher: Matcher::exact(&format.template(is_traced)),
                header: format.header(is_traced),
                notation: if is_text { Notation::Sentence } else { Notation::Labelled },
                opens_with_step: is_text && is_traced,
            });
        }
    }
    formats
});

pub enum OwnLine {
    Header,
    Move(Notation, Written),
}

/// The reader of `hanoi`'s own lines. It must be given the lines in order, since CSV rows need
/// their header.
#[derive(Clone, Copy, Default)]
pub struct Own {
    /// The CSV header that the last lines stood under.
    header: Option<&'static str>,
}

impl Own {
    pub fn read(&mut self, line: &str, names: &Names) -> Option<OwnLine> {
        if line.is_empty() {
            return None;
        }
        for format in FORMATS.iter() {
            if format.header == Some(line) {
                self.header = format.header;
                return Some(OwnLine::Header);
            }
            let lacks_header = format.header.is_some() && format.header != self.header;
            if !lacks_header && let Some(mut written) = format.matcher.whole(line, names) {
                if format.opens_with_step {
                    written.numbers = number(&line[..run(line, is_digit)]).into_iter().collect();
                }
                return Some(OwnLine::Move(format.notation, written));
            }
        }
        self.header = None;
        None
    }
}

/// Whether `hanoi` could have printed all of `text`.
pub fn is_own_text(text: &str, names: &Names) -> bool {
    let mut own = Own::default();
    let mut lines = text.lines().peekable();
    let is_count_line = |line: &&str| number(line).is_some();
    lines.next_if(is_count_line);
    lines.all(|line| own.read(line, names).is_some())
}

/// Whether `line` is the header of `hanoi`'s own CSV.
pub fn is_own_header(line: &str) -> bool {
    FORMATS.iter().any(|format| format.header == Some(line))
}
