//! Another program as a player: the game's side of the protocol.

use std::io;
use std::time::Duration;

use minofall_engine::{Game, Move};
use minofall_formats::tbp::{ExactRules, FromBot, SITUATION_FEATURE, Suggestion, ToBot};
use minofall_search::Position;

use crate::player::{Effort, Forfeit, Player};
use crate::position::TrackedPosition;
use crate::process::BotProcess;
use crate::rules::{TRANSLATOR, rules};
use crate::terms::Terms;
use crate::think_time::ThinkTime;

/// The error for a bot's program that could not be run.
#[derive(Debug, thiserror::Error)]
#[error("cannot start {program}: {cause}")]
pub struct CannotStart {
    program: String,
    cause: io::Error,
}

/// Another program as a [`Player`]. It is run as a child process, and spoken to in TBP.
pub struct External {
    program: String,
    arguments: Vec<String>,
    patience: Duration,
    /// The running process. After a forfeit there is none until the next game starts one.
    session: Option<Session>,
    think_time: ThinkTime,
    effort: Effort,
    /// What a bot is told if it can understand more than the plain protocol.
    exact_rules: Option<ExactRules>,
    opponent: Option<Box<Position>>,
}

impl External {
    /// It gets `think` of CPU time a move, and has hung if an answer takes `patience` longer.
    pub fn start(
        program: &str,
        arguments: &[String],
        think: Duration,
        patience: Duration,
    ) -> Result<Self, CannotStart> {
        let program = program.to_owned();
        let patience = think + patience;
        match Session::new(&program, arguments, patience) {
            Err(cause) => Err(CannotStart { program, cause }),
            Ok(session) => Ok(Self {
                program,
                arguments: arguments.to_vec(),
                patience,
                session: Some(session),
                think_time: ThinkTime::new(think),
                effort: Effort::default(),
                exact_rules: None,
                opponent: None,
            }),
        }
    }

    /// Unless the rules are the usual ones, a bot that asks is told of them, of waiting garbage and
    /// of its opponent. Under the usual rules no bot is, so that all play on equal terms.
    pub fn under(mut self, terms: &Terms) -> Self {
        self.exact_rules = (terms.rules != rules()).then(|| ExactRules {
            rules: terms.rules.sheet().clone(),
            key_interval_us: terms.keys.key_interval.0.try_into().unwrap_or(u32::MAX),
        });
        self
    }
}

impl Player for External {
    fn suggest(&mut self, game: &Game, last_move: Option<Move>) -> Result<Vec<Move>, Forfeit> {
        let session = match &mut self.session {
            Some(session) => session,
            none => none.insert(
                Session::new(&self.program, &self.arguments, self.patience)
                    .map_err(|error| Forfeit::Gone(error.to_string()))?,
            ),
        };
        if last_move.is_none() {
            session.get_ready(self.exact_rules.as_ref())?;
        }
        let position = Position::of(game).ok_or(Forfeit::NoMove)?;
        session.tell(Position { opponent: self.opponent.take(), ..position }, last_move)?;
        let (Suggestion { moves, move_info }, cpu) = session.take_turn(&mut self.think_time)?;
        // The extra time spent on a bot that has given up bought it nothing.
        if !moves.is_empty() {
            let nodes = move_info.and_then(|info| info.nodes?.as_f64()).unwrap_or(0.0) as u64;
            self.effort += Effort { moves: 1, cpu, nodes };
        }
        Ok(moves.into_iter().map(|it| TRANSLATOR.read_move(it)).collect())
    }

    fn see_opponent(&mut self, opponent: &Game) {
        self.opponent = Position::of(opponent).map(Box::new);
    }

    fn finish(&mut self, has_forfeited: bool) -> Effort {
        self.session.take_if(|_| has_forfeited);
        self.think_time = ThinkTime::new(self.think_time.per_move());
        std::mem::take(&mut self.effort)
    }
}

impl Drop for External {
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            session.process.quit();
        }
    }
}

/// One life of the bot's process.
struct Session {
    process: BotProcess,
    patience: Duration,
    /// The position as the bot has been told it, once its first game has begun.
    tracked: Option<TrackedPosition>,
    hears_situations: bool,
    /// Its CPU time when its last turn ended.
    booked: Duration,
}

