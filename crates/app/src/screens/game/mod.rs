//! A solo game, from its countdown through its pauses to its results.

mod hint;
mod results;
mod sandbox;
mod start;
mod view;

use minofall_cues::Music;
use minofall_engine::Setup;
use minofall_history::{HistoryReply, HistoryRequest};
use minofall_play::{Session, ShownGame};
use minofall_settings::Purpose;

use self::hint::Hint;
use self::results::Results;
use self::sandbox::Brush;
pub(super) use self::sandbox::copy_fumen;
pub(super) use self::start::{open, start, take_up};
use super::Confirm;
use super::help::HelpScreen;
use super::review::ReviewScreen;
use super::settings::SettingsScreen;
use crate::choice::BlockImages;
use crate::controls::Pointer;
use crate::menu::Menu;
use crate::request::Reply;
use crate::screen::{Command, KeyGuard, Next, Screen, ScreenInput, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{MenuView, Scene};

struct GameScreen {
    session: Session,
    /// The block images of its rule set, by kind of piece.
    images: BlockImages,
    hint: Option<Hint>,
    brush: Brush,
    /// The pause was not the player's own choice, so the menu must say how to go on.
    was_interrupted: bool,
    /// They are made as the game ends.
    results: Option<Results>,
    /// Opens the replay that it goes on from.
    way_back: Option<Command>,
}

impl GameScreen {
    fn new(session: Session, images: BlockImages) -> Self {
        Self {
            session,
            images,
            hint: None,
            brush: Brush::default(),
            was_interrupted: false,
            results: None,
            way_back: None,
        }
    }

    fn is_playing(&self) -> bool {
        !self.session.is_paused() && self.results.is_none()
    }

    fn save(&self, shared: &mut Shared) {
        shared.ask(self.session.save(&shared.settings.player.name));
    }

    /// Ends this attempt. One that was begun but not finished is kept as abandoned.
    fn end_attempt(&self, shared: &mut Shared) {
        if self.session.game().outcome().is_some() {
            shared.games_played += 1;
        }
        if self.results.is_none() && self.session.has_begun() {
            self.save(shared);
        }
    }

    fn retry(&mut self, shared: &mut Shared) -> Next {
        self.end_attempt(shared);
        let next = if self.session.is_played_on {
            Some(Self::taken_up(self.session.clone(), self.images.clone(), shared))
        } else {
            if self.session.is_zen() {
                shared.ask(HistoryRequest::StartOver(self.session.table.clone()));
            }
            Self::fresh(self.session.table.mode, shared)
        };
        let Some(next) = next else { return Next::Pop };
        *self = Self { way_back: self.way_back.take(), ..next };
        Next::Focus(0)
    }

    /// Saves a game that has filled its replay. Zen plays on in a new one, with no break.
    fn end_full_game(&mut self, shared: &mut Shared) -> Next {
        let (game, table) = (self.session.game(), self.session.table.clone());
        let setup = Setup { handling: game.handling(), ..game.next_sitting(shared.fresh_seed()) };
        let goes_on = self.session.is_zen() && self.is_playing();
        let Some(mut next) = goes_on.then(|| Self::begin(table, setup, shared)).flatten() else {
            shared.say("game-full");
            return Next::Pop;
        };
        self.save(shared);
        next.images = self.images.clone();
        *self = next;
        Next::Stay
    }

    fn pause(&mut self, was_interrupted: bool, shared: &mut Shared) -> Next {
        self.was_interrupted = was_interrupted;
        self.session.pause(shared.now);
        // A covered screen is not advanced, so the save that a pause brings is made here.
        self.save_if_due(shared);
        Next::Focus(0)
    }

    fn save_if_due(&mut self, shared: &mut Shared) {
        if self.session.take_save_due(shared.now) {
            self.save(shared);
        }
    }

    fn pause_menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("paused");
        menu.button("resume", Command::back());
        let retry = Command::new(Self::retry);
        if self.session.is_endless() {
            let question = Confirm::new("start-over-title", "start-over", retry);
            menu.button("start-over", Command::open(question));
        } else {
            menu.button("retry", retry);
            if self.session.game().progress().pieces > 0 {
                menu.button("give-up-and-review", Command::new(Self::give_up_and_review));
            }
        }
        menu.button("settings", Command::open(SettingsScreen));
        menu.button("help", HelpScreen::command());
        self.leaving_rows(menu);
    }

    /// The game must end first, or the coach would be helping with it.
    fn give_up_and_review(&mut self, shared: &mut Shared) -> Next {
        self.review(shared).instead()
    }

    fn leaving_rows(&self, menu: &mut Menu<'_>) {
        if let Some(way_back) = &self.way_back {
            menu.button("back-to-replay", way_back.clone());
        }
        menu.button("leave", Command::pop());
    }
}

