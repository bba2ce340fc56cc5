//! The well and what stands round it.

use std::sync::Arc;

use minofall_engine::{
    Block, Board, Cell, Colour, Event, Game, Goal, Lock, Micros, PieceKind, Placement, Ruleset,
    Spin,
};
use minofall_play::{ScriptedGame, ShownGame};
use minofall_settings::BlockImage;

use super::{Effect, Mark, PieceStyle, Streaks, seconds};
use crate::shared::Shared;
use crate::words::Words;

pub struct FieldView<'a> {
    pub rules: &'a Arc<Ruleset>,
    pub images: &'a [Option<BlockImage>],
    /// The colours that pieces take at this level, under rules that have them.
    pub level_colours: &'a [Colour],
    /// It is hidden while the game is paused.
    pub board: Option<&'a Board>,
    pub piece: Option<Placement>,
    pub ghost: Option<Placement>,
    /// Where a click would put the piece.
    pub target: Option<Placement>,
    /// The cell that a click would paint, and with what.
    pub brush: Option<(Cell, Block)>,
    pub marks: Vec<Mark>,
    /// What the coach says of its marks, in a game.
    pub advice: Option<String>,
    /// Rows of garbage that are waiting to rise.
    pub incoming: u32,
    /// Those of them that the next lock could let in.
    pub imminent: u32,
    /// How near the piece is to locking, from 0 to 1.
    pub lock_progress: f32,
    pub held: Option<PieceKind>,
    pub can_hold: bool,
    pub previews: Vec<PieceKind>,
    pub is_in_danger: bool,
    /// Seconds since the game was lost, if it was.
    pub lost_for: Option<f32>,
    pub effects: Vec<Effect>,
    pub callout: Option<Callout>,
    pub streaks: Streaks,
}

/// The name of the latest clear or spin. It leaves back-to-back and combo to the [`Streaks`].
pub struct Callout {
    /// Smaller words above the name, such as "T-spin".
    pub above: Vec<String>,
    pub name: String,
    pub below: Vec<String>,
    /// Whether it is a spin, a quad or better.
    pub is_special: bool,
    pub kind: PieceKind,
    pub age: f32,
}

impl<'a> FieldView<'a> {
    /// `time` is on the game's clock.
    pub(crate) fn new(
        shown: &'a ShownGame,
        images: &'a [Option<BlockImage>],
        time: Micros,
        words: &Words,
    ) -> Self {
        let game = shown.game();
        let sheet = game.rules().sheet();
        let effects: Vec<Effect> = shown
            .recent()
            .map(|moment| Effect {
                event: moment.event,
                age: seconds(time - moment.at),
                may_flash: moment.may_flash,
            })
            .collect();
        let callout = effects.iter().rev().find_map(|effect| match effect.event {
            Event::Locked(lock) => Callout::new(game, lock, effect.age, words),
            _ => None,
        });
        let time_to_lock = game.lock_deadline().map(|due| seconds(due - time));

        Self {
            images,
            level_colours: game.rules().level_colours(game.progress().level),
            piece: game.piece(),
            ghost: game.landing().filter(|_| game.shows_ghost()),
            incoming: game.incoming_rows(),
            imminent: game.imminent_rows(),
            lock_progress: time_to_lock
                .map_or(0.0, |left| (1.0 - left / seconds(sheet.lock.delay_ms.get())).max(0.0)),
            held: game.held(),
            can_hold: game.can_hold(),
            previews: game.previews().collect(),
            is_in_danger: shown.is_in_danger(),
            lost_for: game.is_lost().then(|| seconds(time - game.now())),
            effects,
            callout,
            streaks: Streaks::new(game, words),
            ..Self::diagram(game.rules(), game.board(), Vec::new())
        }
    }

    pub(crate) fn of_script(script: &'a ScriptedGame, shared: &Shared) -> Self {
        Self::new(&script.shown, &[], script.time(shared.now), &shared.words)
    }

    /// A board with nothing in play.
    pub(crate) fn diagram(rules: &'a Arc<Ruleset>, board: &'a Board, marks: Vec<Mark>) -> Self {
        Self {
            rules,
            images: &[],
            level_colours: &[],
            board: Some(board),
            piece: None,
            ghost: None,
            target: None,
            brush: None,
            marks,
            advice: None,
            incoming: 0,
            imminent: 0,
            lock_progress: 0.0,
            held: None,
            can_hold: true,
            previews: Vec::new(),
            is_in_danger: false,
            lost_for: None,
            effects: Vec::new(),
            callout: None,
            streaks: Streaks::default(),
        }
    }

    pub fn piece_style(&self) -> PieceStyle<'a> {
        PieceStyle { rules: self.rules, images: self.images, level_colours: self.level_colours }
    }

    /// Drops the effects, which would be caught half done on a board whose clock has stopped.
    pub(crate) fn at_rest(self) -> Self {
        Self { lock_progress: 0.0, effects: Vec::new(), callout: None, ..self }
    }

    /// Hides the piece, for a board that is only showing its last move.
    pub(crate) fn without_piece(self) -> Self {
        Self { piece: None, ghost: None, lock_progress: 0.0, ..self }
    }

    /// Hides all that would let a player plan during a pause.
    pub(crate) fn hidden(self) -> Self {
        Self {
            board: None,
            piece: None,
            ghost: None,
            held: None,
            previews: Vec::new(),
            marks: Vec::new(),
            advice: None,
            is_in_danger: false,
            ..self.at_rest()
        }
    }
}

impl Callout {
    /// From 1 to 0. It stands for a while, and then fades.
    pub fn opacity(&self) -> f32 {
        super::fade(self.age - 1.4, 0.5)
    }

    fn new(game: &Game, lock: Lock, age: f32, words: &Words) -> Option<Self> {
        let (rules, clear) = (game.rules(), lock.clear);
        let letter = [("letter", rules.piece(lock.piece.kind).letter.to_string())];
        let spin = match clear.spin {
            Spin::None => None,
            Spin::Mini => Some(words.with("clear-mini", letter)),
            Spin::Full => Some(words.with("clear-spin", letter)),
        };
        let lines = (clear.lines > 0).then(|| words.with("clear-lines", [("lines", clear.lines)]));
        let mut above: Vec<String> = [spin, lines].into_iter().flatten().collect();
        let below = [
            clear.perfect.then(|| words.get("clear-perfect")),
            Some(match (game.goal(), lock.attack) {
                (Goal::Versus, 0) => String::new(),
                (Goal::Versus, rows) => words.with("rows-of-attack", [("count", rows)]),
                _ => words.with("points", [("points", words.number(lock.points))]),
            }),
        ];
        Some(Self {
            name: above.pop()?,
            above,
            below: below.into_iter().flatten().collect(),
            is_special: clear.spin != Spin::None || clear.lines >= 4 || clear.perfect,
            kind: lock.piece.kind,
            age,
        })
    }
}
