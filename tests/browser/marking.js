// What the tests of `pegs mark` share: a small class, and a person at a page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { command, open, pegs } from "./browser.js";

const top = fileURLToPath(new URL("../..", import.meta.url));

export const SOUND = fs.readFileSync(path.join(top, "tests/it/grade/fixtures/design.rs"), "utf8");
/** The model solution, which can be run. */
export const MODEL = fs.readFileSync(
    path.join(top, "src/assignments/triangle/staff/solution.rs"),
    "utf8",
);
export const ARGUMENT = "every move takes a peg away.";

/**
 * Makes a folder with a file in `in` for each team, and gives a way to name its files.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string>} teams
 */
export function course(t, teams) {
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
export async function mark(t, ...words) {
    const server = spawn(command, ["mark", "--no-open", ...words]);
    const [said] = await once(server.stdout, "data");
    const page = await open(t, String(said).match(/http\S+/)[0]).finally(() =>
        t.after(() => server.kill()),
    );
    // Running a design takes a compiler, which is slow on a busy machine.
    page.setDefaultTimeout(180_000);
    const until = (role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();
    await until("status", "Ready");
    /** Types some keys, in which a line break is Enter, and waits until they are saved. */
    const type = async (keys, status = "Saved") => {
        await page.keyboard.type(keys);
        await until("status", new RegExp(`^${status}$`));
    };
    /** Presses a button as a hand does: all that the press sets off is over before the release. */
    const click = async (name) => {
        const { x, y, width, height } = await page.getByRole("button", { name }).boundingBox();
        await page.mouse.move(x + width / 2, y + height / 2);
        await page.mouse.down();
        await page.waitForTimeout(300);
        await until("status", /^(Saved|Ready)$/);
        await page.waitForTimeout(100);
        await page.mouse.up();
    };
    /** Waits until the page has asked for the state, and has had its answer. */
    const polled = async () => {
        const request = await page.waitForRequest(/state/);
        await (await request.response()).finished();
        await page.waitForTimeout(100);
    };
    /** Lets the browser report a refused request, which it takes for an error. */
    const expectRefusal = () => page.removeAllListeners("console");
    return { server, page, until, type, click, polled, expectRefusal };
}
