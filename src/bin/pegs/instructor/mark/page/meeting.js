// The page of one team's review: its five items, a question for each member, and the sign-off.

import { button, fill, listed, make, row, turnTo } from "./elements.js";
import { draft, field } from "./field.js";
import { OUTCOMES, drawQuestion } from "./question.js";
import { drawItem, itemLines, itemTable } from "./review.js";
import { ask, complain, follow, isAllSaved, isSaving, isStuck, save, saves } from "./saving.js";
import { whenStill } from "./still.js";
import { commentId, leave, rating } from "./verdict.js";

/** @import { Member, Outcome } from "./question.js" */

/**
 * @typedef {object} State
 * @property {string} title
 * @property {string} team
 * @property {string} reviewer
 * @property {number} minutes How long the guide gives a meeting.
 * @property {string} seen The fingerprint of the team's work.
 * @property {string[]} latest The decisions about the team that nothing has replaced.
 * @property {import("./review.js").Item[]} items
 * @property {Member[]} members None, if there is no roster.
 * @property {{ comment: string | null, remarks: string | null }} words
 * @property {boolean} is_signed Whether this meeting has signed all that the page shows.
 * @property {string | null} signed Who last signed, and what has changed since.
 * @property {string[]} history
 */

/** Who is asked, if there is no roster to name the members. */
const ANYONE = { key: "", name: "A question", outcome: null };

/** The words about the whole design. */
const WORDS = /** @type {const} */ ([
    { key: "t", label: "Words for the team", about: "comment" },
    { key: "r", label: "Remarks for staff only", about: "remarks" },
]);

/** @type {State} */
let state;
/** The decisions that there were when the page came to this screen. Only these may be replaced. */
let known = /** @type {string[]} */ ([]);
/** The place on the screen, among the items, then the members, and then the sign-off. */
let place = 0;
/** What has been asked for since the last move, while the screen faces a student. */
let shows = { answer: false, rest: false };
/** Whether the last member has just answered, so that the screen may still face them. */
let isTurned = false;

/** The state that was last drawn, as text. */
let drawn = "";

const asked = () => (state.members.length > 0 ? state.members : [ANYONE]);
const end = () => state.items.length + asked().length;

/**
 * Takes in what the server says, unless the page is ahead of it by then.
 * @param {State} next
 */
function update(next) {
    if (!state) {
        state = next;
        const first = state.items.findIndex((item) => !item.given || item.is_stale);
        const member = state.members.findIndex((member) => !member.outcome);
        go(first >= 0 ? first : member >= 0 ? state.items.length + member : end());
    } else if (!isSaving() && JSON.stringify(next) !== drawn) {
        if (next.seen !== state.seen) {
            complain("notice", "The team's file has changed. The page now shows the new one.");
        }
        state = next;
        draw();
    }
}

/**
 * Saves something that the page already shows, and tells whether it was saved.
 * @param {string} what
 * @param {object | null} ruling Null signs.
 */
async function send(what, ruling) {
    const body = { ruling, seen: state.seen, known };
    state.is_signed = false;
    const saved = await save(what, body);
    const next = saved ?? (await ask("state").catch(() => state));
    const count = saves();
    whenStill(() => {
        // The person has now been told what changed, so they may decide again.
        known = !saved && known === body.known ? next.latest : known;
        if (count === saves()) {
            update(next);
        }
    });
    return saved !== null;
}

/** @param {number} next */
function go(next) {
    place = Math.max(0, Math.min(next, end()));
    [known, shows, isTurned] = [state.latest, { answer: false, rest: false }, false];
    leave();
    turnTo(draw);
}

/** Draws the whole page. */
function draw() {
    const { items, team, title, reviewer, minutes } = state;
    const [item, member] = [items[place], asked()[place - items.length]];
    const isHidden = Boolean(member) && !shows.rest;
    drawn = JSON.stringify(state);
    document.title = `${team}: design review`;
    document.body.classList.toggle("turned", isHidden);
    const note = `${title} · ${reviewer} · about ${minutes} minutes`;
    fill("heading", make("h1", {}, team), make("span", { className: "quiet" }, note));
    fill("list", ...(isHidden ? [] : lines()));
    const moves = row(
        button("k", "Back", () => go(place - 1)),
        button("j", "Next", () => go(place + 1)),
    );
    const own = item ? verdict(item) : member ? question(member) : overview();
    fill("panel", ...own, moves, ...(isHidden ? [] : signing()));
}

