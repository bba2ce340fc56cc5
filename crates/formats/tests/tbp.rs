//! The bot protocol's messages, against its specification.

use minofall_engine::{Block, BuiltIn, Cell, Facing, Spin};
use minofall_formats::tbp::*;
use serde::de::DeserializeOwned;
use serde_json::json;

fn read<T: DeserializeOwned>(text: &str) -> Vec<Result<T, BadMessage>> {
    read_messages(text.as_bytes()).collect()
}

fn translator() -> Translator {
    Translator::new(BuiltIn::Modern.rules()).unwrap()
}

#[test]
fn a_move_is_written_as_the_specification_has_it() {
    let location = Location { piece: Piece::T, orientation: Facing::South, x: 4, y: 1 };
    let mut line = Vec::new();
    write_message(&mut line, &ToBot::Play { played: Move { location, spin: Spin::Full } }).unwrap();
    assert_eq!(
        String::from_utf8(line).unwrap().strip_suffix('\n').unwrap(),
        r#"{"type":"play","move":{"location":{"type":"T","orientation":"south","x":4,"y":1},"spin":"full"}}"#
    );
}

#[test]
fn unknown_types_fields_and_extras_are_passed_over() {
    let messages = read("{\"type\":\"dance\",\"x\":1}\r\n\n{\"why\":[],\"type\":\"stop\"}");
    assert_eq!(messages, [Ok(ToBot::Unknown), Ok(ToBot::Stop)]);

    for randomizer in [json!("seven_bag"), json!({"type": "uniform"}), json!({"type": "seven_bag"})]
    {
        let start = json!({"type": "start", "hold": null, "queue": ["S"], "combo": 0,
            "back_to_back": false, "board": [], "randomizer": randomizer});
        let messages = read(&start.to_string());
        assert!(matches!(messages[..], [Ok(ToBot::Start(Start { randomizer: None, .. }))]));
    }
}

#[test]
fn a_bad_line_costs_only_itself() {
    let endless = "x".repeat(3 * LONGEST_LINE);
    let text = format!("hello\n{{\"type\":\"suggestion\"}}\n{endless}\n{{\"type\":\"ready\"}}\n");
    assert!(matches!(
        read(&text)[..],
        [
            Err(BadMessage::Malformed { .. }),
            Err(BadMessage::Malformed { .. }),
            Err(BadMessage::TooLong),
            Ok(FromBot::Ready)
        ]
    ));
}

#[test]
fn the_centres_of_i_and_o_move_as_they_turn() {
    let rules = BuiltIn::Modern.rules();
    let translator = translator();
    // The lower left corner of the cells, for a centre at 5,5 and each facing from north.
    for (piece, corners) in
        [(Piece::I, [(4, 5), (5, 3), (3, 5), (5, 4)]), (Piece::O, [(5, 5), (5, 4), (4, 4), (4, 5)])]
    {
        for (orientation, corner) in Facing::ALL.into_iter().zip(corners) {
            let told =
                Move { location: Location { piece, orientation, x: 5, y: 5 }, spin: Spin::None };
            let shape = rules.shape(translator.read_move(told).piece);
            assert_eq!((shape.left(), shape.bottom()), corner);
            assert_eq!(translator.write_move(translator.read_move(told)), told);
        }
    }
}

#[test]
fn a_board_has_forty_rows_from_the_floor_up() {
    let translator = translator();
    let mut rows = vec![Row::default(); 40];
    rows[0][9] = Some('G');
    rows[2][0] = Some('L');
    let board = translator.read_board(&rows);
    let l = Block::Piece(translator.read_piece(Piece::L));
    assert!(board.blocks().eq([(Cell::new(9, 0), Block::Garbage), (Cell::new(0, 2), l)]));
    assert_eq!(translator.write_board(&board), rows);
}

#[test]
fn other_boards_and_pieces_have_no_translation() {
    assert!(Translator::new(BuiltIn::Jumbo.rules()).is_none());
}

#[test]
fn a_bot_may_leave_any_part_of_its_introduction_null() {
    let line = r#"{"type":"info","name":"MisaMino","version":1,"author":null,"features":null}"#;
    let expected = Info { name: "MisaMino".to_owned(), ..Info::default() };
    assert_eq!(read::<FromBot>(line).remove(0).unwrap(), FromBot::Info(expected));
}
