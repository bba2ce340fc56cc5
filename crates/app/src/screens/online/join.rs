//! The form for joining a room. What is typed is kept in [`Shared::last_invitation`] for next time.

use minofall_formats::is_hidden_control;
use minofall_formats::net::{Goal, Invitation, ServerAddress};

use super::NameScreen;
use crate::menu::{Field, Menu, Widget};
use crate::request::ClipboardRequest;
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut};
use crate::screens::import::paste_shortcut;
use crate::screens::versus::RoomScreen;
use crate::shared::Shared;

const LONGEST: usize = 400;

#[derive(Clone)]
pub(crate) struct JoinScreen;

impl Screen for JoinScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let typed = menu.shared.last_invitation.clone();
        let field = Field::new(typed, LONGEST, |text| {
            Command::shared(move |shared| take_invitation(&text, shared))
        });
        menu.set_title("join");
        menu.add("invitation", Widget::Field(field));
        menu.button("paste-invitation", Command::ask(ClipboardRequest::Paste));
        menu.own_name_field();
        menu.button("join-now", Command::shared(join_typed));
        menu.back_button();
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        vec![paste_shortcut()]
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Paste(text) = input {
            take_invitation(text, shared);
        }
    }
}

/// Opens the room of a link, once the player has a name.
pub(crate) fn join_by_link(invitation: Invitation) -> Command {
    NameScreen::before(Command::shared(move |shared| Next::push(enter(invitation.clone(), shared))))
}

fn enter(invitation: Invitation, shared: &mut Shared) -> RoomScreen {
    shared.last_invitation = invitation.to_string();
    RoomScreen::enter(invitation.server, Goal::Join(invitation.code), shared)
}

/// Text that is understood is shown as the link that it means.
fn take_invitation(text: &str, shared: &mut Shared) {
    let plain = || text.trim().chars().filter(|&c| !is_hidden_control(c)).take(LONGEST).collect();
    shared.last_invitation = read(text, shared).map_or_else(plain, |it| it.to_string());
}

/// Beside a link, or an address and a code, it takes a code alone for a room on the player's server.
fn read(text: &str, shared: &Shared) -> Option<Invitation> {
    let on_own_server = || Some(Invitation { server: shared.server()?, code: text.parse().ok()? });
    let mut invitation: Invitation = text.parse().ok().or_else(on_own_server)?;
    // The bare name of the player's own server does not say which port or path that has.
    let is_named = |own: &ServerAddress| own.host().parse().as_ref() == Ok(&invitation.server);
    if let Some(own) = shared.server().filter(|own| is_named(own) && !text.contains(':')) {
        invitation.server = own;
    }
    Some(invitation)
}

fn join_typed(shared: &mut Shared) -> Next {
    let Some(invitation) = read(&shared.last_invitation, shared) else {
        shared.say("join-bad-invitation");
        return Next::Stay;
    };
    Next::replace(enter(invitation, shared))
}
