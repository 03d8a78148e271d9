//! The server. It listens on the loopback address alone, and answers only its own page.
//!
//! Every path starts with a random token, so no other program or web page can guess one. A request
//! must also name this host, which a site that points its name here does not, and this origin.

use std::io::{self, IsTerminal, Read, Write};
use std::net::Ipv4Addr;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use tiny_http::{Method, Request, Server, StatusCode};

use crate::common::terminal::{self, Status};
use crate::instructor::grade::report;
use crate::review::sheet;

/// The most bytes that a request may send.
const MAX_BYTES: u64 = 1 << 20;

/// The scripts, by name.
const SCRIPTS: [(&str, &str); 9] = [
    ("desk.js", include_str!("page/desk.js")),
    ("elements.js", include_str!("page/elements.js")),
    ("groups.js", include_str!("page/groups.js")),
    ("item.js", include_str!("page/item.js")),
    ("meeting.js", include_str!("page/meeting.js")),
    ("saving.js", include_str!("page/saving.js")),
    ("team.js", include_str!("page/team.js")),
    ("verdict.js", include_str!("page/verdict.js")),
    ("view.js", include_str!("page/view.js")),
];

/// What the browser is told with every answer: to run only these scripts, and to keep nothing.
const RULES: &str = "\
    Content-Security-Policy: default-src 'none'; script-src 'self'; connect-src 'self'; \
        img-src data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'\r\n\
    Cache-Control: no-store\r\n\
    Referrer-Policy: same-origin\r\n\
    X-Content-Type-Options: nosniff\r\n";

/// A screen is what one of the two pages shows and saves.
pub trait Screen {
    /// The name of the script that draws it.
    const SCRIPT: &str;

    /// Purpose: gives what the page asks for at `path`, if there is such a thing.
    ///
    /// Contract: `get : Screen, (listof string) -> Result<Value or false>`
    fn get(&mut self, path: &[&str]) -> Result<Option<Value>>;

    /// Purpose: saves the `body` that the page sent to `path`, and gives what it then shows.
    ///
    /// Contract: `post : Screen, (listof string), string -> Result<Value or false>`
    fn post(&mut self, path: &[&str], body: &str) -> Result<Option<Value>>;
}

/// An answer is an HTTP status, a type of content, and the content.
type Answer = (u16, &'static str, String);

/// Purpose: serves `screen` at `port` until the program is stopped. It prints the address, and
/// `opens` it in a browser if a person is at the terminal.
///
/// Contract: `serve : Screen, number, boolean -> Result<Status>`
pub fn serve(mut screen: impl Screen, port: u16, opens: bool) -> Result<Status> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("could not listen on port {port}: {error}. Try another --port"))?;
    let host = server.server_addr().to_string();
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| anyhow!("could not make a token: {error}"))?;
    let token = format!("{:032x}", u128::from_le_bytes(random));
    let address = format!("http://{host}/{token}/");
    terminal::say(&format!("Mark at {address}\nPress Ctrl+C here when you have finished."))?;
    if opens && io::stdout().is_terminal() && open::that_detached(&address).is_err() {
        terminal::note("No browser could be started. Open that address yourself.");
    }
    for mut request in server.incoming_requests() {
        let answer = match admitted(&request, &host, &token) {
            Some(path) => answer(&mut screen, &mut request, &path),
            None => (403, "text/plain", "Open the address that `pegs mark` printed.".into()),
        };
        // A client that is slow, or has gone, holds up nobody else.
        thread::spawn(move || send(request, answer));
    }
    Ok(Status::Done)
}

/// Purpose: sends `answer` to whoever made `request`, and has them close the connection. While
/// connections stay open, `tiny_http` can leave a new one waiting for ever, and its own responses
/// cannot carry that header.
///
/// Contract: `send : Request, Answer -> io::Result<()>`
fn send(request: Request, (status, kind, content): Answer) -> io::Result<()> {
    let (reason, length) = (StatusCode(status).default_reason_phrase(), content.len());
    let response = format!(
        "HTTP/1.1 {status} {reason}\r\nConnection: close\r\n{RULES}\
         Content-Type: {kind}; charset=utf-8\r\nContent-Length: {length}\r\n\r\n{content}"
    );
    let mut writer = request.into_writer();
    writer.write_all(response.as_bytes())?;
    writer.flush()
}

/// Purpose: gives the path that `request` asks for after the `token`, unless it lacks the token, or
/// is for another `host`, or comes from another site.
///
/// Contract: `admitted : Request, string, string -> string or false`
fn admitted(request: &Request, host: &str, token: &str) -> Option<String> {
    let header =
        |name| request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str());
    let (given, path) = request.url().strip_prefix('/')?.split_once('/')?;
    // Every byte is compared, so that the time taken does not tell how much of a guess was right.
    let wrong = given.bytes().zip(token.bytes()).filter(|(given, right)| given != right).count();
    let is_ours = header("Host") == Some(host)
        && header("Origin").is_none_or(|origin| origin == format!("http://{host}"));
    (is_ours && wrong == 0 && given.len() == token.len()).then(|| path.into())
}

/// Purpose: answers `request`, which is for `path`, from the page's own files or from `screen`.
///
/// Contract: `answer : Screen, Request, string -> Answer`
fn answer<S: Screen>(screen: &mut S, request: &mut Request, path: &str) -> Answer {
    let parts: Vec<&str> = path.split('/').collect();
    let script = SCRIPTS.iter().find(|&&(name, _)| name == path);
    let result = match (request.method(), path, script) {
        (Method::Get, "", _) => {
            return (
                200,
                "text/html",
                include_str!("page/page.html").replace("@SCRIPT@", S::SCRIPT),
            );
        }
        (Method::Get, "style.css", _) => {
            let styles = [report::STYLE, sheet::STYLE, include_str!("page/style.css")];
            return (200, "text/css", styles.concat());
        }
        (Method::Get, _, Some(&(_, script))) => return (200, "text/javascript", script.into()),
        (Method::Get, ..) => screen.get(&parts),
        (Method::Post, ..) => body(request).and_then(|body| screen.post(&parts, &body)),
        _ => Ok(None),
    };
    let (status, value) = match result {
        Ok(Some(value)) => (200, value),
        Ok(None) => (404, json!({ "error": "there is no such page" })),
        // A disk may come back, so the page tries again. What is refused will be refused again.
        Err(error) if error.chain().any(|cause| cause.is::<io::Error>()) => {
            (503, json!({ "error": format!("{error:#}") }))
        }
        Err(error) => (422, json!({ "error": format!("{error:#}") })),
    };
    (status, "application/json", value.to_string())
}

/// Purpose: reads the text that `request` sends, unless there is too much of it.
///
/// Contract: `body : Request -> Result<string>`
fn body(request: &mut Request) -> Result<String> {
    let mut bytes = Vec::new();
    request.as_reader().take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "that is too long to save");
    String::from_utf8(bytes).context("that is not text")
}
