//! The comments that staff have made on an item, so that one key can make the same one again.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::instructor::grade::decisions::{Decision, Ruling};

/// Purpose: lists the comments in `decisions` that some team has on the item called `key`, each
/// with its share of the points and with how many teams have it. The oldest is first.
///
/// Contract: `in_use : (listof Decision), string -> (listof Value)`
pub fn in_use(decisions: &[Decision], key: &str) -> Vec<Value> {
    let (mut made, mut latest) = (Vec::new(), HashMap::new());
    for decision in decisions {
        let Ruling::Item { item, share, comment } = &decision.ruling else { continue };
        if item == key {
            latest.insert(&decision.party.team, (share, comment));
            if !comment.is_empty() && !made.contains(&(share, comment)) {
                made.push((share, comment));
            }
        }
    }
    let counted = |(share, comment)| {
        let teams = latest.values().filter(|&&it| it == (share, comment)).count();
        (teams > 0).then(|| json!({ "share": share, "comment": comment, "teams": teams }))
    };
    made.into_iter().filter_map(counted).collect()
}
