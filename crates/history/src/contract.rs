//! What a history must do, whichever store it is on. Each store's tests run [`check`].

use minofall_coach::drill::{Puzzle, Spot, Standing};
use minofall_coach::review::Digest;
use minofall_engine::{Action, BuiltIn, Game, Input, Micros, Mode, Outcome, Seat, Setup, Timed};
use minofall_formats::{Entrant, MatchReplay, Recording, Replay, Round, WinsNeeded};

use crate::{HistoryReply as Reply, HistoryRequest as Request, *};

/// Panics at the first thing that is wrong. Each call of `open` must give a new way into the
/// store of that name, as a second copy of the game would have; a new name is an empty store.
pub async fn check<S: Store>(mut open: impl AsyncFnMut(&str) -> S) {
    let mut two_copies = async |name| {
        let rescue = MemoryRescue::default();
        let calendar = TickingCalendar::default();
        let first = History::new(open(name).await, rescue.clone(), calendar.clone());
        (first, History::new(open(name).await, rescue, calendar.clone()), calendar)
    };
    a_game_is_kept_whole_and_once(two_copies("whole").await).await;
    tables_rank_their_own_games(two_copies("tables").await).await;
    pages_are_newest_first(two_copies("pages").await).await;
    matches_name_their_opponents(two_copies("opponents").await).await;
    a_trend_has_the_ended_matches_of_any_length(two_copies("matches").await).await;
    zen_goes_on_from_the_most_played_sitting(two_copies("zen").await).await;
    merging_adds_no_game_twice(two_copies("merging").await).await;
    puzzles_come_back_when_due(two_copies("puzzles").await).await;
    a_game_is_reviewed_once_unless_it_is_played_on(two_copies("reviews").await).await;
}

type Copies<S> = (History<S>, History<S>, TickingCalendar);

/// A game of so many hard drops, a second apart.
pub fn sample_game(mode: Mode, seed: u64, drops: u64) -> (Record, Replay) {
    let setup = Setup { seed, ..Setup::new(BuiltIn::Modern.rules(), mode) };
    let keys = [Input::Press(Action::HardDrop), Input::Release(Action::HardDrop)];
    let tap = |second| keys.map(|what| Timed { at: Micros::from_secs(second), what });
    let mut inputs = Vec::from_iter((1..=drops).flat_map(tap));
    let mut game = Game::new(setup.clone()).expect("the usual setup is playable");
    inputs.iter().for_each(|input| drop(game.apply(input.at, input.what)));
    inputs.retain(|input| input.at <= game.now());
    let progress = game.progress();
    let record = Record {
        table: TableId::new(mode, "modern", &setup, Variant::default()),
        rank: None,
        name: "Zoë".to_owned(),
        seed,
        score: progress.score,
        lines: progress.lines,
        level: progress.level,
        pieces: progress.pieces,
        keys: drops as u32,
        attack: 2,
        finesse_faults: 3,
        time: game.time_played(),
        outcome: None,
        opponents: Vec::new(),
        wins: Vec::new(),
    };
    (record, Replay::new(mode, "modern".to_owned(), setup, inputs, &game))
}

/// Zoë's match against Ada and Bo, as releases that kept no opponents recorded it. Ada wins it by
/// two rounds to Zoë's one.
pub fn sample_match() -> (Record, Recording) {
    let (mut record, board) = sample_game(Mode::Versus, 5, 2);
    record.table.goal = TableGoal::FirstTo(2);
    record.table.variant.players = Some(3);
    record.outcome = Some(Outcome::TopOut);
    let entrant = |name: &str| Entrant::new(name.parse().expect("a name"), Default::default());
    let round = |winner| Round::new(vec![board.clone(); 3], Some(Seat(winner)));
    let replay = MatchReplay {
        first_to: WinsNeeded::clamped(2),
        entrants: ["Ada", "Zoë", "Bo"].map(entrant).into(),
        rounds: [0, 1, 0].map(round).into(),
    };
    (record, Recording::Match(replay))
}

/// The replies to one request, none of which may be a problem.
async fn ask<S: Store>(history: &mut History<S>, request: Request) -> Option<Reply> {
    history.serve(request).await;
    let mut replies = history.take_replies();
    assert!(!replies.iter().any(|reply| matches!(reply, Reply::Problem(..))), "{replies:?}");
    replies.pop()
}

