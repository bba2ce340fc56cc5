//! `minofall insights`

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use futures_lite::future::block_on;
use minofall_app::Words;
use minofall_coach::review::{Digest, Habit};
use minofall_engine::Mode;
use minofall_history::{CoachedGame, History};
use minofall_host::{Home, SqliteStore, open_history, open_history_to_read};
use minofall_play::{Insights, Measure};
use serde::Serialize;

use crate::history::warn_of_problems;
use crate::output::progress_bar;
use crate::review::review_rounds;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print an object
    #[arg(long)]
    json: bool,
    /// Count only the games of this mode
    #[arg(long)]
    mode: Option<Mode>,
}

#[derive(Serialize)]
struct Profile {
    games: usize,
    reviewed: usize,
    /// How many of the games count as recent.
    recent_games: usize,
    accuracy: Change,
    pieces_per_second: Change,
    attack_per_piece: Change,
    /// Times in a hundred pieces.
    habits: BTreeMap<Habit, Change>,
    next_level: Option<Bot>,
    practise: Vec<Habit>,
}

#[derive(Serialize)]
struct Change {
    recent: Option<f64>,
    earlier: Option<f64>,
}

#[derive(Serialize)]
struct Bot {
    level: u32,
    pieces_per_second: Option<f64>,
    attack_per_piece: Option<f64>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let home = Home::find()?;
    let mut history = open_history_to_read(&home);
    let games = block_on(history.coached_games());
    warn_of_problems(&mut history);
    let mut games = games?;
    if games.iter().any(|it| it.digest.is_none()) {
        block_on(review_the_rest(&mut open_history(&home), &mut games))?;
    }
    let (insights, mut out) = (Insights::of(&games, arguments.mode), io::stdout().lock());
    if arguments.json {
        Ok(writeln!(out, "{}", serde_json::to_string(&Profile::of(&insights))?)?)
    } else {
        Ok(write_text(&mut out, &insights, &Words::english())?)
    }
}

/// Each digest is stored as it is made, so that stopping early loses none.
async fn review_the_rest(
    history: &mut History<SqliteStore>,
    games: &mut [CoachedGame],
) -> Result<()> {
    let waiting = games.iter().filter(|it| it.digest.is_none());
    let bar = progress_bar(
        waiting.map(|it| u64::from(it.game.record.pieces)).sum(),
        "Reviewing",
        "pieces",
    )?;
    while let Some(next) = history.next_to_review(u32::MAX).await? {
        let digest = Digest::of_rounds(&review_rounds(&next.recording, next.seat, &bar)?);
        history.keep_digest(next.save, &digest).await?;
        if let Some(game) = games.iter_mut().find(|it| it.game.key == next.save.key) {
            game.digest = Some(digest);
        }
    }
    Ok(())
}

impl Profile {
    fn of(insights: &Insights) -> Self {
        let change = |it: Measure| Change {
            recent: it.of(insights.recent()),
            earlier: it.of(insights.earlier()),
        };
        Self {
            games: insights.games.len(),
            reviewed: insights.reviewed(),
            recent_games: insights.recent().len(),
            accuracy: change(Measure::Accuracy),
            pieces_per_second: change(Measure::Pace),
            attack_per_piece: change(Measure::AttackAPiece),
            habits: insights
                .habits()
                .into_iter()
                .map(|it| (it, change(Measure::Habit(it))))
                .collect(),
            next_level: insights.next_level().map(|next| Bot {
                level: next.skill.level(),
                pieces_per_second: Measure::Pace.of_bot(next.skill),
                attack_per_piece: Measure::AttackAPiece.of_bot(next.skill),
            }),
            practise: insights.to_practise(),
        }
    }
}

fn write_text(out: &mut impl Write, insights: &Insights, words: &Words) -> io::Result<()> {
    if insights.games.is_empty() {
        return writeln!(out, "{}", words.get("insights-empty"));
    }
    let recent = words.with("insights-recent", [("count", insights.recent().len())]);
    writeln!(
        out,
        "{:<28}{recent:>14}{:>14}",
        words.games_reviewed(insights),
        words.get("insights-earlier")
    )?;
    for measure in
        Measure::MAIN.into_iter().chain(insights.habits().into_iter().map(Measure::Habit))
    {
        let [now, was] = [insights.recent(), insights.earlier()]
            .map(|it| words.measured(measure, measure.of(it)));
        let (name, unit) =
            (words.measure_name(measure), words.measure_unit(measure).to_lowercase());
        writeln!(out, "{name:<28}{now:>14}{was:>14}   {unit}")?;
    }
    writeln!(out, "\n{}", words.next_level(insights))?;
    for (number, habit) in (1..).zip(insights.to_practise()) {
        let title = words.with("practise", [("habit", words.measure_name(Measure::Habit(habit)))]);
        writeln!(out, "{number}. {title}. {}", words.habit_advice(habit))?;
    }
    Ok(())
}
