//! Every board of a match, and the list of its players.

use minofall_engine::{Handicap, Seat};
use minofall_formats::{MatchReplay, is_hidden_control};
use minofall_play::{ShownGame, Totals};

use super::{Banner, FieldView, KeyHint, Stat};
use crate::words::Words;

pub struct VersusView<'a> {
    /// The boards are in the order of their seats.
    pub boards: Vec<BoardView<'a>>,
    pub title: String,
    pub subtitle: String,
    pub hold_label: String,
    pub next_label: String,
    pub pause_label: String,
    /// It stands over all of them.
    pub banner: Option<Banner>,
}

pub struct BoardView<'a> {
    pub field: FieldView<'a>,
    pub name: String,
    /// Rounds won, and how many win the match.
    pub wins: [u32; 2],
    /// Attack a minute and pieces a second, under short labels.
    pub stats: [Stat; 2],
    /// It is empty if there is none.
    pub handicap: String,
    /// A remark, such as that its player is out, or is reconnecting.
    pub status: Option<String>,
    /// Someone here steers it, or has chosen it in a replay.
    pub is_own: bool,
    /// With three players or more: who gets its next attack.
    pub target: Option<String>,
    /// The only player here attacks it next.
    pub is_target: bool,
    /// Before the first round: its player's keys.
    pub key_hints: Vec<KeyHint>,
    /// In a replay: each game key's sign, and whether it is down.
    pub pressed: Vec<(String, bool)>,
    /// In a replay: why the board cannot be shown, if it cannot. Its well is then empty.
    pub refusal: Option<String>,
}

impl<'a> VersusView<'a> {
    pub(crate) fn new(
        boards: Vec<BoardView<'a>>,
        record: &MatchReplay,
        round: usize,
        rules_name: &str,
        words: &Words,
    ) -> Self {
        Self {
            boards,
            title: words.with("round-number", [("number", round)]),
            subtitle: words.describe_match(rules_name, record.first_to.get()),
            hold_label: words.get("hold"),
            next_label: words.get("next"),
            pause_label: words.get("purpose-pause"),
            banner: None,
        }
    }

    /// Only a replay shows the pressed keys.
    pub fn is_replay(&self) -> bool {
        self.boards.iter().any(|board| !board.pressed.is_empty())
    }

    /// The boards to draw in full, and those to draw small beside them.
    pub fn split(&self) -> (Vec<&BoardView<'_>>, Vec<&BoardView<'_>>) {
        let own = self.boards.iter().filter(|board| board.is_own).count();
        let are_all_full = self.boards.len() == 2 || (own != 1 && self.boards.len() <= 4);
        let (mut full, small): (Vec<_>, _) =
            self.boards.iter().partition(|it| are_all_full || it.is_own);
        // A player alone is always on the left.
        full.sort_by_key(|board| own == 1 && !board.is_own);
        (full, small)
    }

    /// Where the banner goes: a countdown over the wells of those who play here, and anything
    /// else over the `whole` screen. `wells` are the places of the boards that are drawn in full.
    pub fn banner_places<Place>(
        &self,
        wells: Vec<(Place, &BoardView<'_>)>,
        whole: Place,
    ) -> Vec<Place> {
        let is_countdown = self.banner.as_ref().is_some_and(|banner| banner.lasts.is_some());
        let own = wells.into_iter().filter_map(|(well, board)| board.is_own.then_some(well));
        let own: Vec<Place> = own.collect();
        if is_countdown && !own.is_empty() { own } else { vec![whole] }
    }
}

impl<'a> BoardView<'a> {
    /// It shows the wins of the first `rounds_over` rounds.
    pub(crate) fn new(
        record: &MatchReplay,
        rounds_over: usize,
        seat: Seat,
        shown: &ShownGame,
        field: FieldView<'a>,
        words: &Words,
    ) -> Self {
        let entrant = &record.entrants[seat.0];
        let [attack, pace] = words.rates(Totals::default().and(shown));
        let wins = record.rounds[..rounds_over].iter().filter(|round| round.winner == Some(seat));
        BoardView {
            field,
            name: entrant.name.to_string(),
            wins: [wins.count() as u32, record.first_to.get()],
            stats: [words.stat("stat-apm", attack), words.stat("stat-pps", pace)],
            handicap: words.describe_handicap(entrant.handicap),
            status: shown.game().outcome().map(|_| words.get("status-out")),
            is_own: false,
            target: None,
            is_target: false,
            key_hints: Vec::new(),
            pressed: Vec::new(),
            refusal: None,
        }
    }
}

/// A table of players: those in a room, on a ladder, or of a match that has ended.
pub struct PlayerListView {
    pub headline: String,
    pub subtitle: String,
    /// The headings, of which the first is that of the names. Each row has a text for each.
    pub columns: Vec<String>,
    /// There are eight at most, each with a remark to go beside its name.
    pub rows: Vec<(Vec<String>, String)>,
    /// The winner, or the player here.
    pub highlight: Option<usize>,
    /// These sentences go beneath the rows.
    pub remarks: Vec<String>,
}

impl Words {
    pub(crate) fn winner(
        &self,
        record: &MatchReplay,
        winner: Option<Seat>,
        is_of_match: bool,
    ) -> String {
        let Some(winner) = winner else { return self.get("draw") };
        let name = record.entrants[winner.0].name.to_string();
        self.with(if is_of_match { "wins-match" } else { "wins-round" }, [("name", name)])
    }

    pub(crate) fn explain_refusal(&self, cause: &str) -> String {
        self.with("board-refused-because", [("cause", cause.replace(is_hidden_control, ""))])
    }

    /// Words a handicap, as in "Attack 50 % · 4 rows".
    pub(crate) fn describe_handicap(&self, handicap: Handicap) -> String {
        let parts = [
            ("handicap-attack", handicap.attack_percent.get(), 100),
            ("handicap-rows", handicap.garbage_rows.get(), 0),
            ("handicap-gravity", handicap.extra_gravity.get(), 0),
        ];
        let unusual = parts.into_iter().filter(|(_, value, usual)| value != usual);
        Vec::from_iter(unusual.map(|(key, value, _)| self.with(key, [("count", value)])))
            .join(" · ")
    }

    pub(crate) fn describe_match(&self, rules_name: &str, first_to: u32) -> String {
        let wins = first_to.to_string();
        self.with("terms", [("rules", self.rules_title(rules_name)), ("wins", wins)])
    }
}
