//! An assignment's rules with one thing wrong, and how a game goes by them.

use std::collections::HashSet;

use crate::search::Puzzle;

/// The most lost boards that one search may meet before it gives up.
const MOST_DEAD_ENDS: usize = 50_000;

/// A misreading is the rules of the puzzle `P` with one thing wrong.
pub struct Misreading<P: Puzzle> {
    /// What it wrongly holds, as a sentence without its full stop.
    pub name: String,
    /// A question that leads to the true rule, and gives no board away.
    pub hint: String,
    /// The smallest board on which it matters, in the handout's notation.
    pub board: String,
    /// Whether a program that plays by it earns marks for the rest, without a person's word.
    pub earns: bool,
    /// The wish that it gets wrong: `moves`, `after` or `won`.
    pub wish: &'static str,
    /// The moves that it allows.
    pub moves: Moves<P>,
    /// What it takes a move to leave.
    pub after: After<P>,
    /// What it takes for a win.
    pub is_won: Box<dyn Fn(&P) -> bool>,
}

/// One reading of [`Puzzle::moves`].
type Moves<P> = Box<dyn Fn(&P) -> Vec<<P as Puzzle>::Move>>;

/// One reading of [`Puzzle::after`].
type After<P> = Box<dyn Fn(&P, <P as Puzzle>::Move) -> P>;

impl<P: Puzzle + 'static> Misreading<P> {
    /// Purpose: begins the misreading with this `name`, `hint` and `board`. Nothing is wrong in it
    /// until one of its three rules is replaced.
    ///
    /// Contract: `new : string, string, string -> Misreading`
    pub fn new(name: &str, hint: &str, board: &str) -> Misreading<P> {
        Misreading {
            name: name.into(),
            hint: hint.into(),
            board: board.into(),
            earns: true,
            wish: "moves",
            moves: Box::new(P::moves),
            after: Box::new(P::after),
            is_won: Box::new(P::is_won),
        }
    }

    /// Purpose: gives the true rules, as the misreading in which nothing is wrong.
    ///
    /// Contract: `none : -> Misreading`
    pub fn none() -> Misreading<P> {
        Misreading::new("", "", "")
    }

    /// Purpose: gives this misreading with `moves` in place of the legal ones.
    ///
    /// Contract: `with_moves : Misreading, (P -> (listof Move)) -> Misreading`
    pub fn with_moves(self, moves: impl Fn(&P) -> Vec<P::Move> + 'static) -> Misreading<P> {
        Misreading { moves: Box::new(moves), ..self }
    }

    /// Purpose: gives this misreading without the legal moves that it `forbids`.
    ///
    /// Contract: `forbidding : Misreading, (P, Move -> boolean) -> Misreading`
    pub fn forbidding(self, forbids: impl Fn(&P, P::Move) -> bool + 'static) -> Misreading<P> {
        self.with_moves(move |it| it.moves().into_iter().filter(|&one| !forbids(it, one)).collect())
    }

    /// Purpose: gives this misreading with `after` as what a move leaves.
    ///
    /// Contract: `with_after : Misreading, (P, Move -> P) -> Misreading`
    pub fn with_after(self, after: impl Fn(&P, P::Move) -> P + 'static) -> Misreading<P> {
        Misreading { wish: "after", after: Box::new(after), ..self }
    }

    /// Purpose: gives this misreading with `is_won` as the test for a win.
    ///
    /// Contract: `with_win : Misreading, (P -> boolean) -> Misreading`
    pub fn with_win(self, is_won: impl Fn(&P) -> bool + 'static) -> Misreading<P> {
        Misreading { wish: "won", is_won: Box::new(is_won), ..self }
    }

    /// Purpose: says whether this misreading `earns`. It should not if a program with no search, or
    /// one that was written for another game, may play in the same way.
    ///
    /// Contract: `earning : Misreading, boolean -> Misreading`
    pub fn earning(self, earns: bool) -> Misreading<P> {
        Misreading { earns, ..self }
    }

    /// Purpose: tells whether `moves` win from `start` by this misreading.
    ///
    /// Contract: `wins : Misreading, P, (listof Move) -> boolean`
    pub fn wins(&self, start: &P, moves: &[P::Move]) -> bool {
        let play = |board: P, &chosen: &P::Move| {
            (self.moves)(&board).contains(&chosen).then(|| (self.after)(&board, chosen))
        };
        moves.iter().try_fold(start.clone(), play).is_some_and(|end| (self.is_won)(&end))
    }

    /// Purpose: finds moves that win `board` by this misreading, and adds each lost board that it
    /// meets to `dead_ends`. It refuses a board that has too many.
    ///
    /// Contract: `solve : Misreading, P, (setof P) -> Result<(listof Move) or false, string>`
    ///
    /// Recipe: generative, with an accumulator
    ///
    /// Termination: in a misreading too, every move must use something up.
    pub fn solve(
        &self,
        board: &P,
        dead_ends: &mut HashSet<P>,
    ) -> Result<Option<Vec<P::Move>>, String> {
        if (self.is_won)(board) {
            return Ok(Some(Vec::new()));
        }
        if dead_ends.contains(board) {
            return Ok(None);
        }
        for first in (self.moves)(board) {
            if let Some(rest) = self.solve(&(self.after)(board, first), dead_ends)? {
                return Ok(Some([vec![first], rest].concat()));
            }
        }
        dead_ends.insert(board.clone());
        if dead_ends.len() > MOST_DEAD_ENDS {
            return Err("this board is too large to search. Use a smaller one".into());
        }
        Ok(None)
    }
}
