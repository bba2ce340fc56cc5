//! The menus that choose who plays a match, and under which rules.

use minofall_engine::text::Bounded;
use minofall_formats::net::MatchRules;
use minofall_formats::{FirstTo, Name};
use minofall_search::{Skill, Style};
use minofall_settings::{PLAYERS, PlayerDevice, VersusSettings, Who};

use super::{MatchScreen, RoomScreen};
use crate::menu::{Field, Menu, Widget};
use crate::request::{NetworkRequest, Problem, Reply};
use crate::screen::{Command, Next, Screen};
use crate::screens::online::JoinScreen;
use crate::screens::options::rules_row;
use crate::screens::settings::{HandlingScreen, KeysScreen};
use crate::shared::Shared;
use crate::words::Words;

#[derive(Clone, Default)]
pub(crate) struct VersusMenu {
    /// A room has been asked for, and has not yet opened.
    is_opening_room: bool,
}

impl VersusMenu {
    fn host(&mut self, shared: &mut Shared) {
        if !std::mem::replace(&mut self.is_opening_room, true) {
            shared.ask(NetworkRequest::Host(shared.settings.versus.listen, shared.match_rules()));
        }
    }
}

impl Screen for VersusMenu {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("versus");
        menu.note = menu.shared.key_clash();
        let start =
            Command::shared(|shared| MatchScreen::new(shared).map_or(Next::Stay, Next::push));
        menu.button("start-match", start);
        for index in 0..PLAYERS {
            who_row(menu, index, menu.words.with("player-number", [("number", index + 1)]));
        }
        menu.link("players", Command::open(PlayerScreen { index: 0 }));
        rules_row(menu);
        menu.number("first-to", FirstTo::RANGE, menu.settings.versus.first_to.get(), |it, wins| {
            it.versus.first_to = FirstTo::clamped(wins);
        });
        if !menu.shared.is_in_browser {
            menu.link("host", Command::new(Self::host));
        }
        menu.link("join", Command::open(JoinScreen));
        menu.back_button();
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        match reply {
            Reply::Hosting(room) => {
                self.is_opening_room = false;
                return RoomScreen::host(room, shared).map_or(Next::Stay, Next::push);
            }
            Reply::Problem(Problem::CannotHost, _) => self.is_opening_room = false,
            _ => {}
        }
        Next::Stay
    }

    fn close(&mut self, shared: &mut Shared) {
        if self.is_opening_room {
            shared.ask(NetworkRequest::StopHosting);
        }
    }
}

/// Sets up one of the players at this screen.
#[derive(Clone)]
struct PlayerScreen {
    index: usize,
}

impl Screen for PlayerScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let (index, lineup) = (self.index, &menu.settings.versus);
        let who = lineup.who(index);
        menu.set_title("players");
        menu.note = menu.shared.key_clash();
        menu.pager("which-player", (index, PLAYERS), |index| {
            Command::new(move |screen: &mut Self, _| screen.index = index)
        });
        who_row(menu, index, menu.words.get("played-by"));
        if matches!(who, Who::Person | Who::Program) {
            name_row(menu, index);
        }
        if who == Who::Bot {
            style_row(menu, index);
        }
        if who == Who::Program {
            program_rows(menu, index);
        }
        if who == Who::Person && lineup.is_shared() {
            device_rows(menu, index);
        }
        if who != Who::Nobody {
            handicap_rows(menu, index);
        }
        menu.back_button();
    }
}

/// One dial runs through nobody, a person, each level of bot, and a program.
fn who_row(menu: &mut Menu<'_>, index: usize, label: String) {
    let (shared, lineup, words) = (menu.shared, &menu.settings.versus, menu.words);
    let (who, level) = (lineup.who(index), lineup.player(index).level.get());
    let bots = Skill::all().map(|skill| (Who::Bot, skill.level()));
    let program = (!shared.is_in_browser).then_some((Who::Program, level));
    let options =
        [(Who::Nobody, level), (Who::Person, level)].into_iter().chain(bots).chain(program);
    let set = menu.setter(move |settings, (who, level)| {
        let player = settings.versus.player_mut(index);
        player.who = Some(who);
        player.level = Bounded::clamped(level);
    });
    let (text, help) = if who == Who::Bot {
        let skill = lineup.player(index).skill();
        let about = describe_bot(words.get(&format!("level-{level}")), skill, words);
        (shared.player_name(index).to_string(), about)
    } else {
        (words.get(&format!("who-{who}")), words.help(&format!("who-{who}")).unwrap_or_default())
    };
    let row = menu.pick("played-by", options, ((who, level), text), set);
    row.label = label;
    row.help = help;
}

