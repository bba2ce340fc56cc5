//! The figures that `/metrics` gives.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
pub(super) struct Metrics {
    pub sockets: Gauge,
    pub matches_running: Gauge,
    pub matches_finished: AtomicU64,
    pub refusals: AtomicU64,
}

/// Counts the things that hold one of its [`Counted`]s.
#[derive(Default)]
pub(super) struct Gauge(Counted);

pub(super) type Counted = Arc<()>;

impl Gauge {
    pub fn count_one(&self) -> Counted {
        self.0.clone()
    }

    pub fn get(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

impl Metrics {
    /// Writes them in Prometheus's text format, along with two figures from elsewhere.
    pub fn to_text(&self, rooms: usize, queued: usize) -> String {
        let total = |counter: &AtomicU64| counter.load(Ordering::Relaxed) as usize;
        let mut text = String::new();
        for (name, value, help) in [
            ("connections", self.sockets.get(), "Open WebSockets."),
            ("rooms", rooms, "Open rooms."),
            ("queued_players", queued, "Players who are waiting for a quick match."),
            ("running_matches", self.matches_running.get(), "Matches in play."),
            ("matches_total", total(&self.matches_finished), "Matches that have ended."),
            ("refusals_total", total(&self.refusals), "Visitors turned away before any room."),
        ] {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            let name = format!("minofall_{name}");
            writeln!(text, "# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {value}").ok();
        }
        text
    }
}
