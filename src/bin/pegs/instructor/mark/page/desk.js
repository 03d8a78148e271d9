// The page of a whole class: one item at a time, and after the items, each team's flags and doubts.

import { button, fill, listed, make, row } from "./elements.js";
import { field } from "./field.js";
import { waits } from "./groups.js";
import { drawItem } from "./item.js";
import { complain, follow } from "./saving.js";
import { drawTeam } from "./team.js";
import { accept, go, isWaiting, nextWaiting, open, state, update, view } from "./view.js";

/** @import { Group } from "./groups.js" */

/** Compares names without their accents and capitals. */
const PLAINLY = new Intl.Collator("en", { sensitivity: "base" });

/** Draws the whole page. */
function draw() {
    document.title = state.title;
    const choices = state.teams.map((team) => team.name);
    const find = field({ key: "/", label: "Find", take: seek, movesOn: true, choices });
    const isUnconfirmed = state.teams.some((it) => it.standing.marks.some((it) => it.unconfirmed));
    fill(
        "heading",
        make("h1", {}, state.title),
        make("span", { className: "quiet" }, state.reviewer),
        isUnconfirmed &&
            button("!", "Accept all unconfirmed points", () => accept([...state.teams.keys()])),
        find,
    );
    fill("tabs", ...tabs());
    fill("list", ...view.groups.map(line));
    const group = view.groups.at(view.at);
    if (!group) {
        drawEnd();
    } else if (view.item < state.criteria.length) {
        drawItem(group);
    } else {
        drawTeam(group[0]);
    }
}

/**
 * Goes to the team that has this name, or else the first whose name or students contain it.
 * @param {string} text
 */
function seek(text) {
    const wanted = text.normalize();
    const isWanted = (/** @type {string} */ words) => PLAINLY.compare(words, wanted) === 0;
    const holds = (/** @type {string} */ words) =>
        [...words].some((_, at) => isWanted(words.slice(at, at + wanted.length)));
    const places = [
        state.teams.findIndex(({ name }) => isWanted(name)),
        state.teams.findIndex(({ name, members }) => holds(`${name} ${members}`.normalize())),
    ];
    const place = places.find((place) => place >= 0);
    complain("notice", place === undefined ? `No team or student is called "${text}".` : "");
    if (text && place !== undefined) {
        open(view.item, [place]);
    }
}

/** Makes a tab for each item, which shows how far the marking has come, and one for the doubts. */
function tabs() {
    const max = state.teams.length;
    const titles = [
        ...state.criteria.map((criterion) => criterion.title),
        "Teams, flags and doubts",
    ];
    const all = titles.map((title, item) => {
        const value = state.teams.filter((team) => !waits(team, item)).length;
        const progress = [
            make("small", {}, `${value} of ${max} done`),
            make("progress", { value, max, ariaHidden: "true" }),
        ];
        return button("", [title, ...progress], () => open(item), {
            ariaCurrent: String(item === view.item),
            tabIndex: -1,
        });
    });
    return [
        button("[", null, () => open(view.item - 1), {
            className: "turn",
            ariaLabel: "The item before",
        }),
        ...all,
        button("]", null, () => open(view.item + 1), {
            className: "turn",
            ariaLabel: "The next item",
        }),
    ];
}

/**
 * Makes a group's line in the list.
 * @param {Group} group
 * @param {number} at
 */
function line(group, at) {
    const { name, standing } = state.teams[group[0]];
    const mark = standing.marks.at(view.item);
    const [points, worth] = mark
        ? [mark.points, state.criteria[view.item].worth]
        : [standing.total, state.possible];
    const needs = isWaiting(group);
    const note = `${points ?? "No mark"} of ${worth}${needs ? ", needs you" : " ✓"}`;
    const tone = !needs ? "good" : (points ?? 0) < worth / 2 ? "bad" : "look";
    const label = group.length > 1 ? `${group.length} alike: ${name}, …` : name;
    return listed({ name: label, note, tone, isCurrent: at === view.at }, () => go(at));
}

/** Draws what comes after the last group. */
function drawEnd() {
    const isLast = view.item === state.criteria.length;
    const left = view.groups.filter(isWaiting).flat().length;
    const problems = isLast ? state.problems.map((problem) => make("li", {}, problem)) : [];
    const done = isLast
        ? "No team has an open flag or doubt."
        : `${state.criteria[view.item].title}: every team is done.`;
    fill(
        "work",
        make("h1", {}, left > 0 ? `Teams that still need you here: ${left}.` : done),
        view.notice && make("p", { className: "notice look" }, view.notice),
        make(
            "p",
            {},
            isLast
                ? "The marks, the pages and the gradebook in the folder follow every save."
                : "Press ] for the next item.",
        ),
        problems.length > 0 &&
            make("div", { className: "notice look" }, make("ul", {}, ...problems)),
    );
    fill(
        "panel",
        row(
            button("k", "Back", () => go(view.at - 1)),
            left > 0 && button("j", "The next that needs you", () => go(nextWaiting())),
        ),
    );
}

view.draw = draw;
// The server also uses these requests to bring its folder up to date.
follow(() => (state ? `state/${state.version}` : "state"), update);
