//! The client's side of network play: getting into a room, and back into it after a drop. `replica`
//! follows the match, and `own_board` is the board that this player controls.

mod own_board;
mod replica;

use minofall_engine::{Game, Input, Micros, Seat, Timed};
use minofall_formats::Name;
use minofall_formats::net::{
    Entry, Hello, MatchRules, Member, MemberId, Part, Refusal, Rejoin, RoomCode, ToClient,
    ToServer, Token, VERSION,
};
use minofall_search::Skill;

use self::own_board::OwnBoard;
use self::replica::MatchReplica;
use crate::match_state::{Foul, Match};
use crate::server;

/// What a [`RoomClient`] asks of the code that owns the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkOrder {
    /// Drops any connection and makes a new one. Answered by `Opened` or `Closed`.
    Dial,
    Send(ToServer),
}

/// What the code that owns the socket reports to a [`RoomClient`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    Opened,
    Heard(ToClient),
    /// The connection ended or could not be made. The text says why.
    Closed(String),
}

/// Why a client is no longer in the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    /// The first connection failed. The text says why.
    Unreachable(String),
    NoAnswer,
    Refused(Refusal),
    /// The connection broke, and could not be made again in time.
    Lost,
    /// The server said something that the rules do not allow.
    OutOfStep,
}

/// One player's or spectator's end of a network room. It has no socket: feed it [`LinkEvent`]s and
/// the time, and carry out the [`LinkOrder`]s that it gives back. It reconnects by itself after a
/// drop.
#[derive(Debug)]
pub struct RoomClient {
    hello: Hello,
    bot: Option<Skill>,
    state: ConnectionState,
    /// When the server was last heard, or last dialled.
    last_contact: Micros,
    lost_at: Option<Micros>,
    membership: Option<Membership>,
    members: Vec<Member>,
    replica: Option<MatchReplica>,
    now: Micros,
    orders: Vec<LinkOrder>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ConnectionState {
    Dialling,
    CatchingUp,
    Live,
    /// The connection dropped, and the client is waiting to dial again.
    Down,
    Disconnected(DisconnectReason),
}

/// What the server told the client when it let it in.
#[derive(Debug)]
struct Membership {
    token: Token,
    you: MemberId,
    match_rules: MatchRules,
    next_entry: usize,
}

impl RoomClient {
    /// The server pings twice a second, so a silence this long means a dead connection.
    const LONGEST_SILENCE: Micros = Micros::from_secs(3);
    const FIRST_DIAL_TIMEOUT: Micros = Micros::from_secs(8);
    const REDIAL_AFTER: Micros = Micros::from_millis(400);
    /// The client keeps redialling for a little longer than the server keeps its seat.
    const GIVE_UP_AFTER: Micros =
        Micros(server::LONGEST_SILENCE.0 + server::TIME_TO_REJOIN.0 + 1_000_000);

    pub fn new(code: RoomCode, name: Name, part: Part, now: Micros) -> Self {
        Self {
            hello: Hello { version: VERSION, code, name, part, rejoin: None },
            bot: None,
            state: ConnectionState::Dialling,
            last_contact: now,
            lost_at: None,
            membership: None,
            members: Vec::new(),
            replica: None,
            now,
            orders: vec![LinkOrder::Dial],
        }
    }

    /// Lets a bot play this client's board. Call [`RoomClient::think`] after each advance.
    pub fn with_bot(self, skill: Skill) -> Self {
        Self { bot: Some(skill), ..self }
    }

    pub fn code(&self) -> &RoomCode {
        &self.hello.code
    }

    /// The room's rules, once the server has let this client in.
    pub fn match_rules(&self) -> Option<&MatchRules> {
        self.membership.as_ref().map(|it| &it.match_rules)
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
        self.state == ConnectionState::Live
    }

    pub fn disconnect_reason(&self) -> Option<&DisconnectReason> {
        if let ConnectionState::Disconnected(why) = &self.state { Some(why) } else { None }
    }

    /// The room's latest match, as far as the server has told it.
    pub fn current_match(&self) -> Option<&Match> {
        self.replica.as_ref().map(|replica| &replica.current_match)
    }

    /// Tells one match of the room from another.
    pub fn match_number(&self) -> Option<usize> {
        self.replica.as_ref().map(|replica| replica.match_entry)
    }

    /// This player's seat in the match. A spectator has none.
    pub fn own_seat(&self) -> Option<Seat> {
        self.replica.as_ref()?.own_seat
    }

    /// This player's game and all of its inputs so far, while a round is on.
    pub fn own_board(&self) -> Option<(&Game, &[Timed<Input>])> {
        self.replica.as_ref()?.own.as_ref().map(|own| (&own.game, &own.inputs[..]))
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        let id = self.replica.as_ref().map(|replica| replica.players[seat.0]);
        match self.own_seat() {
            Some(own) if own == seat => !self.is_live(),
            _ => self.members.iter().any(|member| Some(member.id) == id && member.is_away),
        }
    }

    /// The time on the latest round's clock. It runs on after the round's end.
    pub fn round_time(&self) -> Micros {
        self.replica.as_ref().map_or(Micros::ZERO, |replica| replica.round_time(self.now))
    }

    /// When [`RoomClient::advance_to`] is next needed, if nothing is heard.
    pub fn deadline(&self) -> Option<Micros> {
        match self.state {
            ConnectionState::Disconnected(_) => None,
            _ if self.own_board().is_some() => Some(self.now + OwnBoard::REPORT_EVERY),
            _ => Some(self.last_contact + self.timeout()),
        }
    }

