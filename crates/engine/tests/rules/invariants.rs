//! What must hold after any input, under any rules.

use minofall_engine::*;

pub fn apply_and_check(game: &mut Game, input: Timed<Input>) {
    let before = game.progress();
    let mut blocks = block_count(game.board());
    let mut time = game.now();
    let width = i64::from(game.board().size().columns());
    let mut locks = 0;
    let mut lines = 0;
    let mut is_swept = false;
    for event in game.apply(input.at, input.what) {
        assert!((time..=input.at).contains(&event.at));
        time = event.at;
        match event.what {
            Event::Locked(lock) => {
                blocks += lock.shape.cells().count() as i64 - width * i64::from(lock.clear.lines);
                locks += 1;
                lines += lock.clear.lines;
            }
            Event::GarbageRose { rows } => blocks += (width - 1) * i64::from(rows),
            Event::Swept => is_swept = true,
            _ => {}
        }
    }
    assert_sound(game);

    let after = game.progress();
    assert_eq!((after.pieces, after.lines), (before.pieces + locks, before.lines + lines));
    assert!(after.score >= before.score && after.level >= before.level);
    // Blocks come only from pieces and garbage, and go only in full rows. Dig's rows come unannounced.
    let is_cut_off = is_swept || matches!(game.outcome(), Some(Outcome::LockOut | Outcome::TopOut));
    if !is_cut_off && !matches!(game.goal(), Goal::Dig(_)) {
        assert_eq!(block_count(game.board()), blocks);
    }
}

fn block_count(board: &Board) -> i64 {
    (0..board.stack_height()).map(|y| i64::from(board.row(y).count_ones())).sum()
}

fn assert_sound(game: &Game) {
    let (board, size) = (game.board(), game.board().size());
    assert!(board.stack_height() <= size.ceiling());
    assert!(board.is_empty() || board.row(board.stack_height() - 1) != 0);
    for y in 0..board.stack_height() {
        let coloured = (0..size.columns()).filter(|&x| board.block(Cell::new(x, y)).is_some());
        assert_eq!(board.row(y), coloured.fold(0, |row, x| row | 1 << x));
        let is_full = board.row(y).count_ones() == size.width.get();
        assert!(!is_full || game.outcome() == Some(Outcome::LockOut));
    }
    if let (Some(piece), Some(landing)) = (game.piece(), game.landing()) {
        let is_clear = game.rules().shape(piece).cells().all(|cell| !board.is_solid(cell));
        let is_where_it_appeared = piece == game.rules().spawn_placement(piece.kind);
        assert!(is_clear || (game.rules().sheet().spawn.may_overlap && is_where_it_appeared));
        assert!(
            (game.playfield().fits(landing) || !is_clear) && game.playfield().is_resting(landing)
        );
    }
    let Progress { level_lines, level_goal, .. } = game.progress();
    assert!(level_goal > 0 && level_lines <= level_goal);
    assert!(game.next_deadline().is_none_or(|due| due > game.now()));
    assert!(!game.has_gravity() || game.outcome().is_none() == game.next_deadline().is_some());
}
