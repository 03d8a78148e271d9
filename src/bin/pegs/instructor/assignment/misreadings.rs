//! Proving that an assignment's cases tell each of its misreadings from the rules, and from the others.

use anyhow::Result;
use pegs::harness::{Case, Referee};

/// Purpose: says what is amiss with each misreading of `referee` on `cases`. It must differ from the
/// true rules in a game from one of them, and a search that plays by it must be told so.
///
/// Contract: `faults : Referee, (listof Case) -> Result<(listof string)>`
pub fn faults(referee: &Referee, cases: &[Case]) -> Result<Vec<String>> {
    let (asked, mut faults) = ([cases, &referee.probes()?].concat(), Vec::new());
    for misread in referee.misreadings()? {
        let fault = match referee.misread_in(&referee.play_by(&misread, &asked)?)? {
            _ if !referee.differs(&misread, cases)? => "never differs from the true rules".into(),
            None => "gives no wrong answer, or wins no game".into(),
            Some(other) if other != misread => {
                format!("gives answers that fit \"{}\", which is listed before it", other.name)
            }
            Some(_) => continue,
        };
        faults.push(format!("the misreading \"{}\" {fault}", misread.name));
    }
    Ok(faults)
}
