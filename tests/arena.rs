//! `minofall arena` and `minofall bot`, through the real binary and against small shell scripts.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// A script's opening: it introduces itself and accepts the rules.
const HELLO: &str = r#"echo '{"type":"info"}'; read -r _; echo '{"type":"ready"}'"#;
const OUR_BOT: &str = r#""$MINOFALL" bot"#;
const SHORT: &str = "--games 2 --pieces 8 --think-ms 1";

/// A folder to run in, for scripts and what they write.
struct Venue(TempDir);

struct Ran {
    status: i32,
    out: String,
    error: String,
}

impl Venue {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    /// Saves a script, and gives the command that runs it.
    fn script(&self, name: &str, text: &str) -> String {
        fs::write(self.0.path().join(name), text).unwrap();
        format!("sh '{name}'")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn command(&self, options: &str, bots: &[&str]) -> Command {
        let binary = env!("CARGO_BIN_EXE_minofall");
        let mut command = Command::new(binary);
        command.arg("arena").args(options.split_whitespace()).args(bots).stdin(Stdio::null());
        command.current_dir(self.0.path()).env("MINOFALL", binary);
        command.env("MINOFALL_HOME", self.0.path().join("home"));
        command
    }

    fn arena(&self, options: &str, bots: &[&str]) -> Ran {
        let output = self.command(options, bots).output().unwrap();
        assert!(!self.0.path().join("home").exists(), "the arena stores nothing");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Ran { status, out: text(output.stdout), error: text(output.stderr) }
    }

    /// The result, and standard error. Unless told otherwise, it waits long for a busy machine.
    fn result(&self, options: &str, bots: &[&str]) -> (Value, String) {
        let patience = if options.contains("--patience-ms") { "" } else { "--patience-ms 60000" };
        let ran = self.arena(&format!("--json {options} {patience}"), bots);
        assert_eq!(ran.status, 0, "{}", ran.error);
        (serde_json::from_str(&ran.out).unwrap(), ran.error)
    }
}

/// A script that does `reply` whenever it is asked for a move.
fn answering(reply: &str) -> String {
    format!("{HELLO}\nwhile read -r line; do case $line in *suggest*) {reply};; esac; done")
}

fn assert_forfeits(script: &str, options: &str, reason: &str) {
    let venue = Venue::new();
    let bots = [&venue.script("bot", script), "builtin"];
    let (result, error) = venue.result(&format!("{SHORT} {options}"), &bots);
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!([0, 2]), &json!([2, 0])), "{error}");
    for seed in [1, 2] {
        let line = format!("A forfeits the game with seed {seed}: {reason}");
        assert!(error.contains(&line), "{script}: {error}");
    }
    assert!(!error.contains('\x1b'));
}

