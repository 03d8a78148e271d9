//! From the rows of a drawing to a peg board.

use super::drawing::{Drawing, drawing};
use super::layout::{has_outline, is_triangle, laid_out};
use super::lines::{BLANK, lines};
use super::symbols::{Meanings, described, guess, stray};
use super::words::{Alphabet, terms};
use super::{Error, MAX_ROWS, Reading, Symbols};
use crate::peg::{self, Board, Cell, Game, Jumps};

/// The most holes, with pegs or without, that a board other than a triangle may have.
const MAX_HOLES: usize = 256;

/// The most characters in a text: the largest triangle with its wood, and a tenth more for the rest.
const MAX_CHARACTERS: usize = MAX_ROWS * MAX_ROWS * 11 / 10;

/// The words that can stand for a cell.
const NAMES: &[(char, &str)] = &[
    ('o', "peg pegs marble marbles"),
    ('x', "hole holes empty"),
    ('=', "wood wall invalid"),
    ('1', "true #t #true 1.0"),
    ('0', "false #f #false 0.0"),
    (BLANK, "null none nil -1"),
];

/// Purpose: reads the peg board that `text` draws, with the jumps that suit it. Unless `symbols`
/// are given, they are worked out from the drawing.
///
/// Contract: `board : string, Symbols or false -> Result<Reading<Game>>`
///
/// The board comes back as a rectangle without a border of wood. It has a peg, but it may be full.
///
/// ```
/// # use pegs::{peg::{Game, Jumps, triangle}, read::board};
/// let start = Game::new(triangle(3), Jumps::Triangular);
/// assert_eq!(board("o/ox/ooo", None).unwrap().value, start);
/// assert_eq!(board("[[1], [1, 0], [1, 1, 1]]", None).unwrap().value, start);
/// assert!(board("o/ox/oqo", None).unwrap_err().to_string().starts_with("line 1, column 7"));
/// ```
pub fn board(text: &str, symbols: Option<Symbols>) -> Result<Reading<Game>, Error> {
    let letters = symbols.map_or("oxOX".to_string(), |given| String::from_iter(given.0));
    let advice = "Draw a peg as o, an empty hole as x and wood as =, or use --symbols";
    let drawing =
        drawing(lines(text, MAX_CHARACTERS)?, Alphabet { letters, names: NAMES, advice })?;
    let mut notes = drawing.notes.clone();
    let meanings = meanings(&drawing, symbols, &mut notes)?;
    let Game { board, jumps, .. } = laid_out(&drawing.rows, &meanings, &mut notes)?;
    let holes = peg::holes_of(&board).len();
    if holes > MAX_HOLES && !is_triangle(&board) {
        let limit = format!("only a triangle can have over {MAX_HOLES}");
        return Err(Error(format!("the board has {holes} holes, and {limit}")));
    }
    notes.extend(warning(&board, symbols.is_none()));
    let jumps = stated_jumps(&drawing, &mut notes).unwrap_or(jumps);
    Ok(Reading { value: Game::new(board, jumps), notes })
}

/// Purpose: says what each symbol of `drawing` means: by `symbols`, or else by a guess, which goes
/// in `notes` unless they are the course's own.
///
/// Contract: `meanings : Drawing, Symbols or false, (listof string) -> Result<Meanings>`
fn meanings(
    drawing: &Drawing,
    symbols: Option<Symbols>,
    notes: &mut Vec<String>,
) -> Result<Meanings, Error> {
    let meanings_of = |Symbols([peg, hole, wood])| {
        Meanings::from([(peg, Cell::Peg), (hole, Cell::Hole), (wood, Cell::Wood)])
    };
    if let Some(mut given) = symbols.map(meanings_of) {
        given.insert(BLANK, Cell::Wood);
        let other = drawing.rows.iter().flatten().find(|glyph| !given.contains_key(&glyph.symbol));
        return other.map_or(Ok(given.clone()), |glyph| Err(stray(glyph, &given)));
    }
    let course = meanings_of(Symbols(['o', 'x', '=']));
    let key = drawing.key.iter().filter_map(|(&symbol, means)| Some((symbol, *course.get(means)?)));
    let meanings = guess(&drawing.rows, &key.collect())?;
    if meanings.iter().any(|(symbol, cell)| course.get(symbol) != Some(cell)) {
        notes.push(format!("Read {}.", described(&meanings)));
    }
    Ok(meanings)
}

/// Purpose: points out a `board` that is well formed, but probably not the one that was meant,
/// given whether its symbols `were_guessed`.
///
/// Contract: `warning : Board, boolean -> string or false`
fn warning(board: &Board, were_guessed: bool) -> Option<String> {
    let side = board.len() as i32 + 1;
    let leans = has_outline(board, |at| at.row + at.column <= side)
        || has_outline(board, |at| at.row + at.column >= side);
    let warning = if were_guessed && peg::pegs_left(board) == 1 && peg::holes_of(board).len() > 5 {
        "Read o as the only peg. If x is your peg, say --symbols xo."
    } else if board.len() == 1 && board[0].len() >= 10 {
        "Read all the cells as one row. For several, put / between them."
    } else if leans && board.len() > 2 {
        "Read this triangle as part of a square grid. For jumps in six directions, draw it centred."
    } else {
        return None;
    };
    Some(warning.to_string())
}

/// Purpose: finds the rule that the prose of `drawing` states, as in `jumps: all`. If it names one
/// that does not exist, that goes in `notes`.
///
/// Contract: `stated_jumps : Drawing, (listof string) -> Jumps or false`
fn stated_jumps(drawing: &Drawing, notes: &mut Vec<String>) -> Option<Jumps> {
    let terms: Vec<String> = drawing.prose.iter().flat_map(|text| terms(text)).collect();
    let states = |three: &&[String]| three[0].eq_ignore_ascii_case("jumps") && three[1] == ":";
    let name = &terms.windows(3).find(states)?[2];
    let rule = jumps(name);
    notes.extend(rule.clone().err().map(|why| format!("Ignored \"jumps:\", since {why}.")));
    rule.ok()
}

/// Purpose: finds the jump rule that is called `name`.
///
/// Contract: `jumps : string -> Result<Jumps>`
pub fn jumps(name: &str) -> Result<Jumps, Error> {
    let rules = [Jumps::Triangular, Jumps::Orthogonal, Jumps::All];
    let rule = rules.into_iter().find(|rule| name.eq_ignore_ascii_case(&rule.to_string()));
    rule.ok_or(Error(format!("{name} is no jump rule: write triangular, orthogonal or all")))
}
