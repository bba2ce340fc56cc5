//! What is on each menu.

use minofall_engine::{Block, Micros, Mode};
use minofall_history::Ranking;

use super::rows::Rows;
use super::{Command, Dial, DialStyle, Page, Row, Widget, coaching, games, settings};
use crate::app::{App, CoachAct, ExhibitionAct, HistoryAct, Tool, Transport};
use crate::demo::EXAMPLES;
use crate::input::TextTarget;
use crate::play::{OpenFumen, PACES, Programme, SPEEDS, Session, Viewer};
use crate::versus::RoundPlayback;
use crate::words::clock_time;

impl App {
    pub(crate) fn rows(&self, page: Page) -> Vec<Row> {
        let (words, is_text_only, is_in_browser) =
            (&self.words, self.is_text_only, self.is_in_browser);
        let settings = &*self.settings_in_view();
        let mut menu = Rows { words, settings, is_text_only, is_in_browser, rows: Vec::new() };
        let sandbox = self.session.as_ref().filter(|session| session.is_sandbox());
        // A finger has no Esc, and these menus have no other way back to their boards.
        let is_waiting = self.coaching.drill.as_ref().is_some_and(|it| !it.awaits_a_choice());
        let covers_a_board = match page {
            Page::Pause => sandbox.is_some(),
            Page::DrillMenu => is_waiting,
            _ => false,
        };
        if covers_a_board && self.controls.is_on_touch {
            menu.button("resume", Command::Back);
        }
        match page {
            Page::Play | Page::Pause if let Some(session) = sandbox => {
                self.tools(&mut menu, session)
            }
            Page::Play | Page::Bout => {}
            Page::Versus => self.versus_menu(&mut menu),
            Page::Player(index) => self.player_menu(&mut menu, index),
            Page::Join => self.join_menu(&mut menu),
            Page::Room => self.room_menu(&mut menu),
            Page::BoutMenu => self.bout_menu(&mut menu),
            Page::Standings => self.standings_menu(&mut menu),
            Page::Pause => pause(&mut menu, self.can_retry_by_key()),
            Page::StartOver => {
                menu.button("keep-going", Command::Back);
                menu.button("start-over", Command::Retry);
            }
            Page::Title => games::title(&mut menu),
            Page::Welcome => coaching::welcome(&mut menu),
            Page::Review => {
                if let Some(study) = &self.coaching.study {
                    coaching::review(&mut menu, study);
                }
            }
            Page::Drills => self.drills_menu(&mut menu),
            Page::Drill | Page::DrillMenu => {
                if let Some(drill) = &self.coaching.drill {
                    drill.exercise.menu(&mut menu, &drill.bench);
                }
            }
            Page::Modes => games::modes(&mut menu),
            Page::Options => self.options(&mut menu),
            Page::Custom => self.custom(&mut menu),
            Page::Settings => settings::overview(&mut menu, self.controls.is_on_touch),
            Page::Handling | Page::HandlingTest => {
                settings::handling(&mut menu, page == Page::HandlingTest)
            }
            Page::Controls(device) => settings::controls(&mut menu, device, self.player_in_view()),
            Page::Look => settings::look(&mut menu, &self.skin_files),
            Page::Screen => settings::screen(&mut menu),
            Page::Totals => settings::figures(&mut menu),
            Page::Scores => self.scores_menu(&mut menu),
            Page::History => self.history_menu(&mut menu),
            Page::DeleteGame => {
                menu.button("keep-going", Command::Back);
                menu.button("delete-for-good", Command::History(HistoryAct::Delete));
            }
            Page::Data => settings::data(&mut menu),
            Page::Help => self.help_menu(&mut menu),
            Page::Results => self.results_menu(&mut menu),
            Page::BotGame => self.exhibition_menu(&mut menu),
            Page::Replay => {
                if let Some(viewer) = &self.viewer {
                    transport(&mut menu, viewer, self.gallery.as_ref());
                }
                if self.history.chosen.is_some() {
                    menu.button("delete-game", Command::Open(Page::DeleteGame));
                }
            }
        }
        if page.has_back_row() {
            menu.button("back", Command::Back);
        }
        menu.rows
    }