async fn save<S: Store>(
    history: &mut History<S>,
    key: u64,
    (record, replay): (Record, impl Into<Recording>),
) {
    ask(history, Request::Save(key.into(), Box::new(record), replay.into())).await;
}

fn lost_with(score: u64, mode: Mode) -> (Record, Replay) {
    let (record, replay) = sample_game(mode, score, 1);
    (Record { score, outcome: Some(Outcome::BlockOut), ..record }.ranked(), replay)
}

fn keys(scores: &[Score]) -> Vec<u64> {
    scores.iter().map(|score| score.key.get()).collect()
}

async fn a_game_is_kept_whole_and_once<S: Store>((mut one, mut other, _): Copies<S>) {
    let key = GameKey::from(u64::MAX);
    let (mut record, replay) = sample_game(Mode::Sprint, u64::MAX - 1, 3);
    record.table.variant = "file=00000000000000ff width=12 hold=false".parse().unwrap();
    save(&mut one, key.get(), sample_game(Mode::Sprint, u64::MAX - 1, 1)).await;
    save(&mut one, key.get(), (record.clone(), replay.clone())).await;
    ask(&mut one, Request::Rename(key, "Ada".parse().unwrap())).await;

    let games = other.all_games().await.unwrap();
    let expected = [(key, Record { name: "Ada".to_owned(), ..record })];
    assert_eq!(Vec::from_iter(games.iter().map(|it| (it.key, it.record.clone()))), expected);
    assert_eq!(other.replay(key).await, Ok(replay.into()));

    assert_eq!(ask(&mut other, Request::Delete(key)).await, Some(Reply::Deleted));
    one.store().write(&[Change::UpdateGame(games[0].clone())]).await.unwrap();
    assert_eq!(one.all_games().await, Ok(Vec::new()));
    assert_eq!(one.store().replay(key).await, Ok(None));
}

async fn tables_rank_their_own_games<S: Store>((mut one, mut other, _): Copies<S>) {
    let id = lost_with(0, Mode::Marathon).0.table;
    save(&mut one, 1, lost_with(0, Mode::Marathon)).await;
    assert!(!one.table(id.clone()).await.unwrap().scores[0].is_best, "no points are no best");

    save(&mut other, 9, lost_with(640, Mode::Marathon)).await;
    save(&mut one, 3, lost_with(254, Mode::Marathon)).await;
    save(&mut one, 4, lost_with(640, Mode::Marathon)).await;
    save(&mut one, 5, lost_with(9_000, Mode::Ultra)).await;
    save(&mut one, 6, sample_game(Mode::Marathon, 1, 9)).await;
    let scores = one.table(id.clone()).await.unwrap().scores;
    assert_eq!(keys(&scores), [9, 4, 3, 1], "of equals, the earlier is first");
    assert_eq!(Vec::from_iter(scores.iter().map(|it| it.is_best)), [true, false, false, false]);

    let trend = other.trend(id.clone()).await.unwrap();
    assert_eq!((trend.count, keys(&trend.recent)), (4, vec![1, 9, 3, 4]));
    assert_eq!(trend.best.map(|best| best.key), Some(9.into()));
    assert_eq!(other.tables().await, Ok(vec![id, lost_with(0, Mode::Ultra).0.table]));
    assert_eq!(ask(&mut one, Request::CountGames { most: 9 }).await, Some(Reply::GamesPlayed(5)));

    // A race is ranked by a time below zero, and its table shows only ten.
    let (record, replay) = sample_game(Mode::Sprint, 1, 1);
    for (key, seconds) in (20..).zip([50, 41, 48, 40, 49, 47, 42, 46, 43, 45, 44]) {
        let time = Micros::from_secs(seconds);
        let outcome = Some(Outcome::Finished);
        save(&mut one, key, (Record { time, outcome, ..record.clone() }.ranked(), replay.clone()))
            .await;
    }
    let scores = one.table(record.table).await.unwrap().scores;
    assert!(scores.iter().map(|it| it.record.time).eq((40..50).map(Micros::from_secs)));
}