#[test]
fn our_bot_plays_as_a_command_and_the_limit_is_a_draw() {
    let venue = Venue::new();
    let bots = [&venue.script("bot", OUR_BOT), "builtin"];
    let (result, _) = venue.result("--games 3 --jobs 2 --pieces 8 --think-ms 1,2", &bots);
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!([0, 0]), &json!([0, 0])));
    assert_eq!((&result["draws"], &result["win_rate"]), (&json!(3), &json!(0.5)));
    for (bot, think) in result["bots"].as_array().unwrap().iter().zip([1.0, 2.0]) {
        assert_eq!((&bot["pieces"], &bot["think_ms"]), (&json!(24), &json!(think)));
        assert!(bot["cpu_ms_per_move"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn a_bot_keeps_its_process_and_its_search_while_no_garbage_rises() {
    let venue = Venue::new();
    let bot = venue.script("bot", &format!("tee -a heard | {OUR_BOT}"));
    let (result, _) = venue.result("--solo 3 --games 2 --think-ms 1", &[&bot]);
    assert_eq!((&result["bots"][0]["pieces"], &result["wins"]), (&json!(6), &Value::Null));

    let heard = venue.read("heard");
    let messages = heard.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut types: Vec<_> = messages.map(|it| it["type"].as_str().unwrap().to_owned()).collect();
    types.dedup(); // The first hold reveals two pieces.
    let game = "start suggest play new_piece suggest play new_piece suggest";
    assert!(types.join(" ").starts_with(&format!("rules {game} stop {game}")), "{types:?}");
}

#[test]
fn a_bot_that_exits_forfeits_with_its_last_words_as_plain_text() {
    assert_forfeits("", "", "it exited");
    let script = answering(r"printf '\033[2Jout of cheese' >&2; exit 3");
    assert_forfeits(&script, "", r"it exited, saying: \u{1b}[2Jout of cheese");
}

#[test]
fn a_bot_that_hangs_forfeits() {
    for script in [
        "sleep 600".to_owned(),
        answering("while :; do :; done"),
        format!("{HELLO}; sleep 600"),
        format!(r#"{HELLO}; yes '{{"type":"chatter"}}'"#),
    ] {
        assert_forfeits(&script, "--patience-ms 100", "it gave no answer");
    }
}

#[test]
fn a_bot_that_talks_nonsense_forfeits() {
    assert_forfeits(r"printf '\033[31m\377\n'; sleep 600", "", "it talked nonsense");
    assert_forfeits("yes", "", "it talked nonsense");
    assert_forfeits("cat /dev/zero", "", "it talked nonsense: a line of over");
    assert_forfeits(r#"yes '{"type":"info"}'"#, "", "it sent a message out of turn");
    let refusal = HELLO.replace(r#""ready""#, r#""error","reason":"unsupported_rules""#);
    assert_forfeits(&refusal, "", "it cannot play");
}

#[test]
fn a_bot_with_no_legal_move_forfeits() {
    let floating = json!({"location": {"type": "T", "orientation": "north", "x": 4, "y": 9},
        "spin": "none"});
    let suggesting =
        |moves| answering(&format!("echo '{}'", json!({"type": "suggestion", "moves": moves})));
    assert_forfeits(&suggesting(json!([floating])), "", "it suggested no legal move");
    assert_forfeits(&suggesting(json!([])), "", "it suggested no move");
}

#[test]
fn an_empty_suggestion_gets_a_second_chance() {
    let venue = Venue::new();
    let filter = r#"read -r info; echo "$info"; read -r ready; echo "$ready"; read -r first
        echo '{"type":"suggestion","moves":[]}'; cat"#;
    let bot = venue.script("bot", &format!("{OUR_BOT} | {{ {filter}; }}"));
    let (result, error) = venue.result("--solo 3 --think-ms 1", &[&bot]);
    assert_eq!(result["forfeits"], json!([0]), "{error}");
}

#[test]
fn a_bot_that_forfeits_starts_afresh_for_the_next_game() {
    let venue = Venue::new();
    let bot = venue.script("bot", &format!("[ -e tried ] && exec {OUR_BOT}; touch tried"));
    let ran = venue.arena(&format!("{SHORT} --patience-ms 60000"), &["builtin", &bot]);
    assert!(ran.out.contains("A won 1, B won 0, drawn 1."), "{}", ran.out);
    assert!(ran.out.contains("75.0 % (95 % interval: 19.8 to 97.3 %)"), "{}", ran.out);
}

#[test]
fn other_rules_are_refereed_with_their_own_gravity_and_scoring() {
    let alone = |options: &str| {
        let options = format!("--rules classic --solo 60 {options}");
        Venue::new().result(&options, &["builtin"]).0["bots"][0].clone()
    };
    let (slow, fast) = (alone("--level 0 --keys 12"), alone("--level 29 --keys 3"));
    // At level 0 a line brings at least the 40 points of a single.
    let [points, lines] = ["points_per_game", "lines"].map(|key| slow[key].as_u64().unwrap());
    assert!(lines > 10 && points >= 40 * lines && slow["top_outs"] == 0, "{slow}");
    assert_eq!(fast["top_outs"], 1);
}

#[test]
fn bad_usage_and_a_missing_program_are_errors() {
    for (options, bots, status, words) in [
        ("", &["builtin", "./no-such-bot"][..], 1, "cannot start ./no-such-bot"),
        ("", &["builtin"], 2, "<BOT>"),
        ("", &["builtin:11", "builtin"], 2, "from 1 to 10"),
        ("", &["builtin", "sh 'open"], 2, "quotes closed"),
        ("--solo 5", &["builtin", "builtin"], 2, "--solo"),
        ("--games 0", &["builtin", "builtin"], 2, "--games"),
        ("--think-ms 1,2,3", &["builtin", "builtin"], 2, "--think-ms"),
        ("--rules leage", &["builtin", "builtin"], 2, "--rules"),
        ("--rules jumbo", &["builtin", "sh"], 1, "well of 10 by 20"),
    ] {
        let ran = Venue::new().arena(options, bots);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""));
        assert!(ran.error.contains(words), "{}", ran.error);
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use super::*;

    /// A child that wants the CPU all the time, and leaves its id in a file.
    const SPINNER: &str = "while :; do :; done >/dev/null & echo $! > spinner";

    fn wait_until(what: &str, is_so: impl Fn() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_so() {
            assert!(Instant::now() < deadline, "waited a minute until {what}");
            sleep(Duration::from_millis(10));
        }
    }

    /// `T` is stopped. None is dead, even if nobody has buried it yet.
    fn spinner_state(venue: &Venue) -> Option<char> {
        let pid: u32 = venue.read("spinner").trim().parse().ok()?;
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        stat.rsplit_once(") ")?.1.chars().next().filter(|&state| state != 'Z')
    }

    #[test]
    fn a_childs_time_is_the_bots_time() {
        let venue = Venue::new();
        let bot = venue.script("bot", &format!("{SPINNER}\n{}", answering_at_once()));
        let (result, _) = venue.result("--solo 1 --think-ms 100", &[&bot]);
        assert!(result["bots"][0]["cpu_ms_per_move"].as_f64().unwrap() > 90.0, "{result}");
        wait_until("the child has ended", || spinner_state(&venue).is_none());
    }

    #[test]
    fn thinking_after_the_question_shows() {
        let venue = Venue::new();
        let count = "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done";
        let bot = venue.script("bot", &answering(&format!("{count}; {}", suggest_anything())));
        let (_, error) = venue.result("--solo 1 --think-ms 1", &[&bot]);
        assert!(error.contains("warning: A used"), "{error}");
    }

    #[test]
    fn a_bot_is_stopped_out_of_turn_and_does_not_outlive_a_killed_arena() {
        let venue = Venue::new();
        // Ignoring the hang-up that an orphaned group gets leaves it all to the arena.
        let eager = format!("trap '' HUP; {SPINNER}\n{}", answering_at_once());
        let bots = [venue.script("eager", &eager), venue.script("slow", "touch turn; sleep 600")];
        let options = "--think-ms 1 --patience-ms 600000";
        let mut arena = venue.command(options, &[&bots[0], &bots[1]]).spawn().unwrap();
        wait_until("it is the other's turn", || venue.0.path().join("turn").exists());
        wait_until("the child is stopped", || spinner_state(&venue) == Some('T'));
        arena.kill().unwrap();
        arena.wait().unwrap();
        wait_until("the child has ended", || spinner_state(&venue).is_none());
    }

    fn answering_at_once() -> String {
        answering(&suggest_anything())
    }

    /// Every piece on the floor, so that one of them is a legal first move.
    fn suggest_anything() -> String {
        let moves = ["I", "O", "T", "L", "J", "S", "Z"].map(|piece| {
            json!({"location": {"type": piece, "orientation": "north", "x": 4, "y": 0},
                "spin": "none"})
        });
        format!("echo '{}'", json!({"type": "suggestion", "moves": moves}))
    }
}
