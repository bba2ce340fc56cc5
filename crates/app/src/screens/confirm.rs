//! A question before something that cannot be undone.

use crate::menu::Menu;
use crate::screen::{Command, Next, Screen};

#[derive(Clone)]
pub(crate) struct Confirm {
    /// The messages of the title, the row that declines and the row that agrees.
    keys: [&'static str; 3],
    note: Option<String>,
    agree: Command,
}

impl Confirm {
    /// If the player agrees, `command` is run on the screen that asked.
    pub fn new(title: &'static str, yes: &'static str, command: Command) -> Self {
        Self::with_command(title, yes, Command::shared(move |_| Next::PopThen(command.clone())))
    }

    /// If the player agrees, `agree` is run on the question itself.
    pub fn with_command(title: &'static str, yes: &'static str, agree: Command) -> Self {
        Self { keys: [title, "keep-going", yes], note: None, agree }
    }

    pub fn about(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn declined_by(mut self, no: &'static str) -> Self {
        self.keys[1] = no;
        self
    }
}

impl Screen for Confirm {
    /// The safe answer comes first, where the focus is.
    fn menu(&self, menu: &mut Menu<'_>) {
        let [title, no, yes] = self.keys;
        menu.set_title(title);
        menu.note.clone_from(&self.note);
        menu.button(no, Command::back());
        menu.button(yes, self.agree.clone());
    }
}
