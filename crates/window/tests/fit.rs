//! Every screen, in every language and every layout: no text is cut short, runs off the screen or
//! lies over other text.

use std::collections::VecDeque;

use egui::epaint::ClippedShape;
use egui::{Context, RawInput, Rect, Shape, Vec2, vec2};
use minofall_app::{App, Control, Language, Launch, Platform, Reply, Request};
use minofall_engine::Micros;
use minofall_history::{History, MemoryRescue, MemoryStore, TickingCalendar};
use minofall_window::Screen;

/// From the title. A number waits that many milliseconds, and `Down*3` is three presses.
const TOURS: [&str; 24] = [
    "Down*4 Enter Up*2 Enter",
    "Down*3 Enter Down*2 Right*12 Up*5 Up Enter",
    "Down*3 Enter Down*5 Enter Down*2",
    "Down*3 Enter Enter 3500",
    "Down*6 Enter Up*3 Enter",
    "Down*7 Enter",
    "Down*8 Enter",
    "Down*9 Enter Enter",
    "Down*9 Enter Down Enter",
    "Down*9 Enter Down*2 Enter",
    "Down*9 Enter Down*3 Enter",
    "Down*9 Enter Down*4 Enter",
    "Down*9 Enter Down*5 Enter",
    "Down*9 Enter Down*6 Enter",
    "Enter 3500 Space*13 3000 Escape Down*8 Enter Down*2 Enter Up*2 Enter Down",
    "Down*10 Enter Right",
    "Down*4 Enter Up*3 Enter KeyH Escape",
    "Down Enter 3500 Space*13 3000 KeyH Right Down*2 Enter Space",
    "Enter 3500 Space*13 3000 Down*3 Enter",
    "Down*5 Enter Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter",
    "Down*5 Enter Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Escape Enter Left Space",
    "Down*5 Enter Down*2 Enter KeyH",
    "Down*5 Enter Down*3 Enter Escape Up*2",
    "Down*5 Enter Down*4 Enter Escape",
];

/// Thinks at once, and starts with no past games.
struct Memory(VecDeque<Reply>, History<MemoryStore>);

impl Platform for Memory {
    fn now(&self) -> Micros {
        unreachable!("the test says what time it is")
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Coach(ticket, task) => self.0.push_back(Reply::Coach(ticket, task.run())),
            Request::History(request) => futures_lite::future::block_on(self.1.serve(request)),
            _ => {}
        }
        self.0.extend(self.1.take_replies().into_iter().map(Reply::History));
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.0.pop_front()
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}

struct Display {
    size: Vec2,
    context: Context,
    screen: Screen,
}

impl Display {
    fn new(size: Vec2) -> Self {
        let context = Context::default();
        Self { size, screen: Screen::new(&context), context }
    }

    fn faults(&mut self, app: &mut App, now: Micros) -> Vec<String> {
        Screen::fit(&self.context, self.size, app);
        let whole = Rect::from_min_size(Default::default(), self.size / self.context.zoom_factor());
        let input = RawInput { screen_rect: Some(whole), ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.screen.show(ui, app, now));
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();

        let (mut faults, mut seen) = (Vec::new(), Vec::<(Rect, String)>::new());
        for ClippedShape { clip_rect, shape, .. } in shapes {
            let Shape::Text(text) = shape else { continue };
            let (rect, words) =
                (text.visual_bounding_rect().shrink(1.5), text.galley.text().to_owned());
            // What a scrolling pane hides above or below is not at fault.
            let shown = rect.intersect(clip_rect.with_min_x(f32::MIN).with_max_x(f32::MAX));
            if words.trim().is_empty() || !shown.is_positive() {
                continue;
            }
            let is_outside = !whole.contains_rect(if clip_rect == whole { rect } else { shown });
            faults.extend(text.galley.elided.then(|| format!("{words:?} is cut short")));
            faults.extend(is_outside.then(|| format!("{words:?} is off the screen")));
            let beneath = seen.iter().filter(|(other, _)| other.intersects(shown));
            faults.extend(beneath.map(|(_, other)| format!("{words:?} lies over {other:?}")));
            seen.push((shown, words));
        }
        faults
    }
}

fn check(language: Language) {
    let mut displays =
        [vec2(1080.0, 720.0), vec2(640.0, 480.0), vec2(375.0, 640.0), vec2(800.0, 360.0)]
            .map(Display::new);
    let mut faults = std::collections::BTreeSet::new();
    for tour in TOURS {
        let history = History::new(
            MemoryStore::default(),
            MemoryRescue::default(),
            TickingCalendar::default(),
        );
        let (mut now, mut platform) = (Micros::ZERO, Memory(VecDeque::new(), history));
        let mut app =
            App::new(Launch { locales: vec![language.to_string()], ..Launch::default() }, now);
        for word in tour.split(' ') {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            let key: Result<Control, _> = name.parse().or_else(|_| format!("Arrow{name}").parse());
            for _ in 0..times.parse().unwrap() {
                now += Micros::from_millis(name.parse().unwrap_or(20));
                key.iter().for_each(|&key| {
                    app.press(now, key.into());
                    app.release(now, key);
                });
                app.update(now, &mut platform);
            }
            for display in &mut displays {
                // Phones come last, since only a key takes the app back from touch.
                if display.size.min_elem() < 400.0 {
                    app.note_touch();
                }
                let size = display.size;
                faults.extend(
                    display.faults(&mut app, now).into_iter().map(|it| format!("{size}: {it}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn english_fits() {
    check(Language::English);
}

#[test]
fn every_translation_fits() {
    Language::ALL[1..].iter().copied().for_each(check);
}
