//! One player's game. This file holds its state; `clock` runs its timers, `controls` takes
//! its keys, `falling` moves its piece, and `turnover` locks that piece and brings the next.
//! `goals` and `sandbox` hold what only some modes need, `score` keeps the score,
//! `exchange` trades garbage, `frames` drives the same moves for rules that count in frames, and
//! `recorded` drives them for a game that was played in another program.

mod clock;
mod controls;
mod exchange;
mod falling;
mod frames;
mod goals;
mod recorded;
mod sandbox;
mod score;
mod turnover;

use std::sync::Arc;

use self::controls::Keys;
use self::falling::FallingPiece;
use self::frames::FramePlay;
pub use self::recorded::{Recorded, Timing};
use crate::auto_shift::AutoShift;
use crate::board::{Block, Board};
use crate::event::{Event, Outcome, Timed};
use crate::garbage::{Cheese, add_starting_blocks};
use crate::garbage_queue::GarbageQueue;
use crate::grades::CheckpointProgress;
use crate::handling::Handling;
use crate::input::Action;
use crate::movement::Playfield;
use crate::piece::{PieceKind, Placement};
use crate::progress::{Level, Progress};
use crate::queue::Queue;
use crate::rules::Ruleset;
use crate::scoring::{ProductCombo, Streak};
use crate::setup::{Goal, Mode, Setup, SetupError};
use crate::time::Micros;

/// A game in progress. Feed it with [`Game::apply`] and [`Game::advance_to`]; clone it to
/// look ahead or to come back later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Arc<Ruleset>,
    goal: Goal,
    handling: Handling,
    timing: Timing,
    /// When the first piece appears.
    start: Micros,
    now: Micros,

    board: Board,
    phase: Phase,
    first_piece: Option<Placement>,
    queue: Queue,
    held: Option<PieceKind>,
    hold_is_used: bool,
    garbage_queue: GarbageQueue,
    rows_sent: u32,
    cheese: Cheese,
    has_gravity: bool,

    keys: Keys,
    auto_shift: AutoShift,
    hard_drop_guarded_until: Micros,
    /// Unused unless the rules have frames.
    frames: FramePlay,

    progress: Progress,
    streak: Streak,
    product_combo: ProductCombo,
    /// Rows that the piece in play has been soft-dropped.
    soft_rows: u32,
    checkpoint_progress: CheckpointProgress,
    /// Timers fired and frames played so far.
    steps: u64,
    /// Gathered during one call and handed to the caller, so empty between calls.
    events: Vec<Timed<Event>>,
}

/// Whether a game is waiting for a piece, has one in play, or is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Waiting { spawn_at: Micros },
    Falling(FallingPiece),
    Over(Outcome),
}

