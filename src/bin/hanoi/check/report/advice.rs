//! Words what to do to get a verdict for an unreadable text.

use hanoi::{Disk, Move, Peg};

use super::doubt::{Trouble, kind_and_words};
use crate::check::outcome::Unreadable;
use crate::puzzle::Task;
use crate::text::words::plain_move;

/// The advice for a text that is unreadable for this `reason`, as the rest of "To get a verdict, ".
///
/// There is none for an I/O error, which does not come from the text.
pub fn advice(reason: &Unreadable, task: &Task) -> Option<String> {
    let pegs = task.names.all().join(", ");
    Some(match reason {
        Unreadable::Input(_) => return None,
        Unreadable::NotPlain(reason) => return advice(reason, task),
        Unreadable::InDoubt(doubt, _) => cure(kind_and_words(doubt.cause).0, task),
        Unreadable::NoMove => cure(Trouble::UnclearMove, task),
        Unreadable::OnlyADraft => cure(Trouble::Reasoning, task),
        Unreadable::ResultsFile | Unreadable::TooLong => cure(Trouble::OtherLists, task),
        Unreadable::UnclosedBlocks => cure(Trouble::OtherText, task),
        Unreadable::NoMatch => "word --template just as the text words a move".into(),
        Unreadable::NoEarlyMatch => "remove the text before the list, or correct --template".into(),
        Unreadable::NotExact(..) => "correct or remove each line that is not in the format".into(),
        Unreadable::NoCountLine(_) => "put the number of moves alone on the first line".into(),
        Unreadable::UnknownPegs(_, None) => format!("call the pegs {pegs} in the text"),
        Unreadable::UnknownPegs(..) => format!("give those options, or call the pegs {pegs}"),
    })
}

fn cure(trouble: Trouble, task: &Task) -> String {
    let example = plain_move(example_move(task), &task.names);
    match trouble {
        Trouble::Reasoning => "remove the model's reasoning, and keep only its answer".into(),
        Trouble::OtherLists => "keep only the answer, as one list with no other text".into(),
        Trouble::OtherText => "keep only the moves, one to a line and all worded alike".into(),
        Trouble::Gap => "write only the moves, all of them, one to a line and not numbered".into(),
        Trouble::MissingValue => "check what the program prints, with the values filled in".into(),
        Trouble::UnclearMove => {
            format!("write only the moves, one to a line, each like '{example}'")
        }
        Trouble::OtherMeaning => {
            let start = task.start_peg().map(|peg| task.names.of(peg));
            let tower = start.map(|name| format!(" and the tower starts on {name}"));
            let meaning = format!("disk 1 is the smallest{}", tower.unwrap_or_default());
            format!("write each move like '{example}', where {meaning}")
        }
    }
}

/// A move that shows how moves are written.
pub fn example_move(task: &Task) -> Move {
    Move::new(Disk::new(1), Peg::A, task.start.pegs().last())
}
