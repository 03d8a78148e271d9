//! The `question` fence: a prompt, and choices that each explain themselves.

use anyhow::{Result, bail, ensure};

/// Purpose: turns the lines of a `question` fence into Markdown within HTML. A choice unfolds by
/// itself, so it needs no script.
///
/// Contract: `question : string -> Result<string>`
pub fn question(fence: &str) -> Result<String> {
    let mut parts = vec![String::new()];
    for line in fence.lines() {
        match parts.last_mut() {
            Some(part) if !line.starts_with("right:") && !line.starts_with("wrong:") => {
                *part += &format!("\n{line}");
            }
            _ => parts.push(line.into()),
        }
    }
    let (prompt, choices) = (&parts[0], &parts[1..]);
    let right = choices.iter().filter(|choice| choice.starts_with("right:")).count();
    ensure!(!prompt.trim().is_empty(), "this question asks nothing: write it above the choices");
    let folded = choices.iter().map(|choice| folded(choice)).collect::<Result<String>>()?;
    ensure!(
        choices.len() > 1,
        "a question needs two choices: start each with `right:` or `wrong:`"
    );
    ensure!(right > 0, "no choice is right: start one with `right:`");
    let advice = if right == 1 { "Pick one.".to_string() } else { format!("{right} are right.") };
    Ok(format!(
        "<div class=\"question\" role=\"group\">\n\n{}\n\n\
         <p class=\"advice\">{advice}</p>\n{folded}</div>\n",
        without_why(prompt)?
    ))
}

/// Purpose: writes the lines of one `choice`, with its verdict and its reason folded under it.
///
/// Contract: `folded : string -> Result<string>`
fn folded(choice: &str) -> Result<String> {
    let (label, rest) = choice.split_once(':').unwrap_or_default();
    let (words, why) = rest.split_once("\nwhy:").unwrap_or((rest, ""));
    let (words, why) = (words.trim(), without_why(why)?);
    ensure!(!words.is_empty(), "a choice is empty: write it after `right:` or `wrong:`");
    ensure!(!why.is_empty(), "the choice \"{}\" needs a `why:`", words.replace('\n', " "));
    let verdict = if label == "right" { "Right." } else { "Not this one." };
    Ok(format!(
        "<details class=\"is-{label}\"><summary>\n\n{words}\n\n</summary>\n\n\
         **{verdict}** {why}\n\n</details>\n"
    ))
}

/// Purpose: trims `text`, a prompt or a reason, which must have no `why:` of its own.
///
/// Contract: `without_why : string -> Result<string>`
fn without_why(text: &str) -> Result<&str> {
    match text.lines().find(|line| line.starts_with("why:")) {
        Some(line) => bail!("`{}` has no choice of its own above it", line.trim()),
        None => Ok(text.trim()),
    }
}
