//! The options that set up a game, shared by the window and `simulate`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use minofall_app::{GameChoice, Practice, RaceLength, RuleEntry};
use minofall_engine::rules::{LevelGoal, LockDown, Previews};
use minofall_engine::text::Bounded;
use minofall_engine::{
    Board, BuiltIn, Cell, Delay, Game, Handling, HandlingOverrides, Level, Mode, Placement,
    Ruleset, Setup, Size, SoftDrop,
};
use minofall_formats::{
    is_fumen, read_board, read_board_height, read_fumen, read_placement, read_queue,
};
use minofall_host::{FileError, fresh_seed, load_rule_file, read_text};

use crate::output::BadUsage;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game setup", allow_negative_numbers = true)]
pub struct SetupArguments {
    /// modern (the default), league, 2009, jumbo, classic, arcade, or a rule file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// marathon, sprint, ultra, dig, survival, zen, sandbox or versus. The window goes straight into that game
    #[arg(long, value_name = "NAME")]
    pub mode: Option<Mode>,
    /// The length of a sprint or a dig, up to 1000
    #[arg(long, value_name = "N")]
    lines: Option<RaceLength>,
    /// The same seed always deals the same pieces
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Starting level
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Columns by visible rows, from 4x4 to 64x100
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Marathon's goal: fixed or variable
    #[arg(long, value_name = "NAME")]
    goal: Option<LevelGoal>,
    /// extended, infinite, classic or step
    #[arg(long, value_name = "NAME")]
    lock_down: Option<LockDown>,
    /// Coming pieces to show, from 0 to 6
    #[arg(long, value_name = "N")]
    previews: Option<Previews>,
    /// Ragged rows to start on
    #[arg(long, value_name = "N")]
    starting_rows: Option<Bounded<0, 96>>,
    /// Pieces to deal first, such as TIOLJSZ
    #[arg(long, value_name = "LETTERS")]
    queue: Option<String>,
    /// Starting cells: a file with a row on each line, or a fumen
    #[arg(long, value_name = "FILE|FUMEN")]
    board: Option<PathBuf>,
    /// Which page of the fumen, from 1
    #[arg(long, value_name = "N", requires = "board")]
    page: Option<PageNumber>,
    /// A piece to start with exactly there, such as T,north,4,1
    #[arg(long, value_name = "KIND,FACING,X,Y")]
    piece: Option<String>,
    /// From a press of left or right to its first repeat
    #[arg(long, value_name = "MS")]
    das: Option<Delay>,
    /// Between repeats; 0 slides at once
    #[arg(long, value_name = "MS")]
    arr: Option<Delay>,
    /// The pause in repeats after a turn or a new piece
    #[arg(long, value_name = "MS")]
    dcd: Option<Delay>,
    /// How many times faster soft drop falls
    #[arg(long, value_name = "N|inf")]
    sdf: Option<SoftDrop>,
}

pub type PageNumber = Bounded<1, 10_000>;

/// The options, read and known to be playable together.
pub struct Prepared {
    pub entry: RuleEntry,
    pub choice: GameChoice,
    pub practice: Practice,
    /// That game, with a new player's handling and no countdown.
    pub setup: Setup,
}

