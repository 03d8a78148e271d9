//! The input is a number of rows. Rows are ragged, cells are booleans, and a helper searches.

use std::collections::HashSet;

/// Row n of a triangle has n places, each `true` if a peg is in it.
type Triangle = Vec<Vec<bool>>;

/// A place is (row, column), counting from 0.
type Place = (usize, usize);

/// A hop is where a peg starts, what it passes and where it ends.
type Hop = [Place; 3];

/// The hops of a game, first to last.
type Solution = Vec<Hop>;

const T: bool = true;
const F: bool = false;

fn example_1() -> Triangle {
    vec![vec![T], vec![T, T], vec![T, F, T], vec![T, T, T, T]]
}

fn example_2() -> Triangle {
    vec![vec![T], vec![T, T], vec![T, T, F], vec![T, T, T, T]]
}

fn example_3() -> Triangle {
    let bottom = vec![true; 4];
    vec![vec![F], vec![T, F], vec![T, T, T], bottom]
}

fn example_4() -> Triangle {
    return vec![vec![T], vec![T, F], vec![T, T, T], vec![T, T, T, T]];
}

/// Solves the usual opening position of the triangle with `rows` rows.
///
/// contract: solitaire : number -> (listof Hop) or false
/// recipe: accumulator-style, as in `search`
/// termination: see `search`
pub fn solitaire(rows: usize) -> Option<Solution> {
    let opening = opening(rows);
    search(&opening, &mut HashSet::new())
}

/// Fills every place but the last of the second row.
/// contract: opening : natural number -> Triangle
fn opening(rows: usize) -> Triangle {
    unimplemented!()
}

/// Looks for a win that avoids the triangles in `lost`.
/// contract: search : Triangle (setof Triangle) -> Solution or #f
/// recipe: generative, with an accumulator
/// termination: a hop takes a peg away.
fn search(triangle: &Triangle, lost: &mut HashSet<Triangle>) -> Option<Solution> {
    if pegs(triangle) == 1 {
        return Some(Vec::new());
    } else if !lost.insert(triangle.clone()) {
        return None;
    }
    for hop in hops(triangle) {
        let Some(rest) = search(&hopped(triangle, hop), lost) else { continue };
        return Some([vec![hop], rest].concat());
    }
    None
}
