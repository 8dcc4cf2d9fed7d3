//! Writes JSON Lines.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

/// Writes `value` as one line, however the raw JSON in it is laid out.
pub fn write_line(output: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    value.serialize(&mut Serializer::with_formatter(&mut output, OneLine))?;
    output.write_all(b"\n")?;
    output.flush()
}

/// A formatter that takes the line ends and the indentation out of raw JSON.
struct OneLine;

impl Formatter for OneLine {
    fn write_raw_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        json: &str,
    ) -> io::Result<()> {
        // No string has a line end in it, so only layout is lost.
        let mut pieces = json.split(['\n', '\r']).map(str::trim);
        pieces.try_for_each(|piece| output.write_all(piece.as_bytes()))
    }
}
