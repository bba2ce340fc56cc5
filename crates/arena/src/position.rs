//! The position as the protocol tells it: once in full, then move by move. Our bot follows a game
//! with this, and the arena uses it to know what another bot believes.

use minofall_engine::{Incoming, Micros, Move, PieceKind, Streak};
use minofall_formats::tbp::{self, Opponent, Piece, Randomizer, Situation, Start};
use minofall_search::Position;

use crate::rules::{TRANSLATOR, rules};

/// A position that is kept up to date from the protocol's messages alone.
#[derive(Clone, Debug)]
pub(crate) struct TrackedPosition(pub Position);

impl TrackedPosition {
    pub fn from_start(start: &Start) -> Self {
        // Far past the end of any combo table, and safe to count on from.
        const LONGEST_COMBO: u32 = 1_000;
        let kinds = |pieces: &[Piece]| pieces.iter().map(|&it| TRANSLATOR.read_piece(it)).collect();
        let mut board = TRANSLATOR.read_board(&start.board);
        board.clear_full_rows();
        let bag = start.randomizer.as_ref();
        Self(Position {
            board,
            queue: kinds(&start.queue),
            held: start.hold.map(|piece| TRANSLATOR.read_piece(piece)),
            can_hold: true,
            left_in_bag: bag.map(|Randomizer::SevenBag { bag_state }| bag_of(kinds(bag_state))),
            streak: Streak {
                clears: start.combo.min(LONGEST_COMBO),
                difficult: start.back_to_back.into(),
            },
            incoming: Vec::new(),
            is_digging: false,
            opponent: None,
            rows_to_go: None,
            row_time: rules().fall_time(1),
        })
    }

    pub fn to_start(&self) -> Start {
        let Self(position) = self;
        let pieces =
            |kinds: &[PieceKind]| kinds.iter().map(|&it| TRANSLATOR.write_piece(it)).collect();
        let bag = position.left_in_bag.as_ref();
        Start {
            hold: position.held.map(|kind| TRANSLATOR.write_piece(kind)),
            queue: pieces(&position.queue),
            combo: position.streak.clears,
            back_to_back: position.streak.difficult > 0,
            board: TRANSLATOR.write_board(&position.board),
            randomizer: bag.map(|left| Randomizer::SevenBag { bag_state: pieces(left) }),
        }
    }

    pub fn situation(&self) -> Situation {
        let Self(position) = self;
        let micros = |time: Micros| time.0.try_into().unwrap_or(u32::MAX);
        let attack = |&Incoming { rows, delay }| tbp::Incoming {
            rows: rows.try_into().unwrap_or(u8::MAX),
            delay_us: micros(delay),
        };
        let opponent = position.opponent.clone().map(|opponent| Self(*opponent));
        Situation {
            incoming: position.incoming.iter().map(attack).collect(),
            chain: position.streak.difficult.try_into().unwrap_or(u16::MAX),
            row_us: micros(position.row_time),
            opponent: opponent
                .map(|it| Box::new(Opponent { start: it.to_start(), situation: it.situation() })),
        }
    }

    pub fn learn(&mut self, situation: &Situation) {
        let attack = |it: &tbp::Incoming| Incoming {
            rows: it.rows.into(),
            delay: Micros(it.delay_us.into()),
        };
        self.0.incoming = situation.incoming.iter().map(attack).collect();
        self.0.streak.difficult = situation.chain.into();
        self.0.row_time = Micros(situation.row_us.into());
        self.0.opponent = situation.opponent.as_ref().map(|told| {
            let mut opponent = Self::from_start(&told.start);
            opponent.learn(&told.situation);
            Box::new(opponent.0)
        });
    }

    /// Returns false, and changes nothing, if the piece is not to hand or does not fit there.
    /// How it got there is the game's business.
    #[must_use]
    pub fn play(&mut self, Move { piece, spin }: Move) -> bool {
        let position = &mut self.0;
        let shape = rules().shape(piece);
        let (dealt, held) = match (&position.queue[..], position.held) {
            _ if !position.board.fits(shape) => return false,
            (&[current, ..], held) if current == piece.kind => (1, held),
            (&[current, ..], Some(held)) if held == piece.kind => (1, Some(current)),
            (&[current, next, ..], None) if next == piece.kind => (2, Some(current)),
            _ => return false,
        };
        position.queue.drain(..dealt);
        position.held = held;
        (position.incoming, position.opponent) = (Vec::new(), None);
        position.board.place(shape, piece.kind);
        let lines = position.board.clear_full_rows().count();
        position.streak.record(&rules().sheet().attack, lines, spin, position.board.is_empty());
        true
    }

    /// Adds a piece to the queue. One that the bag did not hold shows that there is no such bag.
    pub fn reveal(&mut self, kind: PieceKind) {
        let position = &mut self.0;
        position.queue.push(kind);
        let bag = position.left_in_bag.take().filter(|bag| bag.contains(&kind));
        position.left_in_bag =
            bag.map(|bag| bag_of(bag.into_iter().filter(|&left| left != kind).collect()));
    }
}

/// Sorted, one of each, and refilled if it is empty.
fn bag_of(left: Vec<PieceKind>) -> Vec<PieceKind> {
    rules().kinds().filter(|kind| left.is_empty() || left.contains(kind)).collect()
}

#[cfg(test)]
mod tests {
    use minofall_engine::{Game, KeyPlanner, Micros, Mode, Setup};
    use minofall_search::{Aim, Bot};

    use super::*;

    #[test]
    fn following_the_messages_gives_the_engines_own_position() {
        let mut game = Game::new(Setup::new(rules(), Mode::Marathon)).unwrap();
        game.advance_to(Micros::ZERO);
        let mut bot = Bot::new(rules(), Aim::Attack);
        let mut tracked =
            TrackedPosition::from_start(&TrackedPosition(Position::of(&game).unwrap()).to_start());
        for _ in 0..30 {
            bot.start(&tracked.0);
            let best = bot.suggestions()[0];
            KeyPlanner::INSTANT.plan(&game, best).unwrap().play(&mut game);
            let truth = Position::of(&game).unwrap();
            assert!(tracked.play(best));
            truth.queue[tracked.0.queue.len()..].iter().for_each(|&kind| tracked.reveal(kind));
            assert_eq!(tracked.0, truth);
        }
        assert!(game.progress().lines > 0 && game.held().is_some());

        let drawn = tracked.0.queue[5];
        tracked.0.left_in_bag = Some(rules().kinds().filter(|&kind| kind != drawn).collect());
        tracked.reveal(drawn);
        assert_eq!(tracked.0.left_in_bag, None);
    }
}
