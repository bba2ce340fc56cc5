//! A history's surroundings in memory, for tests. Clones share their contents, and so stand for
//! two copies of the game.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use minofall_coach::drill::Weaknesses;
use minofall_engine::Micros;

use crate::game::{GameKey, PastGame, SavedGame, UnixMillis};
use crate::notebook::{PuzzleId, Schedule};
use crate::store::{
    Calendar, Change, Listing, Rescue, Store, StoreError, StoreNotice, StoreResult,
};
use crate::table::TableId;

/// A [`Store`] in memory, for tests.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    games: BTreeMap<GameKey, SavedGame>,
    /// Each puzzle's replay and schedule, in order of id.
    puzzles: Vec<(Vec<u8>, Schedule)>,
    weak_spots: Weaknesses,
    is_full: bool,
    is_unreadable: bool,
}

impl MemoryStore {
    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn set_unreadable(&self, is_unreadable: bool) {
        self.0.borrow_mut().is_unreadable = is_unreadable;
    }

    /// Every game with its replay, oldest first.
    pub fn saved_games(&self) -> Vec<SavedGame> {
        let mut games = Vec::from_iter(self.0.borrow().games.values().cloned());
        games.sort_by_key(|saved| saved.game.ended);
        games
    }

    fn open(&self) -> StoreResult<RefMut<'_, Contents>> {
        let contents = Some(self.0.borrow_mut()).filter(|it| !it.is_unreadable);
        contents.ok_or(StoreError::new("the store cannot be read"))
    }
}

impl Contents {
    fn apply(&mut self, change: Change) {
        match change {
            Change::PutGame(saved) => _ = self.games.insert(saved.game.key, saved),
            Change::UpdateGame(game) => {
                self.games.entry(game.key).and_modify(|saved| saved.game = game);
            }
            Change::DeleteGame(key) => _ = self.games.remove(&key),
            Change::AddPuzzle(replay, _) if self.puzzles.iter().any(|it| it.0 == replay) => {}
            Change::AddPuzzle(replay, schedule) => self.puzzles.push((replay, schedule)),
            Change::Reschedule(id, schedule) => {
                if let Some(puzzle) = self.puzzles.get_mut(id.0 as usize) {
                    puzzle.1 = schedule;
                }
            }
            Change::Owe(spot, 0) => _ = self.weak_spots.remove(&spot),
            Change::Owe(spot, owed) => _ = self.weak_spots.insert(spot, owed),
        }
    }

    fn past_games(&self) -> impl Iterator<Item = &PastGame> {
        self.games.values().map(|saved| &saved.game)
    }
}

impl Store for MemoryStore {
    async fn write(&mut self, changes: &[Change]) -> StoreResult<()> {
        let mut contents = self.open()?;
        if contents.is_full {
            return Err(StoreError::new("the store is full"));
        }
        changes.iter().for_each(|change| contents.apply(change.clone()));
        Ok(())
    }

    async fn game(&mut self, key: GameKey) -> StoreResult<Option<PastGame>> {
        Ok(self.open()?.games.get(&key).map(|saved| saved.game.clone()))
    }

    async fn replay(&mut self, key: GameKey) -> StoreResult<Option<Vec<u8>>> {
        Ok(self.open()?.games.get(&key).map(|saved| saved.replay.clone()))
    }

    async fn games(&mut self, of: &Listing, skip: u32, take: u32) -> StoreResult<Vec<PastGame>> {
        let contents = self.open()?;
        let mut games = Vec::from_iter(contents.past_games().filter(|game| of.includes(game)));
        games.sort_by(|a, b| of.order(a, b));
        Ok(games.into_iter().skip(skip as usize).take(take as usize).cloned().collect())
    }

    async fn count(&mut self, of: &Listing) -> StoreResult<u32> {
        Ok(self.open()?.past_games().filter(|game| of.includes(game)).count() as u32)
    }

    async fn tables(&mut self) -> StoreResult<Vec<TableId>> {
        let contents = self.open()?;
        let ranked = contents.past_games().filter(|game| game.record.rank.is_some());
        Ok(BTreeSet::from_iter(ranked.map(|it| it.record.table.clone())).into_iter().collect())
    }

    async fn puzzles(&mut self) -> StoreResult<Vec<(PuzzleId, Schedule)>> {
        Ok((0..).map(PuzzleId).zip(self.open()?.puzzles.iter().map(|it| it.1)).collect())
    }

    async fn puzzle_replay(&mut self, id: PuzzleId) -> StoreResult<Option<Vec<u8>>> {
        Ok(self.open()?.puzzles.get(id.0 as usize).map(|it| it.0.clone()))
    }

    async fn weak_spots(&mut self) -> StoreResult<Weaknesses> {
        Ok(self.open()?.weak_spots.clone())
    }

    fn take_notices(&mut self) -> Vec<StoreNotice> {
        Vec::new()
    }
}

/// A [`Rescue`] in memory, for tests.
#[derive(Clone, Debug, Default)]
pub struct MemoryRescue(Rc<RefCell<BTreeMap<GameKey, SavedGame>>>);

impl Rescue for MemoryRescue {
    fn put(&mut self, saved: &SavedGame) -> StoreResult<Option<String>> {
        self.0.borrow_mut().insert(saved.game.key, saved.clone());
        Ok(None)
    }

    fn all(&self) -> Vec<StoreResult<SavedGame>> {
        self.0.borrow().values().cloned().map(Ok).collect()
    }

    fn get(&self, key: GameKey) -> Option<PastGame> {
        self.0.borrow().get(&key).map(|saved| saved.game.clone())
    }

    fn remove(&mut self, key: GameKey) {
        self.0.borrow_mut().remove(&key);
    }
}

/// Moves on a millisecond each time that it is asked, and is always on the first day of 2027.
#[derive(Clone, Debug, Default)]
pub struct TickingCalendar(Rc<Cell<i64>>);

impl TickingCalendar {
    pub fn pass(&self, time: Micros) {
        self.0.set(self.now().after(time).0);
    }
}

impl Calendar for TickingCalendar {
    fn now(&self) -> UnixMillis {
        UnixMillis(self.0.replace(self.0.get() + 1))
    }

    fn date(&self, _: UnixMillis) -> String {
        "2027-01-01".to_owned()
    }
}
