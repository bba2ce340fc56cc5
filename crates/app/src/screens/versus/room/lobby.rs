//! A room's menus between matches.

use minofall_engine::Micros;
use minofall_engine::text::Bounded;
use minofall_formats::FirstTo;
use minofall_formats::net::{
    ChatText, Listing, MatchRules, Member, MemberId, OwnerCommand, Part, Phrase, Remark, ToServer,
};

use super::RoomScreen;
use crate::menu::{Field, Menu, Widget};
use crate::screen::{Command, Next};
use crate::screens::Confirm;
use crate::screens::versus::lineup::handicap_rows;
use crate::screens::versus::standings::Standings;
use crate::shared::Shared;

/// Which of the room's menus is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    Invitation,
    /// It is about this member, or else the first.
    People(Option<MemberId>),
    Setup,
    Handicap,
    Phrases,
}

/// The rules as the owner is changing them. A rule set is a long message, so it is sent only once
/// the dials have come to rest.
pub(super) struct RulesDraft {
    rules: MatchRules,
    pub due: Option<Micros>,
}

impl RoomScreen {
    pub(super) fn lobby_menu(&self, menu: &mut Menu<'_>) {
        let Some(me) = self.client.me() else { return };
        menu.set_title("room");
        match self.page {
            Page::Main => return self.main_rows(menu, me),
            Page::Invitation => {
                menu.set_title("invite");
                menu.button("copy-link", Command::new(Self::copy_link));
            }
            Page::People(chosen) => self.people_rows(menu, me, chosen),
            Page::Setup if self.is_owner() => self.setup_rows(menu),
            Page::Setup => {}
            Page::Handicap => handicap_rows(menu, 0),
            Page::Phrases => {
                for phrase in Phrase::ALL {
                    let say = Command::new(move |room: &mut Self, _| {
                        room.client.say(Remark::Phrase(phrase));
                        room.close_page()
                    });
                    menu.button(&format!("phrase-{phrase}"), say);
                }
            }
        }
        menu.back_button();
    }

    pub(super) fn standings_menu(&self, menu: &mut Menu<'_>, standings: &Standings) {
        let is_quick_match = self.is_quick_match();
        if is_quick_match {
            self.another_opponent_row(menu);
        }
        if let Some(me) = self.client.me().filter(|me| self.is_inside() && !me.part.is_spectator) {
            menu.button("rematch", Self::set_ready(me, true));
        }
        if is_quick_match && self.is_inside() {
            menu.button("say-phrase", Self::page_command(Page::Phrases));
        }
        standings.rows(menu);
        menu.button(if self.is_inside() { "to-room" } else { "back" }, Command::back());
    }

    pub(super) fn open(&mut self, page: Page) -> Next {
        self.page = page;
        Next::Focus(0)
    }

    pub(super) fn close_page(&mut self) -> Next {
        self.send_rules_if_due(Micros(u64::MAX));
        self.rules_draft = None;
        self.page = Page::Main;
        Next::Focus(self.main_row)
    }

    pub(super) fn send_rules_if_due(&mut self, now: Micros) {
        if let Some(draft) = &mut self.rules_draft
            && draft.due.take_if(|due| *due <= now).is_some()
        {
            self.client.send(ToServer::Command(OwnerCommand::SetRules(draft.rules.clone())));
        }
    }

    fn is_owner(&self) -> bool {
        self.client.me().is_some_and(|me| self.client.roster().owner == Some(me.id))
    }

    fn main_rows(&self, menu: &mut Menu<'_>, me: &Member) {
        menu.has_back_hint = false;
        menu.toggle("ready", me.is_ready, Self::set_ready(me, !me.is_ready));
        if self.is_quick_match() {
            self.another_opponent_row(menu);
            menu.link("say-phrase", Self::page_command(Page::Phrases));
            menu.link("people", Self::page_command(Page::People(None)));
            return self.leave_row(menu);
        }
        menu.button("copy-link", Command::new(Self::copy_link));
        menu.link("invite", Self::page_command(Page::Invitation));
        let say = Field::new(String::new(), ChatText::LONGEST, |text| {
            Command::new(move |room: &mut Self, _| {
                if let Ok(text) = text.parse() {
                    room.client.say(Remark::Text(text));
                }
            })
        });
        menu.add("chat", Widget::Field(Field { prompt: "chat-editing", ..say }));
        if self.is_owner() {
            menu.link("room-setup", Self::page_command(Page::Setup));
        }
        menu.link("people", Self::page_command(Page::People(None)));
        menu.link("own-handicap", Self::page_command(Page::Handicap));
        let part = Part { is_spectator: !me.part.is_spectator, ..me.part };
        menu.toggle("spectate", me.part.is_spectator, Self::sender(ToServer::Choose(part)));
        self.leave_row(menu);
    }

