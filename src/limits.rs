//! What a program may use. An assignment's brief sets it, and the harness holds a program to it.

/// Limits are what a program may use, together with all that it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "review", derive(serde::Deserialize), serde(deny_unknown_fields))]
pub struct Limits {
    /// Seconds of working or sleeping. Waiting for a busy machine does not count.
    pub seconds: f64,
    /// Megabytes of memory.
    pub megabytes: u64,
}
