//! Addresses, invitations, chat and secrets, as people type and paste them.

use minofall_formats::net::{ChatText, Invitation, PlayerSecret, ServerAddress};

#[test]
fn an_address_is_found_in_whatever_was_pasted() {
    for (typed, socket) in [
        (" 10.0.0.2 ", "ws://10.0.0.2:47411/"),
        ("den.example", "ws://den.example:47411/"),
        ("http://den.local:80/?room=ABCD", "ws://den.local/"),
        ("HTTPS://A.Example/Games/Fall/index.html#top", "wss://a.example/Games/Fall/"),
        ("wss://a.example:8443/fall", "wss://a.example:8443/fall/"),
        ("::1", "ws://[::1]:47411/"),
        ("[::1]", "ws://[::1]:47411/"),
        ("ws://[fe80::1%2]:9/", "ws://[fe80::1%2]:9/"),
    ] {
        let address: ServerAddress = typed.parse().unwrap();
        assert_eq!(address.socket_url(), socket);
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    for typed in
        ["", "ftp://a", "a b", "(a", "https://bank.example@thief.example", "a:99999", "a/\u{1b}[2J"]
    {
        assert!(typed.parse::<ServerAddress>().is_err(), "{typed:?}");
    }
}

#[test]
fn a_server_that_is_named_by_its_domain_alone_is_secure() {
    for (typed, address) in [
        ("play.example.org", "https://play.example.org/"),
        ("example.org/fall", "https://example.org/fall/"),
        ("example.org:9", "http://example.org:9/"),
        ("192.168.1.5", "http://192.168.1.5:47411/"),
        ("den.local", "http://den.local:47411/"),
        ("localhost", "http://localhost:47411/"),
    ] {
        assert_eq!(ServerAddress::of_website(typed).unwrap().to_string(), address);
    }
}

#[test]
fn an_invitation_is_found_however_a_chat_has_dressed_it() {
    let link = "https://a.example/fall/?room=K7QM2X";
    for text in [
        link.to_owned(),
        format!("come and play: {link}, now!\r\n"),
        format!("\u{200e}<{link}>"),
        format!("[here]({link})."),
        format!("minofall join '{link}'"),
        "https://a.example/fall?fbclid=1&ROOM=k7qm2x#x".to_owned(),
        "a.example/fall/?room=K7QM2X".to_owned(),
        "minofall join https://a.example/fall k7qm2x".to_owned(),
    ] {
        assert_eq!(text.parse::<Invitation>().unwrap().to_string(), link, "{text}");
    }
    let plain: Invitation = "192.168.1.5:9 K7QM".parse().unwrap();
    assert_eq!(plain.to_string(), "http://192.168.1.5:9/?room=K7QM");
    assert!("https://a.example/?room=".parse::<Invitation>().is_err());
}

#[test]
fn a_line_of_chat_cannot_steer_a_terminal_or_turn_the_text_round() {
    for text in ["", " ", "a\nb", "\u{1b}[2J", "a\u{202e}b", &"x".repeat(201)] {
        assert!(text.parse::<ChatText>().is_err(), "{text:?}");
    }
    assert_eq!(" <b>{ $x }</b> ".parse::<ChatText>().unwrap().to_string(), "<b>{ $x }</b>");
}

#[test]
fn each_server_is_shown_its_own_secret_and_none_is_ever_printed() {
    let secret = PlayerSecret([0; 32]);
    // This is the published SHA-256 of 32 zero bytes.
    assert_eq!(secret.hash().0[..4], [0x66, 0x68, 0x7a, 0xad]);
    let shown_to = |server: &str| secret.for_server(&server.parse().unwrap());
    assert!(shown_to("a.example") != shown_to("b.example") && shown_to("a.example") != secret);
    assert_eq!(shown_to("a.example"), shown_to("https://A.example/fall/"));
    assert!(!format!("{secret:?}").contains('0'));
}
