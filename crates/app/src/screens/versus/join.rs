//! The form for joining a room. What is typed is kept in [`Shared::last_room`] for the next time.

use minofall_formats::is_hidden_control;

use super::RoomScreen;
use crate::menu::{Field, Menu, Widget};
use crate::request::{ClipboardRequest, Invitation};
use crate::screen::{Command, Next, Screen, ScreenInput};
use crate::shared::Shared;

#[derive(Clone)]
pub(super) struct JoinScreen;

impl Screen for JoinScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let (address, code) = menu.shared.last_room.clone();
        let address = Field::new(address, 200, |text| {
            Command::shared(move |shared| take_invitation(&text, shared))
        });
        let code = Field::new(code, 32, |text| {
            Command::shared(move |shared| shared.last_room.1 = text.trim().to_uppercase())
        });
        menu.set_title("join");
        menu.add("address", Widget::Field(address));
        menu.add("room-code", Widget::Field(code));
        menu.button("paste-invitation", Command::ask(ClipboardRequest::Paste));
        let rename = menu.setter(|settings, name| settings.player.name = name);
        menu.name_field("own-name", &menu.settings.player.name, rename);
        menu.button("join-now", Command::shared(join));
        menu.back_button();
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Paste(text) = input {
            take_invitation(text, shared);
        }
    }
}

/// An invitation is an address and then a code, perhaps at the end of a sentence or a command.
fn take_invitation(text: &str, shared: &mut Shared) {
    let plain = |word: &str| word.chars().filter(|c| !is_hidden_control(*c)).take(100).collect();
    match Vec::from_iter(text.split_whitespace())[..] {
        [.., address, code] => shared.last_room = (plain(address), plain(code)),
        [address] => shared.last_room.0 = plain(address),
        [] => {}
    }
}

fn join(shared: &mut Shared) -> Next {
    let (address, code) = shared.last_room.clone();
    match code.parse() {
        _ if address.is_empty() => shared.say("join-no-address"),
        Err(_) => shared.say("join-bad-code"),
        Ok(code) => {
            let invitation = Invitation { addresses: vec![address], code };
            return RoomScreen::join(invitation, false, shared).map_or(Next::Stay, Next::replace);
        }
    }
    Next::Stay
}
