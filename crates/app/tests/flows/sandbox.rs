use minofall_app::*;
use minofall_engine::Mode;

use crate::driver::*;

const UNDO: &str = "+ControlRight KeyZ -ControlRight";
const REDO: &str = "+ControlRight KeyY -ControlRight";

fn sandbox(settings: &str) -> Driver {
    Driver::start(Launch { mode: Some(Mode::Sandbox), ..launch(settings) })
}

impl Driver {
    fn deal(&mut self, letters: &str) -> &mut Self {
        self.click("Queue").type_text(letters).keys("Enter")
    }

    fn stroke(&mut self, button: Pointer, cells: &[[f32; 2]]) -> &mut Self {
        self.point(Pointer::Aim(Some(cells[0]))).point(button);
        cells
            .iter()
            .fold(self, |game, &cell| game.point(Pointer::Aim(Some(cell))))
            .point(Pointer::Lift)
    }

    /// All that undo must restore, as far as it shows.
    fn everything(&self) -> String {
        let (field, hud) = self.play();
        format!(
            "{:?}",
            (
                self.board(),
                self.value("Queue"),
                field.held,
                field.can_hold,
                field.incoming,
                hud.main_stat,
                hud.stats
            )
        )
    }
}

#[test]
fn the_mouse_paints_and_erases_and_a_stroke_is_one_step() {
    let mut game = sandbox("");
    assert_eq!(game.stroke(Pointer::Drop, &[[0.5, 0.5], [5.5, 0.5]]).board(), ["XXXXXX...."]);
    assert_eq!(game.click("Brush").stroke(Pointer::Drop, &[[1.5, 0.5]]).board(), ["XIXXXX...."]);
    assert_eq!(game.stroke(Pointer::Hold, &[[4.5, 0.5], [9.5, 0.5]]).board(), ["XIXX......"]);
    assert_eq!(game.stroke(Pointer::Drop, &[[1.5, 0.5]]).board(), ["X.XX......"]);
    assert_eq!(game.point(Pointer::Aim(Some([8.5, 0.5]))).board(), ["X.XX......"]);
    assert_eq!(game.keys(UNDO).keys(UNDO).keys(UNDO).board(), ["XXXXXX...."]);
    assert!(game.keys(UNDO).keys(UNDO).board().is_empty());
}

#[test]
fn a_typed_queue_is_dealt_at_once_and_a_wrong_letter_is_named() {
    let mut game = sandbox("");
    assert!(game.deal("t i,o").value("Queue").starts_with("TIO"));
    assert_eq!(game.keys("60000").piece().bottom(), 19);
    assert!(game.deal("TQ").notices()[0].contains("found \"Q\""));
    assert!(game.value("Queue").starts_with("TIO"));
}

#[test]
fn undo_and_redo_restore_everything_however_far_back() {
    let mut game = sandbox("game.height = 100");
    let mut states = vec![game.everything()];
    for step in 0..120 {
        game.keys(
            ["Left Left Left Space", "KeyC", "Up Right Right Right Space", "300 Space"][step % 4],
        );
        states.push(game.everything());
    }
    for state in states.iter().rev().skip(1) {
        assert_eq!(&game.keys(UNDO).everything(), state);
    }
    for state in &states[1..] {
        assert_eq!(&game.keys(REDO).everything(), state);
    }
    // A new move forgets what was undone, and the replay holds only what stayed.
    let state = game.keys(UNDO).keys(UNDO).keys("Left Space").everything();
    assert_eq!(game.keys(REDO).everything(), state);
    assert_eq!(game.click("Main menu").world.games()[0].pieces, 89);
}

#[test]
fn undo_keeps_a_back_to_back_chain() {
    let mut game = sandbox("");
    for y in 0..9 {
        let y = y as f32 + 0.5;
        game.stroke(Pointer::Drop, &[[0.5, y], [4.5, y]])
            .stroke(Pointer::Drop, &[[6.5, y], [9.5, y]]);
    }
    game.deal("II").keys("Up Space Left Space").keys(UNDO).keys("Up Space");
    assert_eq!(game.play().0.streaks.back_to_back.unwrap(), "B2B ×1");
}

#[test]
fn undo_puts_garbage_back_in_the_meter_and_redo_brings_the_same_holes() {
    let mut game = sandbox("");
    let risen = game.click("Send garbage").keys("Space").board();
    assert_eq!(
        (risen.iter().filter(|row| row.contains('X')).count(), game.play().0.incoming),
        (4, 0)
    );
    assert_eq!((game.keys(UNDO).board().len(), game.play().0.incoming), (0, 4));
    assert_eq!(game.keys(REDO).board(), risen);
    assert_eq!(game.keys(UNDO).keys("Space").board(), risen);
}

