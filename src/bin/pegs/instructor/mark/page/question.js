// One member's question, drawn large. The student faces it, so the page shows nothing else.

import { button, fill, make, row } from "./elements.js";
import { ask, reason } from "./saving.js";
import { whenStill } from "./still.js";

/** @typedef {"explained" | "unexplained" | "absent"} Outcome */
/** @typedef {{ key: string, name: string, outcome: Outcome | null }} Member */
/** @typedef {{ words: string, html: string, answer: string }} Question The last two are HTML. */

/** What may come of a question, each with its key. */
export const OUTCOMES = /** @type {const} */ ([
    { key: "y", outcome: "explained", name: "Explained it", tone: "good" },
    { key: "n", outcome: "unexplained", name: "Did not explain it", tone: "bad" },
    { key: "x", outcome: "absent", name: "Absent", tone: "look" },
]);

/**
 * Each member's question, by their key, or why there is none yet.
 * @type {Map<string, Question | string>}
 */
const questions = new Map();

/**
 * Draws a member's question, and makes its controls.
 * @param {Member} member
 * @param {object} page
 * @param {() => void} page.draw
 * @param {{ answer: boolean, rest: boolean }} page.shows What has been asked for.
 * @param {(outcome: Outcome, question: string) => void} [page.record] Absent if nobody is known.
 */
export function drawQuestion({ key, name }, { draw, shows, record }) {
    const deal = async () => {
        shows.answer = false;
        questions.set(key, "One moment…");
        questions.set(key, await ask("question").catch(reason));
        whenStill(draw);
    };
    if (!questions.has(key)) {
        deal();
    }
    const question = questions.get(key) ?? "";
    const [words, html, answer] =
        typeof question === "string" ? [] : [question.words, question.html, question.answer];
    fill(
        "work",
        make("h1", {}, name),
        make("div", { className: "question", innerHTML: html ?? "" }),
        typeof question === "string" && make("p", {}, question),
        shows.answer && make("div", { className: "notice answer", innerHTML: answer ?? "" }),
    );
    const toggle = (/** @type {"answer" | "rest"} */ what) => () => {
        shows[what] = !shows[what];
        draw();
    };
    const outcomes = OUTCOMES.map(({ key, outcome, name }) =>
        button(key, name, () => record?.(outcome, outcome === "absent" ? "" : (words ?? ""))),
    );
    return [
        record ? row(...outcomes) : make("p", {}, "Without a roster, answers are not recorded."),
        row(
            button("a", "Answer", toggle("answer"), { ariaPressed: String(shows.answer) }),
            button("q", "Another question", deal),
            button("v", "Verdicts", toggle("rest"), { ariaPressed: String(shows.rest) }),
        ),
    ];
}
