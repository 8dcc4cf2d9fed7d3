//! What each key means.
//!
//! An escape sequence that is unknown, or comes in pieces, arrives as Esc, signs, digits and a
//! capital letter. So none of those keys ends a game or restarts it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use hanoi::Peg;

use super::game::Action;
use crate::text::names::Names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    /// Moves the cursor one peg to the left.
    Left,
    Right,
    PickAtCursor,
    /// Picks the peg at the cursor. After a win, starts a game with one more disk.
    Enter,
    PutBack,
    Faster,
    Slower,
    Quit,
    Suspend,
}

pub struct Keys {
    /// The key that the screen offers for each peg.
    pegs: Vec<char>,
}

impl Keys {
    pub fn new(names: &Names) -> Self {
        let key = |peg| {
            let one_letter_name = names.of(peg).parse().map(lower);
            match one_letter_name {
                Ok(key) if command(key).is_some() => key.to_ascii_uppercase(),
                Ok(key) => key,
                Err(_) => place(peg),
            }
        };
        let mut pegs = Vec::from_iter(names.pegs().iter().map(key));
        // One peg's name may be another's place, as in `2,left,right`.
        let has_a_clash = (1..pegs.len()).any(|index| pegs[..index].contains(&pegs[index]));
        if has_a_clash {
            pegs = names.pegs().iter().map(place).collect();
        }
        Self { pegs }
    }

    pub fn of_pegs(&self) -> &[char] {
        &self.pegs
    }

    pub fn request(&self, event: KeyEvent) -> Option<Request> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let modifiers = event.modifiers - KeyModifiers::SHIFT;
        let control = modifiers == KeyModifiers::CONTROL;
        // Windows reports AltGr, which types plain characters, as Ctrl and Alt together.
        let alt = modifiers == KeyModifiers::ALT;
        match event.code {
            // Ctrl-C comes as a key only where the terminal does not make a signal of it.
            KeyCode::Char('c' | 'C') if control => Some(Request::Quit),
            KeyCode::Char('z') if control => Some(Request::Suspend),
            // Ctrl-J is a line feed, which some terminals send for Enter.
            KeyCode::Char('j') if control => Some(Request::Enter),
            KeyCode::Char(_) if control || alt => None,
            KeyCode::Char(key) => command(key).or_else(|| self.pick(lower(key))),
            KeyCode::Enter => Some(Request::Enter),
            KeyCode::Left => Some(Request::Left),
            KeyCode::Right => Some(Request::Right),
            KeyCode::Esc => Some(Request::PutBack),
            _ => None,
        }
    }

    fn pick(&self, key: char) -> Option<Request> {
        let mut pegs = (0..self.pegs.len() as u8).map(Peg::new);
        let offered = pegs.clone().find(|peg| lower(self.pegs[peg.index()]) == key);
        let peg = offered.or_else(|| pegs.find(|&peg| place(peg) == key))?;
        Some(Request::Act(Action::Pick(peg)))
    }
}

fn command(key: char) -> Option<Request> {
    Some(match key {
        'u' => Request::Act(Action::Undo),
        'r' => Request::Act(Action::Restart),
        '?' => Request::Act(Action::Hint),
        's' => Request::Act(Action::ToggleSolver),
        '.' => Request::Act(Action::Step),
        ' ' => Request::PickAtCursor,
        '+' | '=' => Request::Faster,
        '-' => Request::Slower,
        'q' => Request::Quit,
        _ => return None,
    })
}

fn place(peg: Peg) -> char {
    char::from(b'1' + peg.index() as u8)
}

fn lower(key: char) -> char {
    key.to_lowercase().next().unwrap_or(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each key, the letter of the peg that it picks, or a dot.
    fn picked(names: &str, keys: &str) -> String {
        let table = Keys::new(&names.parse().unwrap());
        let pick = |key| match table.request(KeyCode::Char(key).into()) {
            Some(Request::Act(Action::Pick(peg))) => peg.to_string(),
            _ => ".".to_owned(),
        };
        keys.chars().map(pick).collect()
    }

    #[test]
    fn a_peg_is_picked_by_its_name_or_else_its_place() {
        assert_eq!(picked("A,B,C", "aBc123d40"), "ABCABC...");
        assert_eq!(picked("left,mid,right", "123lm"), "ABC..");
        assert_eq!(picked("0,1,2", "012"), "ABC");
        assert_eq!(picked("Я,é,左", "яÉ左"), "ABC");
    }

    #[test]
    fn no_name_takes_a_key_that_is_needed_for_something_else() {
        assert_eq!(picked("S,A,Q", "saq13SQ"), ".B.ACAC");
        assert_eq!(picked("2,left,right", "123"), "ABC");
    }
}
