//! The counters beside the well, and the figures, colours and levels of the classic rules.

use minofall_app::view::{Scene, Stat, Streaks};
use minofall_app::*;
use minofall_engine::rules::RuleFile;
use minofall_engine::{BuiltIn, Level, Mode};
use minofall_formats::{read_board, read_queue};

use crate::driver::*;

/// Turns an I upright and drops it down the shaft of a [`tower`].
const DROP_I: &str = "Up Space 1000 ";

/// A game on a stack of `rows` with an open shaft. The rules are `base` with a hard drop.
fn tower(base: BuiltIn, mode: Mode, rows: usize, queue: &str) -> Launch {
    let text = format!("based_on = '{base}'\ncontrols.hard_drop = true\nboard.height = 40");
    let file = RuleFile::parse(&text).unwrap();
    let rules = file.rules.clone();
    let mut launch = Launch {
        rule_files: vec![RuleEntry::from_file("tall.toml".to_owned(), file, Vec::new())],
        mode: Some(mode),
        ..launch("player.countdown_seconds = 0; game.rules = 'tall.toml'; figures.attack = true")
    };
    launch.practice.board = Some(read_board(&"XXXXX.XXXX\n".repeat(rows), &rules).unwrap());
    launch.practice.queue = read_queue(queue, &rules).unwrap();
    launch
}

fn listed(streaks: Streaks) -> String {
    let counters = [streaks.back_to_back, streaks.surge, streaks.combo];
    Vec::from_iter(counters.into_iter().flatten()).join(", ")
}

fn counters(game: &Driver) -> String {
    listed(game.play().0.streaks)
}

fn figures(stats: &[Stat]) -> Vec<String> {
    stats.iter().map(|stat| format!("{} {}", stat.label, stat.value)).collect()
}

#[test]
fn the_counters_follow_a_chain_until_an_easy_clear_ends_it() {
    let mut game = Driver::start(tower(BuiltIn::League, Mode::Marathon, 21, "IIIIIOI"));
    let seen = [(); 5].map(|()| counters(game.keys(DROP_I)));
    let surging = "B2B ×4, Surge 4, Combo 4";
    assert_eq!(seen, ["", "B2B ×1, Combo 1", "B2B ×2, Combo 2", "B2B ×3, Combo 3", surging]);
    let callout = game.play().0.callout.unwrap();
    assert_eq!((callout.above.len(), callout.below.len()), (0, 1), "only its name and points");

    assert_eq!(counters(game.keys("Escape")), surging);
    assert_eq!(counters(game.keys("Escape Left Left Space 3000")), "B2B ×4, Surge 4");
    assert_eq!(counters(game.keys(DROP_I)), "");
}

#[test]
fn a_streak_that_earns_nothing_is_not_shown() {
    for (rules, expected) in [
        (BuiltIn::Modern, "B2B ×4, Combo 4"),
        (BuiltIn::Guideline2009, "B2B ×4"),
        (BuiltIn::Classic, ""),
    ] {
        let mut game = Driver::start(tower(rules, Mode::Marathon, 21, "IIIII"));
        game.keys("100").keys(&DROP_I.repeat(5));
        assert!(figures(&game.play().1.stats).contains(&"Lines 20".to_owned()), "{rules}");
        assert_eq!(counters(&game), expected, "{rules}");
    }
}

#[test]
fn classic_shows_quad_rate_drought_burn_and_piece_counts_in_place_of_attack() {
    let mut game = Driver::start(tower(BuiltIn::Classic, Mode::Marathon, 10, "IIIOOO"));
    let classic = |game: &Driver| figures(&game.play().1.classic.stats);
    assert_eq!(classic(&game), ["Quad rate 0%", "Drought 0", "Burn 0"]);
    // Two quads and a double, and then two squares that clear nothing.
    game.keys("100").keys(&DROP_I.repeat(3)).keys("Space 1000 Space 1000");
    assert_eq!(classic(&game), ["Quad rate 80%", "Drought 2", "Burn 2"]);
    let (field, hud) = game.play();
    let placed = hud.classic.piece_counts.iter().filter(|(_, count)| *count > 0);
    let placed = Vec::from_iter(placed.map(|&(kind, count)| (field.rules.letter(kind), count)));
    assert_eq!(placed, [('O', 2), ('I', 3)]);
    assert!(hud.figures.iter().all(|stat| !stat.label.contains("Attack")));
}

#[test]
fn classic_results_give_the_longest_drought_and_all_of_the_burn() {
    let mut launch = tower(BuiltIn::Classic, Mode::Sprint, 0, "OOOOOII");
    let rules = launch.rule_files[0].rules.clone();
    let rows = "XXXX..XXXX\n".repeat(10) + &"XXXXX.XXXX\n".repeat(9);
    launch.practice.board = Some(read_board(&rows, &rules).unwrap());
    launch.settings.game.sprint_lines = minofall_engine::text::Bounded::clamped(18);
    let mut game = Driver::start(launch);
    game.keys("100").keys(&"Space 1000 ".repeat(5));
    assert_eq!(figures(&game.play().1.classic.stats)[1..], ["Drought 5", "Burn 10"]);
    assert_eq!(figures(&game.keys(DROP_I).play().1.classic.stats)[1..], ["Drought 0", "Burn 0"]);

    let Scene::Results(results, ..) = game.keys(DROP_I).keys("2000").scene() else { panic!() };
    let shown = figures(&results.stats);
    // Eight of eighteen lines came from quads.
    assert_eq!(shown[3..6], ["Quad rate 44%", "Longest drought 5", "Total burn 10"]);
    assert!(!shown.iter().any(|it| it.contains("Attack") || it.contains("Spins")));
    assert_eq!(results.piece_counts.iter().map(|(_, count)| count).sum::<u32>(), 7);
}

fn classic_at(level: u32) -> Driver {
    let mut launch = Launch { mode: Some(Mode::Marathon), ..launch("game.rules = 'classic'") };
    launch.settings.game.level = Some(Level::clamped(level));
    Driver::start(launch)
}

#[test]
fn classic_has_ten_palettes_that_each_split_the_pieces_in_three() {
    let colours = |level, letters: &str| {
        let game = classic_at(level);
        let style = game.play().0.piece_style();
        let kinds = letters.chars().map(|letter| style.rules.kind(letter).unwrap());
        Vec::from_iter(kinds.map(|kind| style.colour(Palette::Standard, kind)))
    };
    for level in 0..10 {
        let own = colours(level, "TJZ");
        assert!(own[0] != own[1] && own[1] != own[2] && own[0] != own[2]);
        assert_eq!([colours(level, "OSL"), colours(level + 20, "ISL")], [own.clone(), own.clone()]);
        assert!((0..level).all(|earlier| colours(earlier, "TJZ") != own));
    }
}

#[test]
fn the_menu_offers_classic_up_to_level_29() {
    let mut game = Driver::start(launch("game.rules = 'classic'"));
    game.click("Game options").go_to("Starting level").keys(&"Right ".repeat(29));
    assert_eq!(game.value("Starting level"), "29");
    let (_, hud) = game.keys("Escape").click("Marathon").play();
    assert_eq!(figures(&hud.stats)[..2], ["Level 29", "To next level 200"]);
}
