// The desk's view of one item: a group of like answers, and the controls that mark it.

import { button, fill, make, rounded, row } from "./elements.js";
import { sameComment } from "./groups.js";
import { controls } from "./verdict.js";
import { decide, go, moves, names, nextWaiting, open, state, view, work } from "./view.js";

/** @import { Group } from "./groups.js" */

const WHERE = { meeting: " at the meeting", desk: "", file: ", which outranks this page" };

/**
 * Draws one group's answer to the item, and the controls that mark it.
 * @param {Group} group
 */
export function drawItem(group) {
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
        view.draw();
    };
    const split = () => {
        view.groups.splice(view.at, 1, ...group.map((place) => [place]));
        go(view.at);
    };
    const withdraw = () =>
        decide(marked, title, { about: "item", item: key, share: null, comment: "" });
    const given = source && points !== null ? { share: points / worth, comment } : null;
    const graders = team.graders[item];
    const proposal =
        graders === null
            ? "The grader failed, so there is no mark."
            : `The grader gives ${rounded(graders * worth)} of ${worth}.`;
    const whom = marked.length > 1 ? `${marked.length} teams` : "this team";
    const heading = group.length > 1 ? `${group.length} teams with like answers` : team.name;
    fill(
        "work",
        make("h1", {}, heading),
        make("p", { className: "quiet" }, group.length > 1 ? names(group) : team.members),
        view.showsAll && group.length > 1 && make("p", {}, `This is the work of ${team.name}.`),
        work(place, view.showsAll ? "all" : item),
    );
    fill(
        "panel",
        make("h2", {}, title),
        make("p", {}, source ? `${points} of ${worth}, from ${by}${WHERE[source]}.` : proposal),
        ...controls({ id: `${key}/${team.name}`, given, comments, worth, graders, give }),
        make("h2", {}, `A verdict goes to ${whom}`),
        row(
            group.length > 1 && button("s", "Split the group", split),
            alike.length > group.length &&
                button("e", "Every team with this comment", toggle("widens"), {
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
