//! From the browser's events to the app's inputs. Each keeps the time that the browser gave it.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Modifiers, MouseWheelUnit, PointerButton, pos2, vec2};
use gloo_events::{EventListener, EventListenerOptions};
use minofall_app::{Control, KeyCode, Pointer, Press, TouchPhase};
use minofall_engine::Micros;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Event, EventTarget, KeyboardEvent, PointerEvent, WheelEvent,
};

use super::picked::Dropped;
use super::shell::Shell;
use super::storage::Job;
use super::{network, stamp, window};

pub(super) fn listen(shell: &Rc<RefCell<Shell>>) {
    let (page, canvas) = (window(), shell.borrow().canvas.clone());
    let on = |target: &EventTarget, name, handle: fn(&mut Shell, Micros, &Event)| {
        let (shell, options) = (shell.clone(), EventListenerOptions::enable_prevent_default());
        let listener = EventListener::new_with_options(target, name, options, move |event| {
            // A download or a dialog can raise an event from inside another.
            let Ok(mut shell) = shell.try_borrow_mut() else { return };
            let (shell, at) = (&mut *shell, stamp(event.time_stamp()));
            handle(shell, at, event);
            shell.app.update(at, &mut shell.browser);
            shell.mark_stale();
        });
        listener.forget();
    };
    on(&page, "keydown", |shell, at, event| key(shell, at, event.unchecked_ref(), true));
    on(&page, "keyup", |shell, at, event| key(shell, at, event.unchecked_ref(), false));
    on(&page, "blur", |shell, at, _| shell.app.set_focus(at, false));
    on(&page, "focus", |shell, at, _| shell.app.set_focus(at, true));
    // A phone may put the page away with no blur, and later end it with no word at all.
    on(&page, "visibilitychange", |shell, at, _| {
        shell.app.set_focus(at, window().document().is_some_and(|it| !it.hidden()))
    });
    // Another tab has stored something.
    on(&page, "storage", |shell, _, _| shell.app.reload());
    on(&page, network::HEARD, |_, _, _| ());
    on(&page, "paste", |shell, at, event| pasted(shell, at, event.unchecked_ref()));
    on(&page, "pagehide", |shell, at, _| {
        shell.browser.network.close_page();
        shell.app.quit(at)
    });
    on(&page, "pageshow", |shell, _, _| {
        _ = shell.app.has_quit().then(|| window().location().reload())
    });
    on(&page, "popstate", |shell, at, _| shell.back_button.arrive(&mut shell.app, at));
    for name in ["fullscreenchange", "fullscreenerror"] {
        on(&page, name, |shell, at, _| {
            let element = window().document().and_then(|it| it.fullscreen_element());
            shell.app.follow_fullscreen(at, element.is_some())
        });
    }
    on(&canvas, "webglcontextlost", |_, _, _| _ = window().location().reload());

    on(&canvas, "pointerdown", |shell, at, event| {
        pointer(shell, at, event.unchecked_ref(), TouchPhase::Down)
    });
    on(&canvas, "pointermove", |shell, at, event| {
        pointer(shell, at, event.unchecked_ref(), TouchPhase::Move)
    });
    on(&canvas, "pointerup", |shell, at, event| {
        pointer(shell, at, event.unchecked_ref(), TouchPhase::Up)
    });
    on(&canvas, "pointercancel", |shell, at, event| {
        pointer(shell, at, event.unchecked_ref(), TouchPhase::Cancel)
    });
    on(&canvas, "mouseleave", |shell, at, _| shell.app.pointer(at, Pointer::Aim(None)));
    on(&canvas, "wheel", |shell, at, event| wheel(shell, at, event.unchecked_ref()));
    on(&canvas, "contextmenu", |_, _, event| event.prevent_default());
    on(&page, "dragover", |_, _, event| event.prevent_default());
    on(&page, "drop", |shell, _, event| dropped(shell, event.unchecked_ref()));
}

