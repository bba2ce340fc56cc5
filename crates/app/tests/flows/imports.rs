//! Other games' replays, from their arrival to playing on from them.

use minofall_app::{Launch, Picking, Reply, StorageRequest};
use minofall_engine::Outcome;

use crate::driver::{Driver, launch, squares};

const SPRINT: &str = include_str!("../../../importer/tests/samples/sprint.ttr");
const MATCH: &str = include_str!("../../../importer/tests/samples/match.ttrm");
const PRACTICE: &str = include_str!("../../../importer/tests/samples/practice.json");

fn at_title() -> Driver {
    Driver::start(launch("player.countdown_seconds = 0"))
}

impl Driver {
    fn import(&mut self, texts: &[&str]) -> &mut Self {
        self.world.import(texts);
        self.keys("0")
    }
}

#[test]
fn a_pasted_replay_is_kept_and_plays_at_once() {
    let mut game = at_title();
    game.world.clipboard = PRACTICE.to_owned();
    game.keys("+ControlLeft KeyV -ControlLeft");
    assert_eq!(game.screen(), "Replay");
    assert_eq!(game.notices(), ["Games added to your history: 1."]);
    assert_eq!(game.keys("1200").value("Piece"), "3");

    game.keys("Escape +ControlLeft KeyV -ControlLeft");
    assert_eq!(
        Vec::from_iter(game.world.games().iter().map(|it| &it.table.rules)),
        ["Jstris Practice"]
    );
}

#[test]
fn the_player_is_asked_their_name_once_and_their_games_are_then_seen_from_their_side() {
    let mut game = at_title();
    assert_eq!(game.import(&[MATCH, SPRINT]).screen(), "Which one is you?");
    // The name that is in the most games comes first.
    assert_eq!((game.row("player-a"), game.row("player-b")), (0, 1));
    assert_eq!(game.click("player-b").screen(), "History");

    let [sprint, played] = &game.world.games()[..] else { panic!("two games were imported") };
    let (sprint, played) = if sprint.is_match() { (played, sprint) } else { (sprint, played) };
    assert_eq!(
        (&*played.name, &played.wins, played.outcome),
        ("player-b", &vec![2, 1], Some(Outcome::Finished))
    );
    assert_eq!((&*sprint.name, sprint.rank), ("player-a", None), "it is someone else's");
    assert_eq!(game.keys("Escape").import(&[MATCH]).screen(), "Replay");
}

#[test]
fn a_name_that_is_typed_later_applies_to_the_games_already_imported() {
    let mut game = at_title();
    game.import(&[MATCH, SPRINT]).click("None of these");
    assert!(game.world.games().iter().all(|it| it.is_strangers() && it.rank.is_none()));
    assert!(game.row("player-a vs player-b") > 0);
    game.click("Import games").click("Your TETR.IO name");
    game.type_text("PLAYER-A").keys("Enter");
    let record = game.world.games().into_iter().find(|it| it.is_match()).unwrap();
    assert_eq!((&record.wins, record.is_strangers()), (&vec![1, 2], false));
    assert_eq!(game.notices().last(), Some(&"TETR.IO games that count as yours: 2."));
}

#[test]
fn every_refusal_can_be_read_before_the_games_are_shown() {
    let mut game = at_title();
    game.import(&[&SPRINT.replace("40l", "zenith"), PRACTICE, &SPRINT.replace("40l", "royale")]);
    let note = |game: &Driver| game.menu(|menu| menu.note.clone().unwrap());
    assert!(note(&game).contains("quick play"));
    assert!(note(game.keys("ArrowRight")).contains("royale"));
    assert_eq!(game.click("Go on").screen(), "Replay");
}

#[test]
fn a_whole_match_takes_the_place_of_a_copy_with_a_refused_board() {
    let mut game = at_title();
    let altered = MATCH.replacen("\"piecesplaced\": 3", "\"piecesplaced\": 9", 1);
    assert_ne!(altered, MATCH);
    game.import(&[&altered]).click("player-a");
    let partial = game.world.games()[0].pieces;
    game.import(&[MATCH]).import(&[&altered]);
    let [whole] = &game.world.games()[..] else { panic!("it is one match") };
    assert!(whole.pieces > partial);
}

#[test]
fn playing_on_hands_the_piece_to_the_player_and_to_gravity() {
    let mut game = at_title();
    game.import(&[SPRINT]).click("player-a").keys("1300").click("Play on from here");
    // The sample has the L in play by then, with one gap left in the bottom row.
    let before = game.piece();
    assert_eq!(game.keys("900").piece().bottom(), before.bottom() - 1);
    game.keys("+Right 900 -Right Space 3000");
    let practice = game.world.games().into_iter().find(|it| it.table.variant.is_practice).unwrap();
    assert_eq!(
        (practice.pieces, practice.outcome, practice.rank),
        (3, Some(Outcome::Finished), None)
    );
    assert_eq!(game.click("Watch replay").screen(), "Replay");
    assert_eq!(game.keys("Escape").click("Back to the replay").screen(), "Replay");
    assert_eq!(game.piece(), before);
}

#[test]
fn a_long_import_shows_its_progress_and_does_not_break_into_a_game() {
    let mut game = Driver::start(squares());
    game.reply(Reply::ImportProgress { done: 1, total: 2 }).keys("9000");
    assert_eq!(game.notices(), ["Importing: 1 of 2 files"]);
    game.import(&[MATCH, PRACTICE, &SPRINT.replace("40l", "zenith")]);
    assert!(game.app.is_steering());
    let [added, fault] = game.notices()[..] else { panic!("{:?}", game.notices()) };
    assert!(added.ends_with(": 2.") && fault.contains("quick play"), "{fault}");
}

#[test]
fn picked_files_are_opened_and_a_link_is_never_followed() {
    let mut game = Driver::start(Launch::default());
    game.click("History").click("Import games").click("Choose a folder");
    game.reply(Reply::FilesChosen(vec!["downloads".into()]));
    let wanted = [
        StorageRequest::Choose(Picking::Folder),
        StorageRequest::OpenFiles(vec!["downloads".into()]),
    ];
    assert!(wanted.into_iter().all(|it| game.world.requests.contains(&it.into())));

    game.world.clipboard = "https://example.org/replay/1".to_owned();
    game.keys("Escape +ControlLeft KeyV -ControlLeft");
    assert!(game.notices()[0].starts_with("A link cannot be opened"));
}