impl Screen for GameScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        if self.results.is_some() {
            self.results_menu(menu);
        } else if self.session.is_sandbox() {
            self.sandbox_menu(menu);
        } else if self.session.is_paused() {
            self.pause_menu(menu);
        }
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        self.view(shared, menu)
    }

    fn status(&self, shared: &Shared) -> Status {
        let game = self.session.game();
        let guard = self.key_guard(shared.now);
        Status {
            is_steering: self.is_playing(),
            is_painting: self.is_painting(),
            is_moving: guard != KeyGuard::None,
            has_game_at_stake: self.results.is_none() && self.session.has_begun(),
            guard,
            piece: game.piece(),
            // The music is held after a game too, so that a quick retry finds the tune still going.
            music: Some(if self.is_playing() { Music::Game } else { Music::Paused }),
            level: Some(game.stage()),
            ..Status::default()
        }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        let (session, mut shortcuts) = (&self.session, Vec::new());
        // A stray key must not throw away a Zen game or a sandbox that took hours to build.
        if !session.is_endless() {
            shortcuts.push(Shortcut::bound(
                Purpose::Retry,
                "purpose-retry",
                Command::new(Self::retry),
            ));
        }
        if self.results.is_some() {
            shortcuts.push(ReviewScreen::shortcut(Command::new(Self::review)));
        } else if session.is_endless() && self.is_playing() {
            shortcuts.push(Shortcut::bound(
                Purpose::Coach,
                "hint",
                Command::new(Self::ask_for_hint),
            ));
        }
        if session.allows_undo() {
            shortcuts.extend(self.practice_shortcuts());
        }
        if self.results.is_none() {
            let label = if session.is_sandbox() { "hint-tools" } else { "purpose-pause" };
            shortcuts.push(Shortcut::pause(label).hinted_if(self.is_playing()));
        }
        shortcuts
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        match input {
            ScreenInput::Key(input) | ScreenInput::Finger(input) => {
                self.session.aim = None;
                self.session.apply(shared.now, input);
            }
            ScreenInput::CtrlDown => self.session.set_checkpoint(),
            ScreenInput::CtrlWasChord => self.session.return_to_checkpoint(shared.now),
            ScreenInput::Pointer(pointer) if self.is_painting() => self.paint_by(pointer, shared),
            ScreenInput::Pointer(pointer)
                if self.is_playing() && shared.settings.player.mouse_play =>
            {
                match pointer {
                    Pointer::Aim(place) => self.session.aim_at(place),
                    Pointer::TurnAim(turn) => self.session.turn_aim(turn),
                    Pointer::Drop | Pointer::Hold => {
                        self.session.click(pointer == Pointer::Hold, shared.now)
                    }
                    _ => {}
                }
            }
            ScreenInput::Paste(text) if self.session.is_sandbox() => self.paste_fumen(text, shared),
            _ => {}
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        self.session.advance_to(shared.now, &shared.held_actions());
        if let Some(handling) = shared.handling(None).input_for(self.session.game()) {
            self.session.apply(shared.now, handling);
        }
        shared.play_sounds_of(&mut self.session.shown);
        self.save_if_due(shared);
        self.follow_hint(shared);
        if self.session.take_is_full() {
            return self.end_full_game(shared);
        }
        self.follow_ending(shared)
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        match reply {
            Reply::Coach(ticket, answer) => self.hear_hint(*ticket, answer, shared),
            Reply::History(HistoryReply::BestReplay(table, best))
                if *table == self.session.table =>
            {
                let best = best.clone().into_solo().and_then(|it| ShownGame::at_end(&it).ok());
                self.session.best_line_times =
                    best.map(|it| it.stats.line_times).unwrap_or_default();
            }
            _ => self.results.iter_mut().for_each(|results| results.table.hear(reply)),
        }
        Next::Stay
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.results.iter().for_each(|results| results.table.load(shared));
    }

    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        if self.is_playing() { self.pause(true, shared) } else { Next::Stay }
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        if self.results.is_some() {
            Next::Pop
        } else if self.is_playing() {
            self.pause(false, shared)
        } else {
            self.session.resume(shared.now, shared.countdown());
            Next::Focus(0)
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        self.end_attempt(shared);
        shared.release_options();
    }
}
