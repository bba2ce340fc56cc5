use std::fs;

use image::{Rgba, RgbaImage};
use minofall_app::{GameChoice, Platform, Problem, Reply, Request, RuleEntry, StorageRequest};
use minofall_engine::BuiltIn;
use minofall_host::{Desktop, Home, load_rule_file};
use tempfile::tempdir;

use crate::history::reply;

const PICTURED: &str =
    "based_on = 'modern'\n[[pieces]]\nletter = 'A'\nshape = 'X'\nimage = 'a.png'";

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let text = BuiltIn::Jumbo.text();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), utf16, text.replace('\n', "\r").into_bytes()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(load_rule_file(&path).unwrap().rules, BuiltIn::Jumbo.rules());
    }
}

#[test]
fn a_file_that_is_not_text_or_is_too_large_is_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    for (bytes, cause) in [
        (b"based_on = 'modern'\n# caf\xe9".to_vec(), "mine.toml: line 2: this is not UTF-8 text"),
        (vec![b'#'; (1 << 20) + 1], "mine.toml: it is over the limit of 1 MiB"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert!(load_rule_file(&path).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_block_image_is_read_from_beside_the_rule_file() {
    let folder = tempdir().unwrap();
    let (path, picture) = (folder.path().join("mine.toml"), folder.path().join("a.png"));
    fs::write(&path, PICTURED).unwrap();
    let error = || load_rule_file(&path).unwrap_err().to_string();
    assert!(error().contains("the image of piece A") && error().contains("a.png"));
    fs::write(&picture, "no picture").unwrap();
    assert!(error().contains("a PNG, JPEG, GIF, BMP or WebP picture"));
    RgbaImage::new(4097, 1).save(&picture).unwrap();
    assert!(error().contains("up to 4096 pixels a side"));

    RgbaImage::from_pixel(2, 2, Rgba([1, 2, 3, 255])).save(&picture).unwrap();
    let image = load_rule_file(&path).unwrap().images[0].clone().unwrap();
    assert_eq!((image.side, image.rgba), (2, [1, 2, 3, 255].repeat(4)));
}

#[test]
fn the_rules_folder_is_offered_and_a_bad_file_in_it_costs_only_itself() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::create_dir(home.rules()).unwrap();
    fs::write(home.rules().join("bad.toml"), "[board").unwrap();
    fs::write(home.rules().join("Good.TOML"), "based_on = 'jumbo'").unwrap();
    let (mut desktop, launch) = Desktop::start(&home);
    assert_eq!(
        launch.rule_files.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        ["Good.TOML"]
    );
    let Reply::Problem(Problem::BadRuleFile, cause) = reply(&mut desktop) else { panic!() };
    assert!(cause.contains("bad.toml: line 1"), "{cause}");
}

#[test]
fn custom_rules_are_saved_as_what_differs_and_never_replace_a_file() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut desktop, _) = Desktop::start(&home);
    let mut save = |name: &str, rules: &RuleEntry| {
        desktop.perform(Request::Storage(StorageRequest::SaveRules {
            name: name.to_owned(),
            rules: rules.clone(),
        }));
        reply(&mut desktop)
    };
    for set in BuiltIn::ALL {
        let choice = GameChoice {
            width: "12".parse().ok(),
            spins: "all".parse().ok(),
            ..GameChoice::default()
        };
        let entry = RuleEntry { rules: choice.apply_to(&set.rules()).unwrap(), ..set.into() };
        let Reply::RulesSaved(saved) = save(&format!("My {set}"), &entry) else { panic!() };
        let Reply::RulesSaved(saved_again) = save(&format!("My {set} again"), &saved) else {
            panic!()
        };
        assert_eq!([&saved.rules, &saved_again.rules], [&entry.rules; 2]);
        let text = fs::read_to_string(home.rules().join(saved.name)).unwrap();
        assert!(text.ends_with("[board]\nwidth = 12\n\n[spins]\ndetect = \"all\"\n"), "{text}");
    }
    for (name, problem) in [
        ("my MODERN", Problem::RuleNameTaken),
        ("modern", Problem::RuleNameTaken),
        ("../up", Problem::BadRuleName),
    ] {
        assert_eq!(save(name, &BuiltIn::Jumbo.into()), Reply::Problem(problem, name.to_owned()));
    }

    let pentominoes = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rules/pentominoes.toml");
    let original = load_rule_file(pentominoes.as_ref()).unwrap();
    let Reply::RulesSaved(copy) = save("five", &original) else { panic!() };
    assert_eq!((copy.images, copy.rules.size()), (original.images, original.rules.size()));
}
