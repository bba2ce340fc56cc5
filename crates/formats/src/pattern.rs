//! Sets of queues in solution-finder's notation, such as `T,*p4`.

use std::collections::HashSet;
use std::iter::Peekable;
use std::vec;

use minofall_engine::text::BadValue;
use minofall_engine::{PieceKind, Ruleset};

const MOST_PIECES: usize = 64;
const MOST_QUEUES: usize = 50_000_000;
/// Fewer, because these are all written out to find the repeats.
const MOST_JOINED_QUEUES: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {place}: {fault}")]
pub struct PatternError {
    /// Counted from 1.
    pub place: usize,
    pub fault: PatternFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternFault {
    #[error("expected a queue such as TIOLJSZ or a pattern such as T,*p4, found nothing")]
    Empty,
    #[error(transparent)]
    Piece(#[from] BadValue),
    #[error("{0} must follow * or a set in [ ]")]
    NothingToDraw(char),
    #[error("this [ has no ]")]
    Unclosed,
    #[error("this set has no pieces")]
    EmptySet,
    #[error("{0} is in this set twice")]
    Repeated(char),
    #[error("p needs a number from 1 to {0}, the size of its set")]
    Draws(usize),
    #[error("these queues are {found} long, but those before the ; are {expected} long")]
    Lengths { expected: usize, found: usize },
    #[error("a queue may have up to {MOST_PIECES} pieces")]
    TooLong,
    #[error("by here there are more than {0} queues, which is the limit")]
    TooMany(usize),
}

impl PatternFault {
    fn at(self, place: usize) -> PatternError {
        PatternError { place, fault: self }
    }
}

/// One or more different queues of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// A queue is one run from each.
    parts: Vec<Runs>,
}

/// Runs of pieces, each `length` long, end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Runs {
    length: usize,
    pieces: Vec<PieceKind>,
}

impl Runs {
    fn count(&self) -> usize {
        self.pieces.len() / self.length
    }
}

impl Pattern {
    pub fn count(&self) -> usize {
        self.parts.iter().map(Runs::count).product()
    }

    /// The number of pieces in each queue.
    pub fn length(&self) -> usize {
        self.parts.iter().map(|part| part.length).sum()
    }

    /// The queue at that place in [`Self::queues`].
    pub fn queue(&self, mut number: usize) -> Vec<PieceKind> {
        // The number's digits pick the runs, and the last part's digit is the lowest.
        let mut queue = Vec::with_capacity(self.length());
        for part in self.parts.iter().rev() {
            let start = number % part.count() * part.length;
            queue.extend(part.pieces[start..start + part.length].iter().rev());
            number /= part.count();
        }
        queue.reverse();
        queue
    }

    pub fn queues(&self) -> impl ExactSizeIterator<Item = Vec<PieceKind>> {
        (0..self.count()).map(|number| self.queue(number))
    }

    fn new(draws: &[Draw]) -> Self {
        Self { parts: draws.iter().map(Draw::runs).collect() }
    }

    /// The queues of all of `patterns`, once each.
    fn joined(patterns: impl Iterator<Item = Self>, length: usize) -> Self {
        let mut all = Vec::new();
        patterns.for_each(|pattern| all.extend(pattern.queues().flatten()));
        let mut seen = HashSet::new();
        let pieces = all.chunks(length).filter(|&queue| seen.insert(queue)).flatten().copied();
        Self { parts: vec![Runs { length, pieces: pieces.collect() }] }
    }
}

/// So many different pieces out of a set, in any order.
struct Draw {
    set: Vec<PieceKind>,
    length: usize,
}

impl Draw {
    fn count(&self) -> usize {
        (0..self.length).fold(1, |count, drawn| count.saturating_mul(self.set.len() - drawn))
    }

    fn runs(&self) -> Runs {
        let mut pieces = Vec::with_capacity(self.count() * self.length);
        self.list(&mut self.set.clone(), 0, &mut pieces);
        Runs { length: self.length, pieces }
    }

    /// Adds every run that starts with the first `drawn` pieces of `bag`.
    fn list(&self, bag: &mut [PieceKind], drawn: usize, pieces: &mut Vec<PieceKind>) {
        if drawn == self.length {
            return pieces.extend(&bag[..drawn]);
        }
        // Each swap brings up the next piece and keeps the others in order.
        for next in drawn..bag.len() {
            bag.swap(drawn, next);
            self.list(bag, drawn + 1, pieces);
        }
        for next in drawn + 1..bag.len() {
            bag.swap(next - 1, next);
        }
    }
}

