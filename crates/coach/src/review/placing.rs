//! A replay, cut into its pieces.

use std::sync::Arc;

use minofall_engine::{
    Event, FinesseJudge, Game, Input, KeyPlanner, Lock, Micros, Move, SetupError, Step, Timed, Turn,
};
use minofall_formats::Replay;

use super::overview::{Brief, Overview, Repertoire};
use super::shift_speed::ShiftSpeed;
use crate::Task;
use crate::line::Played;
use crate::opener::Opener;

/// One piece, from its appearing to its lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The game when the piece appeared, or when the board last changed beneath it.
    pub game: Game,
    pub played: Played,
    /// The time since the lock before.
    pub time: Micros,
    pub fault: Option<Fault>,
    pub is_fatal: bool,
    /// How fast the player can steer. No move is suggested that needs more.
    pub keys: KeyPlanner,
    pub repertoire: Repertoire,
    /// Whether it is part of a known opener.
    pub is_in_opener: bool,
    /// This move and those that followed it. They can excuse it, but never count against it.
    pub sequel: Vec<Played>,
}

/// A piece was placed with more keys than it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub keys: u32,
    pub shortest: Vec<Step>,
}

impl Placing {
    /// A move on its own. `after` is what `game` had become by the `lock`.
    pub fn new(game: Game, lock: Lock, after: &Game) -> Self {
        let played = Played::new(&game, lock, after);
        let mut next = after.clone();
        next.advance_to_next_piece();
        Self {
            keys: ShiftSpeed::default().keys(game.rules()),
            game,
            played,
            time: Micros::ZERO,
            fault: None,
            is_fatal: next.is_lost(),
            repertoire: Repertoire::default(),
            is_in_opener: false,
            sequel: vec![played],
        }
    }

    /// The number of the piece in its game, counted from 1.
    pub fn number(&self) -> u32 {
        self.game.progress().pieces + 1
    }

    /// Whether it is one of the first seven pieces, on a board that holds nothing else.
    pub(super) fn is_in_first_bag(&self) -> bool {
        let placed = self.game.progress().pieces as usize;
        placed < 7 && self.game.board().blocks().count() <= 4 * placed
    }

    /// Whether the stack, raised by so many rows, would fill more than half of the well.
    pub(super) fn is_high_with(&self, rows: u32) -> bool {
        let board = self.game.board();
        2 * (board.stack_height() + rows as i32) > board.size().skyline()
    }

    /// Whether `other` fills the same cells with the same piece, and scores the same.
    pub fn is(&self, other: Move) -> bool {
        let Lock { piece, shape, clear, .. } = self.played.lock;
        (piece.kind, shape) == (other.piece.kind, self.game.rules().shape(other.piece))
            && (clear.spin == other.spin || clear.lines == 0)
    }
}

/// The placings of a replay. It is played through once for what only the whole game can tell, and
/// then again as the placings are asked for.
#[derive(Clone, Debug)]
pub struct Placings {
    walk: Walk,
    overview: Overview,
    all: Vec<Played>,
    opener_pieces: usize,
    given: usize,
}

impl Placings {
    /// Three bags are enough for the longest of the common set-ups to pay off.
    const SEQUEL: usize = 22;

    pub fn of(replay: Replay) -> Result<Self, SetupError> {
        let mut walk = Walk::of(replay)?;
        let (mut first_walk, rules) = (walk.clone(), walk.game.rules().clone());
        let (all, briefs): (Vec<_>, Vec<_>) =
            first_walk.by_ref().map(|it| (it.played, Brief::of(&it))).unzip();
        if !first_walk.has_half_turned
            && let Ok(without) = rules.edited(|sheet| sheet.controls.half_turn = false)
        {
            walk.judge = FinesseJudge::new(Arc::new(without));
        }
        let opener =
            walk.game.board().is_empty().then(|| Opener::recognise(&all, &rules)).flatten();
        let (name, pieces) =
            opener.map(|(opener, pieces)| (opener.name().to_owned(), pieces)).unzip();
        let overview = Overview::of(walk.game.goal(), &briefs, name);
        Ok(Self { walk, overview, all, opener_pieces: pieces.unwrap_or(0), given: 0 })
    }

