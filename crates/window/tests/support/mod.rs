//! An app to press keys in, and displays that draw it with no window.
#![allow(dead_code, reason = "each test file uses a part of it")]

use std::collections::VecDeque;

use egui::epaint::ClippedShape;
use egui::{Context, Event, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, vec2};
use minofall_app::{
    App, Control, Launch, LinkId, NetworkRequest, Platform, Reply, Request, SearchRequest,
    StorageRequest, TouchPhase,
};
use minofall_engine::{BuiltIn, Micros};
use minofall_formats::FirstTo;
use minofall_formats::net::{MatchRules, PlayerSecret};
use minofall_history::{History, MemoryRescue, MemoryStore, TickingCalendar};
use minofall_versus::{Connection, RoomPlan, SimulatedServer};
use minofall_window::Screen;

pub const UPRIGHT: Vec2 = vec2(375.0, 640.0);
pub const SIDEWAYS: Vec2 = vec2(800.0, 360.0);

/// This platform thinks at once, starts with no past games, and has a public server to itself.
struct Memory {
    replies: VecDeque<Reply>,
    history: History<MemoryStore>,
    server: Option<SimulatedServer>,
    now: Micros,
}

impl Platform for Memory {
    fn now(&self) -> Micros {
        self.now
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Search(SearchRequest::Coach(ticket, task)) => {
                self.replies.push_back(Reply::Coach(ticket, task.run()))
            }
            Request::Storage(StorageRequest::History(request)) => {
                futures_lite::future::block_on(self.history.serve(request))
            }
            Request::Storage(StorageRequest::LoadSecrets { for_match }) => self
                .replies
                .push_back(Reply::Secrets { secrets: vec![PlayerSecret([0; 32])], for_match }),
            Request::Network(NetworkRequest::Link(id, order))
                if let Some(server) = &mut self.server =>
            {
                server.obey(Connection(id.0 as usize), [10, 0, 0, 1].into(), order, self.now)
            }
            _ => {}
        }
        self.replies.extend(self.history.take_replies().into_iter().map(Reply::History));
    }

    fn next_reply(&mut self) -> Option<Reply> {
        for (connection, event) in self.server.iter_mut().flat_map(SimulatedServer::take_events) {
            self.replies.push_back(Reply::Link(LinkId(connection.0 as u64), self.now, event));
        }
        self.replies.pop_front()
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}

/// A run is an app with its clock and its platform.
pub struct Run {
    pub app: App,
    pub now: Micros,
    platform: Memory,
}

impl Run {
    pub fn new(launch: Launch) -> Self {
        let history = History::new(
            MemoryStore::default(),
            MemoryRescue::default(),
            TickingCalendar::default(),
        );
        let now = Micros::ZERO;
        let plan = RoomPlan::public(MatchRules::built_in(BuiltIn::Modern, FirstTo::clamped(1)));
        let server = Some(SimulatedServer::new(plan));
        let platform = Memory { replies: VecDeque::new(), history, server, now };
        Self { app: App::new(launch, now), now, platform }
    }

    /// Presses keys. A number waits that many milliseconds, and `Down*3` is three presses.
    /// `Unplug` cuts the network, and `Shutdown` closes the server.
    pub fn keys(&mut self, words: &str) {
        for word in words.split(' ') {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            let key: Result<Control, _> = name.parse().or_else(|_| format!("Arrow{name}").parse());
            for _ in 0..times.parse().unwrap() {
                self.now += Micros::from_millis(name.parse().unwrap_or(20));
                self.platform.now = self.now;
                match (name, &mut self.platform.server) {
                    ("Unplug", server) => *server = None,
                    ("Shutdown", Some(server)) => server.close(),
                    _ => {}
                }
                if let Ok(key) = key {
                    self.app.press(self.now, key.into());
                    self.app.release(self.now, key);
                }
                self.app.update(self.now, &mut self.platform);
                self.platform.server.iter_mut().for_each(|server| server.tick(self.now));
            }
        }
    }
}

