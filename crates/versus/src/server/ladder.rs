//! The ratings of those who play quick matches, by Glicko-2.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use minofall_engine::Seat;
use minofall_formats::Name;
use minofall_formats::net::{LadderRow, PlayerHash, Rating};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// A time of day and date, as seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnixSeconds(pub i64);

/// All that a server keeps about a player.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedPlayer {
    pub hash: PlayerHash,
    /// The name that they last played under.
    pub name: Name,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub wins: u32,
    pub losses: u32,
    pub last_played: UnixSeconds,
}

/// Everyone who has finished a rated match, in order of rating.
#[derive(Default)]
pub struct Ladder {
    players: HashMap<PlayerHash, RatedPlayer>,
    order: BTreeSet<Place>,
}

/// It sorts established ratings before provisional ones, and then the higher first.
type Place = (bool, Reverse<i16>, PlayerHash);

impl RatedPlayer {
    /// A rating whose deviation is above this is provisional. A dozen matches bring it below.
    const PROVISIONAL_ABOVE: f64 = 110.0;
    /// Each rating period without a match makes a rating less certain.
    const SECONDS_A_PERIOD: i64 = 24 * 60 * 60;

    fn newcomer(hash: PlayerHash) -> Self {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        let (name, wins, losses, last_played) = Default::default();
        Self { hash, name, rating, deviation, volatility, wins, losses, last_played }
    }

    fn shown(&self) -> Rating {
        let is_provisional = self.deviation > Self::PROVISIONAL_ABOVE;
        Rating { points: self.rating.round() as i16, is_provisional, change: None }
    }

    fn place(&self) -> Place {
        (self.shown().is_provisional, Reverse(self.shown().points), self.hash)
    }

    fn glicko_at(&self, now: UnixSeconds) -> Glicko2Rating {
        // Even the surest rating has reached the largest deviation by then.
        const MOST_PERIODS: i64 = 1_200;
        let Self { rating, deviation, volatility, .. } = *self;
        let idle = (now.0 - self.last_played.0) / Self::SECONDS_A_PERIOD;
        let stored = Glicko2Rating { rating, deviation, volatility };
        (0..idle.min(MOST_PERIODS)).fold(stored, |rating, _| decay_deviation(&rating))
    }

    fn row(&self, rank: usize) -> LadderRow {
        let Self { wins, losses, .. } = *self;
        LadderRow { rank: rank as u32, name: self.name.clone(), rating: self.shown(), wins, losses }
    }
}

impl Ladder {
    pub fn has(&self, hash: PlayerHash) -> bool {
        self.players.contains_key(&hash)
    }

    pub fn rating_of(&self, hash: PlayerHash) -> Rating {
        self.player(hash).shown()
    }

    pub fn top(&self, count: usize) -> Vec<LadderRow> {
        let places = (1..=count).zip(&self.order);
        places.map(|(rank, (.., hash))| self.players[hash].row(rank)).collect()
    }

    pub fn row_of(&self, hash: PlayerHash) -> Option<LadderRow> {
        let player = self.players.get(&hash)?;
        Some(player.row(self.order.range(..=player.place()).count()))
    }

    /// Counts a match. For each seat, it gives what to store and what to show.
    pub fn record(
        &mut self,
        seats: &[(PlayerHash, Name); 2],
        winner: Option<Seat>,
        now: UnixSeconds,
    ) -> [(RatedPlayer, Rating); 2] {
        let before = seats.each_ref().map(|&(hash, _)| self.player(hash));
        let outcome = match winner {
            Some(Seat(0)) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let [first, second] = before.each_ref().map(|player| player.glicko_at(now));
        let after: [_; 2] = glicko2(&first, &second, &outcome, &Glicko2Config::new()).into();
        [0, 1].map(|seat| {
            let (before, Glicko2Rating { rating, deviation, volatility }) =
                (&before[seat], after[seat]);
            let player = RatedPlayer {
                hash: before.hash,
                name: seats[seat].1.clone(),
                rating,
                deviation,
                volatility,
                wins: before.wins + u32::from(winner == Some(Seat(seat))),
                losses: before.losses + u32::from(winner == Some(Seat(1 - seat))),
                last_played: now,
            };
            let change = Some(player.shown().points.saturating_sub(before.shown().points));
            self.insert(player.clone());
            let shown = Rating { change, ..player.shown() };
            (player, shown)
        })
    }

    fn player(&self, hash: PlayerHash) -> RatedPlayer {
        self.players.get(&hash).cloned().unwrap_or_else(|| RatedPlayer::newcomer(hash))
    }

    fn insert(&mut self, player: RatedPlayer) {
        let place = player.place();
        if let Some(earlier) = self.players.insert(player.hash, player) {
            self.order.remove(&earlier.place());
        }
        self.order.insert(place);
    }
}

impl FromIterator<RatedPlayer> for Ladder {
    fn from_iter<I: IntoIterator<Item = RatedPlayer>>(players: I) -> Self {
        let mut ladder = Self::default();
        players.into_iter().for_each(|player| ladder.insert(player));
        ladder
    }
}
