//! Every board of a match.

use minofall_engine::{Handicap, Micros, Seat};
use minofall_formats::{MatchReplay, Retirement};

use super::hud::rates;
use super::{Banner, FieldView, KeyHint, Stat, seconds};
use crate::app::App;
use crate::menu::Page;
use crate::play::{ShownGame, Totals};
use crate::versus::Bout;

pub struct VersusView<'a> {
    /// By seat.
    pub boards: Vec<BoardView<'a>>,
    pub title: String,
    pub subtitle: String,
    pub hold_label: String,
    pub next_label: String,
    pub pause_label: String,
    /// Over all of them.
    pub banner: Option<Banner>,
}

pub struct BoardView<'a> {
    pub field: FieldView<'a>,
    pub name: String,
    /// Rounds won, and how many win the match.
    pub wins: [u32; 2],
    /// Attack a minute and pieces a second, under short labels.
    pub stats: [Stat; 2],
    /// Empty for none.
    pub handicap: String,
    /// Such as that its player is out, or is reconnecting.
    pub status: Option<String>,
    /// Someone here steers it.
    pub is_own: bool,
    /// With three players or more: who gets its next attack.
    pub target: Option<String>,
    /// The only player here attacks it next.
    pub is_target: bool,
    /// Before the first round: its player's keys.
    pub key_hints: Vec<KeyHint>,
}

impl VersusView<'_> {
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

impl App {
    pub(super) fn bout_view(&self, now: Micros) -> Option<VersusView<'_>> {
        let (bout, venue) = self.bout.as_ref().zip(self.venue.as_ref())?;
        let (contest, words) = (venue.current_match()?, &self.words);
        let (record, referee) = (contest.record(), contest.referee());
        let is_paused = venue.resumes_in(now).is_none();
        let is_crowd = referee.seats().filter(|&seat| contest.is_playing(seat)).count() > 2;
        let target_of =
            |seat| referee.target_of(seat).filter(|_| is_crowd && contest.is_playing(seat));
        let own_target =
            if let [person] = &bout.people[..] { target_of(person.seat) } else { None };
        let is_about_to_begin =
            contest.round_number() == 1 && venue.round_time() < referee.setup(Seat(0)).countdown;

