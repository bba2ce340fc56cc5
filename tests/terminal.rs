//! The real program in a pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::io::Read;
use std::process::{Command, Output};
use std::time::Duration;
use std::{env, fs, thread};

use minofall_app::{Launch, Platform, Reply, Request, Sound, SoundRequest};
use minofall_engine::Micros;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use pty::{Keyboard, Pty, minofall};
use serde_json::Value;
use tempfile::TempDir;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CTRL_C: &str = "\x03";
const CTRL_Y: &str = "\x19";
const CTRL_Z: &str = "\x1a";
const NO_RELEASES: &str = "This terminal does not";

/// A player's folder whose pieces hang until they are dropped, so that all is known however slow
/// the machine is.
struct Player(TempDir);

impl Player {
    fn with_pieces(shape: &str) -> Self {
        let home = TempDir::new().unwrap();
        let rules = format!(
            "based_on = 'modern'
             gravity.fall_us = [3_600_000_000]
             lock.delay_ms = 60_000
             pieces = [{{ letter = 'O', shape = '{shape}', colour = '#F8D33A' }}]"
        );
        let settings = "game.rules = 'still.toml'
             player.countdown_seconds = 0
             sound = { music = 0, effects = 0 }";
        fs::create_dir(home.path().join("rules")).unwrap();
        fs::write(home.path().join("rules/still.toml"), rules).unwrap();
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        Self(home)
    }

    fn with_squares() -> Self {
        Self::with_pieces("XX/XX")
    }

    fn command(&self, arguments: &str) -> CommandBuilder {
        minofall(self.0.path(), arguments)
    }

    fn title(&self, keyboard: Keyboard) -> Pty {
        let mut pty = Pty::start(self.command("terminal"), keyboard);
        pty.expect(&["Marathon", "Quit"]);
        pty
    }

    fn game(&self, keyboard: Keyboard) -> Pty {
        let mut pty = self.title(keyboard);
        pty.send(&match keyboard {
            Keyboard::Plain => "\r".into(),
            Keyboard::Kitty => tap('\r'),
        });
        pty.expect(&["HOLD", "NEXT"]);
        pty
    }

    fn sandbox(&self, keyboard: Keyboard) -> Pty {
        let mut pty = self.title(keyboard);
        pty.click("More modes");
        pty.click("Sandbox");
        pty.expect(&["NEXT", "Undo"]);
        pty
    }

    fn run_without_terminal(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
        command.args(arguments).env_clear().env("MINOFALL_HOME", self.0.path()).output().unwrap()
    }

    fn history(&self) -> Vec<Value> {
        serde_json::from_slice(&self.run_without_terminal(&["history", "--json"]).stdout).unwrap()
    }
}

/// A press and a release in the kitty protocol.
fn tap(key: char) -> String {
    format!("\x1b[{0}u\x1b[{0};1:3u", u32::from(key))
}

/// The column and row of every block in a 10×20 well at 80×24, top row first.
fn blocks(pty: &Pty) -> Vec<(u16, u16)> {
    let shows = |row, column, glyph| pty.screen().cell(row, column).unwrap().contents() == glyph;
    let Some(wall) = (0..58).find(|&column| shows(23, column, "▝") || shows(23, column, "▀"))
    else {
        return Vec::new();
    };
    let cells = (0..23).rev().flat_map(|y| (0..10).map(move |x| (x, y)));
    cells.filter(|&(x, y)| shows(22 - y, wall + 1 + 2 * x, "▁")).collect()
}

#[test]
fn a_game_played_to_its_end_is_in_the_table_after_a_restart() {
    let player = Player::with_squares();
    let mut pty = player.game(Keyboard::Plain);
    // Five squares fall 19 rows each and make a perfect double: 190 + 300 + 1200.
    for moves in [LEFT.repeat(4), LEFT.repeat(2), "x".into(), RIGHT.repeat(2), RIGHT.repeat(4)] {
        pty.send(&format!("{moves} "));
    }
    // Ten more fall 19, 17, ... 1 rows for 200, and the next blocks the way in.
    pty.send(&" ".repeat(14));
    pty.expect(&["GAME OVER", "NEW BEST", "1,890"]);
    // The arrows do nothing at first, in case they were meant for the game. Tab is no game key.
    pty.send("\t\t\rZoë\r");
    pty.until("the name", |_| player.history()[0]["name"] == "Zoë");
    pty.send(CTRL_C);
    assert_eq!(pty.exit_code(), 0);

    let mut pty = player.title(Keyboard::Plain);
    pty.send(&format!("{}\r", DOWN.repeat(7)));
    pty.expect(&["HIGH SCORES", "Zoë", "1,890"]);
    let games = player.history();
    assert_eq!((games.len(), &games[0]["lines"]), (1, &2.into()));
}

