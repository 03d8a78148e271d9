//! The benchmark. `cargo bench` runs every part, and `cargo bench -- PART` runs one.

mod exercises;
mod grade;
mod ladder;
mod mark;
mod review;
mod similar;

/// A part is a name, and a function that measures something and prints what it found.
type Part = (&'static str, fn() -> anyhow::Result<()>);

const PARTS: [Part; 6] = [
    ("ladder", ladder::run),
    ("exercises", exercises::run),
    ("review", review::run),
    ("grade", grade::run),
    ("mark", mark::run),
    ("similar", similar::run),
];

fn main() -> anyhow::Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let names = PARTS.map(|(name, _)| name);
    for word in &wanted {
        anyhow::ensure!(names.contains(&word.as_str()), "no part is called {word}: try {names:?}");
    }
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n# {name}\n");
            run()?;
        }
    }
    Ok(())
}
