//! Stores each match that a server finishes, and prints its result.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use minofall_formats::{MatchReplay, Recording};
use minofall_host::ReplayBacklog;
use minofall_net::{Database, MatchReport};

use crate::output::printable;

pub struct MatchKeeper {
    pub database: Option<Database>,
    pub replays: Option<ReplayBacklog>,
}

impl MatchKeeper {
    const RETRY_AFTER: Duration = Duration::from_secs(2);
    const MOST_UNPRINTED: usize = 10_000;

    /// Runs until the server has ended. A write that fails is tried again until then.
    pub fn keep_all(mut self, reports: &Receiver<MatchReport>) -> Result<()> {
        // A full pipe must not hold up the storing.
        let (results, lines) = mpsc::sync_channel::<String>(Self::MOST_UNPRINTED);
        let printer = thread::spawn(move || {
            lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", printable(&line)))
        });
        loop {
            let batch = match reports.recv_timeout(Self::RETRY_AFTER) {
                Ok(first) => Vec::from_iter([first].into_iter().chain(reports.try_iter())),
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            batch.iter().for_each(|report| self.add(report));
            if let Err(error) = self.write()
                && !batch.is_empty()
            {
                tracing::error!("{}; it will be tried again", printable(&format!("{error:#}")));
            }
            batch.iter().for_each(|report| drop(results.try_send(describe(&report.replay))));
        }
        let written = self.write();
        drop(results);
        printer.join().ok();
        written
    }

    fn add(&mut self, report: &MatchReport) {
        if let Some(database) = &mut self.database {
            database.add(report);
        }
        if let Some(replays) = &mut self.replays
            && let Err(error) = replays.add(&Recording::Match(report.replay.clone()))
        {
            tracing::error!("{}", printable(&error.to_string()));
        }
    }

    fn write(&mut self) -> Result<()> {
        let results = self.database.as_mut().map_or(Ok(()), Database::write);
        if let Some(replays) = &mut self.replays {
            let written = replays.write();
            written.with_context(|| {
                format!("replays that could not be written: {}", replays.count())
            })?;
        }
        results.context("the database could not be written")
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
