//! Whole flows through the app, with no display, disk or sound device.

mod driver;
mod menus;
mod playing;
mod results;
mod sounds;
