//! The library that the grader links to a team's project. It is no module of `pegs`.
//!
//! The program's arguments are a file, then `rows,row,column` for each start. It adds a line to the
//! file for each: what `answer` gave. It passes no judgement, so tampering gains nothing.

use std::fs::OpenOptions;
use std::io::Write;
use std::{env, panic, thread};

/// A place is a row and a column, both from 1.
type Place = (usize, usize);

/// A solver is a team's `answer`.
type Solver = fn(usize, Place) -> Option<Vec<(Place, Place)>>;

/// Purpose: writes down the `answer` for each start, on a stack of the size that students have.
///
/// Contract: `drive : Solver -> ()`
pub fn drive(answer: Solver) {
    let mut arguments = env::args().skip(1);
    let mut file = OpenOptions::new().append(true).open(arguments.next().unwrap()).unwrap();
    let starts: Vec<String> = arguments.collect();
    let work = move || {
        for start in starts {
            let numbers: Vec<usize> = start.split(',').map(|it| it.parse().unwrap()).collect();
            let line = reply(answer, numbers[0], (numbers[1], numbers[2])) + "\n";
            file.write_all(line.as_bytes()).unwrap();
        }
    };
    thread::Builder::new().stack_size(16 << 20).spawn(work).unwrap().join().unwrap();
}

/// Purpose: gives the team's answer for one start as JSON, or else the words of its panic.
///
/// Contract: `reply : Solver, number, Place -> string`
fn reply(answer: Solver, rows: usize, hole: Place) -> String {
    match panic::catch_unwind(|| answer(rows, hole)) {
        Ok(None) => "null".to_string(),
        Ok(Some(moves)) => {
            format!("{:?}", &moves[..moves.len().min(100)]).replace('(', "[").replace(')', "]")
        }
        Err(panic) => {
            let words = panic.downcast_ref::<String>().map(String::as_str);
            let words = words.or(panic.downcast_ref::<&str>().copied()).unwrap_or("");
            format!("panic {}", words.replace('\n', " ").chars().take(300).collect::<String>())
        }
    }
}
