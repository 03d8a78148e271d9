// The player, in the book's chapters and in the pages that --html writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, command, htmlPage, isFirefox, isInView, open, pegs, touch } from "./browser.js";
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

test(
    "a move is animated only for a reader who has not asked for less motion",
    { skip: isFirefox && "Firefox takes this setting only at its start" },
    async (t) => {
        for (const reducedMotion of ["reduce", "no-preference"]) {
            const [reader] = await players(await open(t, TRIANGLES, { reducedMotion }), 15);
            const isMoving = await reader.button("Step").evaluate((button) => {
                button.click();
                return button.closest(".pegs-player").getAnimations({ subtree: true }).length > 0;
            });
            assert.equal(isMoving, reducedMotion !== "reduce");
        }
    },
);

test("an unsolvable start says why", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES), 10);
    await reader.press("1,1");
    assert.match(await reader.status(), /no solution: colour the holes/);
    assert.ok(await reader.button("Play").isDisabled());
});

test("a game is won by hand, by touch, on a phone", async (t) => {
    const [reader] = await players(await open(t, TRIANGLES, PHONE), 15);
    await touch(reader.button("Play by hand"));
    await touch(reader.button("First hole"));
    for (const name of ["1,1", ...solution("5", "--hole", "1,1")]) {
        await touch(reader.cell(name));
    }
    assert.equal(await reader.status(), "You won! 1 peg left. Your rating: Genius.");
});

