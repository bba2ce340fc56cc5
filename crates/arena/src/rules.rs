//! The rules that bots are written for.

use std::sync::{Arc, LazyLock};

use minofall_engine::rules::RuleFile;
use minofall_engine::{Facing, Ruleset};
use minofall_formats::tbp::Translator;

const FILE: &str = r#"
based_on = "modern"
controls.half_turn = false
rotation.kicks = "srs"
# An hour a row and endless resets: no move is ever too slow.
gravity.fall_us = [3_600_000_000]
lock.down = "infinite"
lock.delay_ms = 60_000
"#;

static RULES: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    let file = RuleFile::parse(FILE).expect("every test of the arena reads these rules");
    // With no last level, a game ends only when it is lost.
    Arc::new(file.rules.edited(|sheet| sheet.levels.last = None).expect("the key is optional"))
});

pub(crate) static TRANSLATOR: LazyLock<Translator> =
    LazyLock::new(|| Translator::new(rules()).expect("these are the protocol's own rules"));

/// `modern` and its classic attack table, with plain SRS, no half turns and no gravity.
pub fn rules() -> Arc<Ruleset> {
    RULES.clone()
}

/// Whether the protocol can tell a bot of a game under these rules.
pub fn suits_the_protocol(ours: &Ruleset) -> bool {
    let pieces = |rules: &Ruleset| {
        let pieces = rules.pieces().iter();
        Vec::from_iter(pieces.map(|it| (it.letter, Facing::ALL.map(|facing| it.shape(facing)))))
    };
    let sheet = ours.sheet();
    (ours.size(), pieces(ours)) == (rules().size(), pieces(&rules()))
        && sheet.controls.hold
        && sheet.queue.previews.get() > 0
}