#[test]
fn ctrl_with_the_key_marked_z_undoes_once_on_any_layout_and_drops_nothing() {
    // On QWERTZ and on AZERTY, Z is where a US keyboard has Y and W.
    for (place, code) in [("KeyY", KeyCode::KeyY), ("KeyW", KeyCode::KeyW)] {
        let mut game = sandbox(&format!("keys.hard = ['{place}']"));
        game.app.learn_key(code, 'z');
        game.app.learn_key(KeyCode::KeyZ, if code == KeyCode::KeyY { 'y' } else { 'w' });
        let one_piece = game.keys(place).board();
        game.keys(place).keys(&format!("+ControlLeft {place} -ControlLeft"));
        assert_eq!(game.board(), one_piece);
    }
}

#[test]
fn undo_can_be_rebound_to_a_key_or_another_chord_and_does_nothing_in_a_ranked_game() {
    let mut game = Driver::start(Launch::default());
    game.click("Settings")
        .click("Keyboard")
        .go_to("Undo")
        .keys("Left Enter KeyU Enter +ControlLeft KeyB -ControlLeft");
    let bound: Vec<_> =
        game.saved_settings().keys.controls(Purpose::Undo).iter().map(Control::to_string).collect();
    assert_eq!(bound[..2], ["KeyU", "Ctrl+B"]);
    game.keys("Escape Escape").click("More modes").click("Sandbox");
    assert!(game.keys("Space Space KeyU +ControlLeft KeyB -ControlLeft").board().is_empty());
    assert!(!game.keys("Space").keys(UNDO).board().is_empty());
    assert!(!Driver::start(squares()).keys("Space").keys(UNDO).board().is_empty());
}

#[test]
fn a_position_copied_as_a_fumen_pastes_back_with_its_piece_hold_and_queue() {
    let mut game = sandbox("");
    game.deal("LJTSZIO").keys("Left Left Space KeyC Up Right").click("Copy as fumen");
    let mut other = sandbox("");
    other.world.clipboard = format!(" https://example.org/?{}\n", game.world.clipboard);
    other.keys("+ControlLeft KeyV -ControlLeft");
    assert_eq!(
        (other.board(), other.piece(), other.play().0.held),
        (game.board(), game.piece(), game.play().0.held)
    );
    assert_eq!(other.value("Queue"), game.value("Queue"));
}

#[test]
fn the_pages_of_a_fumen_are_stepped_through_by_keyboard_and_rubbish_changes_nothing() {
    let mut game = sandbox("");
    game.world.clipboard = "v115@vhBTLJAAA".to_owned();
    game.keys("Escape").go_to("Paste a fumen").keys("Enter");
    assert_eq!((game.piece().bottom(), game.board().len()), (0, 0));
    assert_eq!(game.go_to("Page").keys("Right").board(), ["....OO....", "....OO...."]);

    game.world.clipboard = "hello".to_owned();
    assert!(game.click("Paste a fumen").notices()[0].starts_with("That fumen cannot be used"));
    assert_eq!(game.board().len(), 2);
}

#[test]
#[ignore = "reads test vectors from beside the repository"]
fn every_page_of_every_published_fumen_shows_in_the_sandbox() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/fumen.json");
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    for case in cases {
        let mut game = sandbox("");
        game.world.clipboard = case["fumen"].as_str().unwrap().to_owned();
        game.click("Paste a fumen");
        for (index, page) in case["pages"].as_array().unwrap().iter().enumerate() {
            if index > 0 {
                game.click("Page");
            }
            let rows: Vec<_> = game.board().iter().map(|row| row.replace('.', "_")).collect();
            assert_eq!(serde_json::json!(rows), page["board"], "{} page {index}", case["id"]);
            if !page["piece"].is_null() {
                let mut cells: Vec<_> = game.piece().cells().collect();
                cells.sort();
                assert_eq!(
                    serde_json::json!(cells),
                    page["piece"]["cells"],
                    "{} page {index}",
                    case["id"]
                );
            }
        }
    }
}

#[test]
fn a_typed_queue_is_dealt_at_once_under_every_rule_set_even_in_a_pause() {
    for set in minofall_engine::BuiltIn::ALL {
        let mut game = sandbox(&format!("game.rules = '{set}'"));
        assert!(game.keys("Escape").deal("TOI").value("Queue").starts_with("TO"), "{set}");
        assert!(game.keys("Escape 100 Left 100").value("Queue").starts_with("TO"), "{set}");
    }
}

