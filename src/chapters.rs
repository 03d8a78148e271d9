//! The book's chapters that have examples in Rust, so that `cargo test` runs every one of them.

/// Makes each page the documentation of an empty module, which is where rustdoc looks for examples.
macro_rules! chapters {
    ($($name:ident: $page:literal,)*) => {
        $(#[doc = include_str!(concat!("../book/src/", $page))] mod $name {})*
    };
}

chapters! {
    welcome: "welcome.md",
    start_setup: "start/setup.md",
    start_rust: "start/rust.md",
    start_tests: "start/tests.md",
    start_structs: "start/structs.md",
    start_loops: "start/loops.md",
    start_borrowing: "start/borrowing.md",
    start_option: "start/option.md",
    start_closures: "start/closures.md",
    start_assignment: "start/assignment.md",
    the_handout: "../../src/assignments/triangle/handout.md",
    start_lists: "start/lists.md",
    start_blank_page: "start/blank-page.md",
    review_data: "review/data.md",
    review_examples: "review/examples.md",
    review_contract: "review/contract.md",
    review_recipe: "review/recipe.md",
    review_wish_list: "review/wish-list.md",
    review_meeting: "review/meeting.md",
    product_helpers: "product/helpers.md",
    product_testing: "product/testing.md",
    product_watching: "product/watching.md",
    product_debugging: "product/debugging.md",
    variations_holes: "variations/holes.md",
    variations_cross: "variations/cross.md",
    variations_chess: "variations/chess.md",
    variations_search: "variations/search.md",
    faster_dead_ends: "faster/dead-ends.md",
    faster_colouring: "faster/colouring.md",
    faster_tidy: "faster/tidy.md",
    faster_triangles: "faster/triangles.md",
    faster_packing: "faster/packing.md",
    reference_rust: "reference/rust.md",
}
