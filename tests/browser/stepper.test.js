// The stepper, and the questions with choices.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, chapter, isInView, open, printed, touch } from "./browser.js";

const CHAPTER = chapter(`# One

~~~stepper
oxoox
search: backtracking greedy
~~~

~~~stepper
xoxox/xoxox/oxoxx
search: remembering
~~~

~~~question
Which is a purpose?

wrong: Loops.
why: That says how.

right: Counts the pegs.
why: That says what.
~~~
`);

/**
 * Gives all that a stepper shows: its line, its calls, the labels in its tree, and its words.
 * @param {import("playwright-core").Locator} stepper
 */
function sight(stepper) {
    return stepper.evaluate((root) => {
        const texts = (selector) =>
            [...root.querySelectorAll(selector)]
                .filter((it) => it.checkVisibility({ visibilityProperty: true }))
                .map((it) => it.innerText.replace(/\s+/g, " ").trim());
        return {
            line: texts(".code [aria-current]").join(),
            calls: texts(".calls li > span:first-child"),
            variables: texts(".calls li > span:last-child"),
            tree: texts(".tree button > span"),
            words: texts("[role=status]").join(),
        };
    });
}

const button = (stepper, name) => stepper.getByRole("button", { name, exact: true });

test("the code, the calls and the tree move together, forwards and back", async (t) => {
    const stepper = (await open(t, CHAPTER)).locator(".stepper").first();
    const start = await sight(stepper);
    assert.deepEqual([start.line, start.tree], ["if pegs_left(board) == 1 {", ["1"]]);
    for (let step = 0; step < 6; step++) {
        await button(stepper, "Step").click();
    }
    assert.deepEqual(await sight(stepper), {
        line: "None",
        calls: ["Call 1 waits at line 6", "Call 2 runs line 10"],
        variables: ["first = 1,3→1,5", "answers None"],
        tree: ["1", "2 ✕ stuck"],
        words: "The board is stuck. The answer is None.",
    });
    const boards = await stepper
        .locator(".chosen .calls svg")
        .evaluateAll((all) => all.map((it) => it.ariaLabel));
    assert.match(
        boards.join("|"),
        /Empty: 1,2, 1,5\. The move starts at 1,3.*\|.*Pegs: 1,1, 1,5\.$/,
    );
    for (let step = 0; step < 6; step++) {
        await button(stepper, "Back").click();
    }
    assert.deepEqual(await sight(stepper), start);
    assert.ok(await button(stepper, "Back").isDisabled());
});

test("the keyboard steps over a call, and does not turn the page", async (t) => {
    const page = await open(t, CHAPTER);
    const stepper = page.locator(".stepper").first();
    const after = async (keys) => {
        for (const key of keys.split(" ")) {
            await page.keyboard.press(key);
        }
        return sight(stepper);
    };
    await button(stepper, "Step").focus();
    const asking = await after("ArrowRight Enter Space");
    assert.match(asking.words, /to a new call, and waits/);
    const { calls, tree, words } = await after("Shift+ArrowRight");
    assert.deepEqual([calls, tree], [["Call 1 runs line 6"], ["1", "2 ✕ stuck"]]);
    assert.match(words, /^Back in call 1\. Call 2 answered None/);
    assert.deepEqual(await after("Shift+ArrowLeft"), asking);
    assert.match((await after("End ArrowRight")).words, /Some\(\[1,4→1,2, 1,1→1,3\]\)/);
    assert.deepEqual((await after("Home ArrowLeft")).tree, ["1"]);
    assert.ok(page.url().endsWith("one.html"));
});

test("the keys stay with the stepper when a board that was clicked is hidden", async (t) => {
    const page = await open(t, CHAPTER);
    const stepper = page.locator(".stepper").first();
    await stepper.getByRole("slider").press("End");
    await stepper.locator(".chosen .tree button").last().click();
    await page.keyboard.press("Home");
    // A browser takes the focus from what is hidden only when it next draws the page.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepper.getByRole("slider").inputValue(), "1");
    assert.ok(page.url().endsWith("one.html"));
});

