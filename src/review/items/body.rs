//! What the body of a function mentions, and whether it is written.
//!
//! No types are known here. So a helper is called missing only where that is certain, and a missing
//! method is left to the compiler, when the design is run.

use std::collections::HashSet;

use proc_macro2::Span;
use syn::visit::{self, Visit};
use syn::{Expr, ExprPath};

use crate::review::contract::Type;
use crate::review::source::{
    Function, Place, Program, arguments_of, is_stub, last_name, name_of, words_in,
};

/// Functions that need no `use`.
const PRELUDE: &str = "drop size_of size_of_val align_of align_of_val";

/// The commoner methods of the standard library, and those that come with its traits.
const STANDARD: &str = "all any append as_mut as_ref borrow borrow_mut chain chars clamp clear \
    clone clone_from cmp collect contains count default eq extend fill filter find first fmt fold \
    from ge get get_mut gt hash insert into into_iter is_empty iter join last le len lt map max min \
    ne next partial_cmp pop position push remove replace rev reverse skip sort split sum swap take \
    to_owned to_string try_from try_into unwrap values";

/// A body is what a walk through one function has met, leaving out the definitions inside it.
pub struct Body<'a> {
    /// Each use of a name that may be a helper's.
    pub mentions: Vec<Mention<'a>>,
    /// Its first `todo!` or `unimplemented!`.
    pub stub: Option<Place<'a>>,
    /// Whether it uses any of its arguments.
    pub uses_input: bool,
}

/// A mention is one use of a name that may be a helper's.
pub struct Mention<'a> {
    /// The name, as it is written.
    pub name: String,
    /// Where it is used.
    pub place: Place<'a>,
    /// What it refers to.
    pub target: Target<'a>,
}

/// A target is what a name in a body refers to, when that is not the standard library.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// One of the team's functions.
    Defined(&'a Function<'a>),
    /// Something of the team's that it has not written.
    Undefined,
    /// Something that may or may not be the team's.
    Uncertain,
}

/// A walker is part-way through the body of one function.
struct Walker<'a> {
    program: &'a Program<'a>,
    function: &'a Function<'a>,
    /// The names of the arguments.
    inputs: HashSet<String>,
    /// The names of those, and of all the variables so far.
    variables: HashSet<String>,
    /// Whether this is inside a macro whose arguments may only look like expressions.
    in_macro: bool,
    body: Body<'a>,
}

impl<'a> Body<'a> {
    /// Purpose: walks through the body of `function`, which is one of `program`.
    ///
    /// Contract: `of : Program, Function -> Body`
    pub fn of(program: &'a Program, function: &'a Function) -> Body<'a> {
        let body = Body { mentions: Vec::new(), stub: None, uses_input: false };
        let variables = HashSet::from(["self".to_string()]);
        let mut walker =
            Walker { program, function, inputs: HashSet::new(), variables, in_macro: false, body };
        function.signature.inputs.iter().for_each(|input| walker.visit_fn_arg(input));
        walker.inputs = walker.variables.clone();
        function.body.iter().for_each(|block| walker.visit_block(block));
        walker.body
    }
}

impl<'a> Walker<'a> {
    /// Purpose: notes that the `name` at `span` refers to `target`, if it refers to a helper.
    ///
    /// Contract: `note : Walker, string, Span, Target or false -> ()`
    fn note(&mut self, name: String, span: Span, target: Option<Target<'a>>) {
        let place = self.function.site.place.file.place(span);
        self.body.mentions.extend(target.map(|target| Mention { name, place, target }));
    }

    /// Purpose: notes what `path` refers to. Only a call is sure to be of a function.
    ///
    /// Contract: `walk_path : Walker, ExprPath, boolean -> ()`
    fn walk_path(&mut self, path: &ExprPath, is_call: bool) {
        let Some(last) = path.path.segments.last().filter(|_| path.qself.is_none()) else { return };
        let written: Vec<String> = path.path.segments.iter().map(|it| name_of(&it.ident)).collect();
        let name = written.join("::");
        self.body.uses_input |= self.inputs.contains(&name);
        let is_variable = self.variables.contains(&name);
        let target = self.function_at(&written).filter(|target| match target {
            Target::Defined(_) => is_call || !is_variable,
            _ => !is_variable && (is_call || !self.in_macro),
        });
        self.note(name, last.ident.span(), target);
    }

