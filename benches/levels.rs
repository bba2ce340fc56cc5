//! Measures how the opponents play, and sets them beside the people in some replays of matches:
//! `cargo bench --bench levels -- FOLDER...`. With no folder it gives each style's attack.
//!
//! The people are sorted by pace and dealt into two halves. The levels were fitted to the first.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use minofall_arena::{Levelled, PlayerStats, Terms, play_game};
use minofall_engine::{BuiltIn, Event, Micros, Seat};
use minofall_formats::Recording;
use minofall_search::{Skill, Style};
use minofall_storage::ReplayFile;
use rayon::prelude::*;

/// Fewer pieces than this say too little about a person.
const FEWEST_PIECES: u64 = 250;
const MEASURES: [fn(PlayerStats) -> f64; 3] =
    [PlayerStats::attack_per_piece, PlayerStats::quad_rate, PlayerStats::spin_rate];

#[derive(Default)]
struct Person {
    stats: PlayerStats,
    /// The seconds from each lock to the next.
    piece_times: Vec<f64>,
}

impl Person {
    fn period(&self) -> f64 {
        mean(self.piece_times.iter().copied())
    }
}

fn main() -> Result<()> {
    let people = read_people(std::env::args().skip(1).filter(|it| !it.starts_with("--")))?;
    if let [slowest, _, _, .., fastest] = &people[..] {
        let [most, least] = [fastest, slowest].map(|person| 60.0 / person.period());
        println!("{} people, at {least:.0} to {most:.0} pieces a minute", people.len());
        compare([0, 1].map(|half| people.iter().skip(half).step_by(2).collect()));
        return Ok(());
    }
    println!("attack in 100 pieces, by level");
    for style in Style::ALL {
        let attack = |skill: Skill| against_its_equal(skill.with_style(style)).attack_per_piece();
        println!("  {style}: {:.0?}", Vec::from_iter(Skill::all().map(|it| 100.0 * attack(it))));
    }
    Ok(())
}

fn compare(halves: [Vec<&Person>; 2]) {
    println!(
        "attack a piece, lines in quads and in spins: the bot, the fitted half, the other half"
    );
    for skill in Skill::all().filter(|skill| (3..=8).contains(&skill.level())) {
        let (bot, rate) = (against_its_equal(skill), 1.0 / skill.period().as_secs_f64());
        let [fitted, other] =
            halves.each_ref().map(|half| MEASURES.map(|it| at_pace(half, it, rate)));
        let bot = MEASURES.map(|measure| measure(bot));
        println!("  level {}: {bot:.2?} {fitted:.2?} {other:.2?}", skill.level());
    }
    println!("a piece's time over the mean, at 12, 50 and 88 %");
    let skill = Skill::new(5);
    let bot =
        (0..1_000).map(|luck| skill.piece_time(luck).as_secs_f64() / skill.period().as_secs_f64());
    let [fitted, other] = halves.map(|half| {
        percentiles(half.iter().flat_map(|person| {
            let period = person.period();
            person.piece_times.iter().map(move |time| time / period)
        }))
    });
    println!("  {:.2?} {fitted:.2?} {other:.2?}", percentiles(bot));
}

/// Everyone with enough pieces, slowest first.
fn read_people(folders: impl Iterator<Item = String>) -> Result<Vec<Person>> {
    let mut people: BTreeMap<_, Person> = BTreeMap::new();
    for entry in folders.flat_map(walkdir::WalkDir::new) {
        let path = entry?.into_path();
        let file = fs::read(&path).ok().and_then(|bytes| ReplayFile::read(&path, &bytes).ok());
        let Some(Recording::Match(played)) = file.map(ReplayFile::into_recording) else { continue };
        for round in &played.rounds {
            for seat in played.seats().filter(|&seat| round.refusal(seat).is_none()) {
                let name = played.entrants[seat.0].name.to_string();
                // Files that have had their names taken out use the same ones for different people.
                let file = name.starts_with("player-").then(|| path.clone());
                let person = people.entry((name, file)).or_default();
                let mut last_lock = Micros::ZERO;
                round.boards[seat.0].verify(|event| {
                    if let Event::Locked(lock) = &event.what {
                        person.stats.count(lock);
                        person.piece_times.push((event.at - last_lock).as_secs_f64());
                        last_lock = event.at;
                    }
                })?;
            }
        }
    }
    let mut people =
        Vec::from_iter(people.into_values().filter(|it| it.stats.pieces >= FEWEST_PIECES));
    people.sort_by(|a, b| b.period().total_cmp(&a.period()));
    Ok(people)
}

/// Both sides of some games under League's rules.
fn against_its_equal(skill: Skill) -> PlayerStats {
    // The top level thinks for far longer. It is also far steadier.
    let games = if skill.level() == 10 { 4 } else { 60 };
    let terms = Terms { rules: BuiltIn::League.rules(), ..Terms::usual(250) };
    let play = |seed| {
        let [mut first, mut second] = [0, 1].map(|seat| Levelled::new(skill, Seat(seat)));
        play_game([&mut first, &mut second], &terms, seed).expect("the terms are playable").sides
    };
    let sides: Vec<_> = (0..games).into_par_iter().flat_map_iter(play).collect();
    let mut stats = PlayerStats::default();
    sides.into_iter().for_each(|side| stats += side.stats);
    stats
}

/// What the least-squares line through these people gives at `rate` pieces a second.
fn at_pace(people: &[&Person], measure: fn(PlayerStats) -> f64, rate: f64) -> f64 {
    let points = || people.iter().map(|person| (1.0 / person.period(), measure(person.stats)));
    let (middle, height) = (mean(points().map(|it| it.0)), mean(points().map(|it| it.1)));
    let slope = mean(points().map(|(x, y)| (x - middle) * (y - height)))
        / mean(points().map(|(x, _)| (x - middle).powi(2)));
    height + slope * (rate - middle)
}

fn percentiles(numbers: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut sorted = Vec::from_iter(numbers);
    sorted.sort_by(f64::total_cmp);
    [12, 50, 88].map(|percent| sorted[sorted.len() * percent / 100])
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let numbers = Vec::from_iter(numbers);
    numbers.iter().sum::<f64>() / numbers.len() as f64
}
