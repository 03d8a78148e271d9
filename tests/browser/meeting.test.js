// `pegs mark` at one team's meeting, and in practice.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";

import { isInView, newFolder, open, pegs, printed } from "./browser.js";
import { ARGUMENT, MODEL, SOUND, course, mark } from "./marking.js";

/** Opens the meeting of the team `a`. */
function meet(t, at, reviewer = "R", ...words) {
    const options = ["--team=a", `--reviewer=${reviewer}`, "--signoffs", at("signed")];
    return mark(t, at("in/a.rs"), ...options, "--no-sandbox", ...words);
}

test("five keys and one more sign a team, and its verdicts are its marks", async (t) => {
    const { at, grade, totals } = course(t, { a: SOUND });
    const { page, until, type } = await meet(t, at);
    await until("main", "A board is a drawing");
    await until("complementary", "The types can hold every case");
    const answer = page.getByText("from 1,1 over 2,2 into 3,3");
    assert.ok(await answer.isHidden());
    await type("a", "Ready");
    await answer.waitFor();
    await type("\n", "Ready");
    await until("alert", "item 1 needs a verdict");
    await type("ppphf\n");
    await until("heading", /^Signed$/);
    grade("--signoffs", at("signed"));
    assert.deepEqual(totals(), ["a=21"]);
});

