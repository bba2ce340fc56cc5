//! Local matches, and matches in rooms on a simulated network.

mod cheats;
mod joining;
mod local_matches;
mod rooms;
mod world;
