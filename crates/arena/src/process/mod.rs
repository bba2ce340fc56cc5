//! A bot's process. It is kept suspended, and runs only inside the calls that say so.
//!
//! `group` suspends and ends it with all its children, and `meter` counts their CPU time.

#[cfg_attr(not(unix), path = "group_portable.rs")]
mod group;
#[cfg_attr(not(target_os = "linux"), path = "meter_portable.rs")]
mod meter;

use std::io::{self, BufReader, ErrorKind, Read};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use minofall_formats::tbp::{BadMessage, FromBot, ToBot, read_messages, write_message};

use self::group::Group;
use self::meter::CpuMeter;
use crate::player::Forfeit;

/// A child process that speaks TBP, and gets only the CPU time that it is granted.
pub(crate) struct BotProcess {
    group: Group,
    meter: CpuMeter,
    input: ChildStdin,
    messages: Receiver<Result<FromBot, BadMessage>>,
    /// The end of its standard error, once that has closed.
    last_words: Receiver<String>,
    /// How many cores it kept busy when last seen, and at least one.
    cores: f64,
}

/// Whether a bot had a use for the time that it was given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Busy,
    Idle,
}

impl BotProcess {
    /// The system counts a thread's time exactly only once it has left its core. So thinking goes
    /// in slices of time, each planned to use up what is left, with a look at the meter in between.
    const SHORTEST_SLICE: Duration = Duration::from_micros(200);
    const LONGEST_SLICE: Duration = Duration::from_millis(25);
    /// How long an exit may take.
    const EXIT_TIMEOUT: Duration = Duration::from_millis(200);

    pub fn spawn(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(&mut command)?;
        let leader = group.leader();
        let (Some(input), Some(output), Some(errors)) =
            (leader.stdin.take(), leader.stdout.take(), leader.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let meter = CpuMeter::new(leader.id());

        // With room for one message, a flood holds up the bot and takes none of our memory.
        let (sender, messages) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            read_messages(BufReader::new(output))
                .filter(|message| message != &Ok(FromBot::Unknown))
                .try_for_each(|message| sender.send(message))
        })?;
        let (sender, last_words) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(end_of(errors)))?;
        Ok(Self { group, meter, input, messages, last_words, cores: 1.0 })
    }

    /// Leaves a message for the bot to find when it next runs.
    pub fn send(&mut self, message: &ToBot) -> Result<(), Forfeit> {
        match write_message(&mut self.input, message) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Forfeit::NotReading),
            // If it has exited, listening will tell, and with its last words.
            _ => Ok(()),
        }
    }

    /// Lets the bot run until it speaks.
    pub fn answer(&mut self, patience: Duration) -> Result<FromBot, Forfeit> {
        let answer = self.run(|process| process.listen(patience))?;
        self.meter.count_children();
        answer.ok_or(Forfeit::Hung(patience))
    }

    /// Lets the bot run until its [CPU time](Self::cpu) is about `target`, or it falls idle. A bot
    /// that a busy machine keeps waiting gets longer on the wall, by up to `patience`.
    pub fn think_until(&mut self, target: Duration, patience: Duration) -> Result<(), Forfeit> {
        let mut used = self.cpu();
        let wanted = target.saturating_sub(used);
        let near_enough = target - wanted / 50;
        let deadline = Instant::now() + wanted + patience;
        while used < near_enough && Instant::now() < deadline {
            let slice = (target - used).div_f64(self.cores);
            let began = Instant::now();
            if self.run_for(slice.clamp(Self::SHORTEST_SLICE, Self::LONGEST_SLICE))?
                == Activity::Idle
            {
                break;
            }
            let before = std::mem::replace(&mut used, self.cpu());
            self.cores = used.saturating_sub(before).div_duration_f64(began.elapsed()).max(1.0);
        }
        Ok(())
    }

    /// All that the bot has used since it was started.
    pub fn cpu(&mut self) -> Duration {
        self.meter.read()
    }

    /// Gives the bot a moment to leave by itself, where dropping it would just end it.
    pub fn quit(mut self) {
        if self.send(&ToBot::Quit).is_ok() {
            self.group.resume();
            self.messages.recv_timeout(Self::EXIT_TIMEOUT).ok();
        }
    }

    fn run_for(&mut self, slice: Duration) -> Result<Activity, Forfeit> {
        let before = self.cpu();
        let began = Instant::now();
        self.run(|process| {
            // The bot may take our core as it wakes, so part of the slice can be over already.
            if process.listen(slice.saturating_sub(began.elapsed()))?.is_some() {
                return Err(Forfeit::OutOfTurn);
            }
            let has_worked = process.cpu() > before + slice / 4;
            Ok(if has_worked || process.meter.is_busy() { Activity::Busy } else { Activity::Idle })
        })
    }

    fn run<T>(&mut self, meanwhile: impl FnOnce(&mut Self) -> T) -> T {
        let began = Instant::now();
        self.group.resume();
        let result = meanwhile(self);
        self.group.suspend();
        self.meter.note_run(began.elapsed());
        result
    }

    fn listen(&mut self, longest: Duration) -> Result<Option<FromBot>, Forfeit> {
        match self.messages.recv_timeout(longest) {
            Ok(Ok(FromBot::Error { reason })) => Err(Forfeit::Refused(reason)),
            Ok(message) => Ok(Some(message?)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Forfeit::Exited {
                last_words: self.last_words.recv_timeout(Self::EXIT_TIMEOUT).unwrap_or_default(),
            }),
        }
    }
}

/// Reads a stream to its end, and keeps the last few words.
fn end_of(mut stream: impl Read) -> String {
    const KEPT: usize = 300;
    let mut tail = Vec::new();
    let mut chunk = [0; 4096];
    while let Ok(count @ 1..) = stream.read(&mut chunk) {
        tail.extend(&chunk[..count]);
        tail.drain(..tail.len().saturating_sub(KEPT));
    }
    String::from_utf8_lossy(&tail).split_whitespace().collect::<Vec<_>>().join(" ")
}
