//! Sets up a game from pictures and plays it in a few words.

use std::sync::Arc;

use minofall_engine::rules::RuleFile;
use minofall_engine::*;
use proptest::test_runner::{Config, RngSeed};

pub fn modern() -> Scene {
    Scene::of(BuiltIn::Modern.rules())
}

pub fn guideline() -> Scene {
    Scene::of(BuiltIn::Guideline2009.rules())
}

pub fn jumbo() -> Scene {
    Scene::of(BuiltIn::Jumbo.rules())
}

pub fn classic() -> Scene {
    Scene::of(BuiltIn::Classic.rules())
}

pub fn arcade() -> Scene {
    Scene::of(BuiltIn::Arcade.rules())
}

/// A built-in set with some lines of TOML changed.
pub fn variant(base: &str, changes: &str) -> Scene {
    Scene::of(RuleFile::parse(&format!("based_on = '{base}'\n{changes}")).unwrap().rules)
}

pub fn ms(millis: f64) -> Micros {
    Micros((millis * 1000.0).round() as u64)
}

#[derive(Clone)]
pub struct Scene(pub Setup);

impl Scene {
    pub fn of(rules: Arc<Ruleset>) -> Self {
        Self(Setup::new(rules, Mode::Marathon))
    }

    pub fn with(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.0);
        self
    }

    pub fn queue(self, letters: &str) -> Self {
        self.with(|setup| {
            setup.queue = letters.chars().map(|letter| setup.rules.kind(letter).unwrap()).collect();
        })
    }

    pub fn level(self, level: u32) -> Self {
        self.with(|setup| setup.level = Level::clamped(level))
    }

    /// Handling as in a rule file, such as `das_ms = 100`, with commas for new lines.
    pub fn handling(self, keys: &str) -> Self {
        let keys = keys.replace(',', "\n");
        let overrides = text::Document::parse(&keys).unwrap().read().unwrap();
        self.with(|setup| setup.handling = setup.handling.with(overrides))
    }

    /// Rows split by white space, top first; `X` is a block.
    pub fn board(self, picture: &str) -> Self {
        self.with(|setup| {
            for (y, row) in (0..).zip(picture.split_whitespace().rev()) {
                for (x, _) in row.match_indices('X') {
                    setup.board.fill(Cell::new(x as i32, y), Block::Garbage);
                }
            }
        })
    }

    /// The same row many times over.
    pub fn tower(self, row: &str, height: usize) -> Self {
        self.board(&format!("{row} ").repeat(height))
    }

    /// Starts with a piece whose centre is at `x`, `y`.
    pub fn piece(self, letter: char, facing: Facing, x: i32, y: i32) -> Self {
        self.with(|setup| {
            let kind = setup.rules.kind(letter).unwrap();
            setup.first_piece = Some(setup.rules.placement_at(kind, facing, Cell::new(x, y)));
        })
    }

    /// An upright I at rest in a well at the right wall, where it will clear so many lines.
    pub fn about_to_clear(self, lines: usize) -> Self {
        let rows = "X......... ".repeat(5 - lines) + &"XXXXXXXXX. ".repeat(lines);
        self.board(&rows).piece('I', Facing::East, 9, 1)
    }

    /// The letters of the first pieces dealt.
    pub fn deal(self, count: usize) -> Vec<char> {
        // Holding into an empty hold deals a piece, and a sandbox can empty the hold again.
        let rules = self.0.rules.edited(|sheet| sheet.controls.hold = true).unwrap().into();
        let mut play = Self(Setup { rules, goal: Goal::Sandbox, ..self.0 }).start();
        let mut next = || {
            let letter = play.letter();
            play.input(Input::Edit(Edit::Hold(None))).keys("hold");
            play.game.advance_to(play.game.now() + Micros::from_millis(40));
            letter
        };
        (0..count).map(|_| next()).collect()
    }

    pub fn start(self) -> Play {
        let mut game = Game::new(self.0).unwrap();
        let events = game.advance_to(Micros::ZERO);
        Play { game, events }
    }
}

pub struct Play {
    pub game: Game,
    pub events: Vec<Timed<Event>>,
}

