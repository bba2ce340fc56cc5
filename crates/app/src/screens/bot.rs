//! Watching the bot play. Its games go into no history and no table.

use minofall_cues::Music;
use minofall_engine::{Micros, Mode, Setup};
use minofall_formats::Replay;
use minofall_history::TableId;
use minofall_play::{BotGame, Session};
use minofall_settings::KeyCode;

use super::game;
use crate::choice::RuleEntry;
use crate::menu::{Dial, Menu, Widget};
use crate::request::{Problem, Reply, SearchRequest, StorageRequest};
use crate::screen::{Command, Next, Screen, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{Banner, DialStyle, FieldView, Hud, KeysOn, MenuView, Scene};

/// The paces on offer, in tenths of a piece a second.
const PACES: [u64; 7] = [5, 10, 15, 20, 30, 50, 100];

pub(super) struct BotScreen {
    bot: BotGame,
    mode: Mode,
    /// The rule set that this game began under.
    rules: RuleEntry,
    /// An index into [`PACES`].
    pace: usize,
}

impl BotScreen {
    pub fn command() -> Command {
        Command::shared(|shared| {
            Self::new(Mode::Marathon, 3, shared).map_or(Next::Stay, Next::push)
        })
    }

    fn new(mode: Mode, pace: usize, shared: &mut Shared) -> Option<Self> {
        let seed = shared.fresh_seed();
        let setup = Setup { countdown: Micros::ZERO, ..shared.setup(mode, seed) };
        let bot =
            shared.or_report(Problem::UnplayableOptions, BotGame::new(setup, seed, shared.now))?;
        Some(Self { bot, mode, rules: shared.options.entry.clone(), pace })
    }

    fn restart(&mut self, mode: Mode, shared: &mut Shared) {
        if let Some(next) = Self::new(mode, self.pace, shared) {
            *self = next;
        }
    }

    fn is_over(&self) -> bool {
        self.bot.game().outcome().is_some()
    }

    fn play_or_pause(&mut self, shared: &mut Shared) {
        match self.is_over() {
            true => self.restart(self.mode, shared),
            false => self.bot.set_playing(!self.bot.is_playing(), shared.now),
        }
    }

    fn take_over(&mut self, _: &mut Shared) -> Next {
        let table = TableId::played_on(self.mode, &self.rules.name, &self.bot.setup);
        let session =
            Session::played_on(self.bot.setup.clone(), table, &self.bot.shown, self.bot.past());
        game::take_up(session, self.rules.images.clone(), None)
    }

    fn export(&mut self, shared: &mut Shared) {
        let (name, setup) = (self.rules.name.clone(), self.bot.setup.clone());
        let replay = Replay::new(self.mode, name, setup, self.bot.past().to_vec(), self.bot.game());
        shared.ask(StorageRequest::Export(replay.into()));
    }
}

impl Screen for BotScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let words = menu.words;
        let restart = |mode| Command::new(move |it: &mut Self, shared| it.restart(mode, shared));
        menu.set_title("watch-bot");
        menu.pick(
            "watch-bot-mode",
            Mode::solo(),
            (self.mode, words.get(self.mode.name())),
            restart,
        );
        let text =
            words.with("a-second", [("count", words.decimal(PACES[self.pace] as f64 / 10.0))]);
        let paces = Dial::new(DialStyle::Slider, (self.pace, PACES.len()), text, |pace| {
            Command::new(move |it: &mut Self, _| it.pace = pace)
        });
        menu.add("pace", Widget::Dial(paces));
        let key = if self.bot.is_playing() && !self.is_over() { "purpose-pause" } else { "play" };
        menu.button(key, Command::new(Self::play_or_pause));
        menu.button("new-game", restart(self.mode));
        if !self.is_over() {
            menu.button("play-on", Command::new(Self::take_over));
        }
        menu.button("export", Command::new(Self::export));
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let (bot, words, time) = (&self.bot, &shared.words, self.bot.time(shared.now));
        let field = FieldView::new(&bot.shown, &self.rules.images, time, words);
        let field = if bot.is_playing() { field } else { field.at_rest() };
        let hud = Hud::new(&bot.shown, "bot", &self.rules.name, shared);
        let hud = match self.is_over() {
            true => Hud { banner: Some(Banner::ending(bot.game(), time, words)), ..hud },
            false => hud.with_pressed_keys(bot.game(), bot.past(), words),
        };
        Scene::BoardWithMenu(field, hud, KeysOn::Menu, menu())
    }

    fn status(&self, shared: &Shared) -> Status {
        let (music, level) = (Some(Music::Game), Some(self.bot.game().stage()));
        Status { is_moving: self.bot.is_moving(shared.now), music, level, ..Status::default() }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        vec![Shortcut::fixed(KeyCode::Space, "hint-play", Command::new(Self::play_or_pause))]
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        let period = Micros(10_000_000 / PACES[self.pace]);
        if let Some(request) = self.bot.advance_to(shared.now, period) {
            shared.ask(SearchRequest::ChooseMove(Box::new(request)));
        }
        shared.play_sounds_of(&mut self.bot.shown);
        Next::Stay
    }

    fn hear(&mut self, _: &mut Shared, reply: &Reply) -> Next {
        if let Reply::BotMove(planned) = reply {
            self.bot.follow(planned);
        }
        Next::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        self.bot.set_playing(false, shared.now);
        Next::Stay
    }
}
