//! What the body of a function mentions, whether it is written, and whether it can fail a test.
//!
//! No types are known here. So a helper is called missing only where that is certain, and a missing
//! method is left to the compiler, when the design is run.

use std::collections::{BTreeMap, HashSet};

use syn::visit::{self, Visit};
use syn::{Expr, ExprPath};

use crate::review::Status;
use crate::review::contract::Type;
use crate::review::source::{
    Form, Location, Program, Site, arguments_of, is_stub, last_name, name_of, source_of, words_in,
};

/// Functions that need no `use`.
const PRELUDE: &str = "drop size_of size_of_val align_of align_of_val";

/// The commoner methods of the standard library, and those that come with its traits.
const STANDARD: &str = "all any append as_mut as_ref borrow borrow_mut chain chars clamp clear \
    clone clone_from cmp collect contains count default eq extend fill filter find first fmt fold \
    from ge get get_mut gt hash insert into into_iter is_empty iter join last le len lt map max min \
    ne next partial_cmp pop position push remove replace rev reverse skip sort split sum swap take \
    to_owned to_string try_from try_into unwrap values";

/// The macros that never fail a test.
const SILENT: &str = "vec print println eprintln format dbg matches write cfg";

/// A body is what a walk through one function has met, leaving out the definitions inside it.
#[derive(Default)]
pub struct Body<'a> {
    /// The team's functions, each as often as it is mentioned.
    pub helpers: Vec<&'a Site<'a>>,
    /// What may be helpers but are not defined, with how grave that is and where each is first used.
    pub unknown: BTreeMap<String, (Status, Location<'a>)>,
    pub names: Vec<String>,
    /// Its first `todo!` or `unimplemented!`.
    pub stub: Option<Location<'a>>,
    /// Whether it uses any of its arguments.
    pub uses_input: bool,
    /// Whether it has an assertion, or anything that fails when it meets `None` or an error.
    pub asserts: bool,
}

/// A walker is part-way through the body of one function.
struct Walker<'a> {
    body: Body<'a>,
    program: &'a Program<'a>,
    function: &'a Site<'a>,
    inputs: HashSet<String>,
    /// The names of those, and of all the variables so far.
    variables: HashSet<String>,
    /// Whether the walk is inside a macro whose arguments may only look like expressions.
    in_macro: bool,
}

/// A lookup is the team's function that a name refers to, or else how grave it is that there is
/// none. That is [`Status::Ok`] for what is no helper at all.
type Lookup<'a> = Result<&'a Site<'a>, Status>;

impl<'a> Body<'a> {
    /// Purpose: walks through the body of `function`, which is one of `program`.
    ///
    /// Contract: `of : Program, Site -> Body`
    pub fn of(program: &'a Program, function: &'a Site) -> Body<'a> {
        let (body, inputs, variables) = (Body::default(), HashSet::new(), ["self".into()].into());
        let mut walker = Walker { body, program, function, inputs, variables, in_macro: false };
        function.inputs.iter().for_each(|input| walker.visit_fn_arg(input));
        walker.inputs = walker.variables.clone();
        function.body.iter().for_each(|block| walker.visit_block(block));
        walker.body
    }
}

impl<'a> Walker<'a> {
    /// Purpose: notes what `path` refers to. Only a call is sure to be of a function.
    ///
    /// Contract: `walk_path : Walker, ExprPath, boolean -> ()`
    fn walk_path(&mut self, path: &ExprPath, is_call: bool) {
        self.body.names.push(last_name(&path.path));
        let Some(last) = path.path.segments.last().filter(|_| path.qself.is_none()) else { return };
        let written: Vec<String> = path.path.segments.iter().map(|it| name_of(&it.ident)).collect();
        let name = written.join("::");
        self.body.uses_input |= self.inputs.contains(&name);
        let is_variable = self.variables.contains(&name);
        match self.function_at(&written) {
            Ok(helper) if is_call || !is_variable => self.body.helpers.push(helper),
            Err(status) if status != Status::Ok && !is_variable && (is_call || !self.in_macro) => {
                let place = self.function.place.file.at(last.ident.span());
                self.body.unknown.entry(name).or_insert((status, place));
            }
            _ => {}
        }
    }

