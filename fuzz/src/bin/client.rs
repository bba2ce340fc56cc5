//! Whatever a server says, a line at a time, the screen that asked can still be drawn and used, and
//! any match that it saves opens again.
//!
//! The first line is the keys that lead from the Online menu to that screen. An empty line drops
//! the connection. In a message, `RULES` stands for a rule set and `OTHER` for another.

#![no_main]

use std::collections::VecDeque;

use minofall_app::{
    App, Control, KeyCode, Launch, LinkId, NetworkRequest, Platform, Reply, Request, StorageRequest,
};
use minofall_engine::Micros;
use minofall_formats::Recording;
use minofall_formats::net::{PlayerSecret, ToClient};
use minofall_history::HistoryRequest;
use minofall_versus::{LinkEvent, LinkOrder};

minofall_fuzz::fuzz_text!(check);

#[derive(Default)]
struct World {
    now: Micros,
    link: Option<LinkId>,
    replies: VecDeque<Reply>,
}

impl Platform for World {
    fn now(&self) -> Micros {
        self.now
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Network(NetworkRequest::Link(id, LinkOrder::Dial)) => {
                self.link = Some(id);
                self.replies.push_back(Reply::Link(id, self.now, LinkEvent::Opened));
            }
            Request::Storage(StorageRequest::LoadSecrets { for_match }) => {
                let secrets = vec![PlayerSecret([0; 32])];
                self.replies.push_back(Reply::Secrets { secrets, for_match });
            }
            Request::Storage(StorageRequest::History(HistoryRequest::Save(_, _, replay))) => {
                Recording::from_bytes(&replay.to_bytes().unwrap()).unwrap();
            }
            _ => {}
        }
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}

fn check(text: &str) -> Option<()> {
    let mut launch = Launch { page_address: "a.example".parse().ok(), ..Launch::default() };
    launch.settings.player.name = "Ann".parse().ok()?;
    let (mut app, mut world) = (App::new(launch, Micros::ZERO), World::default());
    let tap = |app: &mut App, world: &mut World, key: KeyCode| {
        app.press(world.now, key.into());
        app.release(world.now, Control::Key(key));
        app.update(world.now, world);
    };
    let (keys, messages) = text.split_once('\n')?;
    for key in "vvvve".chars().chain(keys.chars().take(6)) {
        tap(&mut app, &mut world, if key == 'v' { KeyCode::ArrowDown } else { KeyCode::Enter });
    }
    for line in messages.lines() {
        world.now += Micros::from_millis(700);
        let event = match ToClient::from_text(&minofall_fuzz::with_rules(line)) {
            Some(message) => LinkEvent::Heard(message),
            None if line.is_empty() => LinkEvent::Closed(String::new()),
            None => continue,
        };
        world.replies.push_back(Reply::Link(world.link?, world.now, event));
        app.update(world.now, &mut world);
        let key = if app.is_steering() { KeyCode::Space } else { KeyCode::ArrowDown };
        tap(&mut app, &mut world, key);
        app.view();
    }
    app.quit(world.now);
    app.update(world.now, &mut world);
    Some(())
}