impl Play {
    /// Plays words: a number runs the clock to that millisecond, `+left` presses, `-left`
    /// releases, `left` taps, and `next` waits for a piece. `@9` runs the clock to frame 9,
    /// so the keys that follow it act on frame 10.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            if let Ok(millis) = word.parse() {
                self.events.extend(self.game.advance_to(ms(millis)));
            } else if let Some(frame) = word.strip_prefix('@') {
                self.run_to_frame(frame.parse().unwrap());
            } else if word == "next" {
                while let (None, Some(due)) = (self.game.piece(), self.game.next_deadline()) {
                    self.events.extend(self.game.advance_to(due));
                }
            } else {
                let action = word.trim_start_matches(['+', '-']).parse().unwrap();
                if !word.starts_with('-') {
                    self.input(Input::Press(action));
                }
                if !word.starts_with('+') {
                    self.input(Input::Release(action));
                }
            }
        }
        self
    }

    pub fn run_to_frame(&mut self, frame: u64) -> &mut Self {
        let time = self.game.rules().sheet().frames.unwrap().rate.time_of(frame);
        self.events.extend(self.game.advance_to(time));
        self
    }

    /// The frames on which the wanted events came.
    pub fn frames_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<u64> {
        let rate = self.game.rules().sheet().frames.unwrap().rate;
        self.events
            .iter()
            .filter(|event| is_wanted(&event.what))
            .map(|event| rate.nearest(event.at))
            .collect()
    }

    pub fn shift_frames(&self) -> Vec<u64> {
        self.frames_of(|event| matches!(event, Event::Shifted { .. }))
    }

    pub fn lock_frames(&self) -> Vec<u64> {
        self.frames_of(|event| matches!(event, Event::Locked(_)))
    }

    pub fn spawn_frames(&self) -> Vec<u64> {
        self.frames_of(|event| matches!(event, Event::Spawned(_)))
    }

    /// The piece in its box of `side` cells, with `/` between rows.
    pub fn picture(&self, side: i32) -> String {
        let corner = self.game.piece().unwrap().corner;
        let mark = |x, y| if self.shape().contains(corner + Cell::new(x, y)) { 'X' } else { '.' };
        let rows: Vec<String> =
            (0..side).rev().map(|y| (0..side).map(|x| mark(x, y)).collect()).collect();
        rows.join("/")
    }

    /// Taps a key, and plays the frame that it acts on.
    pub fn tap(&mut self, key: &str) -> &mut Self {
        let due = self.keys(key).game.next_deadline().unwrap();
        self.events.extend(self.game.advance_to(due));
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.events.extend(self.game.apply(self.game.now(), input));
        self
    }

    pub fn shape(&self) -> Shape {
        self.game.rules().shape(self.game.piece().expect("a piece in play"))
    }

    /// Sorted by x, then y.
    pub fn cells(&self) -> Vec<(i32, i32)> {
        let mut cells: Vec<_> = self.shape().cells().map(|cell| (cell.x, cell.y)).collect();
        cells.sort();
        cells
    }

    pub fn left(&self) -> i32 {
        self.shape().left()
    }

    pub fn bottom(&self) -> i32 {
        self.shape().bottom()
    }

    pub fn facing(&self) -> Facing {
        self.game.piece().unwrap().facing
    }

    pub fn letter(&self) -> char {
        self.spell(self.game.piece()).chars().next().unwrap()
    }

    pub fn spell(&self, kinds: impl IntoIterator<Item = impl Kind>) -> String {
        kinds.into_iter().map(|kind| self.game.rules().piece(kind.kind()).letter.get()).collect()
    }

    pub fn score(&self) -> u64 {
        self.game.progress().score
    }

    pub fn locks(&self) -> Vec<Timed<Lock>> {
        let lock = |event: &Timed<Event>| match event.what {
            Event::Locked(what) => Some(Timed { at: event.at, what }),
            _ => None,
        };
        self.events.iter().filter_map(lock).collect()
    }

    pub fn last_lock(&self) -> Lock {
        self.locks().last().expect("a lock").what
    }

    /// When the first piece locked, given all the time it wants.
    pub fn first_lock_time(&mut self) -> Micros {
        self.keys("100000").locks()[0].at
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events.iter().any(|timed| timed.what == event)
    }

    /// Top row first, with `X` for any block.
    pub fn rows(&self) -> Vec<String> {
        let board = self.game.board();
        let mark = |x, y| if board.block(Cell::new(x, y)).is_some() { 'X' } else { '.' };
        let row = |y| (0..board.size().columns()).map(|x| mark(x, y)).collect();
        (0..board.stack_height()).rev().map(row).collect()
    }
}

pub trait Kind {
    fn kind(&self) -> PieceKind;
}

impl Kind for PieceKind {
    fn kind(&self) -> PieceKind {
        *self
    }
}

impl Kind for Placement {
    fn kind(&self) -> PieceKind {
        self.kind
    }
}

/// For a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..Config::default() }
}