fn style_row(menu: &mut Menu<'_>, index: usize) {
    let (words, player) = (menu.words, menu.settings.versus.player(index));
    let key = format!("bot-style-{}", player.style);
    let set = menu.setter(move |it, style| it.versus.player_mut(index).style = style);
    let row = menu.pick("bot-style", Style::ALL, (player.style, words.get(&key)), set);
    row.help = describe_bot(words.help(&key).unwrap_or_default(), player.skill(), words);
}

/// Follows `about` with the bot's pace and attack.
fn describe_bot(about: String, skill: Skill, words: &Words) -> String {
    let (pace, attack) = (pace(skill.level(), words), skill.attack_a_minute().to_string());
    words.with("who-bot-help", [("about", about), ("pace", pace), ("attack", attack)])
}

/// An empty name means the player's standard one.
fn name_row(menu: &mut Menu<'_>, index: usize) {
    let set = menu.setter(move |it, name| it.versus.player_mut(index).name = name);
    let own = menu.settings.versus.player(index).name.as_ref();
    menu.optional_name_field("player-name", own, menu.shared.player_name(index).to_string(), set);
}

fn program_rows(menu: &mut Menu<'_>, index: usize) {
    let player = menu.settings.versus.player(index);
    let set = menu.setter(move |it, command| it.versus.player_mut(index).command = command);
    let field = Field::new(player.command.clone(), 1_000, set);
    menu.add(
        "command",
        Widget::Field(Field { first_draft: Some(player.command.clone()), ..field }),
    );
    let current = (player.level.get(), pace(player.level.get(), menu.words));
    menu.slider("program-pace", (1..=10, 1), current, move |it, level| {
        it.versus.player_mut(index).level = Bounded::clamped(level);
    });
}

fn device_rows(menu: &mut Menu<'_>, index: usize) {
    let (words, device) = (menu.words, menu.settings.versus.device(index));
    let name = |device| words.get(&format!("device-{device}"));
    let last_pad = menu.shared.controls.last_pad;
    let set = menu.setter(move |it, device| it.versus.player_mut(index).device = Some(device));
    let row = menu.pick("device", PlayerDevice::ALL, (device, name(device)), set);
    if let Some(pad) = last_pad {
        row.help = words.with("last-pad", [("pad", name(pad))]);
    }
    menu.link(
        "player-keys",
        Command::open(KeysScreen { device: device.kind(), player: Some(index) }),
    );
    menu.link("handling", HandlingScreen::command(Some(index)));
}

pub(super) fn handicap_rows(menu: &mut Menu<'_>, index: usize) {
    let handicap = menu.settings.versus.player(index).handicap;
    let (percent, levels) = (handicap.attack_percent.get(), handicap.extra_gravity.get());
    let text = menu.words.with("percent", [("count", percent)]);
    menu.slider("attack-percent", (0..=400, 25), (percent, text), move |it, percent| {
        it.versus.player_mut(index).handicap.attack_percent = Bounded::clamped(percent);
    });
    menu.number("garbage-rows", 0..=12, handicap.garbage_rows.get(), move |it, rows| {
        it.versus.player_mut(index).handicap.garbage_rows = Bounded::clamped(rows);
    });
    menu.slider("extra-gravity", (0..=19, 1), (levels, format!("+{levels}")), move |it, levels| {
        it.versus.player_mut(index).handicap.extra_gravity = Bounded::clamped(levels);
    });
}

fn pace(level: u32, words: &Words) -> String {
    let rate = format!("{:.1}", 1.0 / Skill::new(level).period().as_secs_f64());
    words.with("a-second", [("count", words.decimal(rate))])
}

impl Shared {
    pub fn match_rules(&self) -> MatchRules {
        let (rules_name, rules) = (self.options.entry.name.clone(), self.options.rules.clone());
        MatchRules { rules_name, rules, first_to: self.settings.versus.first_to }
    }

    pub fn player_name(&self, index: usize) -> Name {
        self.name_in(&self.settings.versus, index)
    }

    pub(super) fn name_in(&self, lineup: &VersusSettings, index: usize) -> Name {
        let player = lineup.player(index);
        let text = match (lineup.who(index), &player.name) {
            (Who::Bot, _) => self.words.with("who-bot", [("level", player.level.get())]),
            (_, Some(name)) => return name.clone(),
            (Who::Program, None) => self.words.get("who-program"),
            _ if index == 0 => return self.settings.player.name.clone(),
            _ => self.words.with("player-number", [("number", index + 1)]),
        };
        text.parse().unwrap_or_default()
    }

    /// Warns of two people who would be moved by one key, if there are any.
    pub fn key_clash(&self) -> Option<String> {
        let (players, control) = self.settings.versus.clash()?;
        let [first, second] = players.map(|index| self.player_name(index).to_string());
        let key = self.controls.names.of(control, &self.words);
        Some(self.words.with("clash", [("first", first), ("second", second), ("key", key)]))
    }
}
