//! Any game that the commands play: who knows its rules, and how it is shown.

use anyhow::{Context, Result};
use pegs::chess::{self, Capture, Variant};
use pegs::draw::player::as_move;
use pegs::draw::text::{self, Ink, Mark, counted};
use pegs::fast::{self, Budget, Method, Outcome};
use pegs::grid::Posn;
use pegs::peg::{self, Jumps, Move};
use pegs::search::Puzzle;

use super::judged::{Judged, as_jump, goal, kinds};

/// A board of more holes than this is too wide for a terminal, so it is only described.
const LARGEST_DRAWN: usize = 256;

/// This is one moment of any game. Its moves are jumps: a capture is one that passes over the
/// square on which it lands.
#[derive(Clone)]
pub enum AnyGame {
    Pegs(peg::Game),
    Judged(Judged),
    Chess(chess::Game),
}

impl AnyGame {
    /// Purpose: tells whether the game is won.
    ///
    /// Contract: `is_won : AnyGame -> boolean`
    pub fn is_won(&self) -> bool {
        match self {
            AnyGame::Pegs(game) => game.is_won(),
            AnyGame::Judged(game) => game.position.is_won,
            AnyGame::Chess(game) => game.is_won(),
        }
    }

    /// Purpose: lists the legal moves.
    ///
    /// Contract: `moves : AnyGame -> (listof Move)`
    pub fn moves(&self) -> Vec<Move> {
        match self {
            AnyGame::Pegs(game) => game.moves(),
            AnyGame::Judged(game) => {
                game.position.steps.iter().filter_map(|step| as_jump(&step.chosen)).collect()
            }
            AnyGame::Chess(game) => game.moves().into_iter().map(as_move).collect(),
        }
    }

    /// Purpose: gives the game that is left once `chosen`, a legal move, is made.
    ///
    /// Contract: `after : AnyGame, Move -> Result<AnyGame>`
    pub fn after(&self, chosen: Move) -> Result<AnyGame> {
        Ok(match self {
            AnyGame::Pegs(game) => AnyGame::Pegs(game.after(chosen)),
            AnyGame::Judged(game) => {
                let mut steps = game.position.steps.iter();
                let step = steps.find(|step| as_jump(&step.chosen) == Some(chosen));
                let step = step.with_context(|| format!("the judge does not allow {chosen}"))?;
                let position = game.referee.position(&step.leaves)?;
                AnyGame::Judged(Judged { position, ..game.clone() })
            }
            AnyGame::Chess(game) => AnyGame::Chess(game.after(as_capture(chosen))),
        })
    }

    /// Purpose: says which rule `attempt` breaks, if it breaks any.
    ///
    /// Contract: `why_illegal : AnyGame, Move -> Result<string or false>`
    pub fn why_illegal(&self, attempt: Move) -> Result<Option<String>> {
        match self {
            AnyGame::Pegs(game) => Ok(peg::why_illegal(&game.board, game.jumps, attempt)),
            AnyGame::Judged(game) => game.why_illegal(attempt),
            AnyGame::Chess(game) => Ok(chess::why_illegal(game, as_capture(attempt))),
        }
    }

    /// Purpose: looks for a win by `method`, within `budget`. A judge has its own of each.
    ///
    /// Contract: `solve : AnyGame, Method, Budget -> Result<Outcome<Move>>`
    pub fn solve(&self, method: Method, budget: &Budget) -> Result<Outcome<Move>> {
        Ok(match self {
            AnyGame::Pegs(game) => fast::solve(game, method, budget),
            AnyGame::Judged(game) => game.outcome()?,
            AnyGame::Chess(game) => match fast::solve_chess(game, method, budget) {
                Outcome::Solved(line) => Outcome::Solved(line.into_iter().map(as_move).collect()),
                Outcome::Unsolvable(proof) => Outcome::Unsolvable(proof),
                Outcome::Undecided(limit) => Outcome::Undecided(limit),
            },
        })
    }

    /// Purpose: lists the rows of the board, with a letter for each cell.
    ///
    /// Contract: `rows : AnyGame -> (listof string)`
    pub fn rows(&self) -> Vec<String> {
        let sketch = match self {
            AnyGame::Pegs(game) => peg::sketch_of(&game.board),
            AnyGame::Judged(game) => game.position.rows.join("/"),
            AnyGame::Chess(game) => chess::sketch_of(&game.board),
        };
        sketch.split('/').map(String::from).collect()
    }

    /// Purpose: counts the cells whose letter is not one of `others`.
    ///
    /// Contract: `cells_but : AnyGame, string -> number`
    pub fn cells_but(&self, others: &str) -> usize {
        self.rows().concat().matches(|letter| !others.contains(letter)).count()
    }

