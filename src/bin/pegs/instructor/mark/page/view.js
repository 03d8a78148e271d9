// Where the desk is in the class, how it moves on, and what it sends to the server and fetches.

import { button, make, part, row } from "./elements.js";
import { arrange, divide, waits } from "./groups.js";
import { ask, complain, reason, save } from "./saving.js";

/** @import { Group, State } from "./groups.js" */

/** @type {State} */
export let state;

/**
 * What is on the screen. `item` is past the last criterion for the doubts, and `at` is past the last
 * group once none waits. The groups keep their order until another item is chosen. `showsAll` is for
 * the source in place of the answer, and `widens` for a verdict on every team with the same comment.
 */
export const view = {
    item: 0,
    groups: /** @type {Group[]} */ ([]),
    at: 0,
    showsAll: false,
    widens: false,
    draw: () => {},
};

/** The items of teams that have a verdict on its way to the server, as `item/place`. */
const pending = new Set();

/** @type {Map<string, HTMLElement>} The work that has been asked for, by its path. */
const shown = new Map();

/** @param {Group} group */
export const isWaiting = ([place]) =>
    waits(state.teams[place], view.item) && !pending.has(`${view.item}/${place}`);

/** @param {Group} group */
export const names = (group) => group.map((place) => state.teams[place].name).join(", ");

/**
 * Takes in what the server says, and keeps the page where it is unless the class was graded again.
 * @param {State} next
 */
export function update(next) {
    const [current, isNew] = [view.groups[view.at]?.[0], next.graded !== state?.graded];
    state = next;
    const late = `Your verdicts are saved, but the marks in the folder are out of date. `;
    complain("folder", state.failure ? late + reason(state.failure) : "");
    if (isNew) {
        shown.clear();
        const items = [...state.criteria.keys(), state.criteria.length];
        return open(
            items.find((it) => state.teams.some((team) => waits(team, it))) ?? items.length - 1,
        );
    }
    view.groups = divide(view.groups, state.teams, view.item);
    view.at =
        current === undefined
            ? view.groups.length
            : view.groups.findIndex((it) => it.includes(current));
    view.draw();
}

/**
 * Turns to an item, at its worst group, or at one team alone.
 * @param {number} item
 * @param {number} [place]
 */
export function open(item, place) {
    view.item = Math.max(0, Math.min(item, state.criteria.length));
    view.groups = arrange(state.teams, view.item);
    const at = view.groups.findIndex((group) => group.includes(place ?? group[0]));
    if (place !== undefined) {
        const rest = view.groups[at].filter((other) => other !== place);
        view.groups.splice(at, 1, ...[[place], rest].filter((group) => group.length > 0));
    }
    go(at);
}

/** @param {number} at */
export function go(at) {
    Object.assign(view, {
        at: Math.max(0, Math.min(at, view.groups.length)),
        showsAll: false,
        widens: false,
    });
    part("work").focus({ preventScroll: true });
    view.draw();
    part("work").scrollTop = 0;
    part("list").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** Gives the place of the next group that waits, or the place after the last if none does. */
export function nextWaiting() {
    const places = [...view.groups.keys()];
    const round = [...places.slice(view.at + 1), ...places.slice(0, view.at)];
    return round.find((at) => isWaiting(view.groups[at])) ?? view.groups.length;
}

/**
 * Saves a decision about some teams.
 * @param {Group} group
 * @param {string} what
 * @param {object} decision
 */
export function decide(group, what, decision) {
    const teams = group.map((place) => ({
        team: state.teams[place].name,
        seen: state.teams[place].seen,
    }));
    const keys = group.map((place) => `${view.item}/${place}`);
    keys.forEach((key) => pending.add(key));
    save(
        `${what} for ${names(group)}`,
        "decide",
        { decision, teams },
        (/** @type {State | null} */ next) => {
            keys.forEach((key) => pending.delete(key));
            group.forEach((place) => shown.delete(`work/${place}/all`));
            // After a refusal, the next poll must fetch all that the page has assumed.
            update(next ?? { ...state, version: -1 });
        },
    );
}

/**
 * Gives an element that holds a team's answer to an item, or all the evidence, once it has come.
 * @param {number} place
 * @param {number | "all"} item
 */
export function work(place, item) {
    const path = `work/${place}/${item}`;
    const element = shown.get(path) ?? make("div", {}, "Loading…");
    if (!shown.has(path)) {
        shown.set(path, element);
        ask(path).then(
            (html) => (element.innerHTML = html),
            (error) => shown.delete(path) && element.replaceChildren(reason(error)),
        );
    }
    return element;
}

/** Makes the buttons that move through the list. */
export function moves() {
    return row(
        button("k", "Back", () => go(view.at - 1)),
        button("j", "Next", () => go(view.at + 1)),
    );
}
