//! A private X server, for the tests and the benchmarks of the window.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A child process that ends with its owner.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Xvfb {
    /// What `DISPLAY` should be.
    pub display: String,
    _process: Running,
}

impl Xvfb {
    pub fn start([width, height]: [u16; 2]) -> Result<Self> {
        let process = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-br", "-nocursor", "-nolisten", "tcp"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = Running(process.context("this needs Xvfb")?);
        let mut number = String::new();
        BufReader::new(process.0.stdout.take().context("no pipe")?).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");
        Ok(Self { display: format!(":{}", number.trim()), _process: process })
    }
}
