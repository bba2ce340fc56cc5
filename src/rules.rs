//! `minofall rules`

use std::io::{self, Write};

use anyhow::Result;
use minofall_engine::BuiltIn;

#[derive(clap::Args)]
pub struct Arguments {
    /// The rule set to print
    name: Option<BuiltIn>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut out = io::stdout().lock();
    if let Some(set) = arguments.name {
        return Ok(out.write_all(set.text().as_bytes())?);
    }
    for set in BuiltIn::ALL {
        let summary = set.text().lines().next().unwrap_or_default().trim_start_matches("# ");
        writeln!(out, "{set:8} {summary}")?;
    }
    Ok(())
}
