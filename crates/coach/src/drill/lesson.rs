//! The first lesson: one idea at a time, each a small board with an outline to fill.

use std::sync::Arc;

use minofall_engine::rules::Previews;
use minofall_engine::{
    Action, Block, BuiltIn, Height, Lock, Mode, PieceKind, Setup, Spin, named_enum,
};
use minofall_formats::{read_board, read_queue};

use crate::line::Outline;

named_enum! {
    /// The steps of the lesson, in the order in which they are taught.
    pub enum LessonStep {
        Drop = "drop",
        MoveLeft = "left",
        MoveRight = "right",
        Turn = "turn",
        TurnBack = "turn-back",
        Line = "line",
        Stack = "stack",
        Slide = "slide",
        Hold = "hold",
        Quad = "quad",
        Spin = "spin",
    }
}

/// One step, ready to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The game to play, which has no gravity.
    pub setup: Setup,
    /// The outlines that are still to be filled, in the order of their pieces.
    pub outlines: Vec<Outline>,
    step: LessonStep,
}

impl LessonStep {
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The keys that it needs.
    pub fn actions(self) -> &'static [Action] {
        use Action::*;
        match self {
            Self::Drop => &[HardDrop],
            Self::MoveLeft => &[Left, HardDrop],
            Self::MoveRight => &[Right, HardDrop],
            Self::Turn => &[Clockwise, HardDrop],
            Self::TurnBack => &[CounterClockwise, Right, HardDrop],
            Self::Line => &[Right, HardDrop],
            Self::Stack => &[Left, Right, Clockwise, CounterClockwise, HardDrop],
            Self::Slide => &[SoftDrop, Left, HardDrop],
            Self::Hold => &[Hold, HardDrop],
            Self::Quad => &[Clockwise, Right, HardDrop],
            Self::Spin => &[Clockwise, SoftDrop, HardDrop],
        }
    }

    /// Its queue, and its board with the outlines drawn in by their letters. Spaces part the rows.
    fn picture(self) -> (&'static str, &'static str) {
        match self {
            Self::Drop => ("O", "....OO.... ....OO...."),
            Self::MoveLeft => ("O", ".OO....... .OO......."),
            Self::MoveRight => ("I", "......IIII"),
            Self::Turn => ("T", "....T..... ..XXTTXX.. XXXXTXXX.."),
            Self::TurnBack => ("J", "XX......J. XXXXX...J. XXXXXX.JJX"),
            Self::Line => ("I", "XXXXXIIIIX"),
            Self::Stack => ("IOL", "IIIIOOXLLL XXXXOOXLXX"),
            Self::Slide => ("O", "XXXX...... XXOO..XXXX XXOO..XXXX"),
            Self::Hold => ("SO", "XXXXOOXXXX XXXXOOXXXX"),
            Self::Quad => ("I", "XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI"),
            Self::Spin => ("T", "XXXX...... XXXTTTXXXX XXXXTXXXXX"),
        }
    }
}

impl Lesson {
    pub fn new(step: LessonStep) -> Self {
        const TESTED: &str = "a test plays every step";
        // A short well, and neither hold nor the queue until they have been explained.
        let rules = BuiltIn::Modern.rules().edited(|sheet| {
            sheet.board.height = Height::clamped(14);
            sheet.controls.hold = step >= LessonStep::Hold;
            sheet.queue.previews = Previews::clamped(if step >= LessonStep::Stack { 2 } else { 0 });
        });
        let rules = Arc::new(rules.expect(TESTED));
        let (queue, picture) = step.picture();
        let mut board = read_board(&picture.replace(' ', "\n"), &rules).expect(TESTED);
        let queue = read_queue(queue, &rules).expect(TESTED);
        let outline = |&kind: &PieceKind| {
            let blocks = board.blocks().filter(|&(_, block)| block == Block::Piece(kind));
            Outline { kind, cells: blocks.map(|(cell, _)| cell).collect() }
        };
        let outlines = Vec::from_iter(queue.iter().map(outline).filter(|it| !it.cells.is_empty()));
        outlines.iter().flat_map(|it| &it.cells).for_each(|&cell| board.erase(cell));
        Self { setup: Setup { board, queue, ..Setup::new(rules, Mode::Sandbox) }, outlines, step }
    }

    pub fn step(&self) -> LessonStep {
        self.step
    }

    /// Whether `lock` filled an outline, which is then taken away.
    pub fn follow(&mut self, lock: &Lock) -> bool {
        let is_filled = |outline: &Outline| outline.cells.iter().all(|&it| lock.shape.contains(it));
        let is_spun = self.step != LessonStep::Spin || lock.clear.spin == Spin::Full;
        let filled = self.outlines.iter().position(is_filled).filter(|_| is_spun);
        filled.map(|index| self.outlines.remove(index)).is_some()
    }
}
