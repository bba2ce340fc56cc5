//! Frames, drawn with no display.

use egui::accesskit::{Node, Role};
use egui::{Context, RawInput, Rect, vec2};
use minofall_app::{App, KeyCode, Launch};
use minofall_engine::Micros;
use minofall_window::Screen;

/// What a screen reader is given after these keys, and which of it has the focus.
fn read_aloud(keys: &[KeyCode]) -> (Vec<Node>, Node) {
    let (context, mut app) = (Context::default(), App::new(Launch::default(), Micros::ZERO));
    let mut screen = Screen::new(&context);
    context.enable_accesskit();
    for &key in keys {
        app.press(Micros::ZERO, key.into());
        app.release(Micros::ZERO, key.into());
    }
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Default::default(), vec2(960.0, 720.0))),
        ..RawInput::default()
    };
    let mut output = context.run_ui(input, |ui| screen.show(ui, &mut app, Micros::ZERO));
    let tree = output.platform_output.accesskit_update.take().unwrap();
    output.drop_without_applying_deltas();
    let focused = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap().1.clone();
    (tree.nodes.into_iter().map(|(_, node)| node).collect(), focused)
}

#[test]
fn a_screen_reader_gets_each_rows_label_kind_and_value_and_follows_the_focus() {
    let (nodes, focused) = read_aloud(&[KeyCode::ArrowDown]);
    let buttons: Vec<_> =
        nodes.iter().filter(|node| node.role() == Role::Button).filter_map(Node::label).collect();
    for label in ["Marathon", "Sprint", "Ultra", "Game options", "Settings", "Quit"] {
        assert!(buttons.contains(&label), "{label} in {buttons:?}");
    }
    assert_eq!(focused.label(), Some("Sprint"));
    assert!(focused.description().unwrap().contains("lines"), "{focused:?}");
    assert!(
        nodes.iter().any(|node| (node.role(), node.label()) == (Role::Window, Some("Minofall")))
    );

    let (_, focused) = read_aloud(&[
        KeyCode::ArrowUp,
        KeyCode::ArrowUp,
        KeyCode::ArrowUp,
        KeyCode::Enter,
        KeyCode::Enter,
        KeyCode::ArrowDown,
    ]);
    assert_eq!((focused.role(), focused.label()), (Role::Slider, Some("Delay (DAS): 167 ms")));
}
