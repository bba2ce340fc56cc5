//! What the engine tells its callers of a board.

use minofall_engine::*;

use crate::bench::*;

#[test]
fn cells_are_followed_down_through_a_clear_and_back() {
    let mut board =
        modern().board("X......... XXXXXXXXXX X......... XXXXXXXXXX X.........").0.board;
    let gone = board.clear_full_rows();
    assert_eq!([0, 1, 2, 3].map(|y| gone.contains(y)), [false, true, false, true]);
    for (before, after) in [(0, 0), (2, 1), (4, 2)] {
        assert_eq!(gone.cell_after(Cell::new(7, before)), Cell::new(7, after));
        assert_eq!(gone.cell_before(Cell::new(7, after)), Cell::new(7, before));
    }
}

#[test]
fn a_square_has_nine_places_on_the_floor_and_none_if_it_cannot_appear() {
    let moves = |scene: Scene| {
        let Setup { rules, board, .. } = &scene.0;
        Playfield { rules, board }.moves_of(rules.kind('O').unwrap(), Reach::Anywhere).len()
    };
    assert_eq!([modern(), modern().tower("XXXXXXXXX.", 22)].map(moves), [9, 0]);
}

#[test]
fn a_placed_piece_leaves_blocks_of_its_kind() {
    let Setup { rules, mut board, .. } = modern().0;
    let t = rules.t_piece().unwrap();
    board.place(rules.shape(rules.placement_at(t, Facing::North, Cell::new(1, 0))), t);
    assert_eq!((rules.letter(t), board.row(1), board.row(0)), ('T', 0b010, 0b111));
    assert_eq!(board.block(Cell::new(1, 1)), Some(Block::Piece(t)));
}

#[test]
fn a_board_lists_its_blocks_from_the_floor_and_erasing_air_does_nothing() {
    let mut board = modern().board(".X........ .......... X........X").0.board;
    board.erase(Cell::new(0, 3));
    let cells: Vec<_> = board.blocks().map(|(cell, _)| (cell.x, cell.y)).collect();
    assert_eq!(cells, [(0, 0), (9, 0), (1, 2)]);
}

#[test]
fn a_stored_cell_is_its_column_and_then_its_row() {
    assert_eq!(serde_json::to_string(&Cell::new(3, -1)).unwrap(), "[3,-1]");
    assert_eq!(serde_json::from_str::<Cell>("[3,-1]").unwrap(), Cell::new(3, -1));
}
