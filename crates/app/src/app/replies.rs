//! Where each of the platform's replies goes.

use minofall_engine::Micros;

use super::App;
use crate::look::Skin;
use crate::menu::Page;
use crate::request::Reply;
use crate::versus::Venue;

impl App {
    /// Text from the clipboard. Where nothing could use it, it is ignored.
    pub fn paste(&mut self, text: &str, now: Micros) {
        if self.is_typing() {
            self.type_in(text);
        } else if self.page() == Page::Join {
            self.join_form.take_address(text);
        } else if self.session.as_ref().is_some_and(|session| session.is_sandbox()) {
            self.paste_fumen(text, now);
        }
    }

    pub(super) fn hear(&mut self, reply: Reply, now: Micros) {
        match reply {
            Reply::BotMove(plan) => match (&mut self.exhibition, &mut self.venue) {
                (Some(exhibition), _) => exhibition.follow(*plan),
                (_, Some(Venue::Home(home))) => home.table.follow(&plan),
                _ => {}
            },
            Reply::ProgramFailed(program, cause) => self.drop_program(program, cause, now),
            Reply::Coach(ticket, answer) => self.hear_coach(ticket, answer, now),
            Reply::Openers(openers) => self.coaching.own_openers = openers,
            Reply::Hosting(invitation) => self.visit(invitation, true, now),
            Reply::Link(at, event) => {
                if let Some(Venue::Visit(visit)) = &mut self.venue {
                    visit.guest.hear(event, at);
                    self.follow_room(now);
                }
            }
            Reply::Pad(event) => self.read_pad(event),
            Reply::History(reply) => self.hear_history(reply, now),
            Reply::Reloaded(ticket, files) => self.take_reloaded(ticket, *files, now),
            Reply::Imported(report) => self.report_import(report, now),
            Reply::ReplayFile(replay) => self.watch(replay, None, now),
            Reply::RuleFile(entry) => self.try_rules(entry, now),
            Reply::RulesSaved(entry) => self.add_rules(entry, now),
            Reply::Exported(path) => {
                self.notify(self.words.with("exported", [("path", path)]), now)
            }
            Reply::Copied if self.page() == Page::Room => {
                self.notify(self.words.get("invitation-copied"), now)
            }
            Reply::Copied => self.notify(self.words.get("copied"), now),
            Reply::Pasted(text) => self.paste(&text, now),
            Reply::Skin { name, skin } if name == self.settings.look.skin => {
                self.skin = Skin::Own(skin)
            }
            Reply::Skin { .. } => {}
            Reply::SkinAdded(name) => self.add_skin(name, now),
            Reply::TetrioConfig(config) => self.import(&config, now),
            Reply::Quit => self.quit(now),
            Reply::Problem(problem, cause) => self.report(problem, cause, now),
        }
    }
}
