//! The server. It listens on the loopback address alone, and answers only its own page.
//!
//! Every path starts with a random token, so no other program or web page can guess one. A request
//! must also name this host, which a site that points its name here does not, and this origin.

use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, bail};
use axum::Router;
use axum::body::{self, Body};
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, request::Parts};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::common::terminal::{self, Status};
use crate::instructor::grade::report;
use crate::review::sheet;

/// The most bytes that a request may send.
const MAX_BYTES: usize = 1 << 20;

/// The scripts, by name.
const SCRIPTS: [(&str, &str); 14] = [
    ("desk.js", include_str!("page/desk.js")),
    ("elements.js", include_str!("page/elements.js")),
    ("field.js", include_str!("page/field.js")),
    ("groups.js", include_str!("page/groups.js")),
    ("item.js", include_str!("page/item.js")),
    ("meeting.js", include_str!("page/meeting.js")),
    ("practice.js", include_str!("page/practice.js")),
    ("question.js", include_str!("page/question.js")),
    ("review.js", include_str!("page/review.js")),
    ("saving.js", include_str!("page/saving.js")),
    ("still.js", include_str!("page/still.js")),
    ("team.js", include_str!("page/team.js")),
    ("verdict.js", include_str!("page/verdict.js")),
    ("view.js", include_str!("page/view.js")),
];

/// What the browser is told with every answer: to run only these scripts, and to keep nothing.
const RULES: [(&str, &str); 4] = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; \
         style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    ),
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
];

/// A screen is what one of the pages shows and saves.
pub trait Screen: Send + 'static {
    /// The name of the script that draws it.
    const SCRIPT: &str;

    /// Purpose: gives what the page asks for at `path`, if there is such a thing.
    ///
    /// Contract: `get : Screen, (listof string) -> Result<Value or false>`
    fn get(&mut self, path: &[&str]) -> Result<Option<Value>>;

    /// Purpose: saves the `body` that the page sent, and gives what it then shows.
    ///
    /// Contract: `post : Screen, string -> Result<Value>`
    fn post(&mut self, _body: &str) -> Result<Value> {
        bail!("this page saves nothing")
    }
}

/// A site is a screen, with the one address at which it may be reached.
struct Site<S> {
    /// The screen, which takes one request at a time.
    screen: Mutex<S>,
    /// The loopback address, with the port.
    host: String,
    /// The secret with which every path starts.
    token: String,
}

/// Purpose: serves `screen` at `port` until the program is stopped. It prints the address, and
/// `opens` it in a browser if a person is at the terminal.
///
/// Contract: `serve : Screen, number, boolean -> Result<Status>`
pub fn serve<S: Screen>(screen: S, port: u16, opens: bool) -> Result<Status> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = runtime
        .block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
        .map_err(|error| anyhow!("could not listen on port {port}: {error}. Try another --port"))?;
    let host = listener.local_addr()?.to_string();
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| anyhow!("could not make a token: {error}"))?;
    let token = format!("{:032x}", u128::from_le_bytes(random));
    let address = format!("http://{host}/{token}/");
    terminal::say(&format!("Mark at {address}\nPress Ctrl+C here when you have finished."))?;
    if opens && io::stdout().is_terminal() && open::that_detached(&address).is_err() {
        terminal::note("No browser could be started. Open that address yourself.");
    }
    let site = Arc::new(Site { screen: Mutex::new(screen), host, token });
    let router = Router::new().fallback(respond::<S>).with_state(site);
    runtime.block_on(async { axum::serve(listener, router).await })?;
    Ok(Status::Done)
}

/// Purpose: answers `request` from the page's own files or from the screen of `site`, if it is
/// admitted.
///
/// Contract: `respond : State<Site>, Request -> Response`
async fn respond<S: Screen>(State(site): State<Arc<Site<S>>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let Some(path) = site.admitted(&head) else {
        let advice = "Open the address that `pegs mark` printed.";
        return reply(StatusCode::FORBIDDEN, "text/plain", advice.into());
    };
    if let Some((kind, text)) = file(path, S::SCRIPT).filter(|_| head.method == Method::GET) {
        return reply(StatusCode::OK, kind, text);
    }
    let (status, value) = match site.consult(&head.method, path, body).await {
        Ok(Some(value)) => (StatusCode::OK, value),
        Ok(None) => (StatusCode::NOT_FOUND, json!({ "error": "there is no such page" })),
        // A disk may come back, so the page tries again. What is refused will be refused again.
        Err(error) if error.chain().any(|cause| cause.is::<io::Error>()) => {
            (StatusCode::SERVICE_UNAVAILABLE, json!({ "error": format!("{error:#}") }))
        }
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, json!({ "error": format!("{error:#}") })),
    };
    reply(status, "application/json", value.to_string())
}

impl<S: Screen> Site<S> {
    /// Purpose: gives the path that `head` asks for after the token, unless it lacks the token, or
    /// is for another host, or comes from another site.
    ///
    /// Contract: `admitted : Site, Parts -> string or false`
    fn admitted<'a>(&self, head: &'a Parts) -> Option<&'a str> {
        let Site { host, token, .. } = self;
        let (given, path) = head.uri.path().strip_prefix('/')?.split_once('/')?;
        // Every byte is compared, so that the time taken does not tell how much of a guess was right.
        let wrong =
            given.bytes().zip(token.bytes()).filter(|(given, right)| given != right).count();
        let is_ours = head.headers.get("Host")? == host
            && head.headers.get("Origin").is_none_or(|origin| *origin == format!("http://{host}"));
        (is_ours && wrong == 0 && given.len() == token.len()).then_some(path)
    }

    /// Purpose: asks the screen for `path`, or has it save `body` there, as `method` says.
    ///
    /// Contract: `consult : Site, Method, string, Body -> Result<Value or false>`
    async fn consult(&self, method: &Method, path: &str, body: Body) -> Result<Option<Value>> {
        let bytes =
            body::to_bytes(body, MAX_BYTES).await.ok().context("that is too long to save")?;
        let text = str::from_utf8(&bytes).context("that is not text")?;
        let mut screen = self.screen.lock().ok().context("pegs mark has failed. Run it again")?;
        match *method {
            Method::GET => screen.get(&Vec::from_iter(path.split('/'))),
            Method::POST if path == "save" => screen.post(text).map(Some),
            _ => Ok(None),
        }
    }
}

/// Purpose: gives the type and the text of the file at `path`, of the page that runs `script`.
///
/// Contract: `file : string, string -> (string, string) or false`
fn file(path: &str, script: &str) -> Option<(&'static str, String)> {
    let styles = [report::STYLE, sheet::STYLE, include_str!("page/style.css")];
    match path {
        "" => Some(("text/html", include_str!("page/page.html").replace("@SCRIPT@", script))),
        "style.css" => Some(("text/css", styles.concat())),
        _ => SCRIPTS
            .iter()
            .find(|(name, _)| *name == path)
            .map(|(_, text)| ("text/javascript", text.to_string())),
    }
}

/// Purpose: makes a response with `status`, whose `content` is of the type `kind`.
///
/// Contract: `reply : StatusCode, string, string -> Response`
fn reply(status: StatusCode, kind: &str, content: String) -> Response {
    (status, RULES, [("Content-Type", format!("{kind}; charset=utf-8"))], content).into_response()
}
