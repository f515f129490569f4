//! The pipe to the window: its standard input and output. Each message is its length, and then
//! its bytes. A request is followed by its changes.

use super::event_loop::Desktop;
use crate::window::link::message::{Pipe, Reply, Request};
use crate::window::viewer::Window;
use crate::window::viewer::live_program::LiveProgram;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

const VARIABLE: &str = "TURTLE_TRAILS_IS_WINDOW";

/// Starts the window's process.
pub fn open() -> io::Result<Box<dyn Pipe>> {
    let child = Command::new(std::env::current_exe()?)
        .env(VARIABLE, "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    Ok(Box::new(PlainPipe(child)))
}

struct PlainPipe(Child);

impl Pipe for PlainPipe {
    fn exchange(&mut self, request: Request) -> Option<Reply> {
        let (input, output) = (self.0.stdin.as_mut()?, self.0.stdout.as_mut()?);
        let head = postcard::to_allocvec(&request).ok()?;
        let reply = write(input, &[&head, &request.changes]).and_then(|()| read(output));
        if reply.is_err() {
            let _ = self.0.wait(); // the program now ends at once, and drops nothing
        }
        postcard::from_bytes(&reply.ok()?).ok()
    }
}

impl Drop for PlainPipe {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// In the window's process, this runs the window and never returns.
pub fn start() {
    if std::env::var_os(VARIABLE).is_none() {
        return;
    }
    let (sender, requests) = mpsc::channel();
    let wake = Desktop.waker();
    std::thread::spawn(move || {
        while let Some(request) = read_request(&mut io::stdin()) {
            let _ = sender.send(request);
            wake();
        }
        drop(sender);
        wake();
    });
    let send =
        |reply| _ = postcard::to_allocvec(&reply).map(|bytes| write(&mut io::stdout(), &[&bytes]));
    LiveProgram::new(requests, Box::new(send)).show_in(&mut Desktop);
    std::process::exit(0);
}

fn read_request(pipe: &mut impl Read) -> Option<Request> {
    let request = postcard::from_bytes(&read(pipe).ok()?).ok()?;
    let changes = read(pipe).ok()?;
    Some(Request { changes, ..request })
}

fn write(pipe: &mut impl Write, messages: &[&[u8]]) -> io::Result<()> {
    for bytes in messages {
        pipe.write_all(&[&(bytes.len() as u32).to_le_bytes(), *bytes].concat())?;
    }
    pipe.flush()
}

fn read(pipe: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    pipe.read_exact(&mut bytes)?;
    Ok(bytes)
}
