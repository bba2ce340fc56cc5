//! The coach on people's games. The people are split in two by their names.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use minofall_arena::Levelled;
use minofall_coach::review::{Examiner, Habit, Placing, Placings, Review};
use minofall_engine::{Mode, Seat};
use minofall_formats::{Recording, Replay};
use minofall_importer::{ImportedGame, source_of};
use minofall_search::Skill;
use rayon::prelude::*;

use crate::Section;
use crate::blunder::Blunder;
use crate::bot_game::BotGame;
use crate::playing_on::{both_ways, compare};

/// A person's boards are taken until they have this many pieces. Those with fewer are not ranked.
const PIECES: u32 = 300;

pub fn report(folders: &[PathBuf], is_tuning: bool, wants: impl Fn(Section) -> bool) -> Result<()> {
    for (mode, mut people) in read_people(folders)? {
        people.retain(|name, _| (name.bytes().map(u32::from).sum::<u32>() % 2 == 0) == is_tuning);
        let (people, began) = (Vec::from_iter(people.into_values()), Instant::now());
        let review =
            |boards: &Vec<Replay>| boards.iter().map(|it| Ok(Review::of(it.clone())?)).collect();
        let reviews: Vec<Vec<Review>> = people.par_iter().map(review).collect::<Result<_>>()?;
        if wants(Section::Untouched) {
            print!("{mode}, {} people, reviewed in {:.1?}: ", people.len(), began.elapsed());
            flagged(&reviews);
        }
        for blunder in Blunder::ALL.into_iter().filter(|_| wants(Section::Planted)) {
            let found: Vec<_> =
                people.par_iter().flatten().flat_map_iter(|it| planted(it, blunder)).collect();
            let [shown, at_first] = [0, 1].map(|way| found.iter().filter(|it| it[way]).count());
            println!(
                "  {blunder}: found {shown} of {}, and {at_first} without hindsight",
                found.len()
            );
        }
        if wants(Section::PlayingOn) {
            const MISTAKES_EACH: usize = 8;
            let mistakes = Vec::from_iter(reviews.iter().flat_map(|own| {
                own.iter()
                    .flat_map(|it| &it.findings)
                    .filter_map(|it| it.mistake())
                    .take(MISTAKES_EACH)
            }));
            let pairs = mistakes
                .par_iter()
                .enumerate()
                .map(|(seed, it)| both_ways(mode, None, it, seed as u64));
            compare(mode, &pairs.collect::<Result<Vec<_>>>()?);
        }
    }
    Ok(())
}

/// Each person's boards, for each mode.
fn read_people(folders: &[PathBuf]) -> Result<BTreeMap<Mode, BTreeMap<String, Vec<Replay>>>> {
    let mut modes: BTreeMap<Mode, BTreeMap<String, Vec<Replay>>> = BTreeMap::new();
    for entry in folders.iter().flat_map(|folder| walkdir::WalkDir::new(folder).sort_by_file_name())
    {
        let path = entry?.into_path();
        let text = fs::read_to_string(&path).unwrap_or_default();
        let Some(Ok(game)) = source_of(&text).map(|source| ImportedGame::read(source, &text))
        else {
            continue;
        };
        let mut add = |name: String, board: &Replay| {
            let boards = modes.entry(board.mode).or_default().entry(name).or_default();
            if boards.iter().map(|it| it.ending.pieces()).sum::<u32>() < PIECES {
                boards.push(board.clone());
            }
        };
        match &game.recording {
            // Jstris's replays have no names, so each counts as a person.
            Recording::Solo(board) => {
                add(path.file_name().unwrap_or_default().display().to_string(), board)
            }
            Recording::Match(played) => {
                for (round, seat) in
                    played.rounds.iter().flat_map(|it| played.seats().map(move |seat| (it, seat)))
                {
                    if round.refusal(seat).is_none() {
                        add(played.entrants[seat.0].name.to_string(), &round.boards[seat.0]);
                    }
                }
            }
        }
    }
    Ok(modes)
}

