//! Turns what Python's `json.dumps` writes into strict JSON.
//!
//! Python may write `NaN`, `Infinity` or half of a surrogate pair. Records with those are mostly of
//! failed and truncated answers, so to refuse them would flatter the results.

use std::collections::VecDeque;
use std::io::{self, Read};

use memchr::memchr2;

use super::extent::is_line_end;
use crate::io::Buffer;

const NO_NUMBERS: [&[u8]; 3] = [b"NaN", b"Infinity", b"-Infinity"];
/// The pattern of an escaped surrogate pair. In a pattern, `?` is any hexadecimal digit, `<` is 8
/// to b, and `>` is c to f.
const SURROGATE_PAIR: &[u8] = br"\ud<??\ud>??";
const SURROGATES: [&[u8]; 2] = [br"\ud<??", br"\ud>??"];

/// A reader that gives `null` for `NaN` and the infinities, and U+FFFD for half of a surrogate
/// pair.
pub struct AsJson<R> {
    input: Buffer<R>,
    is_in_string: bool,
    is_after_a_word: bool,
    ready: VecDeque<u8>,
}

impl<R: Read> AsJson<R> {
    pub fn new(input: R) -> Self {
        let input = Buffer::new(input, "a record");
        Self { input, is_in_string: false, is_after_a_word: false, ready: VecDeque::new() }
    }

    /// Converts the next piece of the input, which starts with the byte `first`.
    fn take_piece(&mut self, first: u8) -> io::Result<()> {
        // Escapes count outside a string too, since after a stray quote the strings seem to be
        // outside.
        if first == b'\\' {
            self.take_escape()?;
        } else if !self.is_in_string {
            // No string starts right after a word, so the next key's closing quote undoes a stray
            // one.
            self.is_in_string = first == b'"' && !self.is_after_a_word;
            self.is_after_a_word = first.is_ascii_alphanumeric();
            if !self.replace(&NO_NUMBERS, b"null")? {
                self.keep(1);
            }
        } else if first == b'"' || is_line_end(first) {
            // A line end closes a string, so that a line that was cut off does not affect the next.
            self.is_in_string = false;
            self.keep(1);
        } else {
            let ahead = self.input.ahead();
            let plain = &ahead[..memchr2(b'"', b'\\', ahead).unwrap_or(ahead.len())];
            self.keep(memchr2(b'\n', b'\r', plain).unwrap_or(plain.len()));
        }
        Ok(())
    }

    fn take_escape(&mut self) -> io::Result<()> {
        if self.is_ahead(SURROGATE_PAIR)? {
            self.keep(SURROGATE_PAIR.len());
        } else if !self.replace(&SURROGATES, br"\ufffd")? {
            let hides_next = matches!(self.input.peek(1)?, Some(b'"' | b'\\'));
            self.keep(if hides_next { 2 } else { 1 });
        }
        Ok(())
    }

    fn keep(&mut self, length: usize) {
        self.ready.extend(self.input.take(length));
    }

    /// Replaces the first of the `patterns` that is ahead, and returns whether there was one.
    fn replace(&mut self, patterns: &[&[u8]], replacement: &[u8]) -> io::Result<bool> {
        for pattern in patterns {
            if self.is_ahead(pattern)? {
                self.input.take(pattern.len());
                self.ready.extend(replacement);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the input ahead matches `pattern`.
    ///
    /// It waits for more input only while the input matches, so no whole record is held back.
    fn is_ahead(&mut self, pattern: &[u8]) -> io::Result<bool> {
        for (offset, &wanted) in pattern.iter().enumerate() {
            let Some(byte) = self.input.peek(offset)? else { return Ok(false) };
            let fits = match wanted {
                b'?' => byte.is_ascii_hexdigit(),
                b'<' => b"89abAB".contains(&byte),
                b'>' => b"cdefCDEF".contains(&byte),
                b'd' => b"dD".contains(&byte),
                _ => byte == wanted,
            };
            if !fits {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl<R: Read> Read for AsJson<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.ready.is_empty() {
            self.input.peek(0)?;
        }
        while self.ready.len() < bytes.len()
            && let Some(&first) = self.input.ahead().first()
        {
            self.take_piece(first)?;
        }
        self.ready.read(bytes)
    }
}

#[test]
fn the_same_comes_out_wherever_a_read_stops() {
    let text = r#"{"NaN\\":[NaN,-Infinity,-1],"\"NaN\uD83D\ude00\ud83d\\ud83d\udE00":"cut\
Infinity"#;
    let expected = r#"{"NaN\\":[null,null,-1],"\"NaN\uD83D\ude00\ufffd\\ud83d\ufffd":"cut\
null"#;
    for cut in 0..text.len() {
        let (first, second) = text.as_bytes().split_at(cut);
        assert_eq!(io::read_to_string(AsJson::new(first.chain(second))).unwrap(), expected);
    }
}
