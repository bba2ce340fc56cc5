//! Another program as a player: the game's side of the protocol.

use std::io;
use std::time::Duration;

use minofall_engine::{Game, Move};
use minofall_formats::tbp::{FromBot, Suggestion, ToBot};
use minofall_search::Position;

use crate::allowance::Allowance;
use crate::player::{Effort, Forfeit, Player};
use crate::position::Told;
use crate::process::BotProcess;
use crate::rules::TRANSLATOR;

#[derive(Debug, thiserror::Error)]
#[error("cannot start {program}: {cause}")]
pub struct CannotStart {
    program: String,
    cause: io::Error,
}

pub struct External {
    program: String,
    arguments: Vec<String>,
    patience: Duration,
    /// None after a forfeit, until the next game starts a new one.
    session: Option<Session>,
    allowance: Allowance,
    effort: Effort,
}

impl External {
    /// It gets `think` of CPU time a move, and has hung if an answer takes `patience` longer.
    pub fn start(
        program: &str,
        arguments: &[String],
        think: Duration,
        patience: Duration,
    ) -> Result<Self, CannotStart> {
        let (program, patience) = (program.to_owned(), think + patience);
        match Session::new(&program, arguments, patience) {
            Err(cause) => Err(CannotStart { program, cause }),
            Ok(session) => Ok(Self {
                program,
                arguments: arguments.to_vec(),
                patience,
                session: Some(session),
                allowance: Allowance::new(think),
                effort: Effort::default(),
            }),
        }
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
            session.get_ready()?;
        }
        session.tell(Position::of(game).ok_or(Forfeit::NoMove)?, last_move)?;
        let (Suggestion { moves, move_info }, cpu) = session.take_turn(&mut self.allowance)?;
        // The extra time spent on a bot that has given up bought it nothing.
        if !moves.is_empty() {
            let nodes = move_info.and_then(|info| info.nodes?.as_f64()).unwrap_or(0.0) as u64;
            self.effort += Effort { moves: 1, cpu, nodes };
        }
        Ok(moves.into_iter().map(|told| TRANSLATOR.read_move(told)).collect())
    }

    fn finish(&mut self, has_forfeited: bool) -> Effort {
        self.session.take_if(|_| has_forfeited);
        self.allowance = Allowance::new(self.allowance.per_move());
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
    /// What the bot believes. None until its first game.
    told: Option<Told>,
    /// Its CPU time when its last turn ended.
    booked: Duration,
}

impl Session {
    /// An empty suggestion may only mean that the bot has not thought yet. It is believed after
    /// each of these extra spells has changed nothing.
    const SECOND_CHANCES_MS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
    /// Answering is not charged, up to this much. It takes microseconds if a core is free. If none
    /// is, the bot's search runs on while its answer and then the arena each wait a scheduler's
    /// tick, and charging for that would starve it of time on the next position.
    const FREE_ANSWER: Duration = Duration::from_millis(8);
    /// For forgetting the last game, which is not charged to the next.
    const TIDYING: Duration = Duration::from_millis(250);

    fn new(program: &str, arguments: &[String], patience: Duration) -> io::Result<Self> {
        let process = BotProcess::spawn(program, arguments)?;
        Ok(Self { process, patience, told: None, booked: Duration::ZERO })
    }

    fn get_ready(&mut self) -> Result<(), Forfeit> {
        if self.told.take().is_some() {
            self.process.send(&ToBot::Stop)?;
            self.think_for(Self::TIDYING)?;
        } else {
            self.shake_hands()?;
        }
        self.booked = self.process.cpu();
        Ok(())
    }

    fn shake_hands(&mut self) -> Result<(), Forfeit> {
        let FromBot::Info(_) = self.process.answer(self.patience)? else {
            return Err(Forfeit::OutOfTurn);
        };
        self.process.send(&ToBot::Rules { randomizer: Some("seven_bag".to_owned()) })?;
        match self.process.answer(self.patience)? {
            FromBot::Ready => Ok(()),

            _ => Err(Forfeit::OutOfTurn),
        }
    }

    /// Brings the bot up to date. It keeps its search unless garbage has risen, for which the
    /// protocol has no message but a fresh start.
    fn tell(&mut self, position: Position, last_move: Option<Move>) -> Result<(), Forfeit> {
        let truth = Told(position);
        let mut messages = Vec::new();
        if let Some((mut told, played)) = self.told.take().zip(last_move) {
            if told.play(played)
                && (&told.0.board, told.0.held) == (&truth.0.board, truth.0.held)
                && truth.0.queue.starts_with(&told.0.queue)
            {
                let revealed = truth.0.queue.iter().skip(told.0.queue.len());
                let pieces = revealed.map(|&kind| TRANSLATOR.write_piece(kind));
                messages.push(ToBot::Play { played: TRANSLATOR.write_move(played) });
                messages.extend(pieces.map(|piece| ToBot::NewPiece { piece }));
            } else {
                messages.extend([ToBot::Stop, ToBot::Start(truth.to_start())]);
            }
        } else {
            messages.push(ToBot::Start(truth.to_start()));
        }
        self.told = Some(truth);
        messages.iter().try_for_each(|message| self.process.send(message))
    }

    /// Lets the bot think, and asks it. Also tells all the CPU time that this took.
    fn take_turn(&mut self, allowance: &mut Allowance) -> Result<(Suggestion, Duration), Forfeit> {
        self.process.think_until(self.booked + allowance.grant(), self.patience)?;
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
        allowance.spend(used.saturating_sub(free));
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
