//! `minofall bot`

use std::io::{self, Write};

use anyhow::Result;

use crate::output::printable;

pub fn run() -> Result<()> {
    Ok(minofall_arena::serve(io::stdin(), io::stdout().lock(), |complaint| {
        // A game that has closed our standard error still wants its moves.
        writeln!(io::stderr(), "warning: {}", printable(&complaint.to_string())).ok();
    })?)
}
