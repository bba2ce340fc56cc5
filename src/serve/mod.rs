//! `minofall serve`

mod match_keeper;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use minofall_engine::text::Bounded;
use minofall_formats::FirstTo;
use minofall_formats::net::{DEFAULT_PORT, Invitation, MatchRules, RoomCode, ServerAddress};
use minofall_host::{Home, ReplayBacklog};
use minofall_net::{Database, Listener, ServerOptions, Site, fresh_code};
use minofall_versus::RoomPlan;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use self::match_keeper::MatchKeeper;
use crate::output::BadUsage;
use crate::setup::load_rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// The address and port to listen on. Port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value_t = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT)))]
    listen: SocketAddr,
    /// Let anyone who reaches the server open a room or ask for a quick match
    #[arg(long)]
    public: bool,
    /// Also serve the browser version from this folder, so that players need install nothing
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The room's code [default: a random one]. Each further --code opens another room
    #[arg(long)]
    code: Vec<RoomCode>,
    /// Open so many rooms in all, with random codes for those that have none [default: 1, or none
    /// with --public]
    #[arg(long, value_name = "N")]
    rooms: Option<Bounded<1, 1000>>,
    /// The rules of those rooms and of quick matches: modern, league, 2009, jumbo, classic,
    /// arcade, or a rule file
    #[arg(long, value_name = "NAME|FILE", default_value = "modern")]
    rules: PathBuf,
    /// The rounds that win a match
    #[arg(long, value_name = "N", default_value = "2")]
    first_to: FirstTo,
    /// Keep the replay of each match in this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Keep ratings and results in this file [default: server.sqlite, beside the history]
    #[arg(long, value_name = "FILE", requires = "public")]
    database: Option<PathBuf>,
    /// Believe X-Forwarded-For from this IP address, and from no other. It may be repeated
    #[arg(long, value_name = "ADDR")]
    trusted_proxy: Vec<IpAddr>,
    /// Let pages of this other site connect, such as https://example.org. It may be repeated
    #[arg(long, value_name = "URL", value_parser = ServerAddress::of_website)]
    allow_origin: Vec<ServerAddress>,
    /// After SIGTERM, running matches get this long to end
    #[arg(long, value_name = "SECONDS", default_value = "300")]
    grace: Bounded<0, 86_400>,
    /// How much to log on standard error: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut options = options(arguments)?;
    let codes = options.plan.codes.clone();
    if let Some(folder) = &arguments.replays {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    let mut keeper = MatchKeeper {
        database: None,
        replays: arguments.replays.as_deref().map(ReplayBacklog::new),
    };
    if arguments.public {
        let usual = || Home::find().map(|home| home.server_database());
        let path = arguments.database.clone().map_or_else(usual, Ok)?;
        let database = Database::open(&path).with_context(|| path.display().to_string())?;
        options.ladder = database.ladder().with_context(|| path.display().to_string())?;
        keeper.database = Some(database);
    }
    // Each connection is an open file, and the usual limit is only a thousand.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let listener = Listener::bind(arguments.listen, options)
        .with_context(|| format!("cannot listen on {}", arguments.listen))?;
    #[cfg(unix)]
    stop_on_signals(listener.stopper())?;
    print_addresses(&listener.addresses()?, &codes, arguments)?;

    // The libraries' logs may quote messages, so only ours are kept. A full pipe drops lines.
    let own_logs = Targets::new().with_target("minofall", arguments.log);
    let (writer, _flush) = tracing_appender::non_blocking(io::stderr());
    let log = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    tracing_subscriber::registry().with(log).with(own_logs).init();

    // A slow disk must not hold up the rooms.
    let (reports, to_keep) = mpsc::channel();
    let keeper = thread::spawn(move || keeper.keep_all(&to_keep));
    listener.run(reports);
    keeper.join().unwrap_or_else(|panic| resume_unwind(panic))
}

fn options(arguments: &Arguments) -> Result<ServerOptions> {
    let entry = load_rules(&arguments.rules)?;
    let match_rules =
        MatchRules { rules_name: entry.name, rules: entry.rules, first_to: arguments.first_to };
    let mut codes = arguments.code.clone();
    if let Some(index) = (1..codes.len()).find(|&index| codes[..index].contains(&codes[index])) {
        return Err(BadUsage("--code").because(format_args!("{} is given twice", codes[index])));
    }
    let rooms = arguments.rooms.map_or(u32::from(!arguments.public), Bounded::get);
    codes.resize_with(codes.len().max(rooms as usize), fresh_code);
    let open = |folder: &PathBuf| Site::open(folder).with_context(|| folder.display().to_string());
    let plan = RoomPlan { match_rules, codes, have_owners: false, is_public: arguments.public };
    Ok(ServerOptions {
        site: arguments.site.as_ref().map(open).transpose()?,
        trusted_proxies: arguments.trusted_proxy.clone(),
        allowed_origins: arguments.allow_origin.clone(),
        grace: Duration::from_secs(arguments.grace.get().into()),
        ..ServerOptions::new(plan)
    })
}

fn print_addresses(
    addresses: &[SocketAddr],
    codes: &[RoomCode],
    arguments: &Arguments,
) -> io::Result<()> {
    let mut out = io::stdout();
    addresses.iter().try_for_each(|address| writeln!(out, "Address: {address}"))?;
    codes.iter().try_for_each(|code| writeln!(out, "Room code: {code}"))?;
    if let Some(&address) = addresses.first().filter(|_| arguments.site.is_some()) {
        let server = ServerAddress::from(address);
        for code in codes.iter().cloned() {
            writeln!(out, "In a browser: {}", Invitation { server: server.clone(), code })?;
        }
        writeln!(out, "Site: {server}")?;
    }
    Ok(())
}

/// A first SIGTERM lets running matches end. Ctrl-C, or a second signal, closes at once.
#[cfg(unix)]
fn stop_on_signals(stopper: minofall_net::Stopper) -> io::Result<()> {
    let (mut stopper, mut is_first) = (Some(stopper), true);
    minofall_host::on_quit_signal(move |is_sigterm| match &stopper {
        Some(stopper) if is_sigterm && std::mem::take(&mut is_first) => stopper.finish_matches(),
        _ => stopper = None,
    })
}
