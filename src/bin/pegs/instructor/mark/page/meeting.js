// The page of one team's review: its five items in turn, and then the sign-off.

import { button, field, fill, listed, make, part, row } from "./elements.js";
import { ask, complain, isStuck, reason, save } from "./saving.js";
import { controls, rating } from "./verdict.js";

/**
 * @typedef {object} Item
 * @property {string} key
 * @property {string} title
 * @property {"ok" | "look" | "missing"} status What the checker makes of it.
 * @property {string} html Its part of the review sheet.
 * @property {import("./verdict.js").Given | null} given
 * @property {import("./verdict.js").Comment[]} comments
 */

/**
 * @typedef {object} State
 * @property {string} title
 * @property {string} team
 * @property {string} reviewer
 * @property {Item[]} items
 * @property {{ comment: string, remarks: string }} terms
 * @property {string | null} signed Who last signed, and what has changed since.
 * @property {string[]} history
 */

/** @type {State} */
let state;
/** The place of the item on the screen. After the last one comes the sign-off. */
let place = 0;
/** @type {"open" | "signing" | "signed"} */
let stage = "open";
/** How many saves are on their way. Until they arrive, the page is ahead of the server. */
let unsaved = 0;

/**
 * Sends a change that the page already shows.
 * @param {string} what
 * @param {string} path
 * @param {object} body
 */
function send(what, path, body) {
    stage = path === "sign" ? "signing" : "open";
    unsaved += 1;
    save(what, path, body, (/** @type {State | null} */ saved) => {
        unsaved -= 1;
        if (unsaved === 0) {
            stage = stage === "signing" && saved ? "signed" : "open";
            state = saved ?? state;
            draw();
        }
    });
}

/** @param {number} next */
function go(next) {
    place = Math.max(0, Math.min(next, state.items.length));
    part("work").focus({ preventScroll: true });
    draw();
    part("work").scrollTop = 0;
}

/** Draws the whole page. */
function draw() {
    const { items, team, title, reviewer } = state;
    document.title = `${team}: design review`;
    fill(
        "heading",
        make("h1", {}, team),
        make("span", { className: "quiet" }, `${title} · ${reviewer}`),
    );
    const lines = items.map(({ title, status, given }, at) => {
        const note = given ? rating(given.share) : `The checker: ${status}`;
        const tone = given ? ["bad", "look", "good"][given.share * 2] : "";
        return listed({ name: `${at + 1}. ${title}`, note, tone, isCurrent: at === place }, () =>
            go(at),
        );
    });
    const note = stage === "signed" ? "Signed" : state.signed ? "Signed before" : "Not signed";
    const last = { name: "Sign-off", note, tone: "", isCurrent: place === items.length };
    fill(
        "list",
        ...lines,
        listed(last, () => go(items.length)),
    );
    const item = items.at(place);
    fill("work", ...(item ? [make("div", { innerHTML: item.html })] : overview()));
    fill("panel", ...(item ? verdict(item) : []), ...signing());
}

/**
 * Makes the controls that give an item its verdict.
 * @param {Item} item
 */
function verdict(item) {
    /** @type {import("./verdict.js").Question["give"]} */
    const give = (given, movesOn) => {
        item.given = given;
        send(item.title, "decide", { about: "item", item: item.key, ...given });
        if (movesOn) {
            go(place + 1);
        }
    };
    const question = { id: item.key, given: item.given, comments: item.comments, give };
    return [make("h2", {}, `${place + 1}. ${item.title}`), ...controls(question)];
}

/** Makes the controls that are there throughout: words about the whole design, and the signature. */
function signing() {
    /**
     * @param {string} key
     * @param {string} label
     * @param {"comment" | "remarks"} about
     */
    const words = (key, label, about) =>
        field(key, label, state.terms[about], (text) => {
            state.terms[about] = text;
            send(label, "decide", { about, text });
        });
    const sign = () => {
        if (!isStuck()) {
            send("the sign-off", "sign", {});
            go(state.items.length);
        }
    };
    const left = state.items.filter((item) => !item.given).length;
    const label = { open: `Sign for ${state.team}`, signing: "Signing…", signed: "Signed" }[stage];
    const disabled = left > 0 || stage !== "open";
    return [
        make("h2", {}, "The whole design"),
        words("t", "Words for the team", "comment"),
        words("r", "Remarks for staff only", "remarks"),
        row(
            button("k", "Back", () => go(place - 1)),
            button("j", "Next", () => go(place + 1)),
        ),
        button("Enter", label, sign, { className: "main", disabled }),
        left > 0 && make("p", { className: "quiet" }, `Items that still need a verdict: ${left}.`),
    ];
}

/** Shows what is about to be signed, or has been. */
function overview() {
    const rows = state.items.map(({ title, given }) => {
        const cells = [given ? rating(given.share) : "No verdict", given?.comment ?? ""];
        return make("tr", {}, make("th", {}, title), ...cells.map((it) => make("td", {}, it)));
    });
    const advice =
        stage === "signed"
            ? "These verdicts are the team's review marks. You may close this page, and press Ctrl+C in the terminal."
            : "These verdicts count only once you sign.";
    const history = state.history.map((line) => make("li", {}, line));
    return [
        make("h1", {}, stage === "signed" ? "Signed" : "Sign-off"),
        make("p", {}, advice),
        make("table", {}, ...rows),
        state.signed && make("p", { className: "notice words" }, state.signed),
        history.length > 0 && make("h2", {}, "History"),
        make("ul", { className: "history" }, ...history),
    ];
}

ask("state").then(
    (/** @type {State} */ loaded) => {
        state = loaded;
        part("status").textContent = "Ready";
        go(state.items.findIndex((item) => !item.given));
    },
    (error) => complain("folder", `${reason(error)} Then load this page again.`),
);