test("greedy fails on the board that backtracking wins, and each keeps its place", async (t) => {
    const stepper = (await open(t, CHAPTER)).locator(".stepper").first();
    await stepper.getByRole("slider").press("End");
    await stepper.getByRole("button", { name: /^Greedy 2 calls, no win/ }).click();
    await stepper.getByRole("slider").press("End");
    assert.deepEqual((await sight(stepper)).tree, ["1 ✕ None", "2 ✕ stuck", "not tried"]);
    await stepper.getByRole("button", { name: /^Backtracking 4 calls, wins/ }).click();
    assert.deepEqual((await sight(stepper)).tree, ["1 ✓ Some", "2 ✕ stuck", "3 ✓ Some", "4 ✓ won"]);
});

test("on a phone, a touch finds a remembered dead end, and all that runs is in view", async (t) => {
    const page = await open(t, CHAPTER, PHONE);
    const stepper = page.locator(".stepper").last();
    await stepper.getByRole("slider").press("End");
    await touch(stepper.getByRole("button", { name: /8 ✕ as 3/ }));
    await touch(button(stepper, "Step"));
    assert.equal((await sight(stepper)).words, "This board is in dead_ends: call 3 put it there.");
    assert.equal(await stepper.locator(".dead-ends svg").count(), 5);
    await stepper.evaluate((root) => root.scrollIntoView({ block: "end" }));
    for (let step = 0; step < 12; step++) {
        await page.keyboard.press("ArrowRight");
        for (const part of [".code", ".tree", ".calls"]) {
            const running = stepper.locator(`${part} [aria-current]`);
            const box = JSON.stringify(await running.boundingBox());
            assert.ok(await isInView(running), `${part} is at ${box} after ${step} steps`);
        }
    }
});

test("the running line can be read in every theme", async (t) => {
    const page = await open(t, CHAPTER);
    await page.locator("#mdbook-theme-toggle").click();
    for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
        await page.locator(`#mdbook-theme-${theme}`).click();
        const contrast = await page
            .locator(".code [aria-current] code")
            .first()
            .evaluate((code) => {
                const pen = document.createElement("canvas").getContext("2d");
                const lightness = (colour) => {
                    pen.fillStyle = colour;
                    pen.fillRect(0, 0, 1, 1);
                    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(
                        (part) => (part / 255) ** 2.2,
                    );
                    return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue;
                };
                const ratio =
                    lightness(getComputedStyle(code).color) /
                    lightness(getComputedStyle(code.parentElement).backgroundColor);
                return Math.max(ratio, 1 / ratio);
            });
        assert.ok(contrast >= 4.5, `${theme} has a contrast of ${contrast}`);
    }
});

test("on paper a stepper is its whole trees, and a question has its reasons", async (t) => {
    const paper = await printed(await open(t, CHAPTER));
    for (const words of ["4 ✓ won", "not tried", "8 ✕ as 3", "14 ✓ won", "That says how"]) {
        assert.ok(
            paper.replace(/\s/g, "").includes(words.replace(/\s/g, "")),
            `${words} is not in ${paper}`,
        );
    }
    assert.doesNotMatch(paper, /Step over|legal_moves/);
});

test("a choice explains itself once it is picked, by touch or by keyboard", async (t) => {
    const question = (await open(t, CHAPTER, PHONE)).locator(".question");
    assert.doesNotMatch(await question.innerText(), /That says/);
    await touch(question.getByText("Loops."));
    assert.match(
        await question.innerText(),
        /Not this one\. That says how\.\s+Counts the pegs\.\s*$/,
    );
    await question.locator("summary").last().press("Enter");
    assert.match(await question.innerText(), /Right\. That says what/);
});

test("the chapters that teach searching have steppers, and the review's have questions", async (t) => {
    for (const name of ["review/recipe", "review/wish-list", "faster/dead-ends"]) {
        const stepper = (await open(t, `${name}.html`)).locator(".stepper").first();
        await stepper.getByRole("slider").press("End");
        assert.match((await sight(stepper)).calls.join(), /^Call 1 runs/, name);
    }
    for (const name of ["data", "examples", "contract", "recipe", "wish-list"]) {
        const page = await open(t, `review/${name}.html`);
        assert.ok((await page.locator(".question").count()) >= 2, name);
    }
});
