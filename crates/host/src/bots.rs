//! The threads on which bots think: one for ours, one for the coach, and one for each other program.

use std::collections::HashMap;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use minofall_app::Reply;
use minofall_arena::{Challenger, ChallengerError};
use minofall_coach::Task;
use minofall_search::MoveRequest;

use crate::desktop::Replies;

/// Sends slow work to the threads that do it, so that no frame waits for a search.
pub(crate) struct Bots {
    ours: Sender<MoveRequest>,
    coach: Sender<(u64, Task)>,
    programs: HashMap<u64, Sender<MoveRequest>>,
    replies: Replies,
}

impl Bots {
    pub fn start(replies: Replies) -> Self {
        let (ours, requests) = channel::<MoveRequest>();
        let answers = replies.clone();
        thread::spawn(move || {
            requests.iter().for_each(|it| answers.send(Reply::BotMove(Box::new(it.run()))))
        });
        let (coach, tasks) = channel::<(u64, Task)>();
        let answers = replies.clone();
        thread::spawn(move || {
            tasks.iter().for_each(|(ticket, task)| answers.send(Reply::Coach(ticket, task.run())))
        });
        Self { ours, coach, programs: HashMap::new(), replies }
    }

    pub fn think(&self, request: MoveRequest) {
        self.ours.send(request).ok();
    }

    pub fn ask_coach(&self, ticket: u64, task: Task) {
        self.coach.send((ticket, task)).ok();
    }

    pub fn consult(&mut self, program: u64, command: String, request: MoveRequest) {
        let start = || {
            let (sender, requests) = channel();
            let replies = self.replies.clone();
            thread::spawn(move || {
                let serve = || -> Result<(), ChallengerError> {
                    let mut challenger = Challenger::start(&command)?;
                    for request in requests {
                        replies.send(Reply::BotMove(Box::new(challenger.run(request)?)));
                    }
                    Ok(())
                };
                serve().unwrap_or_else(|why| {
                    replies.send(Reply::ProgramFailed { program, cause: why.to_string() })
                });
            });
            sender
        };
        // This fails only if the program has, which has been reported.
        self.programs.entry(program).or_insert_with(start).send(request).ok();
    }

    pub fn dismiss_programs(&mut self) {
        self.programs.clear();
    }
}
