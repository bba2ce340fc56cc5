//! The rules of Minofall: a game as a pure function of rule set, seed and timed inputs.
