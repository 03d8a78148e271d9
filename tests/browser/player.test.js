// The player, in the book's chapters and in the pages that --html writes.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { PHONE, book, htmlPage, open, pegs } from "./browser.js";
import { players } from "./reader.js";

const TRIANGLES = "product/watching.html";
const [YELLOW, BLACK, BLUE] = ["#ffd60a", "#111", "#0b4fd0"];

/**
 * Gives the start and the end of each jump of the command's solution, in one list.
 * @param {string[]} words
 */
function solution(...words) {
    const { moves } = JSON.parse(pegs("solve", ...words, "--json"));
    return moves.flatMap(({ from, to }) => [from.join(), to.join()]);
}

test("picking a hole starts its solution, marked in yellow, black and blue", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES), 15);
    await reader.press("5,3");
    assert.deepEqual((await reader.cells()).empty, ["5,3"]);
    const [, from, over] = (await reader.status()).match(
        /^Move 1 of 13: (\S+) over (\S+) into 5,3/,
    );
    assert.deepEqual(await reader.painted(YELLOW), [from]);
    assert.deepEqual(await reader.painted(BLACK), [over]);
    assert.deepEqual(await reader.painted(BLUE), ["5,3"]);
    await reader.button("Step").click();
    assert.deepEqual((await reader.cells()).empty.sort(), [from, over].sort());
    await reader.button("Back").click();
    assert.deepEqual((await reader.cells()).empty, ["5,3"]);
});

test("triangles of 4 to 7 rows and both crosses can be watched to the end", async (t) => {
    const [triangles, crosses] = [await open(t, TRIANGLES), await open(t, "variations/cross.html")];
    const readers = await players(crosses, 33);
    assert.ok(readers.length >= 2, "the cross is played both ways");
    for (const holes of [10, 15, 21, 28]) {
        readers.push(...(await players(triangles, holes)));
    }
    for (const reader of readers) {
        await reader.root.getByRole("slider").press("End");
        assert.match(await reader.status(), /^Solved in/);
        assert.equal((await reader.cells()).full.length, 1);
    }
});

test("Play runs a whole solution with its animation, and Pause stops it", async (t) => {
    const page = await open(t, TRIANGLES, { reducedMotion: "no-preference" });
    await page.clock.install();
    const [reader] = await players(page, 10);
    await reader.press("2,2");
    await page.clock.pauseAt(Date.now() + 60_000);
    await reader.button("Play").click();
    await reader.button("Pause").click();
    await page.clock.runFor(10_000);
    assert.match(await reader.status(), /^Move 2 of 8/);
    await reader.button("Play").click();
    await page.clock.runFor(10_000);
    assert.match(await reader.status(), /^Solved in 8 moves/);
    await reader.root.locator(`.pieces [fill="${BLACK}"]`).waitFor({ state: "detached" });
    assert.equal((await reader.painted("#fffdf6")).length, 1);
    assert.ok(await reader.button("Play").isVisible());
});

test("a move is animated only for a reader who has not asked for less motion", async (t) => {
    for (const reducedMotion of ["reduce", "no-preference"]) {
        const [reader] = await players(await open(t, TRIANGLES, { reducedMotion }), 15);
        const isMoving = await reader.button("Step").evaluate((button) => {
            button.click();
            return button.closest(".pegs-player").getAnimations({ subtree: true }).length > 0;
        });
        assert.equal(isMoving, reducedMotion !== "reduce");
    }
});

test("an unsolvable start says why", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES), 10);
    await reader.press("1,1");
    assert.match(await reader.status(), /no solution: colour the holes/);
    assert.ok(await reader.button("Play").isDisabled());
});

test("a game is won by hand, by touch, on a phone", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES, PHONE), 15);
    await reader.button("Play by hand").tap();
    await reader.button("First hole").tap();
    for (const name of ["1,1", ...solution("5", "--hole", "1,1")]) {
        await reader.cell(name).tap();
    }
    assert.equal(await reader.status(), "You won! 1 peg left. Your rating: Genius.");
});

test("a wrong move is refused, and a lost game is announced, rated and undone", async (t) => {
    const [reader] = await players(await open(t, htmlPage("solve", "xooxo")), 5);
    await reader.button("Play by hand").click();
    await reader.press("1,5");
    assert.match(await reader.status(), /The peg at 1,5 has no move/);
    await reader.press("1,2", "1,1");
    assert.match(await reader.status(), /The peg at 1,2 cannot go to 1,1/);
    await reader.press("1,3", "1,1");
    assert.equal(await reader.status(), "No more moves. 2 pegs left. Your rating: Purty Smart.");
    await reader.button("Hint").click();
    assert.match(await reader.status(), /No move wins from here. Undo 1 move /);
    await reader.button("Undo").click();
    await reader.followHints();
    assert.equal((await reader.cells()).full.length, 1);
});

test("the reader is told as soon as a game cannot be won", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES), 10);
    await reader.press("2,2");
    await reader.button("Play by hand").click();
    await reader.press("4,2", "2,2");
    assert.equal(
        await reader.status(),
        "8 pegs left. This game can no longer be won. Undo, or play on.",
    );
    await reader.button("Undo").click();
    await reader.press("4,4", "2,2");
    assert.equal(await reader.status(), "8 pegs left.");
});

test("hints win from a position that the solution never passes", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES), 15);
    await reader.press("1,1");
    const other = (await reader.status()).includes(": 3,1 over") ? "3,3" : "3,1";
    await reader.button("Play by hand").click();
    await reader.press(other, "1,1");
    await reader.followHints();
    assert.equal((await reader.cells()).full.length, 1);
});

