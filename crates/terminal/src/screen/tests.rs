//! Every scene at many sizes, with no terminal.

use std::collections::HashSet;
use std::mem::discriminant;

use minofall_app::view::{Split, Stat, Streaks};
use minofall_app::{
    Control, GameChoice, KeyCode, Launch, Platform, Pointer, Problem, Reply, Request,
    StorageRequest,
};
use minofall_engine::{Height, Micros, Mode, Seat, Width};
use minofall_formats::{Recording, Round};
use minofall_history::{HistoryReply, HistoryRequest, Record, Score, ScoreTable, Trend};

use super::*;

/// Answers with tables and lists full of the last game, under a name that tries to clear the screen.
#[derive(Default)]
struct Memory {
    game: Option<Score>,
    replies: Vec<Reply>,
}

impl Platform for Memory {
    fn now(&self) -> Micros {
        Micros::ZERO
    }

    fn perform(&mut self, request: Request) {
        let Request::Storage(StorageRequest::History(request)) = request else { return };
        let scores = |count| self.game.iter().cycle().take(count as usize).cloned().collect();
        let reply = match request {
            HistoryRequest::Save(key, game, _) => {
                let record = Record { name: "名前\x1b[2J\u{9b}".into(), ..*game };
                return self.game =
                    Some(Score { key, record, date: "2027-01-31".into(), is_best: true });
            }
            HistoryRequest::LoadTable(id) => {
                HistoryReply::Table(ScoreTable { id, scores: scores(ScoreTable::LENGTH) })
            }
            HistoryRequest::ListGames { take, .. } => HistoryReply::Games(scores(take), 200),
            HistoryRequest::LoadTrend(id) => {
                let best = self.game.clone();
                let trend = Trend { id, count: 200, matches_won: 120, best, recent: scores(200) };
                HistoryReply::Trend(Box::new(trend))
            }
            _ => return,
        };
        self.replies.push(Reply::History(reply));
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.replies.pop()
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}

fn tap(app: &mut App, at: Micros, key: &str) {
    let control = Control::Key(key.parse::<KeyCode>().unwrap());
    app.press(at, control.into());
    app.release(at, control);
}

fn choose(app: &mut App, at: Micros, label: &str) {
    let row = app.view().scene.menu().unwrap().rows.iter().position(|row| row.label == label);
    app.pointer(at, Pointer::Choose(row.expect(label)));
}

fn text(picture: &Buffer) -> String {
    picture.content.iter().map(|cell| cell.symbol()).collect()
}

fn game_on(mode: Mode, columns: u32, rows: u32) -> App {
    let (width, height) = (Some(Width::clamped(columns)), Some(Height::clamped(rows)));
    let choice = Some(GameChoice { width, height, ..GameChoice::default() });
    let mut launch = Launch { choice, mode: Some(mode), ..Launch::default() };
    launch.settings.player.countdown_seconds = minofall_engine::text::Bounded::clamped(0);
    let mut app = App::new(launch, Micros::ZERO);
    app.update(Micros::ZERO, &mut Memory::default());
    app
}

#[test]
fn every_scene_is_drawn_at_any_size_with_no_control_characters() {
    // A row to choose, then keys to press, then a look at the screen.
    let tour = [
        ("", ""),
        ("Game options", ""),
        ("Custom rules", ""),
        ("Save as", ""),
        ("", "Escape Escape Escape"),
        ("Settings", "Enter"),
        ("", "Escape ArrowDown Enter Enter"),
        ("", "Escape Escape"),
        ("Blocks and colours", "ArrowRight"),
        ("", "Escape Escape"),
        ("How to play", ""),
        ("", "ArrowRight"),
        ("", "Escape"),
        ("Marathon", ""),
        ("", "Escape"),
        ("", "Escape"),
        ("", &"Space ".repeat(30)),
        ("Name", ""),
        ("", "Escape"),
        ("Watch replay", ""),
        ("", "Escape"),
        ("Review", ""),
        ("", "Escape"),
        ("Main menu", ""),
        ("High scores", ""),
        ("", "Escape"),
        ("History", ""),
        ("", "ArrowDown ArrowDown"),
        ("Insights", ""),
        ("", "Escape Escape"),
        ("Versus", ""),
        ("Start the match", ""),
        ("", "Escape"),
        ("", "Escape"),
        ("", &"Space ".repeat(30)),
        ("", ""),
        ("", &"Space ".repeat(30)),
        ("Review", ""),
        ("", "Escape"),
        ("Watch replay", ""),
        ("Summary", ""),
        ("", "Escape Escape Escape Escape"),
        ("More modes", ""),
        ("Sandbox", ""),
        ("", "Escape"),
        ("Queue", ""),
    ];
    let mut app = App::new(Launch { is_text_only: true, ..Launch::default() }, Micros::ZERO);
    let (mut memory, mut now, mut scenes) = (Memory::default(), Micros::ZERO, HashSet::new());
    for (label, keys) in tour {
        if !label.is_empty() {
            choose(&mut app, now, label);
        }
        keys.split_whitespace().for_each(|key| tap(&mut app, now, key));
        now += Micros::from_secs(4);
        app.report(Problem::BadRuleFile, "\x1b]0;title\x07\r\n.toml", now);
        app.update(now, &mut memory);
        scenes.insert(format!("{:?}", discriminant(&app.view().scene)));
        for size in
            [(0, 0), (1, 1), (9, 3), (200, 1), (79, 23), (80, 24), (81, 33), (80, 75), (151, 47)]
        {
            let (picture, _) = draw(&app, size.into(), true);
            assert!(!text(&picture).contains(char::is_control), "{label} {keys} at {size:?}");
        }
    }
    assert_eq!(scenes.len(), 16, "the tour has missed a scene");
}

#[test]
fn any_board_is_whole_at_the_size_that_it_asks_for_and_no_notice_covers_it() {
    for (columns, rows) in [(4, 4), (10, 20), (20, 20), (20, 50), (64, 4), (4, 100), (64, 100)] {
        let (mut app, now) = (game_on(Mode::Marathon, columns, rows), Micros::ZERO);
        let size = size_needed(&app.view().scene);
        let (clear, _) = draw(&app, size, true);
        let Scene::Play(field, _) = app.view().scene else { panic!("no game") };
        let well = field::central_well(clear.area, field.rules);
        let piece = field.rules.shape(field.piece.unwrap());
        for place in piece.cells().map(|cell| well.grid.place(cell).positions().last().unwrap()) {
            assert!("▁▀▄".contains(clear[place].symbol()), "{columns}×{rows}");
        }

        app.report(Problem::NoKeyReleases, "", now);
        app.report(Problem::BadRuleFile, "long ".repeat(200), now);
        let (covered, _) = draw(&app, size, true);
        assert!(text(&covered).contains("skipped"));
        assert!(well.outline.positions().all(|place| covered[place] == clear[place]));
        tap(&mut app, now, "Escape");
        assert!(text(&draw(&app, size, true).0).contains("Resume"));
    }
}

#[test]
fn three_streaks_fit_beside_the_well_with_the_usual_figures() {
    let app = game_on(Mode::Marathon, 10, 20);
    let view = app.view();
    let Scene::Play(mut field, hud) = view.scene else { panic!("no game") };
    let counters = ["B2B ×12", "Surge 15", "Combo 10"];
    let [back_to_back, surge, combo] = counters.map(|words| Some(words.to_owned()));
    field.streaks = Streaks { back_to_back, surge, combo };
    let mut canvas = Canvas::new(SMALLEST, view.look, 1, true);
    field::play(&mut canvas, &field, &hud);
    let text = text(&canvas.finish().0);
    assert!(counters.iter().all(|words| text.contains(words)), "{text}");
}

#[test]
fn eight_figures_the_latest_split_and_the_garbage_meter_fit_beside_the_well() {
    let app = game_on(Mode::Marathon, 10, 20);
    let view = app.view();
    let Scene::Play(mut field, mut hud) = view.scene else { panic!("no game") };
    let stat = |number| Stat { label: format!("Figure number {number}"), value: "12.34".into() };
    (hud.stats, hud.figures) = ((1..=4).map(stat).collect(), (5..=8).map(stat).collect());
    let against_best = Some(("+0.25".to_owned(), false));
    let split = |lines| Split { lines, time: "0:59.99".into(), against_best: against_best.clone() };
    hud.splits = (10..=90).step_by(10).map(split).collect();
    (field.incoming, field.imminent) = (5, 3);
    let mut canvas = Canvas::new(SMALLEST, view.look, 1, true);
    field::play(&mut canvas, &field, &hud);
    let text = text(&canvas.finish().0);
    assert!(hud.stats.iter().chain(&hud.figures).all(|stat| text.contains(&stat.label)));
    assert!(text.contains("90 0:59.99") && text.contains("+0.25"));
    assert_eq!(text.matches('▓').count(), 3);
}

#[test]
fn a_sandbox_shows_its_tools_at_the_size_that_it_asks_for_and_marks_one_only_with_the_keys() {
    for (columns, rows) in [(4, 4), (10, 20), (20, 50), (64, 4), (64, 100)] {
        let (mut app, now) = (game_on(Mode::Sandbox, columns, rows), Micros::ZERO);
        let size = size_needed(&app.view().scene);
        let playing = text(&draw(&app, size, true).0);
        assert!(playing.contains("NEXT") && playing.contains("Main menu"), "{columns}×{rows}");
        assert!(!playing.contains('▸'));
        tap(&mut app, now, "Escape");
        assert!(text(&draw(&app, size, true).0).contains("▸ Undo"));
        let narrower = Size { width: size.width - 1, ..size };
        let request = format!("{}×{}", size.width, size.height);
        assert!(text(&draw(&app, narrower, true).0).contains(&request));
    }
}

#[test]
fn a_menu_that_does_not_fit_scrolls_to_its_focus() {
    let app = App::new(Launch::default(), Micros::ZERO);
    let view = app.view();
    let Scene::Title { mut menu, .. } = view.scene else { panic!("no title") };
    for focus in 0..menu.rows.len() {
        menu.focus = focus;
        let mut canvas = Canvas::new(Size::new(30, 5), view.look, 1, true);
        let area = canvas.area;
        menu::draw(&mut canvas, area, &menu);
        let text = text(&canvas.finish().0);
        assert!(text.contains(&menu.rows[focus].label) && text.contains(['▲', '▼']));
    }
}

#[test]
fn every_board_of_a_match_is_whole_at_the_size_that_it_asks_for() {
    for (columns, rows) in [(10, 20), (4, 4), (20, 50), (64, 100)] {
        let app = game_on(Mode::Versus, columns, rows);
        let pair = || match app.view().scene {
            Scene::Versus(view) => view,
            _ => panic!("no match"),
        };
        for (count, own) in [(2, 1), (3, 1), (4, 2), (4, 4), (5, 0), (7, 1), (8, 1), (8, 0)] {
            let mut view = pair();
            view.boards = (0..4).flat_map(|_| pair().boards).take(count).collect();
            (0..).zip(&mut view.boards).for_each(|(seat, board)| board.is_own = seat < own);
            let scene = Scene::Versus(view);
            let (size, Scene::Versus(view)) = (size_needed(&scene), &scene) else { unreachable!() };
            assert!((columns, rows) != (10, 20) || size == SMALLEST, "{count} boards need {size}");

            let mut canvas = Canvas::new(size, app.view().look, 1, true);
            let whole = canvas.area;
            field::versus(&mut canvas, view, whole);
            let feet = text(&canvas.finish().0).matches(['▝', '▘']).count();
            assert_eq!(feet, 2 * count, "{count} boards of {columns}×{rows}");
        }
    }
}

#[test]
fn a_match_of_eight_has_room_for_its_viewer_and_its_summary_whose_spikes_take_clicks() {
    let bytes = include_bytes!("../../../../tests/fixtures/0.2.0/league-match.minofall");
    let Ok(Recording::Match(mut replay)) = Recording::from_bytes(bytes) else { panic!() };
    let boards = replay.rounds[0].boards.iter().cycle().take(8).cloned().collect();
    replay.entrants = replay.entrants.iter().cycle().take(8).cloned().collect();
    replay.rounds = vec![Round::new(boards, Some(Seat(0))); 21];
    replay.rounds[0].refused.push((Seat(0), "too odd".to_owned()));
    let replay = Some(Recording::Match(replay).into());
    let now = Micros::ZERO;
    let mut app = App::new(Launch { replay, is_text_only: true, ..Launch::default() }, now);
    let shown = |app: &App| text(&draw(app, SMALLEST, true).0);
    assert!(shown(&app).contains("too odd"));
    choose(&mut app, now, "Round");
    assert!(["Drop", "Play on from here", "Back"].iter().all(|it| shown(&app).contains(it)));

    choose(&mut app, now, "Summary");
    app.pointer(now, Pointer::Hover(20));
    assert!(shown(&app).contains("15–21/21"));
    let (picture, hotspots) = draw(&app, SMALLEST, true);
    let arrows = picture.area.positions().filter(|&place| picture[place].symbol() == "▼");
    app.pointer(now, hotspots.at(arrows.last().unwrap()).unwrap());
    assert!(shown(&app).contains("21 of 21") && !shown(&app).contains("0:00 /"));
}
