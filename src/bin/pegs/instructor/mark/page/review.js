// A review's five items on the screen, as a meeting and the practice both show them.

import { button, fill, listed, make, row } from "./elements.js";
import { controls, rating } from "./verdict.js";

/** @import { Comment, Given, Marked, Scale } from "./verdict.js" */

/**
 * @typedef {object} Item
 * @property {string} key
 * @property {string} title
 * @property {"ok" | "look" | "missing"} status What the checker and the run make of it.
 * @property {string} html Its part of the review sheet, with the guide's answers folded away.
 * @property {Scale} scale
 * @property {Given | null} [given]
 * @property {Comment[]} [comments]
 * @property {boolean} [is_stale] Whether it has changed since its verdict was given.
 */

/**
 * Makes a line of the list for each item.
 * @param {Item[]} items
 * @param {number} place
 * @param {(place: number) => void} go
 */
export function itemLines(items, place, go) {
    return items.map(({ title, status, given, is_stale }, at) => {
        const { name, tone } = rating(given?.share) ?? { name: `The checker: ${status}`, tone: "" };
        const line = is_stale
            ? { note: "Needs a verdict again", tone: "bad" }
            : { note: name, tone };
        return listed({ name: `${at + 1}. ${title}`, isCurrent: at === place, ...line }, () =>
            go(at),
        );
    });
}

/**
 * The item's part of the sheet that was last shown. It is kept, so that what is unfolded stays so.
 * @type {{ html: string, element: HTMLElement } | undefined}
 */
let shown;

/**
 * Shows a team's answer to an item, and makes the controls that mark it.
 * @param {Item} item
 * @param {string} whose
 * @param {Marked["give"]} give
 */
export function drawItem(item, whose, give) {
    const { key, title, html, scale, given = null, comments = [], is_stale = false } = item;
    shown = shown?.html === html ? shown : { html, element: make("div", { innerHTML: html }) };
    const notice = "This has changed since its verdict was given. Judge it again.";
    fill("work", is_stale && make("p", { className: "notice bad" }, notice), shown.element);
    const marked = { item: key, whose, given, comments, scale, give };
    const answers = [...shown.element.querySelectorAll("details")];
    const unfold = () => {
        const open = answers.some((answer) => !answer.open);
        answers.forEach((answer) => (answer.open = open));
        answers[0].scrollIntoView({ block: "nearest" });
    };
    return [
        make("h2", {}, title),
        ...controls(marked),
        answers.length > 0 && row(button("a", "The answers to expect", unfold)),
    ];
}

/**
 * Makes a table with a row for each item.
 * @param {Item[]} items
 * @param {string[]} headings
 * @param {(item: Item, place: number) => Partial<HTMLTableCellElement>[]} cells
 */
export function itemTable(items, headings, cells) {
    const head = make("tr", {}, ...["Item", ...headings].map((it) => make("th", {}, it)));
    const rows = items.map((item, place) => {
        const rest = cells(item, place).map((cell) => make("td", cell));
        return make("tr", {}, make("th", {}, item.title), ...rest);
    });
    return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
}
