//! What a solo game shows.

use super::GameScreen;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::view::{Banner, FieldView, Hud, KeysOn, MenuView, Scene, Split};
use crate::words::{Words, clock_time};

impl GameScreen {
    pub(super) fn view<'a>(&'a self, shared: &Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let has_looked = self.time_since_end(shared.now) >= Self::LAST_LOOK;
        if let Some(results) = self.results.as_ref().filter(|_| has_looked) {
            let table = Some(results.table.view(shared));
            return Scene::Results(self.results_view(results, shared), table, menu());
        }
        let (field, hud) = (self.field(shared), self.hud(shared));
        let has_tools = self.session.is_sandbox() && self.results.is_none();
        let brush = self.brush.in_view().filter(|_| has_tools);
        let field = FieldView { brush, ..field };
        match (has_tools, self.session.is_paused()) {
            (true, true) => Scene::BoardWithMenu(field.at_rest(), hud, KeysOn::Menu, menu()),
            (true, false) => Scene::BoardWithMenu(field, hud, KeysOn::Board, menu()),
            (false, true) => Scene::Paused(field.hidden(), hud, menu()),
            (false, false) => Scene::Play(field, hud),
        }
    }

    pub(super) fn field(&self, shared: &Shared) -> FieldView<'_> {
        let (session, game, words) = (&self.session, self.session.game(), &shared.words);
        let field =
            FieldView::new(&session.shown, &self.images, session.game_time(shared.now), words);
        let target = session.aim.and_then(|aim| aim.target(game)).map(|(placement, _)| placement);
        let (marks, advice) =
            self.hint.as_ref().and_then(|it| it.view(game, words)).unwrap_or_default();
        FieldView { target, marks, advice, ..field }
    }

    fn hud(&self, shared: &Shared) -> Hud {
        let (session, settings, words) = (&self.session, &shared.settings, &shared.words);
        let mut hud =
            Hud::new(&session.shown, session.table.mode.name(), &session.table.rules, shared);
        if settings.figures.splits {
            let done = session.shown.stats.line_times.len();
            let latest = self.split(done, words).filter(|it| it.against_best.is_some());
            hud.splits = self.splits(words);
            hud.splits.extend(latest.filter(|_| !done.is_multiple_of(10)));
        }
        let game = session.game();
        // Playing on brings undo, which even an old hand has yet to learn of.
        let games_played = if session.is_played_on { 0 } else { shared.games_played };
        if settings.screen.key_hints.show_after(games_played) && !session.is_sandbox() {
            hud.key_hints =
                shared.board_hints(game.rules(), shared.usual_keys(), &self.shortcuts(shared));
        }
        if game.outcome().is_some() {
            hud.banner = Some(Banner::ending(game, session.game_time(shared.now), words));
        } else if !session.is_paused() {
            let since = (game.now() > game.time_played()).then(|| game.time_played());
            hud.banner = Banner::countdown(session.countdown_left(shared.now), since, words);
        }
        hud
    }

    /// Gives the time at every tenth line of a race.
    pub(super) fn splits(&self, words: &Words) -> Vec<Split> {
        (10..).step_by(10).map_while(|lines| self.split(lines, words)).collect()
    }

    fn split(&self, lines: usize, words: &Words) -> Option<Split> {
        let time = *self.session.shown.stats.line_times.get(lines.checked_sub(1)?)?;
        let against_best = self.session.best_line_times.get(lines - 1).map(|&best| {
            let (sign, gap) = if time <= best { ('−', best - time) } else { ('+', time - best) };
            (words.decimal(format!("{sign}{:.2}", gap.as_secs_f64())), time <= best)
        });
        Some(Split { lines: lines as u32, time: clock_time(time, 2), against_best })
    }
}
