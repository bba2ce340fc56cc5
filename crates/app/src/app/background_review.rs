//! Reviews stored games while the player is in the menus, so that Insights need not wait.

use minofall_coach::Answer;
use minofall_coach::review::GameReview;
use minofall_engine::Micros;
use minofall_history::{HistoryReply, HistoryRequest, SaveId};

use crate::request::{Reply, SearchRequest};
use crate::screen::Reviewing;
use crate::shared::Shared;

#[derive(Default)]
pub(super) struct BackgroundReview {
    state: State,
    /// Whether the history may have a game to review.
    is_due: bool,
    /// What the open screens allowed when it last looked.
    allowed: Reviewing,
    /// It does nothing before then.
    rests_until: Option<Micros>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Loading,
    Reviewing(Box<Job>),
}

struct Job {
    save: SaveId,
    review: GameReview,
    /// The ticket of the task that the coach is working on.
    ticket: Option<u64>,
}

impl BackgroundReview {
    /// A player who goes straight on to another game is not disturbed.
    const REST: Micros = Micros::from_secs(2);
    /// Older games wait until they are asked for, which spares a phone's battery.
    const LATEST_GAMES: u32 = 50;

    /// Games may have been added since it last looked.
    pub fn look_again(&mut self) {
        self.is_due = true;
    }

    pub fn deadline(&self) -> Option<Micros> {
        self.rests_until.filter(|_| self.allowed == Reviewing::Latest)
    }

    pub fn advance(&mut self, allowed: Reviewing, shared: &mut Shared) {
        if std::mem::replace(&mut self.allowed, allowed) != allowed {
            self.look_again();
            self.rests_until = (allowed == Reviewing::Latest).then_some(shared.now + Self::REST);
        }
        self.rests_until.take_if(|&mut until| shared.now >= until);
        if allowed == Reviewing::None || self.rests_until.is_some() {
            return;
        }
        if let State::Reviewing(job) = &mut self.state
            && job.ticket.is_none()
        {
            if let Some(task) = job.review.next_task() {
                let ticket = *job.ticket.insert(shared.fresh_ticket());
                shared.ask(SearchRequest::Coach(ticket, Box::new(task)));
            } else {
                shared.ask(HistoryRequest::KeepDigest(job.save, job.review.digest()));
                (self.state, self.is_due) = (State::Idle, true);
            }
        }
        if matches!(self.state, State::Idle) && std::mem::take(&mut self.is_due) {
            let latest = if allowed == Reviewing::All { u32::MAX } else { Self::LATEST_GAMES };
            shared.ask(HistoryRequest::NextToReview { latest });
            self.state = State::Loading;
        }
    }

    pub fn hear(&mut self, reply: &Reply) {
        match (reply, &mut self.state) {
            (Reply::History(HistoryReply::ToReview(Some(game))), state) => {
                let review = GameReview::new(&game.recording, game.seat);
                *state = State::Reviewing(Box::new(Job { save: game.save, review, ticket: None }));
            }
            (Reply::History(HistoryReply::ToReview(None)), state) => *state = State::Idle,
            (Reply::Coach(ticket, Answer::Findings(findings)), State::Reviewing(job))
                if job.ticket == Some(*ticket) =>
            {
                job.review.add(findings.clone());
                job.ticket = None;
            }
            _ => {}
        }
    }
}