impl Game {
    /// A game at time zero. Its first piece appears once it is advanced past the countdown.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let board = starting_board(&setup)?;
        let progress = Progress::new(&setup.rules, setup.level);
        let mut game = Self {
            goal: setup.goal,
            handling: setup.handling,
            timing: setup.timing,
            start: setup.countdown,
            now: Micros::ZERO,
            board,
            phase: Phase::Waiting { spawn_at: setup.countdown },
            first_piece: setup.first_piece,
            queue: Queue::new(&setup),
            held: setup.held,
            hold_is_used: false,
            garbage_queue: GarbageQueue::new(setup.seed),
            rows_sent: 0,
            cheese: Cheese::new(setup.seed),
            has_gravity: setup.goal != Goal::Sandbox,
            keys: Keys::default(),
            auto_shift: AutoShift::default(),
            hard_drop_guarded_until: Micros::ZERO,
            progress: Progress { score: setup.score.into(), lines: setup.lines, ..progress },
            frames: FramePlay::new(),
            product_combo: ProductCombo::default(),
            soft_rows: 0,
            checkpoint_progress: CheckpointProgress::default(),
            steps: 0,
            streak: Streak::default(),
            events: Vec::new(),
            rules: setup.rules,
        };
        if !game.refill_cheese() {
            return Err(SetupError::TooManyStartingRows { most: 0 });
        }
        Ok(game)
    }

    /// The setup that takes an endless game up where it stands, with the rest of its bag.
    pub fn next_sitting(&self, fresh_seed: u64) -> Setup {
        Setup {
            goal: self.goal,
            seed: fresh_seed,
            level: Level::clamped(self.progress.level),
            board: self.board.clone(),
            queue: self
                .piece()
                .map(|piece| piece.kind)
                .into_iter()
                .chain(self.queue.decided())
                .collect(),
            held: self.held,
            score: self.progress.score.try_into().unwrap_or(u32::MAX),
            lines: self.progress.lines,
            ..Setup::new(self.rules.clone(), Mode::Zen)
        }
    }

    /// The same position, to be tried at leisure. No time limit runs out, no timed garbage rises,
    /// and no hard drop that was meant for the last piece can still be on its way.
    pub fn at_leisure(self) -> Self {
        let is_timed = matches!(self.goal, Goal::Time(_) | Goal::Survive);
        let goal = if is_timed { Goal::Lines(u32::MAX) } else { self.goal };
        Self { goal, hard_drop_guarded_until: Micros::ZERO, ..self }
    }

    /// A measure of the work done so far, by which a caller can refuse a game that takes too much.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// The game's clock, which includes the countdown and stops when the game ends.
    pub fn now(&self) -> Micros {
        self.now
    }

    /// Time since the first piece appeared.
    pub fn time_played(&self) -> Micros {
        self.now - self.start
    }

    /// Time until the first piece appears.
    pub fn countdown_left(&self) -> Micros {
        self.start - self.now
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn playfield(&self) -> Playfield<'_> {
        Playfield { rules: &self.rules, board: &self.board }
    }

    /// The piece in play, if there is one at this moment.
    pub fn piece(&self) -> Option<Placement> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where a hard drop would put the piece.
    pub fn landing(&self) -> Option<Placement> {
        self.piece().map(|piece| self.playfield().dropped(piece))
    }

    /// Whether the player may see the [landing](Game::landing).
    pub fn shows_ghost(&self) -> bool {
        let controls = &self.rules.sheet().controls;
        controls.ghost && controls.ghost_below.is_none_or(|level| self.progress.level < level.get())
    }

    /// The coming pieces that the player may see.
    pub fn previews(&self) -> impl Iterator<Item = PieceKind> {
        self.queue.previews(&self.rules)
    }

    /// The piece in play and all that will follow it, which no player may see. It has no end.
    pub fn dealt(&self) -> impl Iterator<Item = PieceKind> + use<> {
        let (rules, mut queue) = (self.rules.clone(), self.queue.clone());
        let first = self.piece().or(self.first_piece).map(|piece| piece.kind);
        first.into_iter().chain(std::iter::repeat_with(move || queue.deal(&rules)))
    }

    /// The pieces of the bag that follow the previews, sorted. None where there is no bag.
    pub fn left_in_bag(&self) -> Option<Vec<PieceKind>> {
        self.queue.left_in_bag(&self.rules)
    }

    pub fn held(&self) -> Option<PieceKind> {
        self.held
    }

    pub fn can_hold(&self) -> bool {
        self.rules.allows(Action::Hold) && !self.hold_is_used
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn streak(&self) -> Streak {
        self.streak
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome != Outcome::Finished)
    }

    fn falling(&self) -> Option<FallingPiece> {
        match self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn emit(&mut self, event: Event) {
        self.events.push(Timed { at: self.now, what: event });
    }

    fn end(&mut self, outcome: Outcome) {
        self.phase = Phase::Over(outcome);
        self.emit(Event::Over(outcome));
    }
}

/// The board that play starts on, once the setup is known to suit its rules.
fn starting_board(setup: &Setup) -> Result<Board, SetupError> {
    let (rules, mut board) = (&*setup.rules, setup.board.clone());
    if board.size() != rules.size() {
        return Err(SetupError::WrongSize { board: board.size(), rules: rules.size() });
    }
    if !rules.start_levels().contains(&setup.level.get()) {
        let (least, most) = rules.start_levels().into_inner();
        return Err(SetupError::NoSuchLevel { least, most });
    }
    if setup.queue.len() > Queue::LONGEST {
        return Err(SetupError::QueueTooLong { most: Queue::LONGEST });
    }
    let on_board = board.blocks().filter_map(|(_, block)| match block {
        Block::Piece(kind) => Some(kind),
        Block::Garbage => None,
    });
    let chosen = setup.queue.iter().chain(setup.bags.iter()).copied();
    let dealt = chosen.chain(setup.first_piece.map(|piece| piece.kind));
    if on_board.chain(dealt).chain(setup.held).any(|kind| kind.index() >= rules.pieces().len()) {
        return Err(SetupError::ForeignPiece);
    }

    board.clear_full_rows();
    let most = rules.most_starting_rows().saturating_sub(board.stack_height() as u32);
    if setup.starting_rows > most
        || !add_starting_blocks(&mut board, setup.starting_rows, setup.seed)
    {
        return Err(SetupError::TooManyStartingRows { most });
    }
    if setup.first_piece.is_some_and(|piece| !board.fits(rules.shape(piece))) {
        return Err(SetupError::PieceDoesNotFit);
    }
    Ok(board)
}
