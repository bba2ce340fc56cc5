//! The state of a game, as the JSON that `minofall simulate` prints.

use minofall_engine::{
    Cell, Event, Facing, FinesseJudge, Game, Letter, Lock, Micros, Outcome, Seat, Setup, Shape,
    Spin, Timed,
};
use serde::Serialize;

use crate::{Entrant, MatchReplay, Replay, ReplayError, write_board};

/// How a game stands at its end, in the form that the commands print.
#[derive(Debug, Serialize)]
pub struct FinalState {
    time_ms: Micros,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    over: Option<Outcome>,
    board: Vec<String>,
    piece: Option<PieceInPlay>,
    hold: Option<Letter>,
    next: String,
    locks: Vec<LockedPiece>,
    /// Why a board of another game's match is empty here.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
}

#[derive(Debug, Serialize)]
struct PieceInPlay {
    kind: Letter,
    facing: Facing,
    cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
struct LockedPiece {
    time_ms: Micros,
    kind: Letter,
    cells: Vec<Cell>,
    lines: u32,
    spin: Spin,
    points: u64,
    attack: u32,
    finesse_fault: bool,
}

/// Gathers a game's locks from its events, since a [`Game`] keeps no history.
pub struct LockLog {
    judge: FinesseJudge,
    locks: Vec<(Timed<Lock>, bool)>,
}

impl LockLog {
    pub fn new(setup: &Setup) -> Self {
        Self { judge: FinesseJudge::new(setup.rules.clone()), locks: Vec::new() }
    }

    pub fn observe(&mut self, event: &Timed<Event>) {
        let is_fault = self.judge.observe(&event.what).is_some_and(|verdict| verdict.is_fault());
        if let Event::Locked(lock) = event.what {
            self.locks.push((Timed { at: event.at, what: lock }, is_fault));
        }
    }
}

/// A whole match, as `minofall verify` prints it.
#[derive(Debug, Serialize)]
pub struct MatchState {
    players: Vec<Entrant>,
    wins: Vec<u32>,
    winner: Option<Seat>,
    rounds: Vec<RoundState>,
}

#[derive(Debug, Serialize)]
struct RoundState {
    winner: Option<Seat>,
    boards: Vec<FinalState>,
}

impl MatchState {
    pub fn of(replay: &MatchReplay) -> Result<Self, ReplayError> {
        let mut states = Vec::new();
        replay.verify_by(|board| {
            let (state, game) = FinalState::with_game(board)?;
            states.push(state);
            Ok(game)
        })?;
        let mut states = states.into_iter();
        let rounds = replay.rounds.iter().map(|round| RoundState {
            winner: round.winner,
            boards: Vec::from_iter(replay.seats().zip(&mut states).map(|(seat, state)| {
                FinalState { refused: round.refusal(seat).map(str::to_owned), ..state }
            })),
        });
        Ok(Self {
            players: replay.entrants.clone(),
            wins: replay.seats().map(|seat| replay.wins(seat)).collect(),
            winner: replay.winner(),
            rounds: rounds.collect(),
        })
    }
}

impl FinalState {
    /// Fails if the replay does not reproduce.
    pub fn of(replay: &Replay) -> Result<Self, ReplayError> {
        Self::with_game(replay).map(|(state, _)| state)
    }

    fn with_game(replay: &Replay) -> Result<(Self, Game), ReplayError> {
        let mut log = LockLog::new(&replay.setup);
        let game = replay.verify(|event| log.observe(event))?;
        Ok((Self::new(&game, &log), game))
    }

    pub fn new(game: &Game, log: &LockLog) -> Self {
        let (rules, progress) = (game.rules(), game.progress());
        let letter = |kind| rules.piece(kind).letter;
        let cells = |shape: Shape| shape.cells().collect();
        let countdown = game.now() - game.time_played();
        let locks =
            log.locks.iter().map(|&(Timed { at, what: lock }, finesse_fault)| LockedPiece {
                time_ms: at - countdown,
                kind: letter(lock.piece.kind),
                cells: cells(lock.shape),
                lines: lock.clear.lines,
                spin: lock.clear.spin,
                points: lock.points,
                attack: lock.attack,
                finesse_fault,
            });
        Self {
            time_ms: game.time_played(),
            score: progress.score,
            lines: progress.lines,
            level: progress.level,
            pieces: progress.pieces,
            over: game.outcome(),
            board: write_board(game.board(), rules),
            piece: game.piece().map(|piece| PieceInPlay {
                kind: letter(piece.kind),
                facing: piece.facing,
                cells: cells(rules.shape(piece)),
            }),
            hold: game.held().map(letter),
            next: game.previews().map(|kind| letter(kind).get()).collect(),
            locks: locks.collect(),
            refused: None,
        }
    }
}
