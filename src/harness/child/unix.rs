//! Measuring and ending a program and its descendants, on Linux and macOS.

use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, io};

use super::{start, usage::Usage};

/// How often a program is measured. Outside Linux, each time costs a run of `ps`.
pub const GLANCE: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 40 } else { 200 });

/// A relative is one process of a family.
struct Relative {
    id: u32,
    /// What it uses by itself.
    usage: Usage,
    /// The numbers of the processes that it has started.
    children: Vec<u32>,
}

/// Purpose: adds up what `child` and its descendants use.
///
/// Contract: `usage : Child -> Usage`
pub fn usage(child: &Child) -> Usage {
    let family = family(child.id());
    Usage {
        seconds: family.iter().map(|it| it.usage.seconds).sum(),
        bytes: family.iter().map(|it| it.usage.bytes).sum(),
        is_busy: family.iter().any(|it| it.usage.is_busy),
    }
}

/// Purpose: ends `child`, its descendants, and the group of processes that it leads, if it does.
///
/// Contract: `kill : Child -> ()`
pub fn kill(child: &Child) {
    let ids = family(child.id()).into_iter().map(|it| it.id.to_string());
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "kill -s KILL -- \"$@\"", "sh", &format!("-{}", child.id())]).args(ids);
    // This complains of whatever has ended already.
    let _: io::Result<_> = start::output(&mut shell);
}

/// Purpose: lists the process `id`, those that it started, those that they started, and so on.
///
/// Contract: `family : number -> (listof Relative)`
fn family(id: u32) -> Vec<Relative> {
    let table = if cfg!(target_os = "linux") { String::new() } else { ask_ps() };
    let (mut family, mut waiting) = (Vec::new(), vec![id]);
    while let Some(id) = waiting.pop() {
        let found = if cfg!(target_os = "linux") { from_proc(id) } else { from_ps(&table, id) };
        if let Some(relative) = found {
            waiting.extend(&relative.children);
            family.push(relative);
        }
    }
    family
}

/// Purpose: reads what Linux says of the process `id`, if it is still there.
///
/// Contract: `from_proc : number -> Relative or false`
fn from_proc(id: u32) -> Option<Relative> {
    let after_name = |stat: &str| stat.rsplit(") ").next().unwrap_or_default().to_string();
    let stat = after_name(&fs::read_to_string(format!("/proc/{id}/stat")).ok()?);
    // Its own time and its finished children's, in hundredths of a second.
    let ticks: u64 = stat.split(' ').skip(11).take(4).flat_map(str::parse::<u64>).sum();
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let held = status.lines().filter(|it| it.starts_with("RssAnon") || it.starts_with("RssShmem"));
    let kilobytes: u64 = held.flat_map(str::split_whitespace).flat_map(str::parse::<u64>).sum();
    let (mut is_busy, mut children) = (false, Vec::new());
    for thread in fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten() {
        let read = |file| fs::read_to_string(thread.path().join(file)).unwrap_or_default();
        is_busy |= after_name(&read("stat")).starts_with(['R', 'D']);
        children.extend(read("children").split_whitespace().flat_map(str::parse::<u32>));
    }
    let usage = Usage { seconds: ticks as f64 / 100.0, bytes: kilobytes << 10, is_busy };
    Some(Relative { id, usage, children })
}

/// Purpose: gives a row for every process: its number, its parent's, its kilobytes, its state and
/// its time. If the system will not say, there are none.
///
/// Contract: `ask_ps : -> string`
fn ask_ps() -> String {
    let columns = ["pid=", "ppid=", "rss=", "state=", "time="].into_iter();
    let asked = start::output(Command::new("ps").arg("-A").args(columns.flat_map(|it| ["-o", it])));
    asked.map_or(String::new(), |it| String::from_utf8_lossy(&it.stdout).into_owned())
}

/// Purpose: finds the process `id` in the `table` that `ps` gave.
///
/// Contract: `from_ps : string, number -> Relative or false`
fn from_ps(table: &str, id: u32) -> Option<Relative> {
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    let having = |column| {
        rows.iter()
            .filter(move |row| row.get(column).is_some_and(|&it: &&str| it.parse() == Ok(id)))
    };
    let [_, _, kilobytes, state, time] = having(0).next()?[..] else { return None };
    let seconds = time.split(':').flat_map(str::parse::<f64>).fold(0.0, |sum, it| 60.0 * sum + it);
    let is_busy = state.starts_with(['R', 'U']);
    let children = having(1).flat_map(|row| row[0].parse()).collect();
    let usage = Usage { seconds, bytes: kilobytes.parse::<u64>().ok()? << 10, is_busy };
    Some(Relative { id, usage, children })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_macs_table_gives_a_process_and_its_children() {
        let table = " 7  1 2048 R+  1:02.50\n 8  7 10 S  0:00.01\n 9  8 10 S  0:00.01\n";
        let Relative { usage, children, .. } = from_ps(table, 7).unwrap();
        assert_eq!((usage.seconds, usage.bytes, usage.is_busy), (62.5, 2 << 20, true));
        assert_eq!(children, [8]);
    }
}
