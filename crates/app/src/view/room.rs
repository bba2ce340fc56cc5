//! A room between its matches, and the invitation to it.

use minofall_formats::net::{Invitation, Rating, Remark};
use qrcodegen::{QrCode, QrCodeEcc};

use super::PlayerListView;
use crate::words::Words;

pub struct RoomView<'a> {
    pub list: PlayerListView,
    /// The room of a quick match has none.
    pub invitation: Option<&'a InvitationView>,
    /// Who said what, oldest first. A front end shows as many of the last lines as fit.
    pub chat: Vec<(String, String)>,
    /// This stands in for the chat until someone has spoken.
    pub empty_chat: String,
}

pub struct InvitationView {
    pub link: String,
    pub code: String,
    /// The link as a QR code, row by row, with `true` for dark. It includes its light border.
    pub qr_code: Vec<Vec<bool>>,
}

impl InvitationView {
    /// The standard asks for four modules, but readers manage with two, and a terminal is small.
    const BORDER: i32 = 2;

    pub(crate) fn of(invitation: &Invitation) -> Self {
        let link = invitation.to_string();
        let code = QrCode::encode_text(&link, QrCodeEcc::Low)
            .expect("a link is far shorter than the limit");
        let span = -Self::BORDER..code.size() + Self::BORDER;
        let row = |y| span.clone().map(|x| code.get_module(x, y)).collect();
        Self { link, code: invitation.code.to_string(), qr_code: span.clone().map(row).collect() }
    }
}

impl Words {
    /// A provisional rating has a question mark after it.
    pub(crate) fn rating(&self, rating: Rating) -> String {
        format!("{}{}", rating.points, if rating.is_provisional { "?" } else { "" })
    }

    pub(crate) fn remark(&self, remark: &Remark) -> String {
        match remark {
            Remark::Text(text) => text.to_string(),
            Remark::Phrase(phrase) => self.get(&format!("phrase-{phrase}")),
        }
    }
}
