//! The threads on which bots think: one for ours, one for the coach, and one for each other program.

use std::collections::HashMap;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use minofall_app::Reply;
use minofall_arena::{Challenger, ChallengerError};
use minofall_coach::Task;
use minofall_search::MoveRequest;

use crate::desktop::Replies;

pub(crate) struct Bots {
    ours: Sender<MoveRequest>,
    coach: Sender<(u64, Task)>,
    programs: HashMap<u64, Sender<MoveRequest>>,
    replies: Replies,
}

impl Bots {
    pub fn start(replies: Replies) -> Self {
        let ((ours, errands), answers) = (channel::<MoveRequest>(), replies.clone());
        thread::spawn(move || {
            errands.iter().for_each(|it| answers.send(Reply::BotMove(Box::new(it.run()))))
        });
        let ((coach, tasks), answers) = (channel::<(u64, Task)>(), replies.clone());
        thread::spawn(move || {
            tasks.iter().for_each(|(ticket, task)| answers.send(Reply::Coach(ticket, task.run())))
        });
        Self { ours, coach, programs: HashMap::new(), replies }
    }

    pub fn think(&self, errand: MoveRequest) {
        self.ours.send(errand).ok();
    }

    pub fn ask_coach(&self, ticket: u64, task: Task) {
        self.coach.send((ticket, task)).ok();
    }

    pub fn consult(&mut self, program: u64, command: String, errand: MoveRequest) {
        let start = || {
            let ((sender, errands), replies) = (channel(), self.replies.clone());
            thread::spawn(move || {
                let serve = || -> Result<(), ChallengerError> {
                    let mut challenger = Challenger::start(&command)?;
                    for errand in errands {
                        replies.send(Reply::BotMove(Box::new(challenger.run(errand)?)));
                    }
                    Ok(())
                };
                serve().unwrap_or_else(|why| {
                    replies.send(Reply::ProgramFailed(program, why.to_string()))
                });
            });
            sender
        };
        // This fails only if the program has, which has been reported.
        self.programs.entry(program).or_insert_with(start).send(errand).ok();
    }

    pub fn dismiss_programs(&mut self) {
        self.programs.clear();
    }
}
