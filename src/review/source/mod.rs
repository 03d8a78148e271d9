//! From text to a [`Program`]: the definitions that a team wrote, with their comments.

mod collect;
mod docs;
mod file;
mod headers;
mod index;
mod labels;
mod modules;
mod nesting;
mod program;
mod repair;
mod site;
mod wording;

pub use docs::{Docs, Passage};
pub use file::{File, MAX_FILE_BYTES, Place, source_of};
pub use headers::is_test_only;
pub use labels::{Label, subjects};
pub use modules::read_files;
pub use program::{Data, Function, Program, Shape, Value};
pub use repair::{LEFT_OUT, repaired};
pub use site::Site;
pub use wording::{is_template, repeats_name, words};

/// Purpose: gives the name that `ident` stands for, which for `r#move` is `move`.
///
/// Contract: `name_of : Ident -> string`
pub fn name_of(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

/// Purpose: gives what follows the final `::` of `path`.
///
/// Contract: `last_name : Path -> string`
pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().map_or(String::new(), |segment| name_of(&segment.ident))
}

/// Purpose: reads what stands between a macro's brackets as expressions, as far as it can be.
///
/// Contract: `arguments_of : Macro -> (listof Expr)`
pub fn arguments_of(call: &syn::Macro) -> Vec<syn::Expr> {
    let separated = |input: syn::parse::ParseStream| {
        let mut found = Vec::new();
        while let Ok(argument) = input.parse() {
            found.push(argument);
            if input.parse::<syn::Token![,]>().is_err() && input.parse::<syn::Token![;]>().is_err()
            {
                break;
            }
        }
        input.parse::<proc_macro2::TokenStream>()?;
        Ok(found)
    };
    call.parse_body_with(separated).unwrap_or_default()
}

/// Purpose: lists the names and keywords that stand directly between a macro's brackets.
///
/// Contract: `words_in : Macro -> (listof string)`
pub fn words_in(call: &syn::Macro) -> Vec<String> {
    let word = |token| {
        if let proc_macro2::TokenTree::Ident(word) = token { Some(name_of(&word)) } else { None }
    };
    call.tokens.clone().into_iter().filter_map(word).collect()
}

/// Purpose: tells whether `call` is `todo!` or `unimplemented!`.
///
/// Contract: `is_stub : Macro -> boolean`
pub fn is_stub(call: &syn::Macro) -> bool {
    matches!(last_name(&call.path).as_str(), "todo" | "unimplemented")
}
