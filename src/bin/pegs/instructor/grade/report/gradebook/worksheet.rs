//! What Moodle's worksheet says of a submission, and its download does not.

/// What a person is told of a draft.
pub const DRAFT: &str = "Moodle says that this is a draft, which was never submitted for grading.";

/// Purpose: tells whether the cell `status` is that of a draft.
///
/// Contract: `is_draft : string -> boolean`
pub fn is_draft(status: &str) -> bool {
    status.starts_with("Draft")
}

/// Purpose: counts the days, or parts of days, in a `status` such as `Submitted for grading - 2
/// days 3 hours late`. Moodle leaves the smallest units out, so a part of a day is always left over.
///
/// Contract: `days_late : string -> number or false`
pub fn days_late(status: &str) -> Option<u64> {
    let late = status.split(" - ").find_map(|part| part.trim().strip_suffix(" late"))?;
    let words = Vec::from_iter(late.split_whitespace());
    let days = words.windows(2).filter_map(|pair| match pair[1].trim_end_matches('s') {
        "year" => pair[0].parse::<u16>().ok().map(|years| 365 * u64::from(years)),
        "day" => pair[0].parse::<u16>().ok().map(u64::from),
        _ => None,
    });
    Some(days.sum::<u64>() + 1)
}
