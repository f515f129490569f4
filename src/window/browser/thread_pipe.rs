//! The pipe to a browser's window, which needs no second process: its viewer is a thread.

use crate::window::link::message::{Pipe, Reply, Request};
use crate::window::viewer::live_program::LiveProgram;
use crate::window::viewer::{Waker, Window};
use std::sync::mpsc::{self, Receiver, Sender};

pub fn open(mut window: Box<dyn Window + Send>) -> Box<dyn Pipe> {
    let (requests, their_requests) = mpsc::channel();
    let (their_replies, replies) = mpsc::channel();
    let wake = window.waker();
    std::thread::spawn(move || {
        let send = move |reply| _ = their_replies.send(reply);
        LiveProgram::new(their_requests, Box::new(send)).show_in(&mut *window);
    });
    Box::new(ThreadPipe {
        requests,
        replies,
        wake,
    })
}

struct ThreadPipe {
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    wake: Waker,
}

impl Pipe for ThreadPipe {
    fn exchange(&mut self, request: Request) -> Option<Reply> {
        self.requests.send(request).ok()?;
        (self.wake)();
        self.replies.recv().ok()
    }
}