test("a wrong move is refused, and a lost game is announced, rated and undone", async (t) => {
    const [reader] = await players(await open(t, htmlPage("solve", "xooxo")), 5);
    await reader.button("Play by hand").click();
    await reader.press("1,5");
    assert.match(await reader.status(), /The peg at 1,5 has no move/);
    await reader.press("1,4");
    assert.match(await reader.status(), /^Not allowed: a jump .* Pick a peg/);
    await reader.press("1,3", "1,1");
    assert.equal(await reader.status(), "No more moves. 2 pegs left. Your rating: Purty Smart.");
    assert.match(await reader.hint(), /^The game is over: no move is left. Undo 1 move /);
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
    assert.match(await reader.status(), /The rook on c1 has no move: .* has captured twice/);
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

test("every move on 253 holes is in view on a phone, in the dark", async (t) => {
    const page = await open(t, htmlPage("solve", "22"), { ...PHONE, colorScheme: "dark" });
    const [reader] = await players(page, 253);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    const seen = await reader.root.evaluate((root) => {
        const step = root.querySelector(".main + button");
        const isSeen = (name) => {
            const cell = root.querySelector(`[title="${name}"]`);
            const { x, y, width, height } = cell.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
        };
        let count = 0;
        for (; step.ariaDisabled === "false"; step.click()) {
            count += root
                .querySelector(".status")
                .textContent.match(/\d+,\d+/g)
                .every(isSeen);
        }
        return count;
    });
    assert.equal(seen, 251);
    assert.match(await reader.status(), /^Solved in 251 moves/);
});

test("a move is refused in the words of pegs play", async (t) => {
    // Each is a game, its number of cells, the moves that are made, and attempts that then fail.
    const games = [
        [
            ["chess"],
            ["N.RP/.B.K/PQ.."],
            12,
            [],
            ["b2 c1", "b2 d3", "a3 c3", "c3 b1", "d2 a1", "a1 b1"],
        ],
        [["chess"], ["RPPPR/...K.", "--solo"], 10, ["a2 b2", "b2 c2"], ["c2 d2", "c2 e2"]],
        [["chess"], ["RK", "--solo"], 2, [], ["a1 b1"]],
        [[], ["ooxo/=xxx/xxxx"], 11, [], ["1,1 2,2", "1,2 3,2", "1,1 3,1", "1,4 2,3"]],
        [[], ["5", "--hole", "2,2"], 15, [], ["5,1 3,1", "3,1 2,2"]],
    ];
    for (const [game, words, cells, moves, attempts] of games) {
        const [reader] = await players(await open(t, htmlPage(...game, "solve", ...words)), cells);
        await reader.button("Play by hand").click();
        await reader.press(...moves.flatMap((move) => move.split(" ")));
        const input = [...moves, ...attempts, "quit", ""].join("\n");
        const played = spawnSync(command, [...game, "play", ...words], { input, encoding: "utf8" });
        const said = (played.stdout + played.stderr).toLowerCase().replace(/\s+/g, " ");
        for (const attempt of attempts) {
            await reader.button("Play by hand").click();
            await reader.press(...attempt.split(" "));
            const [, why] = (await reader.status()).match(/^Not allowed: (.*?)\. /) ?? [];
            assert.ok(why, `${words} ${attempt}: ${await reader.status()}`);
            assert.ok(said.includes(why.toLowerCase()), `${attempt}: "${why}" is not in ${said}`);
        }
    }
});

test("Welcome opens for play, and a first hole picked in Watch leaves the game alone", async (t) => {
    const [reader] = await players(await open(t, "welcome.html"), 15);
    assert.match(await reader.status(), /^Pick a peg/);
    await reader.press("4,4", "2,2");
    await reader.button("Watch").click();
    await reader.press("5,3");
    assert.deepEqual((await reader.cells()).empty, ["5,3"]);
    await reader.button("Play by hand").click();
    assert.deepEqual((await reader.cells()).empty, ["3,3", "4,4"]);
    await reader.button("Undo").click();
    assert.deepEqual((await reader.cells()).empty, ["2,2"]);
});

test("on Welcome the board, Hint and the message are all in view at once", async (t) => {
    const page = await open(t, "welcome.html", { viewport: { width: 1280, height: 800 } });
    const [reader] = await players(page, 15);
    for (const part of [
        reader.cell("5,3"),
        reader.button("Hint"),
        reader.root.getByRole("status"),
    ]) {
        assert.ok(await isInView(part));
    }
});

test("to press another peg is to change one's mind, and breaks no rule", async (t) => {
    const [reader] = await players(await open(t, "welcome.html"), 15);
    await reader.press("4,2", "4,4");
    assert.equal(await reader.status(), "The peg at 4,4 can jump into 2,2.");
    await reader.press("1,1");
    assert.equal(await reader.status(), "The peg at 1,1 has no move.");
    await reader.press("4,2", "2,2");
    assert.deepEqual((await reader.cells()).empty, ["3,2", "4,2"]);
});

test("messages are in view for someone who plays by keyboard", async (t) => {
    for (const height of [800, 420]) {
        const page = await open(t, "variations/cross.html", { viewport: { width: 1280, height } });
        const [reader] = await players(page, 33);
        await reader.button("Play by hand").press("Enter");
        for (const key of "Tab Enter ArrowDown ArrowDown ArrowDown Enter".split(" ")) {
            await page.keyboard.press(key);
            assert.ok(await isInView(reader.root.getByRole("status")), `${key} at ${height}`);
            assert.ok(await isInView(page.locator(":focus")), `${key} at ${height}`);
        }
    }
});

test("a page from --html has every first hole, and opens a chess puzzle unsolved", async (t) => {
    const [triangle] = await players(await open(t, htmlPage("solve", "4")), 10);
    await triangle.press("3,1");
    assert.match(await triangle.status(), /^Move 1 of 8: .* into 3,1/);
    await triangle.press("1,1");
    assert.match(await triangle.status(), /no solution/);
    const [puzzle] = await players(await open(t, htmlPage("chess", "solve", "R.P")), 3);
    assert.deepEqual(await puzzle.painted(YELLOW), []);
    await puzzle.button("Watch").click();
    assert.deepEqual(await puzzle.painted(YELLOW), ["a1"]);
});

test("the page solves a first hole that the command had no time for", async (t) => {
    const file = htmlPage("solve", "5");
    const withoutOthers = (_, json) => {
        const tables = JSON.parse(json);
        return JSON.stringify({ ...tables, starts: tables.starts.slice(0, 2) });
    };
    writeFileSync(
        file,
        readFileSync(file, "utf8").replace(/(?<=json">)(.*?)(?=<\/)/, withoutOthers),
    );
    const [reader] = await players(await open(t, file), 15);
    await reader.press("5,3");
    await reader.root.getByText("Move 1 of 13").waitFor();
    await reader.root.getByRole("slider").press("End");
    assert.equal((await reader.cells()).full.length, 1);
});

test("a recording shows its own boards, marks the illegal move, and can only be watched", async (t) => {
    const file = htmlPage("solve", "oox");
    const recording = { boards: ["oox", "xoo"], wrong: [0], ending: "Move 2 is <b>illegal</b>." };
    const recorded = (json) => {
        const tables = JSON.parse(json);
        const starts = [0, 1].map(() => ({ ...tables.starts[0], recording }));
        return JSON.stringify({ ...tables, jumps: undefined, starts });
    };
    writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=json">).*?(?=<\/)/, recorded));
    const [reader] = await players(await open(t, file), 3);
    assert.equal(await reader.button("Play by hand").count(), 0);
    await reader.button("Step").click();
    assert.equal(await reader.status(), recording.ending);
    assert.deepEqual((await reader.cells()).empty, ["1,1"]);
    assert.match(await reader.cell("1,1").getAttribute("aria-label"), /marked as wrong/);
    await reader.press("1,2");
    assert.match(await reader.status(), /nothing to show for a first hole at 1,2/);
});
