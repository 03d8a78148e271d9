// What the desk knows of a class: its teams in groups, which of them is shown, and what is sent
// to the server and fetched.

import { drafts, make } from "./elements.js";
import { ask, complain, save, sentence } from "./saving.js";
import { draw, go, visit } from "./screen.js";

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
function likeness(team, item) {
    return JSON.stringify([team.alike[item] ?? team.name, team.marks[item], conflict(team, item)]);
}

/** @type {(teams: Team[], item: number) => Team[][]} */
const divide = (teams, item) => [...Map.groupBy(teams, (it) => likeness(it, item)).values()];

/**
 * Groups the class for an item. Those that wait are first, and among them the worst, then those that
 * the grader doubts, then the largest.
 * @param {Team[]} teams
 * @param {number} item
 */
function arrange(teams, item) {
    const rank = (/** @type {Team} */ team) =>
        [!waits(team, item), pointsOf(team, item) ?? -1, !team.marks[item]?.provisional].map(
            Number,
        );
    return divide(teams, item).sort((one, other) => {
        const gaps = rank(one[0]).map((value, at) => value - rank(other[0])[at]);
        return gaps.find(Boolean) ?? other.length - one.length;
    });
}

/** @type {DeskState} */
export let state;

/** The place of the item that is being marked. After the last criterion come the doubts. */
export let item = 0;

/** @type {Team[][]} The stops of that item. They keep their order until another is chosen. */
export let groups = [];

/** @type {Map<string, HTMLElement>} The work that has been asked for. */
const shown = new Map();

/** @param {string[]} wanted */
const named = (wanted) => state.teams.filter((team) => wanted.includes(team.name));

/** @param {string | undefined} key That of an item. Any other stands for the doubts. */
const placeOf = (key) => [...state.criteria.map((it) => it.key), key].indexOf(key);

/** @param {DeskState} next Is taken in. The page stays with its item and teams, even after a regrade. */
export function update(next) {
    const late = "Your verdicts are saved, but the marks in the folder are out of date. ";
    complain("folder", next.failure ? late + sentence(next.failure) : "");
    if (!state) {
        state = next;
        return resume();
    }
    const [{ key, title } = {}, before] = [state.criteria.at(item), groups.map(names)];
    const was = new Map(state.teams.map((team) => [team.name, likeness(team, item)]));
    state = next;
    item = placeOf(key);
    const [kept, added] = [before.map(named), state.teams.filter((team) => !was.has(team.name))];
    groups = [...kept, added].flatMap((teams) => divide(teams, item));
    // Of a group that has come apart, the page and any draft stay with those that nobody has marked.
    const heirs = kept.map((teams, at) => {
        const heir = teams.find((team) => likeness(team, item) === was.get(team.name)) ?? teams[0];
        const id = `${before[at][0]}/${title}`;
        if (heir && heir.name !== before[at][0] && id in drafts) {
            drafts[`${heir.name}/${title}`] = drafts[id];
            delete drafts[id];
        }
        return groups.find((group) => group[0] === heir);
    });
    const [left, heir] = [before[visit.at] ?? [], heirs[visit.at]];
    const gone = left.filter((name) => !names(heir ?? []).includes(name));
    if (gone.length > 0) {
        visit.notice = `Marked or graded meanwhile, and so no longer here: ${gone.join(", ")}.`;
    }
    visit.at = heir ? groups.indexOf(heir) : groups.length;
    draw();
}

/** Notes where the page is, in words that outlast a regrade. */
export function bookmark() {
    const [key, teams] = [state.criteria[item]?.key, names(groups[visit.at] ?? [])];
    sessionStorage.bookmark = JSON.stringify({ key, teams });
}

/** Opens the page where it was before a reload, or else at the first item that needs a person. */
function resume() {
    const first = state.criteria.find((_, item) => state.teams.some((team) => waits(team, item)));
    const { key, teams } = JSON.parse(sessionStorage.bookmark ?? "null") ?? { key: first?.key };
    open(placeOf(key), named(teams ?? []));
}

/**
 * Turns to an item, at its worst group, or at some teams of one group alone.
 * @param {number} place
 * @param {Team[]} teams
 */
export function open(place, teams = []) {
    item = Math.max(0, Math.min(place, state.criteria.length));
    const isChosen = (/** @type {Team} */ team) => names(teams).includes(team.name);
    groups = arrange(state.teams, item)
        .flatMap((group) => [group.filter(isChosen), group.filter((team) => !isChosen(team))])
        .filter((group) => group.length > 0);
    const at = groups.findIndex(([team]) => isChosen(team));
    go(Math.max(0, at));
}

/** Gives the place of the next group that waits, or the place after the last if none does. */
export function nextWaiting() {
    const places = [...groups.keys()].filter((at) => at !== visit.at && waits(groups[at][0], item));
    return places.find((at) => at > visit.at) ?? places[0] ?? groups.length;
}

/**
 * Saves a ruling on some teams, with what the person has seen of them, and tells if it was saved.
 * @param {Team[]} teams
 * @param {string} what
 * @param {object} ruling
 */
export function decide(teams, what, ruling) {
    return save(`${what} for ${names(teams).join(", ")}`, (/** @type {DeskState} */ met) => {
        const seen = teams.map((team) => met.teams.find((it) => it.name === team.name) ?? team);
        const known = seen.flatMap((team) => team.known);
        const shown = seen.map(({ name, seen }) => ({ team: name, seen }));
        return { ruling, teams: shown, known };
    });
}

/**
 * Gives an element that holds a team's answer to an item, or all the evidence, once it has come.
 * @param {Team} team
 * @param {number | "all"} item
 */
export function work(team, item) {
    const path = `work/${state.teams.indexOf(team)}/${item}/${state.graded}`;
    // The evidence has the team's history, which each decision changes.
    const id = item === "all" ? `${path} ${team.known}` : path;
    const element = shown.get(id) ?? make("div", "Loading…");
    if (!shown.has(id)) {
        shown.set(id, element);
        ask(path).then(
            (html) => (element.innerHTML = html),
            (error) => shown.delete(id) && element.replaceChildren(error.message),
        );
    }
    return element;
}
