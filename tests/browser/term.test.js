// This term's game, on the handout's page and on others: each twist is played by hand.

import assert from "node:assert/strict";
import { test } from "node:test";

import { htmlPage, isFirefox, newFolder, open } from "./browser.js";
import { players } from "./reader.js";

const [WHITE, BLUE, GREEN] = ["#fffdf6", "#8fd3f4", "#a5d98b"];

/**
 * Makes an assignment with two twists, and gives the options that name it.
 * @param {string} shape
 * @param {string} one
 * @param {string} other
 */
function assignment(shape, one, other) {
    const rules = ["--seed", "1", "--shape", shape, "--twist", one, "--twist", other];
    return ["--assignment", newFolder("assignment", "new", ...rules)];
}

const TRIANGLE = assignment("triangle", "colours", "fixed");
const SQUARE = assignment("square", "heavy", "goal");
const CROSS = assignment("cross", "marked", "fixed");

const COLOURED = htmlPage("solve", "x===/xx==/xbx=/foox", ...TRIANGLE);
const HEAVY = htmlPage("solve", "xohx/xxxx", "--finish", "1,2", ...SQUARE);
const FIXED = htmlPage("solve", "xmfxx/xxxox/xxxxx", ...CROSS);

/** Gives the words of a player's key. */
const key = (reader) =>
    reader.root.locator(".key span").evaluateAll((all) => all.map((it) => it.lastChild.data));

test("the handout's page opens for play, and its hints win", async (t) => {
    const copy = newFolder("handout", ...SQUARE, "--out");
    const page = await open(t, `${copy}/book/html/start/assignment.html`);
    const [reader] = await players(page, await page.locator(".board button").count());
    assert.match(await reader.status(), /^Pick a peg.* The last peg must stand at/);
    assert.ok((await key(reader)).includes("heavy peg"));
    await reader.followHints();
    assert.equal((await reader.cells()).full.length, 1);
});

test("colours: a peg may not jump its own, and no mark hides one", async (t) => {
    const [reader] = await players(await open(t, COLOURED), 10);
    assert.deepEqual((await key(reader)).slice(0, 3), ["white peg", "blue peg", "fixed peg"]);
    await reader.press("4,2", "4,4");
    assert.match(await reader.status(), /^Not allowed: .*same colour/);
    await reader.press("4,2", "2,2");
    assert.match(await reader.status(), /^The blue peg at 3,2 is removed\. .* it leaves 3 pegs/);
    await reader.button("Undo").click();
    await reader.press("3,2");
    assert.deepEqual(await reader.painted(BLUE), ["3,2"]);
    await reader.press("4,3");
    assert.deepEqual(await reader.painted(WHITE), ["4,2", "4,3"]);
});

test("the marked peg must be the last", async (t) => {
    const [reader] = await players(await open(t, htmlPage("solve", "xmox", ...CROSS)), 4);
    await reader.press("1,3", "1,1");
    assert.match(await reader.status(), /No more moves\. This game is not won: .*marked/);
    assert.match(await reader.hint(), /Undo 1 move /);
    await reader.button("Undo").click();
    await reader.followHints();
    assert.deepEqual((await reader.cells()).full, ["1,4"]);
});

test("a heavy peg stays and turns plain, and the last peg must reach the goal", async (t) => {
    const [reader] = await players(await open(t, HEAVY), 8);
    assert.deepEqual((await key(reader)).slice(0, 3), ["plain peg", "heavy peg", "goal"]);
    assert.equal(await reader.root.locator('.board [stroke="#17662b"]').count(), 1);
    assert.equal(await reader.cell("1,2").getAttribute("aria-label"), "1,2: plain peg, the goal");
    await reader.press("1,3", "1,1");
    assert.match(await reader.status(), /not won: the last peg is at 1,1, and the goal is 1,2/);
    assert.deepEqual(await reader.painted(GREEN), ["1,1"]);
    await reader.button("Undo").click();
    await reader.press("1,2", "1,4");
    assert.match(await reader.status(), /^The heavy peg at 1,3 stays, and is now a plain peg\./);
    assert.deepEqual(await reader.painted(WHITE), ["1,3", "1,4"]);
    await reader.press("1,4", "1,2");
    assert.match(await reader.status(), /You won!/);
});

test(
    "a jumped heavy peg never leaves its hole while the jump is animated",
    { skip: isFirefox && "Firefox takes this setting only at its start" },
    async (t) => {
        const page = await open(t, HEAVY, { reducedMotion: "no-preference" });
        const [reader] = await players(page, 8);
        await reader.press("1,2");
        await reader.cell("1,4").evaluate((cell) => {
            cell.click();
            document.getAnimations().forEach((it) => it.pause() ?? (it.currentTime = 400));
        });
        assert.ok((await reader.painted(WHITE)).includes("1,3"));
    },
);

test("a fixed peg never moves, and each refused move names its own rule", async (t) => {
    const [reader] = await players(await open(t, FIXED), 15);
    for (const [from, to, rule] of [
        ["1,3", "1,1", /a fixed peg never moves/],
        ["1,2", "3,2", /no peg to jump over/],
        ["1,3", "3,5", /a jump goes two holes along/],
        ["1,2", "2,1", /a jump goes two holes along/],
    ]) {
        await reader.press(from, to);
        assert.match(await reader.status(), /^Not allowed/);
        assert.match(await reader.status(), rule);
    }
    await reader.press("1,2", "1,4", "1,4", "3,4");
    assert.match(await reader.status(), /You won!/);
});