/// This is a piece of text as it was drawn, in egui's points.
#[derive(Debug)]
pub struct Text {
    pub words: String,
    /// This leaves out what a scrolling pane hides above or below.
    pub rect: Rect,
    pub is_cut_short: bool,
    pub is_off_screen: bool,
}

pub struct Display {
    pub size: Vec2,
    pub context: Context,
    screen: Screen,
}

impl Display {
    pub fn new(size: Vec2) -> Self {
        let context = Context::default();
        Self { size, screen: Screen::new(&context), context }
    }

    /// Draws a frame, and returns the text that can be seen in it.
    pub fn draw(&mut self, run: &mut Run) -> Vec<Text> {
        self.frame(run, Vec::new())
    }

    pub fn find(&mut self, run: &mut Run, words: &str) -> Rect {
        let texts = self.draw(run);
        let found = texts.iter().find(|text| text.words == words);
        found.unwrap_or_else(|| panic!("no {words:?} in {texts:#?}")).rect
    }

    /// Presses the mouse at the first point, moves it through the rest, and lets go.
    pub fn mouse(&mut self, run: &mut Run, path: &[Pos2]) {
        self.stroke(run, path, false);
    }

    /// Does the same with a finger, which the game is offered before egui is.
    pub fn finger(&mut self, run: &mut Run, path: &[Pos2]) {
        self.stroke(run, path, true);
    }

    fn stroke(&mut self, run: &mut Run, path: &[Pos2], is_finger: bool) {
        let moves = path[1..].iter().map(|&pos| (TouchPhase::Move, pos));
        let steps = [(TouchPhase::Down, path[0])].into_iter().chain(moves);
        for (phase, pos) in steps.chain([(TouchPhase::Up, path[path.len() - 1])]) {
            run.keys("16");
            let pixel = (pos * self.context.pixels_per_point()).into();
            let is_taken = is_finger && self.screen.touch(&mut run.app, run.now, (0, phase, pixel));
            let button = Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: phase == TouchPhase::Down,
                modifiers: Default::default(),
            };
            let mut events = Vec::new();
            if !is_taken {
                events.push(Event::PointerMoved(pos));
                events.extend((phase != TouchPhase::Move).then_some(button));
                events.extend((is_finger && phase == TouchPhase::Up).then_some(Event::PointerGone));
            }
            self.frame(run, events);
        }
    }

    fn frame(&mut self, run: &mut Run, events: Vec<Event>) -> Vec<Text> {
        Screen::fit(&self.context, self.size, &run.app);
        let whole = Rect::from_min_size(Pos2::ZERO, self.size / self.context.zoom_factor());
        let input = RawInput { screen_rect: Some(whole), events, ..RawInput::default() };
        let mut output =
            self.context.run_ui(input, |ui| self.screen.show(ui, &mut run.app, run.now));
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();

        let text_of = |ClippedShape { clip_rect, shape, .. }| {
            let Shape::Text(text) = shape else { return None };
            let full = text.visual_bounding_rect().shrink(1.5);
            let rect = full.intersect(clip_rect.with_min_x(f32::MIN).with_max_x(f32::MAX));
            let words = text.galley.text().to_owned();
            let is_off_screen = !whole.contains_rect(if clip_rect == whole { full } else { rect });
            let is_seen = !words.trim().is_empty() && rect.is_positive();
            is_seen.then_some(Text { words, rect, is_cut_short: text.galley.elided, is_off_screen })
        };
        shapes.into_iter().filter_map(text_of).collect()
    }
}

/// Lists the text that is cut short, runs off the screen or lies over other text.
pub fn faults(texts: &[Text]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let words = &text.words;
        faults.extend(text.is_cut_short.then(|| format!("{words:?} is cut short")));
        faults.extend(text.is_off_screen.then(|| format!("{words:?} is off the screen")));
        let beneath = texts[..index].iter().filter(|other| other.rect.intersects(text.rect));
        faults.extend(beneath.map(|other| format!("{words:?} lies over {:?}", other.words)));
    }
    faults
}
