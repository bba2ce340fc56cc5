//! What the player's keyboard layout prints on each key, before any is pressed.
//!
//! winit tells this only with a press. X11 can be asked, also under Wayland through XWayland;
//! elsewhere the names are learned key by key.

use minofall_app::App;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::protocol::xproto::ConnectionExt;

use super::keys::key_code;

pub(super) fn learn(app: &mut App) -> Option<()> {
    /// X11's key codes are the kernel's plus this.
    const OFFSET: u8 = 8;
    /// The main block of the keyboard, up to the extra key of European layouts.
    const COUNT: u8 = 87;

    let (server, _) = x11rb::connect(None).ok()?;
    let mapping = server.get_keyboard_mapping(OFFSET, COUNT).ok()?.reply().ok()?;
    for (scancode, symbols) in
        (0..).zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into()))
    {
        // Below 256, a key symbol is its Latin-1 character.
        if let (Some(code), Ok(symbol)) =
            (key_code(PhysicalKey::from_scancode(scancode)), u8::try_from(symbols[0]))
        {
            app.learn_key(code, symbol.into());
        }
    }
    Some(())
}
