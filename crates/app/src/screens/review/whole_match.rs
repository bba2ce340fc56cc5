//! The review of a whole match: why each round went as it did, and a way into each.

use fluent_bundle::FluentValue;
use minofall_coach::Answer;
use minofall_coach::review::{GameReview, Review};
use minofall_engine::Seat;
use minofall_formats::{MatchReplay, Recording, Round};
use minofall_play::{MatchSummary, RoundVerdict};

use super::ReviewScreen;
use crate::menu::{Menu, Row, Widget};
use crate::request::{Reply, SearchRequest};
use crate::screen::{Command, Next, Reviewing, Screen, ScreenInput, Status};
use crate::shared::Shared;
use crate::view::{Chart, MenuView, Scene, Series, TrendView};
use crate::words::Words;

pub(super) struct MatchReviewScreen {
    replay: MatchReplay,
    summary: MatchSummary,
    own_name: Option<String>,
    seat: Seat,
    /// The round that has the focus, or had it last.
    round: usize,
    review: GameReview,
    /// The ticket of the coach's task, until there are no more.
    ticket: Option<u64>,
    is_focus_placed: bool,
}

impl MatchReviewScreen {
    const PAGE_LENGTH: usize = 9;

    pub fn new(
        replay: MatchReplay,
        (round, seat): (usize, Seat),
        own_name: Option<String>,
        shared: &mut Shared,
    ) -> Self {
        let summary = MatchSummary::of(&replay);
        let review = GameReview::new(&Recording::Match(replay.clone()), seat);
        let mut screen = Self {
            replay,
            summary,
            own_name,
            seat,
            round,
            review,
            ticket: None,
            is_focus_placed: false,
        };
        screen.go_on(shared);
        screen
    }

    fn choose_player(&mut self, seat: Seat, shared: &mut Shared) {
        (self.seat, self.review) = (seat, GameReview::new(&self.recording(), seat));
        self.go_on(shared);
    }

    fn recording(&self) -> Recording {
        Recording::Match(self.replay.clone())
    }

    fn go_on(&mut self, shared: &mut Shared) {
        self.ticket = self.review.next_task().map(|task| {
            let ticket = shared.fresh_ticket();
            shared.ask(SearchRequest::Coach(ticket, Box::new(task)));
            ticket
        });
    }

    fn open_round(&self, round: usize, shared: &mut Shared) -> Next {
        if let Some(cause) = self.replay.rounds[round].refusal(self.seat) {
            shared.notify(shared.words.explain_refusal(cause));
            return Next::Stay;
        }
        ReviewScreen::open_board(
            self.recording(),
            (round, self.seat),
            self.own_name.clone(),
            shared,
        )
    }

    fn page_count(&self) -> usize {
        self.replay.rounds.len().div_ceil(Self::PAGE_LENGTH)
    }

    /// The rounds that are listed, each with its row of the menu.
    fn page(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let first_round = self.round - self.round % Self::PAGE_LENGTH;
        let first_row = if self.page_count() > 1 { 2 } else { 1 };
        (first_round..self.replay.rounds.len()).take(Self::PAGE_LENGTH).zip(first_row..)
    }

    fn review_of(&self, round: usize) -> Option<&Review> {
        self.review.finished().iter().find(|(it, _)| *it == round).map(|(_, review)| review)
    }

