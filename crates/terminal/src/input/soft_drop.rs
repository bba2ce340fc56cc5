//! Soft drop where keys have no releases. It acts only while its key is down, so a tap would do
//! nothing: the key is kept down until the piece has fallen and the repeats have stopped.

use minofall_app::{App, Control};
use minofall_engine::Micros;

pub struct TappedSoftDrop {
    pub control: Control,
    from_row: Option<i32>,
    last_heard: Micros,
}

impl TappedSoftDrop {
    /// A little more than the gap between a keyboard's repeats.
    const SHORTEST: Micros = Micros::from_millis(60);
    /// For a piece that has nowhere to fall.
    const LONGEST: Micros = Micros::from_secs(1);

    pub fn new(app: &App, at: Micros, control: Control) -> Self {
        Self { control, from_row: row_of_piece(app, control), last_heard: at }
    }

    pub fn repeat(&mut self, at: Micros) {
        self.last_heard = at;
    }

    pub fn is_over(&self, app: &App, now: Micros) -> bool {
        let (silence, row) = (now - self.last_heard, row_of_piece(app, self.control));
        let has_fallen = row.is_none() || row != self.from_row;
        !app.is_steering() || silence >= if has_fallen { Self::SHORTEST } else { Self::LONGEST }
    }
}

fn row_of_piece(app: &App, control: Control) -> Option<i32> {
    app.steered_piece(control).map(|piece| piece.corner.y)
}
