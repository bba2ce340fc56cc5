//! Putting the terminal into the game's modes, and back, however the game ends.

use std::io::{self, StdoutLock};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

/// This is `Some` while the game has the terminal. It is global because the panic hook is.
static OURS: Mutex<Option<KeyProtocol>> = Mutex::new(None);

const VITAL: &str = "terminal";

/// Starts a thread that the game cannot do without.
pub fn spawn_vital(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().name(VITAL.to_owned()).spawn(work).expect("a thread can be started");
}

/// Keeps the terminal in the game's modes, and restores it when dropped.
pub struct TerminalGuard {
    pub promises_releases: bool,
}

/// The kitty keyboard protocol.
#[derive(Default)]
pub struct KeyProtocol {
    is_known: bool,
    is_on: bool,
}

impl TerminalGuard {
    /// `on_panic` hears of a panic on this thread or a [vital](spawn_vital) one, once the terminal
    /// is back. The game plays on without any other, such as the one that feeds the sound.
    pub fn begin(on_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        // Before the message is printed, or it would vanish with the alternate screen.
        let report = panic::take_hook();
        let main = thread::current().id();
        panic::set_hook(Box::new(move |panic| {
            let thread = thread::current();
            let is_fatal = thread.id() == main || thread.name() == Some(VITAL);
            if is_fatal {
                give_back();
            }
            report(panic);
            if is_fatal {
                on_panic();
            }
        }));

        terminal::enable_raw_mode()?;
        *OURS.lock().unwrap_or_else(PoisonError::into_inner) = Some(KeyProtocol::default());
        let is_known = terminal::supports_keyboard_enhancement().unwrap_or(false);
        // The Windows console reports releases without being asked.
        let guard = Self { promises_releases: is_known || cfg!(windows) };
        while_ours(|keys, terminal| {
            execute!(terminal, EnterAlternateScreen, Hide, DisableLineWrap)?;
            execute!(terminal, EnableFocusChange, EnableMouseCapture)?;
            // Or pasted text would be played as keys. Windows' console has no such mode.
            if cfg!(unix) {
                execute!(terminal, EnableBracketedPaste)?;
            }
            keys.is_known = is_known;
            keys.report_releases(true, terminal)
        })?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        give_back();
    }
}

impl KeyProtocol {
    pub fn report_releases(
        &mut self,
        is_wanted: bool,
        terminal: &mut StdoutLock<'_>,
    ) -> io::Result<()> {
        // Not the alternate keys: with those, a key pressed as "1" could be released as "!".
        let flags = Flags::DISAMBIGUATE_ESCAPE_CODES
            | Flags::REPORT_EVENT_TYPES
            | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        if !self.is_known || self.is_on == is_wanted {
            return Ok(());
        }
        self.is_on = is_wanted;
        if is_wanted {
            execute!(terminal, PushKeyboardEnhancementFlags(flags))
        } else {
            execute!(terminal, PopKeyboardEnhancementFlags)
        }
    }
}

/// Does nothing once the terminal has been given back, so that no late frame lands on the
/// shell's screen. `write` must not panic, since the hook would wait for it.
pub fn while_ours(
    write: impl FnOnce(&mut KeyProtocol, &mut StdoutLock<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let mut ours = OURS.lock().unwrap_or_else(PoisonError::into_inner);
    ours.as_mut().map_or(Ok(()), |keys| write(keys, &mut io::stdout().lock()))
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying anyway.
fn give_back() {
    let mut ours = OURS.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(mut keys) = ours.take() else { return };
    let terminal = &mut io::stdout().lock();
    // Each screen has keyboard flags of its own, so these go first.
    keys.report_releases(false, terminal).ok();
    execute!(terminal, DisableMouseCapture, DisableFocusChange, DisableBracketedPaste).ok();
    execute!(terminal, EnableLineWrap, LeaveAlternateScreen, Show).ok();
    terminal::disable_raw_mode().ok();
}
