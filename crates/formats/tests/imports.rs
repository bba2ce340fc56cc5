use minofall_engine::{Delay, HandlingOverrides, InitialAction, SoftDrop};
use minofall_formats::{PieceTiles, SkinError, SkinLayout, TetrioConfig, Tile};

#[test]
fn frames_become_milliseconds_and_41_is_instant() {
    let file = r#"{"handling": {"arr": 0.5, "das": "7.2", "dcd": 1, "sdf": 41, "safelock": false,
                   "cancel": true, "may20g": true, "irs": "tap", "ihs": "off"}, "volume": {"music": "0.4"}}"#;
    let millis = |text: &str| text.parse::<Delay>().ok();
    let expected = HandlingOverrides {
        das_ms: millis("120"),
        arr_ms: millis("8.333"),
        dcd_ms: millis("16.667"),
        sdf: Some(SoftDrop::INSTANT),
        soft_drop_first: Some(true),
        das_cancel: Some(true),
        hard_drop_guard: Some(false),
        irs: Some(InitialAction::Tap),
        ihs: Some(InitialAction::Off),
    };
    assert_eq!(file.parse::<TetrioConfig>().unwrap().handling, expected);

    let older = r#"{"handling": {"sdf": 40}}"#.parse::<TetrioConfig>().unwrap();
    assert_eq!((older.handling.sdf, older.handling.irs), (Some(SoftDrop::times(40)), None));
}

#[test]
fn a_preset_style_outranks_the_lists_left_beneath_it() {
    let left = |style: &str, list: &str| {
        let file = format!(
            r#"{{"handling": {{"das": 1}}, "controls": {{"style": "{style}", "custom": {{"moveLeft": {list}}}}}}}"#
        );
        file.parse::<TetrioConfig>()
            .unwrap()
            .controls
            .get("left")
            .map(|names| names.join(" ").to_uppercase())
    };
    assert_eq!(left("guideline", "[]").unwrap(), "ARROWLEFT NUMPAD4");
    assert_eq!(left("wasd", r#"["KEYJ"]"#).unwrap(), "KEYA NUMPAD4");
    assert_eq!(
        left("custom", r#"["KEYJ", "J", "AXIS_0_NEG"]"#).unwrap(),
        "KEYJ KEYJ PAD:STICK-LEFT"
    );
    assert_eq!(left("custom", "[]"), None);
}

#[test]
fn a_wrong_file_is_refused_with_the_place_and_the_cause() {
    for (file, message) in [
        ("{\n\"handling\": ", "line 2"),
        ("[1]", "it has no handling and no controls"),
        (r#"{"handling": {"das": -1}}"#, "handling.das: expected frames from 0 to 600"),
        (r#"{"handling": {"irs": 3}}"#, "handling.irs: expected off, hold or tap"),
        (
            r#"{"controls": {"style": "custom", "custom": {"hold": "KEYC"}}}"#,
            "controls.custom.hold: expected a list",
        ),
        (&"[".repeat(100_000), "recursion limit"),
    ] {
        let error = file.parse::<TetrioConfig>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// The corners of Z, T and garbage, and the side of a tile.
fn places(width: u32, height: u32, name: &str) -> ([(u32, u32); 3], u32) {
    let layout = SkinLayout::detect(width, height, name).unwrap();
    let PieceTiles::Lettered([z, .., t]) = layout.pieces else { panic!() };
    ([z, t, layout.garbage].map(|Tile { left, top, .. }| (left, top)), z.side)
}

#[test]
fn a_skins_proportions_tell_where_its_blocks_are() {
    assert_eq!(places(270, 30, "jstris.png"), ([(60, 0), (240, 0), (0, 0)], 30));
    assert_eq!(places(576, 1280, "a_connected_jstris.png"), ([(128, 0), (512, 0), (0, 0)], 64));
    assert_eq!(places(372, 30, "old.png"), ([(0, 0), (186, 0), (279, 0)], 30));
    assert_eq!(places(256, 256, "minos.png"), ([(0, 0), (48, 48), (144, 48)], 48));
    assert_eq!(places(512, 512, "a_unconnected_minos.png"), ([(0, 0), (96, 96), (288, 96)], 96));
    assert_eq!(
        places(1024, 1024, "a_connected_minos.png"),
        ([(0, 144), (384, 432), (768, 144)], 48)
    );
    assert!(matches!(
        SkinLayout::detect(512, 128, "ours.png").unwrap().pieces,
        PieceTiles::Tinted { .. }
    ));

    assert_eq!(SkinLayout::detect(128, 128, "a_unconnected_ghost.png"), Err(SkinError::GhostOnly));
    assert_eq!(
        SkinLayout::detect(640, 480, "cat.png"),
        Err(SkinError::Proportions { width: 640, height: 480 })
    );
}

#[test]
fn an_empty_slot_is_no_control() {
    let file = r#"{"controls": {"style": "custom", "custom":
        {"moveLeft": ["KEYJ", "", ""], "hold": [" ", null, "KEYC"]}}}"#;
    let controls = file.parse::<TetrioConfig>().unwrap().controls;
    assert_eq!((&controls["left"][..], controls["hold"].len()), (&["KEYJ".to_owned()][..], 1));
}

#[test]
fn a_ghost_sheet_is_refused_however_its_name_is_punctuated() {
    for name in ["my.connected.ghost.png", "My Unconnected-Ghost (1).png", "a_connected_ghost"] {
        assert_eq!(SkinLayout::detect(512, 512, name), Err(SkinError::GhostOnly), "{name}");
    }
    assert!(SkinLayout::detect(1024, 1024, "ghost.connected.minos.png").is_ok());
}
