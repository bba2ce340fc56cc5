//! Long games and long histories, for benchmarks.

use futures_lite::future::block_on;
use minofall_engine::{Action, BuiltIn, Game, Input, Micros, Mode, Outcome, Setup, Timed};
use minofall_formats::{Replay, Script};
use minofall_history::{Record, SavedGame, UnixMillis, contract};
use minofall_host::{Home, open_history};

/// Zen, with random keys at 14 presses a second.
pub fn busy_game(set: BuiltIn, length: Micros) -> Replay {
    use Action::*;
    let setup = Setup { seed: 7, ..Setup::new(set.rules(), Mode::Zen) };
    let drop = if setup.rules.allows(HardDrop) { HardDrop } else { SoftDrop };
    let (mut script, mut chance) = (Script::default(), 1_u64);
    let mut below = |limit: u64| {
        chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (chance >> 33) % limit
    };
    while script.end < length {
        let way = [Left, Right][below(2) as usize];
        for action in [[Clockwise, CounterClockwise][below(2) as usize], way, way, drop] {
            for what in [Input::Press(action), Input::Release(action)] {
                script.end += Micros(5_000 + below(60_000));
                script.inputs.push(Timed { at: script.end, what });
            }
        }
    }
    let mut game = Game::new(setup.clone()).unwrap();
    script.play(&mut game, |_| ()).unwrap();
    Replay::new(Mode::Zen, set.to_string(), setup, script.inputs, &game)
}

/// All in one table, which is the hardest case for counting and ranking.
pub fn fill(home: &Home, games: u32) {
    let record = Record {
        table: contract::sample_game(Mode::Sprint, 1, 0).0.table,
        rank: Some(-60_000_000),
        name: "Player".to_owned(),
        seed: 1,
        score: 5_000,
        lines: 40,
        level: 1,
        pieces: 100,
        keys: 350,
        attack: 20,
        finesse_faults: 9,
        time: Micros::from_secs(60),
        outcome: Some(Outcome::Finished),
        opponents: Vec::new(),
        wins: Vec::new(),
    };
    let replay = busy_game(BuiltIn::Modern, Micros::from_secs(30));
    let first = SavedGame::new(1.into(), record, &replay.into(), UnixMillis(1_798_761_600_000));
    block_on(open_history(home).save(first.unwrap())).unwrap();
    let copies = format!(
        "BEGIN;
         WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < {games})
         INSERT INTO games SELECT ids.id, ended_ms + ids.id * 1000, name, mode, goal, rules, variant, start_level,
             rank - ids.id * 7919 % 9999991, seed, score, lines, level, pieces, keys, attack, faults,
             time_us + ids.id * 7919 % 9999991, outcome, NULL, 0, opponents, wins
             FROM ids, games WHERE games.id = 1 AND ids.id > 1;
         INSERT INTO replays SELECT id, (SELECT data FROM replays) FROM games WHERE id > 1;
         COMMIT;"
    );
    rusqlite::Connection::open(home.history()).unwrap().execute_batch(&copies).unwrap();
}
