//! What every screen is: its state, its menu, and its answers to keys, time and replies.

use std::any::Any;
use std::rc::Rc;

use minofall_cues::Music;
use minofall_engine::{Action, Input, Micros, Placement};
use minofall_settings::{Control, PlayerDevice, Purpose};

use crate::controls::Pointer;
use crate::menu::Menu;
use crate::request::{Reply, Request};
use crate::shared::Shared;
use crate::view::{MenuView, Scene};

/// One screen of the game, with all of its state. Only [`Screen::menu`] has to be written; the
/// other methods already do what a plain menu needs.
pub(crate) trait Screen: Any {
    /// Lists the title and the rows. It is called afresh for every frame and every key.
    fn menu(&self, menu: &mut Menu<'_>);

    /// Says what to draw. The menu comes as a function, so that a game in play need not build it.
    fn scene<'a>(&'a self, _: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::Menu(menu())
    }

    fn status(&self, _: &Shared) -> Status {
        Status::default()
    }

    /// Lists the keys that it answers to, beyond those of menus and pieces. Hints show this list.
    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        Vec::new()
    }

    fn input(&mut self, _: &mut Shared, _: ScreenInput<'_>) {}

    /// Runs it up to [`Shared::now`].
    fn advance(&mut self, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Every open screen hears every reply, and takes those that carry its own ticket or key.
    fn hear(&mut self, _: &mut Shared, _: &Reply) -> Next {
        Next::Stay
    }

    /// Asks for the stored data that it shows: as it opens, as it is uncovered, and whenever
    /// another copy of the game may have changed that data.
    fn refresh(&mut self, _: &mut Shared) {}

    /// Stops whatever is running, because another screen is covering it or the player has left
    /// the window.
    fn interrupt(&mut self, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Answers Esc, a pad's B button, the corner button and a browser's Back.
    fn back(&mut self, _: &mut Shared) -> Next {
        Next::Pop
    }

    /// Saves what is worth keeping. It is the last call that a screen gets.
    fn close(&mut self, _: &mut Shared) {}

    /// Where several people share the keyboard: the piece that a key steers, and what it does.
    fn shared_key(&self, _: Control) -> Option<(Option<Placement>, Vec<Action>)> {
        None
    }
}

/// What the app needs to know of a screen at this moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Status {
    /// The keys steer a piece rather than the menu.
    pub is_steering: bool,
    /// A pointer over the well paints cells.
    pub is_painting: bool,
    /// The picture changes with no input. It always does while the keys steer.
    pub is_moving: bool,
    /// The next time at which a still screen must be advanced.
    pub deadline: Option<Micros>,
    /// It is advanced under other screens too, as a room on the network must be.
    pub runs_while_covered: bool,
    /// Closing it would give up a game or a room, so the player is asked first.
    pub has_game_at_stake: bool,
    /// Its first row is a field, which takes the keys as soon as the screen opens.
    pub opens_typing: bool,
    pub has_text_to_select: bool,
    /// What it wants of the coach, if that is not the usual.
    pub reviewing: Option<Reviewing>,
    pub guard: KeyGuard,
    pub piece: Option<Placement>,
    /// Without these two, the music and the background are those of the screen beneath.
    pub music: Option<Music>,
    pub level: Option<u32>,
}

/// Which stored games may be reviewed in the background.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Reviewing {
    #[default]
    None,
    Latest,
    All,
}

/// Which keys a menu ignores just after a game ends, when the player is still hitting them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum KeyGuard {
    #[default]
    None,
    GameKeys,
    AllKeys,
}

/// What the top screen is told, apart from the use of its menu and its shortcuts.
#[derive(Clone, Copy)]
pub(crate) enum ScreenInput<'a> {
    /// A game key by the player's usual bindings. It comes only while the keys steer.
    Key(Input),
    /// A game key by touch. It comes only while the keys steer.
    Finger(Input),
    /// Any key or button, with the device that it is on, for people who share the screen.
    Control {
        device: PlayerDevice,
        control: Control,
        is_down: bool,
    },
    /// Ctrl has gone down. It may turn the piece, yet prove to be the start of a shortcut.
    CtrlDown,
    /// Ctrl was the start of a shortcut, so whatever it did to the piece is to be taken back.
    CtrlWasChord,
    /// The mouse over the well.
    Pointer(Pointer),
    Paste(&'a str),
    /// The menu's focus has moved to this row.
    Focus(usize),
}

