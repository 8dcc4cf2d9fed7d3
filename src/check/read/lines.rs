//! Splits an input into lines of UTF-8, whatever its line ends.

use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;

const MOST_LINE_BYTES: usize = 256 << 20;
const BLOCK: usize = u64::BITS as usize;
const READ_BYTES: usize = 128 << 10;

pub fn for_each_line(
    input: impl Read,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> io::Result<()> {
    let mut input =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    // Holds the unfinished line, up to `filled`, and room to read more.
    let mut buffer = vec![0; READ_BYTES];
    let (mut filled, mut after_return) = (0, false);
    loop {
        if filled == buffer.len() {
            if filled > MOST_LINE_BYTES {
                return Err(io::Error::other("a line is longer than 256 MiB; break it up"));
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
        for (index, block) in buffer[old..filled].chunks(BLOCK).enumerate() {
            let mut ends = line_ends(block);
            while ends != 0 {
                let end = old + index * BLOCK + ends.trailing_zeros() as usize;
                let ends_crlf = after_return && end == start && buffer[end] == b'\n';
                if !ends_crlf && visit(&buffer[start..end]).is_break() {
                    return Ok(());
                }
                (start, after_return) = (end + 1, buffer[end] == b'\r');
                ends &= ends - 1;
            }
        }
        if start > 0 {
            buffer.copy_within(start..filled, 0);
            filled -= start;
        }
    }
    let _ = visit(&buffer[..filled]);
    Ok(())
}

/// One bit for each CR or LF. Lines are too short to pay for a call to `memchr` each.
#[inline]
fn line_ends(block: &[u8]) -> u64 {
    let mut is_end = [0; BLOCK];
    for (flag, &byte) in is_end.iter_mut().zip(block) {
        *flag = u8::from(byte == b'\n' || byte == b'\r');
    }
    // The product gathers the low bit of each of eight bytes in its top byte.
    let gather =
        |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    is_end.as_chunks().0.iter().rfold(0, |bits, flags| bits << 8 | gather(flags))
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
            assert_eq!(lines, ["one", "two", "", "three", "", "four", "five", "six"]);
        }
    }
}
