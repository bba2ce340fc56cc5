//! From the rounds of a file to a match. A board that is refused leaves the others as they are.

use minofall_engine::{Handicap, Seat};
use minofall_formats::{Entrant, MatchReplay, Name, Round, WinsNeeded};

use super::board::BoardReader;
use super::file::{Participant, User};
use crate::ImportError;

pub(super) fn read(
    rounds: Vec<Vec<Participant<'_>>>,
    reader: &mut BoardReader,
) -> Result<MatchReplay, ImportError> {
    if rounds.len() > MatchReplay::MOST_ROUNDS {
        return Err(ImportError::TooLong(format!("{} rounds", MatchReplay::MOST_ROUNDS)));
    }
    let users = users_of(&rounds)?;
    let mut replay = MatchReplay {
        first_to: WinsNeeded::clamped(1),
        entrants: entrants(&users),
        rounds: Vec::new(),
    };
    let (mut first_error, mut has_a_board) = (None, false);
    for (number, participants) in (1..).zip(&rounds) {
        let mut round = Round::new(Vec::new(), winner(participants, &users));
        for (seat, user) in replay.seats().zip(&users) {
            let part = participants.iter().find(|part| part.user.is(user));
            let board = part.ok_or(ImportError::Absent).and_then(|it| reader.read(&it.board, true));
            has_a_board |= board.is_ok();
            round.boards.push(board.or_else(|cause| {
                round.refused.push((seat, cause.to_string()));
                first_error.get_or_insert((number, seat, cause));
                reader.empty_board()
            })?);
        }
        replay.rounds.push(round);
    }
    if let Some((number, seat, cause)) = first_error.filter(|_| !has_a_board) {
        let place = format!("round {number}, {}", replay.entrants[seat.0].name);
        return Err(ImportError::NoBoard { place, cause: Box::new(cause) });
    }
    replay.first_to = wins_needed(&replay);
    Ok(replay)
}

/// The players, in the order in which they first appear. Seats can change from round to round.
fn users_of<'a>(rounds: &'a [Vec<Participant<'_>>]) -> Result<Vec<&'a User>, ImportError> {
    let (least, most) = MatchReplay::PLAYERS.into_inner();
    let mut users = Vec::<&User>::new();
    for Participant { user, .. } in rounds.iter().flatten() {
        if !users.iter().any(|known| known.is(user)) {
            users.push(user);
        }
        if users.len() > most {
            return Err(ImportError::not_modelled(format_args!("a match of over {most} players")));
        }
    }
    if users.len() < least {
        return Err(ImportError::damaged("the match has no two players"));
    }
    Ok(users)
}

fn entrants(users: &[&User]) -> Vec<Entrant> {
    let mut entrants = Vec::<Entrant>::new();
    for user in users {
        let name: Name = user.username.parse().unwrap_or_default();
        let name = name.unlike(|name| entrants.iter().any(|entrant| entrant.name == *name));
        entrants.push(Entrant::new(name, Handicap::default()));
    }
    entrants
}

fn winner(participants: &[Participant<'_>], users: &[&User]) -> Option<Seat> {
    let mut winners = participants.iter().filter(|part| part.has_won);
    let only = winners.next().filter(|_| winners.next().is_none())?;
    users.iter().position(|user| user.is(&only.user)).map(Seat)
}

/// The file does not say how many wins the match was for. The leader won it, unless there is a tie.
fn wins_needed(replay: &MatchReplay) -> WinsNeeded {
    let most = replay.seats().map(|seat| replay.wins(seat)).max().unwrap_or(0);
    let leaders = replay.seats().filter(|&seat| replay.wins(seat) == most).count();
    WinsNeeded::clamped(most + u32::from(leaders > 1))
}
