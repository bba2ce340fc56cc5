//! Scripted devices stand in for real ones.

mod controls;
mod models;
mod plugging;