test("a large board admits that its hints follow one solution", async (t) => {
    const [reader] = await players(await open(t, htmlPage("solve", "cross")), 33);
    const other = (await reader.status()).includes(": 2,4 over") ? "6,4" : "2,4";
    await reader.button("Play by hand").click();
    await reader.press(other, "4,4");
    await reader.button("Hint").click();
    assert.match(await reader.status(), /hints follow one solution.*Undo 1 move /);
});

test("the last peg must stand in the finishing hole", async (t) => {
    const file = htmlPage("solve", "xoox", "--finish", "1,4");
    const [reader] = await players(await open(t, file), 4);
    await reader.button("Play by hand").click();
    await reader.press("1,3", "1,1");
    assert.equal(
        await reader.status(),
        "No more moves. 1 peg left. The last peg must stand at 1,4.",
    );
});

test("the keyboard plays, and does not turn the page meanwhile", async (t) => {
    const page = await open(t, TRIANGLES);
    const [reader] = await players(page, 15);
    const type = async (keys) => {
        for (const key of keys.split(" ")) {
            await page.keyboard.press(key);
        }
    };
    await reader.button("Play by hand").focus();
    await type("Tab Enter");
    assert.deepEqual((await reader.cells()).empty, ["1,1"]);
    await type("Shift+Tab ArrowRight ArrowRight ArrowLeft");
    assert.match(await reader.status(), /^Move 2 of 13/);
    await type("Enter Tab ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Space");
    assert.equal(await reader.status(), "The peg at 3,3 can jump into 1,1.");
    await type("ArrowUp ArrowUp Enter");
    assert.deepEqual((await reader.cells()).empty, ["2,2", "3,3"]);
    assert.ok(page.url().endsWith(TRIANGLES));
    await page.locator("main p").first().click();
    await type("ArrowRight");
    await page.waitForURL((url) => !url.pathname.endsWith(TRIANGLES));
});

test("a chess puzzle of the book is watched, and then won by hand", async (t) => {
    const [reader] = await players(await open(t, "variations/chess.html"), 16);
    assert.deepEqual(await reader.painted(YELLOW), [], "the first move is given away");
    await reader.button("Watch").click();
    const squares = [];
    while (!(await reader.status()).startsWith("Solved")) {
        squares.push(...(await reader.status()).match(/\b[a-d][1-4]/g));
        assert.deepEqual(await reader.painted(YELLOW), [squares.at(-2)]);
        await reader.button("Step").click();
    }
    await reader.button("Play by hand").click();
    await reader.press(...squares);
    assert.equal(await reader.status(), "You won! 1 piece left. Your rating: Genius.");
});

test("in Solo a piece that has captured twice has no move", async (t) => {
    const file = htmlPage("chess", "solve", "RPPPR", "--solo");
    const [reader] = await players(await open(t, file), 5);
    await reader.button("Play by hand").click();
    await reader.press("a1", "b1", "b1", "c1", "c1");
    assert.match(await reader.status(), /The rook on c1 has no move/);
    await reader.followHints();
    assert.deepEqual((await reader.cells()).full, ["c1"]);
});

test("a puzzle with too many positions can be watched, and says so", async (t) => {
    const file = htmlPage("chess", "solve", "QQQQ/QQQQ/QQQQ/QQQQ");
    const [reader] = await players(await open(t, file), 16);
    assert.match(await reader.root.innerText(), /too many positions/);
    await reader.root.getByRole("slider").press("End");
    assert.match(await reader.status(), /^Solved in 15 moves/);
});

test("a page of 253 holes plays on a phone, in the dark", async (t) => {
    const page = await open(t, htmlPage("solve", "22"), { ...PHONE, colorScheme: "dark" });
    const [reader] = await players(page, 253);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await reader.root.getByRole("slider").press("End");
    assert.match(await reader.status(), /^Solved in 251 moves/);
});

test("the print view unfolds every answer, and prints players without their buttons", async (t) => {
    const page = await open(t, "print.html");
    await page.emulateMedia({ media: "print" });
    assert.ok((await page.locator("details[open]").count()) > 0);
    assert.equal(await page.locator("details:not([open])").count(), 0);
    const [reader] = await players(page, 15);
    assert.ok(await reader.root.locator(".board svg").isVisible());
    assert.equal(await reader.root.locator(".modes").isVisible(), false);
});

test("search works from a folder", async (t) => {
    const page = await open(t, "index.html");
    await page.keyboard.press("s");
    await page.getByRole("searchbox").pressSequentially("termination", { delay: 30 });
    const result = page.locator("#mdbook-searchresults a[href*='review/recipe.html']").first();
    await result.waitFor();
    assert.match(await result.innerText(), /Choosing the recipe/);
});

test("no chapter is wider than a phone", async (t) => {
    const chapters = readdirSync(book, { recursive: true }).filter((name) =>
        /.[/\\].*\.html$/.test(name),
    );
    assert.ok(chapters.length > 30);
    const page = await open(t, "index.html", PHONE);
    const front = page.url();
    for (const chapter of ["welcome.html", ...chapters]) {
        await page.goto(new URL(chapter, front).href);
        const spare = await page
            .locator("main")
            .evaluate((main) => main.clientWidth - main.scrollWidth);
        assert.ok(spare >= 0, `${chapter} is ${-spare} pixels too wide`);
    }
});