impl SetupArguments {
    pub fn prepare(&self) -> Result<Prepared> {
        if self.lines.is_some() && !matches!(self.mode, Some(Mode::Sprint | Mode::Dig)) {
            return Err(BadUsage("--lines").because("it needs --mode sprint or --mode dig"));
        }
        let entry =
            self.rules.as_deref().map_or_else(|| Ok(BuiltIn::default().into()), load_rules)?;
        let standard = GameChoice::standard(&entry.name);
        let choice = GameChoice {
            level: self.level,
            sprint_lines: self.lines.unwrap_or(standard.sprint_lines),
            dig_rows: self.lines.unwrap_or(standard.dig_rows),
            width: self.size.map(|size| size.width),
            height: self.size.map(|size| size.height),
            goal: self.goal,
            lock_down: self.lock_down,
            previews: self.previews,
            starting_rows: self.starting_rows.unwrap_or(standard.starting_rows),
            ..standard
        };
        let rules =
            choice.apply_to(&entry.rules).context(BadUsage("the options do not suit the rules"))?;

        let board = self.board.as_ref().map(|path| load_board(path, self.page, &rules));
        let (board, page_piece) = board.transpose()?.map(|it| (it.board, it.piece)).unzip();
        let piece = self.piece.as_ref().map(|piece| read_placement(piece, &rules));
        let queue = read_queue(self.queue.as_deref().unwrap_or_default(), &rules);
        let practice = Practice {
            seed: self.seed,
            queue: queue.context(BadUsage("--queue"))?,
            board,
            first_piece: piece.transpose().context(BadUsage("--piece"))?.or(page_piece.flatten()),
            handling: HandlingOverrides {
                das_ms: self.das,
                arr_ms: self.arr,
                dcd_ms: self.dcd,
                sdf: self.sdf,
                ..HandlingOverrides::default()
            },
        };
        let mode = self.mode.unwrap_or_default();
        let setup = practice.setup(rules, mode, &choice, Handling::default(), fresh_seed());
        Game::new(setup.clone()).context(BadUsage("the game cannot start"))?;
        Ok(Prepared { entry, choice, practice, setup })
    }
}

/// The built-in set or the file that `--rules` names.
pub fn load_rules(path: &Path) -> Result<RuleEntry> {
    match path.to_string_lossy().parse::<BuiltIn>() {
        Ok(set) => Ok(set.into()),
        // A bare word that names no file is a mistyped name.
        Err(error) if path.extension().is_none() && path != Path::new("-") && !path.exists() => {
            Err(BadUsage("--rules").because(format_args!("{error}, which is no file either")))
        }
        Err(_) => Ok(load_rule_file(path)?),
    }
}

/// What `--board` names.
pub struct BoardFile {
    pub board: Board,
    /// The one that is drawn on a fumen's page.
    pub piece: Option<Placement>,
    /// The number above a drawn board, as solution-finder's files have it.
    pub height: Option<u32>,
}

pub fn load_board(path: &Path, page: Option<PageNumber>, rules: &Ruleset) -> Result<BoardFile> {
    if let Some(fumen) = path.to_str().filter(|text| is_fumen(text)) {
        return fumen_page(fumen, page, rules).context("the fumen of --board");
    }
    let text = read_text(path, 1)?;
    // A drawn board may well name its fumen in a comment.
    let mut said = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    if said.next().is_some_and(is_fumen) {
        return fumen_page(&text, page, rules).context(path.display().to_string());
    }
    if page.is_some() {
        return Err(BadUsage("--page").because("only a fumen has pages"));
    }
    let board = read_board(&text, rules).map_err(|error| FileError::new(path, error))?;
    Ok(BoardFile { board, piece: None, height: read_board_height(&text) })
}

fn fumen_page(fumen: &str, page: Option<PageNumber>, rules: &Ruleset) -> Result<BoardFile> {
    let (pages, number) = (read_fumen(fumen)?, page.map_or(1, |page| page.get() as usize));
    let Some(page) = pages.get(number - 1) else {
        bail!("there is no page {number}; the last is {}", pages.len());
    };
    // A game starts without the rows that are already full, so the piece comes down with the stack.
    let board = page.board(rules)?;
    let full_rows = board.clone().clear_full_rows();
    let lowered = |piece: Placement| {
        let foot = Cell::new(0, rules.shape(piece).bottom());
        piece.moved(full_rows.cell_after(foot) - foot)
    };
    let piece = page.piece.map(|piece| piece.placement(rules)).transpose()?.map(lowered);
    Ok(BoardFile { board, piece, height: None })
}