    fn scores_menu(&self, menu: &mut Rows<'_>) {
        let Some(shown) = self.scores.wanted() else { return };
        let modes: Vec<Mode> = Ranking::modes().collect();
        let position = modes.iter().position(|&mode| mode == shown.mode).unwrap_or(0);
        let commands = modes.iter().map(|&mode| Command::ShowTable(self.best_known_table(mode)));
        menu.pick_one(
            "scores-mode",
            position,
            self.words.get(shown.mode.name()),
            commands.collect(),
        );

        let tables = self.scores.tables(shown.mode, self.current_table(shown.mode).standard());
        let position = tables.iter().position(|id| id == shown).unwrap_or(0);
        let text = menu.position(position + 1, tables.len());
        menu.pick_one(
            "scores-table",
            position,
            text,
            tables.into_iter().map(Command::ShowTable).collect(),
        );
    }

    fn history_menu(&self, menu: &mut Rows<'_>) {
        let (history, mode) = (&self.history, self.history.mode);
        let modes = [None].into_iter().chain(Mode::ALL.map(Some));
        let text = self.words.get(mode.map_or("all-modes", Mode::name));
        let position = mode.map_or(0, |mode| mode as usize + 1);
        menu.pick_one(
            "scores-mode",
            position,
            text,
            modes.map(|mode| Command::History(HistoryAct::Show(mode, 0))).collect(),
        );

        let (position, last) = (history.page, history.page_count() - 1);
        let text = menu.position(position as usize + 1, last as usize + 1);
        let pick = Box::new(move |page| Command::History(HistoryAct::Show(mode, page)));
        menu.add(
            "history-page",
            Widget::Dial(Dial { style: DialStyle::Choice, position, last, text, pick }),
        );
        for game in history.games.iter().flatten() {
            let help = self.describe_game(game);
            let watch = Command::History(HistoryAct::Watch(game.key));
            let widget = Widget::Entry(watch, self.entry_cells(game));
            menu.rows.push(Row { label: self.goal_title(&game.record.table), help, widget });
        }
    }

    fn help_menu(&self, menu: &mut Rows<'_>) {
        let topics = vec![Command::ShowExample(None), Command::ShowExample(Some(0))];
        let Some(demo) = &self.demo else {
            menu.pick_one("topic", 0, self.words.get("topic-keys"), topics);
            return;
        };
        menu.pick_one("topic", 1, self.words.get("topic-scoring"), topics);
        let lessons = (0..EXAMPLES.len()).map(|index| Command::ShowExample(Some(index)));
        menu.pick_one(
            "lesson",
            demo.index,
            menu.position(demo.index + 1, EXAMPLES.len()),
            lessons.collect(),
        );
    }

    fn results_menu(&self, menu: &mut Rows<'_>) {
        menu.button("again", Command::Retry);
        menu.review_button();
        menu.add("name", Widget::Field(TextTarget::Name, self.settings.player.name.to_string()));
        menu.button("watch", Command::WatchLatest);
        menu.button("leave", Command::Leave);
    }

    fn exhibition_menu(&self, menu: &mut Rows<'_>) {
        let programme = self.programme;
        let choose = |programme| Command::Direct(ExhibitionAct::Choose(programme));
        let modes = Mode::solo().map(|mode| choose(Programme { mode, ..programme }));
        let name = self.words.get(programme.mode.name());
        let position = Mode::solo().position(|mode| mode == programme.mode).unwrap_or(0);
        menu.pick_one("exhibition-mode", position, name, modes.collect());

        let pace = self.words.decimal(PACES[programme.pace] as f64 / 10.0);
        let text = self.words.with("a-second", [("count", pace)]);
        let pick = Box::new(move |pace| choose(Programme { pace: pace as usize, ..programme }));
        let (position, last) = (programme.pace as u32, PACES.len() as u32 - 1);
        menu.add(
            "pace",
            Widget::Dial(Dial { style: DialStyle::Slider, position, last, text, pick }),
        );

        let is_playing = self.is_exhibition_playing();
        let key = if is_playing { "purpose-pause" } else { "play" };
        menu.button(key, Command::Direct(ExhibitionAct::Play(!is_playing)));
        menu.button("new-game", Command::Direct(ExhibitionAct::NewGame));
        if self.exhibition.as_ref().is_some_and(|shown| shown.game().outcome().is_none()) {
            menu.button("play-on", Command::Direct(ExhibitionAct::TakeOver));
        }
        menu.button("export", Command::Direct(ExhibitionAct::Export));
    }

