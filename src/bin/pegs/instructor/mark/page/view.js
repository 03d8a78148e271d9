// Where the desk is in the class, how it moves on, and what it sends to the server and fetches.

import { button, make, row, turnTo } from "./elements.js";
import { draft, setDraft } from "./field.js";
import { arrange, divide, waits } from "./groups.js";
import { ask, complain, reason, save } from "./saving.js";
import { whenStill } from "./still.js";
import { commentId, leave } from "./verdict.js";

/** @import { Group, State, Team } from "./groups.js" */

/** @typedef {{ item: string, teams: string[] }} Bookmark A screen, in words that outlast a regrade. */

/** @type {State} */
export let state;

/**
 * What is on the screen. `item` is past the last criterion for the doubts, and `at` is past the last
 * group once none waits. The groups keep their order until another item is chosen. `showsAll` is for
 * the source in place of the answer, and `widens` for a verdict on every team with the same comment.
 * `met` is the class as it was on coming here: a save may replace only the decisions in that.
 */
export const view = {
    item: 0,
    groups: /** @type {Group[]} */ ([]),
    at: 0,
    showsAll: false,
    widens: false,
    met: /** @type {Team[]} */ ([]),
    notice: "",
    draw: () => {},
};

/**
 * The rulings that are on their way to the server, by `item/team`.
 * @type {Map<string, { share?: number | null, comment?: string } | null>}
 */
export const pending = new Map();

/** @type {Map<string, HTMLElement>} The work that has been asked for, by its path. */
const shown = new Map();

/** Gives the key of the item on the screen, or the empty string for the doubts. */
const itemKey = () => state.criteria[view.item]?.key ?? "";

/** @param {Group} group */
export const names = (group) => group.map((place) => state.teams[place].name);

/** @param {string[]} teams */
const places = (teams) =>
    teams.map((name) => state.teams.findIndex((it) => it.name === name)).filter((it) => it >= 0);

/** @param {Group} group */
export const isWaiting = ([place]) =>
    waits(state.teams[place], view.item) && !pending.has(`${itemKey()}/${state.teams[place].name}`);

/**
 * Takes in what the server says. The page stays with its item and its teams, even after a regrade.
 * @param {State} next
 */
export function update(next) {
    const late = "Your verdicts are saved, but the marks in the folder are out of date. ";
    complain("folder", next.failure ? late + reason(next.failure) : "");
    if (!state) {
        state = next;
        return resume(JSON.parse(sessionStorage.getItem("bookmark") ?? "null"));
    }
    const [before, item, groups] = [state, itemKey(), view.groups.map(names)];
    const mark = (/** @type {State} */ { teams }, /** @type {string} */ name) =>
        JSON.stringify(teams.find((it) => it.name === name)?.standing.marks[view.item]);
    state = next;
    if (next.graded !== before.graded) {
        shown.clear();
        const found = state.criteria.findIndex(({ key }) => key === item);
        view.item = found < 0 ? state.criteria.length : found;
    }
    const kept = groups.map(places).filter((group) => group.length > 0);
    const added = [...state.teams.keys()].filter((place) => !kept.flat().includes(place));
    view.groups = divide([...kept, added], state.teams, view.item);
    // Of a group that has come apart, the page and any draft stay with those that nobody has marked.
    const heirs = groups.map((group) => {
        const untouched = group.filter((name) => mark(before, name) === mark(next, name));
        const [place] = places([...untouched, ...group]);
        const at = view.groups.findIndex((it) => it.includes(place));
        const words = draft(commentId(group[0], item));
        if (at >= 0 && words !== null) {
            setDraft(commentId(group[0], item), null);
            setDraft(commentId(names(view.groups[at])[0], item), words);
        }
        return at;
    });
    const [was, at] = [groups[view.at] ?? [], heirs[view.at] ?? -1];
    view.at = at < 0 ? view.groups.length : at;
    const gone = was.filter((name) => !names(view.groups[view.at] ?? []).includes(name));
    if (gone.length > 0) {
        view.notice = `Marked or graded meanwhile, and so no longer here: ${gone.join(", ")}.`;
    }
    view.draw();
}

/**
 * Opens the page where it was before a reload, or else at the first item that needs a person.
 * @param {Bookmark | null} bookmark
 */
function resume(bookmark) {
    const keys = [...state.criteria.map(({ key }) => key), ""];
    const first = keys.findIndex((_, item) => state.teams.some((team) => waits(team, item)));
    const item = bookmark && keys.includes(bookmark.item) ? keys.indexOf(bookmark.item) : first;
    open(item < 0 ? keys.length - 1 : item, places(bookmark?.teams ?? []));
}

