//! Asking a team's `answer` about every start. The replies are judged elsewhere, by the grader.

use std::fs::File;
use std::io::Read;

use anyhow::Result;

use super::{Desk, Stop, program, run};
use crate::common::answer::{self, Answer, Place, ROWS};

/// The source of the library that calls a team's `answer`.
pub const DRIVER: &str = include_str!("driver.rs");

/// A reply is what `answer` gave for one start, or why it gave nothing.
pub type Reply = Result<Answer, Stop>;

/// Purpose: lists the rows and empty hole of every start, smallest first.
///
/// Contract: `starts : -> (listof (number, Place))`
pub fn starts() -> Vec<(usize, Place)> {
    ROWS.flat_map(|rows| answer::starts(rows).into_iter().map(move |hole| (rows, hole))).collect()
}

/// Purpose: gives a reply for each start from the project that has been compiled on `desk`.
/// After a crash it goes on with the next start, but after a limit it stops.
///
/// Contract: `ask : Desk -> Result<(listof Reply)>`
pub(super) fn ask(desk: &Desk) -> Result<Vec<Reply>> {
    let starts = starts();
    desk.put("pegs-driver.rs", b"fn main() { driver::drive(project::answer) }")?;
    let driver = format!("--extern=driver={}", desk.libraries.join("libdriver.rlib").display());
    let linked = [driver, "--extern=project=libproject.rlib".into()];
    if let Err(Stop::Uncompiled(why)) =
        desk.compile("pegs-driver.rs", &program("pegs-driver"), &linked)?
    {
        return Ok(vec![Err(Stop::Uncallable(why)); starts.len()]);
    }
    let (mut replies, mut seconds) = (Vec::new(), desk.workshop.seconds);
    while replies.len() < starts.len() {
        let (more, stop, used) = ask_from(desk, &starts[replies.len()..], seconds)?;
        replies.extend(more);
        seconds -= used;
        let is_last = stop.is_limit();
        replies.push(Err(stop));
        if is_last {
            break;
        }
    }
    replies.resize(starts.len(), Err(Stop::NotTried));
    Ok(replies)
}

/// Purpose: runs the driver once on `starts`. It gives the replies that came, what to blame if
/// they are too few, and the seconds that were used.
///
/// Contract: `ask_from : Desk, (listof (number, Place)), number
/// -> Result<((listof Reply), Stop, number)>`
fn ask_from(
    desk: &Desk,
    starts: &[(usize, Place)],
    seconds: f64,
) -> Result<(Vec<Reply>, Stop, f64)> {
    let file = desk.put("pegs-replies", b"")?;
    let mut driver = desk.command(program("pegs-driver").as_ref(), Some(&file));
    driver.arg(&file).args(starts.iter().map(|(rows, (r, c))| format!("{rows},{r},{c}")));
    let run = run(driver, seconds)?;
    let mut written = Vec::new();
    File::open(file)?.take(1 << 20).read_to_end(&mut written)?;
    let replies = String::from_utf8_lossy(&written).lines().map_while(reply).collect();
    Ok((replies, Stop::of(&run), run.seconds))
}

/// Purpose: reads one `line` of the driver's, unless it is no reply at all.
///
/// Contract: `reply : string -> Reply or false`
fn reply(line: &str) -> Option<Reply> {
    match line.strip_prefix("panic ") {
        Some(words) => Some(Err(Stop::Panicked(super::opening(words)))),
        None => serde_json::from_str(line).ok().map(Ok),
    }
}
