//! Measures the window: `cargo bench --bench window -- NAME`. `docs/performance.md` has the
//! methods and the figures.

mod contenders;
mod desk;
mod figures;
mod frames;
mod next_frame;
mod peers;
mod stamps;
#[path = "../../tests/support/xvfb.rs"]
mod xvfb;

use anyhow::{Result, bail};

type Benchmark = fn() -> Result<()>;

const BENCHMARKS: [(&str, Benchmark); 4] = [
    ("frames", frames::run),
    ("stamps", stamps::run),
    ("next-frame", next_frame::run),
    ("peers", peers::run),
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.iter().any(|argument| argument == stamps::ON_DESK) {
        return stamps::run_on_desk();
    }
    // Only `cargo bench` passes this, so `cargo test --all-targets` measures nothing.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }

    let wanted = arguments.iter().find(|argument| !argument.starts_with('-'));
    let chosen: Vec<_> =
        BENCHMARKS.iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted == name)).collect();
    if chosen.is_empty() {
        bail!("the benchmarks are {}", BENCHMARKS.map(|(name, _)| name).join(", "));
    }
    for (name, run) in chosen {
        let load = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
        println!("\n{name} (load average {})", load.split_whitespace().next().unwrap_or("unknown"));
        run()?;
    }
    Ok(())
}
