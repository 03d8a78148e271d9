// One member's question, drawn large. The student faces it, so the page shows nothing else.

import { button, isStill, make, markup, row, until } from "./elements.js";
import { ask } from "./saving.js";
import { draw, toggle, visit } from "./screen.js";

/** @typedef {{ key: string, name: string, outcome: string | null }} Attendee */

/** What may come of a question, each with its key. */
export const OUTCOMES = [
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
export function question(member, record) {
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
