//! What the grading leaves behind: `grades.csv`, the gradebook, `index.html`, and two pages for each
//! team, one to send to it and one for staff.

mod files;
mod folder;
pub mod gradebook;
pub mod grades;
mod index;
mod save;
pub mod summary;
pub mod team;
mod templates;

pub use folder::{Marks, OPTIONS, check_folder};
pub use save::Save;
pub use templates::STYLE;
