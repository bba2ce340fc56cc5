//! Short messages that show over any screen for a while.

use minofall_engine::Micros;

#[derive(Default)]
pub(crate) struct Notices {
    /// Oldest first.
    passing: Vec<Notice>,
    /// How far a long job has come. It stays until it is taken away.
    pub progress: Option<String>,
}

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
        self.passing.retain(|notice| notice.text != text);
        self.passing.push(Notice { text, since: now, lasts });
        self.passing.drain(..self.passing.len().saturating_sub(Self::MOST));
    }

    /// A player who goes on to another screen has stopped reading, and wants to see that screen.
    pub fn hurry(&mut self) {
        for notice in &mut self.passing {
            notice.lasts = Self::GLANCE;
        }
    }

    pub fn clear(&mut self) {
        self.passing.clear();
    }

    pub fn expire(&mut self, now: Micros) {
        self.passing.retain(|notice| now < notice.since + notice.lasts);
    }

    pub fn next_expiry(&self) -> Option<Micros> {
        self.passing.iter().map(|notice| notice.since + notice.lasts).min()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.passing
            .iter()
            .map(|notice| notice.text.as_str())
            .chain(self.progress.as_deref())
            .collect()
    }
}
