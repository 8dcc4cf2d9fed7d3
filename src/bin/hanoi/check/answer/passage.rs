//! A part of the input, which knows its lines' numbers.

use crate::check::read::line::{Line, Quote};

#[derive(Clone, Copy)]
pub struct Passage<'t> {
    pub text: &'t str,
    pub first_line: u64,
}

impl<'t> Passage<'t> {
    pub fn whole(text: &'t str) -> Self {
        Self { text, first_line: 1 }
    }

    pub fn of_line(line: &Line<'t>) -> Self {
        Self { text: line.text, first_line: line.number }
    }

    /// The part of the passage from this `offset` on.
    pub fn after(self, offset: usize) -> Self {
        let (before, text) = self.text.split_at(offset);
        Self { text, first_line: self.first_line + line_ends_in(before) }
    }

    /// The part of the passage up to this `offset`.
    pub fn before(self, offset: usize) -> Self {
        Self { text: &self.text[..offset], ..self }
    }

    pub fn last_line(self) -> u64 {
        self.first_line + line_ends_in(self.text)
    }

    /// Quotes the line that has the byte at this `offset`.
    pub fn quote(self, offset: usize) -> Quote {
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let onwards = self.after(start);
        let text = onwards.text.lines().next().unwrap_or_default();
        Line::new(onwards.first_line, text).quote((offset - start) as u32)
    }

    /// The number of the line with the first `...`.
    pub fn ellipsis_line(self) -> Option<u64> {
        ellipsis_in(self.text).map(|offset| self.before(offset).last_line())
    }
}

fn line_ends_in(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

/// The offset of the first `...` or `…`. Dots that open a sentence, as in `...Program finished`, do
/// not count.
pub fn ellipsis_in(text: &str) -> Option<usize> {
    let first = |dots: &str| {
        let opens_sentence = |at: usize| {
            matches!(text.as_bytes()[at + dots.len()..], [b'A'..=b'Z', b'a'..=b'z', ..])
        };
        text.match_indices(dots).map(|(at, _)| at).find(|&at| !opens_sentence(at))
    };
    [first("..."), first("…")].into_iter().flatten().min()
}
