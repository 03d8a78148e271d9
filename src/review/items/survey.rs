//! Whether a body is written: its stubs, and whether it computes, decides or loops.

use syn::Expr;
use syn::visit::{self, Visit};

use crate::review::source::{Function, arguments_of, is_stub, last_name, source_of};

/// A survey is what a walk through some code has met, leaving out the definitions inside it.
#[derive(Default)]
pub struct Survey {
    /// Where each `todo!` and `unimplemented!` is.
    pub stubs: Vec<proc_macro2::Span>,
    /// Whether it uses a variable or a function, and so may be more than a constant.
    pub computes: bool,
    /// Whether it has an `if`, a `match` or a `for`.
    pub decides: bool,
    /// Whether it has a `while` or a `loop`, either of which can search without recursion.
    pub loops: bool,
    /// Whether it takes things back off a list, as a search without recursion must.
    pub has_stack: bool,
}

impl Survey {
    /// Purpose: walks through the body of `function`.
    ///
    /// Contract: `of : Function -> Survey`
    pub fn of(function: &Function) -> Survey {
        let mut survey = Survey::default();
        function.body.iter().for_each(|body| survey.visit_block(body));
        survey
    }
}

impl Visit<'_> for Survey {
    /// Purpose: passes over a definition, which has a survey of its own.
    ///
    /// Contract: `visit_item : Survey, Item -> ()`
    fn visit_item(&mut self, _: &syn::Item) {}

    /// Purpose: notes whether `expression` decides, loops or uses a stack.
    ///
    /// Contract: `visit_expr : Survey, Expr -> ()`
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::If(_) | Expr::Match(_) | Expr::ForLoop(_) => self.decides = true,
            Expr::While(_) | Expr::Loop(_) => self.loops = true,
            Expr::MethodCall(call) => {
                let method = call.method.to_string();
                self.has_stack |= method.starts_with("pop") || method.ends_with("remove");
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// Purpose: passes over `let _ = board;`, which only quiets the compiler.
    ///
    /// Contract: `visit_local : Survey, Local -> ()`
    fn visit_local(&mut self, local: &syn::Local) {
        let computed = self.computes;
        visit::visit_local(self, local);
        self.computes &= computed || !source_of(&local.pat).starts_with('_');
    }

    /// Purpose: notes a name in lower case, other than a maker of empty lists.
    ///
    /// Contract: `visit_expr_path : Survey, ExprPath -> ()`
    fn visit_expr_path(&mut self, path: &syn::ExprPath) {
        let name = last_name(&path.path);
        self.computes |=
            !name.starts_with(char::is_uppercase) && name != "new" && name != "default";
    }

    /// Purpose: notes a stub, or else looks at the arguments of `call`.
    ///
    /// Contract: `visit_macro : Survey, Macro -> ()`
    fn visit_macro(&mut self, call: &syn::Macro) {
        if is_stub(call) {
            self.stubs.extend(call.path.segments.last().map(|last| last.ident.span()));
        } else if !["panic", "println", "eprintln", "dbg"].contains(&last_name(&call.path).as_str())
        {
            arguments_of(call).iter().for_each(|argument| self.visit_expr(argument));
        }
    }
}
