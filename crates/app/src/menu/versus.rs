//! The menus of matches and rooms.

use minofall_engine::Mode;
use minofall_engine::text::Bounded;
use minofall_formats::FirstTo;
use minofall_search::Skill;

use super::rows::Rows;
use super::{Command, Page, Widget};
use crate::app::{App, RoomAct};
use crate::input::TextTarget;
use crate::lineup::{PLAYERS, PlayerDevice, Who};
use crate::versus::Venue;

impl App {
    pub(super) fn versus_menu(&self, menu: &mut Rows<'_>) {
        menu.button("start-match", Command::Start(Mode::Versus));
        (0..PLAYERS).for_each(|index| self.who_row(menu, index));
        menu.add("players", Widget::Link(Command::Open(Page::Player(0))));
        self.rules_row(menu);
        let first_to = self.settings.versus.first_to.get();
        menu.slider(
            "first-to",
            (FirstTo::RANGE, 1),
            (first_to, first_to.to_string()),
            |settings, wins| {
                settings.versus.first_to = FirstTo::clamped(wins);
            },
        );
        if !self.is_in_browser {
            menu.add("host", Widget::Link(Command::InRoom(RoomAct::Host)));
        }
        menu.add("join", Widget::Link(Command::Open(Page::Join)));
    }

    pub(super) fn player_menu(&self, menu: &mut Rows<'_>, index: usize) {
        let (lineup, words) = (&self.settings.versus, &self.words);
        let pages = (0..PLAYERS).map(|other| Command::Replace(Page::Player(other)));
        menu.pick_one("which-player", index, menu.position(index + 1, PLAYERS), pages.collect());
        self.who_row(menu, index);
        menu.rows[1].label = words.get("played-by");
        let (who, player) = (lineup.who(index), lineup.player(index));
        if matches!(who, Who::Person | Who::Program) {
            menu.add(
                "player-name",
                Widget::Field(TextTarget::PlayerName(index), self.player_name(index).to_string()),
            );
        }
        if who == Who::Program {
            menu.add("command", Widget::Field(TextTarget::Command(index), player.command.clone()));
            let pace = (player.level.get(), self.pace_of(Skill::new(player.level.get())));
            menu.slider("program-pace", (1..=10, 1), pace, move |settings, level| {
                settings.versus.player_mut(index).level = Bounded::clamped(level);
            });
        }
        if who == Who::Person && lineup.is_shared() {
            let station = lineup.station(index);
            let choose =
                |it| menu.changed(|settings| settings.versus.player_mut(index).device = Some(it));
            let commands = PlayerDevice::ALL.map(choose).into();
            let row = menu.pick_one(
                "station",
                station as usize,
                words.get(&format!("station-{station}")),
                commands,
            );
            if let Some(last) = self.controls.last_pad {
                row.help = words.with("last-pad", [("pad", words.get(&format!("station-{last}")))]);
            }
            menu.add("player-keys", Widget::Link(Command::Open(Page::Controls(station.device()))));
            menu.add("handling", Widget::Link(Command::Open(Page::Handling)));
        }
        if who != Who::Nobody {
            menu.handicap(index);
        }
    }

    pub(super) fn join_menu(&self, menu: &mut Rows<'_>) {
        menu.add("address", Widget::Field(TextTarget::Address, self.join_form.address.clone()));
        menu.add("room-code", Widget::Field(TextTarget::Code, self.join_form.code.clone()));
        menu.button("paste-invitation", Command::InRoom(RoomAct::PasteInvitation));
        menu.add(
            "own-name",
            Widget::Field(TextTarget::OwnName, self.settings.player.name.to_string()),
        );
        menu.button("join-now", Command::InRoom(RoomAct::Join));
    }

    pub(super) fn room_menu(&self, menu: &mut Rows<'_>) {
        if let Some(me) = self.guest().and_then(|guest| guest.me()) {
            let is_spectator = me.part.is_spectator;
            // The switch for watching is the second row either way, so it stays under the cursor.
            menu.button("copy-invitation", Command::InRoom(RoomAct::CopyInvitation));
            menu.toggle(
                "spectate",
                is_spectator,
                Command::InRoom(RoomAct::Spectate(!is_spectator)),
            );
            if !is_spectator {
                menu.handicap(0);
                menu.toggle("ready", me.is_ready, Command::InRoom(RoomAct::Ready(!me.is_ready)));
                let last = menu.rows.len() - 1;
                menu.rows.swap(0, last);
            }
        }
        self.leave_row(menu);
    }

