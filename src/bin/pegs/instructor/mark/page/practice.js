// The practice: sample reviews to mark, each followed by the guide's verdicts. Nothing is saved.

import { button, fill, isStill, make, markup, part, until } from "./elements.js";
import { itemStop, itemTable, waits } from "./review.js";
import { ask, complain } from "./saving.js";
import { draw, go, heading, page } from "./screen.js";
import { rating } from "./verdict.js";

/**
 * @typedef {object} PracticeState
 * @property {string} title The assignment's.
 * @property {number} number Which it is, from 1.
 * @property {number} count How many there are.
 * @property {import("./review.js").SheetItem[]} items
 * @property {import("./verdict.js").Given[]} expected The guide's verdicts, and why, as HTML.
 */

/** @type {PracticeState} */
let sample;

/** @param {number} number */
async function load(number) {
    part("status").textContent = "Loading…";
    fill("panel");
    sample = await ask(`sample/${number}`);
    part("status").textContent = "Ready";
    location.hash = String(number);
    go(0);
}

/** @param {Error} error */
const fail = (error) => complain("server", `${error.message} Then load this page again.`);

/** Lists the stops: the items, and then the comparison. */
function stops() {
    const name = `Practice review ${sample.number} of ${sample.count}`;
    heading(name, `${sample.title} · Nothing here is recorded`);
    const items = sample.items.map((item, place) =>
        itemStop(item, place, name, async (given, movesOn) => {
            item.given = given;
            until(isStill).then(() => (movesOn ? go(place + 1) : draw()));
            return true;
        }),
    );
    return [...items, { name: "The guide's verdicts", draw: comparison }];
}

/** Shows the assistant's verdicts beside the guide's. */
function comparison() {
    const { items, expected, number, count } = sample;
    if (items.some(waits)) {
        return { work: make("h1", "First give each item a verdict") };
    }
    const agrees = items.map(({ given }, at) => given?.share === expected[at].share);
    const table = itemTable(items, ["You", "The guide", "Why"], ({ given }, at) => [
        make(agrees[at] ? "td.good" : "td.bad", rating(given)?.name),
        make("td", rating(expected[at])?.name),
        markup("td", expected[at].comment),
    ]);
    const title = `You agree with the guide on ${agrees.filter(Boolean).length} of 5 items`;
    const next = () => load(number + 1).catch(fail);
    const panel =
        number < count
            ? button("Enter", "The next review", next, { className: "main" })
            : make("p", "That was the last. Press Ctrl+C in the terminal.");
    return { work: [make("h1", title), table], panel };
}

page.stops = stops;
load(Number(location.hash.slice(1)) || 1).catch(fail);
