//! A thread that serves requests until there are no more.

use std::panic::resume_unwind;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use crate::desktop::Replies;

pub(crate) struct Worker<Request, T> {
    running: Option<(Sender<Request>, JoinHandle<T>)>,
    result: Option<T>,
}

impl<Request: Send + 'static, T: Send + 'static> Worker<Request, T> {
    pub fn start(
        replies: &Replies,
        serve: impl FnOnce(&Receiver<Request>, &Replies) -> T + Send + 'static,
    ) -> Self {
        let (sender, requests) = channel();
        let replies = replies.clone();
        Self {
            running: Some((sender, thread::spawn(move || serve(&requests, &replies)))),
            result: None,
        }
    }

    /// A thread that has given up, as sound's does with no device, has said why.
    pub fn send(&self, request: Request) {
        if let Some((sender, _)) = &self.running {
            sender.send(request).ok();
        }
    }

    /// Waits until all that was sent has been served.
    pub fn finish(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            self.result = Some(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
    }

    pub fn into_result(mut self) -> T {
        self.finish();
        self.result.expect("a thread that has finished has left one")
    }
}
