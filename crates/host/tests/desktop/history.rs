use std::time::Duration;

use jiff::Timestamp;
use minofall_app::{Platform, Problem, Record, ReplayQuery, Reply, Request, TableId};
use minofall_engine::{Action, BuiltIn, Game, Input, Micros, Mode, Outcome, Setup, Timed};
use minofall_formats::{Recording, Replay};
use minofall_host::{Desktop, History, Home, read_replay};
use tempfile::tempdir;

pub fn record(score: u64) -> Record {
    let (goal, rules) = ("fixed".to_owned(), "modern".to_owned());
    Record {
        table: TableId {
            mode: Mode::Marathon,
            goal,
            rules,
            variant: String::new(),
            start_level: 1,
        },
        rank: Some(score as i64),
        name: "Robert'); DROP".to_owned(),
        seed: u64::MAX,
        score,
        lines: 12,
        level: 2,
        pieces: 40,
        keys: 130,
        attack: 9,
        finesse_faults: 3,
        time: Micros(61_234_567),
        outcome: Some(Outcome::LockOut),
    }
}

pub fn replay() -> Recording {
    let setup = Setup::new(BuiltIn::Modern.rules(), Mode::Marathon);
    let (mut game, what) = (Game::new(setup.clone()).unwrap(), Input::Press(Action::HardDrop));
    game.apply(Micros(5), what);
    Replay::new(
        Mode::Marathon,
        "modern".to_owned(),
        setup,
        vec![Timed { at: Micros(5), what }],
        &game,
    )
    .into()
}

pub fn save(record: Record) -> Request {
    Request::SaveGame(record, replay())
}

/// The next reply that is not about the machine's sound device.
pub fn reply(desktop: &mut Desktop) -> Reply {
    for _ in 0..3_000 {
        match desktop.next_reply() {
            None | Some(Reply::Problem(Problem::NoSound | Problem::NoSoundDevice, _)) => {
                std::thread::sleep(Duration::from_millis(10))
            }
            Some(reply) => return reply,
        }
    }
    panic!("no reply");
}

#[test]
fn a_game_comes_back_whole_after_a_restart() {
    let folder = tempdir().unwrap();
    let home = Home::at(&folder.path().join("new/folder"));
    let (mut desktop, _) = Desktop::start(&home);
    let abandoned = Record { rank: None, outcome: None, ..record(5) };
    desktop.perform(save(record(900)));
    desktop.perform(save(abandoned.clone()));
    desktop.close().unwrap();

    let history = History::open(&home.history()).unwrap();
    let games: Vec<_> = history.all_games().unwrap().into_iter().map(|game| game.record).collect();
    assert_eq!(games, [record(900), abandoned]);
    assert_eq!(history.count_ended(5).unwrap(), 1);
    assert_eq!(history.replay(&ReplayQuery::Best(record(0).table)).unwrap(), Some(replay()));
}

#[test]
fn a_table_holds_the_ten_best_of_its_own_kind_with_the_earlier_of_equals_first() {
    let folder = tempdir().unwrap();
    let history = History::open(&folder.path().join("history.sqlite")).unwrap();
    let mut elsewhere = record(9_999);
    elsewhere.table.start_level = 2;
    let scores = [50, 10, 90, 30, 70, 20, 80, 40, 60, 100, 90, 5];
    for game in scores.map(record).iter().chain([&elsewhere, &Record { rank: None, ..record(999) }])
    {
        history.save(None, game, &replay(), Timestamp::UNIX_EPOCH).unwrap();
    }
    let best = history.best_games(&record(0).table).unwrap();
    let scores: Vec<_> = best.iter().map(|game| game.record.score).collect();
    assert_eq!(scores, [100, 90, 90, 80, 70, 60, 50, 40, 30, 20]);
    assert!(best[1].id < best[2].id);
    assert_eq!(history.tables().unwrap().len(), 2);
}

#[test]
fn a_name_goes_on_the_latest_game_only() {
    let folder = tempdir().unwrap();
    let (mut desktop, _) = Desktop::start(&Home::at(folder.path()));
    desktop.perform(save(record(2)));
    desktop.perform(save(record(1)));
    desktop.perform(Request::NameLatestGame("Ada".parse().unwrap()));
    desktop.perform(Request::LoadTable(record(0).table));
    let Reply::Table(table) = reply(&mut desktop) else { panic!() };
    let rows: Vec<_> =
        table.scores.iter().map(|score| (score.record.name.as_str(), score.is_latest)).collect();
    assert_eq!(rows, [("Robert'); DROP", false), ("Ada", true)]);
}

