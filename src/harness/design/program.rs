//! One design, compiled with as many of its pieces as fit.

use std::io;

use super::glue::{self, Glue, Piece};
use super::library::{self, Library, Task};
use crate::harness::child::Limits;
use crate::harness::compiler::Workspace;
use crate::harness::programs::without_included_docs;
use crate::harness::source::Source;
use crate::harness::stop::Stop;
use crate::review::{Brief, Function, Outline, Standing, Wish};

/// The name of a design's program.
const PROGRAM: &str = "pegs-design";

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

/// A design is a team's source, with all that is needed to compile and run it.
#[derive(Clone, Copy)]
pub struct Design<'a> {
    pub source: &'a Source,
    pub outline: &'a Outline,
    pub brief: &'a Brief,
    pub library: &'a Library,
    pub limits: Limits,
}

/// A program is a design that has been compiled.
pub struct Program<'a> {
    pub design: Design<'a>,
    space: Workspace<'a>,
    /// The jobs that it can do.
    jobs: Vec<String>,
    /// The helpers that name a wish, and the written ones that have the header of one.
    pub helpers: Vec<Helper>,
}

/// A helper is a function with a wish, and the job by which the program knows the pair.
pub struct Helper {
    pub job: String,
    pub wish: Wish,
}

impl<'a> Design<'a> {
    /// Purpose: compiles the design in `space`, with a job for each of `examples` under its name.
    /// It gives a stop if the team's own code does not compile.
    ///
    /// Contract: `compile : Design, Workspace, (listof (string, Function))
    /// -> io::Result<Result<Program, Stop>>`
    pub fn compile(
        self,
        space: Workspace<'a>,
        examples: &[(String, &Function)],
    ) -> io::Result<Result<Program<'a>, Stop>> {
        let has_goal = self.library.boards.iter().any(|board| !board.goal.is_empty());
        let (mut pieces, mut helpers) = (Vec::new(), Vec::new());
        if let Some(glue) = Glue::of(self.outline, has_goal) {
            pieces = glue.pieces(self.outline);
            pieces.extend(examples.iter().map(|(job, example)| glue.example(job, example)));
            helpers = self.helpers(&glue, &mut pieces);
        }
        let pieces = match self.fitting(&space, pieces)? {
            Ok(pieces) => pieces,
            Err(stop) => return Ok(Err(stop)),
        };
        let jobs: Vec<String> = pieces.into_iter().map(|piece| piece.job).collect();
        helpers.retain(|it| jobs.contains(&it.job) || it.wish.standing != Standing::Written);
        for Helper { wish, .. } in helpers.iter_mut().filter(|it| !jobs.contains(&it.job)) {
            if wish.standing == Standing::Granted {
                wish.standing = Standing::Refused;
                wish.detail = "its header does not fit. A goal is a place or two numbers, and \
                    each argument needs a name"
                    .into();
            }
        }
        Ok(Ok(Program { design: self, space, jobs, helpers }))
    }

    /// Purpose: lists the helpers that name a wish, and the written ones that have the header of
    /// a wish which none names. What `glue` writes for each is added to `pieces`.
    ///
    /// Contract: `helpers : Design, Glue, (listof Piece) -> (listof Helper)`
    fn helpers(&self, glue: &Glue, pieces: &mut Vec<Piece>) -> Vec<Helper> {
        let counts =
            self.library.counts.iter().map(|it| (it.as_str(), format!("the number of {it}")));
        let wishes: Vec<_> = counts.chain(WISHES.map(|(wish, asks)| (wish, asks.into()))).collect();
        let functions = &self.outline.functions;
        let mut pairs: Vec<(&Function, &str)> =
            functions.iter().filter_map(|it| Some((it, it.wish()?))).collect();
        let is_helper = |function: &&Function| {
            let name = function.name.rsplit("::").next().unwrap_or_default();
            let is_written = function.todo.is_none() && function.path.is_some();
            is_written && !CALLED.contains(&name) && name != self.brief.function
        };
        for &(wish, _) in &wishes {
            if functions.iter().all(|it| it.wish() != Some(wish)) {
                let fits =
                    |it: &&Function| glue.gives(it, wish) && glue.helper("", it, wish).is_ok();
                pairs.extend(functions.iter().filter(is_helper).filter(fits).map(|it| (it, wish)));
            }
        }
        let mut helpers = Vec::new();
        for (number, (function, wish)) in pairs.into_iter().take(MOST_HELPERS).enumerate() {
            let (job, asks) = (format!("helper {number}"), wishes.iter().find(|it| it.0 == wish));
            let known: Vec<&str> = wishes.iter().map(|it| it.0).collect();
            let unknown = format!("there is no such wish. There are only {known:?}");
            let piece = asks.ok_or(unknown).and_then(|_| glue.helper(&job, function, wish));
            let (standing, detail) = match &piece {
                Err(why) => (Standing::Refused, why.clone()),
                Ok(_) if function.todo.is_some() => (Standing::Granted, String::new()),
                Ok(_) => (Standing::Written, String::new()),
            };
            pieces.extend(piece);
            let (helper, asks) =
                (function.name.clone(), asks.map(|it| it.1.clone()).unwrap_or_default());
            helpers.push(Helper {
                job,
                wish: Wish { helper, wish: wish.into(), asks, standing, detail },
            });
        }
        helpers
    }

    /// Purpose: makes the program in `space` from those of `pieces` that fit, and gives them.
    /// Nearly always, all do. If not, the compiler is shown one more at a time.
    ///
    /// Contract: `fitting : Design, Workspace, (listof Piece)
    /// -> io::Result<Result<(listof Piece), Stop>>`
    fn fitting(
        &self,
        space: &Workspace,
        pieces: Vec<Piece>,
    ) -> io::Result<Result<Vec<Piece>, Stop>> {
        let compile = |files, made: &str, more: &[&str]| {
            for (path, text) in files {
                let (path, text): (String, String) = (path, text);
                space.folder.put(&path, without_included_docs(&text))?;
            }
            let mut options = library::options(&self.library.folder);
            options.extend(more.iter().map(|it| it.to_string()));
            space.compile(&self.source.root, made, &options)
        };
        let check = |files| compile(files, "libchecked.rlib", &["--emit=metadata"]);
        let joined = |pieces: &[Piece]| glue::joined(self.source, self.outline, pieces);
        if compile(joined(&pieces), PROGRAM, &[])?.is_ok() {
            return Ok(Ok(pieces));
        }
        if let Err(stop) = check(self.source.files.clone())? {
            return Ok(Err(stop));
        }
        let mut fitting = Vec::new();
        for piece in pieces {
            fitting.push(piece);
            if check(joined(&fitting))?.is_err() {
                fitting.pop();
            }
        }
        Ok(compile(joined(&fitting), PROGRAM, &[])?.map(|()| fitting))
    }
}

