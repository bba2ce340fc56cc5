//! Putting the terminal into the game's modes, and back, however the game ends.

use std::io::{self, StdoutLock};
use std::panic;
use std::sync::{Mutex, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
    KeyboardEnhancementFlags as Flags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

/// Some while the terminal is ours. It is global because the panic hook is.
static OURS: Mutex<Option<KeyProtocol>> = Mutex::new(None);

/// Gives the terminal back when it is dropped.
pub struct Takeover {
    pub promises_releases: bool,
}

/// The kitty keyboard protocol.
#[derive(Default)]
pub struct KeyProtocol {
    is_known: bool,
    is_on: bool,
}

impl Takeover {
    /// `on_panic` hears of a panic on any thread, once the terminal is back.
    pub fn begin(on_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        // Before the message is printed, or it would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            on_panic();
        }));

        terminal::enable_raw_mode()?;
        *OURS.lock().unwrap_or_else(PoisonError::into_inner) = Some(KeyProtocol::default());
        let is_known = terminal::supports_keyboard_enhancement().unwrap_or(false);
        // The Windows console reports releases without being asked.
        let takeover = Self { promises_releases: is_known || cfg!(windows) };
        while_ours(|keys, terminal| {
            execute!(terminal, EnterAlternateScreen, Hide, DisableLineWrap)?;
            execute!(terminal, EnableFocusChange, EnableMouseCapture)?;
            keys.is_known = is_known;
            keys.report_releases(true, terminal)
        })?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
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
    execute!(terminal, DisableMouseCapture, DisableFocusChange).ok();
    execute!(terminal, EnableLineWrap, LeaveAlternateScreen, Show).ok();
    terminal::disable_raw_mode().ok();
}
