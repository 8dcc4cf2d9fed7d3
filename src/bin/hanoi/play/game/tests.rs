//! Whole games, played through the state machine.

use hanoi::{Disk, PegCount, Rule};

use super::*;

fn towers(disks: u32, pegs: usize) -> Game {
    let pegs = PegCount::new(pegs).unwrap();
    let [start, goal] = [Peg::A, pegs.last()].map(|on| Position::tower(disks, pegs, on).unwrap());
    Game::new(Puzzle::new(start, goal).unwrap())
}

/// Does what each of the `keys` asks for. Letters from `a` pick pegs, and spaces are for the
/// reader.
fn press(game: &mut Game, keys: &str) {
    for key in keys.bytes().filter(|&key| key != b' ') {
        game.act(match key {
            b'u' => Action::Undo,
            b'r' => Action::Restart,
            b'?' => Action::Hint,
            b's' => Action::ToggleSolver,
            b'.' => Action::Tick,
            b'>' => Action::Step,
            _ => Action::Pick(Peg::new(key - b'a')),
        });
    }
}

fn state(game: &Game) -> String {
    format!("{} after {}", game.position(), game.moves())
}

fn watch(game: &mut Game) {
    for _ in 0..70_000 {
        game.act(Action::Tick);
    }
    assert!(game.is_solved() && !game.is_solving());
}

#[test]
fn a_game_is_won_by_picking_pegs_and_then_stays_won() {
    let mut game = towers(3, 3);
    press(&mut game, "ac ab cb ac ba bc a");
    assert!(!game.is_solved());
    press(&mut game, "c ca ? s .");
    assert_eq!(state(&game), "[[],[],[3,2,1]] after 7");
    assert!(game.is_solved() && !game.was_helped());
}

#[test]
fn a_lifted_disk_is_put_back_by_its_peg_or_by_undo() {
    let mut game = towers(3, 3);
    for back in ["a", "u"] {
        press(&mut game, "r ab a");
        assert_eq!(game.lifted(), Some(Peg::A));
        press(&mut game, back);
        assert_eq!((game.lifted(), game.notice()), (None, None));
        assert_eq!(state(&game), "[[3,2],[1],[]] after 1");
    }
}

#[test]
fn an_illegal_move_changes_nothing_and_says_why() {
    let mut game = towers(3, 3);
    let (larger, smaller) = (Disk::new(2), Disk::new(1));
    press(&mut game, "ac");
    for (keys, rule) in
        [("ac", Illegal::LargerOnSmaller { larger, smaller }), ("b", Illegal::EmptyPeg(Peg::B))]
    {
        press(&mut game, keys);
        assert_eq!(game.notice(), Some(Notice::Refused(rule)));
        assert_eq!(state(&game), "[[3,2],[],[1]] after 1");
        assert_eq!(game.lifted(), None);
    }
}

#[test]
fn undo_goes_back_to_the_start_even_from_the_goal() {
    let mut game = towers(2, 3);
    press(&mut game, "ab ac bc u");
    assert_eq!(state(&game), "[[],[1],[2]] after 2");
    press(&mut game, "uuu");
    assert_eq!(state(&game), "[[2,1],[],[]] after 0");
    assert_eq!(game.notice(), Some(Notice::NothingToUndo));
}

#[test]
fn hints_lead_the_shortest_way_from_a_bad_start() {
    let mut game = towers(3, 3);
    press(&mut game, "ab ac ?");
    while let Some(Notice::Hint(step)) = game.notice() {
        game.act(Action::Pick(step.from()));
        game.act(Action::Pick(step.to()));
        game.act(Action::Hint);
        assert!(game.moves() < 20);
    }
    // Two moves gather the small disks on B, and four more finish.
    assert_eq!(state(&game), "[[],[],[3,2,1]] after 9");
}

#[test]
fn help_outlasts_an_undo_but_not_a_restart() {
    let mut game = towers(3, 3);
    for help in ["ac ? u", "s . u"] {
        press(&mut game, help);
        assert!(game.was_helped());
        press(&mut game, "r");
        assert!(!game.was_helped());
    }
}

#[test]
fn the_solver_pauses_resumes_and_yields_to_the_player() {
    let mut game = towers(3, 3);
    press(&mut game, "a s . . s . .");
    assert_eq!(state(&game), "[[3],[2],[1]] after 2");
    press(&mut game, "s . b . .");
    assert_eq!(state(&game), "[[3],[2,1],[]] after 3");
    press(&mut game, "s");
    watch(&mut game);
    assert_eq!(game.moves(), 7);
}

