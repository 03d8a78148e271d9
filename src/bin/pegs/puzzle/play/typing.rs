//! Asking the player what to do next, and understanding a typed move however it is punctuated.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, bail, ensure};
use pegs::chess::{self, Piece};
use pegs::draw::svg::plain;
use pegs::grid::Posn;
use pegs::peg::{self, Move};
use pegs::read;

use crate::common::terminal::{print, say};
use crate::puzzle::game::AnyGame;

/// The most bytes of a line that are looked at.
const LONGEST_LINE: u64 = 200;

/// Purpose: says how a move of `game` may be written, and how it is drawn.
///
/// Contract: `help : AnyGame -> string`
pub fn help(game: &AnyGame) -> String {
    let spellings = if let AnyGame::Chess(_) = game {
        "A move is the square of the piece that captures, then the square of the piece\n\
         that it takes: a1 b2. Chess players may write Bxb2."
    } else {
        "A move is the peg that jumps, then the hole in which it lands. Name each by its\n\
         row and column (4,2), by its column's letter and its row (b4), or by its number\n\
         in reading order (8)."
    };
    format!("{spellings}\n{}", game.legend())
}

/// Purpose: lists the legal moves of `game` that `typed` could mean, or says why it is none. A move
/// is its two ends, or just one. A jump may also be its three holes.
///
/// Contract: `meant : AnyGame, string -> Result<(listof Move)>`
pub fn meant(game: &AnyGame, typed: &str) -> Result<Vec<Move>> {
    let place = |name: &String| match game {
        AnyGame::Chess(puzzle) => read::square(name, &puzzle.board),
        _ => read::position(name, &plain(&game.rows().join("/"))),
    };
    let places: Vec<Posn> = places(typed).iter().map(place).collect::<Result<_, _>>()?;
    let mut legal = game.moves();
    let attempt = match (game, &places[..]) {
        (AnyGame::Chess(puzzle), &[at]) => {
            legal.retain(|capture| is_called(&puzzle.board, capture, typed, at));
            ensure!(!legal.is_empty(), "no capture fits {typed}. Give both squares to see why");
            return Ok(legal);
        }
        (_, &[end]) => {
            legal.retain(|jump| jump.from == end || jump.to == end);
            ensure!(!legal.is_empty(), "no jump starts or ends at {end}");
            return Ok(legal);
        }
        (AnyGame::Chess(_), &[from, to]) => Move { from, over: to, to },
        (_, &[from, to]) => peg::jump((from.row, from.column), (to.row, to.column)),
        (AnyGame::Pegs(_) | AnyGame::Judged(_), &[from, over, to]) => Move { from, over, to },
        _ => return Ok(Vec::new()),
    };
    if let Some(why) = game.why_illegal(attempt)? {
        bail!("{why} (your move was {} to {})", game.place(attempt.from), game.place(attempt.to));
    }
    ensure!(legal.contains(&attempt), "that jump does not pass over {}", attempt.over);
    Ok(vec![attempt])
}

/// Purpose: tells whether `typed`, which names just the square `at`, means `capture` on `board`. Alone,
/// that is the square of the piece that captures. After its letter, its file or an `x`, as in `Nxb2`,
/// it is the square that is taken.
///
/// Contract: `is_called : chess::Board, Move, string, Posn -> boolean`
fn is_called(board: &chess::Board, capture: &Move, typed: &str, at: Posn) -> bool {
    let start = typed.to_ascii_lowercase().find(&chess::square_name(board, at)).unwrap_or(0);
    let letter = String::from_iter(chess::piece_at(board, capture.from).map(Piece::letter));
    let file = chess::square_name(board, capture.from).replace(char::is_numeric, "");
    let takers = ["", &letter, &letter.to_lowercase(), &file, &format!("{letter}{file}")];
    match typed[..start].trim_matches(|it: char| !it.is_alphabetic()) {
        "" => capture.from == at,
        name => capture.to == at && takers.contains(&name.trim_end_matches(['x', 'X', ' '])),
    }
}

/// Purpose: lists the places that `typed` names, in order, each as `a3`, `3,1` or a hole's `4`.
/// Four or six bare numbers are rows and columns, and so are two with a comma between them.
///
/// Contract: `places : string -> (listof string)`
fn places(typed: &str) -> Vec<String> {
    let names = names(&typed.to_lowercase().replace("to", " "));
    let are_numbers = names.iter().all(|name| name.starts_with(|c: char| c.is_ascii_digit()));
    let are_pairs = matches!(names.len(), 4 | 6) || names.len() == 2 && typed.contains(',');
    if are_numbers && are_pairs {
        names.chunks(2).map(|pair| pair.join(",")).collect()
    } else {
        names
    }
}

/// Purpose: lists the numbers in `text`, each with the letter just before it if it has one. An `x`
/// straight after a number only parts it from the next.
///
/// Contract: `names : string -> (listof string)`
fn names(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let mut names = Vec::new();
    let mut start = 0;
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let letter = match characters[..start] {
            [.., '0'..='9', 'x'] => None,
            [.., letter @ 'a'..='z'] => Some(letter),
            _ => None,
        };
        if run[0].is_ascii_digit() {
            names.push(letter.iter().chain(run).collect());
        }
        start += run.len();
    }
    names
}

/// Purpose: shows a prompt for `what` and gives the player's answer, unless that is to leave. The
/// end of the input means the same.
///
/// Contract: `ask : string -> Result<string or false>`
pub fn ask(what: &str) -> Result<Option<String>> {
    print(&format!("{what}> "))?;
    let line = next_line().context("could not read standard input")?;
    if line.is_none() || !io::stdin().is_terminal() {
        // A terminal shows what is typed. Piped answers need showing, to make a whole transcript.
        say(line.as_deref().unwrap_or_default())?;
    }
    let answer = line.map(|line| line.trim_end_matches(['.', '!']).to_string());
    let answer = answer.filter(|it| !["q", "quit", "exit"].contains(&it.to_lowercase().as_str()));
    if answer.is_none() {
        say("Thanks for playing.")?;
    }
    Ok(answer)
}

/// Purpose: gives the visible text of the next line of standard input, if there is one.
///
/// Contract: `next_line : -> Result<string or false>`
fn next_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let is_invisible = |c: char| c.is_control() || c == '\u{FEFF}';
    Ok(Some(String::from_utf8_lossy(&bytes).replace(is_invisible, " ").trim().to_string()))
}
