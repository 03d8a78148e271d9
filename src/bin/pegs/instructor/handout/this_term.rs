//! What a students' copy says of the term, above the assignment's own words.

use jiff::civil::Date;

use crate::assess::plan::Criterion;
use crate::instructor::term::grading::Grading;

/// Purpose: gives the section of Markdown that has the deadlines of `grading`, whatever its rubric
/// changes in the assignment, and the instructor's `notes`. It is empty if there are none of these.
///
/// Contract: `section : Grading, string -> string`
pub fn section(grading: &Grading, notes: &str) -> String {
    let (plan, zone) = (&grading.plan, grading.settings.time_zone.as_deref().unwrap_or("UTC"));
    let in_words = |day: Date| day.strftime("%A %-d %B %Y").to_string();
    let mut text = String::new();
    if let Some(day) = grading.review_due {
        text += &format!("- **The design review** is due on {} ({day}).\n", in_words(day));
    }
    if let Some(due) = grading.late.due {
        let day = in_words(due.0.date());
        text += &format!("- **The product** is due on {day} ({due}, {zone} time).\n");
    }
    let brief = plan.assignment.brief;
    let worth =
        |key: &str| plan.criteria.iter().find(|it| it.key == key).map_or(0.0, |it| it.worth);
    if brief.points.iter().any(|(key, &usual)| worth(key) != usual) {
        let row = |it: &Criterion| format!("  - {}: {}\n", it.title, it.worth);
        text += "- **The points** are these, in place of those below:\n";
        text.extend(plan.criteria.iter().map(row));
    }
    if plan.limits.seconds != brief.limits.seconds {
        let seconds = plan.limits.seconds;
        text += &format!(
            "- **The time limit** in grading is {seconds} seconds, whatever it is below.\n"
        );
    }
    if text.is_empty() && notes.trim().is_empty() {
        return text;
    }
    format!("## This term\n\n{text}\n{}\n\n", notes.trim())
}