impl Session {
    /// An empty suggestion may only mean that the bot has not thought yet. It is believed after
    /// each of these extra slices of time has changed nothing.
    const SECOND_CHANCES_MS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
    /// Answering is not charged, up to this much. It takes microseconds if a core is free. If none
    /// is, the bot's search runs on while its answer and then the arena each wait a scheduler's
    /// tick, and charging for that would starve it of time on the next position.
    const FREE_ANSWER: Duration = Duration::from_millis(8);
    /// The time that a bot gets to forget the last game, which is not charged to the next.
    const TIDYING: Duration = Duration::from_millis(250);

    fn new(program: &str, arguments: &[String], patience: Duration) -> io::Result<Self> {
        let process = BotProcess::spawn(program, arguments)?;
        Ok(Self {
            process,
            patience,
            tracked: None,
            hears_situations: false,
            booked: Duration::ZERO,
        })
    }

    fn get_ready(&mut self, exact_rules: Option<&ExactRules>) -> Result<(), Forfeit> {
        if self.tracked.take().is_some() {
            self.process.send(&ToBot::Stop)?;
            self.think_for(Self::TIDYING)?;
        } else {
            self.handshake(exact_rules)?;
        }
        self.booked = self.process.cpu();
        Ok(())
    }

    fn handshake(&mut self, exact_rules: Option<&ExactRules>) -> Result<(), Forfeit> {
        let FromBot::Info(info) = self.process.answer(self.patience)? else {
            return Err(Forfeit::OutOfTurn);
        };
        let understands = info.features.iter().any(|feature| feature == SITUATION_FEATURE);
        let minofall = exact_rules.filter(|_| understands).cloned().map(Box::new);
        self.hears_situations = minofall.is_some();
        self.process.send(&ToBot::Rules { randomizer: Some("seven_bag".to_owned()), minofall })?;
        match self.process.answer(self.patience)? {
            FromBot::Ready => Ok(()),

            _ => Err(Forfeit::OutOfTurn),
        }
    }

    /// Brings the bot up to date. It keeps its search unless garbage has risen, for which the
    /// protocol has no message but a fresh start.
    fn tell(&mut self, position: Position, last_move: Option<Move>) -> Result<(), Forfeit> {
        let truth = TrackedPosition(position);
        let mut messages = Vec::new();
        if let Some((mut tracked, played)) = self.tracked.take().zip(last_move) {
            if tracked.play(played)
                && (&tracked.0.board, tracked.0.held) == (&truth.0.board, truth.0.held)
                && truth.0.queue.starts_with(&tracked.0.queue)
            {
                let revealed = truth.0.queue.iter().skip(tracked.0.queue.len());
                let pieces = revealed.map(|&kind| TRANSLATOR.write_piece(kind));
                messages.push(ToBot::Play { played: TRANSLATOR.write_move(played) });
                messages.extend(pieces.map(|piece| ToBot::NewPiece { piece }));
            } else {
                messages.extend([ToBot::Stop, ToBot::Start(truth.to_start())]);
            }
        } else {
            messages.push(ToBot::Start(truth.to_start()));
        }
        messages.extend(self.hears_situations.then(|| ToBot::Situation(truth.situation())));
        self.tracked = Some(truth);
        messages.iter().try_for_each(|message| self.process.send(message))
    }

    /// Lets the bot think, and asks it. Also tells all the CPU time that this took.
    fn take_turn(&mut self, think_time: &mut ThinkTime) -> Result<(Suggestion, Duration), Forfeit> {
        self.process.think_until(self.booked + think_time.grant(), self.patience)?;
        let asked_at = self.process.cpu();
        let mut suggestion = self.ask()?;
        let free = self.process.cpu().saturating_sub(asked_at).min(Self::FREE_ANSWER);

        for millis in Self::SECOND_CHANCES_MS {
            if suggestion.moves.is_empty() {
                self.think_for(Duration::from_millis(millis))?;
                suggestion = self.ask()?;
            }
        }
        let before = std::mem::replace(&mut self.booked, self.process.cpu());
        let used = self.booked.saturating_sub(before);
        think_time.spend(used.saturating_sub(free));
        Ok((suggestion, used))
    }

    fn think_for(&mut self, time: Duration) -> Result<(), Forfeit> {
        let target = self.process.cpu() + time;
        self.process.think_until(target, self.patience)
    }

    fn ask(&mut self) -> Result<Suggestion, Forfeit> {
        self.process.send(&ToBot::Suggest)?;
        match self.process.answer(self.patience)? {
            FromBot::Suggestion(suggestion) => Ok(suggestion),
            _ => Err(Forfeit::OutOfTurn),
        }
    }
}
