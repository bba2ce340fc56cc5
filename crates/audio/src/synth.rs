//! Turns notes into samples while they are heard.

mod instrument;
mod performance;
mod voice;

pub use instrument::{Bend, Excitation, Instrument, Partial};
pub use performance::{Performance, PerformanceHandle};
