//! The sets of rules from which a new assignment is chosen.

use clap::ValueEnum;
use pegs::peg::Jumps;

use super::judge::Rules;

/// A shape is a kind of board. Each has its own lines, so a solver for one fails on another.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum BoardShape {
    /// Jumps go in six directions
    Triangle,
    /// Jumps go along rows and columns
    Cross,
    /// Jumps go along rows, columns and both diagonals
    Square,
}

/// A twist is a change to the rules of peg solitaire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Twist {
    /// A peg may jump only a peg of another colour
    #[value(alias = "colors")]
    Colours,
    /// The marked peg must be the last one
    Marked,
    /// A heavy peg must be jumped twice
    Heavy,
    /// A fixed peg never moves
    Fixed,
    /// The last peg must reach a given hole
    Goal,
}

/// A variant is one set of rules: a shape, and its twists in their order above.
#[derive(Clone, Debug, PartialEq)]
pub struct PegVariant {
    pub shape: BoardShape,
    /// How its rules differ from the usual ones.
    pub twists: Vec<Twist>,
}

impl BoardShape {
    /// Purpose: gives the lines along which a peg may jump on this shape.
    ///
    /// Contract: `jumps : BoardShape -> Jumps`
    pub fn jumps(self) -> Jumps {
        match self {
            BoardShape::Triangle => Jumps::Triangular,
            BoardShape::Cross => Jumps::Orthogonal,
            BoardShape::Square => Jumps::All,
        }
    }
}

impl PegVariant {
    /// Purpose: gives the shape and the two twists that `seed` stands for. There are 3 shapes and 10
    /// pairs, and those numbers share no factor, so any 30 seeds in a row give 30 variants.
    ///
    /// Contract: `seeded : number -> PegVariant`
    pub fn seeded(seed: u64) -> PegVariant {
        let (shapes, twists) = (BoardShape::value_variants(), Twist::value_variants());
        let mut pairs = Vec::new();
        for (index, &first) in twists.iter().enumerate() {
            pairs.extend(twists[index + 1..].iter().map(|&second| vec![first, second]));
        }
        let pick = |count: usize| (seed % count as u64) as usize;
        PegVariant {
            shape: shapes[pick(shapes.len())],
            twists: pairs.swap_remove(pick(pairs.len())),
        }
    }

    /// Purpose: tells whether `twist` is among these rules.
    ///
    /// Contract: `has : PegVariant, Twist -> boolean`
    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    /// Purpose: gives the letters of the kinds of peg, with the plain one first.
    ///
    /// Contract: `kinds : PegVariant -> string`
    pub fn kinds(&self) -> String {
        let letter = |twist: &Twist| match twist {
            Twist::Colours => "b",
            Twist::Marked => "m",
            Twist::Heavy => "h",
            Twist::Fixed => "f",
            Twist::Goal => "",
        };
        ["o"].into_iter().chain(self.twists.iter().map(letter)).collect()
    }

    /// Purpose: gives a game by these rules with no pegs and no goal yet, on the small (0) or the
    /// large (1) `outline` of its shape.
    ///
    /// Contract: `empty : PegVariant, number -> Rules`
    pub fn empty(&self, outline: usize) -> Rules {
        let outlines = match self.shape {
            BoardShape::Triangle => ["x===/xx==/xxx=/xxxx", "x====/xx===/xxx==/xxxx=/xxxxx"],
            BoardShape::Cross => ["=xx=/xxxx/xxxx/=xx=", "=xxx=/xxxxx/xxxxx/xxxxx/=xxx="],
            BoardShape::Square => ["xxxx/xxxx/xxxx/xxxx", "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx"],
        };
        let cells = outlines[outline].split('/').map(|row| row.chars().collect()).collect();
        Rules { cells, jumps: self.shape.jumps(), kinds: self.kinds(), goal: None }
    }

    /// Purpose: lists the words for the shape and the twists, as the options spell them.
    ///
    /// Contract: `words : PegVariant -> (listof string)`
    pub fn words(&self) -> Vec<String> {
        let twists = self.twists.iter().map(|twist| format!("{twist:?}").to_lowercase());
        [format!("{:?}", self.shape).to_lowercase()].into_iter().chain(twists).collect()
    }

    /// Purpose: lists the other rules that a solver from elsewhere may be playing by: those of any
    /// shape, with all, some or none of these twists.
    ///
    /// Contract: `rivals : PegVariant -> (listof PegVariant)`
    pub fn rivals(&self) -> Vec<PegVariant> {
        let mut subsets = vec![Vec::new()];
        for &twist in &self.twists {
            subsets.extend(subsets.clone().into_iter().map(|some| [some, vec![twist]].concat()));
        }
        let mut rivals = Vec::new();
        for &shape in BoardShape::value_variants() {
            rivals
                .extend(subsets.iter().map(|twists| PegVariant { shape, twists: twists.clone() }));
        }
        rivals.retain(|rival| rival != self);
        rivals
    }
}
