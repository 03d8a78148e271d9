// The page of one team's review: its five items, a question for each member, and the sign-off.

import { button, drafts, field, isStill, make, markup, row, until } from "./elements.js";
import { itemStop, itemTable, waits } from "./review.js";
import { ask, complain, follow, isAllSaved, isStuck, save } from "./saving.js";
import { draw, go, heading, page, toggle, visit } from "./screen.js";
import { rating } from "./verdict.js";

/** @import { SheetItem } from "./review.js" */
/** @import { Sight } from "./screen.js" */

/**
 * @typedef {object} MeetingState
 * @property {string} team
 * @property {string} about The assignment, the reviewer, and how long the meeting should take.
 * @property {string} seen The fingerprint of the team's work.
 * @property {string[]} known The ids of the decisions about the team.
 * @property {SheetItem[]} items
 * @property {Attendee[]} members None, if there is no roster.
 * @property {string | null} comment
 * @property {string | null} remarks
 * @property {boolean} is_signed Whether this meeting has signed all that the page shows.
 * @property {string | null} signed Who last signed, and what has changed since.
 */

/** Who is asked, if there is no roster to name the members. */
const ANYONE = { key: "", name: "A question", outcome: null };

/** The words about the whole design. */
const WORDS = /** @type {const} */ ([
    { key: "t", label: "Words for the team", about: "comment" },
    { key: "r", label: "Remarks for staff only", about: "remarks" },
]);

/** @type {MeetingState} */
let state;

const asked = () => (state.members.length > 0 ? state.members : [ANYONE]);
const unasked = () => state.members.filter((member) => !member.outcome);
const end = () => state.items.length + asked().length;

/** @param {MeetingState} next Is taken in. The first opens the page at what is still to be done. */
function update(next) {
    const before = state;
    state = next;
    if (!before) {
        const left = [...state.items.map(waits), ...state.members.map((it) => !it.outcome)];
        return go(left.includes(true) ? left.indexOf(true) : end());
    }
    if (next.seen !== before.seen) {
        complain("notice", "The team's file has changed. The page now shows the new one.");
    }
    draw();
}

/**
 * Saves something that the page already shows, and tells whether it was saved.
 * @param {string} what
 * @param {object | null} ruling Null signs.
 */
function send(what, ruling) {
    state.is_signed = false;
    const teams = [{ team: state.team, seen: state.seen }];
    return save(what, ({ known }) => ({ ruling, teams, known }));
}

/** Lists the stops, each with the controls about the whole design unless it faces a student. */
function stops() {
    heading(state.team, state.about);
    const note = state.is_signed ? "Signed" : state.signed ? "Signed before" : "Not signed";
    const last = { name: "Sign-off", note, draw: () => signing(overview()) };
    return [...state.items.map(judging), ...asked().map(asking), last];
}

/** @type {(item: SheetItem, place: number) => import("./screen.js").PageStop} */
function judging(item, place) {
    const stop = itemStop(item, place, state.team, (given, movesOn) => {
        Object.assign(item, { given, is_stale: false });
        const saving = send(item.title, { about: "item", item: item.key, ...given });
        if (movesOn) {
            go(item === state.items.at(-1) && unasked().length === 0 ? end() : place + 1);
        }
        return saving;
    });
    return { ...stop, draw: () => signing(stop.draw()) };
}

/** @param {Attendee} member */
function asking(member) {
    /** @type {(outcome: string, question: string) => void} */
    const record = (outcome, question) => {
        if (!isStuck()) {
            member.outcome = outcome;
            send(member.name, { about: "explained", student: member.key, question, outcome });
            // The screen may still face the last member, so it must not turn to the verdicts.
            visit.shows = { thanks: true };
            return visit.at + 1 < end() ? go(visit.at + 1) : draw();
        }
    };
    const { note = "Not asked", tone } = OUTCOMES.find((it) => it.outcome === member.outcome) ?? {};
    const shown = () => question(member, record);
    const whole = () => (visit.shows.verdicts ? signing(shown()) : shown());
    return { name: member.name, note, tone, draw: whole };
}

