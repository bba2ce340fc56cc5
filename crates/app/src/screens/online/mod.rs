//! The menus that lead to a room on a server. The room itself is in `versus`.

mod directory;
mod join;
mod ladder;
mod name;
mod room_list;

use minofall_engine::text::Bounded;
use minofall_formats::net::{Goal, PlayerSecret, ServerAddress};

pub(crate) use self::join::{JoinScreen, join_by_link};
use self::ladder::LadderScreen;
use self::name::NameScreen;
use self::room_list::RoomList;
use super::import::paste_shortcut;
use super::versus::RoomScreen;
use crate::menu::{Field, Menu, Widget};
use crate::request::{Reply, StorageRequest};
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut};
use crate::shared::Shared;

#[derive(Clone, Default)]
pub(crate) struct OnlineScreen {
    /// There is more than one only if a backup has brought another.
    secrets: Vec<PlayerSecret>,
}

impl OnlineScreen {
    /// Asks for a quick match. It begins once the player's secret has been read or made.
    pub fn quick_match() -> Command {
        Command::shared(|shared| shared.ask(StorageRequest::LoadSecrets { for_match: true }))
    }

    fn secret_for(&self, server: &ServerAddress, shared: &Shared) -> Option<PlayerSecret> {
        let chosen = self.secrets.get(shared.settings.online.player.get() as usize - 1);
        chosen.or(self.secrets.first()).map(|secret| secret.for_server(server))
    }

    fn server_rows(&self, menu: &mut Menu<'_>, server: ServerAddress) {
        let ladder = LadderScreen::new(server.clone(), self.secret_for(&server, menu.shared));
        let rooms = RoomList::new(server.clone());
        let create = Command::shared(move |shared| {
            Next::push(RoomScreen::enter(
                server.clone(),
                Goal::NewRoom(shared.match_rules()),
                shared,
            ))
        });
        menu.button("create-room", NameScreen::before(create));
        menu.button("quick-match", NameScreen::before(Self::quick_match()));
        menu.link("join", Command::open(JoinScreen));
        menu.link("browse-rooms", Command::open(rooms));
        menu.link("ladder", Command::open(ladder));
    }
}

impl Screen for OnlineScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("online");
        match menu.shared.server() {
            Some(server) => {
                self.server_rows(menu, server);
                server_row(menu);
            }
            None => {
                menu.note = Some(menu.words.get("no-server"));
                server_row(menu);
                menu.link("join", Command::open(JoinScreen));
            }
        }
        menu.own_name_field();
        if self.secrets.len() > 1 {
            let count = self.secrets.len();
            let index =
                Some(menu.settings.online.player.get() as usize - 1).filter(|&it| it < count);
            let choose = menu.setter(|settings, index: usize| {
                settings.online.player = Bounded::clamped(index as u32 + 1)
            });
            menu.pager("which-identity", (index.unwrap_or(0), count), choose);
        }
        menu.back_button();
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        vec![paste_shortcut()]
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Paste(_) = input {
            shared.say("join-bad-invitation");
        }
    }

    fn refresh(&mut self, shared: &mut Shared) {
        shared.ask(StorageRequest::LoadSecrets { for_match: false });
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        let Reply::Secrets { secrets, for_match } = reply else { return Next::Stay };
        self.secrets.clone_from(secrets);
        if let Some(server) = shared.server()
            && let Some(secret) = self.secret_for(&server, shared)
            && *for_match
        {
            return Next::push(RoomScreen::enter(server, Goal::QuickMatch(secret), shared));
        }
        Next::Stay
    }
}

/// Left empty, it goes back to the server that the game came with, if there is one.
fn server_row(menu: &mut Menu<'_>) {
    let set = menu.setter(|settings, server| settings.online.server = server);
    let commit = move |text: String| match ServerAddress::of_website(&text) {
        Err(_) if !text.trim().is_empty() => Command::shared(|it| it.say("bad-server")),
        server => set(server.ok()),
    };
    let text = menu.shared.server().map(|server| server.to_string()).unwrap_or_default();
    let first_draft = menu.settings.online.server.as_ref().map(ServerAddress::to_string);
    let field = Field {
        first_draft: Some(first_draft.unwrap_or_default()),
        ..Field::new(text, 200, commit)
    };
    menu.add("server", Widget::Field(field));
}

impl Shared {
    /// The server for new rooms and quick matches. The game contacts it only when asked to.
    pub(super) fn server(&self) -> Option<ServerAddress> {
        let built_in = || ServerAddress::of_website(option_env!("MINOFALL_SERVER")?).ok();
        self.settings.online.server.clone().or_else(built_in).or_else(|| self.page_address.clone())
    }
}