test("comments reach the team and remarks only staff, until they are deleted", async (t) => {
    const { at, grade, read } = course(t, { a: SOUND });
    const { page, until, type, click } = await meet(t, at);
    await type("ppppkcSay <what> shrinks\nhprOnly one spoke\ntWell argued");
    await click("Sign for a");
    await until("heading", /^Signed$/);
    grade("--signoffs", at("signed"));
    assert.match(read("out/teams/a.html"), /Say &lt;what&gt; shrinks/);
    assert.match(read("out/teams/a.html"), /Well argued/);
    assert.doesNotMatch(read("out/teams/a.html"), /Only one spoke/);
    assert.match(read("out/index.html"), /Only one spoke/);

    await type("t");
    await page.keyboard.press("Delete");
    await click(/^Signed$/);
    await until("main", /Signed.*verdicts are the team's/s);
    await page.waitForResponse(/state/);
    assert.equal(fs.readdirSync(at("signed")).filter((it) => it.endsWith(".toml")).length, 2);
    grade("--signoffs", at("signed"));
    assert.doesNotMatch(read("out/teams/a.html"), /Well argued/);
});

test("words that a reload cut short come back, and must be settled before signing", async (t) => {
    const { at } = course(t, { a: SOUND });
    const { page, until, type } = await meet(t, at);
    await type("ppppptHalf a thou");
    await page.evaluate(() => (document.activeElement.onblur = null));
    await page.reload();
    await until("status", "Ready");
    assert.equal(await page.getByLabel("Words for the team").inputValue(), "Half a thou");
    await type("\n", "Ready");
    await until("alert", "is not saved");
    await type("t\n\n");
    await until("heading", /^Signed$/);
});

test("a change of the file in mid-meeting is announced, and its item is judged again", async (t) => {
    const { at, grade, totals } = course(t, { a: SOUND });
    const { until, type } = await meet(t, at);
    await type("pppfp");
    fs.writeFileSync(at("in/a.rs"), SOUND.replace(ARGUMENT, "there are fewer pegs each time."));
    await until("alert", "file has changed");
    await type("\n");
    await until("alert", "item 4 needs a verdict");
    await until("main", "fewer pegs each time");
    await type("p\n");
    await until("heading", /^Signed$/);
    grade("--signoffs", at("signed"));
    assert.deepEqual(totals(), ["a=30"]);
});

test("two reviewers of one team cannot replace a verdict that they have not seen", async (t) => {
    const { at } = course(t, { a: SOUND });
    const [one, other] = [await meet(t, at, "R1"), await meet(t, at, "R2")];
    await one.type("cToo sh", "Ready");
    await other.type("p");
    one.expectRefusal();
    await one.type("ort\nf", "Not saved");
    await one.until("alert", "R2 has decided this");
    await one.page.keyboard.press("Escape");
    await one.page.getByRole("button", { name: "1. Data definitions Pass" }).waitFor();
    await one.type("kf");
    await one.type("k");
    assert.equal(await one.page.getByLabel("Comment for the team").inputValue(), "Too short");
    await other.page.getByRole("button", { name: "1. Data definitions Fail" }).waitFor();
});

test("each of three members gets a question, with all else hidden until asked for", async (t) => {
    const { at, grade, read } = course(t, { a: MODEL });
    const members = [1, 2, 3].map((number) => `a,Student ${number},10${number}\n`);
    fs.writeFileSync(at("roster.csv"), `team,student,id\n${members.join("")}`);
    const { page, until, type } = await meet(t, at, "R", "--roster", at("roster.csv"));
    await type("rFor our eyes\nppp");
    await until("main", /Termination.*fn measure/s);
    await type("h");
    await until("main", /lists every jump.*moves/s);
    await type("p");
    const asked = new Set();
    for (const [number, key] of ["y", "n", "x"].entries()) {
        await until("heading", `Student ${number + 1}`);
        await page.locator(".question svg").waitFor();
        asked.add(await page.locator(".question p").innerText());
        assert.ok(await isInView(page.locator(".question svg")));
        assert.doesNotMatch(await page.locator("body").innerText(), /Half|Remarks|Explained\n/);
        assert.equal(await page.locator(".answer").count(), 0);
        await type("a");
        assert.ok(await isInView(page.locator(".answer p")));
        await type("v");
        await page.locator(".answer").waitFor();
        assert.equal(await page.getByLabel("Remarks for staff").inputValue(), "For our eyes");
        await type(key);
    }
    assert.equal(asked.size, 3);
    await until("heading", "Thank you");
    await type("j\n");
    await until("heading", /^Signed$/);
    fs.writeFileSync(at("in/a.rs"), SOUND);
    grade("--signoffs", at("signed"), "--roster", at("roster.csv"));
    assert.equal(read("out/grades.csv").match(/^Student \d,27,/gm).length, 3);
    assert.match(read("out/grades.csv"), /Student 1.*\bexplained.*Student 2.*unexplained.*absent/s);
});

test("another question takes the old answer away at once, and does not show its own", async (t) => {
    const { at } = course(t, { a: SOUND });
    const { page, until, type } = await meet(t, at);
    await type("jjjjj", "Ready");
    await page.locator(".question").waitFor();
    await type("a", "Ready");
    await page.locator(".answer").waitFor();
    const held = new Promise((resolve) => page.route(/question$/, resolve));
    await type("q", "Ready");
    await until("main", "One moment");
    await type("a", "Ready");
    await (await held).continue();
    await page.locator(".question").waitFor();
    assert.equal(await page.locator(".answer").count(), 0);
});

test("the guide of a seeded term is printed on one page", async (t) => {
    const rules = ["--seed=41", "--shape=square", "--twist=colours,heavy"];
    const guide = course(t, {}).at("guide.html");
    pegs("mark", "--guide", guide, "--assignment", newFolder("assignment", "new", ...rules));
    assert.equal((await printed(await open(t, guide))).match(/\f/g).length, 1);
});

test("in a narrow window the answer and the keys stay in sight", async (t) => {
    const { at } = course(t, { a: SOUND });
    const { page, type } = await meet(t, at);
    await page.setViewportSize({ width: 700, height: 700 });
    for (const key of "phfj") {
        await type(key);
        assert.ok(await isInView(page.locator("#work h2").first()));
        assert.ok(await isInView(page.getByRole("button", { name: "Half", exact: true })));
    }
});

test("a new assistant marks six samples, and is shown the guide's verdicts and why", async (t) => {
    const { page, until, type } = await mark(t, "--practice");
    const posts = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    const agreed = [];
    for (let number = 1; number <= 6; number += 1) {
        await until("heading", `Practice review ${number} of 6`);
        assert.doesNotMatch(await page.locator("body").innerText(), /You agree/);
        await type("ppppp", "Ready");
        agreed.push((await page.locator("#work h1").innerText()).match(/\d/)[0]);
        if (number === 1) {
            await until("row", /Recipe and termination.*Pass.*Half.*names nothing that gets/s);
        }
        await page.keyboard.press("Enter");
    }
    assert.deepEqual(agreed, ["3", "3", "5", "3", "3", "3"]);
    assert.deepEqual(posts, []);
});
