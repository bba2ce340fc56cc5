//! The summary of a match: a table of its rounds, and a chart of one of them.

use minofall_play::VersusFigures;

use crate::words::Words;

/// It compares two players. Each pair has the player's own side first.
pub struct SummaryView {
    /// The two names, with the score between them.
    pub headline: String,
    pub subtitle: String,
    pub names: [String; 2],
    /// The headings of a round's number and of its winner.
    pub round_columns: [String; 2],
    /// The headings of each player's figures.
    pub figure_columns: [String; 5],
    pub rounds: Vec<SummaryRow>,
    pub total: SummaryRow,
    /// The index of the round that is charted, which is also that of its row in the menu.
    pub charted: usize,
    /// It says what the chart shows.
    pub chart_label: String,
    pub lanes: [StackLane; 2],
    /// What the left and the right end of the chart stand for.
    pub ends: [String; 2],
}

/// One round, or the whole match.
pub struct SummaryRow {
    /// The round's number, or a word for the match.
    pub label: String,
    /// It may be neither of the two.
    pub winner: String,
    /// The label and the winner as one line, for a table with no room for their columns.
    pub caption: String,
    pub sides: [SummarySide; 2],
}

pub struct SummarySide {
    pub has_won: bool,
    /// The player's figures, or a few words on why there are none.
    pub figures: Result<[String; 5], String>,
}

/// One player's half of the chart.
pub struct StackLane {
    pub label: String,
    /// The stack's height at each change. Each point runs from 0 to 1, rightwards and upwards.
    pub points: Vec<[f32; 2]>,
    /// The spikes that this player sent, earliest first.
    pub spikes: Vec<SpikeMark>,
    /// Why the board cannot be shown, if it cannot.
    pub refusal: Option<String>,
}

pub struct SpikeMark {
    /// How far through the round it came, from 0 to 1.
    pub along: f32,
    pub rows: u32,
    /// Its position on the slider of the charted round's row.
    pub position: usize,
    pub is_selected: bool,
}

impl StackLane {
    /// Gives the centres of its marks along a lane of length 1. Each is as near to its spike as it
    /// can be while a whole `mark_width` from the next.
    pub fn mark_places(&self, mark_width: f32) -> Vec<f32> {
        let mut free_from = mark_width / 2.0;
        let place = |(index, spike): (usize, &SpikeMark)| {
            let last_free = 1.0 - mark_width * ((self.spikes.len() - index) as f32 - 0.5);
            let place = spike.along.max(free_from).min(last_free);
            free_from = place + mark_width;
            place
        };
        self.spikes.iter().enumerate().map(place).collect()
    }
}

impl Words {
    /// The messages that head the columns of [`Words::versus_figures`].
    pub(crate) const VERSUS_COLUMNS: [&str; 5] =
        ["stat-apm", "stat-pps", "column-app", "column-garbage", "column-vs"];

    pub(crate) fn versus_figures(&self, figures: VersusFigures) -> [String; 5] {
        [
            self.decimal(format!("{:.1}", figures.attack_per_minute())),
            self.decimal(format!("{:.2}", figures.pieces_per_second())),
            self.decimal(format!("{:.2}", figures.attack_per_piece())),
            self.number(figures.garbage_rows),
            self.decimal(format!("{:.1}", figures.vs_score())),
        ]
    }
}
