//! The history and the coach's notebook, in memory and without their replays. A browser's store
//! only keeps entries, and every question about them is answered here.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use minofall_app::{Record, ReplayQuery, Score, ScoreTable, TableId, Trend};
use minofall_coach::drill::Weaknesses;
use minofall_engine::{Micros, Mode};
use serde::{Deserialize, Serialize};

/// A game, stored as JSON by these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// When it was first saved, in milliseconds since 1970, so that two tabs need not agree on a count.
    pub id: i64,
    /// The day on the player's calendar, as `2027-01-31`.
    pub date: String,
    pub record: Record,
}

/// A puzzle, stored likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleEntry {
    /// A hash of its replay.
    pub id: i64,
    pub standing: u32,
    /// Since 1970. None once it is solved.
    pub due_ms: Option<i64>,
}

#[derive(Debug, Default)]
pub struct Ledger {
    pub games: BTreeMap<i64, Entry>,
    /// The game that was saved last, if that was on this visit.
    pub latest: Option<i64>,
    pub puzzles: BTreeMap<i64, PuzzleEntry>,
    pub weaknesses: Weaknesses,
}

impl Ledger {
    /// Later than every other, even if the clock has been put back.
    pub fn next_id(&self, now_ms: i64) -> i64 {
        self.games.last_key_value().map_or(now_ms, |(last, _)| now_ms.max(last + 1))
    }

    pub fn table(&self, id: TableId) -> ScoreTable {
        let mut games = Vec::from_iter(self.ranked(&id));
        games.sort_by_key(|game| Reverse(game.record.rank));
        let top = games.iter().take(ScoreTable::LENGTH);
        ScoreTable { id, scores: top.map(|game| self.score(game, Some(games[0]))).collect() }
    }

    pub fn tables(&self) -> Vec<TableId> {
        let ranked = self.games.values().filter(|game| game.record.rank.is_some());
        BTreeSet::from_iter(ranked.map(|game| &game.record.table)).into_iter().cloned().collect()
    }

    /// Newest first, with how many there are in all.
    pub fn page(&self, mode: Option<Mode>, skip: u32, take: u32) -> (Vec<Score>, u32) {
        let is_wanted = |game: &&Entry| mode.is_none_or(|mode| mode == game.record.table.mode);
        let games = self.games.values().rev().filter(is_wanted);
        let page = games.clone().skip(skip as usize).take(take as usize);
        let mut bests = BTreeMap::new();
        let scores = page.map(|game| {
            let table = &game.record.table;
            self.score(game, *bests.entry(table).or_insert_with(|| self.best(table)))
        });
        (scores.collect(), games.count() as u32)
    }

    pub fn trend(&self, id: TableId) -> Trend {
        let games = Vec::from_iter(self.ranked(&id));
        let best = self.best(&id);
        let recent = &games[games.len().saturating_sub(Trend::LENGTH as usize)..];
        let score = |game: &Entry| self.score(game, best);
        let (count, recent) = (games.len() as u32, recent.iter().map(|it| score(it)).collect());
        Trend { best: best.map(score), id, count, recent }
    }

    pub fn count_ended(&self) -> u32 {
        self.games.values().filter(|game| game.record.outcome.is_some()).count() as u32
    }

    pub fn find(&self, query: &ReplayQuery) -> Option<i64> {
        let game = match query {
            ReplayQuery::Game(id) => self.games.get(id),
            ReplayQuery::Best(table) => self.best(table),
            ReplayQuery::Latest(table) => self.games.values().rfind(|it| it.record.table == *table),
        };
        game.map(|game| game.id)
    }

    /// Longest waiting first, and the wait until one more is due.
    pub fn due_puzzles(&self, now_ms: i64) -> (Vec<PuzzleEntry>, Option<Micros>) {
        let mut waiting =
            Vec::from_iter(self.puzzles.values().filter(|it| it.due_ms.is_some()).copied());
        waiting.sort_by_key(|puzzle| puzzle.due_ms);
        let later = waiting.split_off(waiting.partition_point(|it| it.due_ms <= Some(now_ms)));
        let next = later.first().and_then(|puzzle| puzzle.due_ms);
        (waiting, next.map(|due| Micros(due.abs_diff(now_ms).saturating_mul(1_000))))
    }

    /// Oldest first.
    fn ranked<'a>(&'a self, table: &TableId) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let table = table.clone();
        self.games.values().filter(move |it| it.record.rank.is_some() && it.record.table == table)
    }

    /// Of equals, the earlier.
    fn best(&self, table: &TableId) -> Option<&Entry> {
        self.ranked(table).min_by_key(|game| Reverse(game.record.rank))
    }

    /// `best` is that of the game's table.
    fn score(&self, game: &Entry, best: Option<&Entry>) -> Score {
        let Entry { id, date, record } = game.clone();
        let is_best = best.is_some_and(|best| best.id == id);
        Score { id, record, date, is_latest: self.latest == Some(id), is_best }
    }
}
