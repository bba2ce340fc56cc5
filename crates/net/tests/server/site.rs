//! Pages and rooms on one port.

use std::fs;

use minofall_net::Site;

use crate::rig::*;

#[test]
fn files_are_served_whole_with_their_types_under_any_path_and_nothing_else_is() {
    let server = serve(|_| ());
    for path in ["/?room=ROOM", "/games/fall/", "/games/fall/index.html"] {
        let page = server.ask(&format!("GET {path}"), &[]);
        assert!(page.starts_with("HTTP/1.1 200") && page.contains("text/html"), "{page}");
        assert!(page.ends_with("\r\n\r\n<p>"));
    }
    let game = server.ask("GET /fall/minofall_bg.wasm?0123", &[]);
    let (head, body) = game.split_once("\r\n\r\n").unwrap();
    assert!(head.contains("application/wasm") && body.len() == GAME_BYTES);
    assert!(server.ask("GET /licences.txt", &[]).ends_with("MIT"));
    assert!(server.ask("HEAD /", &[]).ends_with("\r\n\r\n"));
    for path in ["/notes.txt", "/missing.js", "/inner/own.js", "/inner%2Fown.js", "/..%2Fa.js"] {
        assert!(server.ask(&format!("GET {path}"), &[]).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_file_comes_precompressed_and_only_when_it_has_changed() {
    let server = serve(|_| ());
    let get = |headers: &[&str]| server.ask("GET /minofall_bg.wasm", headers);
    assert!(get(&["Accept-Encoding: gzip, deflate"]).ends_with("\r\n\r\ngzip"));
    let answer = get(&["Accept-Encoding: gzip, deflate, br, zstd"]);
    assert!(
        answer.contains("content-encoding: br") && answer.ends_with("\r\n\r\nbrotli"),
        "{answer}"
    );
    let tag = answer.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(
        get(&["Accept-Encoding: br", &format!("If-None-Match: {tag}")]).starts_with("HTTP/1.1 304")
    );
}

#[test]
fn a_folder_that_is_not_the_site_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "someone's home page").unwrap();
    assert!(Site::open(folder.path()).is_err_and(|error| error.to_string().contains("cargo site")));
}
