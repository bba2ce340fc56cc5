//! The opener drill: a deal, the openers that it can build, and a guide through one of them.

use minofall_coach::opener::{Build, Opener, Step};
use minofall_cues::Sound;
use minofall_engine::{BuiltIn, Game, Lock, Mode, Move, Setup, Verdict};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::{DrillAction, DrillBoard, DrillText, Exercise};
use crate::menu::Menu;
use crate::screen::Command;
use crate::view::{Mark, Remark};
use crate::words::Words;

pub(crate) struct OpenerDrill {
    openers: Vec<Opener>,
    deal: Offers,
    chosen: usize,
    build: Build,
    /// The game after the last good lock.
    on_course: Game,
    last: Option<Step>,
    /// The move that the player asked to see.
    shown: Option<Move>,
    is_deal_missing: bool,
    built: u32,
}

/// A game at its start, and what it can build, by index of opener. There is at least one.
struct Offers {
    game: Game,
    builds: Vec<(usize, Build)>,
}

impl Offers {
    fn deal(openers: &[Opener], chance: &mut SplitMix64) -> Self {
        loop {
            if let Some(offers) = Self::of(fresh_game(chance), openers) {
                return offers;
            }
        }
    }

    /// One that can build `wanted`, unless such deals are very rare.
    fn deal_for(wanted: &Opener, openers: &[Opener], chance: &mut SplitMix64) -> Option<Self> {
        const MOST_TRIES: usize = 100;
        let mut games = std::iter::repeat_with(|| fresh_game(chance)).take(MOST_TRIES);
        Self::of(games.find(|game| !Build::of(wanted, game).is_empty())?, openers)
    }

    fn of(game: Game, openers: &[Opener]) -> Option<Self> {
        let builds_of =
            |(index, opener)| Build::of(opener, &game).into_iter().map(move |it| (index, it));
        let builds = Vec::from_iter(openers.iter().enumerate().flat_map(builds_of));
        (!builds.is_empty()).then_some(Self { game, builds })
    }
}

fn fresh_game(chance: &mut SplitMix64) -> Game {
    let setup =
        Setup { seed: chance.next_u64(), ..Setup::new(BuiltIn::Modern.rules(), Mode::Sandbox) };
    Game::new(setup).expect("an empty board is playable")
}

impl OpenerDrill {
    /// The player's `own` openers are offered first.
    pub fn new(own: &[Opener], chance: &mut SplitMix64) -> Self {
        let openers = [own, &Opener::built_in()].concat();
        let deal = Offers::deal(&openers, chance);
        Self {
            openers,
            chosen: 0,
            build: deal.builds[0].1.clone(),
            on_course: deal.game.clone(),
            deal,
            last: None,
            shown: None,
            is_deal_missing: false,
            built: 0,
        }
    }

    fn opener(&self) -> &Opener {
        &self.openers[self.deal.builds[self.chosen].0]
    }

    /// Stays with the same opener if the new deal can build it.
    fn take_deal(&mut self, deal: Offers) {
        let wanted = self.deal.builds[self.chosen].0;
        self.chosen = deal.builds.iter().position(|(index, _)| *index == wanted).unwrap_or(0);
        self.deal = deal;
    }
}

fn name_of(opener: &Opener, words: &Words) -> String {
    opener.key().map_or(opener.name().to_owned(), |key| words.get(&format!("opener-{key}")))
}

impl Exercise for OpenerDrill {
    fn act(&mut self, action: DrillAction, board: &mut DrillBoard) {
        self.is_deal_missing = false;
        match action {
            DrillAction::Show | DrillAction::TakeBack if self.last == Some(Step::Done) => return,
            DrillAction::Show | DrillAction::TakeBack => {
                // From where the piece appeared, since a hold may have put the move out of reach.
                board.set(self.on_course.clone());
                self.shown =
                    self.build.next_move(board.game()).filter(|_| action == DrillAction::Show);
                return self.last = None;
            }
            DrillAction::Again => {}
            DrillAction::Choose(index) => self.chosen = index,
            DrillAction::Next => self.take_deal(Offers::deal(&self.openers, &mut board.chance)),
            DrillAction::Similar => {
                match Offers::deal_for(self.opener(), &self.openers, &mut board.chance) {
                    Some(deal) => self.take_deal(deal),
                    None => self.is_deal_missing = true,
                }
            }
        }
        self.build = self.deal.builds[self.chosen].1.clone();
        self.on_course = self.deal.game.clone();
        self.last = None;
        self.shown = None;
        board.set(self.on_course.clone());
    }

    fn judge(&mut self, lock: Lock, _: Option<Verdict>, board: &mut DrillBoard) {
        match *self.last.insert(self.build.follow(&lock, board.game())) {
            Step::OnCourse => (self.on_course, self.shown) = (board.game().clone(), None),
            Step::Done => {
                self.built += 1;
                self.shown = None;
                board.wait_for_choice();
            }
            Step::Astray | Step::NoSpin | Step::Stuck => {
                board.shown.play(Sound::FailedTurn);
                board.wait_for(500);
            }
        }
    }

    fn go_on(&mut self, board: &mut DrillBoard) {
        board.set(self.on_course.clone());
    }

    fn menu(&self, menu: &mut Menu<'_>) {
        menu.button("new-deal", DrillAction::Next.command());
        menu.button("opener-same", DrillAction::Similar.command());
        let place = (self.chosen, self.deal.builds.len());
        menu.pager("opener", place, |index| DrillAction::Choose(index).command());
        menu.button("drill-show", DrillAction::Show.command());
        menu.button("drill-again", DrillAction::Again.command());
        menu.button("drill-leave", Command::pop());
    }

    fn text(&self, words: &Words, board: &DrillBoard) -> DrillText {
        let mut title = name_of(self.opener(), words);
        if self.build.is_mirrored() {
            title = words.with("opener-mirrored", [("name", title)]);
        }
        let about = self.opener().key().and_then(|key| words.help(&format!("opener-{key}")));
        let correction = |key| Some(Remark::correction(words.get(key)));
        let remark = match (self.last, self.shown) {
            _ if self.is_deal_missing => correction("opener-rare"),
            (Some(Step::Astray), _) => correction("opener-astray"),
            (Some(Step::NoSpin), _) => correction("opener-no-spin"),
            (Some(Step::Stuck), _) => correction("opener-stuck"),
            (Some(Step::Done), _) => Some(Remark::praise(words.get("opener-done"))),
            (_, Some(shown)) => Remark::how_to_make(shown, board.game(), words),
            (Some(Step::OnCourse), None) => None,
            (None, None) => {
                let offered = self.deal.builds.chunk_by(|a, b| a.0 == b.0);
                let names = offered.map(|builds| name_of(&self.openers[builds[0].0], words));
                Some(Remark::plain(words.with("opener-offers", [("names", words.list(names))])))
            }
        };
        let (stage, stages) = self.build.stage();
        let figure = words.share("stat-stage", stage as u32, stages as u32);
        DrillText {
            remark,
            stats: vec![words.count("stat-built", self.built)],
            ..DrillText::new(title, about.unwrap_or_else(|| words.get("opener-own")), figure)
        }
    }

    fn marks(&self, board: &DrillBoard) -> Vec<Mark> {
        let planned = self.build.targets().into_iter().map(|it| Mark::planned(it.kind, it.cells));
        let cells = |shown: Move| board.game().rules().shape(shown.piece).cells();
        let marks = planned.chain(self.shown.map(|it| Mark::target(it.piece.kind, cells(it))));
        marks.collect()
    }
}
