// `pegs mark`, used by keyboard alone: one team at its meeting, and a class at the desk.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { open, pegs } from "./browser.js";

const top = fileURLToPath(new URL("../..", import.meta.url));
const program = path.resolve(top, process.env.CARGO_TARGET_DIR ?? "target", "debug/pegs");

const SOUND = fs.readFileSync(path.join(top, "tests/it/grade/fixtures/design.rs"), "utf8");
const ARGUMENT = "every move takes a peg away.";

/**
 * Makes a folder with a file in `in` for each team, and gives a way to name its files.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string>} teams
 */
function course(t, teams) {
    const folder = fs.mkdtempSync(path.join(tmpdir(), "pegs-marking-"));
    t.after(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
    const at = (name) => path.join(folder, name);
    fs.mkdirSync(at("in"));
    Object.entries(teams).forEach(([team, text]) => fs.writeFileSync(at(`in/${team}.rs`), text));
    const grade = (...words) =>
        pegs("grade", at("in"), "--out", at("out"), "--stage=review", ...words);
    const read = (name) => fs.readFileSync(at(name), "utf8");
    const rows = () => read("out/grades.csv").trim().split("\n").slice(1);
    const totals = () => rows().map((row) => row.split(",", 2).join("="));
    return { at, grade, read, totals };
}

/**
 * Starts `pegs mark`, and opens its page.
 * @param {import("node:test").TestContext} t
 * @param {string[]} words
 */
async function mark(t, ...words) {
    const server = spawn(program, ["mark", "--no-open", ...words]);
    const [said] = await once(server.stdout, "data");
    const page = await open(t, String(said).match(/http\S+/)[0]).finally(() =>
        t.after(() => server.kill()),
    );
    const until = (role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();
    await until("status", "Ready");
    /** Types some keys, in which a line break is Enter, and waits until they are saved. */
    const type = async (keys, status = "Saved") => {
        await page.keyboard.type(keys);
        await until("status", new RegExp(`^${status}$`));
    };
    return { server, page, until, type };
}

test("five keys and one more sign a team, and its verdicts are its marks", async (t) => {
    const { at, grade, totals } = course(t, { a: SOUND });
    const { page, until, type } = await mark(
        t,
        at("in/a.rs"),
        "--team=a",
        "--reviewer=R",
        "--signoffs",
        at("signed"),
    );
    await until("main", "A board is a drawing");
    await until("main", "Which value is the jump");
    assert.ok(await page.getByRole("button", { name: "Sign for a" }).isDisabled());
    await type("ppphf\n");
    await until("heading", /^Signed$/);
    grade("--signoffs", at("signed"));
    assert.deepEqual(totals(), ["a=21"]);
});

test("a meeting's comments reach the team, and its remarks only staff", async (t) => {
    const { at, grade, read } = course(t, { a: SOUND });
    const { type } = await mark(
        t,
        at("in/a.rs"),
        "--team=a",
        "--reviewer=R",
        "--signoffs",
        at("signed"),
    );
    await type("ppppkcSay <what> shrinks\nhprOnly one spoke\n\n");
    grade("--signoffs", at("signed"));
    assert.match(
        read("out/teams/a.html"),
        /3 of 6<\/td>\s*<td><span class="words">Say &lt;what&gt; shrinks/,
    );
    assert.doesNotMatch(read("out/teams/a.html"), /Only one spoke/);
    assert.match(read("out/index.html"), /Only one spoke/);
});

test("a class is marked worst first, with like answers once and comments used again", async (t) => {
    const { at, grade, read, totals } = course(t, {
        a: SOUND,
        b: `\n\n${SOUND}`,
        c: SOUND.replace(ARGUMENT, "every move takes a <img src=x> peg away, we hope."),
        d: SOUND.replace(ARGUMENT, "every move takes a peg away, we are told."),
        e: SOUND.replace(`/// Termination: ${ARGUMENT}\n`, ""),
    });
    grade();
    const { page, until, type } = await mark(t, at("out"), "--reviewer=R");
    await until("heading", "5 teams with like answers");
    await type("p]p]p]");
    await until("heading", /^e$/);
    await type("a");
    await until("heading", "2 teams with like answers");
    await type("p");
    await until("main", "<img src=x>");
    await type("cBe sure.\nh");
    await type("1]p]");
    await until("heading", /^e: 24 of 30/);
    assert.deepEqual(totals(), ["a=30", "b=30", "c=27", "d=27", "e=24"]);
    assert.match(read("out/teams/d.html"), /Be sure\./);
    assert.equal(await page.getByText("5 of 5 done").count(), 6);

    await type("[[/c\nen4.5\n");
    await type("/b\nf");
    assert.deepEqual(totals(), ["a=30", "b=24", "c=28.5", "d=28.5", "e=24"]);
    await type("/b\nxw");
    await until("main", "Recipe and termination: withdrawn");
    assert.equal(totals()[1], "b=30");
});

test("flags, sign-offs and adjustments are settled without any TOML", async (t) => {
    const { at, grade, read, totals } = course(t, { a: SOUND, b: SOUND });
    fs.writeFileSync(at("old.rs"), SOUND.replace("= &'static str;", "= Vec<Vec<bool>>;"));
    pegs(
        "sign",
        at("old.rs"),
        "--team=a",
        "--reviewer=R",
        "--signoffs",
        at("signed"),
        "--incomplete",
    );
    grade("--signoffs", at("signed"));
    const { page, until, type } = await mark(t, at("out"), "--reviewer=R");
    await type("]]]]]", "Ready");
    await until("main", "never signed off");
    await type("y");
    // The browser reports a refusal as an error.
    page.removeAllListeners("console");
    await type("alots\n", "Not saved");
    await until("alert", "must be a number");
    await type("a-10%\n/a\n");
    await until("main", "As signed off");
    await type("d");
    assert.deepEqual(totals(), ["a=30", "b=27"]);
    assert.doesNotMatch(read("out/grades.csv"), /design-replaced/);
});

test("each assistant sees what the others save", async (t) => {
    const { at, grade } = course(t, { a: SOUND, b: SOUND });
    grade();
    const [one, other] = [
        await mark(t, at("out"), "--reviewer=R1"),
        await mark(t, at("out"), "--reviewer=R2"),
    ];
    await one.type("sh");
    await other.until("complementary", "3 of 6, from R1");
    await other.until("heading", /^a$/);
});

test("the page says when it cannot save, and takes no more verdicts", async (t) => {
    const { at, grade, totals } = course(t, { a: SOUND, b: SOUND, c: SOUND });
    grade();
    const { server, page, until, type } = await mark(t, at("out"), "--reviewer=R");
    await type("sf");
    // From here on, the browser reports each request that fails.
    page.removeAllListeners("console");
    server.kill("SIGKILL");
    await once(server, "exit");
    await type("h", "Not saved");
    await until("alert", "Not saved: Data definitions for b. pegs mark is not answering");
    await type("p", "Not saved");
    await until("heading", /^c$/);
    assert.deepEqual(totals(), ["a=24", "b=30", "c=30"]);
});
