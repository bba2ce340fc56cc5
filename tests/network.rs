//! Whole matches between separate processes, over loopback.

#[path = "support/proxy.rs"]
mod proxy;

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::net::SocketAddr;
use std::process::{Child, ChildStdout, Command, Stdio};

use proxy::Proxy;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// Heavy attacks keep the rounds short.
const RULES: &str = "based_on = 'league'\nattack.lines = [0, 4, 6, 8, 10]";

struct Host {
    folder: TempDir,
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    address: SocketAddr,
    code: String,
}

fn minofall(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    command.args(arguments.split_whitespace()).current_dir(folder.path());
    command.env("MINOFALL_HOME", folder.path().join("home"));
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

impl Host {
    fn start(options: &str) -> Self {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("sharp.toml"), RULES).unwrap();
        let arguments =
            format!("serve --listen 127.0.0.1:0 --rules sharp.toml --replays kept {options}");
        let mut process = minofall(&folder, &arguments).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut after =
            |label| output.next().unwrap().unwrap().strip_prefix(label).unwrap().to_owned();
        let (address, code) = (after("Address: ").parse().unwrap(), after("Room code: "));
        Self { folder, process, output, address, code }
    }

    /// What each guest printed, and what the server's own replays come to: a line for each match.
    fn play(&mut self, guests: &[&str], matches: usize) -> (Vec<Vec<Value>>, Vec<Value>) {
        let proxy = Proxy::to(self.address);
        let join =
            |guest| format!("join {} {} --matches {matches} {guest}", proxy.address, self.code);
        let guests: Vec<_> =
            guests.iter().map(|it| minofall(&self.folder, &join(it)).spawn().unwrap()).collect();
        // Each is read on a thread of its own, since a full pipe would stall its game.
        let readers: Vec<_> =
            guests.into_iter().map(|it| std::thread::spawn(|| lines_of(it))).collect();
        let printed: Vec<_> = readers.into_iter().map(|reader| reader.join().unwrap()).collect();
        assert!(proxy.connections() > printed.len() as u64, "nobody was cut off");

        assert!(
            self.output.by_ref().take(matches).all(|line| line.unwrap().starts_with("Won by "))
        );
        let files = fs::read_dir(self.folder.path().join("kept")).unwrap();
        let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        files.sort();
        (printed, lines_of(minofall(&self.folder, "verify").args(files).spawn().unwrap()))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn lines_of(process: Child) -> Vec<Value> {
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn assert_was_fought_out(result: &Value, wins: u64) {
    let winner = result["winner"].as_u64().unwrap() as usize;
    assert_eq!(result["wins"][winner], wins);
    assert!(
        result["players"].as_array().unwrap().iter().all(|it| it["retirement"].is_null()),
        "{}",
        result["players"]
    );
    let boards = result["rounds"][0]["boards"].as_array().unwrap();
    assert!(
        boards.iter().any(|board| board["board"].to_string().contains("XXXX")),
        "no garbage rose"
    );
}

#[test]
fn three_players_a_spectator_and_the_server_agree_on_every_board() {
    let guests = ["--record", "--bot 9 --players 3", "--bot 6 --players 3", "--bot 4 --players 3"];
    let (printed, kept) = Host::start("--first-to 2").play(&guests, 1);
    assert_was_fought_out(&kept[0], 2);
    assert_eq!(kept[0]["players"].as_array().unwrap().len(), 3);
    assert!(printed.iter().all(|matches| *matches == kept));
}

#[test]
fn two_players_agree_on_a_match_and_its_rematch() {
    let (printed, kept) =
        Host::start("--first-to 1 --code my-room").play(&["--bot 9", "--bot 5"], 2);
    kept.iter().for_each(|result| assert_was_fought_out(result, 1));
    assert!(kept.len() == 2 && printed.iter().all(|matches| *matches == kept));
}

#[test]
fn a_wrong_code_a_taken_port_and_a_closed_room_each_say_so() {
    let mut host = Host::start("--code RIGHT");
    let fails_with = |folder: &TempDir, arguments: String, words: &str| {
        let output = minofall(folder, &arguments).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && error.contains(words), "{error}");
    };
    fails_with(
        &host.folder,
        format!("join {} WRONG --bot 1", host.address),
        "No room there has that code",
    );
    fails_with(&host.folder, format!("serve --listen {}", host.address), "cannot listen on");
    host.process.kill().and_then(|()| host.process.wait()).unwrap();
    fails_with(&host.folder, format!("join {} RIGHT --record", host.address), "cannot be reached");
}

#[cfg(unix)]
impl Host {
    /// Seats two bots by the room's link, and returns once their match has begun.
    fn begin_match(&self) -> [std::thread::JoinHandle<Vec<Value>>; 2] {
        let join =
            |level| format!("join http://{}/?room={} --bot {level}", self.address, self.code);
        let guests = [9, 1].map(|level| minofall(&self.folder, &join(level)).spawn().unwrap());
        self.until_answer("metrics", "\nminofall_running_matches 1\n");
        guests.map(|guest| std::thread::spawn(|| lines_of(guest)))
    }

    fn until_answer(&self, path: &str, words: &str) {
        use std::io::Write;
        let has_words = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            let mut stream = std::net::TcpStream::connect(self.address).unwrap();
            write!(stream, "GET /{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
                .unwrap();
            std::io::read_to_string(stream).unwrap().contains(words)
        };
        assert!((0..600).any(has_words), "/{path} never said {words}");
    }

    fn terminate(&self) {
        assert!(
            Command::new("kill").arg(self.process.id().to_string()).status().unwrap().success()
        );
    }

    fn stored_matches(&self) -> u32 {
        let database = rusqlite::Connection::open(self.folder.path().join("home/server.sqlite"));
        database.unwrap().query_row("SELECT count(*) FROM matches", [], |row| row.get(0)).unwrap()
    }
}

#[test]
#[cfg(unix)]
fn sigterm_lets_a_running_match_end_and_the_log_has_no_code() {
    let mut host = Host::start("--public --code SESAME --first-to 1 --log debug");
    let guests = host.begin_match();
    host.terminate();
    host.until_answer("healthz", "HTTP/1.1 503");
    let [first, second] = guests.map(|guest| guest.join().unwrap());
    assert!(first.len() == 1 && first == second && host.process.wait().unwrap().success());
    assert_eq!(host.stored_matches(), 1);
    let log = std::io::read_to_string(host.process.stderr.take().unwrap()).unwrap();
    assert!(log.contains("a match has ended") && !log.contains("SESAME"), "{log}");
}

#[test]
#[cfg(unix)]
fn a_match_that_outlasts_the_grace_is_ended_with_no_result() {
    let mut host = Host::start("--public --code ROOM --first-to 15 --grace 1");
    let guests = host.begin_match();
    host.terminate();
    assert!(host.process.wait().unwrap().success());
    assert!(guests.into_iter().all(|guest| guest.join().is_err()) && host.stored_matches() == 0);
}

#[test]
#[cfg(unix)]
fn a_match_whose_result_anyone_has_seen_outlasts_a_kill() {
    let mut host = Host::start("--public --code ROOM --first-to 1");
    let [first, _] = host.begin_match();
    first.join().unwrap();
    host.process.kill().and_then(|()| host.process.wait()).unwrap();
    assert_eq!(host.stored_matches(), 1);
    assert_eq!(fs::read_dir(host.folder.path().join("kept")).unwrap().count(), 1);
}

#[test]
fn a_replay_that_cannot_be_written_is_written_once_it_can() {
    let mut host = Host::start("--first-to 1");
    let kept = host.folder.path().join("kept");
    fs::remove_dir(&kept).and_then(|()| fs::write(&kept, "in the way")).unwrap();
    let join = |level| format!("join {} {} --matches 1 --bot {level}", host.address, host.code);
    let guests = [9, 1].map(|level| minofall(&host.folder, &join(level)).spawn().unwrap());
    let [printed, _] =
        guests.map(|it| std::thread::spawn(|| lines_of(it))).map(|it| it.join().unwrap());
    assert!(host.output.next().unwrap().unwrap().starts_with("Won by "));

    fs::remove_file(&kept).unwrap();
    let written = (0..600).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        let mut paths = fs::read_dir(&kept).ok()?.map(|file| file.unwrap().path());
        paths.find(|path| path.extension().is_some_and(|it| it == "minofall"))
    });
    let verify = minofall(&host.folder, "verify").arg(written.unwrap()).spawn().unwrap();
    assert_eq!(lines_of(verify), printed);
}