    fn people_rows(&self, menu: &mut Menu<'_>, me: &Member, chosen: Option<MemberId>) {
        let others =
            Vec::from_iter(self.client.roster().members.iter().filter(|it| it.id != me.id));
        if let Some(other) = others.iter().find(|it| Some(it.id) == chosen).or(others.first()) {
            let (id, name) = (other.id, other.name.to_string());
            menu.pick("which-member", others.iter().map(|it| it.id), (id, name.clone()), |id| {
                Command::new(move |room: &mut Self, _| room.page = Page::People(Some(id)))
            });
            let is_muted = self.muted.contains(&id);
            let mute = Command::new(move |room: &mut Self, _| match is_muted {
                true => room.muted.retain(|&muted| muted != id),
                false => room.muted.push(id),
            });
            if !other.is_bot {
                menu.toggle("mute", is_muted, mute);
            }
            let asking = |title, yes, command| {
                let question = Confirm::new(title, yes, Self::commander(command));
                Command::open(question.about(name.clone()).declined_by("cancel"))
            };
            if self.is_owner() && other.is_bot {
                menu.button("remove-bot", Self::commander(OwnerCommand::Remove(id)));
            } else if self.is_owner() {
                menu.button(
                    "hand-over",
                    asking("hand-over-title", "hand-over", OwnerCommand::HandOver(id)),
                );
                menu.button(
                    "remove-member",
                    asking("remove-title", "remove-member", OwnerCommand::Remove(id)),
                );
            }
        }
        if !self.is_quick_match() {
            menu.own_name_field();
        }
    }

    fn setup_rows(&self, menu: &mut Menu<'_>) {
        let draft = self.rules_draft.as_ref().map(|draft| &draft.rules);
        let Some(current) = draft.or(self.client.match_rules()) else { return };
        let (first_to, options) = (current.first_to, &menu.shared.options);
        let redraft = |rules: MatchRules| {
            Command::new(move |room: &mut Self, shared| {
                let due = Some(shared.now + Micros::from_millis(300));
                room.rules_draft = Some(RulesDraft { rules: rules.clone(), due });
            })
        };
        // The set that is chosen under Game options comes with its custom rules.
        let sets = options.catalogue.iter().map(|entry| {
            let rules =
                if entry.name == options.entry.name { &options.rules } else { &entry.rules };
            MatchRules { rules_name: entry.name.clone(), rules: rules.clone(), first_to }
        });
        let sets = Vec::from_iter(sets);
        let place = sets.iter().position(|set| set.rules_name == current.rules_name);
        let title = menu.words.rules_title(&current.rules_name);
        menu.pick("room-rules", 0..sets.len(), (place.unwrap_or(0), title), move |index| {
            redraft(sets[index].clone())
        });
        let (rules, wins) = (current.clone(), first_to.get());
        menu.pick("first-to", FirstTo::RANGE, (wins, wins.to_string()), move |wins| {
            redraft(MatchRules { first_to: FirstTo::clamped(wins), ..rules.clone() })
        });
        self.bot_level_row(menu);
        let level = Bounded::clamped(self.bot_level);
        menu.button("add-bot", Self::commander(OwnerCommand::AddBot { level }));
        if let listing @ (Listing::Listed | Listing::Unlisted) = self.client.roster().listing {
            let is_listed = listing == Listing::Listed;
            menu.toggle(
                "list-room",
                is_listed,
                Self::commander(OwnerCommand::SetListed(!is_listed)),
            );
        }
    }

    pub(super) fn bot_level_row(&self, menu: &mut Menu<'_>) {
        let current = (self.bot_level, self.bot_level.to_string());
        let set = |level| Command::new(move |room: &mut Self, _| room.bot_level = level);
        menu.pick("room-bot-level", 1..=10, current, set).help =
            menu.words.get(&format!("level-{}", self.bot_level));
    }

    /// A spectator who gets ready takes a seat.
    fn set_ready(me: &Member, is_ready: bool) -> Command {
        let part = me.part;
        Command::new(move |room: &mut Self, shared| {
            if part.is_spectator {
                room.client.send(ToServer::Choose(Part { is_spectator: false, ..part }));
            }
            room.send(ToServer::Ready(is_ready), shared);
            room.play.take().map_or(Next::Stay, |_| Next::Focus(0))
        })
    }

    fn copy_link(&mut self, shared: &mut Shared) {
        if let Some(invitation) = &self.invitation {
            shared.copy(invitation.link.clone(), "link-copied");
        }
    }

    fn page_command(page: Page) -> Command {
        Command::new(move |room: &mut Self, _| room.open(page))
    }

    fn commander(command: OwnerCommand) -> Command {
        Self::sender(ToServer::Command(command))
    }

    fn sender(message: ToServer) -> Command {
        Command::new(move |room: &mut Self, shared| room.send(message.clone(), shared))
    }

    fn send(&mut self, message: ToServer, shared: &mut Shared) {
        if !self.client.is_live() {
            shared.say("not-sent");
        }
        self.client.send(message);
    }
}