/// What a screen wants done with the stack. If a covered screen answers anything but `Stay`, the
/// screens above it are closed first.
#[must_use]
pub(crate) enum Next {
    Stay,
    /// It stays but shows something new, with the focus on this row.
    Focus(usize),
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Does whatever [`Screen::back`] says.
    Back,
    /// Runs a further command on this screen.
    Run(Command),
    /// Closes this screen, and runs the command on the one beneath.
    PopThen(Command),
    /// Closes every screen but the title and runs the command, which opens a game. It asks first if a game is at stake.
    NewGame(Command),
    Quit,
}

impl Next {
    /// One past any menu's rows, which puts the focus on the last.
    pub const LAST_ROW: Self = Self::Focus(usize::MAX);

    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// What would open over this screen takes its place instead.
    pub fn instead(self) -> Self {
        match self {
            Self::Push(screen) => Self::Replace(screen),
            other => other,
        }
    }
}

impl From<()> for Next {
    fn from((): ()) -> Self {
        Self::Stay
    }
}

/// What a row or a shortcut does. It is run on the screen that listed it.
#[derive(Clone)]
pub(crate) struct Command(Rc<CommandFn>);

type CommandFn = dyn Fn(&mut dyn Screen, &mut Shared) -> Next;

impl Command {
    /// Works on the state of a screen of type `S`. It may return a [`Next`], or nothing to stay.
    pub fn new<S: Screen, N: Into<Next>>(run: impl Fn(&mut S, &mut Shared) -> N + 'static) -> Self {
        Self(Rc::new(move |screen, shared| {
            let screen = (screen as &mut dyn Any).downcast_mut();
            run(screen.expect("a command is run on the screen that listed it"), shared).into()
        }))
    }

    /// Needs nothing of its screen.
    pub fn shared<N: Into<Next>>(run: impl Fn(&mut Shared) -> N + 'static) -> Self {
        Self(Rc::new(move |_, shared| run(shared).into()))
    }

    pub fn open(screen: impl Screen + Clone) -> Self {
        Self::shared(move |_| Next::push(screen.clone()))
    }

    pub fn back() -> Self {
        Self::shared(|_| Next::Back)
    }

    pub fn pop() -> Self {
        Self::shared(|_| Next::Pop)
    }

    pub fn ask(request: impl Into<Request>) -> Self {
        let request = request.into();
        Self::shared(move |shared| shared.ask(request.clone()))
    }

    pub fn run(&self, screen: &mut dyn Screen, shared: &mut Shared) -> Next {
        self.0(screen, shared)
    }
}

/// A key that a screen answers to.
pub(crate) struct Shortcut {
    pub trigger: Trigger,
    /// The message that names it among the hints. Without one it has no hint.
    pub label: Option<&'static str>,
    pub command: Command,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// Whatever the player has bound to this purpose.
    Bound(Purpose),
    Fixed(Control),
}

impl Shortcut {
    pub fn bound(purpose: Purpose, label: &'static str, command: Command) -> Self {
        Self { trigger: Trigger::Bound(purpose), label: Some(label), command }
    }

    pub fn fixed(control: impl Into<Control>, label: &'static str, command: Command) -> Self {
        Self { trigger: Trigger::Fixed(control.into()), label: Some(label), command }
    }

    /// The pause key, which goes back and forth between a board and its menu.
    pub fn pause(label: &'static str) -> Self {
        Self::bound(Purpose::Pause, label, Command::back())
    }

    pub fn hinted_if(self, is_hinted: bool) -> Self {
        Self { label: self.label.filter(|_| is_hinted), ..self }
    }
}
