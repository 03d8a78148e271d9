// Random games of pegs, and what the library says of their positions.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { command } from "./browser.js";

/**
 * Reads the tables of the player in a page.
 * @param {string} file
 */
export function tablesOf(file) {
    return JSON.parse(readFileSync(file, "utf8").match(/json">(.*?)<\/script>/)[1]);
}

/**
 * Makes a function that picks one of a list, in the same way for the same seed.
 * @param {number} seed
 */
export function picker(seed) {
    return (list) =>
        list[Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * list.length)];
}

/**
 * Gives the board after a jump.
 * @param {string} board
 * @param {number[]} jump
 */
export function jumped(board, [from, over, to]) {
    return [...board].with(from, "x").with(over, "x").with(to, "o").join("");
}

/**
 * Asks the library whether a board can be won, with jumps along rows and columns.
 * @param {object} tables
 * @param {string} board
 */
export function canWin({ cells }, board) {
    const rows = [];
    cells.forEach(({ name }, cell) => {
        const [row, column] = name.split(",").map(Number);
        rows[row - 1] = (rows[row - 1] ?? "").padEnd(column - 1, "=") + board[cell];
    });
    const width = Math.max(...rows.map((row) => row.length));
    const drawing = rows.map((row) => row.padEnd(width, "=")).join("/");
    const words = ["solve", drawing, "--jumps", "orthogonal", "--time-limit", "600", "--json"];
    const { status, stderr } = spawnSync(command, words, { encoding: "utf8" });
    assert.ok(status === 0 || status === 1, `${drawing}: ${stderr}`);
    return status === 0;
}

/**
 * Plays at random from the start, and lists each jump with the board after it.
 * @param {object} tables
 * @param {(list: any[]) => any} pick
 * @param {(board: string) => boolean} isAllowed Which boards the game may pass through.
 */
export function randomGame({ jumps, starts }, pick, isAllowed = () => true) {
    const turns = [];
    const legal = (board) => jumps.filter((jump) => jump.map((at) => board[at]).join("") === "oox");
    let board = starts[0].board;
    for (let open = legal(board); open.length > 0;) {
        const jump = pick(open);
        open = open.filter((other) => other !== jump);
        if (isAllowed(jumped(board, jump))) {
            board = jumped(board, jump);
            turns.push({ jump, board });
            open = legal(board);
        }
    }
    return turns;
}