    pub fn advance_to(&mut self, now: Micros) {
        self.run_clock(now);
        if self.disconnect_reason().is_none() && self.now >= self.last_contact + self.timeout() {
            if self.membership.is_none() {
                self.state = ConnectionState::Disconnected(DisconnectReason::NoAnswer);
            } else if self.now
                > *self.lost_at.get_or_insert(self.last_contact) + Self::GIVE_UP_AFTER
            {
                self.state = ConnectionState::Disconnected(DisconnectReason::Lost);
            } else {
                self.state = ConnectionState::Dialling;
                self.last_contact = self.now;
                self.orders.push(LinkOrder::Dial);
            }
        }
    }

    /// Applies one of this player's inputs at the present time.
    pub fn apply(&mut self, input: Input) {
        if let Some(own) = self.own_mut() {
            own.apply(input);
        }
    }

    /// Runs the bot's search on this thread, if there is a bot and it needs a move.
    pub fn think(&mut self) {
        let Some(MatchReplica { own, current_match, .. }) = &mut self.replica else { return };
        if let Some(OwnBoard { bot_player: Some(bot_player), game, seat, .. }) = own
            && let Some(request) =
                bot_player.move_request(game, current_match.referee().opponent_of(*seat))
        {
            bot_player.follow(&request.run(), game);
        }
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        self.send(ToServer::Ready(is_ready));
    }

    pub fn choose(&mut self, part: Part) {
        self.send(ToServer::Choose(part));
    }

    /// Gives up any match at once, so that nobody waits for a return.
    pub fn leave(&mut self) -> Vec<LinkOrder> {
        let orders = self.take_orders();
        self.send(ToServer::Leave);
        [orders, std::mem::take(&mut self.orders)].concat()
    }

    pub fn hear(&mut self, event: LinkEvent, now: Micros) {
        self.run_clock(now);
        match (event, &self.state) {
            (_, ConnectionState::Disconnected(_)) => return,
            (LinkEvent::Opened, _) => {
                let rejoin =
                    |it: &Membership| Rejoin { token: it.token, next_entry: it.next_entry };
                let hello =
                    Hello { rejoin: self.membership.as_ref().map(rejoin), ..self.hello.clone() };
                self.orders.push(LinkOrder::Send(ToServer::Hello(hello)));
                self.state = ConnectionState::CatchingUp;
            }
            (LinkEvent::Closed(cause), _) if self.membership.is_none() => {
                self.state = ConnectionState::Disconnected(DisconnectReason::Unreachable(cause));
            }
            (LinkEvent::Closed(_), _) => self.state = ConnectionState::Down,
            // Left over from a connection that has been given up. The journal will bring it again.
            (LinkEvent::Heard(_), ConnectionState::Dialling | ConnectionState::Down) => return,
            (LinkEvent::Heard(message), _) => {
                if self.read(message).is_err() {
                    self.state = ConnectionState::Disconnected(DisconnectReason::OutOfStep);
                }
            }
        }
        self.last_contact = self.now;
    }

    pub fn take_orders(&mut self) -> Vec<LinkOrder> {
        if let (ConnectionState::Live, Some(MatchReplica { own: Some(own), round_entry, .. })) =
            (&self.state, &mut self.replica)
        {
            let play = |steps| LinkOrder::Send(ToServer::Play { round: *round_entry, steps });
            self.orders.extend(std::iter::from_fn(|| own.next_report()).map(play));
        }
        std::mem::take(&mut self.orders)
    }

    fn read(&mut self, message: ToClient) -> Result<(), Foul> {
        match (message, &mut self.replica) {
            (ToClient::Refused(why), _) => {
                self.state = ConnectionState::Disconnected(DisconnectReason::Refused(why))
            }
            (ToClient::Welcome { token, you, terms: match_rules, next_entry }, _) => {
                if self.membership.as_ref().is_some_and(|it| next_entry < it.next_entry) {
                    return Err(Foul);
                }
                self.membership = Some(Membership { token, you, match_rules, next_entry });
            }
            (ToClient::CaughtUp, replica) => {
                if let Some(MatchReplica { own: Some(own), current_match, .. }) = replica {
                    own.rewind_reports(current_match.referee());
                }
                self.state = ConnectionState::Live;
                self.lost_at = None;
            }
            (ToClient::Members(members), _) if members.len() > server::MOST_MEMBERS => {
                return Err(Foul);
            }
            (ToClient::Members(members), _) => self.members = members,
            (ToClient::Entry(entry), _) => self.follow(entry)?,
            (ToClient::Clock(seat, clock), replica) => {
                replica.as_mut().ok_or(Foul)?.current_match.advance_to(seat, Micros(clock))?;
            }
            (ToClient::Ping(round_time), replica) => {
                if let Some((replica, time)) = replica.as_mut().zip(round_time) {
                    replica.set_clock(Micros(time), self.now);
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
        match &mut self.replica {
            Some(replica) if !matches!(entry, Entry::Match { .. }) => {
                replica.follow(entry, number, self.now)
            }
            _ => MatchReplica::new(entry, number, member, self.bot, self.now)
                .map(|it| self.replica = Some(it)),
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
        self.replica.as_mut()?.own.as_mut()
    }

    fn timeout(&self) -> Micros {
        match self.state {
            _ if self.membership.is_none() => Self::FIRST_DIAL_TIMEOUT,
            ConnectionState::Down => Self::REDIAL_AFTER,
            _ => Self::LONGEST_SILENCE,
        }
    }

    fn send(&mut self, message: ToServer) {
        if self.is_live() {
            self.orders.push(LinkOrder::Send(message));
        }
    }
}