impl Program<'_> {
    /// Purpose: tells whether the program can do `job`.
    ///
    /// Contract: `can : Program, string -> boolean`
    pub fn can(&self, job: &str) -> bool {
        self.jobs.iter().any(|it| it == job)
    }

    /// Purpose: has the program do `task` on all that is `listed`. The task `helper` tries that
    /// `helper` against its wish, and any other has the wish granted in its place.
    ///
    /// Contract: `run : Program, string, (listof string), Helper or false -> io::Result<Task>`
    pub fn run(&self, task: &str, listed: &[String], helper: Option<&Helper>) -> io::Result<Task> {
        let (job, wish) = helper.map_or(("", ""), |it| (&it.job, &it.wish.wish));
        let (padding, granted) = (self.padding(), if task == "helper" { "" } else { job });
        let arguments = [task, self.design.brief.step(), &padding, job, wish, granted];
        Task::run(&self.space, PROGRAM, &arguments, listed, self.design.limits)
    }

    /// Purpose: has the program do each job of `questions` on the board with those rows.
    ///
    /// Contract: `call : Program, (listof (string, string)) -> io::Result<Task>`
    pub fn call(&self, questions: &[(&str, &str)]) -> io::Result<Task> {
        let goal = self.design.library.boards.first().map_or("", |board| &board.goal);
        let question = |(job, rows): &(&str, &str)| format!("{job}\n{rows} {goal}");
        self.run("call", &Vec::from_iter(questions.iter().map(question)), None)
    }

    /// Purpose: gives the symbols that a drawing may leave out.
    ///
    /// Contract: `padding : Program -> string`
    pub fn padding(&self) -> String {
        self.design.brief.legend.iter().filter(|it| it.padding).map(|it| it.symbol).collect()
    }
}