#[test]
fn a_damaged_or_newer_database_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let (damaged, newer) = (folder.path().join("damaged"), folder.path().join("newer"));
    std::fs::write(&damaged, "not a database ".repeat(99)).unwrap();
    rusqlite::Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
    for (path, cause) in [(damaged, "not a database"), (newer, "from a newer release")] {
        let before = std::fs::read(&path).unwrap();
        let error = History::open(&path).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains(path.to_str().unwrap()), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_save_that_fails_is_reported_and_tried_again_at_the_exit() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    std::fs::create_dir(home.history()).unwrap();
    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(save(record(7)));
    assert!(matches!(reply(&mut desktop), Reply::Problem(Problem::GameNotSaved, _)));

    std::fs::remove_dir(home.history()).unwrap();
    desktop.close().unwrap();
    assert_eq!(History::open(&home.history()).unwrap().all_games().unwrap()[0].record, record(7));
}

#[test]
fn with_a_damaged_database_a_game_is_kept_as_a_replay_file() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    std::fs::write(home.history(), "not a database ".repeat(99)).unwrap();
    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(save(record(7)));
    let Reply::Problem(Problem::GameNotSaved, cause) = reply(&mut desktop) else { panic!() };
    let (_, file) = cause.split_once("Its replay is in ").unwrap();
    assert_eq!(read_replay(file.as_ref()).unwrap(), replay());
    assert!(desktop.close().is_err());
}

#[test]
fn two_copies_saving_at_once_into_a_new_database_lose_nothing() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut copies = [Desktop::start(&home).0, Desktop::start(&home).0];
    for score in 0..40 {
        copies[score % 2].perform(save(record(score as u64)));
    }
    copies.into_iter().for_each(|copy| copy.close().unwrap());
    let games = History::open(&home.history()).unwrap().all_games().unwrap();
    let mut scores: Vec<_> = games.iter().map(|game| game.record.score).collect();
    scores.sort();
    assert!(scores.into_iter().eq(0..40));
}

#[test]
fn pages_and_trends_count_only_what_they_should() {
    let folder = tempdir().unwrap();
    let history = History::open(&folder.path().join("history.sqlite")).unwrap();
    let mut sprint = record(99);
    sprint.table.mode = Mode::Sprint;
    let abandoned = Record { rank: None, outcome: None, ..record(4) };
    for game in [record(1), record(3), sprint, record(2), abandoned] {
        history.save(None, &game, &replay(), Timestamp::UNIX_EPOCH).unwrap();
    }
    let scores = |(games, total): (Vec<minofall_host::PastGame>, u32)| {
        (games.iter().map(|game| game.record.score).collect::<Vec<_>>(), total)
    };
    assert_eq!(scores(history.page(None, 1, 2).unwrap()), (vec![2, 99], 5));
    assert_eq!(scores(history.page(Some(Mode::Marathon), 0, 9).unwrap()), (vec![4, 2, 3, 1], 4));
    assert_eq!(scores(history.recent_games(&record(0).table, 2).unwrap()), (vec![3, 2], 3));
}

#[test]
fn a_draft_is_on_disk_at_once_and_gives_way_to_the_next_save_of_its_game() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut desktop, _) = Desktop::start(&home);
    let mut scores_after = |request| {
        desktop.perform(request);
        desktop.perform(Request::ListTables);
        reply(&mut desktop);
        let games = History::open(&home.history()).unwrap().all_games().unwrap();
        games.iter().map(|game| game.record.score).collect::<Vec<_>>()
    };
    let draft = |score| Request::SaveDraft(record(score), replay());
    assert_eq!(
        [scores_after(draft(1)), scores_after(draft(2)), scores_after(save(record(3)))],
        [[1], [2], [3]]
    );
    assert_eq!(scores_after(draft(4)), [3, 4]);
}

#[test]
fn a_game_with_text_where_a_number_belongs_is_set_aside_and_the_others_survive() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    for score in [1, 2, 3] {
        History::open(&home.history())
            .unwrap()
            .save(None, &record(score), &replay(), Timestamp::UNIX_EPOCH)
            .unwrap();
    }
    for damage in [
        "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, ') STRICT', ')')",
        "UPDATE games SET lines = 'twelve' WHERE id = 2",
    ] {
        rusqlite::Connection::open(home.history()).unwrap().execute_batch(damage).unwrap();
    }

    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(Request::LoadTable(record(0).table));
    let Reply::Table(table) = reply(&mut desktop) else { panic!() };
    assert_eq!(table.scores.iter().map(|score| score.id).collect::<Vec<_>>(), [3, 1]);
    let Reply::Problem(Problem::GameSetAside, cause) = reply(&mut desktop) else { panic!() };
    assert!(cause.contains("game 2") && cause.contains("lines"), "{cause}");
}
