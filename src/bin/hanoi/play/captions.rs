//! The words around the board. Each caption is a list of phrases, between which a line may break.

use hanoi::{Peg, Rule};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use super::app::App;
use super::game::Notice;
use super::ways::Lack;
use crate::puzzle::solving::SEARCH_NOTICE;
use crate::text::words::{counted, minimum, plain_move};

const STRONG: Style = Style::new().bold();

pub fn heading(app: &App) -> Vec<Line<'static>> {
    let App { game, names, .. } = app;
    let least = match game.minimum() {
        Ok(moves) => moves.to_string(),
        Err(Lack::Searching) => "searching".to_owned(),
        Err(_) => "?".to_owned(),
    };
    let count = Span::styled(format!("Moves {} / {least}", game.moves()), STRONG);
    let mut phrases = vec![count.into()];
    let goal = game.puzzle().goal();
    if let Some(peg) = goal.tower_peg() {
        phrases.push(format!("Goal: the tower on {}", names.of(peg)).into());
    } else {
        phrases.push("Goal:".into());
        for peg in names.pegs().iter() {
            let disks = String::from_iter(goal.stack(peg).iter().map(|disk| format!("{disk} ")));
            if !disks.is_empty() {
                phrases.push(format!("{disks}on {}", names.of(peg)).into());
            }
        }
    }
    phrases.extend(rule(app).map(Line::from));
    phrases
}

/// Words the puzzle's rule like `Rule: only A↔B, B↔C`, unless it is the classic one.
fn rule(app: &App) -> Option<String> {
    let rule = app.game.puzzle().rule();
    if rule == Rule::CLASSIC {
        return None;
    }
    let mut links = Vec::new();
    for [one, other] in [[Peg::A, Peg::B], [Peg::B, Peg::C], [Peg::C, Peg::A]] {
        let [first, second] = [one, other].map(|peg| app.names.of(peg));
        let goes_there = rule.allows(one, other);
        let goes_back = rule.allows(other, one);
        if goes_there && goes_back {
            links.push(format!("{first}↔{second}"));
        } else if goes_there {
            links.push(format!("{first}→{second}"));
        } else if goes_back {
            links.push(format!("{second}→{first}"));
        }
    }
    Some(format!("Rule: only {}", links.join(", ")))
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
    let mut lines = vec![Line::styled("  Calls under way", Style::new().dim())];
    if let Some((innermost, outer)) = app.calls.split_last() {
        lines.extend(outer.iter().map(|call| Line::raw(format!("  {call}"))));
        lines.push(Line::styled(format!("> {innermost}"), STRONG));
    }
    let without_room = lines.len().saturating_sub(rows);
    lines.into_iter().skip(without_room).collect()
}

/// One sentence on how the game stands, and the colour that goes with it.
pub fn status(app: &App) -> (String, Option<Color>) {
    let game = &app.game;
    if let Some(notice) = game.notice() {
        answer(notice, app)
    } else if game.is_solving() {
        (format!("Solving at {}.", app.pace()), None)
    } else if game.is_solved() && app.flight.is_none() {
        (victory(app), Some(Color::Green))
    } else if app.pace_was_set {
        (format!("The solver's pace: {}.", app.pace()), None)
    } else if game.lifted().is_some() {
        ("Now pick the peg to put it on.".to_owned(), None)
    } else if game.moves() == 0 {
        ("Move one disk at a time, never onto a smaller one.".to_owned(), None)
    } else {
        (String::new(), None)
    }
}

fn answer(notice: Notice, app: &App) -> (String, Option<Color>) {
    match notice {
        Notice::Refused(rule) => {
            let reason = rule.explain(|peg| app.names.of(peg));
            (format!("Illegal: {reason}."), Some(Color::Red))
        }
        Notice::Hint(step) => {
            let hint = plain_move(step, &app.names).replacen("Move", "Hint: move", 1);
            (hint + ".", Some(Color::Cyan))
        }
        Notice::NothingToUndo => ("There is nothing to undo.".to_owned(), None),
        Notice::NoHelp(lack) => (why_no_help(lack, app).to_owned(), None),
    }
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
    let moves = app.game.moves() as u64;
    let least = minimum(app.game.puzzle());
    let help = if app.game.was_helped() { "with help" } else { "without help" };
    let made = counted(moves, "move");
    match app.game.minimum() {
        Err(_) => format!("Solved in {made}, {help}."),
        Ok(known) if known >= moves.into() => format!("Solved in {least}, {made}, {help}!"),
        Ok(known) => format!("Solved in {made}, {help}. It can be done in {known}."),
    }
}