    fn verdict(&self, round: usize) -> Option<RoundVerdict<'_>> {
        RoundVerdict::of(&self.replay, &self.summary, (round, self.seat), self.review_of(round)?)
    }

    fn round_row(&self, round: usize, words: &Words) -> Row {
        let played = &self.replay.rounds[round];
        let label = match self.verdict(round) {
            Some(verdict) => format!("{} · {}", round + 1, words.verdict_title(&verdict)),
            None => words.with("round-number", [("number", round + 1)]),
        };
        let accuracy = match self.review_of(round).map(Review::accuracy) {
            Some(Some(number)) => words.with("review-accuracy", [("number", number)]),
            None if played.refusal(self.seat).is_none() => "…".to_owned(),
            _ => "–".to_owned(),
        };
        let mark = if played.winner == Some(self.seat) { "★" } else { "" };
        let open = Command::new(move |it: &mut Self, shared| it.open_round(round, shared));
        let widget = Widget::Entry(open, [mark.to_owned(), String::new(), accuracy]);
        Row { label, help: words.get("match-review-round"), widget }
    }

    fn view(&self, words: &Words) -> TrendView {
        let (replay, digest) = (&self.replay, self.review.digest());
        let accuracy = digest.accuracy().map_or("–".to_owned(), |it| words.number(it));
        let is_lost = |round: &&Round| round.winner.is_some_and(|it| it != self.seat);
        let overall = match self.ticket {
            None => words.match_habit(&digest),
            Some(_) => {
                let (done, count) = (self.review.finished().len(), replay.rounds.len());
                words.with("match-review-progress", [("number", done + 1), ("count", count)])
            }
        };
        let of_round = self.verdict(self.round).map(|verdict| {
            let values = [
                ("number", FluentValue::from(self.round + 1)),
                ("why", words.verdict(&verdict).into()),
            ];
            words.with("match-review-verdict", values)
        });
        TrendView {
            title: replay.entrants[self.seat.0].name.to_string(),
            subtitle: words
                .describe_match(&replay.rounds[0].boards[0].rules_name, replay.first_to.get()),
            stats: vec![
                words.stat("measure-accuracy", accuracy),
                words.count("trend-won", replay.wins(self.seat)),
                words.count("trend-lost", replay.rounds.iter().filter(is_lost).count() as u32),
            ],
            notes: [overall].into_iter().chain(of_round).collect(),
            chart: self.chart(words),
            empty: None,
        }
    }

    fn chart(&self, words: &Words) -> Option<Chart> {
        let finished = self.review.finished().iter();
        let (rounds, values): (Vec<_>, Vec<_>) =
            finished.filter_map(|(round, it)| Some((*round, u64::from(it.accuracy()?)))).unzip();
        let [first, .., last] = rounds[..] else { return None };
        let series = Series::with_average(words.get("measure-accuracy"), &values, words, |it| {
            it.to_string()
        });
        Some(Chart {
            series,
            ends: [first, last].map(|it| words.with("round-number", [("number", it + 1)])),
        })
    }
}

impl Screen for MatchReviewScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("match-review");
        menu.entry_hint = Some("review");
        let name = self.replay.entrants[self.seat.0].name.to_string();
        menu.pick("review-player", self.replay.seats(), (self.seat, name), |seat| {
            Command::new(move |it: &mut Self, shared| it.choose_player(seat, shared))
        });
        if self.page_count() > 1 {
            menu.pager(
                "history-page",
                (self.round / Self::PAGE_LENGTH, self.page_count()),
                |page| Command::new(move |it: &mut Self, _| it.round = page * Self::PAGE_LENGTH),
            );
        }
        menu.rows.extend(self.page().map(|(round, _)| self.round_row(round, menu.words)));
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::Trend(self.view(&shared.words), menu())
    }

    fn status(&self, _: &Shared) -> Status {
        Status { reviewing: self.ticket.map(|_| Reviewing::None), ..Status::default() }
    }

    fn input(&mut self, _: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Focus(focus) = input
            && let Some((round, _)) = self.page().find(|&(_, row)| row == focus)
        {
            self.round = round;
        }
    }

    fn advance(&mut self, _: &mut Shared) -> Next {
        let is_placed = std::mem::replace(&mut self.is_focus_placed, true);
        let own_row = self.page().find(|&(round, _)| round == self.round && !is_placed);
        own_row.map_or(Next::Stay, |(_, row)| Next::Focus(row))
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        if let Reply::Coach(ticket, Answer::Findings(findings)) = reply
            && self.ticket == Some(*ticket)
        {
            self.review.add(findings.clone());
            self.go_on(shared);
        }
        Next::Stay
    }
}
