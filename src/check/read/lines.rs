//! Splits an input into lines of UTF-8, whatever its line ends.

use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;

const MOST_LINE_BYTES: usize = 256 << 20;
const READ_BYTES: usize = 128 << 10;

pub fn for_each_line(
    input: impl Read,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> io::Result<()> {
    let mut input = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    // Holds the unfinished line, up to `filled`, and room to read more.
    let mut buffer = vec![0; READ_BYTES];
    let (mut filled, mut after_return) = (0, false);
    loop {
        if filled == buffer.len() {
            if filled > MOST_LINE_BYTES {
                return Err(io::Error::other(
                    "a line is longer than 256 MiB; break it up",
                ));
            }
            let more = filled.min(MOST_LINE_BYTES + 1 - filled);
            buffer.try_reserve_exact(more)?;
            buffer.resize(filled + more, 0);
        }
        let (old, mut start) = (filled, 0);
        match input.read(&mut buffer[old..]) {
            Ok(0) => break,
            Ok(bytes) => filled += bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        for end in memchr::memchr2_iter(b'\n', b'\r', &buffer[old..filled]).map(|end| old + end) {
            let ends_crlf = after_return && end == start && buffer[end] == b'\n';
            if !ends_crlf && visit(&buffer[start..end]).is_break() {
                return Ok(());
            }
            (start, after_return) = (end + 1, buffer[end] == b'\r');
        }
        if start > 0 {
            buffer.copy_within(start..filled, 0);
            filled -= start;
        }
    }
    let _ = visit(&buffer[..filled]);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_found_wherever_a_read_stops() {
        let text = b"one\r\ntwo\r\rthree\n\nfour\rfive\nsix";
        for cut in 0..text.len() {
            let mut lines = Vec::new();
            let collect = |line: &[u8]| {
                lines.push(String::from_utf8_lossy(line).into_owned());
                ControlFlow::Continue(())
            };
            for_each_line(text[..cut].chain(&text[cut..]), collect).unwrap();
            assert_eq!(
                lines,
                ["one", "two", "", "three", "", "four", "five", "six"]
            );
        }
    }
}
