//! Splits a table's row into its cells.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// Cells past these are not looked at.
const MOST_CELLS: usize = 256;
const MOST_ROW_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Splitter {
    /// One for each delimiter, since they are slow to make.
    readers: Vec<(u8, Reader)>,
    /// Room for a row's cells without their quotes.
    unquoted: Vec<u8>,
}

impl Splitter {
    /// The cells, and whether the last has a quote that is still open.
    pub fn split<'t>(&'t mut self, row: &'t str, delimiter: u8) -> (Vec<&'t str>, bool) {
        // A Markdown row may start with a bar.
        let row = row.trim_start_matches(' ').trim_start_matches('|');
        if delimiter == b' ' {
            return (row.split_whitespace().take(MOST_CELLS).collect(), false);
        }
        if delimiter == b'|' || !row.contains('"') {
            return (row.split(char::from(delimiter)).take(MOST_CELLS).collect(), false);
        }
        self.split_quoted(row.as_bytes(), delimiter)
    }

    fn split_quoted(&mut self, row: &[u8], delimiter: u8) -> (Vec<&str>, bool) {
        let known = self.readers.iter().position(|(its, _)| *its == delimiter);
        let index = known.unwrap_or_else(|| {
            self.readers.push((delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
            self.readers.len() - 1
        });
        let (_, reader) = &mut self.readers[index];
        reader.reset();
        self.unquoted.resize(row.len().min(MOST_ROW_BYTES) + 2, 0);

        let mut ends = [0; MOST_CELLS];
        let mut bytes = 0;
        let mut count = 0;
        let mut is_open = false;
        // A line end finishes the row unless a quote is open. Then only the end of all input does.
        for input in [row, b"\n", b""] {
            let (result, _, more_bytes, more_cells) =
                reader.read_record(input, &mut self.unquoted[bytes..], &mut ends[count..]);
            bytes += more_bytes;
            count += more_cells;
            is_open = input.is_empty();
            if result != ReadRecordResult::InputEmpty {
                break;
            }
        }
        let starts = [0].into_iter().chain(ends);
        let cell = |(start, end)| str::from_utf8(&self.unquoted[start..end]).unwrap_or_default();
        (starts.zip(ends).take(count).map(cell).collect(), is_open)
    }
}
