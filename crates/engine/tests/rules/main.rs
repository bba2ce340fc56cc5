//! The rules, one file to a subject. Expected values are worked out from the published rules.

mod arcade;
mod bench;
mod boards;
mod classic;
mod dealing;
mod falling;
mod files;
mod finesse;
mod frames;
mod garbage;
mod goals;
mod handling;
mod invariants;
mod jumbo;
mod key_planner;
mod league;
mod locking;
mod losing;
mod practice;
mod properties;
mod recorded;
mod referee;
mod rotation;
mod scoring;
mod soak;
mod spins;
