//! Whole flows through the app, with no display, disk or sound device.

mod comfort;
mod controls;
mod drills;
mod driver;
mod exhibitions;
mod menus;
mod mouse;
mod pads;
mod playing;
mod progress;
mod replays;
mod results;
mod reviews;
mod rooms;
mod sandbox;
mod saving;
mod sounds;
mod touch;
mod versus;
