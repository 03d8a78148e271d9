// The page of a whole class: one item at a time, and after the items, each team's flags and doubts.

import { button, field, fill, make, row } from "./elements.js";
import { complain, follow } from "./saving.js";
import { go, heading, page, toggle, visit } from "./screen.js";
import { teamScreen } from "./team.js";
import { controls, isSame, points } from "./verdict.js";
import {
    bookmark,
    conflict,
    decide,
    groups,
    item,
    names,
    nextWaiting,
    open,
    pointsOf,
    sent,
    state,
    update,
    waits,
    work,
} from "./view.js";

/** @import { Team } from "./view.js" */

/** Compares names without their accents and capitals. */
const PLAINLY = new Intl.Collator("en", { sensitivity: "base" });

/** Lists the stops: one for each group, and then the end of the item. */
function stops() {
    const find = field({ key: "/", label: "Find", take: seek, choices: names(state.teams) });
    heading(state.title, state.reviewer, find);
    fill("tabs", tabs());
    bookmark();
    return [...groups.map(stop), { name: "The end", draw: end }];
}

/** @param {string} text A team's name, or else part of the name of a team or a student, to go to. */
function seek(text) {
    const wanted = text.normalize();
    const isWanted = (/** @type {string} */ words) => PLAINLY.compare(words, wanted) === 0;
    const holds = (/** @type {string} */ words) =>
        [...words].some((_, at) => isWanted(words.slice(at, at + wanted.length)));
    const team =
        state.teams.find(({ name }) => isWanted(name)) ??
        state.teams.find(({ name, members }) => holds(`${name} ${members}`.normalize()));
    complain("notice", team ? "" : `No team or student is called "${text}".`);
    if (team) {
        open(item, [team]);
    }
}

/** Makes a tab for each item, which shows how far the marking has come, and one for the doubts. */
function tabs() {
    const max = state.teams.length;
    const titles = [...state.criteria.map(({ title }) => title), "Teams, flags and doubts"];
    const all = titles.map((title, place) => {
        const value = state.teams.filter((team) => !waits(team, place)).length;
        const bar = Object.assign(make("progress"), { max, value, ariaHidden: "true" });
        const label = [title, make("small", `${value} of ${max} done`), bar];
        const looks = { ariaCurrent: String(place === item), tabIndex: -1 };
        return button("", label, () => open(place), looks);
    });
    const before = button("[", null, () => open(item - 1), { ariaLabel: "The item before" });
    return [before, all, button("]", null, () => open(item + 1), { ariaLabel: "The next item" })];
}

/** @param {Team[]} group */
function stop(group) {
    const [[team], criterion] = [group, state.criteria.at(item)];
    const [points, worth] = [pointsOf(team, item), criterion?.worth ?? state.possible];
    const needs = waits(team, item);
    return {
        name: group.length > 1 ? `${group.length} alike: ${team.name}, …` : team.name,
        note:
            (points === null ? "No mark" : `${points} of ${worth}`) +
            (needs ? ", needs you" : " ✓"),
        tone: !needs ? "good" : (points ?? 0) < worth / 2 ? "bad" : "look",
        draw: () => (criterion ? itemScreen(group) : teamScreen(group)),
    };
}

/** Shows what comes after the last group. */
function end() {
    const left = state.teams.filter((team) => waits(team, item)).length;
    const criterion = state.criteria.at(item);
    const problems = state.problems.map((problem) => make("li", problem));
    const [done, advice] = criterion
        ? [`${criterion.title}: every team is done.`, "Press ] for the next item."]
        : [
              "No team has an open flag or doubt.",
              "The marks, the pages and the gradebook in the folder follow every save.",
          ];
    const work = [
        make("h1", left > 0 ? `Teams that still need you here: ${left}.` : done),
        make("p", advice),
        !criterion && problems.length > 0 && make("div.notice.look", make("ul", problems)),
    ];
    const next = left > 0 && button("j", "The next that needs you", () => go(nextWaiting()));
    return { work, panel: row(next) };
}

const WHERE = { meeting: " at the meeting", desk: "", file: ", which outranks this page" };

/** @param {Team[]} group Has its answer shown. */
function itemScreen(group) {
    const [[team], isSeveral] = [group, group.length > 1];
    // The answers that will be wanted next are fetched now.
    const coming = groups.slice(nextWaiting()).slice(0, 3);
    const shown = work(team, visit.shows.source ? "all" : item);
    coming.forEach(([next]) => work(next, item));
    const about = [
        make("h1", isSeveral ? `${group.length} teams with like answers` : team.name),
        make("p.quiet", isSeveral ? names(group).join(", ") : team.members),
        conflict(team, item) && make("p.notice.bad", conflict(team, item)),
        visit.shows.source && isSeveral && make("p", `This is the work of ${team.name}.`),
    ];
    return { work: [about, shown], panel: panel(group) };
}

/** @param {Team[]} group Is marked by these controls. */
function panel(group) {
    const [[team], criterion] = [group, state.criteria[item]];
    const [{ key, title, worth }, given] = [criterion, verdictOf(team)];
    const others = given?.comment && isDesks(team) ? state.teams.filter(isDesks) : [];
    const alike = others.filter((other) => isSame(verdictOf(other), given));
    const marked = visit.shows.widely && alike.length > 0 ? alike : group;
    /** @type {(given: import("./verdict.js").Given | null, movesOn?: boolean) => Promise<boolean>} */
    const give = (given, movesOn) => {
        marked.forEach((team) => sent.set(team.marks[item], given));
        const saving = decide(marked, title, { about: "item", item: key, comment: "", ...given });
        if (movesOn) {
            go(nextWaiting());
        }
        return saving;
    };
    const split = () => {
        groups.splice(visit.at, 1, ...group.map((team) => [team]));
        go(visit.at);
    };
    const withdraw = () => {
        delete visit.typed;
        give(null);
    };
    return [
        make("h2", title),
        make("p", standing(team, worth)),
        controls(criterion, { team: team.name, given, graders: team.graders[item] }, give),
        make(
            "h2",
            `A verdict goes to ${marked.length > 1 ? `${marked.length} teams` : "this team"}`,
        ),
        row(
            group.length > 1 && button("s", "Split the group", split),
            alike.length > group.length && toggle("e", "Every team with this comment", "widely"),
            given && isDesks(team) && button("x", "Withdraw", withdraw),
            toggle("w", "Source and history", "source"),
            button("t", "The whole team", () => open(state.criteria.length, [team])),
        ),
    ];
}

/** @param {Team} team Its verdict from a person is given, even if that is still on its way. */
function verdictOf({ marks }) {
    const [mark, { worth }] = [marks[item], state.criteria[item]];
    const saved = mark.source && { share: (mark.points ?? 0) / worth, comment: mark.comment };
    return sent.has(mark) ? sent.get(mark) : saved;
}

/** @param {Team} team */
const isDesks = ({ marks }) => sent.has(marks[item]) || marks[item].source === "desk";

/** @type {(team: Team, worth: number) => string} Says what the team has, and from whom. */
function standing(team, worth) {
    const [mark, share] = [team.marks[item], team.graders[item]];
    if (mark.source) {
        return `${mark.points} of ${worth}, from ${mark.by}${WHERE[mark.source]}.`;
    }
    if (share === null || mark.points === null) {
        const hasFailed = share === null && !team.is_absent;
        return hasFailed ? "The grader failed, so there is no mark." : "There is no mark.";
    }
    return `The grader gives ${points(share, worth)}${mark.unconfirmed ? ", unconfirmed" : ""}.`;
}

page.stops = stops;
follow(update);
