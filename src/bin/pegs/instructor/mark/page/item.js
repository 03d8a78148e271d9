// The desk's view of one item: a group of like answers, and the controls that mark it.

import { button, fill, make, rounded, row } from "./elements.js";
import { sameComment } from "./groups.js";
import { controls, leave } from "./verdict.js";
import { conflicts, decide, go, moves, names, nextWaiting, open } from "./view.js";
import { pending, state, view, work } from "./view.js";

/** @import { Group } from "./groups.js" */

const WHERE = { meeting: " at the meeting", desk: "", file: ", which outranks this page" };

/**
 * Draws one group's answer to the item, and the controls that mark it.
 * @param {Group} group
 */
export function drawItem(group) {
    const [{ item }, [place]] = [view, group];
    const [{ key, title, worth, comments, scale }, team] = [
        state.criteria[item],
        state.teams[place],
    ];
    const { points, source, by, comment, unconfirmed } = team.standing.marks[item];
    const alike = source === "desk" && comment ? sameComment(state.teams, item, place) : group;
    const marked = view.widens ? alike : group;
    /** @type {import("./verdict.js").Marked["give"]} */
    const give = (given, movesOn) => {
        const saving = decide(marked, title, { about: "item", item: key, ...given });
        if (movesOn) {
            go(nextWaiting());
        }
        return saving;
    };
    const toggle = (/** @type {"showsAll" | "widens"} */ name) => () => {
        view[name] = !view[name];
        view.draw();
    };
    const split = () => {
        view.groups.splice(view.at, 1, ...group.map((place) => [place]));
        go(view.at);
    };
    const withdraw = () => {
        leave();
        decide(marked, title, { about: "item", item: key, share: null, comment: "" });
    };
    const saved = { share: source && points !== null ? points / worth : null, comment };
    const { share, comment: words = "" } = pending.get(`${key}/${team.name}`) ?? saved;
    const given = typeof share === "number" ? { share, comment: words } : null;
    const answer = { item: key, whose: team.name, given, comments, scale, worth };
    const graders = team.graders[item];
    const proposal =
        graders === null
            ? "The grader failed, so there is no mark."
            : `The grader gives ${rounded(graders * worth)} of ${worth}${unconfirmed ? ", unconfirmed" : ""}.`;
    const whom = marked.length > 1 ? `${marked.length} teams` : "this team";
    const heading = group.length > 1 ? `${group.length} teams with like answers` : team.name;
    fill(
        "work",
        make("h1", {}, heading),
        make(
            "p",
            { className: "quiet" },
            group.length > 1 ? names(group).join(", ") : team.members,
        ),
        view.notice && make("p", { className: "notice look" }, view.notice),
        ...conflicts(group, key),
        view.showsAll && group.length > 1 && make("p", {}, `This is the work of ${team.name}.`),
        work(place, view.showsAll ? "all" : item),
    );
    fill(
        "panel",
        make("h2", {}, title),
        make("p", {}, source ? `${points} of ${worth}, from ${by}${WHERE[source]}.` : proposal),
        ...controls({ ...answer, keepsComment: view.widens, give }, graders),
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
            button("t", "The whole team", () => open(state.criteria.length, [place])),
        ),
        moves(),
    );
    view.groups
        .slice(nextWaiting())
        .slice(0, 3)
        .forEach(([next]) => work(next, item));
}
