//! Many pieces under random rule sets, with the invariants checked after every input. For more:
//! `SOAK_PIECES=10000000 cargo test --profile soak -p minofall-engine --test rules soak -- --nocapture`

use minofall_engine::rules::RuleFile;
use minofall_engine::*;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::invariants::apply_and_check;

/// Keys of a rule file, each with its limits and a usual value or two.
const CHOICES: &str = "
    board.width 4 4 5 6 10 17 64
    board.height 4 8 20 100
    queue.randomizer 'bag' 'memoryless' 'reroll' 'history'
    queue.previews 0 1 6
    controls.hold true false
    controls.hard_drop true false
    controls.half_turn true false
    handling.das_ms 0 1 100 60000
    handling.arr_ms 0 1 50
    handling.dcd_ms 0 50
    handling.sdf 1 20 1000 'inf'
    handling.soft_drop_first true false
    handling.das_cancel true false
    handling.hard_drop_guard true false
    handling.irs 'off' 'hold' 'tap'
    handling.ihs 'off' 'hold' 'tap'
    spawn.position 'above' 'inside'
    spawn.lift 0 1 8
    spawn.drop true false
    spawn.delay_ms 0 1 200
    spawn.clear_delay_ms 0 1 400
    spawn.round_right true false
    spawn.may_overlap true false
    spawn.turn_in_place true false
    spawn.clutch true false
    spawn.dcd_after_countdown true false
    rotation.pivot 'box' 'top-left'
    rotation.kicks 'none' 'srs' 'srs+' 'ars' {others=[[0,8],[-8,0],[1,-8],[0,1]]}
    gravity.fall_us [1] [455] [100000,1000] [1000000] [3600000000]
    gravity.soft_drop_base_us 1 50000 3600000000
    lock.down 'extended' 'infinite' 'classic' 'step'
    lock.delay_ms 1 500 60000
    lock.resets 1 15 1000
    lock.out 'never' 'wholly-above' 'partly-above'
    levels.goal 'fixed' 'variable' 'pieces'
    levels.fixed_lines 1 100
    levels.variable_lines 1 100
    levels.first 0 1
    levels.last 1 3 999
    levels.per_stage 1 7 999
    levels.waiver {beyond=1,lines=10000}
    spins.detect 'none' 't-corners' 'all-mini' 'all-mini+' 'all'
    spins.promotion 'never' 'last-turn' 'any-turn'
    scoring.formula 'tables' 'tables-after-rise' 'product'
    scoring.cap 0 4294967295
    scoring.lines [0] [1000000]
    attack.lines [0] [100]
    attack.combo_multiplies true false
    attack.surge_from 1 100
    attack.growth {after_seconds=0,thousandths_a_second=100000}
    garbage.cancel true false
    garbage.delay_ms 0 333
    garbage.clears_block true false
    garbage.cap 1 100
    garbage.move_between_rows 0 30 100
    garbage.gap_may_repeat true false
    frames.rate {frames=1,seconds=1} {frames=60,seconds=1} {frames=1000,seconds=1}
    frames.shift 'stored' 'held'
    frames.soft_drop 'exclusive' 'locking'";

struct Random(SplitMix64);

impl Random {
    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn rule_file(&mut self) -> String {
        let base = self.pick(&BuiltIn::ALL);
        let mut lines = vec![format!("based_on = '{base}'")];
        for choice in CHOICES.lines().skip(1) {
            let words = Vec::from_iter(choice.split_whitespace());
            let is_allowed =
                !words[0].starts_with("frames") || base.rules().sheet().frames.is_some();
            if is_allowed && self.below(3) == 0 {
                lines.push(format!("{} = {}", words[0], self.pick(&words[1..])));
            }
        }
        if self.below(2) == 0 {
            let pieces = ('A'..).take(1 + self.below(8)).map(|letter| self.piece(letter));
            lines.push(format!("pieces = [{}]", Vec::from_iter(pieces).join(", ")));
        }
        lines.join("\n")
    }

    fn piece(&mut self, letter: char) -> String {
        let side = self.pick(&[1, 2, 2, 3, 3, 4, 8]);
        let mut row = |_| String::from_iter((0..side).map(|_| self.pick(&['X', 'X', '.'])));
        let shape = Vec::from_iter((0..side).map(&mut row)).join("/");
        format!("{{ letter = '{letter}', shape = '{shape}', colour = '#FFFFFF' }}")
    }

    fn input(&mut self, game: &Game) -> Timed<Input> {
        let action = self.pick(&Action::ALL);
        let what = match self.below(200) {
            0 => Input::Attack(self.pick(&[0, 1, 4, 255])),
            _ if game.is_down(action) => Input::Release(action),
            _ => Input::Press(action),
        };
        Timed { at: game.now() + Micros(self.pick(&[0, 1, 16_667, 50_000, 500_000])), what }
    }
}

/// Random keys seldom clear a line, so some pieces are sent to the lowest place that they can reach.
fn tidy_inputs(game: &Game) -> Option<Vec<Timed<Input>>> {
    let moves = Paths::explore(game.playfield(), game.piece()?, Reach::OpenAir);
    let height = |it: &Move| game.rules().shape(it.piece).cells().map(|cell| cell.y).sum::<i32>();
    Some(KeyPlanner::INSTANT.plan(game, moves.moves().min_by_key(height)?)?.inputs)
}

/// Returns the game as it ends, or as it is after a few hundred turns or pieces.
fn play(setup: Setup, random: &mut Random) -> Game {
    let mut game = Game::new(setup).unwrap();
    let tidiness = random.pick(&[0, 0, 1, 9]);
    for _ in 0..500 {
        let tidy = (random.below(10) < tidiness).then(|| tidy_inputs(&game)).flatten();
        for input in tidy.unwrap_or_else(|| vec![random.input(&game)]) {
            apply_and_check(&mut game, input);
        }
        if game.outcome().is_some() || game.progress().pieces > 200 {
            break;
        }
    }
    game
}

#[test]
fn no_rule_set_breaks_the_invariants() {
    let wanted = std::env::var("SOAK_PIECES").map_or(2_000, |count| count.parse().unwrap());
    let (mut pieces, mut lines, mut rule_sets) = (0, 0, 0);
    for seed in 0.. {
        let mut random = Random(SplitMix64::seed_from_u64(seed));
        let text = random.rule_file();
        let Ok(RuleFile { rules, .. }) = RuleFile::parse(&text) else { continue };
        for mode in Mode::ALL {
            let setup = Setup { seed, ..Setup::new(rules.clone(), mode) };
            let played =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(setup, &mut random)));
            let progress =
                played.unwrap_or_else(|_| panic!("{mode}, seed {seed}:\n{text}")).progress();
            pieces += progress.pieces;
            lines += progress.lines;
        }
        rule_sets += 1;
        if pieces >= wanted {
            break;
        }
    }
    println!("{pieces} pieces and {lines} lines under {rule_sets} rule sets");
    assert!(lines > 0);
}
