//! Reviewing all of one player's boards in a recording, a few pieces at a time.

use std::collections::VecDeque;

use minofall_engine::Seat;
use minofall_formats::{Recording, Replay};

use super::{Digest, Finding, Placings, Review};
use crate::Task;

/// Gives out tasks, one at a time, and gathers their findings.
pub struct GameReview {
    /// The boards that have been begun, each with its round. Only the last can be unfinished.
    reviews: Vec<(usize, Review)>,
    under_way: Option<Placings>,
    to_come: VecDeque<(usize, Replay)>,
}

impl GameReview {
    pub fn new(recording: &Recording, seat: Seat) -> Self {
        let to_come = recording.boards_of(seat).map(|(round, it)| (round, it.clone())).collect();
        Self { reviews: Vec::new(), under_way: None, to_come }
    }

    /// Call it again only once [`Self::add`] has had the findings of the last.
    pub fn next_task(&mut self) -> Option<Task> {
        loop {
            if let Some(task) = self.under_way.as_mut().and_then(Placings::next_task) {
                return Some(task);
            }
            self.under_way = None;
            let (round, replay) = self.to_come.pop_front()?;
            self.under_way = Placings::of(replay).ok();
            self.reviews.extend(self.under_way.as_ref().map(|it| (round, Review::begun(it))));
        }
    }

    pub fn add(&mut self, findings: Vec<Finding>) {
        if let Some((_, review)) = self.reviews.last_mut() {
            review.findings.extend(findings);
        }
    }

    /// The boards that are finished, each with its round.
    pub fn finished(&self) -> &[(usize, Review)] {
        &self.reviews[..self.reviews.len() - usize::from(self.under_way.is_some())]
    }

    pub fn digest(&self) -> Digest {
        Digest::of_rounds(self.finished())
    }
}
