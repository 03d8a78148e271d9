//! What a header and its attributes say: types, bounds, and whether the code is for tests.

use super::file::source_of;
use super::name_of;
use crate::review::contract::Type;
use crate::rust;

/// The most that is kept of a list which is copied for every definition that it applies to.
pub const MAX_SHARED: usize = 16;

/// Purpose: pairs each type parameter of `generics` with each of its bounds.
///
/// Contract: `bounds_of : Generics -> (listof (string, Type))`
pub fn bounds_of(generics: &syn::Generics) -> Vec<(String, Type)> {
    let inline = generics.type_params().map(|given| (name_of(&given.ident), &given.bounds));
    let clauses = generics.where_clause.iter().flat_map(|clause| &clause.predicates);
    let later = clauses.filter_map(|predicate| match predicate {
        syn::WherePredicate::Type(syn::PredicateType {
            bounded_ty: syn::Type::Path(bounded),
            bounds,
            ..
        }) => Some((name_of(bounded.path.get_ident()?), bounds)),
        _ => None,
    });
    let pairs = inline.chain(later).flat_map(|(name, bounds)| {
        let types = bounds.iter().filter_map(|bound| Type::of_bound(bound, 0)).map(shared);
        types.map(move |bound| (name.clone(), bound))
    });
    pairs.take(4 * MAX_SHARED).collect()
}

/// Purpose: gives `given`, or `Unknown` if it is too large to copy for every method.
///
/// Contract: `shared : Type -> Type`
pub fn shared(given: Type) -> Type {
    if given.all().len() > MAX_SHARED { Type::Unknown } else { given }
}

/// Purpose: tells whether `attributes` mark a test, or code that is compiled only for tests.
///
/// Contract: `is_test_only : (listof Attribute) -> boolean`
pub fn is_test_only(attributes: &[syn::Attribute]) -> bool {
    let mut written = attributes.iter().filter(|attribute| !attribute.path().is_ident("doc"));
    written.any(|attribute| rust::marks_tests(&rust::code(&source_of(&attribute.meta))))
}
