//! Minofall's text formats: scripts, boards, fumen and the final state.
