//! When two spellings are one name, and the order of names.

#[expect(dead_code, reason = "the rest is tested through the commands")]
#[path = "../../../src/bin/pegs/common/names.rs"]
mod names;

use names::{in_order, key};

#[test]
fn punctuation_is_set_aside_but_other_signs_are_part_of_a_name() {
    for (one, other) in [("Team #1", "team_1"), ("R&D", "R D"), ("c ++", "C++")] {
        assert_eq!(key(one), key(other));
    }
    for (one, other) in [("C++", "C#"), ("C", "C#"), ("1 1", "11"), ("Go ★", "Go ☆")] {
        assert_ne!(key(one), key(other));
    }
}

#[test]
fn accents_sort_with_their_letters_and_numbers_by_size() {
    let sorted = ["Eb", "Éc", "Ed", "Øa", "Pa", "Team 2", "Team 10", "Z"];
    assert!(sorted.map(in_order).is_sorted());
}
