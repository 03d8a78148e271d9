//! `pegs mark` on a class of 200: how long the page waits for the server, to open and for a save.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

const TEAMS: usize = 200;

const PEGS: &str = env!("CARGO_BIN_EXE_pegs");

/// A sound review, in which each team has words of its own.
const DESIGN: &str = include_str!("../../book/samples/review/ready.rs");

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("class"))?;
    let mut roster = String::from("team,student,id\n");
    let mut export = String::from("Student,ID,Solitaire (1)\n");
    for team in 0..TEAMS {
        let design = DESIGN.replace(".\n", &format!(" ({team}).\n"));
        fs::write(at(&format!("class/Team {team}.rs")), design)?;
        for id in [1000 + team, 2000 + team] {
            roster += &format!("Team {team},Student {id},{id}\n");
            export += &format!("Student {id},{id},\n");
        }
    }
    fs::write(at("roster.csv"), roster)?;
    fs::write(at("export.csv"), export)?;
    let grade = "grade class --out marks --stage review --roster roster.csv --gradebook export.csv";
    let graded = Command::new(PEGS).args(grade.split(' ')).current_dir(&folder).output()?;
    ensure!(graded.status.success(), "{}", String::from_utf8_lossy(&graded.stderr));

    println!("| A class of {TEAMS} | Seconds | Target |\n|---|---|---|");
    let mark = ["mark", "marks", "--reviewer", "Reviewer 1", "--no-open"];
    for is_marked in [false, true] {
        let started = Instant::now();
        let mut server =
            Command::new(PEGS).args(mark).current_dir(&folder).stdout(Stdio::piped()).spawn()?;
        let measured = measure(server.stdout.take(), started, is_marked);
        server.kill()?;
        server.wait()?;
        measured?;
    }
    Ok(())
}

/// Opens the page of the server that was `started` and prints to `said`. Unless the class
/// `is_marked`, it then gives every team a verdict of its own on every item.
fn measure(said: Option<impl Read>, started: Instant, is_marked: bool) -> Result<()> {
    let mut line = String::new();
    BufReader::new(said.context("no output")?).read_line(&mut line)?;
    let address = line.trim().split_once("http://").context("no address")?.1;
    for file in ["", "style.css", "desk.js"] {
        ask(address, "GET", file, "")?;
    }
    let state: Value = serde_json::from_str(&ask(address, "GET", "state/", "")?)?;
    ask(address, "GET", &format!("work/0/0/{}", state["graded"].as_str().context("no run")?), "")?;
    let what = if is_marked {
        "Start and open it again, with every verdict given"
    } else {
        "Start and open"
    };
    println!("| {what} | {:.3} | 1 |", started.elapsed().as_secs_f64());
    let teams = state["teams"].as_array().context("no teams")?;
    ensure!(teams.len() == TEAMS, "the page has {} teams", teams.len());
    ensure!((teams[0]["total"] == 15.0) == is_marked, "the verdicts were lost");
    if !is_marked {
        let started = Instant::now();
        for (team, item) in
            teams.iter().flat_map(|team| pegs::review::Item::FIVE.map(|it| (team, it)))
        {
            let decision =
                json!({ "about": "item", "item": item.key(), "share": 0.5, "comment": "" });
            let subject = json!({ "team": team["name"], "seen": team["seen"] });
            ask(
                address,
                "POST",
                "save",
                &json!({ "ruling": decision, "teams": [subject], "known": [], "graded": "" })
                    .to_string(),
            )?;
            ask(address, "GET", "state/", "")?;
        }
        let mean = started.elapsed().as_secs_f64() / (5 * TEAMS) as f64;
        println!("| Save a verdict, with the pages and the gradebook (mean) | {mean:.3} | |");
    }
    Ok(())
}

/// Sends one request to the server at `address`, and gives the body of its answer.
fn ask(address: &str, method: &str, path: &str, body: &str) -> Result<String> {
    let (host, token) = address.split_once('/').context("no token")?;
    let (mut stream, mut answer, length) = (TcpStream::connect(host)?, String::new(), body.len());
    let head =
        format!("{method} /{token}{path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}");
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
    stream.read_to_string(&mut answer)?;
    ensure!(answer.starts_with("HTTP/1.0 200"), "{answer}");
    Ok(answer.split_once("\r\n\r\n").context("no body")?.1.into())
}
