//! Matches at a table, and in rooms on a network that is only simulated.

mod cheats;
mod door;
mod rooms;
mod tables;
mod world;
