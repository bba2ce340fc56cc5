//! `minofall perft`

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use minofall_formats::read_queue;
use minofall_search::{Generator, Vectors, perft, perft_rules};

use crate::output::BadUsage;

/// A count of twelve pieces may not fit 64 bits, and would take years.
const MOST_PIECES: usize = 11;

#[derive(clap::Args)]
pub struct Arguments {
    /// The pieces in order, such as IOLJSZT. Each one more takes some twenty times as long
    queue: String,
    /// Which vector instructions to use: best, avx2 or baseline
    #[arg(long, value_name = "SET", default_value_t)]
    vectors: Vectors,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let rules = perft_rules();
    let queue = read_queue(&arguments.queue, &rules).context(BadUsage("the queue"))?;
    if queue.len() > MOST_PIECES {
        let fault = format!("it has {} pieces, and the most is {MOST_PIECES}", queue.len());
        return Err(BadUsage("the queue").because(fault));
    }
    let generator = Generator::new(&rules)
        .and_then(|generator| generator.with_vectors(arguments.vectors))
        .with_context(|| format!("this processor has no {} instructions", arguments.vectors))?;

    let began = Instant::now();
    let count = perft(&generator, &queue);
    eprintln!("depth {} in {:.3} s", queue.len(), began.elapsed().as_secs_f64());
    Ok(writeln!(io::stdout(), "{count}")?)
}
