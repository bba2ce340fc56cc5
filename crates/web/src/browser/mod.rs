//! The page. It has one thread, so whatever is slow is done in `slices` or left to the browser.

mod back_button;
mod database;
mod events;
mod files;
mod imports;
mod local;
mod network;
mod pads;
mod picked;
mod platform;
mod shell;
mod slices;
mod storage;
mod text_box;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minofall_app::{App, GameChoice, Launch, LaunchRoom, Practice, Problem, Reply};
use minofall_engine::{BuiltIn, Micros};
use minofall_formats::net::{Invitation, ServerAddress};
use minofall_storage::SettingsFile;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, Window};

pub use self::database::IndexedDbStore;
use self::local::LocalStorage;
use self::platform::Browser;
use self::shell::Shell;
use crate::Link;

/// Runs the game on `canvas` for as long as the page lives.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement) -> Result<(), JsValue> {
    console_error_panic_hook::set_once();
    let (replies, location) = (Replies::default(), window().location());
    let link = Link::read(location.search()?.trim_start_matches('?'));
    let link = replies.unless_failed(Problem::UnplayableOptions, link).unwrap_or_default();
    let page_address = location.href()?.parse::<ServerAddress>().ok();
    let code =
        link.room.and_then(|it| replies.unless_failed(Problem::UnplayableOptions, it.parse()));
    let invited = page_address.clone().zip(code).map(|(server, code)| Invitation { server, code });
    if let Some(fumen) = link.fumen {
        replies.send(Reply::Pasted(fumen));
    }
    let settings = SettingsFile::new(LocalStorage);
    replies.unless_failed(Problem::SettingLeftOut, settings.load());
    let rule_files = LocalStorage.rule_files(&[]).into_iter();
    // A link to a game does not use the saved options, so that it is the same game for everyone.
    let rules = link.rules.or(link.mode.map(|_| BuiltIn::default()));
    let mut launch = Launch {
        is_first: LocalStorage.note_visit(),
        settings: settings.load_usable().unwrap_or_default(),
        rule_files: rule_files
            .filter_map(|it| replies.unless_failed(Problem::BadRuleFile, it))
            .collect(),
        choice: rules.map(|rules| GameChoice::standard(rules.name())),
        practice: Practice { seed: link.seed, ..Practice::default() },
        mode: link.mode,
        page_address,
        room: network::kept_place().map(LaunchRoom::Return).or(invited.map(LaunchRoom::Link)),
        locales: window().navigator().languages().iter().filter_map(|it| it.as_string()).collect(),
        entropy: js_sys::Math::random().to_bits(),
        is_in_browser: true,
        ..Launch::default()
    };
    let browser = Browser::new(launch.settings.sound.volumes(), replies);
    // A page may not fill the screen unasked, so it always starts without.
    launch.settings.screen.fullscreen = false;
    let mut app = App::new(launch, now());
    if window().match_media("(pointer: coarse)")?.is_some_and(|query| query.matches()) {
        app.note_touch();
    }
    let shell = Rc::new(RefCell::new(Shell::new(app, browser, canvas)?));
    events::listen(&shell);
    shell::run(shell)
}

fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

/// The clock that the browser stamps its events by.
fn now() -> Micros {
    stamp(window().performance().map_or(0.0, |clock| clock.now()))
}

fn stamp(milliseconds: f64) -> Micros {
    Micros((milliseconds * 1e3) as u64)
}

/// What the browser threw, in words.
fn cause(error: JsValue) -> String {
    let message = js_sys::Reflect::get(&error, &"message".into()).ok();
    message.and_then(|it| it.as_string()).unwrap_or_else(|| format!("{error:?}"))
}

/// Where answers wait until the next frame.
#[derive(Clone, Default)]
struct Replies(Rc<RefCell<VecDeque<Reply>>>);

impl Replies {
    fn send(&self, reply: Reply) {
        self.0.borrow_mut().push_back(reply);
    }

    fn unless_failed<T>(&self, problem: Problem, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.send(Reply::Problem(problem, error.to_string()))).ok()
    }

    fn answer(&self, problem: Problem, answer: Result<Reply, impl ToString>) {
        self.send(answer.unwrap_or_else(|error| Reply::Problem(problem, error.to_string())));
    }

    /// Sends what `work` comes to, once it has.
    fn later(
        &self,
        problem: Problem,
        work: impl Future<Output = Result<Option<Reply>, String>> + 'static,
    ) {
        let replies = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(reply) = replies.unless_failed(problem, work.await).flatten() {
                replies.send(reply);
            }
        });
    }
}
