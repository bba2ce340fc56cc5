//! One game, in rounds. Everyone chooses a move, then all the pieces lock, and only then do the
//! attacks land. So no seat has an edge.

use minofall_engine::{
    Game, Goal, Handicap, KeyPlan, KeyPlanner, Move, Outcome, Referee, Seat, SetupError, Spin,
};

use crate::player::{Forfeit, Player};
use crate::rules::{TRANSLATOR, suits_the_protocol};
use crate::score::PlayerStats;
use crate::terms::Terms;

/// How one game between bots ended, and what each of them did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameReport {
    pub seed: u64,
    /// The winner's seat. A draw has none, nor has a game played alone.
    pub winner: Option<Seat>,
    /// One entry for each seat.
    pub sides: Vec<Side>,
}

/// How one player's game went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub stats: PlayerStats,
    /// How the player left the game, or `None` if they were still in at the end.
    pub exit: Option<Exit>,
}

/// How a player left a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Its game ended, or it saw no way on with its stack at the top.
    ToppedOut,
    /// It reached its goal, playing alone.
    Finished,
    Forfeited(Forfeit),
}

/// Plays until someone is out, or to a draw at the limit of pieces.
pub fn play_game(
    players: [&mut dyn Player; 2],
    terms: &Terms,
    seed: u64,
) -> Result<GameReport, SetupError> {
    play(players, terms, Goal::Versus, seed)
}

/// Plays for `goal` with nobody to send garbage.
pub fn play_alone(
    player: &mut dyn Player,
    terms: &Terms,
    goal: Goal,
    seed: u64,
) -> Result<Side, SetupError> {
    Ok(play([player], terms, goal, seed)?.sides.remove(0))
}

pub(crate) fn play<'a>(
    players: impl IntoIterator<Item = &'a mut (dyn Player + 'a)>,
    terms: &Terms,
    goal: Goal,
    seed: u64,
) -> Result<GameReport, SetupError> {
    let mut seated_players: Vec<_> = (0..).map(Seat).zip(players).map(SeatedPlayer::new).collect();
    let entry = (terms.setup(goal, seed), Handicap::default());
    let mut referee = Referee::new(vec![entry; seated_players.len()])?;
    seated_players.iter_mut().for_each(|seated| seated.wait_for_piece(&mut referee));
    for _ in 0..terms.piece_limit {
        if seated_players.iter().any(|seated| seated.side.exit.is_some()) {
            break;
        }
        play_round(&mut referee, &mut seated_players, terms);
    }
    let sides = Vec::from_iter(seated_players.into_iter().map(SeatedPlayer::leave));
    Ok(GameReport { seed, winner: winner(&sides), sides })
}

/// A forfeit loses even to a player who tops out in the same round.
fn winner(sides: &[Side]) -> Option<Seat> {
    let standing = |side: &Side| match side.exit {
        Some(Exit::Forfeited(_)) => 0,
        Some(Exit::ToppedOut) => 1,
        Some(Exit::Finished) | None => 2,
    };
    let [first, second] = sides.as_array()?.each_ref().map(standing);
    (first != second).then_some(Seat(usize::from(second > first)))
}

fn play_round(referee: &mut Referee, seated_players: &mut [SeatedPlayer<'_>], terms: &Terms) {
    let choices: Vec<_> = seated_players.iter_mut().map(|it| it.choose(referee, terms)).collect();
    for (seated, choice) in seated_players.iter_mut().zip(choices) {
        match choice {
            Ok((played, key_plan)) => seated.make_move(referee, played, &key_plan),
            Err(exit) => seated.side.exit = Some(exit),
        }
    }
    for seat in referee.seats() {
        referee.deliver(seat);
    }
}

/// A player, with all that the arena tracks of them during one game.
struct SeatedPlayer<'a> {
    seat: Seat,
    player: &'a mut dyn Player,
    last_move: Option<Move>,
    side: Side,
}

impl<'a> SeatedPlayer<'a> {
    fn new((seat, player): (Seat, &'a mut dyn Player)) -> Self {
        Self { seat, player, last_move: None, side: Side::default() }
    }

    fn choose(&mut self, referee: &Referee, terms: &Terms) -> Result<(Move, KeyPlan), Exit> {
        let game = referee.game(self.seat);
        if let Some(opponent) = referee.opponent_of(self.seat) {
            self.player.see_opponent(opponent);
        }
        let moves = self.player.suggest(game, self.last_move).map_err(Exit::Forfeited)?;
        let (played, quickest) = judge(game, &moves, terms.keys)?;
        Ok((played, terms.fill_the_turn(game, played, quickest)))
    }

    fn make_move(&mut self, referee: &mut Referee, played: Move, key_plan: &KeyPlan) {
        for input in &key_plan.inputs {
            referee.apply(self.seat, input.at, input.what);
        }
        referee.advance_to(self.seat, key_plan.lock.at);
        self.last_move = Some(played);
        self.side.stats.count(&key_plan.lock.what);
        self.side.stats.keys += key_plan.presses();
        self.wait_for_piece(referee);
    }

    /// Runs the clock until there is a piece to place, or the game is over.
    fn wait_for_piece(&mut self, referee: &mut Referee) {
        while let (None, Some(due)) =
            (referee.game(self.seat).piece(), referee.game(self.seat).next_deadline())
        {
            referee.advance_to(self.seat, due);
        }
        self.side.exit = referee.game(self.seat).outcome().map(|outcome| match outcome {
            Outcome::Finished => Exit::Finished,
            _ => Exit::ToppedOut,
        });
    }

    fn leave(mut self) -> Side {
        let has_forfeited = matches!(self.side.exit, Some(Exit::Forfeited(_)));
        self.side.stats.effort = self.player.finish(has_forfeited);
        self.side
    }
}

/// The move to make for a bot that has suggested `moves`, or else how it leaves the game.
pub(crate) fn judge(
    game: &Game,
    moves: &[Move],
    keys: KeyPlanner,
) -> Result<(Move, KeyPlan), Exit> {
    first_legal(game, moves, keys).ok_or_else(|| match moves.first() {
        Some(&first) if suits_the_protocol(game.rules()) => {
            Exit::Forfeited(Forfeit::IllegalMove(TRANSLATOR.write_move(first).location))
        }
        _ if is_near_the_top(game) => Exit::ToppedOut,
        _ => Exit::Forfeited(Forfeit::NoMove),
    })
}

/// The first placement that keys can reach. Games differ on what counts as a spin, so a wrong
/// label does not make it illegal: it scores the first spin that the bot listed for it and can
/// have, or else the best that it can have.
fn first_legal(game: &Game, moves: &[Move], keys: KeyPlanner) -> Option<(Move, KeyPlan)> {
    moves.iter().find_map(|&Move { piece, .. }| {
        let mut ways = [Spin::Full, Spin::Mini, Spin::None].map(|spin| Move { piece, spin });
        ways.sort_by_key(|way| moves.iter().position(|it| it == way).unwrap_or(usize::MAX));
        ways.into_iter().find_map(|way| Some((way, keys.plan(game, way)?)))
    })
}

/// Whether one upright I could reach the top of the visible rows. A bot that looks ahead knows
/// that it is dead a few moves before the rules do.
fn is_near_the_top(game: &Game) -> bool {
    game.board().stack_height() + 4 >= game.rules().size().skyline()
}
