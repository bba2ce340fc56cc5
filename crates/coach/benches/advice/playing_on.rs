//! Whether the suggested move really leads to better play than the one that was made.
//!
//! A weak bot's games are reviewed. From each flagged position a strong player then goes on twice,
//! once after each move, with the same pieces and the same garbage.

use anyhow::Result;
use minofall_arena::Levelled;
use minofall_coach::review::{Advice, Review};
use minofall_engine::{Game, Mode, Move, Seat};
use minofall_search::Skill;
use rayon::prelude::*;

use crate::bot_game::{BotGame, strong_player};

const PIECES: u32 = 20;
/// The first few, and not the worst, which would flatter the coach.
const MISTAKES_A_GAME: usize = 4;

pub fn report(
    mode: Mode,
    bot: Option<&str>,
    seeds: impl ParallelIterator<Item = u64>,
) -> Result<()> {
    let pairs_of = |seed| -> Result<Vec<[f64; 2]>> {
        let review = Review::of(BotGame::whole_game(
            mode,
            seed,
            &mut Levelled::new(Skill::new(3), Seat(0)),
            70,
        )?)?;
        let mistakes = review
            .findings
            .into_iter()
            .filter_map(|finding| finding.advice)
            .filter(|it| it.is_mistake);
        mistakes.take(MISTAKES_A_GAME).map(|it| both_ways(mode, bot, &it, seed)).collect()
    };
    let pairs = seeds.map(pairs_of).collect::<Result<Vec<_>>>()?.concat();
    compare(mode, &pairs);
    Ok(())
}

/// The results after the move that was played, and after the suggested one.
pub fn both_ways(mode: Mode, bot: Option<&str>, mistake: &Advice, seed: u64) -> Result<[f64; 2]> {
    let go_on = |first| play_on(mode, bot, &mistake.placing.game, first, seed);
    Ok([go_on(mistake.placing.played.what())?, go_on(mistake.better.first().what)?])
}

pub fn compare(mode: Mode, pairs: &[[f64; 2]]) {
    let count = pairs.len() as f64;
    let mean = |of: &dyn Fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / count;
    let (played, better) = (mean(&|pair| pair[0]), mean(&|pair| pair[1]));
    let variance = mean(&|pair| (pair[1] - pair[0] - (better - played)).powi(2));
    let margin = 1.96 * (variance / (count - 1.0)).sqrt();
    let measure = match mode {
        Mode::Versus => "rows of attack",
        Mode::Sprint => "mean covered cells",
        Mode::Dig => "rows dug",
        _ => "points at level 1",
    };
    println!(
        "{mode}, {count} positions, {measure} in {PIECES} pieces: {played:.2} after the played \
         move, {better:.2} after the suggested one ({:+.2} ± {margin:.2})",
        better - played
    );
}

/// What the mode is played for, over the next pieces.
fn play_on(mode: Mode, bot: Option<&str>, game: &Game, first: Move, seed: u64) -> Result<f64> {
    let mut bot_game = BotGame::at(game.clone(), seed);
    let mut player = strong_player(bot, mode, game.rules().clone())?;
    let mut next = Some(first);
    let mut total = 0.0;
    for piece in 0..PIECES {
        let (stage, dug) = (bot_game.game.stage(), bot_game.game.rows_dug());
        let Some(lock) = next.and_then(|chosen| bot_game.play(chosen)) else { break };
        total += match mode {
            Mode::Versus => lock.attack.into(),
            Mode::Sprint => f64::from(covered_cells(&bot_game.game)) / f64::from(PIECES),
            Mode::Dig => (bot_game.game.rows_dug() - dug).into(),
            _ => lock.points as f64 / f64::from(stage),
        };
        if piece == 0 {
            bot_game.forget_last_move();
        }
        next = bot_game.ask(&mut *player);
    }
    Ok(total)
}

fn covered_cells(game: &Game) -> u32 {
    let board = game.board();
    let mut roof = 0;
    let in_row = |y| {
        roof |= board.row(y);
        (roof & !board.row(y)).count_ones()
    };
    (0..board.stack_height()).rev().map(in_row).sum()
}
