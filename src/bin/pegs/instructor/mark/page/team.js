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
    const { terms, students, signoff, late, marks } = team.standing;
    /**
     * @param {string} key
     * @param {string} label
     * @param {string | number | null} value
     * @param {(text: string | null) => object | void} ruling Gives nothing if the text is refused.
     * @param {Partial<import("./field.js").Field>} [looks]
     */
    const entry = (key, label, value, ruling, looks) => {
        const take = (/** @type {string} */ text) => {
            const decided = ruling(text || null);
            return decided && send(`${label}: "${text}",`, decided);
        };
        return field({ key, label, value, id: `${team.name}/${label}`, take, ...looks });
    };
    /** @type {(key: string, whom: string, value: string | null, student: string | null) => Node} */
    const adjustment = (key, whom, value, student) => {
        const looks = { short: true, hint: "-2 or -10%" };
        return entry(
            key,
            `Adjust ${whom}`,
            value,
            (amount) => ({ about: "adjustment", student, amount }),
            looks,
        );
    };
    /** @type {(key: string, label: string, about: "comment" | "remarks") => Node} */
    const words = (key, label, about) =>
        entry(key, label, terms[about], (text) => ({ about, text: text ?? "" }));
    /** @type {(key: string, label: string, value: boolean) => Node} Pressed again, it is taken back. */
    const choice = (key, label, value) => {
        const isOn = terms.signed_off === value;
        const press = () => send(label, { about: "signed-off", counts: isOn ? null : value });
        return button(key, label, press, { ariaPressed: String(isOn) });
    };
    const points = state.criteria.map(({ key: item, title, worth }, place) => {
        // The old comment goes with the old points.
        const ruling = (/** @type {string | null} */ text) => {
            const share = text === null ? null : shareOf(text, worth);
            return text && share === null ? undefined : { about: "item", item, share, comment: "" };
        };
        const key = place < 9 ? `${place + 1}` : "";
        return entry(key, `${title} (${worth})`, marks[place].points, ruling, { short: true });
    });
    const days = (/** @type {string | null} */ text) =>
        /^\d{0,4}$/.test(text ?? "")
            ? { about: "days-late", days: text && Number(text) }
            : complain("notice", `Not saved: "${text}". Give a whole number of days.`);
    /** @type {(about: string) => (until: string | null) => object} */
    const until = (about) => (until) => ({ about, until });
    const signedAs = (/** @type {string | null} */ name) => ({ about: "signed-as", name });
    const [day, time] = [{ hint: "2030-10-25" }, { hint: "2030-11-22 17:00" }];
    const signing = [
        make("h2", {}, "Sign-off"),
        make("p", { className: "quiet" }, signoff),
        row(choice("y", "Count as signed", true), choice("x", "As not signed", false)),
        entry("v", "Its review is due", terms.review_extension, until("review-extension"), day),
        entry("s", "It was signed as", terms.signed_as, signedAs, { choices: state.strays }),
    ];
    const lateness = [
        make("h2", {}, "Late work"),
        late.why && make("p", { className: "quiet" }, `${late.why} It loses ${late.points}.`),
        entry("e", "Its work is due", terms.extension, until("extension"), time),
        entry("l", "Days late", terms.days_late, days, { short: true }),
    ];
    return [
        ...(state.needs_signoff || terms.signed_off !== null ? signing : []),
        make("h2", {}, "Points"),
        ...points,
        adjustment("a", "the team", terms.adjustment, null),
        ...students.map(({ name, known_as, amount, total }, place) =>
            adjustment(
                place ? "" : "o",
                amount ? `${name}, who has ${total}` : name,
                amount,
                known_as,
            ),
        ),
        words("c", "Comment for the team", "comment"),
        words("r", "Remarks for staff only", "remarks"),
        ...(state.charges_lateness ? lateness : []),
    ];
}