#[test]
fn the_solver_plays_the_largest_games_in_the_minimum() {
    for (pegs, minimum) in [(3, 65_535), (4, 161)] {
        let mut game = towers(16, pegs);
        press(&mut game, "s");
        watch(&mut game);
        assert_eq!(game.moves(), minimum);
    }
}

#[test]
fn on_more_pegs_a_hint_searches_from_anywhere() {
    let mut game = towers(3, 4);
    press(&mut game, "ad ?");
    assert_eq!(game.notice(), Some(Notice::Hint(Move::new(Disk::new(1), Peg::new(3), Peg::B))));
    press(&mut game, "s");
    watch(&mut game);
    assert_eq!(game.moves(), 6);
}

#[test]
fn past_the_limit_help_knows_only_the_solvers_path() {
    let mut game = towers(16, 5);
    press(&mut game, "ab ac ad bd cb ? >");
    assert_eq!(game.notice(), Some(Notice::NoHelp(Lack::TooManyDisks)));
    assert!(!game.was_helped());
    press(&mut game, "s");
    assert_eq!(game.moves(), 0);

    // A detour that rejoins the path is kept.
    press(&mut game, "r ad da s");
    watch(&mut game);
    assert_eq!(game.moves(), 79 + 2);
}

#[test]
fn the_largest_game_on_four_pegs_searches_for_a_hint() {
    let mut game = towers(MOST_DISKS, 4);
    press(&mut game, "ab ac ad bd cb ?");
    assert_eq!(game.notice(), Some(Notice::NoHelp(Lack::Searching)));
    assert_eq!(game.wanted().map(Puzzle::disks_to_search), Some(MOST_DISKS));
}

#[test]
fn help_waits_for_a_long_search_and_the_game_does_not() {
    let start = "[[6],[1],[2],[3],[4],[5],[],[],[]]".parse().unwrap();
    let mut game = Game::new(towers(6, 9).puzzle().clone().with_start(start).unwrap());
    press(&mut game, "? bg > >");
    assert_eq!((game.moves(), game.notice()), (1, Some(Notice::NoHelp(Lack::Searching))));
    assert_eq!(game.minimum(), Err(Lack::Searching));
    while let Some(puzzle) = game.wanted().cloned() {
        game.learn(puzzle.clone(), puzzle.solve());
    }
    assert_eq!(state(&game), "[[],[],[2],[3],[4],[],[1],[],[6,5]] after 3");
    press(&mut game, "r");
    assert_eq!((game.minimum(), game.wanted()), (Ok(6u8.into()), None));
}

#[test]
fn a_puzzle_with_no_known_way_is_still_refereed() {
    let start = "[[10],[9,8,7,6,5,4,3,2,1],[],[],[],[],[],[],[]]".parse().unwrap();
    let goal = "[[],[9,8,7,6,5,4,3,2,1],[10],[],[],[],[],[],[]]".parse().unwrap();
    let mut game = Game::new(Puzzle::new(start, goal).unwrap());
    for help in ["?", "s"] {
        press(&mut game, help);
        assert_eq!(game.notice(), Some(Notice::NoHelp(Lack::TooManyDisks)));
    }
    press(&mut game, "ac");
    assert!(game.is_solved() && !game.was_helped());
    assert_eq!((game.moves(), game.minimum()), (1, Err(Lack::TooManyDisks)));
}

#[test]
fn a_rule_binds_moves_and_the_sequel_but_not_undo() {
    let mut game = Game::new(Puzzle::classic(2).with_rule(Rule::CYCLIC).unwrap());
    press(&mut game, "ac");
    let forbidden = Illegal::Forbidden { from: Peg::A, to: Peg::C };
    assert_eq!(game.notice(), Some(Notice::Refused(forbidden)));
    press(&mut game, "ab u");
    assert_eq!(state(&game), "[[2,1],[],[]] after 0");
    press(&mut game, "s");
    watch(&mut game);
    assert_eq!(game.moves(), 7);
    assert_eq!(game.sequel(), Puzzle::classic(3).with_rule(Rule::CYCLIC).ok());
}

#[test]
fn a_step_is_one_move_of_the_whole_recursion_even_after_the_players_own() {
    let mut game = towers(3, 3);
    let calls = |game: &Game| Vec::from_iter(game.calls().iter().map(|call| call.move_count()));
    press(&mut game, "ac > . >");
    assert_eq!(state(&game), "[[3],[2,1],[]] after 3");
    assert_eq!(calls(&game), [7u8, 3, 1].map(BigUint::from));
    press(&mut game, "s > .");
    assert_eq!((game.moves(), calls(&game).len(), game.is_solving()), (4, 2, false));
    press(&mut game, "bc");
    assert_eq!(calls(&game), []);
    press(&mut game, ">");
    assert_eq!(state(&game), "[[1],[2],[3]] after 6");
}