    fn tools(&self, menu: &mut Rows<'_>, session: &Session) {
        let (game, sandbox) = (session.game(), &self.sandbox);
        menu.button("purpose-undo", Command::Tool(Tool::Undo));
        menu.button("purpose-redo", Command::Tool(Tool::Redo));
        menu.button("hint", Command::Coach(CoachAct::Hint));
        if !self.is_text_only {
            let pieces = game.rules().kinds().map(|kind| Some(Block::Piece(kind)));
            let brushes: Vec<_> =
                [Some(Block::Garbage)].into_iter().chain(pieces).chain([None]).collect();
            let text = match sandbox.brush {
                Some(Block::Piece(kind)) => game.rules().piece(kind).letter.to_string(),
                Some(Block::Garbage) => self.words.get("brush-garbage"),
                None => self.words.get("off"),
            };
            let position = brushes.iter().position(|&brush| brush == sandbox.brush).unwrap_or(0);
            let commands = brushes.into_iter().map(|brush| Command::Tool(Tool::Brush(brush)));
            menu.pick_one("brush", position, text, commands.collect());
        }
        let letters = game.piece().map(|piece| piece.kind).into_iter().chain(game.previews());
        let letters = letters.map(|kind| game.rules().letter(kind)).collect();
        menu.add("queue", Widget::Field(TextTarget::Queue, letters));
        menu.toggle(
            "gravity",
            game.has_gravity(),
            Command::Tool(Tool::Gravity(!game.has_gravity())),
        );
        menu.button("add-garbage", Command::Tool(Tool::Garbage));
        menu.button("wipe", Command::Tool(Tool::Wipe));
        menu.button("purpose-paste", Command::Tool(Tool::Paste));
        if let Some(OpenFumen { pages, index }) = session.fumen().filter(|it| it.pages.len() > 1) {
            let commands = (0..pages.len()).map(|index| Command::Tool(Tool::Page(index)));
            let text = menu.position(index + 1, pages.len());
            menu.pick_one("fumen-page", *index, text, commands.collect());
        }
        menu.button("copy-fumen", Command::CopyFumen);
        menu.button("leave", Command::Leave);
    }
}

fn pause(menu: &mut Rows<'_>, is_cheap_to_lose: bool) {
    menu.button("resume", Command::Back);
    if is_cheap_to_lose {
        menu.button("retry", Command::Retry);
    } else {
        menu.button("start-over", Command::Open(Page::StartOver));
    }
    menu.button("settings", Command::Open(Page::Settings));
    menu.button("help", Command::Open(Page::Help));
    menu.button("leave", Command::Leave);
}

fn transport(menu: &mut Rows<'_>, viewer: &Viewer, gallery: Option<&RoundPlayback>) {
    let (start, length) =
        (viewer.timeline.start(), viewer.timeline.end() - viewer.timeline.start());
    let played = viewer.game().time_played();
    let seconds = |time: Micros| time.0.div_ceil(1_000_000) as u32;
    let pick = Box::new(move |second: u32| {
        Command::Transport(Transport::Seek(start + Micros::from_secs(second.into())))
    });
    let text = format!("{} / {}", clock_time(played, 0), clock_time(length, 0));
    let position = if played < length { played.as_millis() as u32 / 1000 } else { seconds(length) };
    menu.add(
        "timeline",
        Widget::Dial(Dial {
            style: DialStyle::Timeline,
            position,
            last: seconds(length),
            text,
            pick,
        }),
    );

    let key = if viewer.is_playing() { "purpose-pause" } else { "play" };
    menu.button(key, Command::Transport(Transport::Play(!viewer.is_playing())));
    let text = menu
        .words
        .with("times", [("count", menu.words.decimal(SPEEDS[viewer.speed] as f64 / 4.0))]);
    let pick = Box::new(|speed| Command::Transport(Transport::Speed(speed as usize)));
    let (position, last) = (viewer.speed as u32, SPEEDS.len() as u32 - 1);
    menu.add("speed", Widget::Dial(Dial { style: DialStyle::Slider, position, last, text, pick }));
    if let Some(RoundPlayback { replay, round, .. }) = gallery {
        let rounds =
            (0..replay.rounds.len()).map(|round| Command::Transport(Transport::Round(round)));
        menu.pick_one(
            "round",
            *round,
            menu.position(round + 1, replay.rounds.len()),
            rounds.collect(),
        );
        menu.review_button();
        return menu.button("export", Command::Transport(Transport::Export));
    }
    let (position, last) = (viewer.locks_done() as u32, viewer.timeline.points.len() as u32);
    let pick = Box::new(|count| Command::Transport(Transport::Lock(count as usize)));
    let text = menu.words.number(viewer.game().progress().pieces);
    menu.add("piece", Widget::Dial(Dial { style: DialStyle::Slider, position, last, text, pick }));

    menu.review_button();
    menu.button("play-on", Command::Transport(Transport::PlayOn));
    menu.button("copy-fumen", Command::CopyFumen);
    menu.button("export", Command::Transport(Transport::Export));
}