/// Reads a queue or a pattern. Letter case, spaces and commas between the parts do not matter.
pub fn read_pattern(text: &str, rules: &Ruleset) -> Result<Pattern, PatternError> {
    // Quotes arrive from shells that do not know them, such as cmd.exe.
    let is_mark = |&(_, mark): &(usize, char)| !mark.is_whitespace() && mark != '\'';
    let marks: Vec<_> = (1..).zip(text.chars()).filter(is_mark).collect();
    let mut reader = Reader { marks: marks.into_iter().peekable(), rules };

    let mut alternatives: Vec<Vec<Draw>> = Vec::new();
    let (mut length, mut total) = (0, 0);
    while let Some(&(place, _)) = reader.marks.peek() {
        let draws = reader.alternative()?;
        if draws.is_empty() {
            continue;
        }
        let found = draws.iter().map(|draw| draw.length).sum();
        total += draws.iter().map(Draw::count).product::<usize>();
        if !alternatives.is_empty() && found != length {
            return Err(PatternFault::Lengths { expected: length, found }.at(place));
        }
        if !alternatives.is_empty() && total > MOST_JOINED_QUEUES {
            return Err(PatternFault::TooMany(MOST_JOINED_QUEUES).at(place));
        }
        length = found;
        alternatives.push(draws);
    }
    match &alternatives[..] {
        [] => Err(PatternFault::Empty.at(1)),
        [draws] => Ok(Pattern::new(draws)),
        _ => Ok(Pattern::joined(alternatives.iter().map(|draws| Pattern::new(draws)), length)),
    }
}

struct Reader<'a> {
    /// Each character that matters, with its place.
    marks: Peekable<vec::IntoIter<(usize, char)>>,
    rules: &'a Ruleset,
}

impl Reader<'_> {
    /// Everything up to the next `;` or the end.
    fn alternative(&mut self) -> Result<Vec<Draw>, PatternError> {
        let (mut draws, mut length, mut count) = (Vec::new(), 0, 1_usize);
        while let Some((place, mark)) = self.marks.next().filter(|&(_, mark)| mark != ';') {
            let draw = match mark {
                ',' => continue,
                '*' => self.draw_from(self.rules.kinds().collect())?,
                '[' => self.set(place).and_then(|set| self.draw_from(set))?,
                '!' | 'p' | 'P' if self.rules.kind(mark).is_err() => {
                    return Err(PatternFault::NothingToDraw(mark).at(place));
                }
                _ => Draw { set: vec![self.piece(place, mark)?], length: 1 },
            };
            (length, count) = (length + draw.length, count.saturating_mul(draw.count()));
            if length > MOST_PIECES {
                return Err(PatternFault::TooLong.at(place));
            }
            if count > MOST_QUEUES {
                return Err(PatternFault::TooMany(MOST_QUEUES).at(place));
            }
            draws.push(draw);
        }
        Ok(draws)
    }

    /// What follows the `[` at `start`.
    fn set(&mut self, start: usize) -> Result<Vec<PieceKind>, PatternError> {
        let is_inverted = self.take('^').is_some();
        let mut set = Vec::new();
        loop {
            match self.marks.next() {
                None | Some((_, '[' | ';')) => return Err(PatternFault::Unclosed.at(start)),
                Some((_, ']')) => break,
                Some((_, ',')) => {}
                Some((place, mark)) => match self.piece(place, mark)? {
                    kind if set.contains(&kind) => {
                        return Err(PatternFault::Repeated(mark).at(place));
                    }
                    kind => set.push(kind),
                },
            }
        }
        if is_inverted {
            set = self.rules.kinds().filter(|kind| !set.contains(kind)).collect();
        }
        if set.is_empty() { Err(PatternFault::EmptySet.at(start)) } else { Ok(set) }
    }

    /// Reads the `!` or `p4` that may follow a set.
    fn draw_from(&mut self, set: Vec<PieceKind>) -> Result<Draw, PatternError> {
        if self.take('!').is_some() {
            return Ok(Draw { length: set.len(), set });
        }
        let Some(place) = self.take('p') else { return Ok(Draw { set, length: 1 }) };
        let digits = std::iter::from_fn(|| self.marks.next_if(|(_, mark)| mark.is_ascii_digit()));
        match digits.map(|(_, digit)| digit).collect::<String>().parse() {
            Ok(length) if (1..=set.len()).contains(&length) => Ok(Draw { set, length }),
            _ => Err(PatternFault::Draws(set.len()).at(place)),
        }
    }

    fn piece(&self, place: usize, mark: char) -> Result<PieceKind, PatternError> {
        self.rules.kind(mark).map_err(|error| PatternFault::from(error).at(place))
    }

    /// Passes over `wanted` if it comes next, and gives its place.
    fn take(&mut self, wanted: char) -> Option<usize> {
        self.marks.next_if(|(_, mark)| mark.eq_ignore_ascii_case(&wanted)).map(|(place, _)| place)
    }
}
