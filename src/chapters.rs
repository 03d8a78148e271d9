//! The book's chapters that have examples in Rust, so that `cargo test` runs every one of them.

#[doc = include_str!("../book/src/welcome.md")]
mod welcome {}

#[doc = include_str!("../book/src/start/setup.md")]
mod start_setup {}

#[doc = include_str!("../book/src/start/rust.md")]
mod start_rust {}

#[doc = include_str!("../book/src/start/tests.md")]
mod start_tests {}

#[doc = include_str!("../book/src/start/structs.md")]
mod start_structs {}

#[doc = include_str!("../book/src/start/loops.md")]
mod start_loops {}

#[doc = include_str!("../book/src/start/borrowing.md")]
mod start_borrowing {}

#[doc = include_str!("../book/src/start/option.md")]
mod start_option {}

#[doc = include_str!("../book/src/start/closures.md")]
mod start_closures {}

#[doc = include_str!("../book/src/start/assignment.md")]
#[doc = include_str!("assignments/triangle/handout.md")]
mod start_assignment {}

#[doc = include_str!("../book/src/start/lists.md")]
mod start_lists {}

#[doc = include_str!("../book/src/start/blank-page.md")]
mod start_blank_page {}

#[doc = include_str!("../book/src/review/data.md")]
mod review_data {}

#[doc = include_str!("../book/src/review/examples.md")]
mod review_examples {}

#[doc = include_str!("../book/src/review/contract.md")]
mod review_contract {}

#[doc = include_str!("../book/src/review/recipe.md")]
mod review_recipe {}

#[doc = include_str!("../book/src/review/wish-list.md")]
mod review_wish_list {}

#[doc = include_str!("../book/src/review/meeting.md")]
mod review_meeting {}

#[doc = include_str!("../book/src/product/helpers.md")]
mod product_helpers {}

#[doc = include_str!("../book/src/product/testing.md")]
mod product_testing {}

#[doc = include_str!("../book/src/product/watching.md")]
mod product_watching {}

#[doc = include_str!("../book/src/product/debugging.md")]
mod product_debugging {}

#[doc = include_str!("../book/src/variations/holes.md")]
mod variations_holes {}

#[doc = include_str!("../book/src/variations/cross.md")]
mod variations_cross {}

#[doc = include_str!("../book/src/variations/chess.md")]
mod variations_chess {}

#[doc = include_str!("../book/src/variations/search.md")]
mod variations_search {}

#[doc = include_str!("../book/src/faster/dead-ends.md")]
mod faster_dead_ends {}

#[doc = include_str!("../book/src/faster/colouring.md")]
mod faster_colouring {}

#[doc = include_str!("../book/src/faster/tidy.md")]
mod faster_tidy {}

#[doc = include_str!("../book/src/faster/triangles.md")]
mod faster_triangles {}

#[doc = include_str!("../book/src/faster/packing.md")]
mod faster_packing {}

#[doc = include_str!("../book/src/reference/rust.md")]
mod reference_rust {}
