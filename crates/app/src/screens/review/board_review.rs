//! The review of one board, filling in as the coach works through it.

use minofall_coach::Task;
use minofall_coach::drill::Puzzle;
use minofall_coach::review::{Finding, Placings, Review};
use minofall_engine::{Seat, SetupError};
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
    /// Indices of the findings that are shown.
    pub moments: Vec<usize>,
    /// The one of them that the player has turned to.
    chosen: Option<usize>,
    /// Which move of the better line is in view.
    pub step: usize,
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
    /// Few enough that results come several times a second.
    const PLACINGS_A_TASK: usize = 8;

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
        Ok(Self {
            placings: Placings::of(replay.clone())?,
            recording,
            round,
            seat,
            review: Review::default(),
            ticket,
            is_finished: false,
            saving,
            moments: Vec::new(),
            chosen: None,
            step: 0,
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
        let placings = Vec::from_iter(self.placings.by_ref().take(Self::PLACINGS_A_TASK));
        self.is_finished = placings.is_empty();
        (!self.is_finished).then_some(Task::Examine(placings))
    }

    pub fn add(&mut self, findings: Vec<Finding>) {
        self.review.findings.extend(findings);
        self.moments = self.review.moments();
        // The moment that is being read stays, though worse ones have turned up since.
        if let Some(chosen) = self.chosen
            && let Err(place) = self.moments.binary_search(&chosen)
        {
            self.moments.insert(place, chosen);
        }
    }

    /// Which of the moments is in view: the worst, until the player turns to another.
    pub fn place(&self) -> Option<usize> {
        let weight = |&index: &usize| std::cmp::Reverse(self.review.findings[index].weight());
        let shown = self.chosen.or(self.moments.iter().copied().min_by_key(weight))?;
        self.moments.iter().position(|&index| index == shown)
    }

    pub fn moment(&self) -> Option<&Finding> {
        Some(&self.review.findings[self.moments[self.place()?]])
    }

    pub fn turn_to(&mut self, place: Option<usize>, step: usize) {
        let place = place.or(self.place());
        self.chosen = place.and_then(|it| self.moments.get(it)).copied();
        self.step = step;
    }

    pub fn puzzles(&self) -> Vec<Puzzle> {
        Puzzle::from_review(self.replay().clone(), &self.review).unwrap_or_default()
    }
}
