//! What one chosen move leads to.
//!
//! The search for the best move drops the others early, so it cannot say how much worse they are.
//! Here a move has a whole beam to itself. Every move from one position meets the same guesses,
//! so their outlooks can be compared.

use futures_lite::future::yield_now;
use minofall_engine::{Move, PieceKind};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::Position;
use super::beam::Node;
use super::beam_search::BeamSearch;
use super::expand::Expander;
use super::line_state::DECISIVE;
use super::start::SearchStart;

const GUESSES: usize = 4;

/// What the bot expects to follow from one chosen move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The best play through the pieces that can be seen, from the first move on.
    pub line: Vec<Move>,
    /// What play is worth some pieces beyond that, by the weights of the bot's aim.
    pub worth: i32,
    pub forecast: Forecast,
}

/// Whether the game is won or lost within an outlook. A better forecast compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Forecast {
    Lost,
    Open,
    /// More pieces to spare mean a sooner win.
    Won {
        pieces_to_spare: u32,
    },
}

/// Returns `None` if the search does not find `opening` playable.
pub(super) async fn outlook(
    expander: &mut Expander,
    position: &Position,
    opening: &[Move],
    width: u16,
) -> Option<Outlook> {
    let origin = SearchStart::of(position, expander.scorer.threat, usize::MAX)?;
    let mut search =
        OutlookSearch { expander, beam_search: BeamSearch::default(), may_swap: position.can_hold };
    let queue: Vec<_> =
        [origin.deal.next].into_iter().chain(origin.deal.seen.iter().copied()).collect();

    let layers = search.play_seen(origin.start, &queue, opening, width).await?;
    let (worth, forecast) = weigh(&search.play_guesses(&origin, layers.last()?, width).await);
    Some(Outlook { line: search.best_line(&layers, &queue)?, worth, forecast })
}

/// The mean worth of the guesses, and what becomes of the game. A guess of `None` ended in a loss.
pub(super) fn weigh(guesses: &[Option<i32>]) -> (i32, Forecast) {
    let wins_in = |value: i32| (value + DECISIVE / 2).div_euclid(DECISIVE);
    let worths = guesses.iter().map(|guess| guess.map(|value| value - wins_in(value) * DECISIVE));
    // Boards near the top are worth less than nothing, so a loss that counted as nothing would gain.
    let worst = worths.clone().flatten().min().unwrap_or(0);
    let worth: i32 = worths.map(|worth| worth.unwrap_or(worst)).sum();

    let wins: i32 = guesses.iter().map(|guess| guess.map_or(-1, wins_in)).sum();
    let forecast = match wins / guesses.len() as i32 {
        ..0 => Forecast::Lost,
        0 => Forecast::Open,
        spare => Forecast::Won { pieces_to_spare: spare as u32 - 1 },
    };
    (worth / guesses.len() as i32, forecast)
}

struct OutlookSearch<'a> {
    expander: &'a mut Expander,
    beam_search: BeamSearch,
    /// Whether hold may be used on the first move.
    may_swap: bool,
}

impl OutlookSearch<'_> {
    /// A layer of nodes for the start and for each piece that finds a place. A node's root is the
    /// index of its parent in the layer before.
    async fn play_seen(
        &mut self,
        start: Node,
        queue: &[PieceKind],
        opening: &[Move],
        width: u16,
    ) -> Option<Vec<Vec<Node>>> {
        let mut layers = vec![vec![start]];
        for (depth, &next) in queue.iter().enumerate() {
            let parents = &layers[depth];
            let children = match opening.get(depth) {
                Some(&chosen) => vec![self.follow(parents[0], depth, next, chosen)?],
                None => {
                    let numbered = (0..).zip(parents).map(|(root, &node)| Node { root, ..node });
                    self.search_through(&Vec::from_iter(numbered), &[next], width).await
                }
            };
            if children.is_empty() {
                break;
            }
            layers.push(children);
        }
        Some(layers)
    }

    /// The best value after each guess at the unseen pieces, if any line lives through it.
    async fn play_guesses(
        &mut self,
        origin: &SearchStart,
        from: &[Node],
        width: u16,
    ) -> [Option<i32>; GUESSES] {
        let mut random = SplitMix64::seed_from_u64(origin.start.hash().into());
        let mut values = [None; GUESSES];
        for value in &mut values {
            let guess = origin.deal.guess(self.expander.rules(), &mut random);
            let ends = self.search_through(from, &guess, width.div_ceil(GUESSES as u16)).await;
            *value = ends.first().map(|best| best.value);
        }
        values
    }

    /// Every move from `parent`, with the node that it leads to. A player's own keys may have been
    /// faster than the bot's, so gravity is left out.
    fn children(&mut self, parent: Node, depth: usize, next: PieceKind) -> Vec<(Move, Node)> {
        let race = self.expander.race.take();
        let (moves, nodes) =
            self.expander.first_moves(parent, next, self.may_swap || depth > 0, &[]);
        self.expander.race = race;
        nodes.into_iter().map(|node| (moves[usize::from(node.root)], node)).collect()
    }

    fn follow(
        &mut self,
        parent: Node,
        depth: usize,
        next: PieceKind,
        chosen: Move,
    ) -> Option<Node> {
        let (children, rules) = (self.children(parent, depth, next), self.expander.rules());
        let cells = |it: Move| (it.piece.kind, rules.shape(it.piece));
        // A spin that clears nothing leads where the plain drop does, and only one of them is kept.
        let alike = children.into_iter().filter(|&(it, _)| cells(it) == cells(chosen));
        let (_, node) = alike.min_by_key(|(it, _)| it.spin != chosen.spin)?;
        Some(Node { root: 0, ..node })
    }

    /// The best nodes after all of `queue`, best first. There are none if no line gets that far.
    async fn search_through(
        &mut self,
        from: &[Node],
        queue: &[PieceKind],
        width: u16,
    ) -> Vec<Node> {
        self.beam_search.begin(from, queue, width.into());
        while self.beam_search.pieces_left() > 0 {
            self.beam_search.step(self.expander);
            yield_now().await;
        }
        if self.beam_search.is_stuck() { Vec::new() } else { self.beam_search.front().to_vec() }
    }

    /// Nodes do not remember their moves, so each is found again on the way back.
    fn best_line(&mut self, layers: &[Vec<Node>], queue: &[PieceKind]) -> Option<Vec<Move>> {
        let mut child = layers.last()?[0];
        let mut line = Vec::new();
        for depth in (0..layers.len() - 1).rev() {
            let parent = layers[depth][usize::from(child.root)];
            let mut children = self.children(parent, depth, queue[depth]).into_iter();
            line.push(children.find(|(_, node)| node.is_like(&child))?.0);
            child = parent;
        }
        line.reverse();
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn losing_a_guess_never_raises_the_worth() {
        assert_eq!(weigh(&[-900, -700, -500, -300].map(Some)), (-600, Forecast::Open));
        assert_eq!(weigh(&[Some(-900), Some(-700), Some(-500), None]), (-750, Forecast::Open));
        assert_eq!(weigh(&[None; GUESSES]).1, Forecast::Lost);
    }
}
