// The page of a whole class: one item at a time, and after the items, each team's flags and doubts.

import { button, fill, make, row } from "./elements.js";
import { field } from "./field.js";
import { names, pointsOf, waits } from "./groups.js";
import { itemScreen } from "./item.js";
import { complain, follow } from "./saving.js";
import { go, heading, page } from "./screen.js";
import { teamScreen } from "./team.js";
import { bookmark, groups, item, nextWaiting, open, state, update } from "./view.js";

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

/** @param {import("./groups.js").Team[]} group */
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

page.stops = stops;
follow(update);
