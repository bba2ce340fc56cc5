//! Prints the licence notices for the desktop game on the target that is given.

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let target = std::env::args().nth(1).context("usage: minofall-notices TARGET")?;
    print!("{}", minofall_notices::notices("minofall", &target)?);
    Ok(())
}