#[test]
fn a_finished_game_is_watched_from_the_history_to_its_end() {
    let player = Player::with_squares();
    let mut pty = player.game(Keyboard::Plain);
    pty.send(&format!("{} {}", LEFT.repeat(4), " ".repeat(14)));
    pty.expect(&["GAME OVER", "NEW BEST"]);
    pty.click("Main menu");
    pty.click("History");
    pty.click("★");
    pty.expect(&["Speed", "Play on from here"]);
    let pieces = format!(" {}", player.history()[0]["pieces"]);
    let has_row = |pty: &Pty, start: &str, end: &str| {
        pty.screen().rows(56, 24).any(|row| row.contains(start) && row.trim_end().ends_with(end))
    };
    // At the end, Pause turns into Play.
    pty.until("the end", |pty| has_row(pty, "Piece", &pieces) && has_row(pty, "Play", "Play"));
    assert_ne!(pty.screen().contents_between(22, 23, 22, 25).trim(), "", "the first square");
}

#[test]
fn a_sandbox_undoes_and_redoes_with_either_kind_of_terminal() {
    let with_ctrl =
        |key: char| format!("\x1b[57442;5u\x1b[{0};5u\x1b[{0};5:3u\x1b[57442;1:3u", u32::from(key));
    for (keyboard, drop, undo, redo) in [
        (Keyboard::Plain, " ".into(), CTRL_Z.into(), CTRL_Y.into()),
        (Keyboard::Kitty, tap(' '), with_ctrl('z'), with_ctrl('y')),
    ] {
        let player = Player::with_squares();
        let mut pty = player.sandbox(keyboard);
        for (keys, count) in [(drop.repeat(2), 12), (undo, 8), (redo, 12)] {
            pty.send(&keys);
            pty.until(&format!("{count} blocks"), |pty| blocks(pty).len() == count);
        }
    }
}

#[test]
fn without_the_protocol_a_chord_neither_turns_a_piece_nor_suspends_the_game() {
    let player = Player::with_pieces(".X./XXX/...");
    let mut pty = player.game(Keyboard::Plain);
    pty.send(&format!("{CTRL_Z}{CTRL_Y} "));
    pty.until("a flat drop", |pty| blocks(pty).ends_with(&[(4, 1), (3, 0), (4, 0), (5, 0)]));
}

#[test]
fn a_long_queue_is_typed_with_its_end_in_view() {
    for keyboard in [Keyboard::Plain, Keyboard::Kitty] {
        let player = Player::with_squares();
        let mut pty = player.sandbox(keyboard);
        pty.click("Queue");
        pty.send(&format!("{}xyz", "o".repeat(40)));
        pty.expect(&["…ooo", "oxyz▏"]);
        pty.send("\x7f\x7f\x7f\r");
        pty.expect(&["OOOOO"]);
    }
}

#[test]
fn rules_are_saved_under_the_name_that_is_typed() {
    let player = Player::with_squares();
    let mut pty = player.title(Keyboard::Kitty);
    pty.click("Game options");
    pty.click("Custom rules");
    pty.click("Save as");
    pty.send("mine\r");
    pty.until("the file", |_| player.0.path().join("rules/mine.toml").exists());
}

#[test]
fn a_held_key_slides_on_through_a_turn_and_stops_when_it_is_released() {
    let player = Player::with_pieces(".X./XXX/...");
    let mut pty = player.game(Keyboard::Kitty);
    // Left stays down. The turn is Z with Caps Lock on.
    pty.send(&format!("{LEFT}\x1b[122;65u\x1b[122;65:3u"));
    pty.until("the wall", |pty| blocks(pty) == [(1, 20), (0, 19), (1, 19), (1, 18)]);

    // Left comes up while Ctrl is down, which turns again. A tap of right must then stay put.
    pty.send("\x1b[57442;5u\x1b[1;5:3D\x1b[57442;1:3u");
    pty.send(&format!("{RIGHT}\x1b[1;1:3C"));
    thread::sleep(Duration::from_millis(400));
    pty.send(&tap(' '));
    pty.until("the drop", |pty| blocks(pty).ends_with(&[(1, 1), (2, 1), (3, 1), (2, 0)]));
    assert!(!pty.written().contains(NO_RELEASES));
}

