//! A web server with one page. Other people may share the machine, so it shows and takes
//! nothing unless the address holds the secret.

use super::tab::{self, Event};
use crate::window::page;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

/// The same port every time lets a tunnel stay. If it is taken, any other does.
const USUAL_PORT: u16 = 8420;
/// One more unfinished request than this takes the place of the oldest.
const MAX_UNFINISHED: usize = 64;
const MAX_REQUEST: usize = 64 << 10;
const MAX_SILENCE: Duration = Duration::from_secs(10);

const HEADERS: &str = "Content-Type: text/html; charset=utf-8\r\n\
    Content-Security-Policy: default-src 'none'; script-src 'unsafe-inline'; \
        style-src 'unsafe-inline'; img-src data:; connect-src 'self' ws: wss:\r\n\
    Referrer-Policy: no-referrer\r\n\
    Cache-Control: no-store\r\n\
    Connection: close\r\n";
const REFUSAL: &str = "Use the whole address that your program printed. Each run has a new one.";

/// Serves for as long as the program runs. Returns the port and the secret.
pub fn start(events: SyncSender<Event>) -> io::Result<(u16, String)> {
    let chosen = std::env::var("TURTLE_TRAILS_PORT").unwrap_or_default();
    let ports = match chosen.trim().parse() {
        Ok(port) => [port; 2],
        Err(_) if chosen.is_empty() => [USUAL_PORT, 0],
        Err(_) => return Err(io::Error::other("TURTLE_TRAILS_PORT is no port number")),
    };
    let places = ports.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let listener = TcpListener::bind(&places[..])?;
    let secret = format!("{:032x}", rand::random::<u128>());
    let address = (listener.local_addr()?.port(), secret.clone());
    thread::spawn(move || accept(&listener, &secret, &events));
    Ok(address)
}

fn accept(listener: &TcpListener, secret: &str, events: &SyncSender<Event>) {
    let mut unfinished: Vec<Weak<TcpStream>> = Vec::new();
    for (stream, number) in listener.incoming().zip(0..) {
        let Ok(stream) = stream.map(Arc::new) else {
            thread::sleep(Duration::from_millis(100)); // there may be too many open files
            continue;
        };
        unfinished.retain(|other| other.strong_count() > 0);
        if unfinished.len() >= MAX_UNFINISHED
            && let Some(oldest) = unfinished.remove(0).upgrade()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        unfinished.push(Arc::downgrade(&stream));
        let (secret, events) = (secret.to_owned(), events.clone());
        let _ = thread::Builder::new().spawn(move || {
            if let Ok(Some(socket)) = answer(&stream, &secret) {
                drop(stream);
                tab::talk(socket, number, &events);
            }
        });
    }
}

/// Answers one request. Returns the connection if that has made it a WebSocket.
fn answer(mut stream: &TcpStream, secret: &str) -> io::Result<Option<TcpStream>> {
    stream.set_read_timeout(Some(MAX_SILENCE))?;
    stream.set_write_timeout(Some(MAX_SILENCE))?;
    let (mut request, mut length) = (vec![0; MAX_REQUEST], 0);
    let verdict = loop {
        match stream.read(&mut request[length..])? {
            0 => break Access::Refused,
            more => length += more,
        }
        if let Some(verdict) = access(&request[..length], secret) {
            break verdict;
        }
    };
    stream.write_all(reply(&verdict).as_bytes())?;
    let is_socket = matches!(verdict, Access::Socket { .. });
    is_socket.then(|| stream.try_clone()).transpose()
}

#[derive(Debug, PartialEq)]
enum Access {
    Refused,
    Page,
    Socket { key: Vec<u8> },
}

/// What a request gets. `None` while it is not whole.
fn access(bytes: &[u8], secret: &str) -> Option<Access> {
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    match request.parse(bytes) {
        Ok(status) if status.is_partial() => return None,
        Ok(_) => {}
        Err(_) => return Some(Access::Refused),
    }
    // A proxy may leave its own part of the path in front.
    let path = request.path?.split('?').next()?;
    let last_part = path.trim_end_matches('/').rsplit('/').next()?;
    if request.method != Some("GET") || !is_same_secret(last_part, secret) {
        return Some(Access::Refused);
    }
    let is_key = |header: &&httparse::Header| header.name.eq_ignore_ascii_case("Sec-WebSocket-Key");
    Some(match request.headers.iter().find(is_key) {
        Some(header) => Access::Socket {
            key: header.value.to_vec(),
        },
        None => Access::Page,
    })
}

/// It looks at every letter, so that its time does not tell how many were right.
fn is_same_secret(given: &str, secret: &str) -> bool {
    let pairs = given.bytes().zip(secret.bytes());
    given.len() == secret.len() && pairs.fold(0, |wrong, (a, b)| wrong | (a ^ b)) == 0
}

fn reply(access: &Access) -> String {
    let (html, script, link) = (page::HTML, page::SCRIPT, include_str!("socket.js"));
    let (status, body) = match access {
        Access::Refused => ("403 Forbidden", REFUSAL.to_owned()),
        Access::Page => ("200 OK", format!("{html}<script>{script}{link}</script>")),
        Access::Socket { key } => {
            // RFC 6455, section 4.2.2.
            let salted = [key, &b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"[..]].concat();
            let proof = BASE64_STANDARD.encode(sha1_smol::Sha1::from(salted).digest().bytes());
            return format!(
                "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
                 Sec-WebSocket-Accept: {proof}\r\n\r\n"
            );
        }
    };
    let length = body.len();
    format!("HTTP/1.1 {status}\r\n{HEADERS}Content-Length: {length}\r\n\r\n{body}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_that_ends_in_the_secret_gets_the_page() {
        let access = |line: &str| access(format!("{line} HTTP/1.1\r\n\r\n").as_bytes(), "abc");
        for line in ["GET /abc/", "GET /abc", "GET /user/x/proxy/80/abc/?id=1"] {
            assert_eq!(access(line), Some(Access::Page), "{line}");
        }
        for line in [
            "GET /",
            "GET /ab/",
            "GET /abcd/",
            "GET /abd/",
            "GET /?abc",
            "GET /abc/../Cargo.toml",
            "POST /abc/",
            "\0",
        ] {
            assert_eq!(access(line), Some(Access::Refused), "{line}");
        }
    }

    #[test]
    fn the_handshake_is_that_of_rfc_6455() {
        let request = b"GET /abc/ HTTP/1.1\r\nsec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";
        assert_eq!(access(&request[..40], "abc"), None);
        assert_eq!(access(request, "other"), Some(Access::Refused));
        let reply = reply(&access(request, "abc").unwrap());
        assert!(reply.ends_with("Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n\r\n"));
    }
}