/** Signs, once all that has been typed is saved. */
async function sign() {
    if (!(await isAllSaved())) {
        return complain("notice", "Not signed. Read this, and press Escape first.");
    }
    const { items, team, is_signed } = state;
    const fields = [...items.map((it) => it.title), ...WORDS.map((it) => it.label)];
    const unsaved = fields.findIndex((name) => `${team}/${name}` in drafts);
    const left = items.findIndex(waits);
    if (left >= 0) {
        complain("notice", `Not signed: item ${left + 1} needs a verdict.`);
        go(left);
    } else if (unsaved >= 0) {
        const advice = "is not saved: press Enter in its field, or Escape.";
        complain("notice", `Not signed. What you typed for "${fields[unsaved]}" ${advice}`);
        go(unsaved < items.length ? unsaved : end());
    } else if (!is_signed) {
        send("the sign-off", null);
        go(end());
    }
}

/** @param {Sight} screen Is given the words about the whole design, and the signature. */
function signing({ work, panel }) {
    const words = WORDS.map(({ key, label, about }) => {
        const take = (/** @type {string} */ text) => {
            state[about] = text;
            return send(label, { about, text });
        };
        return field({ key, label, value: state[about], id: `${state.team}/${label}`, take });
    });
    const left = state.items.filter(waits).length;
    // It is never disabled, since the words that are being typed may be what makes it useful again.
    const className = left > 0 || state.is_signed ? "main idle" : "main";
    const label = state.is_signed ? "Signed" : `Sign for ${state.team}`;
    const signature = button("Enter", label, () => isStuck() || sign(), { className });
    const note = left > 0 && make("p.quiet", `Items that still need a verdict: ${left}.`);
    return { work, panel: [panel, make("h2", "The whole design"), words, signature, note] };
}

/** Shows what is about to be signed, or has been. */
function overview() {
    const table = itemTable(state.items, ["Verdict", "Comment"], (item) => [
        make("td", waits(item) ? "No verdict" : rating(item.given)?.name),
        make("td", item.given?.comment),
    ]);
    const advice = state.is_signed
        ? "These verdicts are the team's review marks. Close this page, and press Ctrl+C in the terminal."
        : "These verdicts count only once you sign.";
    const names = unasked().map((member) => member.name);
    const work = [
        make("h1", state.is_signed ? "Signed" : "Sign-off"),
        make("p", advice),
        table,
        names.length > 0 && make("p.notice.look", `Not asked a question: ${names.join(", ")}.`),
        state.signed && make("p.notice.words", state.signed),
    ];
    return { work };
}

/** @typedef {{ key: string, name: string, outcome: string | null }} Attendee */

/** What may come of a question, each with its key. */
const OUTCOMES = [
    { key: "y", outcome: "explained", note: "Explained it", tone: "good" },
    { key: "n", outcome: "unexplained", note: "Did not explain it", tone: "bad" },
    { key: "x", outcome: "absent", note: "Absent", tone: "look" },
];

/**
 * Each member's question, by their key, or a message that says why there is none yet.
 * @type {Map<string, { words?: string, html?: string, answer?: string, message?: string }>}
 */
const questions = new Map();

/** @param {Attendee} member Is given a fresh question, whose answer is hidden. */
async function deal({ key }) {
    questions.set(key, { message: "One moment…" });
    visit.shows.answer = false;
    until(isStill).then(draw);
    questions.set(key, await ask("question").catch((error) => error));
    until(isStill).then(draw);
}

/**
 * Shows a member's question, with its controls.
 * @param {Attendee} member
 * @param {(outcome: string, question: string) => void} record
 */
function question(member, record) {
    if (visit.shows.thanks) {
        const advice = "Turn the screen back, and press j for the sign-off.";
        return { work: [make("h1.facing", "Thank you"), make("p", advice)] };
    }
    if (!questions.has(member.key)) {
        deal(member);
    }
    const { words = "", html = "", answer = "", message } = questions.get(member.key) ?? {};
    const outcomes = OUTCOMES.map(({ key, outcome, note }) =>
        button(key, note, () => record(outcome, outcome === "absent" ? "" : words)),
    );
    const another = button("q", "Another question", () => deal(member));
    const reveal = answer && toggle("a", "Answer", "answer");
    return {
        work: [
            make(visit.shows.verdicts ? "h1" : "h1.facing", member.name),
            message ? make("p", message) : markup("div.question", html),
            visit.shows.answer && markup("div.notice.answer", answer),
        ],
        panel: [
            member.key ? row(outcomes) : make("p", "Without a roster, answers are not recorded."),
            row(reveal, another, toggle("v", "Verdicts", "verdicts")),
        ],
    };
}

page.stops = stops;
follow(update);
