//! An invitation that is understood is written as a link that means the same, and is plain text.

#![no_main]

use minofall_formats::net::Invitation;

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let invitation: Invitation = text.parse().ok()?;
    let link = invitation.to_string();
    assert!(link.chars().all(|it| it.is_ascii_graphic()), "{link}");
    assert_eq!(link.parse(), Ok(invitation));
    Some(())
}
