//! Whose word is taken for where a request comes from.

use std::io::Read;

use minofall_formats::net::{Goal, Refusal, ToClient};

use crate::rig::*;

fn behind_proxy() -> TestServer {
    serve(|options| options.trusted_proxies.push([127, 0, 0, 1].into()))
}

fn refusal(server: &TestServer, forwarded_for: &str, code: &str) -> Option<Refusal> {
    let mut client = server.dial(&[("x-forwarded-for", forwarded_for)]).unwrap();
    match client.greet("Ann", Goal::Join(code.parse().unwrap())) {
        ToClient::Refused(why) => Some(why),
        _ => None,
    }
}

#[test]
fn behind_a_trusted_proxy_wrong_codes_shut_out_only_the_address_that_it_added() {
    let server = behind_proxy();
    // The first entry is the visitor's own invention.
    for attempt in 0..5 {
        let forwarded = format!("192.0.2.{attempt}, 198.51.100.1");
        assert_eq!(refusal(&server, &forwarded, "WXYZ"), Some(Refusal::WrongCode));
    }
    assert_eq!(refusal(&server, "198.51.100.1:4000", "ABCD"), Some(Refusal::TooManyGuesses));
    assert_eq!(refusal(&server, "192.0.2.0", "ABCD"), None);
}

#[test]
fn nobody_else_is_believed() {
    let server = serve(|options| options.trusted_proxies.push([192, 0, 2, 99].into()));
    (0..5).for_each(|attempt| _ = refusal(&server, &format!("192.0.2.{attempt}"), "WXYZ"));
    assert_eq!(refusal(&server, "198.51.100.1", "ABCD"), Some(Refusal::TooManyGuesses));
}

#[test]
fn stalled_downloads_cost_only_their_own_address() {
    let server = behind_proxy();
    let status = |from: &str| {
        let mut stream =
            server.begin("GET /minofall_bg.wasm", &[&format!("X-Forwarded-For: {from}")]);
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        (String::from_utf8_lossy(&start[9..]).into_owned(), stream)
    };
    let stalled = Vec::from_iter((0..260).map(|_| status("192.0.2.1")));
    assert_eq!(stalled.iter().position(|(status, _)| status == "429"), Some(256));
    assert!(server.ask("GET /", &["X-Forwarded-For: 192.0.2.2"]).ends_with("<p>"));
    assert_eq!(refusal(&server, "192.0.2.2", "ABCD"), None);
}

#[test]
fn figures_go_only_to_this_machine_and_never_through_a_proxy() {
    let server = behind_proxy();
    let _ann = server.join("Ann");
    let figures = server.ask("GET /metrics", &[]);
    assert!(figures.contains("# TYPE minofall_rooms gauge\nminofall_rooms 1\n"), "{figures}");
    assert!(figures.contains("\nminofall_connections 1\n"));
    for header in
        ["X-Forwarded-For: 127.0.0.1", "Forwarded: for=a", "Via: 1.1 b", "Host: a.example"]
    {
        assert!(server.ask("GET /metrics", &[header]).starts_with("HTTP/1.1 404"), "{header}");
        assert!(server.ask("GET /healthz", &[header]).ends_with("ok\n"));
    }
}

#[test]
fn only_the_servers_own_pages_and_those_that_it_names_may_connect() {
    let server =
        serve(|options| options.allowed_origins.push("https://a.example/fall/".parse().unwrap()));
    let own = format!("http://{}", server.address);
    for (origin, is_allowed) in [
        (own.as_str(), true),
        ("https://a.example", true),
        ("https://a.exam", false),
        ("https://a.example.b.example", false),
        ("http://127.0.0.1:1", false),
        ("https:", false),
        ("null", false),
    ] {
        assert_eq!(server.dial(&[("origin", origin)]).is_some(), is_allowed, "{origin}");
    }
    let claim = [("origin", "https://b.example"), ("x-forwarded-host", "b.example")];
    assert!(server.dial(&claim).is_none() && behind_proxy().dial(&claim).is_some());
}