    pub(super) fn bout_menu(&self, menu: &mut Rows<'_>) {
        menu.button("resume", Command::Back);
        if let Some(Venue::Home(_)) = self.venue {
            menu.button("retry", Command::Start(Mode::Versus));
        }
        menu.button("settings", Command::Open(Page::Settings));
        self.leave_row(menu);
    }

    pub(super) fn standings_menu(&self, menu: &mut Rows<'_>) {
        match &self.venue {
            Some(Venue::Home(_)) => menu.button("rematch", Command::Start(Mode::Versus)),
            Some(Venue::Visit(visit))
                if visit.guest.me().is_some_and(|me| !me.part.is_spectator) =>
            {
                menu.button("rematch", Command::InRoom(RoomAct::Rematch));
            }
            _ => {}
        }
        menu.review_button();
        menu.button("watch", Command::WatchLatest);
        let is_in_room = matches!(self.venue, Some(Venue::Visit(_)));
        menu.button(if is_in_room { "to-room" } else { "back" }, Command::Back);
    }

    fn leave_row(&self, menu: &mut Rows<'_>) {
        let key = match &self.venue {
            Some(Venue::Visit(visit)) if visit.is_host => "close-room",
            Some(Venue::Visit(_)) => "leave-room",
            _ => "leave-match",
        };
        menu.button(key, Command::LeaveMatch);
    }

    /// One dial runs through nobody, a person, each level of bot, and a program.
    fn who_row(&self, menu: &mut Rows<'_>, index: usize) {
        let (lineup, words) = (&self.settings.versus, &self.words);
        let (who, level) = (lineup.who(index), lineup.player(index).level.get());
        let bots = Skill::all().map(|skill| (Who::Bot, skill.level()));
        let others = [(Who::Nobody, level), (Who::Person, level)].into_iter();
        let program = (!self.is_in_browser).then_some((Who::Program, level));
        let options: Vec<_> = others.chain(bots).chain(program).collect();
        let choose = |&(who, level): &(Who, u32)| {
            menu.changed(|settings| {
                let player = settings.versus.player_mut(index);
                (player.who, player.level) = (Some(who), Bounded::clamped(level));
            })
        };
        let (position, commands) = (
            options.iter().position(|&it| it == (who, level)),
            options.iter().map(choose).collect(),
        );
        let (text, help) = match who {
            Who::Bot => {
                let figures = [
                    ("about", words.get(&format!("level-{level}"))),
                    ("pace", self.pace_of(Skill::new(level))),
                ];
                (self.player_name(index).to_string(), words.with("who-bot-help", figures))
            }
            _ => (
                words.get(&format!("who-{who}")),
                words.help(&format!("who-{who}")).unwrap_or_default(),
            ),
        };
        let row = menu.pick_one("played-by", position.unwrap_or(0), text, commands);
        (row.label, row.help) = (words.with("player-number", [("number", index + 1)]), help);
    }

    fn pace_of(&self, skill: Skill) -> String {
        self.words.with(
            "a-second",
            [("count", self.words.decimal(format!("{:.1}", 1.0 / skill.period().as_secs_f64())))],
        )
    }
}

impl Rows<'_> {
    fn handicap(&mut self, index: usize) {
        let handicap = self.settings.versus.player(index).handicap;
        let percent = handicap.attack_percent.get();
        let text = self.words.with("percent", [("count", percent)]);
        self.slider("attack-percent", (0..=400, 25), (percent, text), move |settings, percent| {
            settings.versus.player_mut(index).handicap.attack_percent = Bounded::clamped(percent);
        });
        let rows = handicap.garbage_rows.get();
        self.slider(
            "garbage-rows",
            (0..=12, 1),
            (rows, rows.to_string()),
            move |settings, rows| {
                settings.versus.player_mut(index).handicap.garbage_rows = Bounded::clamped(rows);
            },
        );
        let levels = handicap.extra_gravity.get();
        self.slider(
            "extra-gravity",
            (0..=19, 1),
            (levels, format!("+{levels}")),
            move |settings, levels| {
                settings.versus.player_mut(index).handicap.extra_gravity = Bounded::clamped(levels);
            },
        );
    }
}
