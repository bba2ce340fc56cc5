//! Minofall on a desktop: settings file, history database, rule files and sound output.
