// A review's five items, as a meeting and the practice both show them.

import { button, make, markup, row } from "./elements.js";
import { controls, rating } from "./verdict.js";

/** @import { Criterion, Give, Given } from "./verdict.js" */

/**
 * @typedef {object} ItemAnswer One team's, to one item.
 * @property {string} status What the checker and the run make of it.
 * @property {string} html Its part of the review sheet, with the guide's answers folded away.
 * @property {Given | null} [given]
 * @property {boolean} [is_stale] Whether it has changed since its verdict was given.
 */

/** @typedef {Criterion & ItemAnswer} SheetItem */

/** @type {Record<string, HTMLElement>} Each is made once, so that what is unfolded stays so. */
const sheets = {};

/** @param {SheetItem} item */
export const waits = (item) => !item.given || item.is_stale;

/**
 * Makes the stop at which an item is judged.
 * @param {SheetItem} item
 * @param {number} place
 * @param {string} team
 * @param {Give} give
 */
export function itemStop(item, place, team, give) {
    const { title, status, html, given, is_stale } = item;
    const draw = () => {
        const sheet = (sheets[html] ??= markup("div", html));
        const answers = [...sheet.querySelectorAll("details")];
        const unfold = () => {
            const open = answers.some((answer) => !answer.open);
            answers.forEach((answer) => (answer.open = open));
            answers[0].scrollIntoView({ block: "nearest" });
        };
        const stale = "This has changed since its verdict was given. Judge it again.";
        const expect = answers.length > 0 && row(button("a", "The answers to expect", unfold));
        return {
            work: [is_stale && make("p.notice.bad", stale), sheet],
            panel: [make("h2", title), controls(item, { team, given }, give), expect],
        };
    };
    const verdict = is_stale ? { name: "Needs a verdict again", tone: "bad" } : rating(given);
    const note = verdict?.name ?? `The checker: ${status}`;
    return { name: `${place + 1}. ${title}`, note, tone: verdict?.tone, draw };
}

/**
 * Makes a table with a row for each item.
 * @param {SheetItem[]} items
 * @param {string[]} headings
 * @param {(item: SheetItem, place: number) => HTMLElement[]} cells
 */
export function itemTable(items, headings, cells) {
    const head = ["Item", ...headings].map((heading) => make("th", heading));
    const rows = items.map((item, place) => make("tr", make("th", item.title), cells(item, place)));
    return make("table", make("thead", make("tr", head)), make("tbody", rows));
}
