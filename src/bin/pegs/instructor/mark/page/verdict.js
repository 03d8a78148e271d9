// The controls that give one item its verdict: at the meeting, in practice and at the desk.

import { button, make, rounded, row } from "./elements.js";
import { draft, dropOnceSaved, field } from "./field.js";
import { complain, isStuck } from "./saving.js";

/** @typedef {{ share: number, text: string, teams: number }} Comment */
/** @typedef {{ share: number, comment: string }} Given */
/** @typedef {{ pass: string, half: string, fail: string }} Scale What earns each verdict, as HTML. */

/**
 * @typedef {object} Marked What is being marked.
 * @property {string} item The item's key.
 * @property {string} whose The team's name.
 * @property {Given | null} given What a person has given it.
 * @property {Comment[]} comments What has been said to other teams about this item.
 * @property {Scale | null} scale
 * @property {number} [worth] Its points, if any number of them may be given.
 * @property {boolean} [keepsComment] Whether its comment stays, whatever the verdict.
 * @property {(given: Given, movesOn: boolean) => Promise<boolean>} give Tells whether it was saved.
 */

/** The three verdicts, each with its key, its share of the points and its colour. */
const RATINGS = /** @type {const} */ ([
    { key: "p", name: "Pass", word: "pass", share: 1, tone: "good" },
    { key: "h", name: "Half", word: "half", share: 0.5, tone: "look" },
    { key: "f", name: "Fail", word: "fail", share: 0, tone: "bad" },
]);

/**
 * The comments that the page has offered on each item, so that a number key never changes its sense.
 * @type {Map<string, Comment[]>}
 */
const offered = new Map();

/**
 * The comment that was typed since the last move. It goes with the verdict that follows it.
 * @type {string | null}
 */
let typed = null;

/** Notes that the page has moved on, so that a comment now belongs to the verdict that it has. */
export function leave() {
    typed = null;
}

/**
 * Finds the verdict that has a share.
 * @param {number | undefined} share
 */
export function rating(share) {
    return RATINGS.find((it) => it.share === share);
}

/**
 * Names the draft of a team's comment on an item.
 * @param {string} whose
 * @param {string} item
 */
export function commentId(whose, item) {
    return `${whose}/comment on ${item}`;
}

/**
 * Reads some points as a share of all, or complains and gives null.
 * @param {string} text
 * @param {number} worth
 */
export function shareOf(text, worth) {
    const share = Number(text.replace(",", ".")) / worth;
    if (share >= 0 && share <= 1) {
        return share;
    }
    complain("notice", `Not saved: "${text}". Give a number from 0 to ${worth}.`);
    return null;
}

/**
 * Lists the comments to offer on an item: all that were offered before, and then the new ones.
 * @param {Marked} marked
 */
function offer({ item, comments }) {
    const all = (offered.get(item) ?? []).map((old) => ({ ...old, teams: 0 }));
    for (const comment of comments) {
        const place = all.findIndex((it) => it.share === comment.share && it.text === comment.text);
        all[place < 0 ? all.length : place] = comment;
    }
    offered.set(item, all);
    return all;
}

/**
 * Makes the controls that mark something.
 * @param {Marked} marked
 * @param {number | null} graders The grader's share, if that may be accepted.
 */
export function controls(marked, graders = null) {
    const { given, scale, worth } = marked;
    const [id, comments] = [commentId(marked.whose, marked.item), offer(marked)];
    const points = (/** @type {number} */ share) =>
        worth === undefined ? (rating(share)?.name ?? "") : `${rounded(share * worth)} of ${worth}`;
    /**
     * An old comment stays only with its old verdict.
     * @param {number} share
     * @param {string} [words]
     */
    const give = (share, words) => {
        const old = given && (share === given.share || marked.keepsComment) ? given.comment : "";
        if (!isStuck()) {
            const comment = words ?? draft(id) ?? typed ?? old;
            dropOnceSaved(id, marked.give({ share, comment }, true));
        }
    };
    /** @param {string} comment */
    const write = (comment) => {
        typed = given && comment;
        return given ? marked.give({ share: given.share, comment }, false) : undefined;
    };
    /** @param {string} text */
    const giveNumber = (text) => {
        const share = shareOf(text, worth ?? 1);
        if (share !== null) {
            give(share);
        }
    };
    const ratings = RATINGS.map(({ key, name, share }) =>
        button(key, name, () => give(share), { ariaPressed: String(given?.share === share) }),
    );
    const reused = comments.map(({ share, text, teams }, place) => {
        const label = [make("b", {}, points(share)), ` ${text} `, make("small", {}, `×${teams}`)];
        const ariaPressed = String(given?.share === share && given.comment === text);
        return button(place < 9 ? `${place + 1}` : "", label, () => give(share, text), {
            ariaPressed,
        });
    });
    const meanings = RATINGS.flatMap(({ name, word }) =>
        scale ? [make("dt", {}, name), make("dd", { innerHTML: scale[word] })] : [],
    );
    const label = `Other points, of ${worth}`;
    return [
        row(...ratings),
        graders !== null &&
            row(button("a", `Accept the grader's ${points(graders)}`, () => give(graders))),
        worth !== undefined &&
            field({ key: "n", label, take: giveNumber, movesOn: true, short: true }),
        field({
            key: "c",
            label: given ? "Comment for the team" : "Comment, saved with the verdict",
            value: given?.comment,
            id,
            take: write,
            choices: comments.map((comment) => comment.text),
        }),
        reused.length > 0 && make("h2", {}, "Say the same again"),
        make("div", { className: "stack" }, ...reused),
        scale && make("dl", { className: "scale", ariaLabel: "The guide's scale" }, ...meanings),
    ];
}
