//! What the system says of a running program.

/// A usage is what a program has taken from the computer so far.
pub struct Usage {
    /// Its seconds on a processor.
    pub seconds: f64,
    /// The memory that it holds.
    pub bytes: u64,
    /// Whether it is known to be running, or waiting for a processor or a disk.
    pub is_busy: bool,
}
