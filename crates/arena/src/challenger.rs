//! Another program as an opponent in a live game, which has gravity and rules of its own.

use std::time::Duration;

use minofall_engine::{Game, KeyPlanner, Mode, Move, Setup};
use minofall_search::{MoveChooser, MoveRequest, PlannedMove, Skill};

use crate::external::External;
use crate::game::{Exit, judge};
use crate::player::{Forfeit, Player};
use crate::rules::{rules, suits_the_protocol};
use crate::series::Program;

/// Another program that speaks TBP, answering [`MoveRequest`]s in place of our own bot.
pub struct Challenger {
    program: External,
    last_move: Option<Move>,
}

/// Why another program cannot play, or has stopped playing.
#[derive(Debug, thiserror::Error)]
pub enum ChallengerError {
    #[error("it needs the usual seven pieces, hold, a preview, and a well of 10 by 20")]
    Rules,
    #[error("its command is empty, or has a quote that is not closed")]
    Command,
    #[error(transparent)]
    CannotStart(#[from] crate::external::CannotStart),
    #[error(transparent)]
    Forfeit(#[from] Forfeit),
}

impl Challenger {
    const THINK: Duration = Duration::from_millis(50);
    const TIMEOUT: Duration = Duration::from_secs(5);

    pub fn start(command: &str) -> Result<Self, ChallengerError> {
        let Ok(Program::Command { program, arguments }) = command.parse() else {
            return Err(ChallengerError::Command);
        };
        let program = External::start(&program, &arguments, Self::THINK, Self::TIMEOUT)?;
        Ok(Self { program, last_move: None })
    }

    /// Asks the program, and finds the keys for its answer.
    ///
    /// The protocol cannot tell it of gravity or of other kicks, so its move is judged by the
    /// arena's rules. If that move is fair there but out of reach here, our own bot's is made.
    pub fn run(&mut self, request: MoveRequest) -> Result<PlannedMove, ChallengerError> {
        if !suits_the_protocol(request.game.rules()) {
            return Err(ChallengerError::Rules);
        }
        if request.game.piece().is_none() {
            return Ok(MoveRequest { chooser: MoveChooser::Given(Vec::new()), ..request }.run());
        }
        let moves = self.program.suggest(&request.game, self.last_move)?;
        let wanted = match as_in_the_arena(&request.game)
            .map(|game| judge(&game, &moves, KeyPlanner::INSTANT))
        {
            Some(Ok((wanted, _))) => vec![wanted],
            Some(Err(Exit::Forfeited(why))) => return Err(why.into()),
            Some(Err(_)) | None => Vec::new(),
        };
        let mut plan = MoveRequest { chooser: MoveChooser::Given(wanted), ..request.clone() }.run();
        if plan.chosen.is_none() {
            plan = MoveRequest { chooser: MoveChooser::Skilled(Skill::new(9)), ..request }.run();
        }
        self.last_move = plan.chosen.or(self.last_move);
        Ok(plan)
    }
}

/// The same position under the arena's rules, or `None` if the piece could not appear there.
fn as_in_the_arena(game: &Game) -> Option<Game> {
    let queue = [game.piece()?.kind].into_iter().chain(game.previews()).collect();
    let plain = Setup::new(rules(), Mode::Versus);
    let mut twin =
        Game::new(Setup { board: game.board().clone(), queue, held: game.held(), ..plain }).ok()?;
    twin.advance_to(twin.now());
    twin.piece().is_some().then_some(twin)
}
