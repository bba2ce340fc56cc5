//! Sets of queues in solution-finder's notation, such as `T,*p4`.

use std::collections::HashSet;
use std::iter::Peekable;

use minofall_engine::text::BadValue;
use minofall_engine::{PieceKind, Ruleset};

const MOST_PIECES: usize = 64;
const MOST_QUEUES: usize = 50_000_000;
/// Fewer, because these are all written out to find the repeats.
const MOST_JOINED_QUEUES: usize = 5_000_000;
/// A limit on their pieces too, since long queues take more memory each.
const MOST_JOINED_PIECES: usize = 60_000_000;

/// What is wrong with a pattern, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}character {place}: {fault}", line.map(|it| format!("line {it}, ")).unwrap_or_default())]
pub struct PatternError {
    /// Counted from 1. None if the text has only one.
    pub line: Option<usize>,
    /// The position of the fault in the text, counted from 1.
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
    #[error("these queues are {found} long, but those before them are {expected} long")]
    Lengths { expected: usize, found: usize },
    #[error("a queue may have up to {MOST_PIECES} pieces")]
    TooLong,
    #[error("by here there are more than {0} queues, which is the limit")]
    TooMany(usize),
}

impl PatternFault {
    fn at(self, place: usize) -> PatternError {
        PatternError { line: None, place, fault: self }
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

    /// The queues that lie end to end in `all`, once each.
    fn listed(all: &[PieceKind], length: usize) -> Self {
        let mut seen = HashSet::new();
        let pieces = all.chunks(length).filter(|&queue| seen.insert(queue)).flatten().copied();
        Self { parts: vec![Runs { length, pieces: pieces.collect() }] }
    }
}

/// The patterns of a text, gathered into one as they are read.
#[derive(Default)]
struct Union {
    /// It is not written out unless another follows, since it may stand for far more queues.
    first: Option<Pattern>,
    /// The queues of all the patterns end to end, once there are two.
    pieces: Vec<PieceKind>,
    count: usize,
}

impl Union {
    fn add(&mut self, draws: &[Draw]) -> Result<(), PatternFault> {
        self.count += draws.iter().map(Draw::count).product::<usize>();
        let Some(first) = &self.first else {
            self.first = Some(Pattern::new(draws));
            return Ok(());
        };
        let expected = first.length();
        let found = draws.iter().map(|draw| draw.length).sum();
        if found != expected {
            return Err(PatternFault::Lengths { expected, found });
        }
        let most = MOST_JOINED_QUEUES.min(MOST_JOINED_PIECES / found);
        if self.count > most {
            return Err(PatternFault::TooMany(most));
        }
        if self.pieces.is_empty() {
            self.pieces.extend(first.queues().flatten());
        }
        self.pieces.extend(Pattern::new(draws).queues().flatten());
        Ok(())
    }

    fn add_line(&mut self, line: &str, rules: &Ruleset) -> Result<(), PatternError> {
        // Quotes arrive from shells that do not know them, such as cmd.exe.
        let is_mark = |&(_, mark): &(usize, char)| !mark.is_whitespace() && mark != '\'';
        let marks = (1..).zip(line.chars().take_while(|&mark| mark != '#')).filter(is_mark);
        let mut reader = Reader { marks: marks.peekable(), rules };
        while let Some(&(place, _)) = reader.marks.peek() {
            let draws = reader.alternative()?;
            if !draws.is_empty() {
                self.add(&draws).map_err(|fault| fault.at(place))?;
            }
        }
        Ok(())
    }

    fn into_pattern(self) -> Option<Pattern> {
        let first = self.first?;
        let is_alone = self.pieces.is_empty();
        Some(if is_alone { first } else { Pattern::listed(&self.pieces, first.length()) })
    }
}

/// Part of a pattern that takes a number of different pieces from a set, in any order.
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

/// Reads a queue or a pattern, or several, split by `;` or on lines of their own. Letter case,
/// spaces and commas between the parts do not matter, and `#` starts a comment.
pub fn read_pattern(text: &str, rules: &Ruleset) -> Result<Pattern, PatternError> {
    let mut union = Union::default();
    let has_lines = text.contains('\n');
    for (number, line) in (1..).zip(text.lines()) {
        let on_line = |error| PatternError { line: has_lines.then_some(number), ..error };
        union.add_line(line, rules).map_err(on_line)?;
    }
    union.into_pattern().ok_or(PatternFault::Empty.at(1))
}

struct Reader<'a, Marks: Iterator> {
    /// Each character that matters, with its place.
    marks: Peekable<Marks>,
    rules: &'a Ruleset,
}

impl<Marks: Iterator<Item = (usize, char)>> Reader<'_, Marks> {
    /// Everything up to the next `;` or the end.
    fn alternative(&mut self) -> Result<Vec<Draw>, PatternError> {
        let mut draws = Vec::new();
        let mut length = 0;
        let mut count = 1_usize;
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
            length += draw.length;
            count = count.saturating_mul(draw.count());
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
