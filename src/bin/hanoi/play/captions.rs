//! The words around the board. Each caption is a list of phrases, which a line break may part.

use hanoi::{Peg, Rule};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use super::app::App;
use super::game::Notice;
use super::ways::Lack;
use crate::solving::SEARCH_NOTICE;
use crate::text::words::{counted, minimum};

const STRONG: Style = Style::new().bold();

pub fn heading(app: &App) -> Vec<Line<'static>> {
    let (game, names) = (&app.game, &app.names);
    let least = match game.minimum() {
        Ok(moves) => moves.to_string(),
        Err(Lack::Searching) => "searching".to_owned(),
        Err(_) => "?".to_owned(),
    };
    let count = Span::styled(format!("Moves {} / {least}", game.moves()), STRONG);
    let (mut phrases, goal) = (vec![count.into()], game.puzzle().goal());
    if let Some(peg) = goal.tower_peg() {
        phrases.push(format!("Goal: the tower on {}", names.of(peg)).into());
    } else {
        phrases.push("Goal:".into());
        let listed = |peg: Peg| {
            let disks = String::from_iter(goal.stack(peg).iter().map(|disk| format!("{disk} ")));
            (!disks.is_empty()).then(|| format!("{disks}on {}", names.of(peg)).into())
        };
        phrases.extend(names.pegs().iter().filter_map(listed));
    }
    phrases.extend(rule(app).map(Line::from));
    phrases
}

/// `Rule: only A↔B, B↔C`.
fn rule(app: &App) -> Option<String> {
    let rule = Some(app.game.puzzle().rule()).filter(|&rule| rule != Rule::CLASSIC)?;
    let link = |(one, other)| {
        let [first, second] = [one, other].map(|peg| app.names.of(peg));
        match (rule.allows(one, other), rule.allows(other, one)) {
            (true, true) => Some(format!("{first}↔{second}")),
            (true, false) => Some(format!("{first}→{second}")),
            (false, true) => Some(format!("{second}→{first}")),
            (false, false) => None,
        }
    };
    let pairs = [(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)];
    Some(format!("Rule: only {}", Vec::from_iter(pairs.into_iter().filter_map(link)).join(", ")))
}

pub fn ways_to_pick(app: &App) -> Vec<Line<'static>> {
    if app.game.sequel().is_some() {
        return vec![key("enter", "one disk more")];
    }
    let pegs = Vec::from_iter(app.keys.of_pegs().iter().map(char::to_string)).join(" ");
    vec![
        key(&pegs, "pick a peg"),
        key("← → space", "point and pick"),
        key("mouse", "click or drag"),
    ]
}

pub fn commands(app: &App) -> Vec<Line<'static>> {
    vec![
        key("u", "undo"),
        key("r", "restart"),
        key("?", "hint"),
        key("s", if app.game.is_solving() { "pause" } else { "solve" }),
        key(".", "step"),
        key("+ -", "speed"),
        key("q", "quit"),
    ]
}

fn key(keys: &str, effect: &str) -> Line<'static> {
    Line::from_iter([Span::styled(keys.to_owned(), STRONG), format!(" {effect}").into()])
}

/// The solver's innermost calls, in at most so many `rows`.
pub fn calls(app: &App, rows: usize) -> Text<'static> {
    let title = Line::styled("  Calls under way", Style::new().dim());
    let lines =
        app.calls.iter().enumerate().map(|(index, call)| match index + 1 == app.calls.len() {
            true => Line::styled(format!("> {call}"), STRONG),
            false => Line::raw(format!("  {call}")),
        });
    [title].into_iter().chain(lines).skip((app.calls.len() + 1).saturating_sub(rows)).collect()
}

/// One sentence on how the game stands, and the colour that goes with it.
pub fn status(app: &App) -> (String, Option<Color>) {
    let (game, name) = (&app.game, |peg| app.names.of(peg));
    let (text, colour) = match game.notice() {
        Some(Notice::Refused(rule)) => {
            (format!("Illegal: {}.", rule.explain(name)), Some(Color::Red))
        }
        Some(Notice::Hint(step)) => {
            let (disk, from, to) = (step.disk(), name(step.from()), name(step.to()));
            (format!("Hint: move disk {disk} from {from} to {to}."), Some(Color::Cyan))
        }
        Some(Notice::NothingToUndo) => ("There is nothing to undo.".to_owned(), None),
        Some(Notice::NoHelp(lack)) => (why_no_help(lack, app).to_owned(), None),
        None if game.is_solving() => (format!("Solving at {}.", app.pace()), None),
        None if game.is_solved() && app.flight.is_none() => (victory(app), Some(Color::Green)),
        None if app.pace_was_set => (format!("The solver's pace: {}.", app.pace()), None),
        None if game.lifted().is_some() => ("Now pick the peg to put it on.".to_owned(), None),
        None if game.moves() == 0 => {
            ("Move one disk at a time, never onto a smaller one.".to_owned(), None)
        }
        None => (String::new(), None),
    };
    (text, colour)
}

fn why_no_help(lack: Lack, app: &App) -> &'static str {
    match lack {
        Lack::Searching => SEARCH_NOTICE,
        Lack::TooManyDisks if app.game.minimum().is_ok() => {
            "No hint: too many disks to search. Undo, or s restarts."
        }
        Lack::TooManyDisks => "No hint or solver: there are too many disks to search.",
        Lack::NoMemory => "No hint or solver: there is not enough memory to search.",
    }
}

fn victory(app: &App) -> String {
    let (moves, least) = (app.game.moves() as u64, minimum(app.game.puzzle()));
    let help = if app.game.was_helped() { "with help" } else { "without help" };
    let made = counted(moves, "move");
    match app.game.minimum() {
        Err(_) => format!("Solved in {made}, {help}."),
        Ok(known) if known >= moves.into() => format!("Solved in {least}, {made}, {help}!"),
        Ok(known) => format!("Solved in {made}, {help}. It can be done in {known}."),
    }
}
