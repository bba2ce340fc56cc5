//! The review of one board, filling in as the coach works through it.

use minofall_coach::drill::Puzzle;
use minofall_coach::review::{Advice, Finding, Moment, MomentKind, Placings, Review};
use minofall_coach::{Line, Task};
use minofall_engine::{Micros, Seat, SetupError};
use minofall_formats::{Recording, Replay};

pub(crate) struct BoardReview {
    pub recording: Recording,
    /// Which board of a match it is.
    pub round: usize,
    pub seat: Seat,
    pub review: Review,
    pub ticket: u64,
    pub is_finished: bool,
    pub saving: PuzzleSaving,
    /// Those that are shown, in order of play.
    pub moments: Vec<Moment>,
    /// The one in view. It is the one that matters most, until the player turns to another.
    shown: Option<Moment>,
    is_chosen: bool,
    /// What really followed the move in view.
    pub played_line: Option<Line>,
    /// Which move of the two lines is in view.
    pub step: usize,
    /// While both lines are being played out, when that move began.
    pub step_began: Option<Micros>,
    placings: Placings,
}

/// Whether its mistakes become puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleSaving {
    /// It is the player's own game.
    WhenFinished,
    IfAsked,
    Kept(usize),
}

impl BoardReview {
    /// The time for which each move is in view, while the lines are played out.
    pub const STEP_TIME: Micros = Micros::from_millis(1_300);

    pub fn new(
        recording: Recording,
        (round, seat): (usize, Seat),
        saving: PuzzleSaving,
        ticket: u64,
    ) -> Result<Self, SetupError> {
        let replay = match &recording {
            Recording::Solo(replay) => replay,
            Recording::Match(replay) => &replay.rounds[round].boards[seat.0],
        };
        let placings = Placings::of(replay.clone())?;
        Ok(Self {
            review: Review::begun(&placings),
            placings,
            recording,
            round,
            seat,
            ticket,
            is_finished: false,
            saving,
            moments: Vec::new(),
            shown: None,
            is_chosen: false,
            played_line: None,
            step: 0,
            step_began: None,
        })
    }

    pub fn replay(&self) -> &Replay {
        self.placings.replay()
    }

    /// Where its menu has the dial of moments: after those of player and round, if there are any.
    pub fn moment_row(&self) -> usize {
        if matches!(self.recording, Recording::Match(_)) { 2 } else { 0 }
    }

    /// Gives the coach's next task, until there is no more to do.
    pub fn next_task(&mut self) -> Option<Task> {
        let task = self.placings.next_task();
        self.is_finished = task.is_none();
        task
    }

    pub fn add(&mut self, findings: Vec<Finding>) {
        self.review.findings.extend(findings);
        self.moments = self.review.moments();
        if !self.is_chosen {
            self.show(self.moments.first().copied());
        }
        // The moment that is being read stays, though worse ones have turned up since.
        self.moments.extend(self.shown);
        self.moments.sort();
        self.moments.dedup();
    }

    fn show(&mut self, moment: Option<Moment>) {
        if std::mem::replace(&mut self.shown, moment) != moment {
            self.played_line = self.advice().and_then(Advice::played_line);
        }
    }

    /// Which of the moments is in view.
    pub fn place(&self) -> Option<usize> {
        self.moments.iter().position(|&moment| Some(moment) == self.shown)
    }

    pub fn moment(&self) -> Option<(Moment, &Finding)> {
        self.shown.map(|moment| (moment, &self.review.findings[moment.index]))
    }

    pub fn advice(&self) -> Option<&Advice> {
        let (moment, finding) = self.moment()?;
        finding.advice.as_deref().filter(|_| moment.kind == MomentKind::Advice)
    }

    pub fn turn_to(&mut self, place: Option<usize>, step: usize) {
        self.show(place.and_then(|it| self.moments.get(it).copied()).or(self.shown));
        (self.is_chosen, self.step, self.step_began) = (true, step, None);
    }

    pub fn play_out(&mut self, now: Micros) {
        self.turn_to(None, 0);
        self.step_began = Some(now);
    }

    /// Goes on to the next move when it is time, and back to the first after the last.
    pub fn advance_to(&mut self, now: Micros) {
        if self.step_began.is_some_and(|began| now >= began + Self::STEP_TIME) {
            let length = self.advice().map_or(1, |advice| advice.better.plays().len());
            self.step = (self.step + 1) % length;
            self.step_began = (self.step > 0).then_some(now);
        }
    }

    pub fn puzzles(&self) -> Vec<Puzzle> {
        Puzzle::from_review(self.replay().clone(), &self.review).unwrap_or_default()
    }
}
