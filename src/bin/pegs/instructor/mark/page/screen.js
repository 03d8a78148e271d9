// What the desk, the meeting and the practice all are: a list of stops, one of them on the screen.

import { button, fill, make, part, row } from "./elements.js";

/** @import { Child } from "./elements.js" */

/** @typedef {{ work: Child, panel?: Child }} Sight What is looked at, and its controls. */
/** @typedef {{ name: string, note?: string, tone?: string, draw: () => Sight }} PageStop */

/** The server's latest `state`, and the function that draws the heading and lists the `stops`. */
export const page = {
    state: /** @type {any} */ (null),
    stops: () => /** @type {PageStop[]} */ ([]),
};

/**
 * @typedef {object} Visit All that lasts only until the page moves on.
 * @property {number} at The place of the stop.
 * @property {any} met The state on coming here. A save may replace only the decisions in that.
 * @property {Record<string, boolean>} shows What has been switched on.
 * @property {string} [typed] A comment that was saved here. It goes with the verdict that follows.
 * @property {string} [notice] What has happened to the stop meanwhile.
 */

/** @type {Visit} */
export let visit = { at: 0, met: null, shows: {} };

/** @param {number} at The place of the stop to turn to. */
export function go(at) {
    visit = { at, met: page.state, shows: {} };
    part("work").focus({ preventScroll: true });
    draw();
    part("work").scrollTop = part("panel").scrollTop = 0;
    for (const current of document.querySelectorAll('[aria-current="true"]')) {
        current.scrollIntoView({ block: "nearest" });
    }
}

/** Draws the whole page. */
export function draw() {
    const [stops, { at }] = [page.stops(), visit];
    const lines = stops.map(({ name, note, tone = "" }, place) => {
        const looks = { className: tone, ariaCurrent: String(place === at), tabIndex: -1 };
        return button("", [make("span", name), make("small", note)], () => go(place), looks);
    });
    const { work, panel } = stops[at].draw();
    const back = at > 0 && button("k", "Back", () => go(at - 1));
    const next = at + 1 < stops.length && button("j", "Next", () => go(at + 1));
    fill("list", lines);
    fill("work", visit.notice && make("p.notice.look", visit.notice), work);
    fill("panel", panel, row(back, next));
}

/**
 * Draws the heading.
 * @param {string} title
 * @param {string} note
 * @param {Child} [control]
 */
export function heading(title, note, control) {
    document.title = title;
    fill("heading", make("h1", title), make("span.quiet", note), control);
}

/**
 * Makes a button that switches something on or off for this visit.
 * @param {string} key
 * @param {string} label
 * @param {string} name What `visit.shows` calls it.
 */
export function toggle(key, label, name) {
    const flip = () => {
        visit.shows[name] = !visit.shows[name];
        draw();
    };
    return button(key, label, flip, { ariaPressed: String(visit.shows[name] ?? false) });
}
