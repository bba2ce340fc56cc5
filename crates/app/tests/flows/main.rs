//! Whole flows through the app, with no display, disk or sound device.

mod bot;
mod comfort;
mod controls;
mod drills;
mod driver;
mod figures;
mod links;
mod match_replays;
mod match_summary;
mod menus;
mod monkey;
mod mouse;
mod pads;
mod playing;
mod progress;
mod replays;
mod results;
mod reviews;
mod rooms;
mod sample_match;
mod sandbox;
mod saving;
mod slips;
mod sounds;
mod touch;
mod versus;
