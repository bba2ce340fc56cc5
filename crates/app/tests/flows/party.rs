//! Several apps and the real server, with no sockets.

use minofall_app::view::{RoomView, Scene};
use minofall_app::*;
use minofall_engine::BuiltIn;
use minofall_formats::FirstTo;
use minofall_formats::net::{MatchRules, RoomPlace};
use minofall_versus::{Connection, RoomPlan, SimulatedServer};

use crate::driver::*;

pub struct Party {
    pub server: SimulatedServer,
    pub drivers: [Driver; 2],
    /// Nothing gets through to this one, and neither end is told.
    pub cut_off: Option<usize>,
    /// This one is cut off too, and does not run at all, as on a phone that shows another app.
    pub frozen: Option<usize>,
    /// What each one's tab remembers.
    pub places: [Option<RoomPlace>; 2],
    /// Each connection, with its driver and its link.
    links: Vec<(usize, LinkId)>,
}

pub fn visitor(name: &str) -> Launch {
    let settings =
        format!("player.name = '{name}'; versus.first_to = 1; online.server = 'a.example'");
    Launch { entropy: name.len() as u64, ..launch(&settings) }
}

impl Party {
    pub fn new(plan: RoomPlan, drivers: [Driver; 2]) -> Self {
        let (cut_off, frozen, places, links) = Default::default();
        Self { server: SimulatedServer::new(plan), drivers, cut_off, frozen, places, links }
    }

    /// Ann and Bo, each in the Online menu of a public server.
    pub fn online() -> Self {
        let mut drivers = ["Ann", "Bo"].map(|name| Driver::start(visitor(name)));
        drivers.iter_mut().for_each(|driver| _ = driver.click("Online"));
        Self::new(
            RoomPlan::public(MatchRules::built_in(BuiltIn::Modern, FirstTo::clamped(1))),
            drivers,
        )
    }

    /// Ann has created a room, and Bo has pasted its link.
    pub fn in_room() -> Self {
        let mut party = Self::online();
        party.click(0, "Create a room").click(0, "Copy the link");
        let [ann, bo] = &mut party.drivers;
        bo.world.clipboard = format!("here it is: {}!", ann.world.clipboard);
        bo.keys("+ControlLeft KeyV -ControlLeft");
        party.wait(100);
        party
    }

    pub fn in_match() -> Self {
        let mut party = Self::in_room();
        party.click(0, "Ready").click(1, "Ready").wait(3_200);
        party
    }

    pub fn click(&mut self, index: usize, label: &str) -> &mut Self {
        self.drivers[index].click(label);
        self.wait(100)
    }

    /// Ends a page as a browser does, with no word to the room, and opens it again.
    pub fn reload(&mut self, index: usize) -> &mut Self {
        self.drivers[index].quit();
        for (number, _) in self.links.iter().enumerate().filter(|(_, link)| link.0 == index) {
            self.server.lose(Connection(number), self.drivers[index].now);
        }
        let room = self.places[index].clone().map(LaunchRoom::Return);
        let old = &self.drivers[index];
        let again =
            old.second_copy(Launch { room, settings: old.app.settings().clone(), ..launch("") });
        self.drivers[index] = again;
        self
    }

    pub fn wait(&mut self, millis: usize) -> &mut Self {
        for _ in 0..millis / 20 {
            (0..2).for_each(|index| self.run(index));
            self.server.tick(self.drivers[0].now);
            for (Connection(number), event) in self.server.take_events() {
                let (index, id) = self.links[number];
                let is_latest = !self.links[number + 1..].contains(&(index, id));
                if is_latest && !self.is_cut_off(index) {
                    let driver = &mut self.drivers[index];
                    driver.world.replies.push_back(Reply::Link(id, driver.now, event));
                }
            }
        }
        self
    }

    pub fn last_link(&self, index: usize) -> LinkId {
        self.links.iter().rfind(|link| link.0 == index).unwrap().1
    }

    fn is_cut_off(&self, index: usize) -> bool {
        [self.cut_off, self.frozen].contains(&Some(index))
    }

    fn run(&mut self, index: usize) {
        if self.frozen == Some(index) {
            self.drivers[index].now += minofall_engine::Micros::from_millis(20);
            return;
        }
        for request in std::mem::take(&mut self.drivers[index].keys("20").world.requests) {
            let (id, order) = match request {
                Request::Network(NetworkRequest::KeepPlace(place)) => {
                    self.places[index] = place;
                    continue;
                }
                Request::Network(NetworkRequest::Link(id, order)) if !self.is_cut_off(index) => {
                    (id, order)
                }
                _ => continue,
            };
            if order == minofall_versus::LinkOrder::Dial {
                self.links.push((index, id));
            }
            if let Some(number) = self.links.iter().rposition(|&link| link == (index, id)) {
                let (from, now) = ([10, 0, 0, index as u8].into(), self.drivers[0].now);
                self.server.obey(Connection(number), from, order, now);
            }
        }
    }
}

impl Driver {
    pub fn room(&self) -> RoomView<'_> {
        let Scene::Room(view, _) = self.scene() else { panic!("on {}", self.screen()) };
        view
    }

    /// Each player's line in the room.
    pub fn roster(&self) -> Vec<String> {
        let line = |(texts, remark): (Vec<String>, String)| format!("{} {remark}", texts.join(" "));
        self.room().list.rows.into_iter().map(|row| line(row).trim().to_owned()).collect()
    }

    pub fn note(&self) -> String {
        self.menu(|menu| menu.note.clone()).unwrap_or_default()
    }

    pub fn fill_in(&mut self, label: &str, text: &str) -> &mut Self {
        self.click(label).type_text(text).keys("Enter")
    }
}