    pub fn replay(&self) -> &Replay {
        &self.walk.replay
    }

    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    /// The next few placings. They are few enough that results come several times a second.
    pub fn next_task(&mut self) -> Option<Task> {
        let placings = Vec::from_iter(self.take(8));
        (!placings.is_empty()).then_some(Task::Examine(placings))
    }

    /// The replay as far as the last placing given.
    pub fn replay_so_far(&self) -> Replay {
        let Replay { mode, rules_name, setup, script, .. } = self.replay();
        let inputs = script.inputs[..self.walk.inputs_done].to_vec();
        Replay::new(*mode, rules_name.clone(), setup.clone(), inputs, &self.walk.game)
    }
}

impl Iterator for Placings {
    type Item = Placing;

    fn next(&mut self) -> Option<Placing> {
        let placing = self.walk.next()?;
        let sequel = self.all[self.given..].iter().copied().take(Self::SEQUEL).collect();
        self.given += 1;
        let is_in_opener = self.given <= self.opener_pieces;
        Some(Placing { sequel, is_in_opener, repertoire: self.overview.repertoire, ..placing })
    }
}

/// Plays a replay a piece at a time. A piece that locks in the instant of its appearing gave the
/// player no choice, and is left out.
#[derive(Clone, Debug)]
struct Walk {
    replay: Arc<Replay>,
    game: Game,
    inputs_done: usize,
    judge: FinesseJudge,
    speed: ShiftSpeed,
    has_half_turned: bool,
    last_lock: Micros,
    /// The game as the placing under way began.
    began: Option<Game>,
}

impl Walk {
    fn of(replay: Replay) -> Result<Self, SetupError> {
        let game = Game::new(replay.setup.clone())?;
        Ok(Self {
            replay: Arc::new(replay),
            judge: FinesseJudge::new(game.rules().clone()),
            game,
            inputs_done: 0,
            speed: ShiftSpeed::default(),
            has_half_turned: false,
            last_lock: Micros::ZERO,
            began: None,
        })
    }

    /// Plays the next timer or input. None at the end.
    fn step(&mut self) -> Option<Vec<Timed<Event>>> {
        let input = self.replay.script.inputs.get(self.inputs_done);
        let until: Micros = input.map_or(self.replay.script.end, |input| input.at);
        if let Some(due) = self.game.next_deadline().filter(|&due| due <= until) {
            return Some(self.game.advance_to(due));
        }
        let &Timed { at, what } = input?;
        self.inputs_done += 1;
        self.began.take_if(|_| matches!(what, Input::Edit(_)));
        let mut events = self.game.apply(at, what);
        // What our timers would do in the instant of a lock, a recording does by further inputs.
        while self.game.piece().is_none()
            && let Some(&Timed { at, what: what @ Input::Recorded(_) }) =
                self.replay.script.inputs.get(self.inputs_done).filter(|next| next.at == at)
        {
            self.inputs_done += 1;
            events.extend(self.game.apply(at, what));
        }
        Some(events)
    }
}

impl Iterator for Walk {
    type Item = Placing;

    fn next(&mut self) -> Option<Placing> {
        let mut placing = None;
        while placing.is_none() {
            for Timed { at, what } in self.step()? {
                self.speed.observe(at, &what);
                let verdict = self.judge.observe(&what).filter(|verdict| verdict.is_fault());
                match what {
                    Event::Locked(lock) => {
                        let time = at - std::mem::replace(&mut self.last_lock, at);
                        let Some(began) = self.began.take() else { continue };
                        let shortest = self.judge.shortest_way(lock.piece.kind, lock.shape);
                        let fault = verdict.zip(shortest).map(|(verdict, way)| Fault {
                            keys: verdict.used,
                            shortest: way.into(),
                        });
                        let keys = self.speed.keys(began.rules());
                        placing = Some(Placing {
                            time,
                            fault,
                            keys,
                            ..Placing::new(began, lock, &self.game)
                        });
                    }
                    Event::Turned { turn: Turn::Half, .. } => self.has_half_turned = true,
                    Event::GarbageRose { .. } | Event::Swept => self.began = None,
                    _ => {}
                }
            }
            if self.began.is_none() && self.game.piece().is_some() {
                self.began = Some(self.game.clone().taken_over());
            }
        }
        placing
    }
}
