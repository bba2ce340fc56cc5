//! A pattern's queues are all different, all of its length, and as many as it counts.

#![no_main]

use std::collections::HashSet;

use minofall_engine::BuiltIn;
use minofall_formats::read_pattern;

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    // Joined patterns are written out, which takes seconds near their limit.
    if text.contains(';') && text.matches(['*', '[', '!']).count() > 3 {
        return None;
    }
    let pattern = read_pattern(text, &BuiltIn::Modern.rules()).ok()?;
    assert_eq!(pattern.queue(pattern.count() - 1).len(), pattern.length());

    let some: HashSet<_> = pattern.queues().take(100).collect();
    assert_eq!(some.len(), pattern.count().min(100));
    Some(())
}
