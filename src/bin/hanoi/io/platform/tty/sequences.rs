//! What a terminal's bytes mean to the game. They are taken singly, so a cut changes nothing.

use std::{mem, str};

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;

#[derive(Default)]
pub struct Decoder {
    /// The start of a character or of a sequence.
    held: Vec<u8>,
}

impl Decoder {
    /// The event that `byte` completes, if any.
    pub fn push(&mut self, byte: u8) -> Option<Event> {
        // No sequence has a control character, so Ctrl-C works after one that never ends.
        if byte < b' ' {
            self.held.clear();
        }
        self.held.push(byte);
        if !is_whole(&self.held) {
            return None;
        }
        meaning(&mem::take(&mut self.held))
    }

    pub fn holds_only_escape(&self) -> bool {
        self.held == [ESC]
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b'[', b'M', click @ ..] => click.len() == 3,
        [ESC, b'[', .., last] => *last >= b'@',
        // A reply in text, which only a control character ends.
        [ESC, b']' | b'P', ..] => false,
        [ESC, text @ ..] | text => !is_half_a_character(text),
    }
}

fn is_half_a_character(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none())
}

fn meaning(bytes: &[u8]) -> Option<Event> {
    let key = |code: KeyCode| Some(Event::Key(code.into()));
    match bytes {
        b"\r" => key(KeyCode::Enter),
        [control @ 1..=26] => {
            let letter = KeyCode::Char(char::from(b'a' + control - 1));
            Some(Event::Key(KeyEvent::new(letter, KeyModifiers::CONTROL)))
        }
        [ESC, b'[', b'<', numbers @ .., last] => click_in_digits(numbers, *last == b'm'),
        [ESC, b'[', b'M', button, column, row] => click_in_bytes([*button, *column, *row]),
        // F1 to F5 of Linux's console, which end as arrows do.
        [ESC, b'[', b'[', _] => None,
        [ESC, b'[' | b'O', .., b'C'] => key(KeyCode::Right),
        [ESC, b'[' | b'O', .., b'D'] => key(KeyCode::Left),
        [ESC, ..] => None,
        character => key(KeyCode::Char(str::from_utf8(character).ok()?.parse().ok()?)),
    }
}

/// `button;column;row`.
fn click_in_digits(numbers: &[u8], is_release: bool) -> Option<Event> {
    let mut numbers = str::from_utf8(numbers).ok()?.split(';');
    let mut next = || numbers.next()?.parse().ok();
    click([next()?, next()?, next()?], is_release)
}

/// Older terminals add 32 to each number, and give any release as button 3.
fn click_in_bytes(bytes: [u8; 3]) -> Option<Event> {
    match bytes.map(|byte| u16::from(byte - b' ')) {
        [3, column, row] => click([0, column, row], true),
        numbers => click(numbers, false),
    }
}

fn click([button, column, row]: [u16; 3], is_release: bool) -> Option<Event> {
    const SHIFT_ALT_CONTROL: u16 = 4 + 8 + 16;
    let kind = match button & !SHIFT_ALT_CONTROL {
        0 if is_release => MouseEventKind::Up(MouseButton::Left),
        0 => MouseEventKind::Down(MouseButton::Left),
        32 => MouseEventKind::Drag(MouseButton::Left),
        _ => return None,
    };
    let column = column.checked_sub(1)?;
    let row = row.checked_sub(1)?;
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events in words, with spaces between.
    fn decoded(bytes: &[u8]) -> String {
        let in_words = |event| match event {
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => format!("^{}", key.code),
            Event::Key(key) if key.code == KeyCode::Enter => "Enter".to_owned(),
            Event::Key(key) => key.code.to_string(),
            Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        let mut decoder = Decoder::default();
        let events = bytes.iter().filter_map(|&byte| decoder.push(byte));
        Vec::from_iter(events.map(in_words)).join(" ")
    }

    #[test]
    fn keys_and_clicks_are_read_in_each_form_that_terminals_send() {
        assert_eq!(decoded("aЯ左\r\n\x03\x1a".as_bytes()), "a Я 左 Enter ^j ^c ^z");
        assert_eq!(decoded(b"\x1b[C\x1bOD\x1b[1;5D"), "Right Left Left");
        let drag = "Down(Left)@9,1 Drag(Left)@199,2 Up(Left)@80,2";
        assert_eq!(decoded(b"\x1b[<0;10;2M\x1b[<32;200;3M\x1b[<0;81;3m"), drag);
        assert_eq!(decoded(b"\x1b[M *\"\x1b[M@\xe8#\x1b[M#q#"), drag);
    }

    #[test]
    fn no_part_of_a_sequence_that_means_nothing_here_is_a_key() {
        let sequences: [&[u8]; 12] = [
            b"\x1b[99~",
            b"\x1b[A",
            b"\x1bOQ",
            b"\x1b[[C",
            b"\x1b[?1;2$y",
            b"\x1b[>0;1c",
            b"\x1b[<64;10;10M",
            b"\x1b[<0;0;0M",
            b"\x1b[<0;99999;1M",
            b"\x1b]11;rgb:aa/bb/cc\x1b\\",
            b"\x1bq",
            b"\xff",
        ];
        for sequence in sequences {
            assert_eq!(decoded(&[b"a", sequence, b"b"].concat()), "a b", "{sequence:?}");
        }
    }

    #[test]
    fn ctrl_c_ends_a_sequence_that_was_cut_off() {
        for start in ["\x1b", "\x1b[<0;1", "\x1b[M", "\x1b]11"] {
            assert_eq!(decoded(format!("{start}\x03a").as_bytes()), "^c a", "{start:?}");
        }
    }
}
