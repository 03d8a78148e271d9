//! Small questions about the parts of a syntax tree.

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::spanned::Spanned;

use crate::rust;

/// Purpose: gives the text from which `syntax` was parsed.
///
/// Contract: `source_of : Spanned -> string`
pub fn source_of(syntax: &impl Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}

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
    let separated = |input: ParseStream| {
        let mut found = Vec::new();
        while let Ok(argument) = input.parse() {
            found.push(argument);
            let has_comma = input.parse::<syn::Token![,]>().is_ok();
            if !has_comma && input.parse::<syn::Token![;]>().is_err() {
                break;
            }
        }
        input.parse::<TokenStream>().map(|_rest| found)
    };
    call.parse_body_with(separated).unwrap_or_default()
}

/// Purpose: lists the names and keywords that stand directly between a macro's brackets.
///
/// Contract: `words_in : Macro -> (listof string)`
pub fn words_in(call: &syn::Macro) -> Vec<String> {
    let word = |token| if let TokenTree::Ident(word) = token { Some(name_of(&word)) } else { None };
    call.tokens.clone().into_iter().filter_map(word).collect()
}

/// Purpose: tells whether `call` is `todo!` or `unimplemented!`.
///
/// Contract: `is_stub : Macro -> boolean`
pub fn is_stub(call: &syn::Macro) -> bool {
    matches!(last_name(&call.path).as_str(), "todo" | "unimplemented")
}

/// Purpose: tells whether `attributes` mark a test, or code that is compiled only for tests.
///
/// Contract: `is_test_only : (listof Attribute) -> boolean`
pub fn is_test_only(attributes: &[syn::Attribute]) -> bool {
    let mut written = attributes.iter().filter(|attribute| !attribute.path().is_ident("doc"));
    written.any(|attribute| rust::marks_tests(&rust::code(&source_of(&attribute.meta))))
}