#[test]
fn without_releases_the_game_says_so_once_and_nothing_sticks() {
    let player = Player::with_squares();
    let mut pty = player.title(Keyboard::Plain);
    pty.expect(&[NO_RELEASES]);
    // A click on the notice clears it.
    pty.send("\x1b[<0;70;19M");
    pty.until("the notice to go", |pty| !pty.shows(NO_RELEASES));

    pty.send(&format!("\r{LEFT}{DOWN}"));
    let is_lower = |pty: &mut Pty| matches!(blocks(pty)[..], [(3, 10..20), _, _, _]);
    pty.until("a soft drop", is_lower);
    // Long enough for a stuck key to reach the wall or the floor.
    pty.until("four seconds of play", |pty| (4..60).any(|time| pty.shows(&format!("0:{time:02}"))));
    assert!(is_lower(&mut pty) && !pty.shows("releases"));
}

#[test]
fn a_terminal_that_promises_releases_and_sends_none_is_found_out() {
    let player = Player::with_squares();
    let mut pty = player.title(Keyboard::Kitty);
    pty.send(DOWN);
    pty.expect(&[NO_RELEASES]);
    pty.send(&format!("{UP}\r{LEFT}{LEFT} "));
    pty.until("the drop", |pty| blocks(pty).ends_with(&[(2, 0), (3, 0)]));
}

#[test]
fn a_game_pauses_when_the_terminal_is_too_small_or_loses_the_focus() {
    let player = Player::with_squares();
    let mut pty = player.game(Keyboard::Plain);
    pty.resize(20, 5);
    pty.expect(&["Needs 80×24"]);
    pty.resize(80, 24);
    pty.expect(&["PAUSED", "NEXT"]);
    pty.send("\r");
    pty.until("the piece", |pty| blocks(pty).len() == 4);
    pty.send("\x1b[O");
    pty.expect(&["PAUSED"]);
}

#[test]
fn jumbo_names_the_size_that_it_needs_and_then_has_half_height_cells() {
    let player = Player::with_squares();
    let mut pty =
        Pty::start(player.command("terminal --rules jumbo --mode marathon"), Keyboard::Plain);
    pty.expect(&["Needs 80×28", "Main menu"]);
    pty.resize(80, 28);
    pty.expect(&["PAUSED", "Jumbo"]);
    pty.send("\r ");
    pty.until("blocks on the floor", |pty| {
        pty.screen().contents_between(26, 30, 26, 50).contains(['▀', '▄'])
    });
    let rows_with_walls = pty.screen().rows(29, 1).filter(|wall| wall == "▐").count();
    assert_eq!(rows_with_walls, 25);
}

#[test]
fn colour_is_as_deep_as_the_environment_says() {
    let player = Player::with_squares();
    let block_with = |name, value| {
        let mut command = player.command("terminal");
        command.env(name, value);
        let mut pty = Pty::start(command, Keyboard::Plain);
        pty.send("\r");
        pty.until("the game", |pty| pty.shows("[][]"));
        let block = pty.screen().cell(2, 38).unwrap();
        (block.bgcolor(), block.inverse())
    };
    assert!(matches!(block_with("COLORTERM", "truecolor"), (vt100::Color::Rgb(..), false)));
    assert!(matches!(block_with("TERM", "xterm-256color"), (vt100::Color::Idx(16..), false)));
    assert_eq!(block_with("NO_COLOR", "1"), (vt100::Color::Default, true));
}

