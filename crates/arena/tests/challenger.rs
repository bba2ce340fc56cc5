//! Other programs as opponents in a live game.
#![cfg(unix)]

use minofall_arena::Challenger;
use minofall_engine::{BuiltIn, Game, Micros, Mode, Setup};
use minofall_search::{MoveChooser, MoveRequest, PlannedMove};

const HELLO: &str = r#"echo '{"type":"info"}'; read -r _; echo '{"type":"ready"}'"#;

/// A program that gives `answer` whenever it is asked for a move for an O.
fn consult(rules: BuiltIn, answer: &str) -> Result<PlannedMove, String> {
    let script =
        format!("{HELLO}; while read -r line; do case $line in *suggest*) {answer};; esac; done");
    let setup = Setup::new(rules.rules(), Mode::Versus);
    let mut game =
        Game::new(Setup { queue: vec![setup.rules.kind('O').unwrap()], ..setup }).unwrap();
    game.advance_to(Micros::ZERO);
    let request = MoveRequest {
        opponent: None,
        ticket: 1,
        game,
        chooser: MoveChooser::Best,
        duration: Micros::from_millis(300),
    };
    let command = shlex::try_join(["sh", "-c", &script]).unwrap();
    Challenger::start(&command).and_then(|mut it| it.run(request)).map_err(|why| why.to_string())
}

fn suggesting(y: i32) -> String {
    let location = format!(r#"{{"type":"O","orientation":"north","x":8,"y":{y}}}"#);
    format!(r#"echo '{{"type":"suggestion","moves":[{{"location":{location},"spin":"none"}}]}}'"#)
}

#[test]
fn its_move_becomes_keys_under_the_games_own_rules() {
    for rules in [BuiltIn::Modern, BuiltIn::League, BuiltIn::Guideline2009] {
        let plan = consult(rules, &suggesting(0)).unwrap();
        assert_eq!((plan.game.board().row(0), plan.game.progress().pieces), (0b11_0000_0000, 1));
    }
}

#[test]
fn each_way_of_failing_is_told() {
    for (answer, words) in [
        ("echo oops >&2; exit 3", "it exited, saying: oops"),
        ("echo rubbish", "it talked nonsense"),
        (":", "it gave no answer"),
        (&suggesting(5), "no legal move"),
    ] {
        let why = consult(BuiltIn::Modern, answer).unwrap_err();
        assert!(why.contains(words), "{why}");
    }
    assert!(consult(BuiltIn::Jumbo, &suggesting(0)).unwrap_err().contains("usual seven pieces"));
    assert!(Challenger::start("./no-such-bot").err().unwrap().to_string().contains("cannot start"));
}
