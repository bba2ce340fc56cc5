//! Minofall's synthesised effects and music, and their mixer.
