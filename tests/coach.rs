//! `review` and `insights`, on games that people played.

#[path = "support/command.rs"]
mod command;

use command::minofall;
use serde_json::{Value, json};

const CASES: &str = "~/../shared/cases/reviews";
const LEAGUE: &str = "~/../shared/vectors/tetrio/league-1.ttrm";

fn output(home: &tempfile::TempDir, arguments: &str) -> String {
    let ran = minofall(home.path(), arguments, "");
    assert_eq!(ran.status, 0, "{}", ran.error);
    ran.out
}

fn text(arguments: &str) -> String {
    output(&tempfile::tempdir().unwrap(), &format!("review {arguments}"))
}

fn review(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

/// The mistakes other than those of finesse, each as its piece and its sentence.
fn mistakes(review: &Value) -> Vec<(u64, &str)> {
    let all = review["mistakes"].as_array().unwrap().iter().filter(|it| it["kind"] != "finesse");
    all.map(|it| (it["piece"].as_u64().unwrap(), it["why"].as_str().unwrap())).collect()
}

fn pieces_shown(text: &str) -> Vec<u32> {
    text.lines()
        .filter_map(|line| line.strip_prefix("Piece ")?.split_once('.')?.0.parse().ok())
        .collect()
}

#[test]
fn an_empty_history_has_no_insights_and_is_left_empty() {
    let home = tempfile::tempdir().unwrap();
    let profile: Value = serde_json::from_str(&output(&home, "insights --json")).unwrap();
    assert_eq!((&profile["games"], &profile["accuracy"]["recent"]), (&json!(0), &json!(null)));
    assert!(output(&home, "insights").starts_with("Play a game"));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_plan_that_paid_off_is_no_mistake() {
    for (file, name) in [("dt-cannon", "DT cannon"), ("tki", "TKI")] {
        let review = review(&format!("{CASES}/{file}.minofall"));
        assert_eq!((mistakes(&review), &review["opener"]), (vec![], &json!(name)));
    }
    let review = review(&format!("{LEAGUE} --player player-a"));
    assert!(mistakes(&review).iter().all(|(piece, _)| ![3, 4, 8].contains(piece)));
}

#[test]
#[ignore = "needs ../shared"]
fn the_reason_that_matters_most_is_given() {
    let said = |file: &str, piece| {
        let review = review(&format!("{CASES}/{file}"));
        mistakes(&review).iter().find(|it| it.0 == piece).expect(file).1.to_owned()
    };
    assert!(said("missed-quad.minofall --round 2", 26).contains("a quad that was ready"));
    assert!(said("dropped-combo.minofall", 24).contains("ends a combo"));

    let sprint = review(&format!("{CASES}/sprint-with-pauses.minofall"));
    assert!(
        sprint["summary"].as_str().unwrap().starts_with("Three pauses cost 15 of the 49 seconds.")
    );
    assert!(!sprint["mistakes"].to_string().contains("half turn"));

    let quads = text(&format!("{CASES}/league-quads-only.minofall"));
    assert!(
        quads.contains("0.41 attack a piece and no T-spin") && quads.contains("Here are three.")
    );
}

#[test]
#[ignore = "needs ../shared"]
fn a_beginner_gets_three_lessons_from_where_it_first_went_wrong() {
    let file = format!("{CASES}/beginner.minofall");
    let (review, shown) = (review(&file), pieces_shown(&text(&file)));
    let first = mistakes(&review).iter().map(|it| it.0).min().unwrap();
    assert_eq!((shown.len(), u64::from(shown[0])), (3, first));
    assert!(shown.iter().all(|&piece| u64::from(piece) + 4 <= review["pieces"].as_u64().unwrap()));
}

#[test]
#[ignore = "needs ../shared"]
fn each_round_of_a_match_has_its_winner_and_a_cause() {
    let home = tempfile::tempdir().unwrap();
    let played: Value = serde_json::from_str(&output(&home, &format!("verify {LEAGUE}"))).unwrap();
    let whole = review(&format!("{LEAGUE} --round all"));
    let rounds = whole["rounds"].as_array().unwrap();
    assert_eq!(rounds.len(), played["rounds"].as_array().unwrap().len());
    assert_eq!(rounds.iter().filter(|it| it["won"] == true).count(), played["wins"][0]);
    assert!(rounds.iter().all(|it| it["cause"].is_string() && it["accuracy"].is_u64()));
}

#[test]
#[ignore = "needs ../shared"]
fn insights_review_an_imported_game_as_the_review_does() {
    let (home, file) =
        (tempfile::tempdir().unwrap(), format!("{CASES}/sprint-with-pauses.minofall"));
    output(&home, &format!("import {file}"));
    let first = output(&home, "insights --json");
    let profile: Value = serde_json::from_str(&first).unwrap();
    assert_eq!(profile["accuracy"]["recent"].as_f64(), review(&file)["accuracy"].as_f64());
    assert_eq!((&profile["reviewed"], &profile["practise"][0]), (&json!(1), &json!("pause")));
    assert_eq!(output(&home, "insights --json"), first);
}
