use minofall_engine::Mode;
use minofall_formats::Recording;
use minofall_history::contract::sample_game;
use minofall_storage::FileKind;

#[test]
fn a_file_is_told_by_its_content_whatever_its_name() {
    let replay = Recording::from(sample_game(Mode::Zen, 1, 1).1).to_bytes().unwrap();
    let picture = |ending: &str| FileKind::Picture(ending.to_owned());
    let utf16: Vec<u8> = "\u{feff} {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, expected) in [
        (&replay[..], FileKind::Replay),
        (&replay[..12], FileKind::Replay),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", picture("png")),
        (b"RIFF\x10\0\0\0WEBPVP8L", picture("webp")),
        (b"\xef\xbb\xbf{\"minofall_backup\":1}\r\n", FileKind::Backup),
        (&utf16, FileKind::TetrioConfig),
        (b"# mine\nBased_On = 'modern'", FileKind::Rules),
    ] {
        assert_eq!(FileKind::of(bytes, "download.txt"), expected);
    }
}

#[test]
fn a_file_that_we_do_not_take_is_named_for_what_it_is() {
    for (bytes, name) in [
        (&b"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"372\"></svg>"[..], "SVG"),
        (b"<?xml version=\"1.0\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>", "SVG"),
        (b"%PDF-1.7", "PDF"),
        (b"v115@vhAAgH", "a fumen"),
        (b"hello", "plain text"),
        (b"", "an empty file"),
    ] {
        let message = FileKind::of(bytes, "skin.png").is_not("a skin");
        assert!(message.contains(name) && message.starts_with("this is not a skin"), "{message}");
    }
}
