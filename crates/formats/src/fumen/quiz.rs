//! A quiz is a comment such as `#Q=[S](T)IOL`: the held piece, the current one, and those to come.
//! Each page that locks a piece uses one up, with no new comment written.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz<'a> {
    pub held: String,
    /// From the current piece on.
    pub queue: String,
    /// What follows a `;`, which becomes the comment once the pieces are gone.
    sequel: Option<&'a str>,
}

impl<'a> Quiz<'a> {
    pub fn read(comment: &'a str) -> Option<Self> {
        let (held, rest) = comment.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, rest) = rest.split_once(')')?;
        let (next, sequel) =
            rest.split_once(';').map_or((rest, None), |(next, it)| (next, Some(it)));
        Some(Self { held: held.to_owned(), queue: format!("{current}{next}"), sequel })
    }

    /// Once `letter` has been played. None if that piece is not to hand.
    pub(super) fn after(self, letter: char) -> Option<Self> {
        let mut queue = self.queue.chars();
        let current = String::from_iter(queue.next());
        let is_played = |piece: &str| piece.chars().eq([letter]);
        let held = if is_played(&current) {
            self.held
        } else if is_played(&self.held) || (self.held.is_empty() && queue.next() == Some(letter)) {
            current
        } else {
            return None;
        };
        Some(Self { held, queue: queue.collect(), sequel: self.sequel })
    }
}

impl fmt::Display for Quiz<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.held.is_empty() && self.queue.is_empty() {
            return formatter.write_str(self.sequel.unwrap_or_default());
        }
        let mut queue = self.queue.chars();
        let current = String::from_iter(queue.next());
        write!(formatter, "#Q=[{}]({current}){}", self.held, queue.as_str())?;
        self.sequel.map_or(Ok(()), |sequel| write!(formatter, ";{sequel}"))
    }
}
