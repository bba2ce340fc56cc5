//! A private X server with the real game on it, driven by real key presses and read by OCR.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::xvfb::{Running, Xvfb};

pub struct Desk {
    pub game: Option<Running>,
    pub window: String,
    server: Xvfb,
    home: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let (server, home) = (Xvfb::start([1920, 1200]).unwrap(), TempDir::new().unwrap());
        Self { game: None, window: String::new(), server, home }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.home().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.server.display).env_remove("WAYLAND_DISPLAY");
        command.env("MINOFALL_HOME", self.home()).env("OMP_THREAD_LIMIT", "1");
        command
    }

    /// Runs a program to its end and gives what it printed.
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output =
            self.command(program).args(arguments.split_whitespace()).output().expect(program);
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Starts the game with no network, as every local mode must work without one.
    pub fn start(&mut self, arguments: &[&str]) {
        self.game = None;
        let offline = ["--map-root-user", "--net", env!("CARGO_BIN_EXE_minofall")];
        self.game =
            Some(Running(self.command("unshare").args(offline).args(arguments).spawn().unwrap()));
        self.window =
            self.run("timeout", "60 xdotool search --sync --onlyvisible --name ^Minofall$");
        self.run("xdotool", &format!("windowfocus --sync {}", self.window));
    }

    /// Taps keys by X name or code. Codes are safer for modifiers and the number pad.
    pub fn keys(&self, keys: &str) {
        self.run("xdotool", &format!("key --delay 40 {keys}"));
    }

    pub fn click(&self, x: u32, y: u32) {
        self.run(
            "xdotool",
            &format!("mousemove --window {} {x} {y} sleep 0.2 click 1", self.window),
        );
    }

    pub fn screenshot(&self) -> PathBuf {
        let path = self.home().join("shot.png");
        self.run("import", &format!("-window {} {}", self.window, path.display()));
        path
    }

    /// Waits until all of `words` can be read in the window.
    pub fn expect(&self, words: &[&str]) {
        let mut read = String::new();
        let seen = eventually(|| {
            let shot = self.screenshot().display().to_string();
            // OCR likes large, dark letters on white.
            self.run(
                "convert",
                &format!("{shot} -resize 200% -colorspace Gray -threshold 45% -negate {shot}"),
            );
            read = self.run("tesseract", &format!("{shot} - --psm 11"));
            words.iter().all(|word| read.contains(word))
        });
        assert!(seen, "expected {words:?} on screen, but read:\n{read}");
    }
}

/// Whether `condition` comes true within a minute.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    true
}