    /// Purpose: draws the board, with `next` marked on it if there is one.
    ///
    /// Contract: `drawing : AnyGame, Move or false -> string`
    pub fn drawing(&self, next: Option<Move>) -> String {
        let mut marks = next.map(text::jump_marks).unwrap_or_default();
        match self {
            AnyGame::Pegs(game) => text::board(&game.board, game.jumps, &marks, Ink::Colour),
            AnyGame::Judged(game) => {
                marks.extend(goal(&game.position).map(|at| (at, Mark::Goal)));
                text::drawing(&self.rows().join("/"), Jumps::Orthogonal, &marks, Ink::Colour)
            }
            AnyGame::Chess(game) => text::puzzle(&game.board, &marks, Ink::Colour),
        }
    }

    /// Purpose: says what the marks in the drawing of a move mean.
    ///
    /// Contract: `legend : AnyGame -> string`
    pub fn legend(&self) -> &'static str {
        match self {
            AnyGame::Chess(_) => "In each drawing, the piece in [ ] captures the piece in ( ).",
            _ => "A position is row,column. In each drawing, [o] jumps over (o) into <x>.",
        }
    }

    /// Purpose: puts the move `chosen` into words.
    ///
    /// Contract: `name : AnyGame, Move -> string`
    pub fn name(&self, chosen: Move) -> String {
        let AnyGame::Chess(game) = self else { return chosen.to_string() };
        let [from, to] = [chosen.from, chosen.to].map(|at| {
            let piece = chess::piece_at(&game.board, at).map(|piece| piece.to_string());
            format!("{} {}", piece.unwrap_or_default(), self.place(at))
        });
        format!("{from} takes {to}")
    }

    /// Purpose: gives the name of the hole or the square `at`.
    ///
    /// Contract: `place : AnyGame, Posn -> string`
    pub fn place(&self, at: Posn) -> String {
        let AnyGame::Chess(game) = self else { return at.to_string() };
        chess::square_name(&game.board, at)
    }

    /// Purpose: says what is left on the board: so many pegs, or so many pieces.
    ///
    /// Contract: `tokens : AnyGame -> string`
    fn tokens(&self) -> String {
        let noun = if matches!(self, AnyGame::Chess(_)) { "piece" } else { "peg" };
        counted(self.cells_but("=x.") as u128, noun)
    }

    /// Purpose: draws the board, and says what is on it and by which rules it is played.
    ///
    /// Contract: `opening : AnyGame -> string`
    pub fn opening(&self) -> String {
        let drawing = (self.cells_but("=") <= LARGEST_DRAWN).then(|| self.drawing(None) + "\n");
        let tokens = self.tokens();
        let summary = match self {
            AnyGame::Pegs(peg::Game { board, jumps, finish }) => {
                let holes = counted(self.cells_but("=") as u128, "hole");
                let empty = match peg::empty_holes(board)[..] {
                    [hole] => format!(", with {hole} empty"),
                    _ => String::new(),
                };
                let directions = match jumps {
                    Jumps::Triangular => "six",
                    Jumps::Orthogonal => "four",
                    Jumps::All => "eight",
                };
                let finish = finish.map(|at| format!("\nThe last peg must stand at {at}."));
                format!("{tokens} in {holes}{empty}. Jumps: {jumps} ({directions} directions).")
                    + &finish.unwrap_or_default()
            }
            AnyGame::Judged(Judged { brief, position, .. }) => {
                let key = kinds(brief).into_iter().map(|(sign, name)| format!("{sign} = {name}"));
                let goal = goal(position).map(|at| format!("\nThe goal is {at}, drawn in {{ }}."));
                let (title, key) = (&brief.title, Vec::from_iter(key).join(", "));
                format!("This term's game: {title}.\nKey: {key}.{}", goal.unwrap_or_default())
            }
            AnyGame::Chess(game) if game.variant == Variant::Solo => format!(
                "{tokens}. Solo: a piece captures at most twice, and a king is never captured."
            ),
            AnyGame::Chess(_) => format!("{tokens}. Every move is a capture."),
        };
        format!("{}{summary}\n", drawing.unwrap_or_default())
    }

    /// Purpose: says how the game has ended, once no move can be made.
    ///
    /// Contract: `ending : AnyGame -> string`
    pub fn ending(&self) -> String {
        let left = self.cells_but("=x.");
        match self {
            AnyGame::Judged(game) if !self.is_won() => {
                format!("This game is not won: {}.", game.position.unfinished)
            }
            AnyGame::Pegs(peg::Game { finish: Some(finish), .. })
                if left == 1 && !self.is_won() =>
            {
                format!("1 peg left, but it had to stand at {finish}.")
            }
            _ => format!("{} left. Rating: {}.", self.tokens(), peg::rating(left)),
        }
    }
}

/// Purpose: gives the capture that `chosen` stands for.
///
/// Contract: `as_capture : Move -> Capture`
pub fn as_capture(chosen: Move) -> Capture {
    Capture { from: chosen.from, to: chosen.to }
}
