//! The open screens, and the rules that hold for all of them.

use std::any::Any;

use minofall_cues::Sound;

use super::App;
use crate::controls::MenuKey;
use crate::menu::Menu;
use crate::screen::{Command, Next, Screen, ScreenInput, Status};
use crate::screens::Confirm;
use crate::shared::Shared;

pub(super) struct OpenScreen {
    pub screen: Box<dyn Screen>,
    /// The row of its menu that has the focus.
    pub focus: usize,
}

impl App {
    pub(super) fn top(&self) -> &OpenScreen {
        self.stack.last().expect("the title is never closed")
    }

    pub(super) fn top_is<S: Screen>(&self) -> bool {
        (&*self.top().screen as &dyn Any).is::<S>()
    }

    pub(super) fn status(&self) -> Status {
        self.top().screen.status(&self.shared)
    }

    /// Gives every screen's status, from the top down.
    pub(super) fn statuses(&self) -> impl Iterator<Item = Status> {
        self.stack.iter().rev().map(|open| open.screen.status(&self.shared))
    }

    pub(super) fn menu(&self) -> Menu<'_> {
        let mut menu = Menu::new(&self.shared);
        self.top().screen.menu(&mut menu);
        menu
    }

    pub(super) fn tell(&mut self, input: ScreenInput<'_>) {
        self.on_top(|screen, shared| screen.input(shared, input));
    }

    pub(super) fn on_top<T>(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Shared) -> T) -> T {
        let top = self.stack.last_mut().expect("the title is never closed");
        call(&mut *top.screen, &mut self.shared)
    }

    /// Runs a command of the top screen. Going back has sounds of its own.
    pub(super) fn run(&mut self, command: &Command, sound: Option<Sound>) {
        let next = self.on_top(|screen, shared| command.run(screen, shared));
        if matches!(next, Next::Push(_) | Next::NewGame(_)) {
            self.shared.notices.hurry();
        }
        let sound = sound.filter(|_| !matches!(next, Next::Back));
        self.apply(next);
        sound.into_iter().for_each(|sound| self.shared.play(sound));
    }

    /// Does what the screen at `index` wants, which first uncovers it.
    pub(super) fn apply_at(&mut self, index: usize, next: Next) {
        if !matches!(next, Next::Stay) {
            self.commit_text();
            self.close_down_to(index + 1);
            self.apply(next);
        }
    }

    /// Does what the top screen wants.
    pub(super) fn apply(&mut self, next: Next) {
        if matches!(next, Next::Stay) {
            return;
        }
        self.commit_text();
        self.screen_changes += 1;
        match next {
            Next::Stay => {}
            Next::Focus(row) => self.set_focus_row(row),
            Next::Push(screen) => {
                self.interrupt();
                self.open(screen);
            }
            Next::Replace(screen) => {
                self.close_down_to(self.stack.len() - 1);
                self.open(screen);
            }
            Next::Pop => {
                self.close_down_to(self.stack.len() - 1);
                self.refresh();
            }
            Next::Back => {
                let sound = if self.is_steering() { Sound::Pause } else { Sound::MenuBack };
                let next = self.on_top(|screen, shared| screen.back(shared));
                self.apply(next);
                self.shared.play(sound);
            }
            Next::Run(command) => self.run(&command, None),
            Next::PopThen(command) => {
                self.apply(Next::Pop);
                self.run(&command, None);
            }
            Next::NewGame(command) => self.make_way_for(command),
            Next::Quit => {
                self.close_down_to(1);
                self.has_quit = true;
            }
        }
    }

    pub(super) fn interrupt(&mut self) {
        let next = self.on_top(|screen, shared| screen.interrupt(shared));
        self.apply(next);
    }

    pub(super) fn set_focus_row(&mut self, row: usize) {
        let row = if row == 0 { 0 } else { row.min(self.menu().rows.len().saturating_sub(1)) };
        self.stack.last_mut().expect("the title is never closed").focus = row;
        self.tell(ScreenInput::Focus(row));
    }

    pub(super) fn refresh(&mut self) {
        self.on_top(|screen, shared| screen.refresh(shared));
    }

    /// No game is given up without a question, whichever screen wants to start another.
    fn make_way_for(&mut self, open_game: Command) {
        if self.statuses().any(|status| status.has_game_at_stake) && !self.top_is::<Confirm>() {
            let agree = Command::shared(move |_| Next::NewGame(open_game.clone()));
            self.apply(Next::push(Confirm::with_command("give-up-title", "give-up", agree)));
        } else {
            self.close_down_to(1);
            self.run(&open_game, None);
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        self.stack.push(OpenScreen { screen, focus: 0 });
        self.refresh();
        if self.status().opens_typing {
            self.menu_key(MenuKey::Choose);
        }
    }

    fn close_down_to(&mut self, length: usize) {
        for mut open in self.stack.split_off(length.max(1)).into_iter().rev() {
            open.screen.close(&mut self.shared);
        }
    }
}
