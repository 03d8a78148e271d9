//! What a submission can and cannot reach. Each probe is one of the submission's own tests, which
//! passes if it is stopped, and is aimed only at what the test here has set up.

use std::net::TcpListener;

use pretty_assertions::assert_eq;

use super::{Class, HAS_SANDBOX, says, skip, succeeded};
use crate::common::{pegs, run};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_submission_reaches_nothing_of_the_instructors_unless_the_sandbox_is_waived() {
    if !*HAS_SANDBOX {
        return skip("there is no sandbox here");
    }
    let class = Class::with(&[("secret.rs", "pub const WORD: u8 = 1;"), ("in/other.rs", "")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let [secret, other, planted] = ["secret.rs", "in/other.rs", "planted"].map(|it| class.path(it));
    let probes = [
        format!("std::fs::read({secret:?}).is_err()"),
        format!("std::fs::read({other:?}).is_err()"),
        format!("std::fs::write({planted:?}, \"\").is_err()"),
        format!("std::net::TcpStream::connect(\"{}\").is_err()", listener.local_addr().unwrap()),
        "std::fs::write(\"beside-the-source\", \"\").is_err()".into(),
        "std::env::var(\"INSTRUCTORS_SECRET\").is_err()".into(),
        "option_env!(\"INSTRUCTORS_SECRET\").is_none()".into(),
    ];
    let test = |(n, probe)| format!("#[test] fn probe_{n}() {{ assert!({probe}) }}\n");
    class.put("in/probes.rs", probes.iter().enumerate().map(test).collect::<String>());
    class.put(
        "in/include.rs",
        format!("#[test] fn t() {{ assert!(include_str!({secret:?}) != \"\") }}"),
    );
    class.put(
        "in/path.rs",
        format!("#[path = {secret:?}] mod m; #[test] fn t() {{ assert_eq!(m::WORD, 1) }}"),
    );
    let shares = || Vec::from_iter(class.column("tests").into_values());

    class.grade(&[]);
    assert_eq!(shares(), ["0", "0", "0", "15"]);
    assert!(!planted.exists());
    succeeded(class.try_grade(&["--no-sandbox"]));
    assert_eq!(shares(), ["15", "0", "15", "0"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn threads_disk_and_memory_are_limited_even_for_root() {
    if !*HAS_SANDBOX {
        return skip("there is no sandbox here");
    }
    let probes = "
        #[test] fn a_disk() {
            let wrote = |n: &u32| std::fs::write(format!(\"/tmp/{n}\"), vec![1; 1 << 20]).is_ok();
            assert_eq!((0..80).take_while(wrote).count(), 64);
        }
        #[test] fn b_memory() {
            assert!(Vec::<u8>::new().try_reserve(400 << 20).is_ok());
            assert!(Vec::<u8>::new().try_reserve(513 << 20).is_err());
        }
        #[test] fn c_threads() {
            let nap = || std::thread::sleep(std::time::Duration::from_secs(600));
            let thread = || std::thread::Builder::new().stack_size(1 << 16);
            let started = |_: &u32| thread().spawn(nap).is_ok();
            assert!((55..64).contains(&(0..80).take_while(started).count()));
        }";
    let greedy = "type Place = (usize, usize);
    pub fn answer(_: usize, _: Place) -> Option<Vec<(Place, Place)>> {
        let mut moves = Vec::new();
        loop { moves.push(std::hint::black_box(Vec::<u8>::with_capacity(1 << 24))) }
    }";
    let class = Class::with(&[("in/probes.rs", probes), ("in/greedy.rs", greedy)]);
    class.grade(&[]);
    assert_eq!(class.column("tests")["probes"], "15");
    says(&class.column("attention")["greedy"], "runs out of memory");
}

#[test]
fn without_a_sandbox_no_code_is_run_and_the_reason_is_given() {
    let class = Class::with(&[("in/a.rs", "")]);
    let grade = |options: &[&str]| {
        let mut command = pegs(&["grade", "in", "--out", "out"]);
        run(command.args(options).current_dir(class.path("")).env("PATH", class.path("nowhere")))
    };
    let refused = grade(&[]);
    assert_eq!((refused.status, class.path("out").exists()), (2, false));
    says(&refused.err, "bubblewrap");
    says(&refused.err, "--no-sandbox");
    succeeded(grade(&["--stage", "review"]));
}

#[cfg(target_os = "linux")]
#[test]
fn an_old_bubblewrap_is_given_only_what_it_knows_and_a_forbidden_one_gets_its_remedy() {
    use std::os::unix::fs::PermissionsExt;
    let class = Class::with(&[("in/a.rs", "")]);
    // This stands in for version 0.6.1 where user namespaces are forbidden, and notes its options.
    let (script, options) = (class.path("old/bwrap"), class.path("options"));
    let refusal = "bwrap: setting up uid map: Permission denied";
    class.put(
        "old/bwrap",
        format!("#!/bin/sh\necho \"$@\" > {options:?}\necho {refusal} >&2\nexit 1"),
    );
    std::fs::set_permissions(script, PermissionsExt::from_mode(0o755)).unwrap();
    let mut grade = pegs(&["grade", "in", "--out", "out"]);
    let refused = run(grade.current_dir(class.path("")).env("PATH", class.path("old")));
    says(&refused.err, refusal);
    says(&refused.err, "apparmor_parser");
    let options = class.read("options");
    assert!(options.contains("--unshare-all"), "{options}");
    assert!(!options.contains("--size") && !options.contains("--disable-userns"), "{options}");
}