fn key(shell: &mut Shell, at: Micros, event: &KeyboardEvent, is_down: bool) {
    let Ok(code) = event.code().parse::<KeyCode>() else { return };
    if !is_down {
        return shell.app.release(at, Control::Key(code));
    }
    // Without HTTPS a page may not read the clipboard, but is still told of a paste.
    let is_paste = event.ctrl_key() && event.key().eq_ignore_ascii_case("v");
    if shell.text_box.is_open() || (is_paste && !window().is_secure_context()) {
        return;
    }
    // Ctrl is a game key too, so only in menus are the browser's shortcuts left to it.
    let is_shortcut = (event.ctrl_key() && !shell.app.is_steering()) || event.meta_key();
    let moves_a_piece =
        shell.app.settings().keys.purposes(code.into()).any(|it| it.action().is_some());
    let is_reload = event.ctrl_key()
        && event.key().eq_ignore_ascii_case("r")
        && !(moves_a_piece && shell.app.is_steering());
    if matches!(code, KeyCode::F5 | KeyCode::F12) || event.meta_key() || is_reload {
        return;
    } else if !is_shortcut {
        event.prevent_default();
    }
    // Browsers do not take Esc or a modifier for the player's leave to make sound.
    let name = event.key();
    if !["Escape", "Shift", "Control", "Alt", "Meta"].contains(&name.as_str()) {
        shell.browser.open_sound();
    }
    let character = name.parse::<char>().ok();
    if let Some(character) = character.filter(|_| !event.shift_key() && !event.alt_key()) {
        shell.app.learn_key(code, character);
    }
    // AltGr, which types letters, comes as Ctrl and Alt together.
    let is_typed = character.is_some() && (!event.ctrl_key() || event.alt_key());
    let text = if is_typed { name.as_str() } else { "" };
    shell.app.press(at, Press { control: Control::Key(code), is_repeat: event.repeat(), text });
}

fn pointer(shell: &mut Shell, at: Micros, event: &PointerEvent, phase: TouchPhase) {
    let corner = shell.canvas.get_bounding_client_rect();
    let place = vec2(
        event.client_x() as f32 - corner.left() as f32,
        event.client_y() as f32 - corner.top() as f32,
    );
    let (pixel, is_finger) = ((place * shell.density()).into(), event.pointer_type() == "touch");
    match phase {
        TouchPhase::Down => _ = shell.canvas.set_pointer_capture(event.pointer_id()),
        TouchPhase::Up => shell.browser.open_sound(),
        TouchPhase::Move | TouchPhase::Cancel => {}
    }
    if is_finger {
        let finger = event.pointer_id().cast_unsigned().into();
        if shell.screen.touch(&mut shell.app, at, (finger, phase, pixel)) {
            return;
        }
    } else {
        if phase == TouchPhase::Down {
            shell.app.pointer(at, shell.screen.press_at(pixel));
        }
        let pointer = match (phase, event.button()) {
            (TouchPhase::Move, _) => Pointer::Aim(shell.screen.place_in_well(pixel)),
            (TouchPhase::Down, 0) => Pointer::Drop,
            (TouchPhase::Down, 2) => Pointer::Hold,
            _ => Pointer::Lift,
        };
        shell.app.pointer(at, pointer);
    }

    let pos = pos2(0.0, 0.0) + place / shell.context.zoom_factor();
    let (button, pressed, modifiers) =
        (PointerButton::Primary, phase == TouchPhase::Down, Modifiers::NONE);
    let clicks = matches!(phase, TouchPhase::Down | TouchPhase::Up) && event.button() == 0;
    let is_gone = is_finger && matches!(phase, TouchPhase::Up | TouchPhase::Cancel);
    shell.menu_events.push(egui::Event::PointerMoved(pos));
    shell.menu_events.extend(clicks.then_some(egui::Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    }));
    shell.menu_events.extend(is_gone.then_some(egui::Event::PointerGone));
}

fn wheel(shell: &mut Shell, at: Micros, event: &WheelEvent) {
    const PIXELS_A_LINE: f32 = 40.0;
    let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    let pixels = -event.delta_y() as f32 * if is_in_pixels { 1.0 } else { PIXELS_A_LINE };
    shell.screen.scroll(pixels).into_iter().for_each(|turn| shell.app.pointer(at, turn));
    shell.menu_events.push(egui::Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, pixels),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    });
}

fn pasted(shell: &mut Shell, at: Micros, event: &ClipboardEvent) {
    let is_unread = !shell.text_box.is_open() && !window().is_secure_context();
    if let Some(Ok(text)) =
        event.clipboard_data().filter(|_| is_unread).map(|it| it.get_data("text"))
    {
        shell.app.paste(&text, at);
    }
}

fn dropped(shell: &mut Shell, event: &DragEvent) {
    event.prevent_default();
    if let Some(transfer) = event.data_transfer() {
        shell.browser.storage.jobs.add(Job::OpenDropped(Dropped::of(&transfer)));
    }
}
