//! Gamepads and joysticks.

use crate::clock::Clock;
use crate::desktop::Replies;

/// Reports what every pad does, for as long as the game runs.
pub(crate) fn serve(_clock: Clock, _replies: &Replies) {}
