// What the desk knows of a class, and how it puts the teams into groups and into order.

/** @import { Criterion, Given } from "./verdict.js" */

/**
 * @typedef {object} ItemMark
 * @property {number | null} points
 * @property {"meeting" | "desk" | "file" | null} source Where a person gave them, if one did.
 * @property {string} by
 * @property {string} comment
 * @property {boolean} provisional
 * @property {boolean} unconfirmed
 */

/**
 * @typedef {object} Doubt
 * @property {string} key
 * @property {string} words
 * @property {string | null} flag
 * @property {number | null} item
 * @property {string | null} outcome
 */

/**
 * @typedef {object} Team
 * @property {string} name
 * @property {string} members
 * @property {string} seen The fingerprint of its work.
 * @property {boolean} is_absent Whether it has handed in nothing.
 * @property {string[]} known The ids of the decisions about it that nothing replaces.
 * @property {ItemMark[]} marks
 * @property {string[]} alike For each item, a fingerprint that it shares with like answers.
 * @property {(number | null)[]} graders For each item, the grader's share, unless it failed.
 * @property {Doubt[]} doubts
 * @property {number | null} total
 * @property {number | null} earned
 * @property {string | null} signoff
 * @property {{ points: number, why: string }} late
 * @property {{ name: string, known_as: string, amount: string | null, total: number | null }[]} students
 * @property {Record<string, unknown>} terms What has been decided about it as a whole.
 */

/**
 * @typedef {object} DeskState
 * @property {string} graded Changes whenever the class is graded again.
 * @property {string | null} failure Why the folder's files are out of date, if they are.
 * @property {string} title
 * @property {string} reviewer
 * @property {number} possible
 * @property {boolean} needs_signoff
 * @property {boolean} charges_lateness
 * @property {string[]} strays The names on sign-offs that fit no team.
 * @property {string[]} problems
 * @property {(Criterion & { worth: number })[]} criteria
 * @property {Team[]} teams
 */

/** @type {WeakMap<ItemMark, Given | null>} The verdicts that are on their way, to replace these marks. */
export const sent = new WeakMap();

/** @param {Team[]} teams */
export const names = (teams) => teams.map((team) => team.name);

/** @type {(team: Team, item: number) => number | null} After the last item comes the total. */
export const pointsOf = ({ marks, total }, item) => (marks[item] ? marks[item].points : total);

/** @type {(team: Team, item: number) => string | undefined} Names the verdicts that disagree. */
export const conflict = ({ doubts }, item) =>
    doubts.find((doubt) => doubt.item === item && doubt.key.startsWith("conflict "))?.words;

/**
 * Tells whether a team waits for a person on an item. After the last item come the doubts.
 * @param {Team} team
 * @param {number} item
 */
export function waits(team, item) {
    const mark = team.marks.at(item);
    if (!mark) {
        return team.doubts.some((doubt) => !doubt.outcome);
    }
    const isOpen = team.is_absent ? conflict(team, item) : mark.points === null || mark.unconfirmed;
    return Boolean(isOpen) && !sent.has(mark);
}

/**
 * Gives what the teams of a group share: like answers, and the same mark. So a verdict on a group
 * never replaces one that somebody gave to only one of its teams.
 * @param {Team} team
 * @param {number} item
 */
export function likeness(team, item) {
    return JSON.stringify([team.alike[item] ?? team.name, team.marks[item], conflict(team, item)]);
}

/** @type {(teams: Team[], item: number) => Team[][]} */
export const divide = (teams, item) => [...Map.groupBy(teams, (it) => likeness(it, item)).values()];

/**
 * Groups the class for an item. Those that wait are first, and among them the worst, then those that
 * the grader doubts, then the largest.
 * @param {Team[]} teams
 * @param {number} item
 */
export function arrange(teams, item) {
    const rank = (/** @type {Team} */ team) =>
        [!waits(team, item), pointsOf(team, item) ?? -1, !team.marks[item]?.provisional].map(
            Number,
        );
    return divide(teams, item).sort((one, other) => {
        const gaps = rank(one[0]).map((value, at) => value - rank(other[0])[at]);
        return gaps.find(Boolean) ?? other.length - one.length;
    });
}
