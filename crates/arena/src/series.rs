//! A series: many games between the same bots, some of them at once.

use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use minofall_engine::text::BadValue;
use minofall_engine::{Game, Goal, Seat, SetupError};
use minofall_search::{Aim, Bot, Skill};

use crate::builtin::{Budget, Builtin, Levelled};
use crate::external::{CannotStart, External};
use crate::game::{GameReport, play};
use crate::player::Player;
use crate::rules::{rules, suits_the_protocol};
use crate::score::Score;
use crate::terms::Terms;

/// Which bot plays: `builtin`, `builtin:LEVEL`, or a command line with a shell's quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    Builtin,
    Level(Skill),
    Command { program: String, arguments: Vec<String> },
}

impl FromStr for Program {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        match split_command(text, cfg!(windows)).as_deref() {
            Some([name]) if name == "builtin" => Ok(Self::Builtin),
            Some([name]) if let Some(level) = name.strip_prefix("builtin:") => {
                level.parse().map(Self::Level)
            }
            Some([name, ..]) if name.split(':').next() == Some("builtin") => {
                Err(BadValue::new("builtin or builtin:LEVEL, with no options", text))
            }
            Some([program, arguments @ ..]) => {
                Ok(Self::Command { program: program.clone(), arguments: arguments.to_vec() })
            }
            _ => Err(BadValue::new("builtin, or a command with its quotes closed", text)),
        }
    }
}

/// Splits a command by the system's own rules, since a backslash is an escape on Unix and part of a
/// path on Windows.
fn split_command(text: &str, is_on_windows: bool) -> Option<Vec<String>> {
    if is_on_windows { Some(winsplit::split(text)) } else { shlex::split(text) }
}

/// A bot in a [`Series`], and how long it may think.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub program: Program,
    /// CPU time a move.
    pub think: Duration,
}

impl Contestant {
    /// A command has hung if an answer takes `patience` longer than its thinking time.
    pub fn player(
        &self,
        seat: Seat,
        (terms, goal): (&Terms, Goal),
        patience: Duration,
    ) -> Result<Box<dyn Player + Send>, CannotStart> {
        Ok(match &self.program {
            Program::Builtin => {
                // Alone under the usual rules it still attacks, which is what the arena measures.
                let aim = if terms.rules == rules() { Aim::Attack } else { Aim::of(goal) };
                let mut bot = Bot::new(terms.rules.clone(), aim);
                bot.set_key_interval(terms.keys.key_interval);
                Box::new(Builtin::new(bot, Budget::Cpu(self.think)))
            }
            Program::Level(skill) => Box::new(Levelled::new(*skill, seat)),
            Program::Command { program, arguments } => {
                Box::new(External::start(program, arguments, self.think, patience)?.under(terms))
            }
        })
    }
}

/// The settings for many games between the same bots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// Two bots, or one that plays alone.
    pub contestants: Vec<Contestant>,
    pub games: u32,
    /// The first game's seed. Each later game has the next.
    pub seed: u64,
    pub terms: Terms,
    /// How many games run at once, each with players of its own.
    pub jobs: u32,
    pub patience: Duration,
}

/// Why a series cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum SeriesError {
    #[error(transparent)]
    CannotStart(#[from] CannotStart),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(
        "another program can play only with the usual seven pieces, hold, a preview, and a well of 10 by 20"
    )]
    Protocol,
}

impl Series {
    /// `on_game` hears of each game as it ends, with the score that includes it.
    pub fn play(&self, mut on_game: impl FnMut(&GameReport, &Score)) -> Result<Score, SeriesError> {
        let goal = if self.contestants.len() > 1 { Goal::Versus } else { Goal::LastLevel };
        Game::new(self.terms.setup(goal, self.seed))?;
        let has_program =
            self.contestants.iter().any(|it| matches!(it.program, Program::Command { .. }));
        if has_program && !suits_the_protocol(&self.terms.rules) {
            return Err(SeriesError::Protocol);
        }
        let seated = || (0..).map(Seat).zip(&self.contestants);
        let seat_players = |_| {
            seated().map(|(seat, it)| it.player(seat, (&self.terms, goal), self.patience)).collect()
        };
        let lineups: Vec<Vec<_>> =
            (0..self.jobs.min(self.games)).map(seat_players).collect::<Result<_, _>>()?;

        let next_game = &AtomicU64::new(0);
        let mut score = Score::default();
        let (sender, reports) = mpsc::channel();
        thread::scope(|scope| {
            for (mut players, sender) in lineups.into_iter().zip(std::iter::repeat(sender)) {
                scope.spawn(move || {
                    let indices =
                        std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
                    indices.take_while(|&index| index < self.games.into()).try_for_each(|index| {
                        let players = players.iter_mut().map(|it| &mut **it as &mut dyn Player);
                        let seed = self.seed.wrapping_add(index);
                        let report = play(players, &self.terms, goal, seed);
                        sender.send(report.expect("the setup was tried above"))
                    })
                });
            }
            for report in reports {
                score.add(&report);
                on_game(&report, &score);
            }
        });
        Ok(score)
    }
}

#[cfg(test)]
mod tests {
    use super::split_command;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = |text| split_command(text, true).unwrap();
        assert_eq!(words(r"C:\bots\cc2.exe"), [r"C:\bots\cc2.exe"]);
        assert_eq!(
            words(r#""C:\My Bots\cc2.exe" --book \\nas\books\pc"#),
            [r"C:\My Bots\cc2.exe", "--book", r"\\nas\books\pc"]
        );
        assert_eq!(split_command(r"./my\ bot", false).unwrap(), ["./my bot"]);
    }
}
