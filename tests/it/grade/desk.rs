//! `pegs mark`, spoken to as its page speaks to it. tests/browser/marking.test.js uses the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::verdicts::sign;
use super::{Class, FLAWED, SOUND, says};

/// A running `pegs mark`, which is killed when it is dropped.
struct Marker {
    child: Child,
    host: String,
    token: String,
}

impl Marker {
    fn start(class: &Class, options: &[&str]) -> Marker {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegs"));
        command.args(["mark", "--no-open"]).args(options).current_dir(class.path(""));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let parts: Vec<&str> = line.split('/').collect();
        Marker { child, host: parts[2].into(), token: parts[3].into() }
    }

    fn at_desk(class: &Class, reviewer: &str) -> Marker {
        Marker::start(class, &["out", "--reviewer", reviewer])
    }

    /// Sends a request with exactly these headers, and gives the status and the body.
    fn raw(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let length = body.len();
        let request =
            format!("{line} HTTP/1.0\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn ask(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let line = format!("{method} /{}/{path}", self.token);
        let (status, answer) = self.raw(&line, &format!("Host: {}", self.host), body);
        (status, serde_json::from_str(&answer).unwrap())
    }

    fn state(&self) -> Value {
        self.ask("GET", "state/", "").1
    }

    /// What the page sends to decide something about one team.
    fn request(&self, team: &str, decision: Value) -> String {
        let state = self.state();
        let found =
            state["teams"].as_array().unwrap().iter().find(|it| it["name"] == team).unwrap();
        let known = &found["known"];
        let teams = json!([{ "team": team, "seen": found["seen"] }]);
        json!({ "ruling": decision, "teams": teams, "known": known }).to_string()
    }

    /// Does at a meeting what its page does: saves a ruling, or signs if that is null.
    fn meet(&self, ruling: Value) -> (u16, Value) {
        self.meet_from(&self.state(), ruling)
    }

    /// Saves a ruling, or signs, from a meeting's page that still shows `state`.
    fn meet_from(&self, state: &Value, ruling: Value) -> (u16, Value) {
        let teams = json!([{ "team": state["team"], "seen": state["seen"] }]);
        let body = json!({ "ruling": ruling, "teams": teams, "known": state["known"] });
        self.ask("POST", "save", &body.to_string())
    }

    #[track_caller]
    fn decide(&self, team: &str, decision: Value) -> Value {
        let (status, answer) = self.ask("POST", "save", &self.request(team, decision));
        assert_eq!(status, 200, "{answer}");
        self.state()
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn item(item: &str, share: impl Into<Value>) -> Value {
    json!({ "about": "item", "item": item, "share": share.into(), "comment": "" })
}

fn graded(files: &[(&str, &str)]) -> Class {
    let class = Class::with(files);
    class.review(&[]);
    class
}

#[test]
fn a_request_without_the_token_or_from_elsewhere_is_refused() {
    let class = graded(&[("in/a.rs", SOUND)]);
    let marker = Marker::at_desk(&class, "A");
    let (Marker { host, token, .. }, body) = (&marker, marker.request("a", item("data", 0)));
    assert!(host.starts_with("127.0.0.1:") && token.len() == 32);
    assert_ne!(*token, Marker::at_desk(&class, "B").token);
    let (ours, right) = (format!("Host: {host}"), format!("POST /{token}/save"));
    for (line, headers) in [
        ("POST /save", ours.as_str()),
        ("POST //save", &ours),
        (&format!("POST /{}/save", &token[..31]), &ours),
        (&format!("POST /{}/save", "0".repeat(32)), &ours),
        (&right, "Host: example.test"),
        (&right, &format!("{ours}\r\nOrigin: http://example.test")),
        (&right, &format!("{ours}\r\nOrigin: null")),
    ] {
        assert_eq!(marker.raw(line, headers, &body).0, 403, "{line} {headers}");
    }
    assert_eq!(class.totals(), ["a=30"]);
    assert_eq!(marker.raw(&right, &format!("{ours}\r\nOrigin: http://{host}"), &body).0, 200);
    assert_eq!(class.totals(), ["a=24"]);
}

#[test]
fn a_save_outlasts_a_kill_and_a_regrade_and_can_be_changed_or_withdrawn() {
    let class = Class::with(&[("in/a.rs", SOUND), ("export.csv", "Student,ID,Pegs (1)\nA,1,\n")]);
    let options = ["--signoffs", "signed", "--gradebook", "export.csv"];
    sign(&class, "in/a.rs", "a", "hpppp", &[]);
    class.review(&options);
    fs::rename(class.path("export.csv"), class.path("moved.csv")).unwrap();
    Marker::at_desk(&class, "Reviewer 2").decide("a", item("data", 0));
    says(&class.read("out/gradebook.csv"), "A,1,24");
    says(&class.page("teams/a"), "class=\"total\">24 ");
    let marker = Marker::at_desk(&class, "Reviewer 3");
    marker.decide("a", item("data", 0.25));
    fs::rename(class.path("moved.csv"), class.path("export.csv")).unwrap();
    let stale = marker.request("a", item("data", 1));
    class.put("in/a.rs", &*FLAWED);
    class.review(&options);
    assert_eq!(class.totals(), ["a=25.5"]);
    says(&class.column("attention")["a"], "The work has changed since you marked it");
    says(marker.ask("POST", "save", &stale).1["error"].as_str().unwrap(), "graded again");
    marker.decide("a", item("data", Value::Null));
    assert_eq!(class.totals(), ["a=27"]);
    let history = class.page("staff/a");
    for said in
        ["<li>Reviewer 2, 20", "Data definitions: 0 of 6", "<li>Reviewer 3, 20", "withdrawn"]
    {
        says(&history, said);
    }
    assert_eq!(fs::read_dir(class.path("out/verdicts")).unwrap().count(), 3);
}

#[test]
fn eight_assistants_at_once_lose_nothing() {
    let class = &Class::with(&[]);
    (0..8).for_each(|team| class.put(&format!("in/t{team}.rs"), SOUND));
    class.review(&[]);
    let markers: Vec<Marker> = (0..8).map(|_| Marker::at_desk(class, "Same Name")).collect();
    thread::scope(|threads| {
        for (team, marker) in markers.iter().enumerate() {
            threads.spawn(move || marker.decide(&format!("t{team}"), item("data", 0.5)));
        }
    });
    assert_eq!(Vec::from_iter(class.column("total").into_values()), ["27"; 8]);
    (0..8).for_each(|team| says(&class.page(&format!("teams/t{team}")), "class=\"total\">27 "));
}

#[test]
fn every_flag_and_doubt_can_be_settled() {
    let other = SOUND.replace("= &'static str;", "= Vec<Vec<bool>>;");
    let class = Class::with(&[("in/a.rs", SOUND), ("in/b.rs", SOUND), ("in/c.rs", SOUND)]);
    class.put("old.rs", other);
    sign(&class, "old.rs", "a", "ppppp", &[]);
    sign(&class, "in/b.rs", "Bee", "ppphh", &[]);
    class.review(&["--signoffs", "signed"]);
    let marker = Marker::at_desk(&class, "A");
    let flags = marker.state()["teams"][0]["doubts"].clone();
    let flag = flags.as_array().unwrap().iter().find(|it| it["flag"] == "design-replaced").unwrap();
    for (outcome, stays) in [("upheld", true), ("settled", false)] {
        marker.decide("a", json!({ "about": "doubt", "doubt": flag["key"], "outcome": outcome }));
        assert_eq!(class.column("flags")["a"].contains("design-replaced"), stays);
        assert!(!class.column("attention")["a"].contains("keeps a board"));
    }
    marker.decide("a", json!({ "about": "adjustment", "amount": "-10%" }));
    marker.decide("b", json!({ "about": "signed-as", "name": "Bee" }));
    let state = marker.decide("c", json!({ "about": "signed-off", "counts": true }));
    assert_eq!(class.totals(), ["a=27", "b=24", "c=30"]);
    assert_eq!(state["problems"], json!([]));
}

#[test]
fn a_decision_that_could_not_count_is_refused_and_not_stored() {
    let class = graded(&[("in/a.rs", SOUND)]);
    let marker = Marker::at_desk(&class, "A");
    class.put("out/marks.toml", "version = 1\nteams.a.points.recipe = 1");
    for (decision, cause) in [
        (item("recipe", 1), "marks.toml decides this"),
        (item("answer", 1), "answer is not graded"),
        (item("data", 1.5), "from 0 to 1"),
        (json!({ "about": "adjustment", "amount": "-31" }), "from -30 to 30"),
        (json!({ "about": "adjustment", "amount": "lots" }), "must be a number"),
        (json!({ "about": "adjustment", "student": "Z", "amount": "1" }), "no such student"),
        (json!({ "about": "extension", "until": "Friday" }), "write a deadline like"),
        (json!({ "about": "signed-as", "name": "Z" }), "no sign-off"),
    ] {
        let (status, answer) = marker.ask("POST", "save", &marker.request("a", decision));
        assert!(status == 422 && answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert!(!class.path("out/verdicts").exists());
}

#[test]
fn a_table_that_cannot_be_written_is_reported_and_written_later() {
    let class = graded(&[("in/a.rs", SOUND)]);
    let marker = Marker::at_desk(&class, "A");
    class.put("out/grades.csv", "my own work");
    says(marker.decide("a", item("data", 0))["failure"].as_str().unwrap(), "grades.csv");
    assert_eq!(class.read("out/grades.csv"), "my own work");
    fs::remove_file(class.path("out/grades.csv")).unwrap();
    assert_eq!(marker.ask("GET", "state/0", "").1["failure"], Value::Null);
    assert_eq!(class.totals(), ["a=24"]);
}

#[test]
fn a_fault_of_the_grader_is_no_mark_until_a_person_gives_one() {
    let export = "Student,ID,Pegs (1)\nA,1,old\n";
    let class = Class::with(&[("in/a.rs", SOUND), ("export.csv", export)]);
    class.review(&["--gradebook", "export.csv"]);
    class.put(
        "out/marks.toml",
        "version = 1\nteams.a.points = { examples = 6, header = 6, wish_list = 6 }",
    );
    let mut findings = class.read("out/desk/findings.json");
    findings = findings.replacen("\"fault\":false", "\"fault\":true", 1);
    class.put("out/desk/findings.json", findings);
    let marker = Marker::at_desk(&class, "A");
    marker.decide("a", item("recipe", 1));
    assert_eq!(["total", "earned", "data"].map(|title| class.column(title)["a"].clone()), [""; 3]);
    assert_eq!(class.read("out/gradebook.csv"), export);
    says(&class.page("teams/a"), "Not marked yet");
    marker.decide("a", item("data", 0.5));
    says(&class.read("out/gradebook.csv"), "A,1,27");
}

#[test]
fn answers_are_alike_wherever_they_stand_and_only_if_they_say_the_same() {
    let (moved, reworded) = (format!("\n\n{SOUND}"), SOUND.replace("o is a peg", "o is a hole"));
    let class = graded(&[("in/a.rs", SOUND), ("in/b.rs", &moved), ("in/c.rs", &reworded)]);
    let state = Marker::at_desk(&class, "A").state();
    let alike = |team: usize, item: usize| &state["teams"][team]["alike"][item];
    assert_eq!([0, 1, 2, 3, 4].map(|item| alike(0, item) == alike(1, item)), [true; 5]);
    let with_c = [0, 1, 2, 3, 4].map(|item| alike(0, item) == alike(2, item));
    assert_eq!(with_c, [false, false, true, true, true]);
}

#[test]
fn a_meeting_that_is_cut_short_goes_on_and_counts_only_once_it_is_signed() {
    let class = Class::with(&[("in/a.rs", SOUND)]);
    let meet =
        || Marker::start(&class, &["in/a.rs", "--team=a", "--reviewer=A", "--signoffs=signed"]);
    let marker = meet();
    for key in ["data", "examples", "header", "recipe"] {
        assert_eq!(marker.meet(item(key, 0.5)).0, 200);
    }
    assert_eq!(marker.meet(Value::Null).1["error"], "item 5 needs a verdict");
    drop(marker);
    class.review(&["--signoffs", "signed"]);
    assert_eq!(class.totals(), ["a=0"]);
    let marker = meet();
    marker.meet(item("wish_list", 1));
    assert_eq!(marker.meet(Value::Null).0, 200);
    class.review(&["--signoffs", "signed"]);
    assert_eq!(class.totals(), ["a=18"]);
}

#[test]
fn a_path_that_is_neither_a_class_nor_a_meeting_is_explained() {
    let class = graded(&[("in/a.rs", SOUND), ("old/grades.csv", "")]);
    for (options, cause) in [
        (&["nothing"][..], "there is no file or folder"),
        (&["in/a.rs"], "add --team and --signoffs"),
        (&["old"], "Run your `pegs grade` command again"),
        (&["out", "--team=a", "--signoffs=signed"], "leave --team out"),
    ] {
        let ran = class.pegs(&[&["mark", "--reviewer=A"], options].concat());
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_request_that_is_too_long_or_says_so_is_refused_and_the_server_goes_on() {
    let class = graded(&[("in/a.rs", SOUND)]);
    let marker = Marker::at_desk(&class, "A");
    let (status, answer) = marker.ask("POST", "save", &" ".repeat((1 << 20) + 1));
    assert_eq!((status, &answer["error"]), (422, &json!("that is too long to save")));
    let Marker { host, token, .. } = &marker;
    let mut stream = TcpStream::connect(host).unwrap();
    let length = i64::MAX;
    write!(
        stream,
        "POST /{token}/save HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n"
    )
    .unwrap();
    marker.decide("a", item("data", 0));
    drop(stream);
    assert_eq!(marker.state()["teams"][0]["total"], 24.0);
}

#[test]
fn a_save_that_has_not_seen_the_latest_decision_is_refused() {
    let class = graded(&[("in/a.rs", SOUND)]);
    let (one, other) = (Marker::at_desk(&class, "A"), Marker::at_desk(&class, "B"));
    let stale = one.request("a", item("data", 0));
    other.decide("a", item("data", 0.5));
    says(one.ask("POST", "save", &stale).1["error"].as_str().unwrap(), "B has decided this");
    assert_eq!(class.totals(), ["a=27"]);
}

#[test]
fn the_index_sets_each_reviewer_beside_the_others_and_shows_no_backtick() {
    let class = Class::with(&[("in/a.rs", SOUND), ("in/b.rs", SOUND), ("in/c.rs", &FLAWED)]);
    sign(&class, "in/a.rs", "a", "hpppp", &[]);
    sign(&class, "in/b.rs", "b", "ppppp", &[]);
    class.review(&["--signoffs", "signed"]);
    Marker::at_desk(&class, "Reviewer 2").decide("a", item("data", 0));
    let index = class.page("index");
    let data = |row: &str| index.split(row).nth(1).unwrap().split("</td>").next().unwrap();
    says(data(", at meetings"), "<b>75%</b><br><small>1 / 1 / 0");
    says(data("Reviewer 2, at the desk"), "<b>0%</b><br><small>0 / 0 / 1");
    says(data("Everyone"), "<b>50%</b><br><small>1 / 1 / 1");
    assert!(index.contains("<code>board_of</code>") && !index.contains('`'), "{index}");
}

#[test]
fn a_meeting_refuses_a_verdict_or_a_signature_on_a_file_that_has_changed() {
    let class = Class::with(&[("in/a.rs", SOUND)]);
    let marker =
        Marker::start(&class, &["in/a.rs", "--team=a", "--reviewer=A", "--signoffs=signed"]);
    for key in ["data", "examples", "header", "recipe", "wish_list"] {
        marker.meet(item(key, 1));
    }
    marker.meet(Value::Null);
    let state = marker.state();
    assert_eq!(state["is_signed"], true);
    class.put("in/a.rs", SOUND.replace("takes a peg away", "removes a peg"));
    for ruling in [Value::Null, item("recipe", 1)] {
        says(marker.meet_from(&state, ruling).1["error"].as_str().unwrap(), "has changed");
    }
    assert_eq!(marker.meet(Value::Null).1["error"], "item 4 needs a verdict");
}

#[test]
fn a_design_that_has_run_is_asked_about_its_own_measure_and_its_own_search() {
    let model = include_str!("../../../src/assignments/triangle/staff/solution.rs");
    let class = Class::with(&[("in/a.rs", model)]);
    let options = ["in/a.rs", "--team=a", "--reviewer=A", "--signoffs=signed", "--no-sandbox"];
    let marker = Marker::start(&class, &options);
    let asked = Vec::from_iter((0..6).map(|_| marker.ask("GET", "question", "").1));
    let about =
        |words| asked.iter().find(|it| it["words"].as_str().unwrap().contains(words)).unwrap();
    let measure = about("`measure`");
    let pegs = measure["words"].as_str().unwrap().rsplit('[').next().unwrap().matches('o').count();
    says(measure["answer"].as_str().unwrap(), &format!("gives {pegs}, and then {}.", pegs - 1));
    says(about("which line runs next")["html"].as_str().unwrap(), "for first in legal_moves");
}