async fn pages_are_newest_first<S: Store>((mut one, mut other, _): Copies<S>) {
    for (key, mode) in [(5, Mode::Ultra), (1, Mode::Dig), (4, Mode::Ultra), (2, Mode::Ultra)] {
        save(&mut one, key, lost_with(100 * key, mode)).await;
    }
    let mut page = async |mode, skip| {
        let (scores, total) = other.page(mode, skip, 2).await.unwrap();
        (keys(&scores), total, scores.iter().position(|score| score.is_best))
    };
    assert_eq!(page(None, 0).await, (vec![2, 4], 4, None));
    assert_eq!(page(None, 2).await, (vec![1, 5], 4, Some(1)));
    assert_eq!(page(Some(Mode::Ultra), 1).await, (vec![4, 5], 3, Some(1)));
    assert_eq!(page(Some(Mode::Dig), 9).await, (vec![], 1, None));
}

async fn matches_name_their_opponents<S: Store>((mut one, mut other, _): Copies<S>) {
    let (old, replay) = sample_match();
    let opponents = vec!["\"A\", [B]".to_owned(), "名前".to_owned()];
    let new = Record { opponents, wins: vec![150, 0, 7], ..old.clone() };
    save(&mut one, 1, (old, replay.clone())).await;
    save(&mut one, 2, (new.clone(), replay)).await;

    let (page, _) = other.page(None, 0, 9).await.unwrap();
    assert_eq!(page[0].record, new);
    let Record { opponents, wins, .. } = &page[1].record;
    assert_eq!((opponents.join(" "), &wins[..]), ("Ada Bo".to_owned(), &[1, 2, 0][..]));
    assert_eq!(other.all_games().await.unwrap()[0].record, page[1].record);
}

async fn a_trend_has_the_ended_matches_of_any_length<S: Store>((mut one, mut other, _): Copies<S>) {
    let (lost, replay) = sample_match();
    let changes: [fn(&mut Record); 8] = [
        |_| (),
        |it| it.outcome = Some(Outcome::Finished),
        |it| it.table.goal = TableGoal::FirstTo(7),
        |it| it.outcome = None,
        |it| it.table.variant.is_practice = true,
        |it| it.table.variant.is_imported = true,
        |it| it.table.variant.players = Some(2),
        |it| it.table.rules = "league".to_owned(),
    ];
    for (key, change) in (1..).zip(changes) {
        let mut record = lost.clone();
        change(&mut record);
        save(&mut one, key, (record, replay.clone())).await;
    }
    let trend = other.trend(lost.table).await.unwrap();
    assert_eq!((keys(&trend.recent), trend.count, trend.matches_won), (vec![1, 2, 3], 3, 1));
}

async fn zen_goes_on_from_the_most_played_sitting<S: Store>((mut one, mut other, _): Copies<S>) {
    let zen = |drops| sample_game(Mode::Zen, 7, drops);
    let table = zen(0).0.table;
    let resumed_score =
        async |history: &mut History<S>| match ask(history, Request::Resume(table.clone())).await {
            Some(Reply::Sitting(_, setup)) => setup.map(|setup| u64::from(setup.score)),
            other => panic!("{other:?}"),
        };
    assert_eq!(resumed_score(&mut one).await, None);

    save(&mut one, 1, zen(1)).await;
    save(&mut other, 2, zen(6)).await;
    save(&mut one, 1, zen(1)).await;
    assert_eq!(resumed_score(&mut one).await, Some(zen(6).0.score));

    ask(&mut other, Request::StartOver(table.clone())).await;
    assert_eq!(resumed_score(&mut one).await, None);
    save(&mut one, 1, zen(1)).await;
    assert_eq!(resumed_score(&mut other).await, None, "closing a paused copy changes nothing");
    save(&mut one, 1, zen(2)).await;
    assert_eq!(resumed_score(&mut other).await, Some(zen(2).0.score), "but playing on in it does");
    assert_eq!(one.all_games().await.unwrap().len(), 2);
}

