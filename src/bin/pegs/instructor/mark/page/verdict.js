// The controls that give one item its verdict: at the meeting, in practice and at the desk.

import { button, drafts, dropOnceSaved, field, make, markup, row } from "./elements.js";
import { complain, isStuck } from "./saving.js";
import { visit } from "./screen.js";

/** @typedef {{ share: number, comment: string }} Given A person's verdict, with their words. */
/** @typedef {(given: Given, movesOn: boolean) => Promise<boolean>} Give Tells if it was saved. */

/**
 * @typedef {object} Criterion
 * @property {string} key
 * @property {string} title
 * @property {string | null} scale What earns each verdict, as HTML.
 * @property {Given[]} [comments] Those that some team has.
 * @property {number} [worth] Its points, if any number of them may be given.
 */

/** The three verdicts, each with its key, its share of the points and its colour. */
const RATINGS = [
    { key: "p", name: "Pass", share: 1, tone: "good" },
    { key: "h", name: "Half", share: 0.5, tone: "look" },
    { key: "f", name: "Fail", share: 0, tone: "bad" },
];

/** @type {Record<string, Given[]>} By item, all that were offered: a key never changes its sense. */
const offered = {};

/** @param {Given | null} [given] */
export const rating = (given) => RATINGS.find((it) => it.share === given?.share);

/** @type {(one?: Given | null, other?: Given | null) => boolean} */
export const isSame = (one, other) =>
    one?.share === other?.share && one?.comment === other?.comment;

/** @type {(share: number, worth: number) => string} Rounds as the gradebook does. */
export const points = (share, worth) => `${Math.round(share * worth * 100) / 100} of ${worth}`;

/**
 * Reads some points as a share of all and hands it on, or else complains.
 * @param {string} text
 * @param {number} worth
 * @param {(share: number) => Promise<boolean> | void} take
 */
export function withShare(text, worth, take) {
    const share = Number(text.replace(",", ".")) / worth;
    const advice = `Not saved: "${text}". Give a number from 0 to ${worth}.`;
    return share >= 0 && share <= 1 ? take(share) : complain("notice", advice);
}

/**
 * Lists the comments to offer on an item: all that were offered before, and then the new ones.
 * @param {Criterion} criterion
 */
function offer({ key, comments = [] }) {
    const old = offered[key] ?? [];
    offered[key] = [...old, ...comments.filter((it) => !old.some((known) => isSame(known, it)))];
    return offered[key];
}

/**
 * Makes the controls that mark a team's answer.
 * @param {Criterion} criterion
 * @param {{ team: string, given?: Given | null, graders?: number | null }} answer It has what a
 * person has given it, and the grader's share if that may be accepted.
 * @param {Give} save
 */
export function controls(criterion, { team, given, graders }, save) {
    const { title, scale, worth } = criterion;
    const [id, comments] = [`${team}/${title}`, offer(criterion)];
    /** @type {(share: number, words?: string) => void} */
    const give = (share, words) => {
        // An old comment stays only with its old verdict, or when all who have it are marked.
        const old = given && (share === given.share || visit.shows.widely) ? given.comment : "";
        const comment = words ?? drafts[id] ?? visit.typed ?? old;
        if (!isStuck()) {
            dropOnceSaved(id, save({ share, comment }, true));
        }
    };
    const write = (/** @type {string} */ comment) => {
        if (given) {
            visit.typed = comment;
            return save({ share: given.share, comment }, false);
        }
    };
    const ratings = RATINGS.map(({ key, name, share }) =>
        button(key, name, () => give(share), { ariaPressed: String(given?.share === share) }),
    );
    const reused = comments.map((it, place) => {
        const verdict = make("b", worth === undefined ? rating(it)?.name : points(it.share, worth));
        const key = place < 9 ? `${place + 1}` : "";
        const looks = { ariaPressed: String(isSame(it, given)) };
        return button(key, [verdict, ` ${it.comment}`], () => give(it.share, it.comment), looks);
    });
    const others = worth !== undefined && [
        typeof graders === "number" &&
            row(button("a", `Accept the grader's ${points(graders, worth)}`, () => give(graders))),
        field({
            key: "n",
            label: `Other points, of ${worth}`,
            take: (text) => withShare(text, worth, give),
            short: true,
        }),
    ];
    const label = given ? "Comment for the team" : "Comment, saved with the verdict";
    const choices = comments.map((it) => it.comment);
    return [
        row(ratings),
        others,
        field({ key: "c", label, value: given?.comment, id, take: write, choices }),
        reused.length > 0 && [make("h2", "Say the same again"), make("div.stack", reused)],
        scale && markup("div", scale),
    ];
}
