//! Short messages that show over any screen for a while.

use minofall_engine::Micros;

/// Oldest first.
#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    since: Micros,
    lasts: Micros,
}

impl Notices {
    const MOST: usize = 3;
    const GLANCE: Micros = Micros::from_secs(3);
    const TIME_A_LETTER: Micros = Micros::from_millis(50);

    pub fn add(&mut self, text: String, now: Micros) {
        let lasts = Self::GLANCE + Self::TIME_A_LETTER * text.len() as u64;
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, since: now, lasts });
        self.0.drain(..self.0.len().saturating_sub(Self::MOST));
    }

    /// A player who goes on to another screen has stopped reading, and wants to see that screen.
    pub fn hurry(&mut self) {
        for notice in &mut self.0 {
            notice.lasts = Self::GLANCE;
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn expire(&mut self, now: Micros) {
        self.0.retain(|notice| now < notice.since + notice.lasts);
    }

    pub fn next_expiry(&self) -> Option<Micros> {
        self.0.iter().map(|notice| notice.since + notice.lasts).min()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.0.iter().map(|notice| notice.text.as_str()).collect()
    }
}
