//! The keys that `pegs watch` listens for.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{iter, thread};

use anyhow::{Context, Result};
use console::{Key, Term};

/// A request is what the student asks for with a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    /// The next hint.
    Hint,
    /// The list of exercises.
    List,
    /// The end of the watch.
    Quit,
}

/// Purpose: opens a channel for requests, on which Ctrl-C already asks to quit.
///
/// Contract: `with_ctrl_c : -> Result<(Sender<Request>, Receiver<Request>)>`
pub fn with_ctrl_c() -> Result<(Sender<Request>, Receiver<Request>)> {
    let (sender, requests) = mpsc::channel();
    let quit = sender.clone();
    ctrlc::set_handler(move || quit.send(Request::Quit).unwrap_or_default())
        .context("could not listen for Ctrl-C")?;
    Ok((sender, requests))
}

/// Purpose: has `sender` told of each key. Without a terminal, a key must be followed by Enter.
///
/// Contract: `listen : Sender<Request> -> ()`
pub fn listen(sender: Sender<Request>) {
    thread::spawn(move || {
        let terminal = Term::stdout();
        if terminal.is_term() && io::stdin().is_terminal() {
            pass_on(iter::from_fn(|| terminal.read_key_raw().ok()), &sender);
        } else {
            let lines = io::stdin().lines().map_while(Result::ok);
            pass_on(lines.filter_map(|line| line.chars().next().map(Key::Char)), &sender);
        }
    });
}

/// Purpose: sends what each of `keys` asks for, and reads no further than one that quits.
///
/// Contract: `pass_on : (listof Key), Sender<Request> -> ()`
fn pass_on(keys: impl Iterator<Item = Key>, sender: &Sender<Request>) {
    for key in keys {
        let request = match key {
            Key::Char('h' | 'H') => Request::Hint,
            Key::Char('l' | 'L') => Request::List,
            Key::Char('q' | 'Q') | Key::CtrlC => Request::Quit,
            _ => continue,
        };
        if sender.send(request).is_err() || request == Request::Quit {
            return;
        }
    }
}
