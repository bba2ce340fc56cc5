//! The generator's speed on real boards, and the bot's play alone. Name sections to run only
//! those: `cargo bench -p minofall-arena -- list dig sprint score`.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use minofall_arena::{Budget, Builtin, Effort, Exit, Forfeit, Player, PlayerStats};
use minofall_arena::{Terms, play_alone, play_game, rules};
use minofall_engine::rules::SpinRule;
use minofall_engine::{Block, Board, Game, Goal, Move};
use minofall_search::{Aim, Boards, Bot, Generator, MoveList, Stack, Vectors, perft_rules};

fn main() {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |section: &str| named.is_empty() || named.iter().any(|name| name == section);
    if wants("list") {
        list(&mid_game_boards());
    }
    if wants("dig") {
        alone(Aim::Dig, Goal::Dig(100), 20);
    }
    if wants("sprint") {
        alone(Aim::Sprint, Goal::Lines(40), 5);
    }
    if wants("score") {
        alone(Aim::Score, Goal::Lines(100), 5);
    }
}

/// A player who keeps a copy of each board that has garbage on it.
struct Collector(Builtin, Vec<Board>);

impl Player for Collector {
    fn suggest(&mut self, game: &Game, last: Option<Move>) -> Result<Vec<Move>, Forfeit> {
        if game.board().blocks().any(|(_, block)| block == Block::Garbage) {
            self.1.push(game.board().clone());
        }
        self.0.suggest(game, last)
    }

    fn finish(&mut self, has_forfeited: bool) -> Effort {
        self.0.finish(has_forfeited)
    }
}

/// Boards from versus games, too many for a branch predictor to learn.
fn mid_game_boards() -> Vec<Board> {
    const BOARDS: usize = 10_000;
    let bot = |nodes| Builtin::new(Bot::new(rules(), Aim::Attack), Budget::Nodes(nodes));
    let mut collector = Collector(bot(40_000), Vec::new());
    for seed in 1.. {
        play_game([&mut collector, &mut bot(0)], &Terms::usual(500), seed).unwrap();
        if collector.1.len() >= BOARDS {
            break;
        }
    }
    collector.1.truncate(BOARDS);
    collector.1
}

fn list(boards: &[Board]) {
    const REPEATS: usize = 50;
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boards.txt");
    std::fs::write(&file, boards.iter().map(as_columns).collect::<String>()).unwrap();
    let height = boards.iter().map(Board::stack_height).sum::<i32>() as f64 / boards.len() as f64;
    println!("{} boards, {height:.1} rows high on average, in {}", boards.len(), file.display());

    let rules = perft_rules().edited(|sheet| sheet.spins.detect = SpinRule::TCorners).unwrap();
    for vectors in Vectors::ALL {
        let Some(generator) = Generator::new(&rules).unwrap().with_vectors(vectors) else {
            continue;
        };
        for at_once in [4096, 256, 1] {
            let batches: Vec<Boards> =
                boards.chunks(at_once).map(|some| some.iter().map(Stack::of).collect()).collect();
            let repeats = if at_once == 1 { REPEATS / 10 } else { REPEATS };
            let mut list = MoveList::default();
            let mut moves = 0;
            let began = ThreadTime::now();
            for batch in batches.iter().cycle().take(repeats * batches.len()) {
                for kind in rules.kinds() {
                    generator.list(kind, batch, &mut list);
                    moves += black_box(&list).len();
                }
            }
            let calls = repeats * boards.len() * rules.pieces().len();
            let ns = began.elapsed().as_nanos() as f64 / calls as f64;
            let moves = moves / repeats;
            println!("{vectors}, {at_once} at once: {ns:.1} ns a board and piece, {moves} moves");
        }
    }
}

/// Ten numbers, with the floor's row in the lowest bit: easy for other programs to read.
fn as_columns(board: &Board) -> String {
    let mut columns = [0_u64; 10];
    board.blocks().for_each(|(cell, _)| columns[cell.x as usize] |= 1 << cell.y);
    columns.map(|column| column.to_string()).join(" ") + "\n"
}

fn alone(aim: Aim, goal: Goal, think_ms: u64) {
    const GAMES: u64 = 20;
    let budget = Budget::Cpu(Duration::from_millis(think_ms));
    let mut player = Builtin::new(Bot::new(rules(), aim), budget);
    let mut total = PlayerStats::default();
    let mut pieces = Vec::new();
    for seed in 1..=GAMES {
        let side = play_alone(&mut player, &Terms::usual(1_000), goal, seed).unwrap();
        assert_eq!(side.exit, Some(Exit::Finished), "seed {seed}");
        total += side.stats;
        pieces.push(side.stats.pieces);
    }
    let each = |sum: u64| sum as f64 / total.pieces as f64;
    println!(
        "{aim}, {goal:?}: {:.1} pieces, each {:.1} ms, {:.2} keys and {:.0} points; {pieces:?}",
        total.pieces as f64 / GAMES as f64,
        total.cpu_ms_per_move(),
        each(total.keys),
        each(total.points),
    );
}
