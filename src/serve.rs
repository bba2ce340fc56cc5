//! `minofall serve`

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use minofall_engine::text::Bounded;
use minofall_formats::net::{DEFAULT_PORT, MatchRules, RoomCode};
use minofall_formats::{FirstTo, MatchReplay, Recording};
use minofall_host::ReplayBacklog;
use minofall_net::{Listener, Site, fresh_code};

use crate::output::{BadUsage, printable};
use crate::setup::load_rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// The address and port to listen on. Port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value_t = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT)))]
    listen: SocketAddr,
    /// The room's code [default: a random one]. Each further --code opens another room
    #[arg(long)]
    code: Vec<RoomCode>,
    /// Open so many rooms in all, with random codes for those that have none
    #[arg(long, value_name = "N", default_value = "1")]
    rooms: Bounded<1, 1000>,
    /// modern, league, 2009, jumbo, classic, arcade, or a rule file
    #[arg(long, value_name = "NAME|FILE", default_value = "modern")]
    rules: PathBuf,
    /// The rounds that win a match
    #[arg(long, value_name = "N", default_value = "2")]
    first_to: FirstTo,
    /// Keep the replay of each match in this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Also serve the browser version from this folder, so that players need install nothing
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let entry = load_rules(&arguments.rules)?;
    let match_rules =
        MatchRules { rules_name: entry.name, rules: entry.rules, first_to: arguments.first_to };
    let mut codes = arguments.code.clone();
    if let Some(index) = (1..codes.len()).find(|&index| codes[..index].contains(&codes[index])) {
        return Err(BadUsage("--code").because(format_args!("{} is given twice", codes[index])));
    }
    codes.resize_with(codes.len().max(arguments.rooms.get() as usize), fresh_code);
    if let Some(folder) = &arguments.replays {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    let read = |folder: &PathBuf| Site::read(folder).with_context(|| folder.display().to_string());
    let site = arguments.site.as_ref().map(read).transpose()?;
    let listener = Listener::bind(arguments.listen, &match_rules, &codes)
        .with_context(|| format!("cannot listen on {}", arguments.listen))?
        .with_site(site);

    let mut out = io::stdout();
    listener.addresses()?.iter().try_for_each(|address| writeln!(out, "Address: {address}"))?;
    codes.iter().try_for_each(|code| writeln!(out, "Room code: {code}"))?;
    if let Some(address) = listener.addresses()?.first().filter(|_| arguments.site.is_some()) {
        codes
            .iter()
            .try_for_each(|code| writeln!(out, "In a browser: http://{address}/?room={code}"))?;
    }

    #[cfg(unix)]
    {
        let mut stopper = Some(listener.stopper());
        minofall_host::on_quit_signal(move || drop(stopper.take()))?;
    }
    // Neither a slow disk nor a full pipe may hold up the rooms.
    let (finished, matches) = mpsc::channel();
    thread::scope(|scope| {
        let keeper = scope.spawn(move || keep_matches(&matches, arguments.replays.as_deref()));
        listener.run(move |replay| drop(finished.send(replay)))?;
        keeper.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// Reports each match and writes its replay. A write that fails is tried again until the end.
fn keep_matches(matches: &Receiver<MatchReplay>, folder: Option<&Path>) -> Result<()> {
    const RETRY: Duration = Duration::from_secs(2);
    let mut backlog = folder.map(ReplayBacklog::new);
    loop {
        let arrival = matches.recv_timeout(RETRY);
        let is_closing = matches!(arrival, Err(RecvTimeoutError::Disconnected));
        let result = arrival.as_ref().ok().map(describe);
        if let Some(backlog) = &mut backlog {
            if let Ok(Err(error)) = arrival.map(|replay| backlog.add(&Recording::Match(replay))) {
                eprintln!("error: {}", printable(&error.to_string()));
            }
            match backlog.write() {
                Err(error) if is_closing => {
                    bail!("replays that could not be written: {}: {error}", backlog.count())
                }
                Err(error) if result.is_some() => {
                    eprintln!("error: {}; it will be tried again", printable(&error.to_string()))
                }
                _ => {}
            }
        }
        result.map(|line| writeln!(io::stdout(), "{}", printable(&line)));
        if is_closing {
            return Ok(());
        }
    }
}

fn describe(replay: &MatchReplay) -> String {
    let scores = replay
        .seats()
        .map(|seat| format!("{} {}", replay.entrants[seat.0].name, replay.wins(seat)));
    let scores = Vec::from_iter(scores).join(", ");
    let winner = replay
        .winner()
        .map_or("nobody".to_owned(), |seat| replay.entrants[seat.0].name.to_string());
    format!("Won by {winner}: {scores}")
}