/** Makes the list at the side. */
function lines() {
    const members = asked().map(({ name, outcome }, at) => {
        const { name: note, tone } = OUTCOMES.find((it) => it.outcome === outcome) ?? {};
        const own = state.items.length + at;
        return listed({ name, note: note ?? "Not asked", tone, isCurrent: own === place }, () =>
            go(own),
        );
    });
    const note = state.is_signed ? "Signed" : state.signed ? "Signed before" : "Not signed";
    const last = listed({ name: "Sign-off", note, isCurrent: place === end() }, () => go(end()));
    return [...itemLines(state.items, place, go), ...members, last];
}

/**
 * Draws an item, and makes the controls that give it its verdict.
 * @param {import("./review.js").Item} item
 */
function verdict(item) {
    return drawItem(item, state.team, (given, movesOn) => {
        Object.assign(item, { given, is_stale: false });
        const saving = send(item.title, { about: "item", item: item.key, ...given });
        if (movesOn) {
            const isLast = place + 1 === state.items.length;
            const hasAsked = state.members.every((member) => member.outcome);
            go(isLast && hasAsked ? end() : place + 1);
        }
        return saving;
    });
}

/**
 * Draws a member's question, and makes the controls that record what came of it.
 * @param {Member} member
 */
function question(member) {
    /**
     * @param {Outcome} outcome
     * @param {string} question
     */
    const record = (outcome, question) => {
        if (isStuck()) {
            return;
        }
        member.outcome = outcome;
        send(member.name, { about: "explained", student: member.key, question, outcome });
        if (place + 1 < end()) {
            go(place + 1);
        } else {
            isTurned = true;
            draw();
        }
    };
    if (isTurned) {
        const advice = make("p", {}, "Turn the screen back, and press j for the sign-off.");
        fill("work", make("h1", {}, "Thank you"), advice);
        return [];
    }
    return drawQuestion(member, { draw, shows, record: member === ANYONE ? undefined : record });
}

/** Signs, once all that has been typed is saved. */
async function sign() {
    if (isStuck() || state.is_signed) {
        return;
    }
    if (!(await isAllSaved())) {
        return complain("notice", "Not signed. Read this, and press Escape first.");
    }
    const { items, team } = state;
    const left = items.findIndex((item) => !item.given || item.is_stale);
    const unsaved = items.findIndex((item) => draft(commentId(team, item.key)) !== null);
    const words = WORDS.find(({ about }) => draft(`${team}/${about}`) !== null);
    if (left >= 0) {
        complain("notice", `Not signed: item ${left + 1} needs a verdict.`);
        go(left);
    } else if (unsaved >= 0 || words) {
        const what = words ? `"${words.label}"` : `The comment on item ${unsaved + 1}`;
        complain("notice", `Not signed. ${what} is not saved: press Enter in it, or Escape.`);
        go(words ? place : unsaved);
    } else if (!isSaving()) {
        send("the sign-off", null);
        go(end());
    }
}

/** Makes the controls that are there throughout: words about the whole design, and the signature. */
function signing() {
    const words = WORDS.map(({ key, label, about }) => {
        const take = (/** @type {string} */ text) => {
            state.words[about] = text;
            return send(label, { about, text });
        };
        return field({ key, label, value: state.words[about], id: `${state.team}/${about}`, take });
    });
    const left = state.items.filter((item) => !item.given || item.is_stale).length;
    // It is never disabled, since the words that are being typed may be what makes it useful again.
    const className = left > 0 || state.is_signed ? "main idle" : "main";
    return [
        make("h2", {}, "The whole design"),
        ...words,
        button("Enter", state.is_signed ? "Signed" : `Sign for ${state.team}`, sign, { className }),
        left > 0 && make("p", { className: "quiet" }, `Items that still need a verdict: ${left}.`),
    ];
}

/** Draws what is about to be signed, or has been. It has no controls of its own. */
function overview() {
    const table = itemTable(state.items, ["Verdict", "Comment"], ({ given, is_stale }) => [
        { textContent: (!is_stale && rating(given?.share)?.name) || "No verdict" },
        { textContent: given?.comment ?? "" },
    ]);
    const advice = state.is_signed
        ? "These verdicts are the team's review marks. Close this page, and press Ctrl+C in the terminal."
        : "These verdicts count only once you sign.";
    const unasked = state.members.filter((it) => !it.outcome).map((it) => it.name);
    const history = state.history.map((line) => make("li", {}, line));
    fill(
        "work",
        make("h1", {}, state.is_signed ? "Signed" : "Sign-off"),
        make("p", {}, advice),
        table,
        unasked.length > 0 &&
            make("p", { className: "notice look" }, `Not asked a question: ${unasked.join(", ")}.`),
        state.signed && make("p", { className: "notice words" }, state.signed),
        history.length > 0 && make("h2", {}, "History"),
        make("ul", { className: "history" }, ...history),
    );
    return [];
}

follow(() => "state", update);
