//! The client's side of network play: getting into a room, and back into it after a drop. `reading`
//! takes in the messages, `replica` follows the match, and `own_board` is the board that this player controls.

mod own_board;
mod reading;
mod replica;

use std::collections::VecDeque;

use minofall_engine::{Game, Input, Micros, Seat, Timed};
use minofall_formats::net::{
    ChatLine, Goal, Hello, MatchRules, Member, MemberId, Rating, Refusal, Rejoin, Remark, RoomCode,
    Roster, ToClient, ToServer,
};
use minofall_search::Skill;

use self::own_board::OwnBoard;
use self::replica::MatchReplica;
use crate::match_state::Match;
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
    /// The connection broke while the client was waiting for a quick match.
    LeftQueue,
    /// The server said something that the rules do not allow.
    OutOfStep,
}

/// One player's or spectator's end of a network room. It has no socket: feed it [`LinkEvent`]s and
/// the time, and carry out the [`LinkOrder`]s that it gives back. After a drop it dials again until
/// the server answers, since only the server knows whether the room is still there.
#[derive(Debug)]
pub struct RoomClient {
    hello: Hello,
    bot: Option<Skill>,
    state: ConnectionState,
    /// When the server was last heard, or last dialled.
    last_contact: Micros,
    /// When the server was last heard, if it has been lost since.
    lost_at: Option<Micros>,
    /// Until then, the hello of a connection that was given up may yet arrive and take this one's place.
    stray_hello_until: Micros,
    queue_place: Option<(Rating, u32)>,
    membership: Option<Membership>,
    match_rules: Option<MatchRules>,
    roster: Roster,
    chat: VecDeque<ChatLine>,
    /// What this client has said that the room has not yet answered. A drop may have lost it.
    unanswered: VecDeque<Remark>,
    was_too_talkative: bool,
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
    rejoin: Rejoin,
    you: MemberId,
}

impl RoomClient {
    /// The server pings twice a second, so a silence this long means a dead connection.
    const LONGEST_SILENCE: Micros = Micros::from_secs(3);
    const FIRST_DIAL_TIMEOUT: Micros = Micros::from_secs(8);
    const REDIAL_AFTER: Micros = Micros::from_millis(400);
    /// There is less hurry once the seat in a match is lost.
    const SLOW_REDIAL_AFTER: Micros = Micros::from_secs(2);
    /// After this long without the server, it has certainly put the player out of any match.
    const CUT_OFF_AFTER: Micros = Micros(server::LONGEST_SILENCE.0 + server::TIME_TO_REJOIN.0);

    pub fn new(hello: Hello, now: Micros) -> Self {
        Self {
            hello,
            bot: None,
            state: ConnectionState::Dialling,
            last_contact: now,
            lost_at: None,
            stray_hello_until: Micros::ZERO,
            queue_place: None,
            membership: None,
            match_rules: None,
            roster: Roster::default(),
            chat: VecDeque::new(),
            unanswered: VecDeque::new(),
            was_too_talkative: false,
            replica: None,
            now,
            orders: vec![LinkOrder::Dial],
        }
    }

    /// Lets a bot play this client's board. Call [`RoomClient::think`] after each advance.
    pub fn with_bot(self, skill: Skill) -> Self {
        Self { bot: Some(skill), ..self }
    }

    pub fn goal(&self) -> &Goal {
        &self.hello.goal
    }

    /// The room's code, once the server has let this client in.
    pub fn code(&self) -> Option<&RoomCode> {
        self.membership.as_ref().map(|it| &it.rejoin.code)
    }

    /// What a new client, such as a reloaded page, needs to take this one's place. It asks for all
    /// of a match that is on, and for none of one that is over.
    pub fn way_back(&self) -> Option<Rejoin> {
        let rejoin = self.membership.as_ref()?.rejoin.clone();
        let unfinished = self.replica.as_ref().filter(|it| !it.current_match.is_over());
        Some(Rejoin {
            next_entry: unfinished.map_or(rejoin.next_entry, |it| it.match_entry),
            ..rejoin
        })
    }

    /// While it waits for a quick match: the player's rating, and how many others are waiting.
    pub fn queue_place(&self) -> Option<(Rating, u32)> {
        self.queue_place
    }

    /// The rules of the room's next match.
    pub fn match_rules(&self) -> Option<&MatchRules> {
        self.match_rules.as_ref()
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn me(&self) -> Option<&Member> {
        let you = self.membership.as_ref()?.you;
        self.roster.members.iter().find(|member| member.id == you)
    }

    /// The latest lines, oldest first.
    pub fn chat(&self) -> &VecDeque<ChatLine> {
        &self.chat
    }

    /// Whether the server has turned down a remark since this was last asked.
    pub fn take_too_talkative(&mut self) -> bool {
        std::mem::take(&mut self.was_too_talkative)
    }

    /// Whether it has been without the server for so long that any match is forfeited.
    pub fn is_cut_off(&self) -> bool {
        self.lost_at.is_some_and(|lost_at| self.now > lost_at + Self::CUT_OFF_AFTER)
    }

    pub fn is_live(&self) -> bool {
        self.state == ConnectionState::Live
    }

    pub fn is_catching_up(&self) -> bool {
        self.state == ConnectionState::CatchingUp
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
            _ => self.roster.members.iter().any(|it| Some(it.id) == id && it.is_away),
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
            if !self.has_place() {
                self.give_up(DisconnectReason::NoAnswer);
            } else {
                self.dial();
            }
        }
    }

    /// Gives up the present connection and makes another, without waiting to.
    pub fn dial(&mut self) {
        if self.is_catching_up() {
            self.stray_hello_until =
                self.last_contact + server::LONGEST_SILENCE + Self::LONGEST_SILENCE;
        }
        self.lost_at.get_or_insert(self.last_contact);
        self.state = ConnectionState::Dialling;
        self.last_contact = self.now;
        self.orders.push(LinkOrder::Dial);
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

    /// Sends a message to the room, unless the connection is down.
    pub fn send(&mut self, message: ToServer) {
        if self.is_live() || self.queue_place.is_some() {
            self.orders.push(LinkOrder::Send(message));
        }
    }

    /// Says something in the room's chat: now, or once the connection is back.
    pub fn say(&mut self, remark: Remark) {
        self.unanswered.push_back(remark.clone());
        self.send(ToServer::Say(remark));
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
                let mut hello = self.hello.clone();
                if let Some(membership) = &self.membership {
                    hello.goal = Goal::Rejoin(membership.rejoin.clone());
                }
                self.orders.push(LinkOrder::Send(ToServer::Hello(hello)));
                self.state = ConnectionState::CatchingUp;
            }
            (LinkEvent::Closed(cause), _) if !self.has_place() => {
                self.give_up(DisconnectReason::Unreachable(cause));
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

    /// Whether a room is keeping a place for this client, which makes it worth dialling again.
    fn has_place(&self) -> bool {
        self.membership.is_some() || matches!(self.hello.goal, Goal::Rejoin(_))
    }

    fn give_up(&mut self, why: DisconnectReason) {
        let why = self.queue_place.take().map_or(why, |_| DisconnectReason::LeftQueue);
        self.state = ConnectionState::Disconnected(why);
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
            _ if !self.has_place() => Self::FIRST_DIAL_TIMEOUT,
            ConnectionState::Down if self.is_cut_off() => Self::SLOW_REDIAL_AFTER,
            ConnectionState::Down => Self::REDIAL_AFTER,
            _ => Self::LONGEST_SILENCE,
        }
    }
}
