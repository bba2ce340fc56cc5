//! A pseudo-terminal with a program in it, and a screen that shows what the program wrote.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const KEYBOARD_QUERY: &str = "\x1b[?u\x1b[c";

/// How the terminal answers when it is asked about the kitty keyboard protocol.
#[derive(Clone, Copy)]
pub enum Keyboard {
    Plain,
    Kitty,
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    written: Vec<u8>,
    parser: vt100::Parser,
    first_modes: String,
}

/// `minofall` with these arguments and no display.
pub fn minofall(home: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_minofall"));
    command.args(arguments.split_whitespace());
    command.env_clear();
    command.env("MINOFALL_HOME", home);
    command
}

fn non_zero(number: u16) -> NonZeroU16 {
    number.try_into().unwrap()
}

impl Pty {
    /// At 80×24.
    pub fn start(command: CommandBuilder, keyboard: Keyboard) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let mut pty = Self {
            first_modes: format!("{:?}", pair.master.get_termios()),
            child: pair.slave.spawn_command(command).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            written: Vec::new(),
            parser: vt100::Parser::new(non_zero(24), non_zero(80), 0),
        };
        pty.until("the keyboard query", |pty| pty.written().contains(KEYBOARD_QUERY));
        pty.send(match keyboard {
            Keyboard::Plain => "\x1b[?62c",
            Keyboard::Kitty => "\x1b[?0u\x1b[?62c",
        });
        pty
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for `text`, and clicks where it starts.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.expect(&[text]);
        let place = self.screen().rows(0, 80).enumerate().find_map(|(row, words)| {
            Some((words.split_once(text)?.0.chars().count() + 1, row + 1))
        });
        let (column, row) = place.unwrap();
        self.send(&format!("\x1b[<0;{column};{row}M"));
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.set_size(non_zero(rows), non_zero(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    /// Every byte so far.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    #[track_caller]
    pub fn expect(&mut self, texts: &[&str]) {
        self.until(&texts.join(", "), |pty| texts.iter().all(|text| pty.shows(text)));
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_so(self) {
            assert!(Instant::now() < deadline, "waited for {what}:\n{}", self.screen().contents());
            thread::sleep(Duration::from_millis(20));
            for bytes in self.output.try_iter() {
                self.parser.process(&bytes);
                self.written.extend(bytes);
            }
        }
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some());
        self.until("the shell's screen", |pty| {
            pty.written().contains("\x1b[?1049l") && !pty.screen().hide_cursor()
        });
        let (screen, written) = (self.screen(), self.written());
        assert!(!screen.alternate_screen());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
        // Keyboard flags, focus reports and line wrapping, which the screen does not track.
        for (ours, theirs) in [("[>11u", "[<1u"), ("[?1004h", "[?1004l"), ("[?7l", "[?7h")] {
            assert_eq!(written.matches(ours).count(), written.matches(theirs).count(), "{ours}");
        }
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
