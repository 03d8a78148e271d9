// Measures the share of winnable positions on the cross that get a hint within a second:
//
//     cargo build --release
//     PEGS_COMMAND=target/release/pegs node tests/browser/hints.bench.js [GAMES]
//
// Random games are soon lost, so it also plays a tenth as many that keep to winnable positions. The
// library says which can be won, and checks each hint. The page forgets all before each position.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { htmlPage, open } from "./browser.js";
import { canWin, jumped, picker, randomGame, tablesOf } from "./games.js";

const GAMES = Number(process.argv[2] ?? 200);

/**
 * Sets a board up as the only start of a new page, presses Hint, and times the answer.
 * @param {import("playwright-core").Page} page
 * @param {string} html A page that --html wrote.
 * @param {object} tables
 * @param {string} board
 */
async function timeHint(page, html, tables, board) {
    const json = JSON.stringify({
        ...tables,
        starts: [{ hole: null, board, node: 0, solution: [] }],
    });
    await page.goto("about:blank");
    await page.setContent(html.replace(/(?<=json">).*?(?=<\/script>)/, () => json));
    return page.locator(".pegs-player.live").evaluate(async (root) => {
        const buttons = [...root.querySelectorAll("button")];
        const status = root.querySelector(".status");
        const began = performance.now();
        for (const name of ["Play by hand", "Hint"]) {
            buttons.find((button) => button.textContent === name).click();
        }
        while (status.textContent.startsWith("Looking")) {
            await new Promise((resume) => setTimeout(resume));
        }
        return { words: status.textContent, time: performance.now() - began };
    });
}

test("hints on the cross", async (t) => {
    const file = htmlPage("solve", "cross");
    const [tables, page, pick] = [tablesOf(file), await open(t, file), picker(20_240_101)];
    const html = readFileSync(file, "utf8");
    const isWinnable = (board) => canWin(tables, board);
    const untilLost = (turns) => {
        const lost = turns.findIndex(({ board }) => !isWinnable(board));
        return turns.slice(0, lost < 0 ? -1 : lost);
    };
    const kinds = [
        ["random", GAMES, () => untilLost(randomGame(tables, pick))],
        ["winning", Math.ceil(GAMES / 10), () => randomGame(tables, pick, isWinnable).slice(0, -1)],
    ];
    for (const [kind, games, play] of kinds) {
        const boards = new Set(
            Array.from({ length: games }, play)
                .flat()
                .map(({ board }) => board),
        );
        const times = [];
        for (const board of boards) {
            const { words, time } = await timeHint(page, html, tables, board);
            const named = words.match(/\d+,\d+/g);
            const jump = named?.map((name) => tables.cells.findIndex((cell) => cell.name === name));
            assert.ok(jump ? isWinnable(jumped(board, jump)) : words.includes("can't tell"), words);
            times.push(jump ? time : Infinity);
        }
        times.sort((one, other) => one - other);
        const quick = times.filter((time) => time <= 1000).length;
        const at = (part) => `${times[Math.floor(part * (times.length - 1))].toFixed(0)} ms`;
        console.log(
            `${games} ${kind} games: ${quick} of ${times.length} different winnable positions ` +
                `(${((100 * quick) / times.length).toFixed(1)}%) got a hint within a second. ` +
                `Median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}.`,
        );
    }
});
