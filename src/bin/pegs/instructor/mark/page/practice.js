// The practice: sample reviews to mark, each followed by the guide's verdicts. Nothing is saved.

import { button, fill, listed, make, part, row, turnTo } from "./elements.js";
import { drawItem, itemLines, itemTable } from "./review.js";
import { ask, complain, reason } from "./saving.js";
import { whenStill } from "./still.js";
import { leave, rating } from "./verdict.js";

/**
 * @typedef {object} Sample
 * @property {string} title The assignment's.
 * @property {number} count How many samples there are.
 * @property {import("./review.js").Item[]} items
 * @property {{ share: number, why: string }[]} expected The guide's verdicts, and why, as HTML.
 */

/** @type {Sample} */
let sample;
/** The sample's number, from 1. */
let number = 0;
/** The place of the item on the screen. After the last one comes the comparison. */
let place = 0;
/** By how much each verdict was above the guide's, in each sample that has been compared. */
const gaps = /** @type {number[][]} */ ([]);

/** @param {number} next */
async function load(next) {
    part("status").textContent = "Loading…";
    fill("panel");
    try {
        [sample, number] = [await ask(`sample/${next}`), next];
        part("status").textContent = "Ready";
        location.hash = String(number);
        go(0);
    } catch (error) {
        complain("folder", `${reason(error)} Then load this page again.`);
    }
}

/** @param {number} next */
function go(next) {
    place = Math.max(0, Math.min(next, sample.items.length));
    leave();
    turnTo(draw);
}

/** Draws the whole page. */
function draw() {
    const { title, count, items } = sample;
    const name = `Practice review ${number} of ${count}`;
    document.title = name;
    const note = `${title} · Nothing here is recorded`;
    fill("heading", make("h1", {}, name), make("span", { className: "quiet" }, note));
    const item = items.at(place);
    const last = { name: "The guide's verdicts", note: "", tone: "", isCurrent: !item };
    fill(
        "list",
        ...itemLines(items, place, go),
        listed(last, () => go(items.length)),
    );
    const moves = row(
        button("k", "Back", () => go(place - 1)),
        button("j", "Next", () => go(place + 1)),
    );
    if (item) {
        const marking = drawItem(item, name, async (given, movesOn) => {
            item.given = given;
            if (movesOn) {
                go(place + 1);
            } else {
                whenStill(draw);
            }
            return true;
        });
        fill("panel", ...marking, moves);
    } else if (items.some((item) => !item.given)) {
        fill("work", make("h1", {}, "First give each item a verdict"));
        fill("panel", moves);
    } else {
        fill("work", ...comparison());
        const next = button("Enter", "The next review", () => load(number + 1), {
            className: "main",
        });
        fill("panel", moves, number < count && next);
    }
}

/** Shows the assistant's verdicts beside the guide's. Only the first try at a sample is counted. */
function comparison() {
    const { items, expected, count } = sample;
    const above = items.map(({ given }, at) => (given?.share ?? 0) - expected[at].share);
    gaps[number] ??= above;
    const table = itemTable(items, ["You", "The guide", "Why"], ({ given }, at) => [
        { textContent: rating(given?.share)?.name, className: above[at] === 0 ? "good" : "bad" },
        { textContent: rating(expected[at].share)?.name },
        { innerHTML: expected[at].why },
    ]);
    const tally = (/** @type {number} */ sign) =>
        gaps.flat().filter((gap) => Math.sign(gap) === sign).length;
    const agreed = above.filter((gap) => gap === 0).length;
    const sum = `So far, like the guide: ${tally(0)}. Harder: ${tally(-1)}. Softer: ${tally(1)}.`;
    return [
        make("h1", {}, `You agree with the guide on ${agreed} of ${items.length} items`),
        table,
        make("p", {}, sum),
        number === count &&
            make("p", { className: "notice" }, "That was the last. Press Ctrl+C in the terminal."),
    ];
}

load(Number(location.hash.slice(1)) || 1);
