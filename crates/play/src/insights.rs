//! What a player's games show when they are taken together.

use minofall_coach::review::{Digest, Example, Habit};
use minofall_engine::Mode;
use minofall_history::{CoachedGame, Score};
use minofall_search::Skill;

use crate::VersusFigures;

/// Sets a player's recent games beside their earlier ones.
pub struct Insights {
    /// Oldest first.
    pub games: Vec<CoachedGame>,
}

/// Something that can be measured of any number of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Accuracy,
    /// Pieces a second.
    Pace,
    AttackAPiece,
    /// How often it shows in a hundred pieces.
    Habit(Habit),
}

/// The weakest bot that attacks faster than the player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextLevel {
    pub skill: Skill,
    /// The player's figures in the games that it was chosen by.
    pub own: VersusFigures,
}

impl Measure {
    pub const MAIN: [Self; 3] = [Self::Accuracy, Self::Pace, Self::AttackAPiece];

    pub fn name(self) -> &'static str {
        match self {
            Self::Accuracy => "accuracy",
            Self::Pace => "pace",
            Self::AttackAPiece => "attack",
            Self::Habit(habit) => habit.name(),
        }
    }

    /// There is none without games, or for the coach's measures without reviewed games.
    pub fn of(self, games: &[CoachedGame]) -> Option<f64> {
        games.first()?;
        match self {
            Self::Accuracy => digest_of(games).accuracy().map(f64::from),
            Self::Pace => Some(figures_of(games).pieces_per_second()),
            Self::AttackAPiece => Some(figures_of(games).attack_per_piece()),
            Self::Habit(habit) => {
                let digest = Some(digest_of(games)).filter(|it| it.pieces > 0)?;
                let count = digest.habit(habit).map_or(0, |it| it.count);
                Some(100.0 * f64::from(count) / f64::from(digest.pieces))
            }
        }
    }

    /// A bot's level has a set pace and a known attack, but no habits.
    pub fn of_bot(self, skill: Skill) -> Option<f64> {
        match self {
            Self::Pace => Some(skill.period().as_secs_f64().recip()),
            Self::AttackAPiece => Some(skill.attack_a_piece()),
            Self::Accuracy | Self::Habit(_) => None,
        }
    }
}

impl NextLevel {
    /// Whether the bot leads by more in pace, or in attack a piece.
    pub fn widest_gap(self) -> Measure {
        let pace_share = self.own.pieces_per_second() * self.skill.period().as_secs_f64();
        let attack_share = self.own.attack_per_piece() / self.skill.attack_a_piece();
        if pace_share < attack_share { Measure::Pace } else { Measure::AttackAPiece }
    }
}

impl Insights {
    pub const MOST_RECENT: usize = 10;

    /// Takes the games of one mode, or of all.
    pub fn of(games: &[CoachedGame], mode: Option<Mode>) -> Self {
        let is_wanted =
            |it: &&CoachedGame| mode.is_none_or(|mode| it.game.record.table.mode == mode);
        Self { games: games.iter().filter(is_wanted).cloned().collect() }
    }

    /// The last ten games, or the later half if there are fewer than twenty.
    pub fn recent(&self) -> &[CoachedGame] {
        &self.games[self.earlier().len()..]
    }

    pub fn earlier(&self) -> &[CoachedGame] {
        let count = self.games.len();
        &self.games[..count - count.div_ceil(2).min(Self::MOST_RECENT)]
    }

    pub fn reviewed(&self) -> usize {
        self.games.iter().filter(|it| it.digest.is_some()).count()
    }

    /// Every habit that has shown, the costliest of late first.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits = self.recent_habits();
        let all = digest_of(&self.games).habits.into_iter().map(|it| it.habit);
        habits.extend(Vec::from_iter(all.filter(|it| !habits.contains(it))));
        habits
    }

    /// The three habits that have cost most of late, or as many as have shown.
    pub fn to_practise(&self) -> Vec<Habit> {
        self.recent_habits().into_iter().take(3).collect()
    }

    /// The worst example of a habit from each game that has one, the latest first.
    pub fn examples(&self, habit: Habit) -> Vec<(&Score, Example)> {
        let games = self.games.iter().rev();
        games.filter_map(|it| Some((&it.game, it.digest.as_ref()?.habit(habit)?.worst))).collect()
    }

    /// It goes by the latest matches if there are any, since nobody attacks in earnest in a Sprint.
    /// There is none for a player who outdoes them all.
    pub fn next_level(&self) -> Option<NextLevel> {
        let matches = Self::of(&self.games, Some(Mode::Versus));
        let games = if matches.games.is_empty() { self.recent() } else { matches.recent() };
        let own = Some(figures_of(games)).filter(|it| it.pieces > 0)?;
        let skill =
            Skill::all().find(|it| it.attack_a_minute() as f64 > own.attack_per_minute())?;
        Some(NextLevel { skill, own })
    }

    fn recent_habits(&self) -> Vec<Habit> {
        digest_of(self.recent()).habits.iter().map(|it| it.habit).collect()
    }
}

fn digest_of(games: &[CoachedGame]) -> Digest {
    Digest::total(games.iter().flat_map(|it| &it.digest))
}

fn figures_of(games: &[CoachedGame]) -> VersusFigures {
    let records = games.iter().map(|it| &it.game.record);
    records
        .map(|it| VersusFigures {
            time: it.time,
            pieces: it.pieces,
            attack: it.attack,
            garbage_rows: 0,
        })
        .sum()
}
