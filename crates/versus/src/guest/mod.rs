//! The client's side of network play: getting into a room, and back into it after a drop.
//! `mirror` follows the match, and `own` is the board that this player steers.

mod mirror;
mod own;

use minofall_engine::{Game, Input, Micros, Seat, Timed};
use minofall_formats::Name;
use minofall_formats::net::{
    Entry, Hello, MatchRules, Member, MemberId, Part, Refusal, Rejoin, RoomCode, ToClient,
    ToServer, Token, VERSION,
};
use minofall_search::Skill;

use self::mirror::Mirror;
use self::own::OwnBoard;
use crate::contest::{Foul, Match};
use crate::server;

/// What a guest asks of whoever has the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkOrder {
    /// Drops any connection and makes a new one. Answered by `Opened` or `Closed`.
    Dial,
    Send(ToServer),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    Opened,
    Heard(ToClient),
    /// With the cause.
    Closed(String),
}

/// Why a guest is no longer in the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    /// With the cause.
    Unreachable(String),
    NoAnswer,
    Refused(Refusal),
    /// The connection broke, and could not be made again in time.
    Lost,
    /// The server said something that the rules do not allow.
    OutOfStep,
}

#[derive(Debug)]
pub struct RoomClient {
    hello: Hello,
    bot: Option<Skill>,
    line: Line,
    /// When the server was last heard, or last dialled.
    last_sign: Micros,
    lost_at: Option<Micros>,
    membership: Option<Membership>,
    members: Vec<Member>,
    mirror: Option<Mirror>,
    now: Micros,
    orders: Vec<LinkOrder>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Line {
    Dialling,
    CatchingUp,
    Live,
    /// Until it is time to dial again.
    Down,
    Parted(DisconnectReason),
}

#[derive(Debug)]
struct Membership {
    token: Token,
    you: MemberId,
    terms: MatchRules,
    next_entry: usize,
}

impl RoomClient {
    /// The server speaks twice a second.
    const LONGEST_SILENCE: Micros = Micros::from_secs(3);
    const FIRST_DIAL: Micros = Micros::from_secs(8);
    const REDIAL_AFTER: Micros = Micros::from_millis(400);
    /// Longer than the server takes to notice a drop and then waits.
    const PERSISTENCE: Micros =
        Micros(server::LONGEST_SILENCE.0 + server::TIME_TO_REJOIN.0 + 1_000_000);

    pub fn new(code: RoomCode, name: Name, part: Part, now: Micros) -> Self {
        Self {
            hello: Hello { version: VERSION, code, name, part, rejoin: None },
            bot: None,
            line: Line::Dialling,
            last_sign: now,
            lost_at: None,
            membership: None,
            members: Vec::new(),
            mirror: None,
            now,
            orders: vec![LinkOrder::Dial],
        }
    }

    /// With a bot at the keys. Call [`RoomClient::think`] after each advance.
    pub fn with_bot(self, skill: Skill) -> Self {
        Self { bot: Some(skill), ..self }
    }

    pub fn code(&self) -> &RoomCode {
        &self.hello.code
    }

    /// None until the room has let the guest in.
    pub fn terms(&self) -> Option<&MatchRules> {
        self.membership.as_ref().map(|it| &it.terms)
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn me(&self) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| Some(member.id) == self.membership.as_ref().map(|it| it.you))
    }

    pub fn is_live(&self) -> bool {
        self.line == Line::Live
    }

    pub fn disconnect_reason(&self) -> Option<&DisconnectReason> {
        if let Line::Parted(why) = &self.line { Some(why) } else { None }
    }

    /// The room's latest match, as far as the server has told it.
    pub fn current_match(&self) -> Option<&Match> {
        self.mirror.as_ref().map(|mirror| &mirror.contest)
    }

    /// Tells one match of the room from another.
    pub fn match_number(&self) -> Option<usize> {
        self.mirror.as_ref().map(|mirror| mirror.match_entry)
    }

    /// None for a spectator.
    pub fn own_seat(&self) -> Option<Seat> {
        self.mirror.as_ref()?.own_seat
    }

    /// While a round is on: the guest's own game, and all that has led to it.
    pub fn own_board(&self) -> Option<(&Game, &[Timed<Input>])> {
        self.mirror.as_ref()?.own.as_ref().map(|own| (&own.game, &own.inputs[..]))
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        let id = self.mirror.as_ref().map(|mirror| mirror.players[seat.0]);
        match self.own_seat() {
            Some(own) if own == seat => !self.is_live(),
            _ => self.members.iter().any(|member| Some(member.id) == id && member.is_away),
        }
    }

    /// The time on the latest round's clock. It runs on after the round's end.
    pub fn round_time(&self) -> Micros {
        self.mirror.as_ref().map_or(Micros::ZERO, |mirror| mirror.round_time(self.now))
    }

    /// When [`RoomClient::advance_to`] is next needed, if nothing is heard.
    pub fn deadline(&self) -> Option<Micros> {
        match self.line {
            Line::Parted(_) => None,
            _ if self.own_board().is_some() => Some(self.now + OwnBoard::REPORT_EVERY),
            _ => Some(self.last_sign + self.patience()),
        }
    }

    pub fn advance_to(&mut self, now: Micros) {
        self.run_clock(now);
        if self.disconnect_reason().is_none() && self.now >= self.last_sign + self.patience() {
            if self.membership.is_none() {
                self.line = Line::Parted(DisconnectReason::NoAnswer);
            } else if self.now > *self.lost_at.get_or_insert(self.last_sign) + Self::PERSISTENCE {
                self.line = Line::Parted(DisconnectReason::Lost);
            } else {
                (self.line, self.last_sign) = (Line::Dialling, self.now);
                self.orders.push(LinkOrder::Dial);
            }
        }
    }

