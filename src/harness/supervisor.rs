//! The program that runs a team's tests on each mutant, all in one sandbox. It is no module of `pegs`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{env, io};

/// Purpose: reports, for each of as many mutants as its argument says, whether a test notices it.
/// Each line of the input names a program and its tests. If those fail as they are, it says nothing.
///
/// Contract: `main : -> ()`
fn main() {
    let input = io::read_to_string(io::stdin()).unwrap_or_default();
    let suites = Vec::from_iter(input.lines().map(|line| Vec::from_iter(line.split(' '))));
    let usual = suites.iter().map(|suite| laps(suite, 0, usize::MAX));
    let Some(usual) = usual.collect::<Option<Vec<usize>>>() else { return };
    for number in 1..=env::args().nth(1).unwrap().parse().unwrap() {
        // A mutant that makes the tests far slower is noticed too.
        let passes = |(suite, usual): (&Vec<_>, _)| laps(suite, number, 4 * usual + 8).is_some();
        let is_unnoticed = suites.iter().zip(usual.clone()).all(passes);
        println!("\x1e{}", if is_unnoticed { "unnoticed" } else { "noticed" });
    }
}

/// Purpose: runs `suite`, which is a program and then its tests, on the mutant with this `number`.
/// It gives how many laps they took, if all pass in fewer than `most`.
///
/// Contract: `laps : (listof string), number, number -> number or false`
fn laps(suite: &[&str], number: usize, most: usize) -> Option<usize> {
    let program = format!("{}{}", suite[0], env::consts::EXE_SUFFIX);
    let mut command = Command::new(env::current_dir().unwrap().join(program));
    // In this format a failure comes with the name of its test, which no test prints by accident.
    command.args(["--exact", "--test-threads=1", "--format=terse"]).args(&suite[1..]);
    command.env("PEGS_MUTANT", number.to_string()).env("PEGS_LAPS", most.to_string());
    command.env("RUST_MIN_STACK", (16 << 20).to_string());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut child, mut laps) = (command.spawn().unwrap(), 0);
    for line in BufReader::new(child.stdout.take()?).split(b'\n').map_while(Result::ok) {
        laps += usize::from(line == b"\x1elap");
        let failed = line.strip_suffix(b" --- FAILED");
        if suite[1..].iter().any(|name| failed == Some(name.as_bytes())) {
            // A later test may be slow, and this fails only if the program has ended already.
            let _ = child.kill();
        }
    }
    child.wait().unwrap().success().then_some(laps)
}
