//! What the name of a file says about it. A path here has `/` between its parts, on every system.

/// Purpose: gives the last part of `path`.
///
/// Contract: `file_name : string -> string`
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Purpose: gives the first part of `path`.
///
/// Contract: `top_of : string -> string`
pub fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// Purpose: tells whether the file `name` ends in `.rs`, in capitals or not.
///
/// Contract: `is_rust : string -> boolean`
pub fn is_rust(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("rs"))
}

/// Purpose: gives the file `name` without its ending, if that is an archive's.
///
/// Contract: `archive_stem : string -> string or false`
pub fn archive_stem(name: &str) -> Option<&str> {
    [".zip", ".tar.gz", ".tgz", ".tar"].iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// Purpose: tells whether `path` leads through `folder`, or an archive of that name.
///
/// Contract: `is_in : string, string -> boolean`
pub fn is_in(path: &str, folder: &str) -> bool {
    let parts: Vec<&str> = path.split('/').map(|part| archive_stem(part).unwrap_or(part)).collect();
    format!("/{}", parts.join("/")).contains(&format!("/{folder}/"))
}
