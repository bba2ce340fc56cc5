//! `minofall join`

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::ArgGroup;
use minofall_app::{LaunchRoom, explain_disconnect};
use minofall_engine::Micros;
use minofall_engine::text::Bounded;
use minofall_formats::net::{Goal, Hello, Invitation, Part, RoomCode, ToServer};
use minofall_formats::{Name, Recording};
use minofall_net::Link;
use minofall_search::Skill;
use minofall_versus::{LinkEvent, RoomClient};

use crate::output::BadUsage;
use crate::{play, verify};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("unattended").conflicts_with("terminal")))]
pub struct Arguments {
    /// A room's link, or else the server's address
    #[arg(value_name = "LINK|ADDR")]
    address: String,
    /// The room's code, unless the link has it
    code: Option<RoomCode>,
    /// Play in this terminal, even if there is a display
    #[arg(long)]
    terminal: bool,
    /// With no display: let the bot play, at a level from 1 to 10, and print each match as JSON
    ///
    /// A style may follow the level, as in 5:spins. The styles are balanced, quads, spins, combos,
    /// perfect-clears and digging.
    #[arg(long, value_name = "LEVEL", group = "unattended")]
    bot: Option<Skill>,
    /// With no display: only watch, and print each match as JSON
    #[arg(long, group = "unattended")]
    record: bool,
    /// What the room calls it [default: Bot LEVEL, or Recorder]
    #[arg(long, requires = "unattended")]
    name: Option<Name>,
    /// The bot is ready once the room has so many players
    #[arg(long, value_name = "N", default_value = "2", requires = "bot")]
    players: Bounded<2, 8>,
    /// Leave after so many matches
    #[arg(long, value_name = "N", default_value = "1", requires = "unattended")]
    matches: Bounded<1, 1_000_000>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let invitation = match arguments.code.clone() {
        Some(code) => arguments.address.parse().map(|server| Invitation { server, code }),
        None => arguments.address.parse(),
    };
    let invitation = invitation.map_err(|error| BadUsage("LINK|ADDR").because(error))?;
    if arguments.bot.is_none() && !arguments.record {
        let room = if arguments.code.is_some() { LaunchRoom::Address } else { LaunchRoom::Link };
        return play::join(room(invitation), arguments.terminal);
    }
    let usual = arguments
        .bot
        .map_or("Recorder".to_owned(), |skill| format!("Bot {}", skill.level()))
        .parse()?;
    let part = Part { is_spectator: arguments.record, ..Part::default() };
    let name = arguments.name.clone().unwrap_or(usual);
    let client = RoomClient::new(Hello::new(name, part, Goal::Join(invitation.code)), Micros::ZERO);
    let mut client = match arguments.bot {
        Some(level) => client.with_bot(level),
        None => client,
    };

    let (sender, events) = mpsc::channel();
    let link = Link::start(&invitation.server, move |event| drop(sender.send(event)))?;
    let outcome = stay_in_room(&mut client, &link, &events, arguments);
    client.leave().into_iter().for_each(|order| link.obey(order));
    link.hang_up().join().ok();
    outcome
}

fn stay_in_room(
    client: &mut RoomClient,
    link: &Link,
    events: &mpsc::Receiver<LinkEvent>,
    arguments: &Arguments,
) -> Result<()> {
    /// The bot's keys have their own times, so this only delays telling the room of them.
    const BEAT: Duration = Duration::from_millis(10);
    const ASK_AGAIN_AFTER: Micros = Micros::from_millis(500);
    let began = Instant::now();
    let mut asked_at = Micros::ZERO;
    let mut matches_printed = 0;
    let mut last_printed = None;
    while matches_printed < arguments.matches.get() {
        client.take_orders().into_iter().for_each(|order| link.obey(order));
        let event = events.recv_timeout(BEAT);
        let now = began.elapsed().into();
        if let Ok(event) = event {
            client.hear(event, now);
        }
        client.advance_to(now);
        client.think();
        if let Some(reason) = client.disconnect_reason() {
            bail!(explain_disconnect(reason));
        } else if client.is_cut_off() {
            bail!("The connection was lost, and could not be made again.");
        }

        let players =
            client.roster().members.iter().filter(|member| !member.part.is_spectator).count();
        let is_wanted = players >= arguments.players.get() as usize
            && client.me().is_some_and(|me| !me.is_ready);
        match client.current_match() {
            Some(current_match) if !current_match.is_over() => {}
            Some(current_match) if last_printed != client.match_number() => {
                matches_printed += 1;
                last_printed = client.match_number();
                writeln!(
                    io::stdout(),
                    "{}",
                    verify::final_state(&Recording::Match(current_match.replay()))?
                )?;
            }
            _ if is_wanted && !arguments.record && now >= asked_at + ASK_AGAIN_AFTER => {
                client.send(ToServer::Ready(true));
                asked_at = now;
            }
            _ => {}
        }
    }
    Ok(())
}
