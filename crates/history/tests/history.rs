//! The history on the store in memory, which can also be made to fail.

use futures_lite::future::block_on;
use minofall_engine::Mode;
use minofall_history::contract::{self, sample_game};
use minofall_history::*;

#[test]
fn the_store_in_memory_keeps_the_contract() {
    let mut stores = std::collections::HashMap::<String, MemoryStore>::new();
    block_on(contract::check(async |name| stores.entry(name.to_owned()).or_default().clone()));
}

#[derive(Default)]
struct Machine {
    store: MemoryStore,
    rescue: MemoryRescue,
    calendar: TickingCalendar,
}

impl Machine {
    fn start(&self) -> History<MemoryStore> {
        let mut history =
            History::new(self.store.clone(), self.rescue.clone(), self.calendar.clone());
        block_on(history.return_rescued());
        history
    }

    fn pieces(&self) -> Vec<u32> {
        self.store.saved_games().iter().map(|saved| saved.game.record.pieces).collect()
    }
}

fn ask(history: &mut History<MemoryStore>, request: HistoryRequest) -> Vec<HistoryReply> {
    block_on(history.serve(request));
    history.take_replies()
}

fn zen(key: u64, drops: u64) -> HistoryRequest {
    let (record, replay) = sample_game(Mode::Zen, 7, drops);
    HistoryRequest::Save(key.into(), Box::new(record), replay.into())
}

fn zen_table() -> TableId {
    sample_game(Mode::Zen, 7, 0).0.table
}

/// The pieces on the board that Zen goes on from.
fn resumed(history: &mut History<MemoryStore>) -> usize {
    match ask(history, HistoryRequest::Resume(zen_table())).pop() {
        Some(HistoryReply::Sitting(_, setup)) => {
            setup.map_or(0, |it| it.board.blocks().count() / 4)
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_save_that_fails_and_later_succeeds_does_not_put_zen_back() {
    let machine = Machine::default();
    let mut history = machine.start();
    machine.store.set_full(true);
    let replies = ask(&mut history, zen(1, 2));
    assert!(matches!(replies[..], [HistoryReply::Problem(HistoryProblem::GameNotSaved, _)]));
    assert_eq!(resumed(&mut history), 2, "it goes on from what is not stored yet");

    machine.store.set_full(false);
    ask(&mut machine.start(), zen(2, 6));
    block_on(history.flush()).unwrap();
    assert_eq!((resumed(&mut history), machine.pieces()), (6, vec![2, 6]));
}

#[test]
fn a_rescued_game_returns_at_the_next_start_that_can_store_it() {
    let machine = Machine::default();
    ask(&mut machine.start(), zen(1, 1));
    machine.store.set_full(true);
    ask(&mut machine.start(), zen(1, 3));
    assert_eq!((resumed(&mut machine.start()), machine.pieces()), (3, vec![1]));

    machine.store.set_full(false);
    assert_eq!(machine.start().take_replies(), []);
    assert_eq!((machine.pieces(), machine.rescue.all()), (vec![3], vec![]));
}

#[test]
fn starting_over_on_a_full_store_holds_and_spares_the_new_sitting() {
    let machine = Machine::default();
    let mut history = machine.start();
    ask(&mut history, zen(1, 5));
    machine.store.set_full(true);
    ask(&mut history, zen(2, 6));
    ask(&mut history, HistoryRequest::StartOver(zen_table()));
    assert_eq!(resumed(&mut history), 0);
    ask(&mut history, zen(3, 1));

    machine.store.set_full(false);
    block_on(history.flush()).unwrap();
    assert_eq!((resumed(&mut machine.start()), machine.pieces()), (1, vec![5, 6, 1]));
}

#[test]
fn the_game_that_a_closing_tab_left_in_the_rescue_counts_in_a_tab_that_is_open() {
    let mut machine = Machine::default();
    let mut history = machine.start();
    let mut close_a_tab_with = |drops, at| {
        let (record, replay) = sample_game(Mode::Zen, 7, drops);
        let saved = SavedGame::new(1.into(), record, &replay.into(), UnixMillis(at)).unwrap();
        machine.rescue.put(&saved).unwrap();
    };
    close_a_tab_with(4, 100);
    assert_eq!(resumed(&mut history), 4);
    ask(&mut history, HistoryRequest::StartOver(zen_table()));
    close_a_tab_with(4, 200);
    assert_eq!(resumed(&mut history), 0);
}

#[test]
fn the_stored_text_of_a_table_keeps_its_form() {
    let json = r#"{"mode":"sprint","goal":"40 lines","rules":"mine.toml","variant":"file=00000000000000ff width=12 hold=false kicks=srs+ starting_rows=3 handling=own practice=true","start_level":1}"#;
    let id: TableId = serde_json::from_str(json).unwrap();
    assert_eq!((id.goal, id.variant.file), (TableGoal::Lines(40), Some(255)));
    assert_eq!(id.variant.options[1], (GameOption::Hold, OptionValue::Switch(false)));
    assert_eq!(serde_json::to_string(&id).unwrap(), json);
    for goal in ["", "fixed", "variable", "pieces", "18 rows", "120 seconds", "first to 3"] {
        assert_eq!(goal.parse::<TableGoal>().unwrap().to_string(), goal);
    }
}

#[test]
fn a_tab_that_lost_its_seat_does_not_replace_the_result_of_the_match() {
    let machine = Machine::default();
    let [unfinished, mut finished] = [2, 5].map(|drops| sample_game(Mode::Versus, 7, drops));
    finished.0.outcome = Some(minofall_engine::Outcome::Finished);
    for (record, replay) in [unfinished.clone(), finished, unfinished] {
        ask(&mut machine.start(), HistoryRequest::Save(1.into(), record.into(), replay.into()));
    }
    assert_eq!(machine.pieces(), [5]);
}
