//! Who a player is on a ladder. There are no accounts: a player is a secret that their game made.

use std::fmt;
use std::str::FromStr;

use minofall_engine::serde_as_text;
use minofall_engine::text::BadValue;
use sha2::{Digest, Sha256};

use super::ServerAddress;

/// Random bytes that prove who a player is. They are written as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerSecret(pub [u8; 32]);

/// The SHA-256 hash of a secret, which is all that a server keeps of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerHash(pub [u8; 32]);

impl PlayerSecret {
    /// The secret to show to one server. Each host gets a different one, so that whoever runs a
    /// server cannot pass for its players on another.
    pub fn for_server(self, server: &ServerAddress) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(server.host()).finalize().into())
    }

    pub fn hash(self) -> PlayerHash {
        PlayerHash(Sha256::digest(self.0).into())
    }
}

/// It shows nothing, so that no log or crash report gives a player away.
impl fmt::Debug for PlayerSecret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("PlayerSecret")
    }
}

impl fmt::Display for PlayerSecret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

impl FromStr for PlayerSecret {
    type Err = BadValue;

    /// The error leaves the text out, since a damaged secret is still most of one.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        let bytes = hex::FromHex::from_hex(text.trim());
        bytes.map(Self).map_err(|_| BadValue::new("a secret of 64 hexadecimal digits", "…"))
    }
}

serde_as_text!(PlayerSecret);
