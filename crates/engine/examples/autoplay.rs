//! A whole game on the engine alone: a small computer player clears forty lines, and the well
//! is printed as it goes.
//!
//!     cargo run -p minofall-engine --example autoplay
//!
//! The window does just what `main` does here, with a keyboard in place of `choose_keys`.

use minofall_engine::{
    Action, Board, BuiltIn, Cell, Event, Game, Input, Micros, Mode, Setup, SetupError,
};

/// The player presses a key this often. The engine has no clock: time is what we say it is.
const KEY_GAP: Micros = Micros::from_millis(60);

fn main() -> Result<(), SetupError> {
    // A setup is all that is decided beforehand. The same setup and the same timed inputs
    // always give the same game.
    let setup = Setup { seed: 7, ..Setup::new(BuiltIn::Modern.rules(), Mode::Sprint) };
    let mut game = Game::new(setup)?;
    game.advance_to(Micros::ZERO); // the first piece appears

    // The main loop: give the game inputs, and read back what happened.
    while game.outcome().is_none() {
        for key in choose_keys(&game) {
            for event in tap(&mut game, key) {
                // A front end would play a sound or start an effect here.
                if let Event::Locked(lock) = event
                    && lock.clear.lines > 0
                {
                    println!("{}cleared {}\n", draw(game.board()), lock.clear.lines);
                }
            }
        }
    }

    let progress = game.progress();
    let seconds = game.time_played().as_secs_f64();
    println!("{} lines with {} pieces in {seconds:.3} s", progress.lines, progress.pieces);
    Ok(())
}

/// Presses a key and lets it go. Gravity runs first, up to the moment of the press.
fn tap(game: &mut Game, key: Action) -> Vec<Event> {
    let time = game.now() + KEY_GAP;
    let mut events = game.apply(time, Input::Press(key));
    events.extend(game.apply(time, Input::Release(key)));
    events.into_iter().map(|event| event.what).collect()
}

/// Tries every number of turns with every sideways move, and keeps the best.
fn choose_keys(game: &Game) -> Vec<Action> {
    let mut plans = Vec::new();
    for turns in 0..4 {
        for columns in -5..=5_i32 {
            let sideways = if columns < 0 { Action::Left } else { Action::Right };
            let mut keys = vec![Action::Clockwise; turns];
            keys.extend(vec![sideways; columns.unsigned_abs() as usize]);
            keys.push(Action::HardDrop);
            plans.push(keys);
        }
    }

    // A game is plain data, so looking ahead is only playing on a copy.
    let outcome_of = |keys: &Vec<Action>| {
        let mut future = game.clone();
        for &key in keys {
            tap(&mut future, key);
        }
        (untidiness(future.board()), keys.len())
    };
    plans.into_iter().min_by_key(outcome_of).expect("there is always a plan")
}

/// Tall columns are bad, steps between them are bad, and covered holes are worst.
fn untidiness(board: &Board) -> i32 {
    let is_filled = |x, y| board.block(Cell::new(x, y)).is_some();
    let height = |x| (0..board.stack_height()).rfind(|&y| is_filled(x, y)).map_or(0, |y| y + 1);
    let heights: Vec<i32> = (0..board.size().columns()).map(height).collect();

    let total: i32 = heights.iter().sum();
    let holes = total - board.blocks().count() as i32;
    let steps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    2 * total + steps + 6 * holes
}

/// Row 0 is the floor, so the rows are printed from the top down.
fn draw(board: &Board) -> String {
    let mut picture = String::new();
    for y in (0..board.stack_height()).rev() {
        picture += "|";
        for x in 0..board.size().columns() {
            picture += if board.block(Cell::new(x, y)).is_some() { "[]" } else { " ." };
        }
        picture += "|\n";
    }
    picture
}

#[test]
fn the_player_clears_forty_lines() {
    let mut game = Game::new(Setup::new(BuiltIn::Modern.rules(), Mode::Sprint)).unwrap();
    while game.outcome().is_none() {
        for key in choose_keys(&game) {
            tap(&mut game, key);
        }
    }
    assert!(game.progress().lines >= 40);
}
