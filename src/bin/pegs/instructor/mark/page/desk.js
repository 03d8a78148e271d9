// The page of a whole class: one item at a time, and after the items, each team's flags and doubts.

import { button, field, fill, listed, make, part, rounded, row } from "./elements.js";
import { arrange, divide, sameComment, waits } from "./groups.js";
import { ask, complain, isSaving, isStuck, reason, save } from "./saving.js";
import { doubts, form } from "./team.js";
import { controls } from "./verdict.js";

/** @import { Doubt, Group, State } from "./groups.js" */

/** How often the page asks what others have saved, in milliseconds. */
const POLL = 2000;

const WHERE = { meeting: " at the meeting", desk: "", file: ", which outranks this page" };

/** @type {State} */
let state;

/**
 * What is on the screen. `item` is past the last criterion for the doubts, and `at` is past the last
 * group once none waits. The groups keep their order until another item is chosen.
 */
const view = {
    item: 0,
    groups: /** @type {Group[]} */ ([]),
    at: 0,
    showsAll: false,
    widens: false,
};

/** The items of teams that have a verdict on its way to the server, as `item/place`. */
const pending = new Set();

/** @type {Map<string, HTMLElement>} The work that has been asked for, by its path. */
const shown = new Map();

/** @param {Group} group */
const isWaiting = ([place]) =>
    waits(state.teams[place], view.item) && !pending.has(`${view.item}/${place}`);

/** @param {Group} group */
const names = (group) => group.map((place) => state.teams[place].name).join(", ");

/**
 * Takes in what the server says, and keeps the page where it is unless the class was graded again.
 * @param {State} next
 */
function update(next) {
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
    draw();
}

/**
 * Turns to an item, at its worst group, or at one team alone.
 * @param {number} item
 * @param {number} [place]
 */
