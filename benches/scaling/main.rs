//! Every command and every screen, at a usual size and at ten times that:
//! `cargo bench --bench scaling`. It needs GNU `time`.

mod commands;
#[path = "../../crates/host/benches/storage/samples.rs"]
mod samples;
mod screens;

use anyhow::Result;

const SCALES: [u32; 2] = [1, 10];

fn main() -> Result<()> {
    // Only `cargo bench` passes this, so `cargo test --all-targets` measures nothing.
    if std::env::args().any(|argument| argument == "--bench") {
        screens::run()?;
        commands::run()?;
    }
    Ok(())
}
