//! Asks a player who has no name yet for one, before others see them.

use minofall_formats::Name;

use crate::menu::Menu;
use crate::screen::{Command, Next, Screen, Status};
use crate::shared::Shared;

pub(crate) struct NameScreen {
    then: Command,
}

impl NameScreen {
    /// Makes a command that runs `then` on the same screen, after asking for a name if need be.
    pub fn before(then: Command) -> Command {
        Command::shared(move |shared| match has_name(shared) {
            true => Next::Run(then.clone()),
            false => Next::push(Self { then: then.clone() }),
        })
    }
}

impl Screen for NameScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let then = self.then.clone();
        menu.set_title("name-title");
        menu.note = Some(menu.words.get("name-note"));
        menu.own_name_field();
        menu.button("skip-name", Command::shared(move |_| Next::PopThen(then.clone())));
        menu.back_button();
    }

    fn status(&self, _: &Shared) -> Status {
        Status { opens_typing: true, ..Status::default() }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if has_name(shared) { Next::PopThen(self.then.clone()) } else { Next::Stay }
    }
}

fn has_name(shared: &Shared) -> bool {
    shared.settings.player.name != Name::default()
}
