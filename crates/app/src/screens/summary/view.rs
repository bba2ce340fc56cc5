//! What the summary of a match shows: its table, and the chart of one round.

use std::ops::Range;

use fluent_bundle::FluentValue;
use minofall_engine::{Micros, Seat, Timed};
use minofall_play::VersusFigures;

use super::SummaryScreen;
use crate::view::{SpikeMark, StackLane, SummaryRow, SummarySide, SummaryView, seconds};
use crate::words::{Words, clock_time};

impl SummaryScreen {
    pub(super) fn view(&self, words: &Words) -> SummaryView {
        let replay = &self.replay;
        let names = self.seats.map(|seat| self.name(seat));
        let [own_wins, other_wins] = self.seats.map(|seat| replay.wins(seat));
        let span = self.span();
        SummaryView {
            headline: format!("{}  {own_wins}–{other_wins}  {}", names[0], names[1]),
            subtitle: words
                .describe_match(&replay.rounds[0].boards[0].rules_name, replay.first_to.get()),
            names,
            round_columns: ["round", "column-winner"].map(|key| words.get(key)),
            figure_columns: Words::VERSUS_COLUMNS.map(|key| words.get(key)),
            rounds: (0..replay.rounds.len()).map(|round| self.round_line(round, words)).collect(),
            total: self.total_line(words),
            charted: self.round,
            chart_label: words.get("summary-chart"),
            lanes: self.seats.map(|seat| self.lane(seat, words)),
            ends: [Micros::ZERO, span.end - span.start].map(|time| clock_time(time, 0)),
        }
    }

    /// Names a round and its winner: "Round 3 · Ada wins".
    pub(super) fn round_caption(&self, round: usize, words: &Words) -> String {
        let title = words.with("round-number", [("number", round + 1)]);
        self.caption(title, self.replay.rounds[round].winner, words)
    }

    pub(super) fn describe_selected_spike(&self, words: &Words) -> Option<String> {
        let (seat, spike) = self.selected_spike()?;
        let values = [
            ("name", FluentValue::from(self.name(seat))),
            ("rows", spike.rows.into()),
            ("time", clock_time(spike.at - self.span().start, 0).into()),
        ];
        Some(words.with("summary-spike", values))
    }

    /// A round with no winner was drawn or given up, and its replay does not say which.
    fn caption(&self, title: String, winner: Option<Seat>, words: &Words) -> String {
        match winner {
            Some(_) => format!("{title} · {}", words.winner(&self.replay, winner, true)),
            None => title,
        }
    }

    fn round_line(&self, round: usize, words: &Words) -> SummaryRow {
        let labels = [(round + 1).to_string(), self.round_caption(round, words)];
        let figures = |seat| self.summary.board(round, seat).map(|board| board.figures);
        self.line(labels, self.replay.rounds[round].winner, figures, words)
    }

    fn total_line(&self, words: &Words) -> SummaryRow {
        let (label, winner) = (words.get("summary-total"), self.replay.winner());
        let labels = [label.clone(), self.caption(label, winner, words)];
        self.line(labels, winner, |seat| Some(self.summary.total(seat)), words)
    }

    /// `figures` gives none for a refused board.
    fn line(
        &self,
        [label, caption]: [String; 2],
        winner: Option<Seat>,
        figures: impl Fn(Seat) -> Option<VersusFigures>,
        words: &Words,
    ) -> SummaryRow {
        let side = |seat| SummarySide {
            has_won: winner == Some(seat),
            figures: match figures(seat) {
                None => Err(words.get("board-refused")),
                // The player had left the match by then.
                Some(figures) if figures.time == Micros::ZERO => Err("–".to_owned()),
                Some(figures) => Ok(words.versus_figures(figures)),
            },
        };
        let winner = winner.map_or("–".to_owned(), |seat| self.name(seat));
        SummaryRow { label, winner, caption, sides: self.seats.map(side) }
    }

    /// The charted round on the game's clock, from its first piece until its last board ends.
    fn span(&self) -> Range<Micros> {
        let boards = self.replay.seats().filter_map(|seat| self.summary.board(self.round, seat));
        let played = Vec::from_iter(boards.filter(|board| board.figures.time > Micros::ZERO));
        let starts = played.iter().filter_map(|board| Some(board.heights.first()?.at));
        let ends = played.iter().filter_map(|board| Some(board.heights.last()?.at));
        starts.min().unwrap_or_default()..ends.max().unwrap_or_default()
    }

    fn lane(&self, seat: Seat, words: &Words) -> StackLane {
        /// A screen has no room for more, however long the round was.
        const MOST_POINTS: usize = 400;
        let (round, span) = (&self.replay.rounds[self.round], self.span());
        let along = |at| seconds(at - span.start) / seconds(span.end - span.start).max(0.001);
        let rows = round.boards[seat.0].setup.rules.size().skyline() as f32;
        let heights = self.summary.board(self.round, seat).map_or(&[][..], |it| &it.heights);
        // The highest point of each stretch stands for it, so that no close call is lost.
        let stretches = heights.chunks(heights.len().div_ceil(MOST_POINTS).max(1));
        let peaks = stretches.filter_map(|stretch| stretch.iter().max_by_key(|point| point.what));
        let point = |&Timed { at, what }: &Timed<i32>| [along(at), (what as f32 / rows).min(1.0)];

        let own_spikes = (1..).zip(self.spikes()).filter(|(_, (sender, _))| *sender == seat);
        let marks = own_spikes.map(|(position, (_, spike))| SpikeMark {
            along: along(spike.at),
            rows: spike.rows,
            position,
            is_selected: position == self.position,
        });
        StackLane {
            label: self.name(seat),
            points: peaks.map(point).collect(),
            spikes: marks.collect(),
            refusal: round.refusal(seat).map(|cause| words.explain_refusal(cause)),
        }
    }
}
