//! The server, as a plain client meets it.

use super::Served;
use crate::desktop::wait_for;
use crate::support::Folder;
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

impl Served<'_> {
    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.parts().0).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(90)))
            .unwrap();
        stream
    }

    /// Sends bytes, and returns the head of the reply, which is empty if there was none.
    fn ask(&self, request: &[u8]) -> (String, TcpStream) {
        let (mut stream, mut head, mut byte) = (self.connect(), String::new(), [0]);
        let _ = stream.write_all(request);
        while !head.ends_with("\r\n\r\n") && stream.read_exact(&mut byte).is_ok() {
            head.push(byte[0].into());
        }
        (head, stream)
    }

    fn ask_for_socket(&self, path: &str) -> (String, TcpStream) {
        let key = "Upgrade: websocket\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";
        self.ask(format!("GET {path} HTTP/1.1\r\n{key}\r\n\r\n").as_bytes())
    }

    fn tab(&self) -> WebSocket<TcpStream> {
        let (head, stream) = self.ask_for_socket(self.parts().1);
        assert!(head.starts_with("HTTP/1.1 101"), "{head}");
        let mut tab = WebSocket::from_raw_socket(stream, Role::Client, None);
        tab.send(Message::text(r#"["fit", 800, 600, 1]"#)).unwrap();
        tab
    }
}

const ESCAPE: &str = r#"["press", "Escape", "Escape"]"#;

/// Confirms pictures until a state with these words comes.
fn wait_for_state(tab: &mut WebSocket<TcpStream>, words: &str) {
    loop {
        match tab.read().unwrap() {
            Message::Text(state) if state.contains(words) => return,
            Message::Binary(_) => tab.send(Message::text("")).unwrap(),
            _ => {}
        }
    }
}

/// The pictures that come until there is a second of silence.
fn pictures_until_silence(tab: &mut WebSocket<TcpStream>) -> usize {
    tab.get_ref()
        .set_read_timeout(Some(Duration::from_secs(1)))
        .unwrap();
    std::iter::from_fn(|| tab.read().ok())
        .filter(Message::is_binary)
        .count()
}

#[test]
fn the_program_waits_for_a_tab_and_is_silent_at_rest_until_escape_ends_it() {
    let folder = Folder::new();
    let mut served = Served::start(&folder, "@square --speed fast");
    assert!(served.address.starts_with("http://127.0.0.1:"));
    served.program.wait_until_idle();
    assert_eq!(served.program.stdout(), "");

    let mut tab = served.tab();
    wait_for_state(&mut tab, r#""isFinished":true"#);
    served.program.wait_until_idle();
    pictures_until_silence(&mut tab);
    tab.send(Message::text(r#"["pointer", 5, 5]"#)).unwrap();
    let mut messages = std::iter::from_fn(|| tab.read().ok());
    assert!(
        messages.all(|heartbeat| heartbeat.is_empty()),
        "nothing has changed"
    );

    tab.get_ref().set_read_timeout(None).unwrap();
    tab.send(Message::text(ESCAPE)).unwrap();
    wait_for_state(&mut tab, r#""hasEnded":true"#);
    assert!(served.program.outcome().success().ends_with("side 4\n"));
}

#[test]
fn without_the_secret_nothing_is_shown_or_taken() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    let (served, other) = (
        Served::start(&folder, "@square"),
        Served::start(&folder, "@square"),
    );
    let secret = served.parts().1;
    for path in [
        "/",
        "/notes.txt",
        &format!("{secret}notes.txt"),
        &secret[..20],
        other.parts().1,
    ] {
        let (head, _) = served.ask(format!("GET {path} HTTP/1.1\r\n\r\n").as_bytes());
        assert!(head.starts_with("HTTP/1.1 403"), "{path}: {head}");
        assert!(served.ask_for_socket(path).0.starts_with("HTTP/1.1 403"));
    }
    served.program.wait_until_idle();
    assert_eq!(served.program.stdout(), "");

    // The kernel's list of sockets has the address in hexadecimal, and 0A for listening.
    let port: u16 = served
        .parts()
        .0
        .rsplit(':')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let sockets = fs::read_to_string("/proc/net/tcp").unwrap();
    assert!(sockets.contains(&format!("0100007F:{port:04X} 00000000:0000 0A")));
}

#[test]
fn bad_huge_and_slow_requests_do_not_stop_the_program() {
    let folder = Folder::new();
    let mut served = Served::start(&folder, "@prints_events");
    let silent: Vec<TcpStream> = (0..100).map(|_| served.connect()).collect();
    let endless_header = [&b"GET / HTTP/1.1\r\nCookie: "[..], &vec![b'x'; 5 << 20]].concat();
    for request in [&b"\x16\x03\x01\xff\r\n\r\n"[..], &endless_header] {
        assert!(!served.ask(request).0.contains("200"));
    }
    let mut rude = served.tab();
    for order in [
        "[",
        r#"["fit", 1e5, -1, 0]"#,
        r#"["scroll", 0, 0, 0]"#,
        &"x".repeat(1 << 20),
    ] {
        let _ = rude.send(Message::text(order));
    }

    let mut tab = served.tab();
    served.wait_to_read("ready");
    tab.send(Message::text(r#"["press", "KeyA", "a"]"#))
        .unwrap();
    served.wait_to_read("KeyDown(Char('a'))");
    tab.send(Message::text(ESCAPE)).unwrap();
    drop(silent);
    served.program.outcome().success();
}

#[test]
fn a_slow_tab_misses_frames_and_holds_nobody_up() {
    let folder = Folder::new();
    let served = Served::start(&folder, "@counts_frames");
    let mut slow = served.tab();
    served.wait_to_read("frame 120 ");
    assert_eq!(pictures_until_silence(&mut slow), 3);
    slow.send(Message::text("")).unwrap();
    slow.get_ref().set_read_timeout(None).unwrap();
    while !slow.read().unwrap().is_binary() {}
    assert_eq!(pictures_until_silence(&mut slow), 0);
}

#[test]
#[ignore = "waits for 20 seconds"]
fn a_closed_tab_lets_go_of_its_keys_and_in_time_ends_the_program() {
    let folder = Folder::new();
    let mut served = Served::start(&folder, "@prints_events");
    let mut tab = served.tab();
    served.wait_to_read("ready");
    tab.send(Message::text(r#"["press", "ArrowUp", "ArrowUp"]"#))
        .unwrap();
    served.wait_to_read("KeyDown(Up)");
    drop(tab);
    let tab = served.tab();
    served.wait_to_read("KeyUp(Up)");
    drop(tab);
    let outcome = served.program.outcome();
    assert!(outcome.stderr.contains("tab has gone") && outcome.code == Some(0));
    let saved = outcome.stderr.split("saved ").nth(1).unwrap();
    assert_eq!(folder.image(saved.trim()).width, 800);
}

#[test]
#[ignore = "waits for a minute"]
fn a_dead_link_is_noticed_and_a_hidden_tab_is_waited_for() {
    let folder = Folder::new();
    let served = Served::start(&folder, "@prints_events");
    let mut tab = served.tab();
    served.wait_to_read("ready");
    for command in [r#"["press", "ArrowUp", "ArrowUp"]"#, r#"["away", true]"#] {
        tab.send(Message::text(command)).unwrap();
    }
    std::thread::sleep(Duration::from_secs(55));
    let _second = served.tab();
    served.wait_to_read("KeyUp(Up)");
}

#[test]
fn a_variable_sets_the_port_and_the_browser_may_have_arguments() {
    let folder = Folder::new();
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let mut command = folder.command("@square");
    command
        .env("TURTLE_TRAILS_PORT", port.to_string())
        .env("BROWSER", "false:mv %s opened");
    let served = Served::by(&folder, &mut command);
    wait_for("the browser", || {
        folder.path("opened").exists().then_some(())
    });
    assert_eq!(served.parts().0, format!("127.0.0.1:{port}"));
}

#[test]
fn the_browser_that_the_variable_names_gets_a_private_file_that_leads_to_the_address() {
    let folder = Folder::new();
    folder.write("my browser", "#!/bin/sh\necho \"$@\" > opened");
    fs::set_permissions(folder.path("my browser"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = folder.command("@square");
    let served = Served::by(&folder, command.env("BROWSER", folder.path("my browser")));
    let opened = || fs::read_to_string(folder.path("opened")).ok();
    let opened = wait_for("the browser", || {
        opened().filter(|line| line.ends_with('\n'))
    });
    let file = opened.trim();
    assert!(fs::read_to_string(file).unwrap().contains(&served.address));
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o77, 0);
    fs::remove_file(file).unwrap();
}

#[test]
fn unasked_a_program_saves_its_picture_and_mentions_the_browser() {
    let outcome = Folder::new().run("sleepwalker_curve 1");
    assert!(outcome.stderr.contains("saved as sleepwalker_curve.png"));
    assert!(outcome.stderr.contains("TURTLE_TRAILS_BROWSER=1") && outcome.code == Some(0));
}
