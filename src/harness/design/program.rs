//! One design, compiled with as many of its pieces as fit.

use std::collections::BTreeMap;
use std::io;

use super::glue::{self, Glue, Piece};
use super::library::{self, Library};
use super::task::{PROGRAM, Task};
use crate::harness::child::Limits;
use crate::harness::compiler::Workspace;
use crate::harness::keep::Keep;
use crate::harness::programs::without_included_docs;
use crate::harness::source::Source;
use crate::harness::stop::Stop;
use crate::review::{Brief, Example, Function, Outline, Standing, Wish};

/// The wishes of every assignment, each with what it asks for.
const WISHES: [(&str, &str); 3] = [
    ("won", "whether a board is won"),
    ("moves", "every legal move"),
    ("after", "the board after a move"),
];

/// The functions that a run calls by their names. They are no helpers.
pub const CALLED: [&str; 6] =
    ["board_of", "drawing_of", "move_of", "places_of", "measure", "answer"];

/// The most helpers that are granted a wish, or tried against one.
const MOST_HELPERS: usize = 24;

/// A program is a design in the workspace where it is compiled and run.
pub struct Program<'a> {
    pub outline: Outline,
    pub brief: &'a Brief,
    pub library: &'a Library,
    pub limits: Limits,
    pub space: Workspace<'a>,
    /// It may hold the lock on that workspace.
    pub _keep: Keep,
    /// The pieces that it is made of.
    pub pieces: Vec<Piece>,
    /// The helpers that name a wish, and the written ones that have the header of one.
    pub wishes: Vec<Wish>,
}

impl Program<'_> {
    /// Purpose: compiles `source`, with a job for each of its `examples`. Nearly always, every piece
    /// fits. If not, the compiler is shown one more at a time. It gives a stop if the team's own
    /// code does not compile.
    ///
    /// Contract: `compile : Program, Source, (listof Example) -> io::Result<Result<(), Stop>>`
    pub fn compile(
        &mut self,
        source: &Source,
        examples: &[Example],
    ) -> io::Result<Result<(), Stop>> {
        (self.pieces, self.wishes) = self.all_pieces(examples);
        let compile = |files: &BTreeMap<String, String>, only_checks: bool| {
            for (path, text) in files {
                self.space.folder.put(path, without_included_docs(text))?;
            }
            let mut options = library::options(&self.library.folder);
            options.extend(only_checks.then(|| "--emit=metadata".into()));
            self.space.compile(
                &source.root,
                if only_checks { "checked.rlib" } else { PROGRAM },
                &options,
            )
        };
        let joined = |pieces: &[Piece]| glue::joined(source, &self.outline, pieces);
        if compile(&joined(&self.pieces), false)?.is_ok() {
            return Ok(Ok(()));
        }
        if let Err(stop) = compile(&source.files, true)? {
            return Ok(Err(stop));
        }
        for piece in std::mem::take(&mut self.pieces) {
            self.pieces.push(piece);
            if compile(&joined(&self.pieces), true)?.is_ok() {
                continue;
            }
            let unfit = self.pieces.pop().map(|piece| piece.job);
            let wishes = self.wishes.iter_mut().filter(|it| it.standing == Standing::Granted);
            for wish in wishes.filter(|wish| Some(job_of(wish)) == unfit) {
                wish.standing = Standing::Refused;
                wish.detail = "its header does not fit that wish".into();
            }
        }
        compile(&joined(&self.pieces), false)
    }

    /// Purpose: writes every piece, with one for each of `examples`. It also lists the helpers that
    /// name a wish, and the written ones that have the header of a wish which none names.
    ///
    /// Contract: `all_pieces : Program, (listof Example) -> ((listof Piece), (listof Wish))`
    fn all_pieces(&self, examples: &[Example]) -> (Vec<Piece>, Vec<Wish>) {
        let Some(glue) = Glue::of(&self.outline, !self.library.goal.is_empty()) else {
            return Default::default();
        };
        let (mut pieces, functions) = (glue.pieces(&self.outline), &self.outline.functions);
        for example in examples {
            let found = example.definition.as_ref().map(|it| (&it.file, &it.name));
            let function = functions.iter().find(|it| Some((&it.named_at.file, &it.name)) == found);
            pieces
                .extend(function.map(|it| glue.example(&format!("example {}", example.name), it)));
        }
        let counts = self.library.counts.iter().map(|it| (&**it, format!("the number of {it}")));
        let known: Vec<_> = counts.chain(WISHES.map(|(wish, asks)| (wish, asks.into()))).collect();
        let words: Vec<&str> = known.iter().map(|it| it.0).collect();
        let mut helpers = Vec::from_iter(functions.iter().filter_map(|it| Some((it, it.wish()?))));
        let is_helper = |it: &&Function| {
            let name = it.name.rsplit("::").next().unwrap_or_default();
            it.todo.is_none()
                && it.path.is_some()
                && !CALLED.contains(&name)
                && name != self.brief.function
        };
        for &wish in
            words.iter().filter(|&&wish| functions.iter().all(|it| it.wish() != Some(wish)))
        {
            let fitting = functions.iter().filter(is_helper).filter(|it| glue.fits(it, wish));
            helpers.extend(fitting.map(|it| (it, wish)));
        }
        let mut wishes = Vec::new();
        for (function, word) in helpers.into_iter().take(MOST_HELPERS) {
            let asks = known.iter().find(|it| it.0 == word).map(|it| it.1.clone());
            let mut wish = Wish {
                helper: function.name.clone(),
                wish: word.into(),
                asks: asks.clone().unwrap_or("no known wish".into()),
                standing: if function.todo.is_some() {
                    Standing::Granted
                } else {
                    Standing::Written
                },
                detail: String::new(),
            };
            let asks = asks.ok_or(format!("there is no such wish. There are only {words:?}"));
            match asks.and_then(|_| glue.helper(&job_of(&wish), function, word)) {
                Ok(piece) => pieces.push(piece),
                Err(why) => (wish.standing, wish.detail) = (Standing::Refused, why),
            }
            wishes.push(wish);
        }
        (pieces, wishes)
    }

    /// Purpose: tells whether the program can do `job`.
    ///
    /// Contract: `can : Program, string -> boolean`
    pub fn can(&self, job: &str) -> bool {
        self.pieces.iter().any(|piece| piece.job == job)
    }

    /// Purpose: has the program do `task` on all that is `listed`. The task `helper` tries the
    /// helper of `wish` against it, and in any other the wish is granted in that helper's place.
    ///
    /// Contract: `run : Program, string, (listof string), Wish or false -> io::Result<Task>`
    pub fn run(&self, task: &str, listed: &[String], wish: Option<&Wish>) -> io::Result<Task> {
        let arguments =
            [task, self.brief.step(), &self.padding(), &wish.map(job_of).unwrap_or_default()];
        Task::run(&self.space, &arguments, listed, self.limits)
    }

    /// Purpose: writes the question for the task `call` that has `job` done on these `rows`.
    ///
    /// Contract: `question : Program, string, string -> string`
    pub fn question(&self, job: &str, rows: &str) -> String {
        format!("{job}\n{rows} {}", self.library.goal)
    }

    /// Purpose: gives the symbols that a drawing may leave out.
    ///
    /// Contract: `padding : Program -> string`
    pub fn padding(&self) -> String {
        self.brief.legend.iter().filter(|it| it.padding).map(|it| it.symbol).collect()
    }
}

/// Purpose: names the job of the piece for `wish`.
///
/// Contract: `job_of : Wish -> string`
pub fn job_of(wish: &Wish) -> String {
    format!("{} for {}", wish.wish, wish.helper)
}
