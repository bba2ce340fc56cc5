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