fn flagged(people: &[Vec<Review>]) {
    let findings = || people.iter().flatten().flat_map(|review| &review.findings);
    let mistakes = Vec::from_iter(findings().filter_map(|it| it.mistake()));
    let (count, moves) = (mistakes.len(), findings().count());
    println!("{count} of {moves} moves flagged ({:.2} %)", 100.0 * count as f64 / moves as f64);
    let by_habit =
        Habit::ALL.map(|habit| (habit, mistakes.iter().filter(|it| it.habit() == habit).count()));
    println!("  {:?}", Vec::from_iter(by_habit.into_iter().filter(|it| it.1 > 0)));

    let pieces = |own: &[Review]| own.iter().map(|it| it.findings.len() as f64).sum::<f64>();
    let means = |measure: fn(&Review) -> f64| {
        let ranked = people.iter().filter(|own| pieces(own) >= PIECES.into());
        Vec::from_iter(ranked.map(|own| {
            own.iter().map(|it| measure(it) * it.findings.len() as f64).sum::<f64>() / pieces(own)
        }))
    };
    let (accuracy, attack) =
        (means(|it| it.accuracy().unwrap_or(0).into()), means(Review::attack_a_piece));
    let mean = accuracy.iter().sum::<f64>() / accuracy.len() as f64;
    println!(
        "  mean accuracy {mean:.0}; its rank correlation with attack a piece is {:.2}, over {} people",
        rank_correlation(&accuracy, &attack),
        accuracy.len()
    );
}

/// Spearman's, with equal numbers sharing their mean rank.
fn rank_correlation(first: &[f64], second: &[f64]) -> f64 {
    let ranks =
        |all: &[f64]| {
            Vec::from_iter(all.iter().map(|it| {
                all.iter().map(|other| f64::from(it.total_cmp(other) as i8)).sum::<f64>()
            }))
        };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (first, second) = (ranks(first), ranks(second));
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

/// Plants a blunder in one of every 60 pieces, each on its own, and says whether each is found:
/// with the moves that follow it, and without.
fn planted(board: &Replay, blunder: Blunder) -> Vec<[bool; 2]> {
    let mut examiner = Examiner::new(&board.setup.rules, board.setup.goal);
    let placings = Vec::from_iter(Placings::of(board.clone()).into_iter().flatten());
    // The last pieces of a game are left out, since a hole no longer matters then.
    let stretches = placings[..placings.len().saturating_sub(25)].chunks(60);
    let blunders = stretches
        .filter_map(|stretch| stretch.iter().rev().find_map(|it| in_place_of(it, blunder)));
    let with_and_without =
        |placing: Placing| [placing.clone(), Placing { sequel: vec![placing.played], ..placing }];
    blunders
        .map(|it| with_and_without(it).map(|it| examiner.examine(&it).mistake().is_some()))
        .collect()
}

/// The person's own next moves would no longer fit, so a bot that plays like one goes on.
fn in_place_of(real: &Placing, blunder: Blunder) -> Option<Placing> {
    let blunders = blunder.moves(&real.game, real.played.what());
    let mut next = Some(*blunders.get(real.number() as usize % blunders.len().max(1))?);
    let (mut bot_game, mut player) =
        (BotGame::at(real.game.clone(), 1), Levelled::new(Skill::new(6), Seat(0)));
    let mut placings = Vec::new();
    while let Some(chosen) = next.filter(|_| placings.len() < real.sequel.len()) {
        let before = bot_game.game.clone();
        let Some(lock) = bot_game.play(chosen) else { break };
        placings.push(Placing::new(before, lock, &bot_game.game));
        bot_game.game.advance_to_next_piece();
        next = bot_game.ask(&mut player);
    }
    let sequel = placings.iter().map(|it| it.played).collect();
    Some(Placing { sequel, repertoire: real.repertoire, ..placings.into_iter().next()? })
}
