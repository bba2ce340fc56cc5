//! Local matches, and matches in rooms on a simulated network.

mod cheats;
mod joining;
mod local_matches;
mod owners;
mod quick_matches;
mod rooms;
mod world;
