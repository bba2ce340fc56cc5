//! What follows the end of a solo game: a last look at the board, and then its results.

use minofall_cues::Sound;
use minofall_engine::{Goal, Micros, Outcome};
use minofall_formats::Name;
use minofall_history::{HistoryRequest, Ranking, Score};
use minofall_play::Timeline;

use super::GameScreen;
use crate::menu::Menu;
use crate::screen::{Command, KeyGuard, Next};
use crate::screens::ReplayScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::scores::WantedTable;
use crate::shared::Shared;
use crate::view::{Chart, ClassicFigures, ResultsView, seconds};
use crate::words::clock_time;

pub(super) struct Results {
    pub table: WantedTable,
    chart: Option<Chart>,
    has_cheered: bool,
}

impl GameScreen {
    /// For this long the final board stays in view.
    pub(super) const LAST_LOOK: Micros = Micros::from_millis(1_000);
    /// For this long after a game ends, keys that were meant for it do nothing.
    const GAME_KEY_GUARD: Micros = Micros::from_millis(1_600);

    pub(super) fn time_since_end(&self, now: Micros) -> Micros {
        self.session.game_time(now) - self.session.game().now()
    }

    pub(super) fn key_guard(&self, now: Micros) -> KeyGuard {
        match self.results.as_ref().map(|_| self.time_since_end(now)) {
            Some(since) if since < Self::LAST_LOOK => KeyGuard::AllKeys,
            Some(since) if since < Self::GAME_KEY_GUARD => KeyGuard::GameKeys,
            _ => KeyGuard::None,
        }
    }

    /// Saves the game as it ends, and cheers a new best as its results appear.
    pub(super) fn follow_ending(&mut self, shared: &mut Shared) -> Next {
        if self.session.game().outcome().is_some() && self.is_playing() {
            self.save(shared);
            shared.latest_game = Some(self.session.key);
            let timeline = Timeline::new(self.session.replay()).ok();
            let chart = timeline.and_then(|it| Chart::of_game(&it, &shared.words));
            let table = WantedTable::new(self.session.table.standard());
            table.load(shared);
            self.results = Some(Results { table, chart, has_cheered: false });
            return Next::Focus(0);
        }
        if self.place() == Some(1)
            && self.time_since_end(shared.now) >= Self::LAST_LOOK
            && let Some(results) = self.results.as_mut().filter(|it| !it.has_cheered)
        {
            results.has_cheered = true;
            shared.play(Sound::Record);
        }
        Next::Stay
    }

    pub(super) fn results_menu(&self, menu: &mut Menu<'_>) {
        menu.button("again", Command::new(Self::retry));
        menu.button("review", Command::new(Self::review));
        menu.name_field("name", &menu.settings.player.name, |name| {
            Command::new(move |game: &mut Self, shared| game.sign(&name, shared))
        });
        menu.button("watch", Command::new(Self::watch));
        self.leaving_rows(menu);
    }

    pub(super) fn review(&mut self, shared: &mut Shared) -> Next {
        let name = shared.settings.player.name.to_string();
        ReviewScreen::open(self.session.replay().into(), Some(name), shared)
    }

    fn watch(&mut self, shared: &mut Shared) -> Next {
        let name = shared.settings.player.name.to_string();
        ReplayScreen::watch(self.session.replay().into(), Some(name), shared)
    }

    /// Puts a name on this game, and on those to come.
    fn sign(&mut self, name: &Name, shared: &mut Shared) -> Next {
        shared.ask(HistoryRequest::Rename(self.session.key, name.clone()));
        self.results.iter().for_each(|results| results.table.load(shared));
        shared.edit(|settings| settings.player.name = name.clone());
        Next::Focus(0)
    }

    /// Where the game stands in its table, counted from 1.
    fn place(&self) -> Option<usize> {
        let scores = &self.results.as_ref()?.table.loaded.as_ref()?.scores;
        let is_it = |it: &Score| it.key == self.session.key && it.record.deserves_a_place();
        scores.iter().position(is_it).map(|index| index + 1)
    }

    pub(super) fn results_view(&self, results: &Results, shared: &Shared) -> ResultsView<'_> {
        let (session, words) = (&self.session, &shared.words);
        let (game, stats, progress) =
            (session.game(), &session.shown.stats, session.game().progress());
        let score = words.count("stat-score", progress.score);
        let time = words.stat("stat-time", clock_time(game.time_played(), 3));
        let is_finished = game.outcome() == Some(Outcome::Finished);
        let ranking = Ranking::of(session.table.mode);
        let is_race = ranking == Some(Ranking::LeastTime);
        let is_timed = (is_race && is_finished) || ranking == Some(Ranking::MostTime);
        let (main_stat, second) = if is_timed { (time, score) } else { (score, time) };
        let [pace, keys, attack, finesse] = words.figures(&session.shown);
        let level = match game.grade().filter(|_| game.goal() == Goal::LastLevel) {
            Some(grade) => words.stat("stat-grade-level", format!("{grade} / {}", progress.level)),
            None => words.count("stat-level", progress.level),
        };
        let (details, piece_counts) = match ClassicFigures::of_whole_game(&session.shown, words) {
            Some(classic) => {
                ([classic.stats, vec![pace, keys, finesse]].concat(), classic.piece_counts)
            }
            None => {
                let pieces = words.count("stat-pieces", progress.pieces);
                let quads = words.count("stat-quads", stats.quads);
                let spins = words.count("stat-spins", stats.spins);
                let combo = words.count("stat-combo", stats.best_combo);
                (vec![pace, pieces, quads, attack, keys, spins, finesse, combo], Vec::new())
            }
        };
        ResultsView {
            headline: words.ending(game),
            remark: match game.outcome() {
                _ if session.table.variant.is_practice => Some(words.get("unranked-practice")),
                _ if is_finished => None,
                _ if is_race => Some(words.get("unranked-sprint")),
                outcome => outcome.map(|outcome| words.get(&format!("over-{outcome}"))),
            },
            main_stat,
            badge: self.place().map(|place| match place {
                1 => words.get("new-best"),
                _ => words.with("place", [("place", place)]),
            }),
            stats: [vec![second, words.count("stat-lines", progress.lines), level], details]
                .concat(),
            piece_counts,
            piece_style: self.field(shared).piece_style(),
            chart: results.chart.clone(),
            splits: self.splits(words),
            age: seconds(self.time_since_end(shared.now) - Self::LAST_LOOK),
        }
    }
}
