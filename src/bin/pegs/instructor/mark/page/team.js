// The desk's view of one whole team: its flags and doubts, and all that can be decided about it.

import { button, fill, make, row } from "./elements.js";
import { field } from "./field.js";
import { waits } from "./groups.js";
import { complain, isStuck } from "./saving.js";
import { shareOf } from "./verdict.js";
import {
    accept,
    conflicts,
    decide,
    go,
    moves,
    nextWaiting,
    open,
    state,
    view,
    work,
} from "./view.js";

/** @import { Doubt, Team } from "./groups.js" */

/** @typedef {(what: string, ruling: object) => Promise<boolean>} Send Saves a ruling on the team. */

/**
 * Draws one team's flags and doubts, and the fields for all that can be decided about it.
 * @param {number} place
 */
export function drawTeam(place) {
    const team = state.teams[place];
    const { total, earned } = team.standing;
    /**
     * @param {Doubt} doubt
     * @param {Doubt["outcome"]} outcome
     */
    const settle = (doubt, outcome) => {
        if (!isStuck()) {
            doubt.outcome = outcome;
            decide([place], "a doubt", { about: "doubt", doubt: doubt.key, outcome });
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
        ...conflicts([place]),
        ...doubts(team, settle, (item) => open(item, [place])),
        work(place, "all"),
    );
    fill(
        "panel",
        team.standing.marks.some((mark) => mark.unconfirmed) &&
            row(button("g", "Accept its unconfirmed points", () => accept([place]))),
        ...form(team, (what, ruling) => decide([place], what, ruling)),
        moves(),
    );
}

/**
 * Lists a team's flags and doubts. The keys act on the first that is open.
 * @param {Team} team
 * @param {(doubt: Doubt, outcome: Doubt["outcome"]) => void} settle
 * @param {(item: number) => void} mark Goes to where the team's item is marked.
 */
function doubts(team, settle, mark) {
    const first = team.standing.doubts.find((doubt) => !doubt.outcome);
    return team.standing.doubts.map((doubt) => {
        const { words, flag, item, outcome } = doubt;
        const key = (/** @type {string} */ key) => (doubt === first ? key : "");
        // A conflict, or work that was not read, is settled only by deciding.
        const isOpen = !outcome && item === null && !/^(conflict |unread$)/.test(doubt.key);
        return make(
            "div",
            { className: outcome ? "doubt notice" : "doubt notice look" },
            flag && make("b", { className: "tag" }, flag),
            make("span", {}, words),
            outcome && make("b", {}, outcome),
            outcome && button("", "Open again", () => settle(doubt, null)),
            item !== null && button(key("m"), "Mark it", () => mark(item)),
            isOpen && button(key("d"), flag ? "Dismiss" : "Done", () => settle(doubt, "settled")),
            isOpen && flag && button(key("u"), "Uphold", () => settle(doubt, "upheld")),
        );
    });
}

/**
 * Makes the fields for all that can be decided about a team. An emptied field withdraws a decision.
 * @param {Team} team
 * @param {Send} send
 */
function form(team, send) {
    const { terms, amount, students } = team.standing;
    /**
     * @param {string} key
     * @param {string} label
     * @param {string | null} student
     * @param {string | null} value
     */
    const adjustment = (key, label, student, value) => {
        const take = (/** @type {string} */ text) =>
            send(`the adjustment "${text}"`, {
                about: "adjustment",
                student,
                amount: text || null,
            });
        return field({
            key,
            label,
            value,
            id: `${team.name}/adjustment ${student}`,
            take,
            short: true,
            hint: "-2 or -10%",
        });
    };
    /**
     * @param {string} key
     * @param {string} label
     * @param {"comment" | "remarks"} about
     */
    const words = (key, label, about) =>
        field({
            key,
            label,
            value: terms[about],
            id: `${team.name}/${about}`,
            take: (text) => send(label, { about, text }),
        });
    return [
        ...(state.needs_signoff || terms.signed_off !== null ? signoff(team, send) : []),
        make("h2", {}, "Points"),
        ...points(team, send),
        adjustment("a", "Adjust the team", null, amount),
        ...students.map(({ name, known_as, amount, total }, place) => {
            const label = `Adjust ${name}${amount ? `, who has ${total}` : ""}`;
            return adjustment(place === 0 ? "o" : "", label, known_as, amount);
        }),
        words("c", "Comment for the team", "comment"),
        words("r", "Remarks for staff only", "remarks"),
        ...(state.charges_lateness ? lateness(team, send) : []),
    ];
}

/**
 * Makes a field for the points of each item.
 * @param {Team} team
 * @param {Send} send
 */
function points(team, send) {
    return state.criteria.map(({ key: item, title, worth }, place) => {
        const value = team.standing.marks[place].points;
        /**
         * The old comment goes with the old points.
         * @param {string} text
         */
        const take = (text) => {
            const share = text ? shareOf(text, worth) : null;
            const ruling = { about: "item", item, share, comment: "" };
            return text && share === null ? undefined : send(title, ruling);
        };
        const key = place < 9 ? `${place + 1}` : "";
        return field({ key, label: `${title} (${worth})`, value, take, short: true });
    });
}

/**
 * Makes the controls that settle a team's sign-off.
 * @param {Team} team
 * @param {Send} send
 */
function signoff(team, send) {
    const { terms, signoff } = team.standing;
    /**
     * Pressing the one that is on takes it back.
     * @param {string} key
     * @param {string} label
     * @param {boolean} value
     */
    const choice = (key, label, value) => {
        const isOn = terms.signed_off === value;
        const press = () => send(label, { about: "signed-off", counts: isOn ? null : value });
        return button(key, label, press, { ariaPressed: String(isOn) });
    };
    const extend = (/** @type {string} */ text) =>
        send(`the day "${text}"`, { about: "review-extension", until: text || null });
    const adopt = (/** @type {string} */ text) =>
        send(`the name "${text}"`, { about: "signed-as", name: text || null });
    return [
        make("h2", {}, "Sign-off"),
        make("p", { className: "quiet" }, signoff),
        row(choice("y", "Count as signed", true), choice("x", "As not signed", false)),
        field({
            key: "v",
            label: "Its own deadline for the review",
            value: terms.review_extension,
            take: extend,
            hint: "2030-10-25",
        }),
        state.strays.length > 0 &&
            field({
                key: "s",
                label: "It was signed under the name",
                value: terms.signed_as,
                take: adopt,
                choices: state.strays,
            }),
    ];
}

/**
 * Makes the fields that settle how late a team was.
 * @param {Team} team
 * @param {Send} send
 */
function lateness(team, send) {
    const { terms, late } = team.standing;
    const extend = (/** @type {string} */ text) =>
        send(`the deadline "${text}"`, { about: "extension", until: text || null });
    /** @param {string} text */
    const count = (text) =>
        /^\d{0,4}$/.test(text)
            ? send("the days late", { about: "days-late", days: text ? Number(text) : null })
            : complain("notice", `Not saved: "${text}". Give a whole number of days.`);
    return [
        make("h2", {}, "Late work"),
        late.why && make("p", { className: "quiet" }, `${late.why} It loses ${late.points}.`),
        field({
            key: "e",
            label: "Its own deadline for handing in",
            value: terms.extension,
            take: extend,
            hint: "2030-11-22 17:00",
        }),
        field({ key: "l", label: "Days late", value: terms.days_late, take: count, short: true }),
    ];
}