function open(item, place) {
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
function go(at) {
    Object.assign(view, {
        at: Math.max(0, Math.min(at, view.groups.length)),
        showsAll: false,
        widens: false,
    });
    part("work").focus({ preventScroll: true });
    draw();
    part("work").scrollTop = 0;
    part("list").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** Gives the place of the next group that waits, or the place after the last if none does. */
function nextWaiting() {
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
function decide(group, what, decision) {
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
            update(next ?? state);
        },
    );
}

/**
 * Gives an element that holds a team's answer to an item, or all the evidence, once it has come.
 * @param {number} place
 * @param {number | "all"} item
 */
function work(place, item) {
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

/** Draws the whole page. */
function draw() {
    document.title = state.title;
    const choices = state.teams.map((team) => team.name);
    const find = field("/", "Find a team", "", seek, { choices });
    fill(
        "heading",
        make("h1", {}, state.title),
        make("span", { className: "quiet" }, state.reviewer),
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
    const wanted = text.toLowerCase();
    const places = [
        state.teams.findIndex(({ name }) => name.toLowerCase() === wanted),
        state.teams.findIndex(({ name, members }) =>
            `${name} ${members}`.toLowerCase().includes(wanted),
        ),
    ];
    const place = places.find((place) => place >= 0);
    complain("refusal", place === undefined ? `No team or student is called "${text}".` : "");
    if (text && place !== undefined) {
        open(view.item, place);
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
    const more = group.length > 1 ? ` and ${group.length - 1} alike` : "";
    return listed({ name: name + more, note, tone, isCurrent: at === view.at }, () => go(at));
}

/** Makes the buttons that move through the list. */
function moves() {
    return row(
        button("k", "Back", () => go(view.at - 1)),
        button("j", "Next", () => go(view.at + 1)),
    );
}

/**
 * Draws one group's answer to the item, and the controls that mark it.
 * @param {Group} group
 */
function drawItem(group) {
    const [{ item }, [place]] = [view, group];
    const [{ key, title, worth, comments }, team] = [state.criteria[item], state.teams[place]];
    const { points, source, by, comment } = team.standing.marks[item];
    const alike = source === "desk" && comment ? sameComment(state.teams, item, place) : group;
    const marked = view.widens ? alike : group;
    /** @type {import("./verdict.js").Question["give"]} */
    const give = (given, movesOn) => {
        decide(marked, title, { about: "item", item: key, ...given });
        if (movesOn) {
            go(nextWaiting());
        }
    };
    const toggle = (/** @type {"showsAll" | "widens"} */ name) => () => {
        view[name] = !view[name];
        draw();
    };
    const split = () => {
        view.groups.splice(view.at, 1, ...group.map((place) => [place]));
        go(view.at);
    };
    const withdraw = () =>
        decide(marked, title, { about: "item", item: key, share: null, comment: "" });
    const given = source && points !== null ? { share: points / worth, comment } : null;
    const graders = team.graders[item];
    const heading = group.length > 1 ? `${group.length} teams with like answers` : team.name;
    fill(
        "work",
        make("h1", {}, heading),
        make("p", { className: "quiet" }, group.length > 1 ? names(group) : team.members),
        work(place, view.showsAll ? "all" : item),
    );
    fill(
        "panel",
        make("h2", {}, title),
        make(
            "p",
            {},
            source
                ? `${points} of ${worth}, from ${by}${WHERE[source]}.`
                : graders === null
                  ? "The grader failed, so there is no mark."
                  : `The grader gives ${rounded(graders * worth)} of ${worth}.`,
        ),
        ...controls({ id: `${key}/${team.name}`, given, comments, worth, graders, give }),
        make(
            "h2",
            {},
            marked.length > 1
                ? `A verdict goes to ${marked.length} teams`
                : "A verdict goes to this team",
        ),
        row(
            group.length > 1 && button("s", "Split the group", split),
            alike.length > group.length &&
                button("e", `Every team with this comment`, toggle("widens"), {
                    ariaPressed: String(view.widens),
                }),
            source === "desk" && button("x", "Withdraw", withdraw),
            button("w", "Source and history", toggle("showsAll"), {
                ariaPressed: String(view.showsAll),
            }),
            button("t", "The whole team", () => open(state.criteria.length, place)),
        ),
        moves(),
    );
    view.groups
        .slice(nextWaiting())
        .slice(0, 3)
        .forEach(([next]) => work(next, item));
}

/**
 * Draws one team's flags and doubts, and the fields for all that can be decided about it.
 * @param {number} place
 */
function drawTeam(place) {
    const team = state.teams[place];
    const { total, earned } = team.standing;
    /**
     * @param {Doubt} doubt
     * @param {Doubt["outcome"]} outcome
     */
    const settle = (doubt, outcome) => {
        if (!isStuck()) {
            doubt.outcome = outcome;
            decide([place], "a doubt", { about: "doubt", doubt: doubt.words, outcome });
            go(waits(team, view.item) ? view.at : nextWaiting());
        }
    };
    const sum =
        total === null
            ? "no total"
            : `${total} of ${state.possible}${total === earned ? "" : `, though it earned ${earned}`}`;
    fill(
        "work",
        make("h1", {}, `${team.name}: ${sum}`),
        make("p", { className: "quiet" }, team.members),
        ...doubts(team, settle, (item) => open(item, place)),
        work(place, "all"),
    );
    fill(
        "panel",
        ...form(state, team, (what, decision) => decide([place], what, decision)),
        moves(),
    );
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

/** Asks again and again what has changed. The server also uses that to bring its folder up to date. */
async function poll() {
    try {
        const known = state?.version;
        const next = isSaving()
            ? null
            : await ask(known === undefined ? "state" : `state/${known}`);
        if (next && !isSaving() && known === state?.version) {
            update(next);
        } else if (state && !state.failure) {
            complain("folder", "");
        }
        if (known === undefined) {
            part("status").textContent = "Ready";
        }
    } catch (error) {
        complain("folder", isSaving() ? "" : reason(error));
    }
    setTimeout(poll, POLL);
}

poll();
