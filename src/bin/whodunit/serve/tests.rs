//! Half-sent requests. Each test shortens only the limit that it is about, so none is a race.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::*;

const SHORT: Duration = Duration::from_millis(20);
const ENDLESS: Duration = Duration::from_secs(3600);

/// Turns a server that never hangs up into a failure instead of a stuck test.
const GIVE_UP: Duration = Duration::from_secs(120);

const HEADERS: &str = "POST /api HTTP/1.1\r\nHost: localhost\r\n";

/// All that a new server says before it hangs up on a client that sends `sent` and stays connected.
fn reply_to(sent: String, waits: Waits) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
    let address = listener.local_addr().unwrap();
    runtime.spawn(serve(listener, waits));
    let client = runtime.spawn_blocking(move || {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(GIVE_UP)).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    });
    runtime.block_on(client).unwrap()
}

fn whole_request(body: &str) -> String {
    format!("{HEADERS}Connection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

#[test]
fn a_silent_connection_is_dropped() {
    assert_eq!(reply_to(String::new(), Waits { headers: SHORT, body: ENDLESS }), "");
}

#[test]
fn unfinished_headers_are_dropped() {
    assert_eq!(reply_to(HEADERS.into(), Waits { headers: SHORT, body: ENDLESS }), "");
}

#[test]
fn an_unfinished_body_gets_an_error_that_names_the_limit() {
    for rest in ["Content-Length: 9\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"] {
        let reply = reply_to(format!("{HEADERS}{rest}"), Waits { headers: ENDLESS, body: SHORT });
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with("HTTP/1.1 408"), "{head}");
        let report: serde_json::Value = serde_json::from_str(body).unwrap();
        assert_eq!(report["limit"], true);
        assert_eq!(report["error"], "the request did not arrive within the limit of 0.02 s");
    }
}

#[test]
fn a_whole_request_is_answered_up_to_the_limit_on_its_size() {
    let waits = Waits { headers: ENDLESS, body: ENDLESS };
    let message = r#"{"command": "games"}"#;
    let largest = message.to_owned() + &" ".repeat(MOST_BYTES - message.len());
    assert!(reply_to(whole_request(&largest), waits).contains(r#"{"games":["#));
    assert!(reply_to(whole_request(&(largest + " ")), waits).starts_with("HTTP/1.1 413"));
}

#[test]
fn work_stops_when_nobody_waits_for_it() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let workers = Arc::new(Semaphore::new(1));
    let endless =
        r#"{"command": "simulate", "game": "clue", "strategies": ["best", "best", "best"], "games": 10000}"#;
    runtime.block_on(async {
        assert!(tokio::time::timeout(SHORT, answer(State(workers.clone()), endless.into())).await.is_err());
        // Left alone, the work would go on until its own limit.
        assert!(tokio::time::timeout(MOST_TIME / 2, workers.acquire()).await.is_ok());
    });
}
