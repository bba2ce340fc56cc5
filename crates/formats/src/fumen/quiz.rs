//! A quiz is a comment such as `#Q=[S](T)IOL`: the held piece, the current one, and those to come.
//! Each page that locks a piece uses one up, with no new comment written.

use std::fmt;

/// The hold and queue that a page's comment gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz<'a> {
    pub held: String,
    /// The queue, from the current piece on.
    pub queue: String,
    /// What follows a `;`, which becomes the comment once the pieces are gone.
    sequel: Option<&'a str>,
}

impl<'a> Quiz<'a> {
    /// Spaces and letter case do not matter.
    pub fn read(comment: &'a str) -> Option<Self> {
        let (pieces, sequel) =
            comment.split_once(';').map_or((comment, None), |(it, sequel)| (it, Some(sequel)));
        let pieces = String::from_iter(pieces.split_whitespace()).to_ascii_uppercase();
        let (held, rest) = pieces.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        // With no current piece, the held one is the one to play.
        let (held, current) = if current.is_empty() { ("", held) } else { (held, current) };
        Some(Self { held: held.to_owned(), queue: format!("{current}{next}"), sequel })
    }

    /// The quiz with `letter` as its current piece, after a hold if need be. Returns `None` if that
    /// piece is not available.
    pub fn with_current(&self, letter: char) -> Option<Self> {
        let mut rest = self.queue.chars();
        let current = rest.next()?;
        if current == letter {
            return Some(self.clone());
        }
        let other = self.held.chars().next().or_else(|| rest.next())?;
        let queue = format!("{letter}{}", rest.as_str());
        (other == letter).then(|| Self { held: current.into(), queue, sequel: self.sequel })
    }

    /// The quiz once `letter` has been played. Returns `None` if that piece is not available.
    pub(super) fn after(&self, letter: char) -> Option<Self> {
        let mut quiz = self.with_current(letter)?;
        quiz.queue.remove(0);
        if quiz.queue.is_empty() {
            quiz.queue = std::mem::take(&mut quiz.held);
        }
        Some(quiz)
    }
}

impl fmt::Display for Quiz<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut queue = self.queue.chars();
        let Some(current) = queue.next() else {
            return formatter.write_str(self.sequel.unwrap_or_default());
        };
        write!(formatter, "#Q=[{}]({current}){}", self.held, queue.as_str())?;
        self.sequel.map_or(Ok(()), |sequel| write!(formatter, ";{sequel}"))
    }
}
