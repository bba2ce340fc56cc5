//! Minofall's window: keys in, pictures out.
