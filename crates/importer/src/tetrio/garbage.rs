//! When each waiting row rises, and where its gap is. The engine does the cancelling, and this
//! queue follows it.

use std::collections::VecDeque;

use super::events::Attack;
use super::random::Random;

pub(super) struct GarbageQueue {
    /// Oldest first. Each has only the rows that are left of it.
    waiting: VecDeque<Attack>,
    /// The gaps of the rows that a lock has let in, but that have not risen yet.
    entering: VecDeque<u8>,
    /// The number and rows of each attack of ours that the opponent may not have seen yet.
    in_flight: VecDeque<(u32, u32)>,
    attacks_sent: u32,
    random: Random,
    gap: Option<u8>,
    /// Whether an attack that is cancelled whole moves the gap, as one that has risen does.
    cancelling_moves_gap: bool,
}

impl GarbageQueue {
    /// The frames from an attack's confirmation until it may rise.
    const DELAY: u32 = 20;
    /// The most rows that one lock lets in.
    const CAP: usize = 8;
    const COLUMNS: usize = 10;

    pub fn new(seed: f64, cancelling_moves_gap: bool) -> Self {
        Self {
            waiting: VecDeque::new(),
            entering: VecDeque::new(),
            in_flight: VecDeque::new(),
            attacks_sent: 0,
            random: Random::new(seed),
            gap: None,
            cancelling_moves_gap,
        }
    }

    /// The frame from which a lock lets the attack in.
    pub fn ready_frame(attack: Attack) -> u32 {
        attack.confirmed_at.map_or(u32::MAX, |frame| frame.saturating_add(Self::DELAY))
    }

    pub fn note_sent(&mut self, rows: u32) {
        self.attacks_sent += 1;
        self.in_flight.push_back((self.attacks_sent, rows));
    }

    /// Queues what is left of an attack once it has met those of ours that crossed it in flight,
    /// and returns how many rows that is.
    pub fn receive(&mut self, mut attack: Attack) -> u8 {
        let seen = attack.acknowledged.unwrap_or(u32::MAX);
        self.in_flight.retain_mut(|(number, rows)| {
            let both = if *number > seen { (*rows).min(attack.rows.into()) } else { 0 };
            *rows -= both;
            attack.rows -= both as u8;
            *number > seen && *rows > 0
        });
        if attack.rows > 0 {
            self.waiting.push_back(attack);
        }
        attack.rows
    }

    /// Cancels the oldest rows, until only so many are left.
    pub fn cancel_down_to(&mut self, rows_left: u32) {
        let waiting: u32 = self.waiting.iter().map(|attack| u32::from(attack.rows)).sum();
        for _ in rows_left..waiting + self.entering.len() as u32 {
            if self.entering.pop_front().is_none() && self.take_row(0) && self.cancelling_moves_gap
            {
                self.move_gap();
            }
        }
    }

    /// Lets in the rows that are ready at a lock on this frame.
    pub fn let_in(&mut self, frame: u32) {
        for _ in 0..Self::CAP {
            let is_ready = |attack: &Attack| Self::ready_frame(*attack) <= frame;
            let Some(index) = self.waiting.iter().position(is_ready) else { return };
            let gap = self.waiting[index].gap.unwrap_or_else(|| self.gap_of_next_row());
            self.entering.push_back(gap);
            if self.take_row(index) {
                self.move_gap();
            }
        }
    }

    pub fn is_entering(&self) -> bool {
        !self.entering.is_empty()
    }

    /// The gap of the next row that has been let in.
    pub fn next_entering(&mut self) -> Option<u8> {
        self.entering.pop_front()
    }

    /// Returns whether that used the attack up.
    fn take_row(&mut self, index: usize) -> bool {
        let Some(attack) = self.waiting.get_mut(index) else { return false };
        attack.rows -= 1;
        attack.rows == 0 && self.waiting.remove(index).is_some()
    }

    /// Each skipped draw is TETR.IO's throw for a chance of 0 or 100 percent.
    fn gap_of_next_row(&mut self) -> u8 {
        match self.gap {
            Some(gap) => {
                self.random.skip();
                gap
            }
            None => self.choose_gap(),
        }
    }

    fn move_gap(&mut self) {
        self.random.skip();
        self.choose_gap();
    }

    fn choose_gap(&mut self) -> u8 {
        *self.gap.insert(self.random.below(Self::COLUMNS) as u8)
    }
}
