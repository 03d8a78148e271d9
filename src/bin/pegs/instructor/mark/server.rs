//! The server. It listens on the loopback address alone, and answers only its own page.
//!
//! Every path starts with a random token, so no other program or web page can guess one. A request
//! must also name this host, which a site that points its name here does not, and this origin.

use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, bail};
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Router, body};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::assess::fingerprint;
use crate::common::{Status, terminal};
use crate::instructor::grade::report::{self, Save};
use crate::review::sheet;

/// The most bytes that a request may send.
const MAX_BYTES: usize = 1 << 20;

/// Why a path gets no answer.
pub const NO_PAGE: &str = "there is no such page";

/// The scripts, by their paths.
const SCRIPTS: [(&str, &str); 10] = [
    ("/desk.js", include_str!("page/desk.js")),
    ("/elements.js", include_str!("page/elements.js")),
    ("/meeting.js", include_str!("page/meeting.js")),
    ("/practice.js", include_str!("page/practice.js")),
    ("/review.js", include_str!("page/review.js")),
    ("/saving.js", include_str!("page/saving.js")),
    ("/screen.js", include_str!("page/screen.js")),
    ("/team.js", include_str!("page/team.js")),
    ("/verdict.js", include_str!("page/verdict.js")),
    ("/view.js", include_str!("page/view.js")),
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
pub trait Screen: Send {
    /// Purpose: gives what the page asks for at `path`.
    ///
    /// Contract: `get : Screen, (listof string) -> Result<Value>`
    fn get(&mut self, path: &[&str]) -> Result<Value>;

    /// Purpose: saves the `request` that the page sent, and gives the ids of what it stored.
    ///
    /// Contract: `save : Screen, Save -> Result<(listof string)>`
    fn save(&mut self, _request: Save) -> Result<Vec<String>> {
        bail!("this page saves nothing")
    }
}

/// A shared screen takes one request at a time.
type SharedScreen = Arc<Mutex<dyn Screen>>;

/// Purpose: serves `screen`, which `script` draws, at `port` until the program is stopped. It prints
/// the address, and `opens` it in a browser if a person is at the terminal.
///
/// Contract: `serve : Screen, string, number, boolean -> Result<Status>`
pub fn serve(
    screen: impl Screen + 'static,
    script: &str,
    port: u16,
    opens: bool,
) -> Result<Status> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = runtime
        .block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
        .map_err(|error| anyhow!("could not listen on port {port}: {error}. Try another --port"))?;
    let host = listener.local_addr()?.to_string();
    let draw = || getrandom::u64().map_err(|error| anyhow!("could not make a token: {error}"));
    let token = format!("{:016x}{:016x}", draw()?, draw()?);
    let address = format!("http://{host}/{token}/");
    terminal::say(&format!("Mark at {address}\nPress Ctrl+C here when you have finished."))?;
    if opens && io::stdout().is_terminal() && open::that_detached(&address).is_err() {
        terminal::note("No browser could be started. Open that address yourself.");
    }
    let site = Router::new().nest(&format!("/{token}/"), routes(script));
    let site = site.layer(middleware::from_fn_with_state((host, token), guard));
    let site = site.with_state(Arc::new(Mutex::new(screen)) as SharedScreen);
    runtime.block_on(async { axum::serve(listener, site).await })?;
    Ok(Status::Done)
}

/// Purpose: gives `state` with its version, or null if the page has the `known` version already.
///
/// Contract: `news : Value, string -> Value`
pub fn news(mut state: Value, known: &str) -> Value {
    state["version"] = fingerprint(&state).into();
    if state["version"] == known { Value::Null } else { state }
}

/// Purpose: routes each path after the token to a file of the page of `script`, or else to the screen.
///
/// Contract: `routes : string -> Router<SharedScreen>`
fn routes(script: &str) -> Router<SharedScreen> {
    let page = include_str!("page/page.html").replace("@SCRIPT@", script);
    let styles = [report::STYLE, sheet::STYLE, include_str!("page/style.css")].concat();
    let mut routes = Router::new()
        .route("/", get(Html(page)))
        .route("/style.css", get(([(CONTENT_TYPE, "text/css")], styles)))
        .route("/{*path}", any(respond));
    for (path, script) in SCRIPTS {
        routes = routes.route(path, get(([(CONTENT_TYPE, "text/javascript")], script)));
    }
    routes
}

/// Purpose: passes `request` on to `next`, unless it lacks the secret `token`, or is for another
/// `host`, or comes from another site.
///
/// Contract: `guard : State<(string, string)>, Request, Next -> Response`
async fn guard(
    State((host, token)): State<(String, String)>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    // The time taken to compare fingerprints does not tell how much of a guess was right.
    let is_ours = fingerprint(&request.uri().path().split('/').nth(1)) == fingerprint(&token)
        && headers.get("Host").is_some_and(|named| *named == host)
        && headers.get("Origin").is_none_or(|origin| *origin == format!("http://{host}"));
    match is_ours {
        true => (RULES, next.run(request).await).into_response(),
        false => {
            (StatusCode::FORBIDDEN, "Open the address that `pegs mark` printed.").into_response()
        }
    }
}

/// Purpose: answers `request` from `screen`, as JSON.
///
/// Contract: `respond : State<SharedScreen>, Request -> (StatusCode, string)`
async fn respond(State(screen): State<SharedScreen>, request: Request) -> (StatusCode, String) {
    let (status, error) = match consult(&screen, request).await {
        Ok(value) => return (StatusCode::OK, value.to_string()),
        // A disk may come back, so the page tries again. What is refused will be refused again.
        Err(error) if error.chain().any(|cause| cause.is::<io::Error>()) => {
            (StatusCode::SERVICE_UNAVAILABLE, error)
        }
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, error),
    };
    (status, json!({ "error": format!("{error:#}") }).to_string())
}

/// Purpose: has `screen` save what `request` posts, or give what it asks for.
///
/// Contract: `consult : SharedScreen, Request -> Result<Value>`
async fn consult(screen: &SharedScreen, request: Request) -> Result<Value> {
    let (head, body) = request.into_parts();
    let bytes = body::to_bytes(body, MAX_BYTES).await.ok().context("that is too long to save")?;
    let mut screen = screen.lock().ok().context("pegs mark has failed. Run it again")?;
    if head.method != Method::POST {
        return screen.get(&Vec::from_iter(head.uri.path().split('/').skip(1)));
    }
    // Read by way of a value, a refusal says nothing of lines and columns of JSON.
    Ok(screen.save(serde_json::from_value(serde_json::from_slice(&bytes)?)?)?.into())
}
