//! Soft drop where keys have no releases. It acts only while its key is down, so a tap would do
//! nothing: the key is kept down until the piece has fallen and the repeats have stopped.

use minofall_app::{App, Control};
use minofall_engine::Micros;

/// A soft drop key that is being treated as held, on a terminal that reports no releases.
pub struct TappedSoftDrop {
    pub control: Control,
    from_row: Option<i32>,
    last_heard: Micros,
}

impl TappedSoftDrop {
    /// A little more than the gap between a keyboard's repeats.
    const SHORTEST: Micros = Micros::from_millis(60);
    /// The key is let go after this long, even if the piece had nowhere to fall.
    const LONGEST: Micros = Micros::from_secs(1);

    pub fn new(app: &App, at: Micros, control: Control) -> Self {
        Self { control, from_row: row_of_piece(app, control), last_heard: at }
    }

    pub fn repeat(&mut self, at: Micros) {
        self.last_heard = at;
    }

    pub fn is_over(&self, app: &App, now: Micros) -> bool {
        let silence = now - self.last_heard;
        let row = row_of_piece(app, self.control);
        let has_fallen = row.is_none() || row != self.from_row;
        !app.is_steering() || silence >= if has_fallen { Self::SHORTEST } else { Self::LONGEST }
    }
}

fn row_of_piece(app: &App, control: Control) -> Option<i32> {
    app.steered_piece(control).map(|piece| piece.corner.y)
}
