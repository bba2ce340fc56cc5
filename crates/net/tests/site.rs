//! Pages and rooms on one port.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use std::{fs, thread};

use minofall_engine::BuiltIn;
use minofall_formats::FirstTo;
use minofall_formats::net::MatchRules;
use minofall_net::{Listener, Site, Stopper};

const GAME_BYTES: usize = 5_000_000;

fn serve() -> (SocketAddr, Stopper) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("index.html", "<p>".into()),
        ("minofall_bg.wasm", "w".repeat(GAME_BYTES)),
        ("notes.txt", "private".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let match_rules = MatchRules {
        rules_name: "modern".to_owned(),
        rules: BuiltIn::Modern.rules(),
        first_to: FirstTo::clamped(1),
    };
    let listener =
        Listener::bind("127.0.0.1:0".parse().unwrap(), &match_rules, &["ROOM".parse().unwrap()]);
    let listener = listener.unwrap().with_site(Some(Site::read(folder.path()).unwrap()));
    let found = (listener.addresses().unwrap()[0], listener.stopper());
    thread::spawn(|| listener.run(drop));
    found
}

/// Sent in two parts, as a slow network may deliver it.
fn ask(address: SocketAddr, request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    let mut answer = String::new();
    write!(stream, "{request} HTTP/1.1\r\nHo").unwrap();
    thread::sleep(Duration::from_millis(20));
    write!(stream, "st: localhost\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn files_are_served_whole_with_their_types_and_nothing_else_is() {
    let (address, _stopper) = serve();
    let page = ask(address, "GET /?room=ROOM");
    assert!(
        page.starts_with("HTTP/1.1 200")
            && page.contains("text/html")
            && page.ends_with("\r\n\r\n<p>")
    );
    let game = ask(address, "GET /minofall_bg.wasm?0123");
    assert!(
        game.contains("application/wasm")
            && game.split("\r\n\r\n").nth(1).unwrap().len() == GAME_BYTES
    );
    assert!(ask(address, "HEAD /").ends_with("\r\n\r\n"));
    for path in ["/notes.txt", "/../index.html", "/missing.js"] {
        assert!(ask(address, &format!("GET {path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_download_that_is_never_read_does_not_hold_up_the_rooms() {
    let (address, _stopper) = serve();
    let mut deaf = TcpStream::connect(address).unwrap();
    write!(deaf, "GET /minofall_bg.wasm HTTP/1.1\r\n\r\n").unwrap();
    let (_, response) = tungstenite::connect(format!("ws://{address}/")).unwrap();
    assert_eq!(response.status(), 101);
}

#[test]
fn a_folder_that_is_not_the_site_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "someone's home page").unwrap();
    assert!(Site::read(folder.path()).is_err_and(|error| error.to_string().contains("cargo site")));
}
