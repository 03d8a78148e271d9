// Where the desk is in the class, how it moves on, and what it sends to the server and fetches.

import { make } from "./elements.js";
import { drafts } from "./field.js";
import { arrange, divide, likeness, names, waits } from "./groups.js";
import { ask, complain, save, sentence } from "./saving.js";
import { draw, go, visit } from "./screen.js";

/** @import { DeskState, Team } from "./groups.js" */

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
