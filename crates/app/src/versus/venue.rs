//! Where a match is refereed: on this machine, or in a room on the network.

use minofall_engine::{Input, Micros, Seat, Timed};
use minofall_search::MoveChooser;
use minofall_versus::{LocalMatch, Match, RoomClient};

use crate::request::Request;

pub(crate) enum Venue {
    Home(Box<Home>),
    Visit(Box<Visit>),
}

pub(crate) struct Home {
    pub table: LocalMatch,
    /// By seat: the number and command of each bot that is another program.
    pub programs: Vec<Option<(u64, String)>>,
    /// The table's time when it last stopped, and the moment from which it runs again.
    stopped_at: Micros,
    runs_from: Option<Micros>,
}

pub(crate) struct Visit {
    pub guest: RoomClient,
    /// Where others can reach the room, likeliest first.
    pub addresses: Vec<String>,
    pub is_host: bool,
}

impl Home {
    pub fn new(table: LocalMatch, programs: Vec<Option<(u64, String)>>, now: Micros) -> Self {
        Self { table, programs, stopped_at: Micros::ZERO, runs_from: Some(now) }
    }

    pub fn pause(&mut self, now: Micros) {
        (self.stopped_at, self.runs_from) = (self.time(now), None);
    }

    pub fn resume(&mut self, at: Micros) {
        self.runs_from = Some(at);
    }

    fn time(&self, now: Micros) -> Micros {
        self.stopped_at + self.runs_from.map_or(Micros::ZERO, |from| now - from)
    }
}

impl Venue {
    pub fn current_match(&self) -> Option<&Match> {
        match self {
            Self::Home(home) => Some(home.table.current_match()),
            Self::Visit(visit) => visit.guest.current_match(),
        }
    }

    pub fn guest(&self) -> Option<&RoomClient> {
        if let Self::Visit(visit) = self { Some(&visit.guest) } else { None }
    }

    pub fn round_time(&self) -> Micros {
        match self {
            Self::Home(home) => home.table.round_time(),
            Self::Visit(visit) => visit.guest.round_time(),
        }
    }

    /// The wait until play goes on after a pause. None during one.
    pub fn resumes_in(&self, now: Micros) -> Option<Micros> {
        match self {
            Self::Home(home) => home.runs_from.map(|from| from - now),
            Self::Visit(_) => Some(Micros::ZERO),
        }
    }

    /// A board's inputs and its clock, as far as they are known here.
    pub fn log<'a>(&'a self, contest: &'a Match, seat: Seat) -> (&'a [Timed<Input>], Micros) {
        let own = self.guest().filter(|guest| guest.own_seat() == Some(seat));
        match own.and_then(RoomClient::own_board) {
            Some((game, inputs)) => (inputs, game.now()),
            None => (contest.referee().inputs(seat), contest.referee().game(seat).now()),
        }
    }

    /// Whether news of a board comes late and in bursts.
    pub fn is_distant(&self, seat: Seat) -> bool {
        self.guest().is_some_and(|guest| guest.own_seat() != Some(seat))
    }

    pub fn advance_to(&mut self, now: Micros) {
        match self {
            Self::Home(home) => home.table.advance_to(home.time(now)),
            Self::Visit(visit) => visit.guest.advance_to(now),
        }
    }

    pub fn apply(&mut self, seat: Seat, input: Input) {
        match self {
            Self::Home(home) => home.table.apply(seat, input),
            Self::Visit(visit) => visit.guest.apply(input),
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        let home = match self {
            Self::Home(home) => home,
            Self::Visit(visit) => {
                return visit.guest.take_orders().into_iter().map(Request::Link).collect();
            }
        };
        let errands =
            home.table.move_requests().into_iter().map(|(seat, errand)| (seat, Box::new(errand)));
        let requests =
            errands.map(|(seat, errand)| match (home.programs[seat.0].clone(), &errand.mind) {
                (Some((program, command)), MoveChooser::Skilled(_)) => {
                    Request::Consult { program, command, errand }
                }
                _ => Request::Think(errand),
            });
        requests.collect()
    }

    /// What it takes to leave in good order.
    pub fn close(self) -> Vec<Request> {
        match self {
            Self::Home(_) => vec![Request::DismissPrograms],
            Self::Visit(visit) => visit
                .guest
                .leave()
                .into_iter()
                .map(Request::Link)
                .chain([Request::HangUp])
                .collect(),
        }
    }
}
