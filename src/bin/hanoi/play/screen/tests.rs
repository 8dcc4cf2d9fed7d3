//! Screens as a terminal would show them.

use std::time::Duration;

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use hanoi::{PegCount, Puzzle};
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::*;
use crate::play::game::Game;
use crate::play::keys::Request;
use crate::text::names::Names;

/// A game and its clock.
struct Scene(App, Instant);

impl Scene {
    fn new(disks: u32) -> Self {
        let game = Game::new(Puzzle::classic(disks));
        let now = Instant::now();
        Self(App::new(game, Names::letters(PegCount::THREE), None, now), now)
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let request = self.0.keys.request(KeyCode::Char(key).into());
            self.0.obey(request.unwrap(), self.1);
        }
        self
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        self.1 += Duration::from_millis(millis);
        self.0.advance(self.1);
        self
    }

    fn rows(&self, columns: u16, rows: u16) -> Vec<String> {
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        let drawn = terminal.draw(|frame| {
            Screen::new(&self.0, frame.area()).paint(frame.buffer_mut(), self.1, false);
        });
        let buffer = drawn.unwrap().buffer;
        let row = |y| String::from_iter((0..columns).map(|x| buffer[(x, y)].symbol()));
        (0..rows).map(|y| row(y).trim_end().to_owned()).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.rows(80, 24).iter().any(|row| row.contains(text))
    }

    /// The column and row of the smallest disk.
    fn smallest(&self) -> (usize, usize) {
        let column = |row: &String| Some(row[..row.find("█1█")?].chars().count() + 1);
        let rows = self.rows(80, 24);
        let mut found = rows.iter().zip(0..).filter_map(|(row, y)| Some((column(row)?, y)));
        let cell = found.next().unwrap();
        assert_eq!(found.next(), None);
        cell
    }
}

#[test]
fn the_screen_has_the_count_the_board_and_the_keys() {
    let expected = [
        "                  Moves 1 / 7   Goal: the tower on C",
        "                     ▐██2██▌",
        "                        │          │          │",
        "                        │          │          │",
        "                        │          │          │",
        "                    ▐███3███▌      │        ▐█1█▌",
        "                   ━━━━━┷━━━━━━━━━━┷━━━━━━━━━━┷━━━━━",
        "                       [A]         B          C",
        "                    Now pick the peg to put it on.",
        "   a b c pick a peg   ← → space point and pick   mouse click or drag",
        "  u undo   r restart   ? hint   s solve   . step   + - speed   q quit",
    ];
    assert_eq!(Scene::new(3).press("aca").wait(1000).rows(71, 11), expected);
}

#[test]
fn every_size_fits_80_by_24() {
    for disks in 1..=16 {
        let scene = Scene::new(disks);
        assert!(scene.shows(&format!("█{disks}█")) && scene.shows("q quit"));
    }
}

#[test]
fn a_small_window_says_what_size_would_do() {
    let scene = Scene::new(10);
    let message = "The window is too small. Make it 45 by 21, or press q.";
    assert_eq!(
        scene.rows(30, 10).join(" ").split_whitespace().collect::<Vec<_>>().join(" "),
        message
    );
    let every_width = (0..50).flat_map(|columns| [0, 1, 20, 21].map(|rows| (columns, rows)));
    let every_height = (0..22).flat_map(|rows| [0, 1, 44, 45].map(|columns| (columns, rows)));
    for (columns, rows) in every_width.chain(every_height) {
        let has_board = scene.rows(columns, rows).concat().contains("█10█");
        assert!(has_board || columns < 45 || rows < 21);
    }
}

#[test]
fn a_disk_lifts_crosses_and_drops() {
    let mut scene = Scene::new(3);
    let mut path = vec![scene.press("s").wait(0).smallest()];
    path.extend((0..55).map(|_| scene.wait(10).smallest()));
    let ((left, _), (right, _)) = (path[0], path[55]);
    let top = path.iter().map(|&(_, y)| y).min().unwrap();
    assert_eq!((right - left, path[0].1 - top, path[55].1 - top), (22, 2, 4));
    assert!(path.iter().all(|&(x, y)| x == left || x == right || y == top));
    assert!(path.windows(2).all(|pair| (0..=1).contains(&(pair[1].0 - pair[0].0))));
}

#[test]
fn the_solver_keeps_its_pace_and_then_the_screen_rests() {
    let mut scene = Scene::new(8);
    assert_eq!(scene.0.time_to_next_frame(scene.1), None);
    assert!(scene.press("s").wait(5000).shows("Moves 128 / 255"));
    assert!(scene.press("+").shows("Solving at 51 moves a second."));
    assert!(scene.wait(2600).shows("Solved in the minimum, 255 moves, with help!"));
    assert_eq!(scene.0.time_to_next_frame(scene.1), None);
}

#[test]
fn the_status_answers_the_last_key() {
    let mut scene = Scene::new(2);
    assert!(scene.press("b").shows("Illegal: peg B has no disk to take."));
    assert!(scene.press("?").shows("Hint: move disk 1 from A to B."));
    let victory = "Solved in 4 moves, without help. It can be done in 3.";
    assert!(scene.press("raccbacbc").wait(1000).shows(victory));
}

#[test]
fn a_disk_can_be_dragged_to_the_peg_under_the_mouse() {
    let mut scene = Scene::new(3);
    let (x, y) = scene.smallest();
    let window = Rect::new(0, 0, 80, 24);
    assert_eq!(Screen::new(&scene.0, window).peg_at(x as u16, 0), None);
    let button = MouseButton::Left;
    for (mouse, x) in [(MouseEventKind::Down(button), x), (MouseEventKind::Up(button), x + 11)] {
        let peg = Screen::new(&scene.0, window).peg_at(x as u16, y as u16);
        scene.0.point(mouse, peg.unwrap(), scene.1);
    }
    assert_eq!(scene.0.game.position().to_string(), "[[3,2],[1],[]]");
}

#[test]
fn the_calls_under_way_stand_beside_the_board_or_else_below_it() {
    let beside = [
        "       │            │            │        Calls under way",
        "       │            │            │        Move disks 1-4 from A to C in 15 moves, via B",
        "       │            │            │        Move disks 1-3 from A to B in 7 moves, via C",
        "     ▐█1█▌          │            │        Move disks 1-2 from C to B in 3 moves, via A",
        "  ▐████4████▌   ▐███3███▌     ▐██2██▌   > 5. Move disk 1 from C to A",
    ];
    assert_eq!(Scene::new(4).press(".....").wait(1000).rows(87, 24)[8..13], beside);
    for disks in 2..=14 {
        let mut scene = Scene::new(disks);
        assert!(
            scene.press(".").wait(1000).shows("> 1. Move disk 1 from A") && scene.shows("q quit")
        );
    }
}

#[test]
fn enter_goes_on_to_one_disk_more_only_after_a_win() {
    let mut scene = Scene::new(1);
    scene.0.obey(Request::Enter, scene.1);
    assert!(scene.press("c").wait(1000).shows("enter one disk more"));
    scene.0.obey(Request::Enter, scene.1);
    assert!(scene.shows("Moves 0 / 3"));
}