async fn merging_adds_no_game_twice<S: Store>((mut one, mut other, _): Copies<S>) {
    let saved = |key: u64, seed, drops, is_imported| {
        let (mut record, replay) = sample_game(Mode::Marathon, seed, drops);
        record.table.variant.is_imported = is_imported;
        SavedGame::new(key.into(), record, &replay.into(), UnixMillis(key as i64)).unwrap()
    };
    let backup = vec![saved(1, 10, 2, false), saved(2, 10, 2, false)];
    assert_eq!(
        one.merge([backup.clone(), vec![saved(1, 10, 1, false)]].concat()).await,
        Ok(2),
        "one game played twice is two games"
    );
    assert_eq!(other.merge(backup).await, Ok(0));
    assert_eq!(one.merge(vec![saved(1, 10, 1, false), saved(2, 10, 5, false)]).await, Ok(0));

    assert_eq!(one.merge(vec![saved(3, 10, 5, true)]).await, Ok(0), "it is game 2's replay");
    assert_eq!(one.merge(vec![saved(4, 11, 3, true)]).await, Ok(1));
    assert_eq!(one.merge(vec![saved(5, 11, 3, false)]).await, Ok(0), "it replaces its replay");
    let games = other.all_games().await.unwrap();
    let pieces = games.iter().map(|game| (game.key.get(), game.record.pieces));
    assert_eq!(Vec::from_iter(pieces), [(1, 2), (2, 5), (5, 3)]);
}

async fn puzzles_come_back_when_due<S: Store>((mut one, mut other, calendar): Copies<S>) {
    let puzzle = |drops| Puzzle(sample_game(Mode::Marathon, 3, drops).1);
    ask(&mut one, Request::Note(Note::Puzzles(vec![puzzle(1)]))).await;
    ask(&mut other, Request::Note(Note::Puzzles(vec![puzzle(1), puzzle(2)]))).await;
    let Notebook { puzzle: Some(first), due_count: 2, .. } = one.notebook().await.unwrap() else {
        panic!("two puzzles are not due");
    };
    assert_eq!((&first.puzzle, first.standing), (&puzzle(1), Standing(0)));

    ask(&mut one, Request::Note(Note::Standing(first.id, Standing(1)))).await;
    ask(&mut other, Request::Note(Note::Puzzles(vec![puzzle(1)]))).await;
    let notebook = other.notebook().await.unwrap();
    assert_eq!((notebook.due_count, notebook.puzzle.unwrap().puzzle), (1, puzzle(2)));
    assert_eq!(notebook.next_in.map(|wait| wait.0.div_ceil(3_600_000_000)), Some(24));
    calendar.pass(Micros::from_secs(24 * 3_600));
    assert_eq!(other.notebook().await.unwrap().due_count, 2);

    let solved = Schedule { standing: Standing(4), due: None };
    let bytes = Recording::from(puzzle(2).0).to_bytes().unwrap();
    assert_eq!(one.merge_puzzles(vec![(bytes, solved)]).await, Ok(0));
    assert_eq!(other.notebook().await.unwrap().due_count, 1);

    let spot = |name: &str| Spot(name.to_owned());
    for (name, owed) in [("T", 1), ("L", 2), ("T", 3), ("L", 0)] {
        ask(&mut one, Request::Note(Note::Owed(spot(name), owed))).await;
    }
    other.merge_weak_spots([(spot("T"), 1), (spot("S"), 2)].into()).await.unwrap();
    assert_eq!(one.notebook().await.unwrap().weaknesses, [(spot("T"), 3), (spot("S"), 2)].into());
}

async fn a_game_is_reviewed_once_unless_it_is_played_on<S: Store>(
    (mut one, mut other, _): Copies<S>,
) {
    let game = |mode, pieces| {
        let (record, replay) = sample_game(mode, 1, 2);
        (Record { pieces, ..record }, replay)
    };
    let next = async |history: &mut History<S>| {
        history.next_to_review(50).await.expect("it can be read").map(|it| it.save)
    };
    let digests = async |history: &mut History<S>| {
        Vec::from_iter(
            history.coached_games().await.expect("it can be read").into_iter().map(|it| it.digest),
        )
    };
    save(&mut one, 1, game(Mode::Marathon, 30)).await;
    save(&mut one, 2, game(Mode::Marathon, 19)).await;
    save(&mut one, 3, game(Mode::Zen, 30)).await;
    let mut digest = Digest::default();
    digest.pieces = 30;

    let stale = next(&mut one).await.expect("one game is worth reviewing");
    save(&mut other, 1, game(Mode::Marathon, 40)).await;
    ask(&mut one, Request::KeepDigest(stale, digest.clone())).await;
    assert_eq!(digests(&mut other).await, [None]);

    let current = next(&mut one).await.expect("it has been played on");
    ask(&mut one, Request::KeepDigest(current, digest.clone())).await;
    ask(&mut other, Request::Rename(current.key, "Ada".parse().expect("a name"))).await;
    assert_eq!((digests(&mut other).await, next(&mut other).await), (vec![Some(digest)], None));
}
