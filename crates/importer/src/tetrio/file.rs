//! The two layouts of a `.ttr` or `.ttrm` file, read into one.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::events::{EventData, EventKind, RawEvent};
use super::totals::Totals;
use crate::ImportError;

/// A file in either layout. It keeps no account id past telling the players apart.
pub(super) struct File<'a> {
    /// A custom room has none.
    pub mode: Option<String>,
    pub played: Option<jiff::Timestamp>,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Solo { player: Option<String>, board: BoardLog<'a> },
    Match(Vec<Vec<Participant<'a>>>),
}

/// One player's part in one round.
pub(super) struct Participant<'a> {
    pub user: User,
    pub has_won: bool,
    pub board: BoardLog<'a>,
}

#[derive(Clone, Deserialize)]
pub(super) struct User {
    #[serde(alias = "_id")]
    id: Option<String>,
    pub username: String,
}

impl User {
    pub fn is(&self, other: &Self) -> bool {
        if self.id.is_some() { self.id == other.id } else { self.username == other.username }
    }
}

/// One board's game. An older file has its options and results among its events.
#[derive(Deserialize)]
pub(super) struct BoardLog<'a> {
    /// The frames that were played to their end.
    pub frames: u32,
    #[serde(borrow)]
    pub events: Vec<RawEvent<'a>>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    #[serde(borrow)]
    results: Option<&'a RawValue>,
}

/// How a game stood at its end.
#[derive(Deserialize)]
struct Snapshot {
    stats: Totals,
    game: Option<Position>,
    gameoverreason: Option<String>,
}

#[derive(Deserialize)]
struct Position {
    board: Vec<Vec<Option<String>>>,
}

/// What the file says that a game came to.
pub(super) struct Results {
    pub totals: Totals,
    /// The rows of the last board, top first. Only some files have it.
    pub board: Option<Vec<Vec<Option<String>>>>,
    pub reason: Option<String>,
}

impl Results {
    pub fn is_loss(&self) -> bool {
        matches!(self.reason.as_deref(), Some("topout" | "garbagesmash" | "topout_clear"))
    }
}

impl<'a> BoardLog<'a> {
    pub fn options(&self) -> Result<&'a RawValue, ImportError> {
        let options = self.options.or_else(|| self.data_of(EventKind::Full)?.options);
        options.ok_or_else(|| ImportError::damaged("a game has no options"))
    }

    pub fn results(&self) -> Result<Results, ImportError> {
        let end = self
            .data_of(EventKind::End)
            .ok_or_else(|| ImportError::damaged("a game has no end"))?;
        let last = self
            .results
            .or(end.export)
            .ok_or_else(|| ImportError::damaged("a game has no totals"))?;
        let Snapshot { stats, game, gameoverreason } = serde_json::from_str(last.get())?;
        let position = end.game.map(|game| serde_json::from_str(game.get())).transpose()?;
        Ok(Results {
            totals: stats,
            board: position.or(game).map(|position| position.board),
            reason: end.reason.as_deref().map(str::to_owned).or(gameoverreason),
        })
    }

    fn username(&self) -> Option<String> {
        Some(serde_json::from_str::<User>(self.options().ok()?.get()).ok()?.username)
    }

    fn data_of(&self, kind: EventKind) -> Option<&EventData<'a>> {
        Some(&self.events.iter().find(|event| event.kind == kind)?.data)
    }
}

/// The keys of both layouts. A current file has `replay`, and an older one `data`.
#[derive(Deserialize)]
struct Layout<'a> {
    version: Option<u64>,
    #[serde(alias = "gametype")]
    gamemode: Option<String>,
    ts: Option<String>,
    #[serde(default)]
    users: Vec<User>,
    user: Option<User>,
    #[serde(borrow)]
    replay: Option<CurrentReplay<'a>>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// A match has `rounds`, and a solo game the rest.
#[derive(Deserialize)]
struct CurrentReplay<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<CurrentParticipant<'a>>>>,
    #[serde(default)]
    frames: u32,
    #[serde(borrow, default)]
    events: Vec<RawEvent<'a>>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    #[serde(borrow)]
    results: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct CurrentParticipant<'a> {
    id: Option<String>,
    username: String,
    alive: bool,
    #[serde(borrow)]
    replay: BoardLog<'a>,
}

#[derive(Deserialize)]
struct OlderRound<'a> {
    board: Vec<OlderStanding>,
    #[serde(borrow)]
    replays: Vec<BoardLog<'a>>,
}

/// The player is under `user` at first, and in later files beside `success`.
#[derive(Deserialize)]
struct OlderStanding {
    user: Option<User>,
    id: Option<String>,
    #[serde(default)]
    username: String,
    success: bool,
}

impl<'a> File<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ImportError> {
        let Layout { version, gamemode, ts, users, user, replay, data } =
            serde_json::from_str(text)?;
        if let Some(version @ (0 | 2..)) = version {
            return Err(ImportError::not_modelled(format_args!("file version {version}")));
        }
        let player = users.into_iter().chain(user).next().map(|user| user.username);
        let content = match (replay, data.map(RawValue::get)) {
            (Some(CurrentReplay { rounds: Some(rounds), .. }), _) => {
                Content::Match(rounds.into_iter().map(current_round).collect())
            }
            (Some(CurrentReplay { frames, events, options, results, .. }), _) => {
                Content::Solo { player, board: BoardLog { frames, events, options, results } }
            }
            (None, Some(rounds)) if rounds.starts_with('[') => {
                let rounds: Vec<OlderRound> = serde_json::from_str(rounds)?;
                Content::Match(rounds.into_iter().map(older_round).collect())
            }
            (None, Some(game)) => Content::Solo { player, board: serde_json::from_str(game)? },
            (None, None) => return Err(ImportError::damaged("it holds no game")),
        };
        Ok(Self { mode: gamemode, played: ts.and_then(|time| time.parse().ok()), content })
    }
}

fn current_round(round: Vec<CurrentParticipant<'_>>) -> Vec<Participant<'_>> {
    let participant = |CurrentParticipant { id, username, alive, replay }| Participant {
        user: User { id, username },
        has_won: alive,
        board: replay,
    };
    round.into_iter().map(participant).collect()
}

/// The games are not always in the order of the standings, so each goes by the name in its options.
fn older_round(OlderRound { board, mut replays }: OlderRound<'_>) -> Vec<Participant<'_>> {
    let participant = |OlderStanding { user, id, username, success }| {
        let user = user.unwrap_or(User { id, username });
        let is_theirs = |game: &BoardLog| {
            game.username().is_some_and(|name| name.eq_ignore_ascii_case(&user.username))
        };
        let game = replays.remove(replays.iter().position(is_theirs)?);
        Some(Participant { user, has_won: success, board: game })
    };
    board.into_iter().filter_map(participant).collect()
}
