//! Gamepads and joysticks. This module says how far each control is pushed, and the app decides
//! what counts as a press.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub(crate) use linux::serve;
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::serve;

/// A spare axis that starts out leaning further than this rests at that end, as a pedal does.
const RESTS_AT_END: f32 = 0.5;

/// How far a control is pushed, given its share of the way from rest (0) to its end (1).
fn percent(push: f32) -> u8 {
    /// Sticks tremble at rest, and every change would wake the window.
    const DEAD_ZONE: f32 = 0.1;
    if push < DEAD_ZONE { 0 } else { (push.min(1.0) * 100.0).round() as u8 }
}
