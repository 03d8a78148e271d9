//! The comments that staff have made on an item, so that one key can make the same one again.

use std::collections::HashMap;

use serde::Serialize;

use crate::instructor::grade::decisions::{Decision, Ruling};

/// A comment is some words, and the verdict that went with them.
#[derive(Serialize)]
pub struct Comment<'a> {
    /// The share of the item's points.
    share: f64,
    /// The words for the team.
    text: &'a str,
    /// How many teams have it.
    teams: usize,
}

/// Purpose: lists the comments in `decisions` that some team has on the item called `key`.
/// The oldest is first.
///
/// Contract: `in_use : (listof Decision), string -> (listof Comment)`
pub fn in_use<'a>(decisions: &'a [Decision], key: &str) -> Vec<Comment<'a>> {
    let (mut comments, mut latest) = (Vec::<Comment>::new(), HashMap::new());
    for decision in decisions {
        let Ruling::Item { item, share, comment: text } = &decision.ruling else { continue };
        if item == key {
            let place = share.filter(|_| !text.is_empty()).map(|share| {
                let known = comments.iter().position(|it| it.share == share && it.text == text);
                known.unwrap_or_else(|| {
                    comments.push(Comment { share, text, teams: 0 });
                    comments.len() - 1
                })
            });
            latest.insert(&decision.party.team, place);
        }
    }
    latest.into_values().flatten().for_each(|place| comments[place].teams += 1);
    comments.retain(|comment| comment.teams > 0);
    comments
}
