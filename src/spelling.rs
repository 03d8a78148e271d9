//! Which name someone meant, when what they typed is none of the names.

/// Purpose: lists those of `names` that `typed` may be a misspelling of, the nearest first. Letter
/// case makes no difference.
///
/// Contract: `nearest : string, (listof string) -> (listof string)`
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let length = typed.chars().count();
    let allowed = length.min(7).saturating_sub(1) / 2;
    let likely = names.into_iter().filter(|name| name.chars().count().abs_diff(length) <= allowed);
    let mut near: Vec<_> = likely.map(|name| (slips(typed, name), name)).collect();
    near.retain(|&(slips, _)| slips <= allowed);
    near.sort_unstable();
    near.into_iter().map(|(_, name)| name).collect()
}

/// Purpose: counts the letters to add, drop, change or swap to turn `typed` into `name`.
///
/// Contract: `slips : string, string -> number`
pub fn slips(typed: &str, name: &str) -> usize {
    let [typed, name] = [typed, name].map(|text| Vec::from_iter(text.to_lowercase().chars()));
    // Row r, column c has the slips from the first r letters typed to the first c of the name.
    let mut costs = vec![Vec::from_iter(0..=name.len())];
    for (row, &letter) in typed.iter().enumerate() {
        let mut next = vec![row + 1];
        for (at, &wanted) in name.iter().enumerate() {
            let changed = costs[row][at] + usize::from(letter != wanted);
            let mut least = changed.min(costs[row][at + 1] + 1).min(next[at] + 1);
            if row > 0 && at > 0 && (typed[row - 1], letter) == (wanted, name[at - 1]) {
                least = least.min(costs[row - 1][at - 1] + 1);
            }
            next.push(least);
        }
        costs.push(next);
    }
    costs[typed.len()][name.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_names_come_first_and_far_ones_not_at_all() {
        assert_eq!(nearest("taem 12", ["Blue", "Team 1", "Team 12"]), ["Team 12", "Team 1"]);
        assert_eq!(nearest("Équipe", ["equipe", "Equator"]), ["equipe"]);
        assert_eq!(nearest("ab", ["ac", ""]), [""; 0]);
    }
}