    /// Purpose: finds what the path that is `written` refers to, if it may be a helper.
    ///
    /// Contract: `function_at : Walker, (listof string) -> Target or false`
    fn function_at(&self, written: &[String]) -> Option<Target<'a>> {
        let (program, caller) = (self.program, &self.function.site);
        let (first, rest) = written.split_first()?;
        let is_near = |it: &Function| it.site.owner.is_none() && it.site.module == caller.module;
        let imported =
            program.imports.get(first).filter(|_| !program.functions_named(first).any(is_near));
        let whole = [imported.map_or(&written[..1], Vec::as_slice), rest].concat();
        let (name, before) = whole.split_last()?;
        let outer = before.last().map_or("", String::as_str);
        let is_standard = is_among(&whole[0], "std core alloc");
        if is_standard || name.starts_with(char::is_uppercase) || program.constants.contains(name) {
            return None;
        }
        if outer.starts_with(char::is_uppercase) {
            return self.method_of(&Type::named(outer).replacing(&self.function.synonyms), name);
        }
        if Type::named(outer).family().is_some() && !program.is_own(outer) {
            return None;
        }
        let free = program.functions_named(name).filter(|found| found.site.owner.is_none());
        let nearest = free.min_by_key(|found| {
            let is_named = !outer.is_empty() && found.site.module == outer;
            let distance = found.site.place.line.abs_diff(caller.place.line);
            (found.site.in_tests, !is_named, !is_near(found), distance)
        });
        let is_foreign = !before.is_empty() && !program.is_own(&whole[0]);
        match nearest {
            Some(found) => Some(Target::Defined(found)),
            None if is_among(name, PRELUDE) => None,
            None if is_foreign || program.may_be_elsewhere(name) => Some(Target::Uncertain),
            None => Some(Target::Undefined),
        }
    }

    /// Purpose: finds what `Owner::name` refers to, if it may be a helper.
    ///
    /// Contract: `method_of : Walker, Type, string -> Target or false`
    fn method_of(&self, owner: &Type, name: &str) -> Option<Target<'a>> {
        let (program, real) = (self.program, self.program.unaliased(owner));
        let is_own = |found: &&Function| {
            let own = found.site.owner.as_deref().map(Type::named);
            own.is_some_and(|own| own.name() == owner.name() || program.unaliased(&own) == real)
        };
        if let Some(found) = program.functions_named(name).find(is_own) {
            return Some(Target::Defined(program.declaration_of(found)));
        }
        let data = program.data_of(&real).filter(|_| !is_among(name, STANDARD))?;
        let is_open = !program.in_macros.is_empty() || program.has_traits(&data.site.name);
        self.any_method(name).or(Some(if is_open { Target::Uncertain } else { Target::Undefined }))
    }

    /// Purpose: finds the team's method `name`, unless the standard library has one too, or
    /// several types do.
    ///
    /// Contract: `any_method : Walker, string -> Target or false`
    fn any_method(&self, name: &str) -> Option<Target<'a>> {
        let mut methods = self.program.functions_named(name).filter(|it| it.site.owner.is_some());
        let first = methods.next().filter(|_| !is_among(name, STANDARD))?;
        let family =
            |method: &'a Function| method.implements.as_ref().or(method.site.owner.as_ref());
        methods
            .all(|other| family(other) == family(first))
            .then(|| Target::Defined(self.program.declaration_of(first)))
    }
}

impl Visit<'_> for Walker<'_> {
    /// Purpose: notes the mentions in `expression`.
    ///
    /// Contract: `visit_expr : Walker, Expr -> ()`
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Path(path) => return self.walk_path(path, false),
            Expr::Call(call) => {
                if let Expr::Path(path) = &*call.func {
                    self.walk_path(path, true);
                    return call.args.iter().for_each(|argument| self.visit_expr(argument));
                }
            }
            Expr::MethodCall(call) => {
                let name = name_of(&call.method);
                self.note(name.clone(), call.method.span(), self.any_method(&name));
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// Purpose: notes a variable.
    ///
    /// Contract: `visit_pat_ident : Walker, PatIdent -> ()`
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(name_of(&pattern.ident));
        visit::visit_pat_ident(self, pattern);
    }

    /// Purpose: notes a stub, or else the mentions among the arguments of `call`.
    ///
    /// Contract: `visit_macro : Walker, Macro -> ()`
    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some(last) = call.path.segments.last().filter(|_| is_stub(call)) {
            self.body.stub.get_or_insert(self.function.site.place.file.place(last.ident.span()));
        } else if !call.path.is_ident("cfg") {
            let outer = self.in_macro;
            self.in_macro |= last_name(&call.path) != "vec";
            arguments_of(call).iter().for_each(|argument| self.visit_expr(argument));
            self.body.uses_input |= words_in(call).iter().any(|word| self.inputs.contains(word));
            self.in_macro = outer;
        }
    }

    /// Purpose: passes over a definition, whose mentions are its own.
    ///
    /// Contract: `visit_item : Walker, Item -> ()`
    fn visit_item(&mut self, _: &syn::Item) {}

    /// Purpose: passes over an attribute, which calls nothing.
    ///
    /// Contract: `visit_attribute : Walker, Attribute -> ()`
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

/// Purpose: tells whether `name` is one of the words in `list`.
///
/// Contract: `is_among : string, string -> boolean`
fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == name)
}
