// The desk's view of one item: a group of like answers, and the controls that mark it.

import { button, make, row } from "./elements.js";
import { conflict, names, sent } from "./groups.js";
import { go, toggle, visit } from "./screen.js";
import { controls, isSame, points } from "./verdict.js";
import { decide, groups, item, nextWaiting, open, state, work } from "./view.js";

/** @import { Team } from "./groups.js" */

const WHERE = { meeting: " at the meeting", desk: "", file: ", which outranks this page" };

/** @param {Team[]} group Has its answer shown. */
export function itemScreen(group) {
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