#[test]
fn a_click_on_quit_restores_the_terminal() {
    let player = Player::with_squares();
    let mut pty = player.title(Keyboard::Kitty);
    pty.click("Quit");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn ctrl_c_and_signals_save_the_game_and_restore_the_terminal() {
    for signal in [None, Some("-TERM"), Some("-HUP")] {
        let player = Player::with_squares();
        let mut pty = player.game(Keyboard::Plain);
        pty.send(" ");
        pty.until("the drop", |pty| blocks(pty).len() == 8);
        match signal {
            None => pty.send(CTRL_C),
            Some(signal) => {
                let kill = format!("kill {signal} {}", pty.process_id());
                assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            }
        }
        assert_eq!(pty.exit_code(), 0);
        assert_eq!(player.history()[0]["outcome"], "abandoned");
    }
}

#[test]
fn where_ctrl_and_c_are_game_keys_it_takes_three_to_quit() {
    let ctrl_c = "\x1b[57442;5u\x1b[99;5u\x1b[99;5:3u\x1b[57442;1:3u";
    let player = Player::with_squares();
    let mut pty = player.game(Keyboard::Kitty);
    pty.send(&ctrl_c.repeat(2));
    pty.until("the hold", |pty| pty.shows("▒"));
    pty.send(&format!("{}{ctrl_c}{}", tap(' '), tap(' ')));
    pty.until("two drops", |pty| blocks(pty).len() == 12);
    pty.send(&ctrl_c.repeat(3));
    assert_eq!(pty.exit_code(), 0);
}

/// Panics when a menu makes a sound.
struct Faulty;

impl Platform for Faulty {
    fn now(&self) -> Micros {
        Micros::ZERO
    }

    fn perform(&mut self, request: Request) {
        assert_ne!(
            request,
            Request::Sound(SoundRequest::Play(Sound::MenuMove.into())),
            "the speaker caught fire"
        );
    }

    fn next_reply(&mut self) -> Option<Reply> {
        None
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}

/// This test runs a second copy of itself in the terminal, to do the panicking.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    if env::var_os("IS_THE_COPY").is_some() {
        return minofall_terminal::run(Launch::default(), &mut Faulty).unwrap();
    }
    let mut copy = CommandBuilder::new(env::current_exe().unwrap());
    copy.args(["a_panic_restores_the_terminal", "--nocapture"]);
    copy.env("IS_THE_COPY", "1");
    copy.env("RUST_BACKTRACE", "0");
    let mut pty = Pty::start(copy, Keyboard::Kitty);
    pty.expect(&["Marathon"]);
    pty.send(DOWN);
    assert_eq!(pty.exit_code(), 101);
    pty.expect(&["the speaker caught fire"]);
}

#[test]
fn the_game_ends_when_its_terminal_goes_away_even_with_no_signal() {
    let player = Player::with_squares();
    let mut command = player.command("terminal");
    command.set_controlling_tty(false);
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut game = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut written) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&written).contains("Quit") {
        let mut bytes = [0; 4096];
        let count = reader.read(&mut bytes).unwrap();
        written.extend(&bytes[..count]);
    }
    drop((reader, pair));

    let has_ended = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        game.try_wait().unwrap().is_some()
    });
    if !has_ended {
        game.kill().unwrap();
    }
    assert!(has_ended && game.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_plain_command_plays_in_the_terminal_or_says_why_not() {
    let player = Player::with_squares();
    Pty::start(player.command(""), Keyboard::Plain).expect(&["Marathon", "Quit"]);

    for (arguments, reason) in [(&[][..], "no display"), (&["terminal"], "must both be a terminal")]
    {
        let output = player.run_without_terminal(arguments);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(reason));
    }
}

#[test]
fn a_room_is_hosted_from_the_menu_and_joined_by_what_its_screen_shows() {
    let [hosting, joining] = [(); 2].map(|()| Player::with_squares());
    let settings = hosting.0.path().join("settings.toml");
    let versus = "\nversus = { listen = '127.0.0.1:0', first_to = 1 }";
    fs::write(&settings, fs::read_to_string(&settings).unwrap() + versus).unwrap();
    let mut host = hosting.title(Keyboard::Kitty);
    host.click("Versus");
    host.expect(&["Host a room"]);
    host.click("Host a room");
    host.expect(&["?room=", "Not ready"]);
    let shown = host.screen().contents();
    let link = shown.split_whitespace().find(|word| word.contains("?room=")).unwrap();
    let mut guest =
        Pty::start(joining.command(&format!("join --terminal {link}")), Keyboard::Kitty);
    guest.expect(&["WHAT IS YOUR NAME?"]);
    guest.send("Bo\r");

    // The terminal has the mouse while the link is there to be selected.
    host.click("Link and QR code");
    host.until("the mouse is free", |pty| pty.screen().mouse_protocol_mode() == Default::default());
    host.expect(&[link, "▀"]);
    host.send(&tap('\x1b'));
    host.until("the mouse is taken", |pty| {
        pty.screen().mouse_protocol_mode() != Default::default()
    });

    for pty in [&mut host, &mut guest] {
        pty.expect(&["Bo "]);
        pty.click("Ready");
    }
    guest.expect(&["APM"]);
    guest.until("the guest tops out", |pty| {
        pty.send(&tap(' '));
        pty.shows("PLAYER WINS")
    });
    for pty in [&mut host, &mut guest] {
        pty.expect(&["PLAYER WINS", "Rematch"]);
    }
}

#[test]
fn pasted_text_is_not_played_as_keys() {
    let player = Player::with_squares();
    let mut pty = player.sandbox(Keyboard::Plain);
    pty.until("bracketed paste", |pty| pty.screen().bracketed_paste());
    pty.send("\x1b[200~no fumen\x1b[201~");
    pty.expect(&["That fumen cannot"]);
}
