//! Our bot, under any game that speaks the protocol.

use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::Duration;

use minofall_engine::{Micros, Ruleset};
use minofall_formats::tbp::{
    BadMessage, ExactRules, FromBot, Info, MoveInfo, SITUATION_FEATURE, Suggestion, ToBot,
    read_messages, write_message,
};
use minofall_search::{Aim, Bot, SearchStatus};

use crate::builtin::SLICE;
use crate::position::TrackedPosition;
use crate::rules::{TRANSLATOR, rules, suits_the_protocol};
use crate::think_time::thread_time;

/// A message that the bot could do nothing with. It carries on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Complaint {
    #[error("ignored {0}")]
    Unreadable(#[from] BadMessage),
    #[error("ignored a `play` or `new_piece` that came before `start`")]
    NotStarted,
    #[error("`suggest` came with no piece to place")]
    NothingToPlace,
    #[error("ignored a `play` whose piece is not to hand or does not fit")]
    ImpossibleMove,
}

/// Plays until `quit` or the end of `input`, thinking whenever no message is waiting.
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    mut complain: impl FnMut(Complaint),
) -> io::Result<()> {
    const MOST_WAITING: usize = 64;
    let (sender, inbox) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || read_messages(BufReader::new(input)).try_for_each(|it| sender.send(it)));

    write_message(&mut output, &FromBot::Info(info()))?;
    let mut served = ServedBot::new();
    loop {
        let message = match inbox.try_recv() {
            Err(TryRecvError::Empty) if served.think() == SearchStatus::Unfinished => continue,
            Err(_) => inbox.recv().unwrap_or(Ok(ToBot::Quit)),
            Ok(message) => message,
        };
        match message {
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Rules { minofall, .. }) => {
                write_message(&mut output, &served.adopt(minofall))?
            }
            Ok(ToBot::Suggest) => {
                // Even with nothing to say it answers, or the game would wait for ever.
                let suggestion = served.suggestion().unwrap_or_else(|| {
                    complain(Complaint::NothingToPlace);
                    Suggestion::default()
                });
                write_message(&mut output, &FromBot::Suggestion(suggestion))?;
            }
            Ok(update) => served.learn(update).unwrap_or_else(&mut complain),
            Err(bad) => complain(bad.into()),
        }
    }
}

fn info() -> Info {
    Info {
        name: "Minofall".to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        author: "The Minofall contributors".to_owned(),
        features: vec![
            "randomizer".to_owned(),
            "move_info".to_owned(),
            SITUATION_FEATURE.to_owned(),
        ],
    }
}

/// Our bot, with the position that the game's messages have given it.
struct ServedBot {
    bot: Bot,
    /// There is no position before `start` or after `stop`.
    tracked: Option<TrackedPosition>,
    /// The thread's time when the search of `tracked` began. It begins only when it must, so that
    /// a `play` and its `new_piece` cost one restart between them.
    searching_since: Option<Duration>,
}

impl ServedBot {
    fn new() -> Self {
        Self { bot: Bot::new(rules(), Aim::Attack), tracked: None, searching_since: None }
    }

    /// Takes on the game's rules, or the usual ones if it tells none, and gives the answer.
    fn adopt(&mut self, exact: Option<Box<ExactRules>>) -> FromBot {
        *self = Self::new();
        let Some(exact) = exact else { return FromBot::Ready };
        let Some(rules) = Ruleset::try_from(exact.rules).ok().filter(suits_the_protocol) else {
            return FromBot::Error { reason: "unsupported_rules".to_owned() };
        };
        self.bot = Bot::new(rules.into(), Aim::Attack);
        self.bot.set_key_interval(Micros(exact.key_interval_us.into()));
        FromBot::Ready
    }

    fn learn(&mut self, update: ToBot) -> Result<(), Complaint> {
        match (update, &mut self.tracked) {
            (ToBot::Start(start), tracked) => *tracked = Some(TrackedPosition::from_start(&start)),
            (ToBot::Situation(situation), Some(tracked)) => tracked.learn(&situation),
            (ToBot::Stop, tracked) => *tracked = None,
            (ToBot::Play { .. } | ToBot::NewPiece { .. }, None) => {
                return Err(Complaint::NotStarted);
            }
            (ToBot::Play { played }, Some(tracked)) => {
                if !tracked.play(TRANSLATOR.read_move(played)) {
                    return Err(Complaint::ImpossibleMove);
                }
            }
            (ToBot::NewPiece { piece }, Some(tracked)) => {
                tracked.reveal(TRANSLATOR.read_piece(piece))
            }
            _ => return Ok(()),
        }
        self.searching_since = None;
        Ok(())
    }

    fn think(&mut self) -> SearchStatus {
        self.search().map_or(SearchStatus::Finished, |_| self.bot.think(SLICE))
    }

    fn suggestion(&mut self) -> Option<Suggestion> {
        let since = self.search()?;
        let nodes = self.bot.nodes();
        let nps = (nodes as f64 / (thread_time() - since).as_secs_f64()) as u64;
        Some(Suggestion {
            moves: self.bot.suggestions().into_iter().map(|it| TRANSLATOR.write_move(it)).collect(),
            move_info: Some(MoveInfo { nodes: Some(nodes.into()), nps: Some(nps.into()) }),
        })
    }

    /// Makes sure that the search is under way, if there is a piece to place, and tells since when.
    fn search(&mut self) -> Option<Duration> {
        let TrackedPosition(position) =
            self.tracked.as_ref().filter(|tracked| !tracked.0.queue.is_empty())?;
        Some(*self.searching_since.get_or_insert_with(|| {
            let began = thread_time();
            self.bot.start(position);
            began
        }))
    }
}
