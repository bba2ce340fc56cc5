//! The figures that some rules show in place of attack and spins.

use minofall_engine::PieceKind;
use minofall_play::ShownGame;

use super::Stat;
use crate::words::Words;

/// It is empty under other rules.
#[derive(Default)]
pub struct ClassicFigures {
    /// Quad rate, drought and burn.
    pub stats: Vec<Stat>,
    /// How many of each piece have been placed.
    pub piece_counts: Vec<(PieceKind, u32)>,
}

impl ClassicFigures {
    /// Gives the drought and the burn that are running, if the rules have these figures.
    pub(crate) fn in_play(shown: &ShownGame, words: &Words) -> Option<Self> {
        let stats = &shown.stats.classic;
        Self::with([("stat-drought", stats.drought), ("stat-burn", stats.burn)], shown, words)
    }

    /// Gives the longest drought and all of the burn, if the rules have these figures.
    pub(crate) fn of_whole_game(shown: &ShownGame, words: &Words) -> Option<Self> {
        let stats = &shown.stats.classic;
        let counts = [
            ("stat-longest-drought", stats.longest_drought),
            ("stat-total-burn", stats.total_burn),
        ];
        Self::with(counts, shown, words)
    }

    fn with(counts: [(&str, u32); 2], shown: &ShownGame, words: &Words) -> Option<Self> {
        let (rules, stats) = (shown.game().rules(), &shown.stats.classic);
        rules.sheet().display.classic_figures.then(|| {
            let rate = words.stat("stat-quad-rate", format!("{}%", stats.quad_percent()));
            let [drought, burn] = counts.map(|(key, count)| words.count(key, count));
            Self {
                stats: vec![rate, drought, burn],
                piece_counts: rules.kinds().map(|kind| (kind, stats.piece_count(kind))).collect(),
            }
        })
    }
}