/**
 * Turns to an item, at its worst group, or at some teams of one group alone.
 * @param {number} item
 * @param {Group} [teams]
 */
export function open(item, teams = []) {
    view.item = Math.max(0, Math.min(item, state.criteria.length));
    view.groups = arrange(state.teams, view.item).flatMap((group) => {
        const parts = [true, false].map((is) => group.filter((it) => teams.includes(it) === is));
        return parts.filter((part) => part.length > 0);
    });
    go(view.groups.findIndex((group) => group.includes(teams[0])));
}

/** @param {number} at */
export function go(at) {
    view.at = Math.max(0, Math.min(at, view.groups.length));
    Object.assign(view, { showsAll: false, widens: false, met: [...state.teams], notice: "" });
    const bookmark = { item: itemKey(), teams: names(view.groups[view.at] ?? []) };
    sessionStorage.setItem("bookmark", JSON.stringify(bookmark));
    leave();
    turnTo(view.draw);
}

/** Gives the place of the next group that waits, or the place after the last if none does. */
export function nextWaiting() {
    const places = [...view.groups.keys()];
    const round = [...places.slice(view.at + 1), ...places.slice(0, view.at)];
    return round.find((at) => isWaiting(view.groups[at])) ?? view.groups.length;
}

/**
 * Saves a ruling on some teams, and tells whether it was saved.
 * @param {Group} group
 * @param {string} what
 * @param {object} ruling
 */
export function decide(group, what, ruling) {
    return send(group, `${what} for ${names(group).join(", ")}`, ruling);
}

/**
 * Accepts all the unconfirmed points of some teams, once the person has seen how many there are.
 * @param {Group} group
 */
export function accept(group) {
    const marks = group.flatMap((place) => state.teams[place].standing.marks);
    const count = marks.filter((mark) => mark.unconfirmed).length;
    const whose = group.length > 1 ? "the whole class" : names(group)[0];
    if (
        confirm(`Accept ${count} unconfirmed marks of ${whose}? They then go into the gradebook.`)
    ) {
        send(group, `accepting the points of ${whose}`, null);
    }
}

/**
 * Sends something about some teams, with what the person has seen of them.
 * @param {Group} group
 * @param {string} what
 * @param {object | null} ruling Null accepts their points.
 */
async function send(group, what, ruling) {
    const { met } = view;
    const seen = group.map((place) => {
        const team = state.teams[place];
        return met.find(({ name }) => name === team.name) ?? team;
    });
    const teams = seen.map(({ name, seen }) => ({ team: name, seen }));
    const known = seen.flatMap(({ standing }) => standing.known);
    const keys = names(group).map((name) => `${itemKey()}/${name}`);
    keys.forEach((key) => pending.set(key, ruling));
    const saved = await save(what, {
        ruling,
        teams,
        graded: state.graded,
        known,
    });
    const next = saved ?? (await ask("state").catch(() => null));
    whenStill(() => {
        keys.forEach((key) => pending.get(key) === ruling && pending.delete(key));
        group.forEach((place) => shown.delete(`work/${place}/all`));
        // The person has now been told what changed, so they may decide again.
        view.met = next && !saved && view.met === met ? [...next.teams] : view.met;
        if (next) {
            update(next);
        }
    });
    return saved !== null;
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
        ask(`${path}/${state.graded}`).then(
            (html) => (element.innerHTML = html),
            (error) => shown.delete(path) && element.replaceChildren(reason(error)),
        );
    }
    return element;
}

/**
 * Shows each pair of decisions about a team that did not see each other, with a button to keep each.
 * @param {Group} group
 * @param {string} [item] Only those about this item.
 */
export function conflicts(group, item) {
    const all = state.teams[group[0]].conflicts;
    return all
        .filter(([{ ruling }]) => item === undefined || ruling.item === item)
        .map((choices) => {
            const keep = choices.map(({ words, ruling }) =>
                button("", `Keep: ${words}`, () => decide(group, "the settlement", ruling)),
            );
            const why =
                "These did not see each other, so neither counts. Keep one, or decide anew.";
            return make("div", { className: "notice bad stack" }, why, ...keep);
        });
}

/** Makes the buttons that move through the list. */
export function moves() {
    return row(
        button("k", "Back", () => go(view.at - 1)),
        button("j", "Next", () => go(view.at + 1)),
    );
}