    /// Purpose: looks up the path that is `written`.
    ///
    /// Contract: `function_at : Walker, (listof string) -> Lookup`
    fn function_at(&self, written: &[String]) -> Lookup<'a> {
        let (program, caller) = (self.program, self.function);
        let is_free = |it: &&Site| it.around.owner.is_none();
        let is_near = |it: &Site| it.around.module == caller.around.module;
        let is_shadowed = program.functions_named(&written[0]).filter(is_free).any(is_near);
        let imported = program.imports.get(&written[0]).filter(|_| !is_shadowed);
        let whole = [imported.map_or(&written[..1], Vec::as_slice), &written[1..]].concat();
        let (name, before) = whole.split_last().ok_or(Status::Ok)?;
        let outer = before.last().map_or("", String::as_str);
        let is_standard = is_among(&whole[0], "std core alloc");
        let is_value =
            |it: &Site| it.name == *name && matches!(it.form, Form::Constant | Form::Variant);
        if is_standard
            || name.starts_with(char::is_uppercase)
            || program.namesakes(name).any(is_value)
        {
            return Err(Status::Ok);
        }
        if outer.starts_with(char::is_uppercase) {
            return self
                .method_of(Some(Type::named(outer).replacing(&caller.around.synonyms)), name);
        }
        if Type::named(outer).family().is_some() && !program.is_own(outer) {
            return Err(Status::Ok);
        }
        let nearest = program.functions_named(name).filter(is_free).min_by_key(|found| {
            let is_named = found.around.module.ends_with(&format!("::{outer}"));
            let distance = found.place.line.abs_diff(caller.place.line);
            (found.in_tests, !is_named, !is_near(found), distance)
        });
        let is_foreign = !before.is_empty() && !program.is_own(&whole[0]);
        match nearest {
            Some(found) => Ok(found),
            None if is_among(name, PRELUDE) => Err(Status::Ok),
            None if is_foreign || program.may_be_elsewhere(name) => Err(Status::Look),
            None => Err(Status::Missing),
        }
    }

    /// Purpose: looks up the method `name`, of the type `owner` if that is written. Otherwise it is
    /// found only if no other type has one, and nor has the standard library.
    ///
    /// Contract: `method_of : Walker, Type or false, string -> Lookup`
    fn method_of(&self, owner: Option<Type>, name: &str) -> Lookup<'a> {
        let program = self.program;
        let family = |it: &'a Site| it.around.implements.as_ref().or(it.around.owner.as_ref());
        let methods =
            Vec::from_iter(program.functions_named(name).filter(|it| family(it).is_some()));
        let real = owner.map(|owner| program.unaliased(&owner).name);
        let owner_of =
            |it: &Site| Some(program.unaliased(&Type::named(it.around.owner.as_ref()?)).name);
        let own = methods.iter().find(|it| real.is_some() && owner_of(it) == real);
        let is_foreign = real.is_some_and(|real| !program.is_own(&real));
        if own.is_none() && (is_foreign || is_among(name, STANDARD)) {
            return Err(Status::Ok);
        }
        let only =
            methods.first().filter(|first| methods.iter().all(|it| family(it) == family(first)));
        // A macro may have given the type more methods.
        let status = if program.in_macros.is_empty() { Status::Missing } else { Status::Look };
        let method = *own.or(only).ok_or(status)?;
        // A method that has no comments is explained in its trait.
        Ok(program.in_trait(method).filter(|_| method.docs.passages.is_empty()).unwrap_or(method))
    }
}

impl Visit<'_> for Walker<'_> {
    /// Purpose: notes the names in `expression`, and whether it can fail.
    ///
    /// Contract: `visit_expr : Walker, Expr -> ()`
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Path(path) => return self.walk_path(path, false),
            Expr::Call(call) if let Expr::Path(path) = &*call.func => {
                self.walk_path(path, true);
                return call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::MethodCall(call) => {
                let name = name_of(&call.method);
                self.body.asserts |= is_among(&name, "unwrap expect unwrap_err expect_err");
                self.body.helpers.extend(self.method_of(None, &name));
                self.body.names.push(name);
            }
            Expr::Try(_) => self.body.asserts = true,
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

    /// Purpose: notes a stub, or else the names among the arguments of `call`. An assertion does not
    /// count if it is of constants alone, or has two sides that are alike.
    ///
    /// Contract: `visit_macro : Walker, Macro -> ()`
    fn visit_macro(&mut self, call: &syn::Macro) {
        let (name, arguments, known) =
            (last_name(&call.path), arguments_of(call), self.body.names.len());
        if let Some(last) = call.path.segments.last().filter(|_| is_stub(call)) {
            self.body.stub.get_or_insert(self.function.place.file.at(last.ident.span()));
        } else if name != "cfg" {
            let outer = self.in_macro;
            self.in_macro |= name != "vec";
            arguments.iter().for_each(|argument| self.visit_expr(argument));
            self.body.uses_input |= words_in(call).iter().any(|word| self.inputs.contains(word));
            self.in_macro = outer;
        }
        let is_idle = match &arguments[..] {
            [left, right, ..] if name == "assert_eq" && source_of(left) == source_of(right) => true,
            _ => name.starts_with("assert") && self.body.names.len() == known,
        };
        self.body.asserts |= !is_idle && !is_among(&name, SILENT);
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