        let boards = referee.seats().zip(&bout.boards).map(|(seat, follower)| {
            let images = if venue.guest().is_none() { &self.entry().images[..] } else { &[] };
            let field = FieldView::new(&follower.stage, images, follower.time, words);
            let field = if is_paused { field.hidden() } else { field };
            let plain = self.board_view(record, record.rounds.len(), seat, &follower.stage, field);
            let is_away =
                contest.is_playing(seat) && venue.guest().is_some_and(|it| it.is_away(seat));
            BoardView {
                status: record.entrants[seat.0]
                    .retirement
                    .map(|why| self.retirement(why))
                    .or(plain.status)
                    .or(is_away.then(|| words.get("status-away"))),
                is_own: bout.is_own(seat),
                target: target_of(seat).map(|target| record.entrants[target.0].name.to_string()),
                is_target: own_target == Some(seat),
                key_hints: if is_about_to_begin {
                    self.keys_of(bout, seat, &follower.stage)
                } else {
                    Vec::new()
                },
                ..plain
            }
        });
        let banner = match bout.ended_at {
            _ if self.page() != Page::Bout => None,
            Some(end) => {
                let winner =
                    if contest.is_over() { record.winner() } else { record.rounds.last()?.winner };
                let text = self.winner_words(record, winner, contest.is_over());
                Some(Banner { text, age: seconds(venue.round_time() - end), lasts: None })
            }
            None => {
                let countdown = referee.setup(Seat(0)).countdown;
                let since = (countdown > Micros::ZERO).then(|| venue.round_time() - countdown);
                self.countdown_banner(bout.countdown_left(venue, contest, now), since)
            }
        };
        Some(self.versus_view(
            boards.collect(),
            record,
            contest.round_number(),
            &contest.terms().rules_name,
            banner,
        ))
    }

    pub(super) fn gallery_view(&self, now: Micros) -> Option<VersusView<'_>> {
        let (gallery, viewer) = self.gallery.as_ref().zip(self.viewer.as_ref())?;
        let replay = &gallery.replay;
        let rounds_over = gallery.round + usize::from(viewer.game().now() >= viewer.timeline.end());
        let boards = replay.seats().zip(&gallery.boards).map(|(seat, (_, cursor))| {
            let field = FieldView::new(&cursor.stage, &[], viewer.time(now), &self.words);
            let field = if viewer.is_playing() { field } else { field.at_rest() };
            self.board_view(replay, rounds_over, seat, &cursor.stage, field)
        });
        Some(self.versus_view(
            boards.collect(),
            replay,
            gallery.round + 1,
            &viewer.timeline.replay.rules_name,
            None,
        ))
    }

    pub(super) fn winner_words(
        &self,
        record: &MatchReplay,
        winner: Option<Seat>,
        is_of_match: bool,
    ) -> String {
        let Some(winner) = winner else { return self.words.get("draw") };
        let name = record.entrants[winner.0].name.to_string();
        self.words.with(if is_of_match { "wins-match" } else { "wins-round" }, [("name", name)])
    }

    pub(super) fn retirement(&self, why: Retirement) -> String {
        self.words.get(&format!("status-{why}"))
    }

    /// As "Attack 50 % · 4 rows".
    pub(super) fn describe_handicap(&self, handicap: Handicap) -> String {
        let parts = [
            ("handicap-attack", handicap.attack_percent.get(), 100),
            ("handicap-rows", handicap.garbage_rows.get(), 0),
            ("handicap-gravity", handicap.extra_gravity.get(), 0),
        ];
        let unusual = parts.into_iter().filter(|(_, value, usual)| value != usual);
        Vec::from_iter(unusual.map(|(key, value, _)| self.words.with(key, [("count", value)])))
            .join(" · ")
    }

    pub(super) fn describe_terms(&self, rules_name: &str, first_to: u32) -> String {
        self.words.with(
            "terms",
            [("rules", self.rules_title(rules_name)), ("wins", first_to.to_string())],
        )
    }

    fn versus_view<'a>(
        &self,
        boards: Vec<BoardView<'a>>,
        record: &MatchReplay,
        round: usize,
        rules_name: &str,
        banner: Option<Banner>,
    ) -> VersusView<'a> {
        VersusView {
            boards,
            title: self.words.with("round-number", [("number", round)]),
            subtitle: self.describe_terms(rules_name, record.first_to.get()),
            hold_label: self.words.get("hold"),
            next_label: self.words.get("next"),
            pause_label: self.words.get("purpose-pause"),
            banner,
        }
    }

    /// With the wins of the first `rounds_over` rounds.
    fn board_view<'a>(
        &self,
        record: &MatchReplay,
        rounds_over: usize,
        seat: Seat,
        stage: &ShownGame,
        field: FieldView<'a>,
    ) -> BoardView<'a> {
        let (entrant, [attack, pace]) =
            (&record.entrants[seat.0], rates(Totals::default().and(stage), &self.words));
        let wins = record.rounds[..rounds_over].iter().filter(|round| round.winner == Some(seat));
        BoardView {
            field,
            name: entrant.name.to_string(),
            wins: [wins.count() as u32, record.first_to.get()],
            stats: [self.stat("stat-apm", attack), self.stat("stat-pps", pace)],
            handicap: self.describe_handicap(entrant.handicap),
            status: stage.game().outcome().map(|_| self.words.get("status-out")),
            is_own: false,
            target: None,
            is_target: false,
            key_hints: Vec::new(),
        }
    }

    fn keys_of(&self, bout: &Bout, seat: Seat, stage: &ShownGame) -> Vec<KeyHint> {
        let rules = stage.game().rules();
        let mut hints =
            match bout.people.iter().find(|person| person.seat == seat).map(|it| &it.own_keys) {
                Some(Some(own)) => self.short_key_hints(rules, &own.bindings, own.station.device()),
                Some(None) if self.settings.screen.key_hints.show_after(self.games_played) => {
                    self.short_key_hints(rules, &self.settings.keys, self.controls.device())
                }
                _ => Vec::new(),
            };
        hints.retain(|hint| !hint.keys.is_empty());
        hints
    }
}
