use image::{Rgba, RgbaImage};
use minofall_app::{Platform, Problem, Reply, Request, StorageRequest};
use minofall_formats::PieceTiles;
use minofall_host::{Desktop, Home};
use tempfile::tempdir;

use crate::history::reply;

/// Nine tiles, whose red is their number plus `shade`.
fn jstris_skin(shade: u8) -> RgbaImage {
    RgbaImage::from_fn(72, 8, |x, _| Rgba([x as u8 / 8 + shade, 0, 0, 255]))
}

#[test]
fn a_dropped_skin_is_kept_and_never_replaces_another_of_the_same_name() {
    let folder = tempdir().unwrap();
    let home = Home::at(&folder.path().join("home"));
    let dropped = folder.path().join("skin.png");
    let (mut desktop, _) = Desktop::start(&home);
    for (shade, name) in [(0, "skin.png"), (0, "skin.png"), (100, "2-skin.png")] {
        jstris_skin(shade).save(&dropped).unwrap();
        desktop.perform(Request::Storage(StorageRequest::OpenFiles(vec![dropped.clone()])));
        assert_eq!(reply(&mut desktop), Reply::SkinAdded(name.to_owned()));
    }
    assert_eq!(Desktop::start(&home).1.skin_files, ["2-skin.png", "skin.png"]);

    desktop.perform(Request::Storage(StorageRequest::LoadSkin("2-skin.png".to_owned())));
    let Reply::Skin { skin, .. } = reply(&mut desktop) else { panic!() };
    let PieceTiles::Lettered(pieces) = &skin.pieces else { panic!() };
    assert_eq!(pieces.each_ref().map(|tile| tile.rgba[0]), [102, 103, 104, 105, 106, 107, 108]);
    assert_eq!(skin.garbage.rgba[0], 100);
}

#[test]
fn a_picture_that_is_no_skin_is_refused_and_not_kept() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let dropped = folder.path().join("cat.png");
    RgbaImage::new(64, 48).save(&dropped).unwrap();
    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(Request::Storage(StorageRequest::OpenFiles(vec![dropped])));
    let Reply::Problem(Problem::CannotOpen, cause) = reply(&mut desktop) else { panic!() };
    assert!(cause.contains("cat.png: a picture of 64 by 48 pixels is no skin"), "{cause}");
    assert!(!home.skins().exists());
}

#[test]
fn a_skin_is_known_by_its_content_and_is_on_offer_at_the_next_start() {
    let folder = tempdir().unwrap();
    let home = Home::at(&folder.path().join("home"));
    let (mut desktop, _) = Desktop::start(&home);
    for (name, format) in
        [("bare", image::ImageFormat::Png), ("saved.txt", image::ImageFormat::WebP)]
    {
        jstris_skin(0).save_with_format(folder.path().join(name), format).unwrap();
        desktop
            .perform(Request::Storage(StorageRequest::OpenFiles(vec![folder.path().join(name)])));
        assert!(matches!(reply(&mut desktop), Reply::SkinAdded(_)), "{name}");
    }
    assert_eq!(Desktop::start(&home).1.skin_files, ["bare.png", "saved.txt.webp"]);
}
