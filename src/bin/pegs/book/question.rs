//! The `question` fence: a prompt, and choices that each explain themselves.

use anyhow::{Result, bail, ensure};

/// A choice is one answer that the reader may pick. Its words are Markdown.
struct Choice {
    /// Whether a reviewer would accept it.
    is_right: bool,
    /// What the reader sees before picking it.
    words: String,
    /// What the reader sees after, once its `why:` has been read.
    why: Option<String>,
}

/// Purpose: turns the lines of a `question` fence into Markdown within HTML. A choice unfolds by
/// itself, so it needs no script.
///
/// Contract: `question : string -> Result<string>`
pub fn question(fence: &str) -> Result<String> {
    let (prompt, choices) = parts(fence)?;
    let right = choices.iter().filter(|choice| choice.is_right).count();
    ensure!(!prompt.trim().is_empty(), "this question asks nothing: write it above the choices");
    ensure!(
        choices.len() > 1,
        "a question needs two choices: start each with `right:` or `wrong:`"
    );
    ensure!(right > 0, "no choice is right: start one with `right:`");
    let advice = if right == 1 { "Pick one.".to_string() } else { format!("{right} are right.") };
    let choices = choices.iter().map(folded).collect::<Result<String>>()?;
    Ok(format!(
        "<div class=\"question\" role=\"group\">\n\n{}\n\n\
         <p class=\"advice\">{advice}</p>\n{choices}</div>\n",
        prompt.trim()
    ))
}

/// Purpose: splits `fence` into its prompt and its choices.
///
/// Contract: `parts : string -> Result<(string, (listof Choice))>`
fn parts(fence: &str) -> Result<(String, Vec<Choice>)> {
    let mut prompt = String::new();
    let mut choices: Vec<Choice> = Vec::new();
    for line in fence.split_inclusive('\n') {
        match (line.split_once(':'), choices.last_mut()) {
            (Some((label @ ("right" | "wrong"), words)), _) => {
                choices.push(Choice { is_right: label == "right", words: words.into(), why: None });
            }
            (Some(("why", words)), Some(Choice { why: why @ None, .. })) => {
                *why = Some(words.into());
            }
            (Some(("why", _)), _) => bail!("`{}` has no choice of its own above it", line.trim()),
            (_, Some(choice)) => *choice.why.as_mut().unwrap_or(&mut choice.words) += line,
            (_, None) => prompt += line,
        }
    }
    Ok((prompt, choices))
}

/// Purpose: writes `choice` with its verdict and its reason folded under it.
///
/// Contract: `folded : Choice -> Result<string>`
fn folded(choice: &Choice) -> Result<String> {
    let (words, why) = (choice.words.trim(), choice.why.as_deref().unwrap_or_default().trim());
    ensure!(!words.is_empty(), "a choice is empty: write it after `right:` or `wrong:`");
    ensure!(!why.is_empty(), "the choice \"{}\" needs a `why:`", words.replace('\n', " "));
    let (class, verdict) =
        if choice.is_right { ("is-right", "Right.") } else { ("is-wrong", "Not this one.") };
    Ok(format!(
        "<details class=\"{class}\"><summary>\n\n{words}\n\n</summary>\n\n\
         **{verdict}** {why}\n\n</details>\n"
    ))
}
