//! A public server on one core under thousands of players, on Linux:
//! `cargo bench -p minofall-net -- [PLAYERS [SECONDS]] [--shared]`.
//!
//! The server is a process of its own, so that its memory and time can be read. The players are
//! one thread on another core. Each pair opens a room, plays recorded rounds with their attacks
//! until one has won the match, leaves, and opens another room. With `--shared`, neither keeps a
//! core to itself. That spoils the delays, but suits a long look at the memory.

mod players;
mod recording;

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, fs, io, thread};

use minofall_engine::BuiltIn;
use minofall_formats::FirstTo;
use minofall_formats::net::MatchRules;
use minofall_net::{Database, Listener, MatchReport, ServerOptions};
use minofall_versus::RoomPlan;

use self::players::Players;

/// The server's process is told by this variable which seeds have been recorded.
const SEEDS: &str = "MINOFALL_BENCH_SEEDS";
/// The rooms open one after another through this time, which is not measured.
const WARM_UP: Duration = Duration::from_secs(40);

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if let Ok(seeds) = env::var(SEEDS) {
        return serve(serde_json::from_str(&seeds).unwrap());
    }
    let mut numbers = env::args().filter_map(|it| it.parse().ok());
    let (count, seconds) = (numbers.next().unwrap_or(4_000), numbers.next().unwrap_or(300));
    let rounds = recording::record(12);
    println!("{}", recording::describe(&rounds));

    // A child inherits its parent's core.
    let cores = core_affinity::get_core_ids().unwrap();
    let is_shared = env::args().any(|argument| argument == "--shared");
    let move_to = |core| is_shared || core_affinity::set_for_current(core);
    move_to(cores[0]);
    let seeds = serde_json::to_string(&Vec::from_iter(rounds.keys())).unwrap();
    let mut server = Command::new(env::current_exe().unwrap());
    let mut server =
        server.env(SEEDS, seeds).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    move_to(cores[cores.len() - 1]);

    let mut players = Players::new(address.parse().unwrap(), count as usize, &rounds, WARM_UP);
    // If the players slept, the server would pay for waking them, as it does for no real player.
    players.longest_sleep = Duration::from_millis(if is_shared { 2 } else { 0 });
    players.play(WARM_UP);
    let mut whole = players::Tally::default();
    let stretch = Duration::from_secs(60.min(seconds));
    for number in 1..=seconds / stretch.as_secs() {
        let ticks = cpu_ticks(server.id());
        let tally = players.play(stretch);
        let percent = (cpu_ticks(server.id()) - ticks) / stretch.as_secs();
        let megabytes = kilobytes(server.id(), "VmRSS:") / 1000;
        println!("minute {number}: {tally}; {percent} % of a core, {megabytes} MB");
        whole.add(&tally);
    }
    let peak = kilobytes(server.id(), "VmHWM:") / 1000;
    println!("{count} players for {seconds} s: {whole}; at most {peak} MB");
    drop(server.stdin.take());
    server.wait().unwrap();
}

fn match_rules(first_to: u32) -> MatchRules {
    MatchRules::built_in(BuiltIn::Modern, FirstTo::clamped(first_to))
}

/// Serves until its standard input closes.
fn serve(seeds: Vec<u64>) {
    let address = SocketAddr::from(([127, 0, 0, 1], 0));
    let mut options = ServerOptions::new(RoomPlan::public(match_rules(2)));
    options.trusted_proxies.push(address.ip());
    let dealt = AtomicUsize::new(0);
    options.chance.seed =
        Arc::new(move || seeds[dealt.fetch_add(1, Ordering::Relaxed) % seeds.len()]);
    let listener = Listener::bind(address, options).unwrap();
    println!("{}", listener.addresses().unwrap()[0]);

    let folder = tempfile::tempdir().unwrap();
    let mut database = Database::open(&folder.path().join("server.sqlite")).unwrap();
    let (sender, reports) = mpsc::channel::<MatchReport>();
    thread::spawn(move || {
        for report in reports {
            database.add(&report);
            database.write().unwrap();
        }
    });
    let stopper = listener.stopper();
    thread::spawn(move || drop((io::stdin().lines().count(), stopper)));
    listener.run(sender);
}

/// The processor time that a process has used, in hundredths of a second.
fn cpu_ticks(process: u32) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

fn kilobytes(process: u32, label: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
