//! Whole flows through the app, with no display, disk or sound device.

mod bot;
mod comfort;
mod controls;
mod drills;
mod driver;
mod figures;
mod links;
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
mod sandbox;
mod saving;
mod slips;
mod sounds;
mod touch;
mod versus;
