//! One game, in rounds. Everyone chooses a move, then all the pieces lock at one instant of a
//! virtual clock, and only then do the attacks land. So no seat has an edge.

use minofall_engine::{
    Decision, Game, Goal, Handicap, KeyPlan, KeyPlanner, Micros, Mode, Move, Outcome, Referee,
    Seat, Setup, Spin,
};

use crate::player::{Forfeit, Player};
use crate::rules::{TRANSLATOR, rules};
use crate::score::PlayerStats;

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

/// Plays until someone is out, or to a draw when each has placed `piece_limit` pieces.
pub fn play_game(players: [&mut dyn Player; 2], seed: u64, piece_limit: u32) -> GameReport {
    play(players, Goal::LastLevel, seed, piece_limit)
}

/// Plays for `goal` with nobody to send garbage.
pub fn play_alone(player: &mut dyn Player, goal: Goal, seed: u64, piece_limit: u32) -> Side {
    play([player], goal, seed, piece_limit).sides.remove(0)
}

pub(crate) fn play<'a>(
    players: impl IntoIterator<Item = &'a mut (dyn Player + 'a)>,
    goal: Goal,
    seed: u64,
    piece_limit: u32,
) -> GameReport {
    let mut seated_players: Vec<_> = (0..).map(Seat).zip(players).map(SeatedPlayer::new).collect();
    let setup = Setup { goal, seed, ..Setup::new(rules(), Mode::Marathon) };
    let mut referee = Referee::new(vec![(setup, Handicap::default()); seated_players.len()])
        .expect("an empty board is playable");
    for seat in referee.seats() {
        referee.advance_to(seat, Micros::ZERO);
    }
    for _ in 0..piece_limit {
        if referee.decision().is_some() {
            break;
        }
        play_round(&mut referee, &mut seated_players);
    }
    let winner = match referee.decision() {
        Some(Decision::Won(seat)) if seated_players.len() > 1 => Some(seat),
        _ => None,
    };
    GameReport {
        seed,
        winner,
        sides: seated_players.into_iter().map(SeatedPlayer::leave).collect(),
    }
}

fn play_round(referee: &mut Referee, seated_players: &mut [SeatedPlayer<'_>]) {
    const SHORTEST_ROUND: Micros = Micros::from_secs(1);
    let choices: Vec<_> =
        seated_players.iter_mut().map(|it| it.choose(referee.game(it.seat))).collect();
    let lock_times = choices.iter().flatten().map(|(_, key_plan)| key_plan.lock.at);
    let lock_at = lock_times.fold(referee.game(Seat(0)).now() + SHORTEST_ROUND, Micros::max);

    for (seated, choice) in seated_players.iter_mut().zip(choices) {
        match choice {
            Ok((played, key_plan)) => seated.make_move(referee, played, &key_plan, lock_at),
            Err(exit) => {
                // Giving up is topping out when the other pieces lock. A forfeit comes before it,
                // so it loses even to a player whose move tops out.
                if exit == Exit::ToppedOut {
                    referee.advance_to(seated.seat, lock_at);
                }
                referee.forfeit(seated.seat);
                seated.side.exit = Some(exit);
            }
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

    fn choose(&mut self, game: &Game) -> Result<(Move, KeyPlan), Exit> {
        let moves = self.player.suggest(game, self.last_move).map_err(Exit::Forfeited)?;
        judge(game, &moves)
    }

    /// With no gravity the keys can start late, so that the piece locks at `lock_at`.
    fn make_move(
        &mut self,
        referee: &mut Referee,
        played: Move,
        key_plan: &KeyPlan,
        lock_at: Micros,
    ) {
        for input in &key_plan.inputs {
            referee.apply(self.seat, input.at + (lock_at - key_plan.lock.at), input.what);
        }
        self.last_move = Some(played);
        self.side.stats.pieces += 1;
        self.side.stats.attack += u64::from(key_plan.lock.what.attack);
        self.side.stats.points += key_plan.lock.what.points;
        self.side.stats.keys += key_plan.presses();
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
pub(crate) fn judge(game: &Game, moves: &[Move]) -> Result<(Move, KeyPlan), Exit> {
    first_legal(game, moves).ok_or_else(|| match moves.first() {
        Some(&first) => {
            Exit::Forfeited(Forfeit::IllegalMove(TRANSLATOR.write_move(first).location))
        }
        None if is_near_the_top(game) => Exit::ToppedOut,
        None => Exit::Forfeited(Forfeit::NoMove),
    })
}

/// The first placement that keys can reach. Games differ on what counts as a spin, so a wrong
/// label does not make it illegal: it scores the first spin that the bot listed for it and can
/// have, or else the best that it can have.
fn first_legal(game: &Game, moves: &[Move]) -> Option<(Move, KeyPlan)> {
    moves.iter().find_map(|&Move { piece, .. }| {
        let mut ways = [Spin::Full, Spin::Mini, Spin::None].map(|spin| Move { piece, spin });
        ways.sort_by_key(|way| moves.iter().position(|it| it == way).unwrap_or(usize::MAX));
        ways.into_iter().find_map(|way| Some((way, KeyPlanner::INSTANT.plan(game, way)?)))
    })
}

/// Whether one upright I could reach the top of the visible rows. A bot that looks ahead knows
/// that it is dead a few moves before the rules do.
fn is_near_the_top(game: &Game) -> bool {
    game.board().stack_height() + 4 >= game.rules().size().skyline()
}