    /// The player's own input, at the present time.
    pub fn apply(&mut self, input: Input) {
        if let Some(own) = self.own_mut() {
            own.apply(input);
        }
    }

    /// Lets its bot think, here and now, if it has one that needs to.
    pub fn think(&mut self) {
        if let Some(OwnBoard { hands: Some(hands), game, .. }) = self.own_mut()
            && let Some(errand) = hands.errand(game)
        {
            hands.follow(&errand.run(), game);
        }
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        self.send(ToServer::Ready(is_ready));
    }

    pub fn choose(&mut self, part: Part) {
        self.send(ToServer::Choose(part));
    }

    /// Gives up any match at once, so that nobody waits for a return.
    pub fn leave(mut self) -> Vec<LinkOrder> {
        let orders = self.take_orders();
        self.send(ToServer::Leave);
        [orders, self.orders].concat()
    }

    pub fn hear(&mut self, event: LinkEvent, now: Micros) {
        self.run_clock(now);
        match (event, &self.line) {
            (_, Line::Parted(_)) => return,
            (LinkEvent::Opened, _) => {
                let rejoin =
                    |it: &Membership| Rejoin { token: it.token, next_entry: it.next_entry };
                let hello =
                    Hello { rejoin: self.membership.as_ref().map(rejoin), ..self.hello.clone() };
                self.orders.push(LinkOrder::Send(ToServer::Hello(hello)));
                self.line = Line::CatchingUp;
            }
            (LinkEvent::Closed(cause), _) if self.membership.is_none() => {
                self.line = Line::Parted(DisconnectReason::Unreachable(cause));
            }
            (LinkEvent::Closed(_), _) => self.line = Line::Down,
            // Left over from a connection that has been given up. The journal will bring it again.
            (LinkEvent::Heard(_), Line::Dialling | Line::Down) => return,
            (LinkEvent::Heard(message), _) => {
                if self.read(message).is_err() {
                    self.line = Line::Parted(DisconnectReason::OutOfStep);
                }
            }
        }
        self.last_sign = self.now;
    }

    pub fn take_orders(&mut self) -> Vec<LinkOrder> {
        if let (Line::Live, Some(Mirror { own: Some(own), round_entry, .. })) =
            (&self.line, &mut self.mirror)
        {
            let play = |steps| LinkOrder::Send(ToServer::Play { round: *round_entry, steps });
            self.orders.extend(std::iter::from_fn(|| own.next_report()).map(play));
        }
        std::mem::take(&mut self.orders)
    }

    fn read(&mut self, message: ToClient) -> Result<(), Foul> {
        match (message, &mut self.mirror) {
            (ToClient::Refused(why), _) => self.line = Line::Parted(DisconnectReason::Refused(why)),
            (ToClient::Welcome { token, you, terms, next_entry }, _) => {
                if self.membership.as_ref().is_some_and(|it| next_entry < it.next_entry) {
                    return Err(Foul);
                }
                self.membership = Some(Membership { token, you, terms, next_entry });
            }
            (ToClient::CaughtUp, mirror) => {
                if let Some(Mirror { own: Some(own), contest, .. }) = mirror {
                    own.rewind_reports(contest.referee());
                }
                (self.line, self.lost_at) = (Line::Live, None);
            }
            (ToClient::Members(members), _) if members.len() > server::MOST_MEMBERS => {
                return Err(Foul);
            }
            (ToClient::Members(members), _) => self.members = members,
            (ToClient::Entry(entry), _) => self.follow(entry)?,
            (ToClient::Clock(seat, clock), mirror) => {
                mirror.as_mut().ok_or(Foul)?.contest.advance_to(seat, Micros(clock))?;
            }
            (ToClient::Ping(round_time), mirror) => {
                if let Some((mirror, time)) = mirror.as_mut().zip(round_time) {
                    mirror.set_clock(Micros(time), self.now);
                }
                self.send(ToServer::Pong);
            }
        }
        Ok(())
    }

    fn follow(&mut self, entry: Entry) -> Result<(), Foul> {
        let member = self.membership.as_mut().ok_or(Foul)?;
        let number = member.next_entry;
        member.next_entry = number.checked_add(1).ok_or(Foul)?;
        match &mut self.mirror {
            Some(mirror) if !matches!(entry, Entry::Match { .. }) => {
                mirror.follow(entry, number, self.now)
            }
            _ => Mirror::new(entry, number, member, self.bot, self.now)
                .map(|it| self.mirror = Some(it)),
        }
    }

    fn run_clock(&mut self, now: Micros) {
        self.now = self.now.max(now);
        let time = self.round_time();
        if let Some(own) = self.own_mut() {
            own.advance_to(time);
        }
    }

    fn own_mut(&mut self) -> Option<&mut OwnBoard> {
        self.mirror.as_mut()?.own.as_mut()
    }

    fn patience(&self) -> Micros {
        match self.line {
            _ if self.membership.is_none() => Self::FIRST_DIAL,
            Line::Down => Self::REDIAL_AFTER,
            _ => Self::LONGEST_SILENCE,
        }
    }

    fn send(&mut self, message: ToServer) {
        if self.is_live() {
            self.orders.push(LinkOrder::Send(message));
        }
    }
}
