//! Measuring and ending a program, on Windows. Its descendants are ended, but not measured.
#![allow(unsafe_code, reason = "the standard library cannot measure a process")]

use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::process::{Child, Command};
use std::time::Duration;

use super::usage::Usage;

/// How often a program is measured.
pub const GLANCE: Duration = Duration::from_millis(40);

/// Counters are Windows's `PROCESS_MEMORY_COUNTERS`.
#[derive(Default)]
#[repr(C)]
struct Counters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    working_set: usize,
    pools: [usize; 4],
    committed: usize,
    peak_committed: usize,
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut Counters, size: u32) -> i32;
    fn GetProcessTimes(
        process: RawHandle,
        created: *mut u64,
        ended: *mut u64,
        kernel: *mut u64,
        user: *mut u64,
    ) -> i32;
}

/// Purpose: gives the processor seconds and the bytes of memory that `child` uses, or 0 where
/// Windows will not say. It cannot tell whether the program is waiting for its turn.
///
/// Contract: `usage : Child -> Usage`
pub fn usage(child: &Child) -> Usage {
    let (handle, mut counters) = (child.as_raw_handle(), Counters::default());
    let [mut created, mut ended, mut kernel, mut user] = [0_u64; 4];
    // SAFETY: the handle is open while `child` lives, and each pointer is to a value of the size
    // that Windows writes.
    unsafe {
        K32GetProcessMemoryInfo(handle, &raw mut counters, size_of::<Counters>() as u32);
        GetProcessTimes(handle, &raw mut created, &raw mut ended, &raw mut kernel, &raw mut user);
    }
    Usage {
        seconds: (kernel + user) as f64 / 1e7,
        bytes: counters.working_set as u64,
        is_busy: false,
    }
}

/// Purpose: ends `child` and its descendants.
///
/// Contract: `kill : Child -> ()`
pub fn kill(child: &Child) {
    let id = child.id().to_string();
    // This complains of whatever has ended already.
    let _: io::Result<_> = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
}
