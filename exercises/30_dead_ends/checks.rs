//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::cell::RefCell;
use std::collections::HashSet;
use std::process::ExitCode;

use dead_ends::longest_game; // Keep the names in lib.rs.
use pegs::peg::{Game, Jumps, Move, sketch};
use pegs::search::Puzzle;
use support::check::{Checks, Verdict, ensure, picture, same, trying};

thread_local! {
    /// The games whose moves have been listed, in order.
    static VISITED: RefCell<Vec<Game>> = const { RefCell::new(Vec::new()) };
}

/// A watched game plays as the game inside it does, and notes each visit.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Watched(Game);

/// A heap is a number of counters, from which a move takes two or one. Unlike a board of pegs, the
/// same heap can be reached by a short game and by a long one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Heap(usize);

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("a game with no move lasts for none", || lasts("o/oo/oxo/oooo", 0))
        .rule("the longest game is found, whether or not it wins", || {
            lasts("o/ox/ooo/oooo", 8)?;
            lasts("x/oo/ooo/oooo", 6)
        })
        .rule("a position that is met again has the same answer as before", || {
            [4, 7, 12].into_iter().try_for_each(|counters| {
                trying(format!(
                    "longest_game, on a heap of {counters} counters, where a move takes two or one"
                ));
                same(longest_game(&Heap(counters)), counters)
            })
        })
        .rule("no position is visited twice", || {
            visits_once("o/ox/ooo/oooo")?;
            visits_once("o/oo/oxo/oooo/ooooo")?;
            lasts("o/oo/oxo/oooo/ooooo", 13)
        })
        .run()
}

/// Purpose: sets up the triangle `drawing`, and notes it as the case that is being tried.
///
/// Contract: `tried : string -> Game`
fn tried(drawing: &str) -> Game {
    let game = Game::new(sketch(drawing), Jumps::Triangular);
    trying(format!("longest_game, on this board:\n{}", picture(&game.board, game.jumps, &[])));
    game
}

/// Purpose: checks that the longest game on the triangle `drawing` is said to have `jumps` jumps.
///
/// Contract: `lasts : string, number -> Verdict`
fn lasts(drawing: &str, jumps: usize) -> Verdict {
    same(longest_game(&tried(drawing)), jumps)
}

/// Purpose: checks that a search of the triangle `drawing` lists no position's moves twice.
///
/// Contract: `visits_once : string -> Verdict`
fn visits_once(drawing: &str) -> Verdict {
    VISITED.take();
    longest_game(&Watched(tried(drawing)));
    let visited = VISITED.take();
    let different: HashSet<&Game> = visited.iter().collect();
    let mut seen = HashSet::new();
    match visited.iter().find(|&game| !seen.insert(game)) {
        Some(game) => Err(format!(
            "Yours made {} visits to {} positions. It listed the moves of this position a second \
             time:\n{}",
            visited.len(),
            different.len(),
            picture(&game.board, game.jumps, &[])
        )),
        None => ensure(!visited.is_empty(), "Yours never asked the puzzle for its moves."),
    }
}

impl Puzzle for Watched {
    type Move = Move;

    /// Purpose: tells whether the game inside is won.
    ///
    /// Contract: `is_won : Watched -> boolean`
    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// Purpose: lists the jumps of the game inside, and notes the visit.
    ///
    /// Contract: `moves : Watched -> (listof Move)`
    fn moves(&self) -> Vec<Move> {
        VISITED.with_borrow_mut(|visited| visited.push(self.0.clone()));
        self.0.moves()
    }

    /// Purpose: makes `chosen` in the game inside, and goes on watching.
    ///
    /// Contract: `after : Watched, Move -> Watched`
    fn after(&self, chosen: Move) -> Watched {
        Watched(self.0.after(chosen))
    }
}

impl Puzzle for Heap {
    type Move = usize;

    /// Purpose: tells whether every counter has been taken.
    ///
    /// Contract: `is_won : Heap -> boolean`
    fn is_won(&self) -> bool {
        self.0 == 0
    }

    /// Purpose: lists the numbers of counters that may be taken next.
    ///
    /// Contract: `moves : Heap -> (listof number)`
    fn moves(&self) -> Vec<usize> {
        [2, 1].into_iter().filter(|&taken| taken <= self.0).collect()
    }

    /// Purpose: gives the heap that is left when `taken` counters have gone.
    ///
    /// Contract: `after : Heap, number -> Heap`
    fn after(&self, taken: usize) -> Heap {
        Heap(self.0 - taken)
    }
}
