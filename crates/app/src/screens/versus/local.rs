//! A match that is refereed on this machine, between people, bots and programs.

use minofall_engine::text::Bounded;
use minofall_engine::{Action, Input, Micros, Placement, Seat};
use minofall_formats::{Entrant, Recording, Retirement};
use minofall_play::GameClock;
use minofall_search::MoveChooser;
use minofall_settings::{Control, PLAYERS, VersusSettings, Who};
use minofall_versus::{LocalMatch, Match};

use super::play::{MatchPlay, MatchSource, OwnKeys, Person};
use crate::menu::Menu;
use crate::request::{Reply, SearchRequest};
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut, Status};
use crate::screens::review::ReviewScreen;
use crate::screens::settings::SettingsScreen;
use crate::shared::Shared;
use crate::view::{MenuView, Scene};

pub(crate) struct MatchScreen {
    source: LocalSource,
    play: MatchPlay,
    /// The players, if they are not those of the settings.
    own_lineup: Option<VersusSettings>,
    /// By seat: the number and the command of each bot that is another program.
    programs: Vec<Option<(u64, String)>>,
}

struct LocalSource {
    local: LocalMatch,
    clock: GameClock,
}

impl MatchSource for LocalSource {
    fn current_match(&self) -> Option<&Match> {
        Some(self.local.current_match())
    }

    fn round_time(&self) -> Micros {
        self.local.round_time()
    }

    fn apply(&mut self, seat: Seat, input: Input) {
        self.local.apply(seat, input);
    }

    fn resumes_in(&self, now: Micros) -> Option<Micros> {
        self.clock.wait(now)
    }
}

impl MatchScreen {
    /// Starts a match between the players of the settings, unless there are too few.
    pub fn new(shared: &mut Shared) -> Option<Self> {
        Self::between(None, shared)
    }

    /// Starts a match between the player and one bot.
    pub fn against_bot(level: u32, shared: &mut Shared) -> Option<Self> {
        let mut lineup = VersusSettings::default();
        lineup.player_mut(1).level = Bounded::clamped(level);
        Self::between(Some(lineup), shared)
    }

    fn between(own_lineup: Option<VersusSettings>, shared: &mut Shared) -> Option<Self> {
        let lineup = own_lineup.as_ref().unwrap_or(&shared.settings.versus).clone();
        let players = Vec::from_iter((0..PLAYERS).filter(|&it| lineup.who(it) != Who::Nobody));
        if players.len() < 2 {
            shared.say("versus-too-few");
            return None;
        }
        let mut entrants: Vec<(Entrant, _)> = Vec::new();
        let (mut people, mut programs) = (Vec::new(), Vec::new());
        for (seat, index) in (0..).map(Seat).zip(players) {
            let (who, player) = (lineup.who(index), lineup.player(index));
            let is_taken = |name: &_| entrants.iter().any(|(entrant, _)| entrant.name == *name);
            let name = shared.name_in(&lineup, index).unlike(is_taken);
            let skill = (who != Who::Person).then(|| player.skill());
            entrants.push((Entrant::new(name, player.handicap), skill));
            programs
                .push((who == Who::Program).then(|| (shared.fresh_seed(), player.command.clone())));
            if who == Who::Person {
                let (device, bindings) = (lineup.device(index), lineup.keys(index));
                let own_keys =
                    lineup.is_shared().then_some(OwnKeys { player: index, device, bindings });
                people.push(Person { seat, own_keys });
            }
        }
        let seed = shared.options.practice.seed.unwrap_or(shared.fresh_seed());
        let local = LocalMatch::new(shared.match_rules(), entrants, shared.countdown(), seed);
        let source = LocalSource { local, clock: GameClock::running(Micros::ZERO, shared.now) };
        let mut play = MatchPlay::new(people, shared.fresh_key(), &source, shared);
        play.images = shared.options.entry.images.clone();
        shared.hold_options();
        Some(Self { source, play, own_lineup, programs })
    }

    fn rematch(&mut self, shared: &mut Shared) -> Next {
        let Some(next) = Self::between(self.own_lineup.clone(), shared) else { return Next::Pop };
        std::mem::replace(self, next).end(shared);
        Next::Focus(0)
    }

    /// The match must end first, or the coach would be helping with it.
    fn give_up_and_review(&mut self, shared: &mut Shared) -> Next {
        let replay = self.source.local.current_match().replay();
        let name = self.play.own_seat().map(|seat| replay.entrants[seat.0].name.to_string());
        ReviewScreen::open(Recording::Match(replay), name, shared).instead()
    }

    fn end(&self, shared: &mut Shared) {
        self.play.close(&self.source, shared);
        shared.ask(SearchRequest::StopPrograms);
    }

    fn drop_program(&mut self, program: u64, cause: &str, shared: &mut Shared) {
        let is_it = |it: &Option<(u64, String)>| it.as_ref().is_some_and(|it| it.0 == program);
        if let Some(seat) = self.programs.iter().position(is_it).map(Seat) {
            self.source.local.retire(seat, Retirement::Broke);
            let name = self.source.local.current_match().record().entrants[seat.0].name.to_string();
            shared.notify(
                shared.words.with("program-forfeits", [("name", &*name), ("cause", cause)]),
            );
        }
    }
}

impl Screen for MatchScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        if let Some(standings) = self.play.standings() {
            menu.button("rematch", Command::new(Self::rematch));
            standings.rows(menu);
            menu.back_button();
        } else if self.play.is_in_menu {
            menu.set_title("paused");
            menu.button("resume", Command::back());
            menu.button("retry", Command::new(Self::rematch));
            if self.play.has_begun() {
                menu.button("give-up-and-review", Command::new(Self::give_up_and_review));
            }
            menu.button("settings", Command::open(SettingsScreen));
            menu.button("leave-match", Command::pop());
        }
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        self.play.scene(&self.source, shared, menu)
    }

    fn status(&self, _: &Shared) -> Status {
        self.play.status()
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        self.play.shortcuts()
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        self.play.input(&mut self.source, shared, input);
    }

    fn shared_key(&self, control: Control) -> Option<(Option<Placement>, Vec<Action>)> {
        self.play.shared_key(control)
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        self.source.local.advance_to(self.source.clock.time(shared.now));
        let next = self.play.advance(&mut self.source, shared);
        for (seat, request) in self.source.local.move_requests() {
            let request = Box::new(request);
            shared.ask(match (self.programs[seat.0].clone(), &request.chooser) {
                (Some((program, command)), MoveChooser::Skilled(_)) => {
                    SearchRequest::AskProgram { program, command, request }
                }
                _ => SearchRequest::ChooseMove(request),
            });
        }
        next
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        match reply {
            Reply::BotMove(planned) => self.source.local.follow(planned),
            Reply::ProgramFailed { program, cause } => self.drop_program(*program, cause, shared),
            _ => {}
        }
        Next::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        if !self.play.status().is_steering {
            return Next::Stay;
        }
        self.source.clock.stop(shared.now);
        self.play.show_menu(true, &mut self.source, shared)
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        if self.play.standings().is_some() {
            Next::Pop
        } else if self.play.is_in_menu {
            self.source.clock.start(shared.now + shared.countdown());
            self.play.show_menu(false, &mut self.source, shared)
        } else {
            self.interrupt(shared)
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        self.end(shared);
        shared.release_options();
    }
}
