//! What a program has printed, kept to a bounded size however much it prints.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process;
use std::sync::Mutex;

/// What begins a line that is a message. In a message, a zero byte stands for a line break.
const MESSAGE: u8 = 0x1e;

/// How many bytes are kept from the start of what lies between two messages, and from its end.
const KEPT: usize = 16 << 10;

/// How many bytes of messages are kept. Once half is used, what lies between them is left out.
const KEPT_IN_ALL: usize = 32 << 20;

/// The longest line that is read in one piece, in bytes.
const LONGEST_LINE: u64 = 1 << 20;

/// A message is one thing that our own code in the program has said.
pub struct Message {
    /// What it says.
    pub text: String,
    /// What else the program had printed since the message before.
    pub printed: String,
    /// How many seconds the program had been charged by then.
    pub seconds: f64,
}

/// A transcript is a program's messages, and all else that it has printed.
#[derive(Default)]
pub struct Transcript {
    /// The messages, in order.
    pub messages: Vec<Message>,
    /// How many bytes it has printed outside them.
    pub bytes: usize,
    /// How many seconds it has been charged.
    pub seconds: f64,
    /// How many bytes the messages hold.
    held: usize,
    /// The start of what came after the last message.
    first: Vec<u8>,
    /// The end of that.
    last: Vec<u8>,
}

impl Transcript {
    /// Purpose: gives what was printed after the last message, less the middle if there was much.
    ///
    /// Contract: `rest : Transcript -> string`
    pub fn rest(&self) -> String {
        let gap: &[u8] = if self.last.len() > KEPT { b"\n[more was printed]\n" } else { b"" };
        let end = &self.last[self.last.len().saturating_sub(KEPT)..];
        String::from_utf8_lossy(&[&self.first, gap, end].concat()).replace("\r\n", "\n")
    }

    /// Purpose: gives all that was printed and kept, without the messages.
    ///
    /// Contract: `all : Transcript -> string`
    pub fn all(&self) -> String {
        self.messages.iter().map(|it| it.printed.as_str()).collect::<String>() + &self.rest()
    }

    /// Purpose: records one more `line`.
    ///
    /// Contract: `add : Transcript, (listof byte) -> ()`
    fn add(&mut self, line: &[u8]) {
        if let Some(message) = line.strip_prefix(&[MESSAGE]) {
            let text = String::from_utf8_lossy(message).trim_end_matches('\n').replace('\0', "\n");
            return self.receive(text);
        }
        self.bytes += line.len();
        let (start, end) = line.split_at(line.len().min(KEPT - self.first.len()));
        self.first.extend_from_slice(start);
        self.last.extend_from_slice(end);
        if self.last.len() > 4 * KEPT {
            self.last.drain(..self.last.len() - 2 * KEPT);
        }
    }

    /// Purpose: records the message `text`, and with it what has been printed since the last.
    ///
    /// Contract: `receive : Transcript, string -> ()`
    fn receive(&mut self, text: String) {
        let mut printed = if self.held < KEPT_IN_ALL / 2 { self.rest() } else { String::new() };
        // This is the line break with which every message starts.
        printed.pop();
        (self.first, self.last) = (Vec::new(), Vec::new());
        self.held += text.len() + printed.len() + size_of::<Message>();
        // A message is known by its place, so only the last ones may be lost.
        if self.held < KEPT_IN_ALL {
            self.messages.push(Message { text, printed, seconds: self.seconds });
        }
    }
}

/// Purpose: copies `output` into `transcript` until it ends.
///
/// Contract: `listen : Read, Mutex<Transcript> -> ()`
pub fn listen(output: impl Read, transcript: &Mutex<Transcript>) {
    let (mut output, mut line) = (BufReader::with_capacity(1 << 16, output), Vec::new());
    while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
        transcript.lock().expect("no listener panics").add(&line);
        line.clear();
    }
}

/// Purpose: sends `text` as a message to the program that started this one.
///
/// Contract: `tell : string -> ()`
pub fn tell(text: &str) {
    let line = format!("\n{}{}\n", char::from(MESSAGE), text.replace('\n', "\0"));
    if io::stdout().write_all(line.as_bytes()).is_err() {
        // Nobody is listening any more.
        process::exit(1);
    }
}
