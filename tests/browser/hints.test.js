// Hints: the search by itself, which is measured in steps, and in a page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

import { htmlPage, open } from "./browser.js";
import { canWin, jumped, picker, randomGame, tablesOf } from "./games.js";
import { players } from "./reader.js";

const CROSS = htmlPage("solve", "cross");

const source = (name) =>
    readFileSync(new URL(`../../src/solver/draw/player/${name}.js`, import.meta.url), "utf8");
const search = runInThisContext(`(() => {${source("game")}${source("search")} return search})()`);

/**
 * Runs the page's search for at most so many steps, and gives what it found.
 * @param {object} tables
 * @param {string} board
 * @param {number} most
 */
function found(tables, board, most) {
    const steps = search(tables, { board, node: 0 });
    for (let taken = 0; taken < most; taken++) {
        const { done, value } = steps.next();
        if (done) {
            return value;
        }
    }
    return "unknown";
}

/**
 * Opens the cross, and plays some jumps on it by hand.
 * @param {import("node:test").TestContext} t
 * @param {string} jumps The two ends of each.
 */
async function crossAfter(t, jumps) {
    const [reader] = await players(await open(t, CROSS), 33);
    await reader.button("Play by hand").click();
    await reader.press(...jumps.split(" "));
    return reader;
}

test("on a small board the search agrees with the library, for wins and for losses", () => {
    const [tables, pick] = [tablesOf(htmlPage("solve", "oxoo/oooo/oooo/oooo")), picker(7)];
    const verdicts = new Set();
    for (const { board } of [1, 2, 3, 4, 5, 6].flatMap(() => randomGame(tables, pick))) {
        const moves = found(tables, board, 100_000);
        const left = Array.isArray(moves) ? moves.reduce(jumped, board).replaceAll("x", "") : moves;
        assert.equal(left, canWin(tables, board) ? "o" : "lost", board);
        verdicts.add(left);
    }
    assert.equal(verdicts.size, 2);
});

test("in a graph the search finds a far win, and proves a loss though moves go in circles", () => {
    const moment = (next, unfinished = "") => {
        return { board: "", unfinished, moves: next.map((to) => [0, 0, to]), next };
    };
    const dead = Array.from({ length: 20 }, (_, node) => node + 1);
    const graph = [moment([...dead, 21]), ...dead.map(() => moment([0])), moment([22])];
    assert.equal(found({ graph: [...graph, moment([], null)] }, "", 1000).length, 2);
    assert.equal(found({ graph: [...graph, moment([21])] }, "", 1000), "lost");
});

test("the first six moves of random games on the cross leave a win within 300,000 steps", () => {
    const [tables, pick] = [tablesOf(CROSS), picker(11)];
    const turns = Array.from({ length: 10 }, () => randomGame(tables, pick).slice(0, 6)).flat();
    const missed = turns.filter(({ board }) => !Array.isArray(found(tables, board, 300_000)));
    assert.ok(turns.length === 60 && missed.length <= 3, `${missed.length} were missed`);
});

test("each opening of the cross gets a hint, and hints win from there", async (t) => {
    const reader = await crossAfter(t, "2,4 4,4");
    for (const from of ["4,2", "4,6", "6,4"]) {
        assert.match(await reader.hint(), /^Hint: /);
        await reader.button("Undo").click();
        await reader.press(from, "4,4");
    }
    await reader.followHints();
});

test("a hinted peg can be picked up first, or sent straight to its hole", async (t) => {
    const reader = await crossAfter(t, "6,4 4,4");
    const [from, , to] = (await reader.hint()).match(/\d,\d/g);
    await reader.press(from, to);
    assert.equal(await reader.status(), "30 pegs left.");
    await reader.press((await reader.hint()).match(/\d,\d/g)[2]);
    assert.equal(await reader.status(), "29 pegs left.");
});

test("the cross is proved lost before its end, and is over at its end", async (t) => {
    const tables = tablesOf(CROSS);
    const ends = randomGame(tables, picker(3)).map(({ jump }) =>
        [jump[0], jump[2]].map((at) => tables.cells[at].name),
    );
    const reader = await crossAfter(t, ends.slice(0, -2).flat().join(" "));
    assert.match(await reader.status(), /can no longer be won/);
    assert.match(await reader.hint(), /^No order of moves wins from here. Undo \d+ moves /);
    await reader.press(...ends.slice(-2).flat());
    const [, undos] = (await reader.hint()).match(/^The game is over: .* Undo (\d+) moves /);
    for (let undone = 0; undone < Number(undos); undone++) {
        await reader.button("Undo").click();
    }
    assert.match(await reader.hint(), /^Hint: /);
});

test("a long search leaves the page alive, can be called off, and admits that it can't tell", async (t) => {
    // After these jumps the search finds no win, and there are too many positions to rule one out.
    const reader = await crossAfter(t, "2,4 4,4 3,6 3,4 4,4 2,4 5,6 3,6 1,5 3,5 2,3 2,5 3,5 1,5");
    const midway = await reader.button("Hint").evaluate(async (hint) => {
        hint.click();
        await new Promise((resume) => setTimeout(resume));
        const root = hint.closest(".pegs-player");
        const words = root.querySelector(".status").textContent;
        root.querySelector(".modes button").click();
        return words;
    });
    assert.equal(midway, "Looking for a way to win…");
    await reader.root.page().evaluate(() => new Promise((resume) => setTimeout(resume, 100)));
    assert.match(await reader.status(), /^Move 1 of 31/);
    await reader.button("Play by hand").click();
    reader.root.page().setDefaultTimeout(300_000);
    assert.match(await reader.hint(), /^The search can't tell .* Undo \d moves? /);
});