/// An empty board with these comments, a page each, and the piece of `drawn` on the first.
fn fumen_of(comments: &[&str], drawn: Option<char>) -> String {
    let rules = minofall_engine::BuiltIn::Modern.rules();
    let board = minofall_engine::Board::new(rules.size());
    let piece = drawn.map(|letter| rules.spawn_placement(rules.kind(letter).unwrap()));
    let page = |comment: &&str| {
        let mut page = minofall_formats::FumenPage::new(&board, piece, &rules).unwrap();
        page.comment = (*comment).into();
        page
    };
    minofall_formats::write_fumen(&Vec::from_iter(comments.iter().map(page)))
}

impl Driver {
    fn paste(&mut self, fumen: &str) -> &mut Self {
        self.reply(Reply::Pasted(fumen.to_owned()))
    }

    /// As a quiz would give them, with so many pieces from the one in play on.
    fn hold_and_queue(&self, count: usize) -> String {
        let field = self.play().0;
        let held = String::from_iter(field.held.map(|kind| field.rules.letter(kind)));
        format!("[{held}]{}", &self.value("Queue")[..count])
    }
}

#[test]
fn every_form_of_quiz_keeps_all_of_its_pieces_there_and_back() {
    for (quiz, drawn, expected) in [
        ("#Q=[I](T)", Some('I'), "[T]I"),
        ("#Q=[I](T)SZ", Some('T'), "[I]TSZ"),
        ("#Q=[I](T)SZ", None, "[I]TSZ"),
        ("#Q=[](T)SZ", Some('S'), "[T]SZ"),
        ("#Q=[](T)SZ", Some('O'), "[]OTSZ"),
        ("#Q=[L]()", None, "[]L"),
        ("#Q=[L]()SZ", Some('S'), "[L]SZ"),
        ("#Q=[]()SZ", None, "[]SZ"),
        ("#Q=[j] (o) sz;then a remark", Some('J'), "[O]JSZ"),
    ] {
        let count = expected.split_once(']').unwrap().1.len();
        let mut game = sandbox("");
        assert_eq!(game.paste(&fumen_of(&[quiz], drawn)).hold_and_queue(count), expected, "{quiz}");
        let copy = game.click("Copy as fumen").world.clipboard.clone();
        assert_eq!(sandbox("").paste(&copy).hold_and_queue(count), expected, "{quiz}");
    }
    let reported = "v115@bhF8NexRYaAFLDmClcJSAVDVSAVG88AYe88A52jFDq?CBAA";
    assert_eq!(sandbox("").paste(reported).hold_and_queue(1), "[T]I");
}

#[test]
fn undo_turns_the_pages_back_with_the_board_and_stops_at_the_first() {
    let shown = |game: &Driver| (game.value("Page"), game.menu(|menu| menu.note.clone().unwrap()));
    let mut game = sandbox("");
    game.paste(&fumen_of(&["one", "two", "three"], Some('O'))).click("Page").click("Page");
    assert_eq!(shown(&game), ("3 of 3".to_owned(), "three".to_owned()));
    for _ in 0..2 {
        assert_eq!(shown(game.keys(UNDO).keys(UNDO)), ("1 of 3".to_owned(), "one".to_owned()));
    }
    assert_eq!(shown(game.keys(REDO)), ("2 of 3".to_owned(), "two".to_owned()));
}

#[test]
fn a_fumen_that_is_only_looked_at_is_no_game_but_work_before_or_after_it_is() {
    let fumen = fumen_of(&["one", "two"], None);
    let mut game = sandbox("");
    game.paste(&fumen).click("Page").keys("60000 Escape").quit();
    assert!(game.world.games().is_empty());
    assert_eq!(sandbox("").paste(&fumen).keys("Space").world.games().len(), 1);

    let mut game = sandbox("");
    let work = game.keys("Space").board();
    assert_eq!(game.paste(&fumen).keys(UNDO).board(), work);
}

#[test]
fn a_hint_is_asked_for_afresh_when_the_queue_or_the_garbage_changes() {
    let promises_a_clear = |game: &Driver| {
        let field = game.play().0;
        assert!(!field.marks.is_empty(), "there is no hint");
        field.advice.is_some_and(|advice| advice.contains("perfect clear"))
    };
    let mut game = sandbox("");
    assert!(promises_a_clear(game.deal("OLLOOT").keys("KeyH")));
    assert!(!promises_a_clear(game.deal("OSZSZSZ")));
    assert!(promises_a_clear(game.deal("OLLOOT")));
    assert!(!promises_a_clear(game.click("Send garbage")));
}
