// The controls that give one item its verdict, at the meeting and at the desk.

import { button, field, make, rounded, row } from "./elements.js";
import { complain, isStuck } from "./saving.js";

/** @typedef {{ share: number, text: string, teams: number }} Comment */
/** @typedef {{ share: number, comment: string }} Given */

/**
 * @typedef {object} Question What is being marked.
 * @property {string} id Whatever tells it from every other.
 * @property {Given | null} given What a person has given it.
 * @property {Comment[]} comments What has been said to other teams about this item.
 * @property {number} [worth] Its points, if any number of them may be given.
 * @property {number | null} [graders] The grader's share, if that may be accepted.
 * @property {(given: Given, movesOn: boolean) => void} give
 */

/** The three verdicts, each with its key and its share of the points. */
const RATINGS = /** @type {const} */ ([
    ["p", "Pass", 1],
    ["h", "Half", 0.5],
    ["f", "Fail", 0],
]);

/**
 * The comments that have been typed and have not yet had a verdict to go with, by question.
 * @type {Map<string, string>}
 */
const drafts = new Map();

/**
 * Names the verdict that has a share.
 * @param {number} share
 */
export function rating(share) {
    return RATINGS.find((it) => it[2] === share)?.[1] ?? "";
}

/**
 * Makes the controls for a question.
 * @param {Question} question
 */
export function controls(question) {
    const { id, given, comments, worth, graders } = question;
    const points = (/** @type {number} */ share) =>
        worth === undefined ? rating(share) : `${rounded(share * worth)} of ${worth}`;
    /**
     * An old comment stays only with its old verdict.
     * @param {number} share
     * @param {string} [words]
     */
    const give = (share, words) => {
        const comment = words ?? drafts.get(id) ?? (share === given?.share ? given.comment : "");
        if (!isStuck()) {
            drafts.delete(id);
            question.give({ share, comment }, true);
        }
    };
    /** @param {string} comment */
    const write = (comment) => {
        drafts.set(id, comment);
        if (given) {
            question.give({ share: given.share, comment }, false);
        } else {
            reminder.hidden = false;
        }
    };
    /** @param {string} text */
    const giveNumber = (text) => {
        const share = Number(text.replace(",", ".") || NaN) / (worth ?? 1);
        if (share >= 0 && share <= 1) {
            give(share);
        } else {
            complain("refusal", `Not saved: "${text}". Give a number from 0 to ${worth}.`);
        }
    };
    const ratings = RATINGS.map(([key, name, share]) =>
        button(key, name, () => give(share), { ariaPressed: String(given?.share === share) }),
    );
    const reused = comments.map(({ share, text, teams }, place) => {
        const label = [make("b", {}, points(share)), ` ${text} `, make("small", {}, `×${teams}`)];
        const ariaPressed = String(given?.share === share && given.comment === text);
        return button(place < 9 ? `${place + 1}` : "", label, () => give(share, text), {
            ariaPressed,
        });
    });
    const hidden = !drafts.has(id) || given !== null;
    const reminder = make(
        "p",
        { className: "tag", hidden },
        "Now give the verdict, to save the comment.",
    );
    const choices = comments.map((comment) => comment.text);
    return [
        row(...ratings),
        typeof graders === "number" &&
            row(button("a", `Accept the grader's ${points(graders)}`, () => give(graders))),
        worth !== undefined &&
            field("n", `Other points, of ${worth}`, null, giveNumber, { short: true }),
        field("c", "Comment for the team", drafts.get(id) ?? given?.comment ?? "", write, {
            choices,
        }),
        reminder,
        reused.length > 0 && make("h2", {}, "Say the same again"),
        make("div", { className: "stack" }, ...reused),
    ];
}
