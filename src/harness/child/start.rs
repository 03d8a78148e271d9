//! Starting programs one at a time.
//!
//! macOS has no `pipe2`, so Rust makes a pipe there and only then marks it close-on-exec. A program
//! that another thread starts between the two steps inherits the pipe. It holds that open, and the
//! pipe's own program waits for input, or is waited for, until the other one ends.

use std::io::{self, PipeReader};
use std::process::{Child, Command, Output, Stdio};
use std::sync::Mutex;

/// Held from the making of a program's pipes until it has started.
static STARTING: Mutex<()> = Mutex::new(());

/// Purpose: starts `command` with a pipe for its input, and gives the pipe that has all its output.
///
/// Contract: `piped : Command -> io::Result<(Child, PipeReader)>`
pub fn piped(mut command: Command) -> io::Result<(Child, PipeReader)> {
    let _turn = STARTING.lock();
    let (output, writer) = io::pipe()?;
    command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
    let child = command.spawn().map_err(|error| {
        io::Error::other(format!("could not start {}: {error}", command.get_program().display()))
    })?;
    Ok((child, output))
}

/// Purpose: runs `command` to its end, with no input and no limits, and gives what it printed. Use
/// it for [`Command::output`] wherever another thread may be starting a program too.
///
/// Contract: `output : Command -> io::Result<Output>`
pub fn output(command: &mut Command) -> io::Result<Output> {
    let turn = STARTING.lock();
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    drop(turn);
    child?.wait_with_output()
}

#[cfg(test)]
mod tests {
    use std::thread;
    use std::time::Duration;

    use super::*;

    #[test]
    fn no_program_starts_while_another_is_getting_its_pipes() {
        let turn = STARTING.lock();
        let cargo = || Command::new(env!("CARGO"));
        let starters = [
            thread::spawn(move || piped(cargo()).and_then(|(mut child, _)| child.wait()).is_ok()),
            thread::spawn(move || output(&mut cargo()).is_ok()),
        ];
        thread::sleep(Duration::from_millis(300));
        assert!(starters.iter().all(|starter| !starter.is_finished()));
        drop(turn);
        assert_eq!(starters.map(|starter| starter.join().unwrap()), [true, true]);
    }
}
