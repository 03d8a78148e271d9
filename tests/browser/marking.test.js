// `pegs mark` at the desk: a class, marked by keyboard and mouse, alone and together.

import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import { test } from "node:test";

import { pegs } from "./browser.js";
import { ARGUMENT, SOUND, course, mark } from "./marking.js";

/** Gives each of some teams the same sound design. */
const alike = (names) => Object.fromEntries([...names].map((name) => [name, SOUND]));

/** Grades a class, and seats two people at it. */
async function twoAt(t, teams) {
    const made = course(t, teams);
    made.grade();
    const seat = (name) => mark(t, made.at("out"), `--reviewer=${name}`);
    return { ...made, one: await seat("R1"), other: await seat("R2") };
}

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
    await page.keyboard.press("Escape");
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
    await other.until("heading", /^b$/);
    await other.type("k", "Ready");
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

test("a verdict on a group spares the team that somebody passed meanwhile", async (t) => {
    const { one, other, read, totals } = await twoAt(t, alike("abcdef"));
    await one.type("cSay where cou", "Ready");
    await other.type("sp");
    await one.polled();
    await one.type("nting starts\n", "Ready");
    await one.until("heading", "5 teams with like answers");
    await one.until("main", "no longer here: a");
    await one.type("f");
    assert.deepEqual(totals(), ["a=30", "b=24", "c=24", "d=24", "e=24", "f=24"]);
    assert.match(read("out/teams/f.html"), /Say where counting starts/);
});

test("a verdict that would replace one unseen is refused, and its comment is kept", async (t) => {
    const { one, other, read, totals } = await twoAt(t, alike("abc"));
    await one.page.route(/state\/\w+/, (route) => route.fulfill({ body: "null" }));
    await one.type("cToo short", "Ready");
    await other.type("sp");
    one.expectRefusal();
    await one.type("\nf", "Not saved");
    await one.until("alert", "R2 has decided this for a");
    assert.deepEqual(totals(), ["a=30", "b=30", "c=30"]);
    await one.page.keyboard.press("Escape");
    await one.page.getByRole("button", { name: "2 alike: b" }).click();
    await one.type("f");
    assert.deepEqual(totals(), ["a=30", "b=24", "c=24"]);
    assert.match(read("out/teams/c.html"), /Too short/);
});

test("a regrade leaves the page where it is, and a half-typed comment whole", async (t) => {
    const { at, grade, read, totals } = course(t, alike("bc"));
    grade();
    const { until, type, polled } = await mark(t, at("out"), "--reviewer=R");
    await type("]]]/c\ncHalf of ", "Ready");
    fs.writeFileSync(at("in/a.rs"), SOUND);
    grade();
    await polled();
    await type("the proof\n", "Ready");
    await until("navigation", "0 of 3 done");
    await until("heading", /^c$/);
    await type("h");
    assert.deepEqual(totals(), ["a=30", "b=30", "c=27"]);
    assert.match(read("out/teams/c.html"), /Half of the proof/);
});

test("a click that ends the typing in a field is not lost", async (t) => {
    const { at, grade, read, totals } = course(t, alike("ab"));
    grade();
    const { until, type, click } = await mark(t, at("out"), "--reviewer=R");
    await type("spkcNo move has a value");
    await click(/^Fail$/);
    await until("heading", /^b$/);
    await type("n5");
    await click(/^Half$/);
    await until("heading", "every team is done");
    await type("");
    assert.deepEqual(totals(), ["a=24", "b=27"]);
    assert.match(read("out/teams/a.html"), /No move has a value/);
});

test("a number key keeps its comment when somebody edits another", async (t) => {
    const { one, other, read } = await twoAt(t, alike("abc"));
    await one.type("scFirst\nfcSecond\nh");
    await other.until("complementary", "Second");
    await other.type("/a\ncFirst, reworded\n");
    await one.until("complementary", "reworded");
    await one.type("2");
    assert.match(read("out/teams/c.html"), /Second/);
});

test("a comment goes with its verdict, stays with `e`, and outlasts a reload", async (t) => {
    const { at, grade, read, totals } = course(t, alike("abc"));
    grade();
    const { page, until, type } = await mark(t, at("out"), "--reviewer=R");
    await type("sfkcAll wrong\njkp");
    assert.doesNotMatch(read("out/teams/a.html"), /All wrong/);
    await type("cVague\nf");
    // Its key depends on whether the page has offered the first comment too.
    await page.getByRole("button", { name: "Vague" }).click();
    await until("navigation", "3 of 3 done");
    await type("/b\neh");
    assert.deepEqual(totals(), ["a=30", "b=27", "c=27"]);
    assert.match(read("out/teams/b.html") + read("out/teams/c.html"), /Vague.*Vague/s);
    await type("]/b\ncNot the sa");
    await page.reload();
    await until("heading", /^b$/);
    await type("h");
    assert.match(read("out/teams/b.html"), /Not the sa/);
});

test("unconfirmed points reach the gradebook once each is accepted", async (t) => {
    const { at, grade, read } = course(t, alike("abc"));
    fs.writeFileSync(at("export.csv"), "Student,ID,Pegs (1)\nA,1,\nB,2,\nC,3,\n");
    grade("--gradebook", at("export.csv"));
    const { type } = await mark(t, at("out"), "--reviewer=R");
    await type("a]a]a]a]");
    assert.match(read("out/gradebook.csv"), /A,1,\s+B,2,\s+C,3,\s/);
    await type("/b\na");
    assert.match(read("out/gradebook.csv"), /A,1,\s+B,2,30\s+C,3,\s/);
});

test("two decisions that did not see each other are settled by a person", async (t) => {
    const { at, grade, totals } = course(t, alike("a"));
    grade();
    fs.cpSync(at("out"), at("laptop"), { recursive: true });
    const away = await mark(t, at("laptop"), "--reviewer=R2");
    const { until, type } = await mark(t, at("out"), "--reviewer=R1");
    await away.type("h");
    await type("f");
    fs.cpSync(at("laptop/verdicts"), at("out/verdicts"), { recursive: true });
    await until("navigation", "needs you");
    await type("k");
    await until("main", /R2.*3 of 6.*R1.*0 of 6/);
    await type("hk");
    await until("complementary", "3 of 6, from R1");
    assert.deepEqual(totals(), ["a=27"]);
});

test("find needs no accents, and knows a student who handed in nothing", async (t) => {
    const { at, grade } = course(t, alike("ab"));
    const roster = "team,student,id\na,Student 1,1\nb,Stüdént Søn,2\nc,Student 3,3\n";
    fs.writeFileSync(at("roster.csv"), roster);
    grade("--roster", at("roster.csv"));
    const { until, type } = await mark(t, at("out"), "--reviewer=R");
    // Where nothing was handed in, nothing waits to be marked.
    await until("heading", "2 teams with like answers");
    await type("/student son\n", "Ready");
    await until("heading", /^b$/);
    await type("/Student 3\n", "Ready");
    await until("heading", /^c$/);
});
