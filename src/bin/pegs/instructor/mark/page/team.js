// The desk's view of one whole team: its flags and doubts, and all that can be decided about it.

import { button, field, make, row } from "./elements.js";
import { complain, isStuck } from "./saving.js";
import { go, visit } from "./screen.js";
import { withShare } from "./verdict.js";
import { decide, item, nextWaiting, open, state, waits, work } from "./view.js";

/** @import { Doubt, Team } from "./view.js" */

/** The fields that set one of a team's terms, by its name. The ruling has the text in its `slot`. */
const TERMS = {
    review_extension: { key: "v", label: "Its review is due", slot: "until", hint: "2030-10-25" },
    signed_as: { key: "s", label: "It was signed as", slot: "name" },
    extension: { key: "e", label: "Its work is due", slot: "until", hint: "2030-11-22 17:00" },
    days_late: { key: "l", label: "Days late", slot: "days", short: true },
    comment: { key: "c", label: "Comment for the team", slot: "text" },
    remarks: { key: "r", label: "Remarks for staff only", slot: "text" },
};

/** @param {Team[]} group Its one team is shown. */
export function teamScreen([team]) {
    const { name, members, total, earned, doubts, terms, signoff, late } = team;
    const though = total === earned ? "" : `, though it earned ${earned}`;
    const sum = total === null ? "no total" : `${total} of ${state.possible}${though}`;
    const about = [make("h1", `${name}: ${sum}`), make("p.quiet", members)];
    const signing = [
        make("h2", "Sign-off"),
        make("p.quiet", signoff),
        row(signed(team, "y", "Count as signed", true), signed(team, "x", "As not signed", false)),
        [term(team, "review_extension"), term(team, "signed_as", state.strays)],
    ];
    const lateness = [
        make("h2", "Late work"),
        late.why && make("p.quiet", `${late.why} It loses ${late.points}.`),
        [term(team, "extension"), term(team, "days_late")],
    ];
    const panel = [
        (state.needs_signoff || terms.signed_off !== null) && signing,
        [make("h2", "Points"), points(team), adjustments(team)],
        [term(team, "comment"), term(team, "remarks")],
        state.charges_lateness && lateness,
    ];
    return { work: [about, doubts.map((it) => doubt(team, it)), work(team, "all")], panel };
}

/** @type {(team: Team, doubt: Doubt) => Node} Shows a flag or a doubt. The first open one has keys. */
function doubt(team, doubt) {
    const { words, flag, item: about, outcome } = doubt;
    const settle = (/** @type {string | null} */ outcome) => () => {
        if (!isStuck()) {
            doubt.outcome = outcome;
            decide([team], "a doubt", { about: "doubt", doubt: doubt.key, outcome });
            go(waits(team, item) ? visit.at : nextWaiting());
        }
    };
    const isFirst = doubt === team.doubts.find((it) => !it.outcome);
    const key = (/** @type {string} */ key) => (isFirst ? key : "");
    // A conflict, or work that was not read, is settled only by deciding.
    const isOpen = !outcome && about === null && !/^(conflict |unread$)/.test(doubt.key);
    return make(
        outcome ? "div.doubt.notice" : "div.doubt.notice.look",
        flag && make("b.tag", flag),
        make("span", words),
        outcome && [make("b", outcome), button("", "Open again", settle(null))],
        about !== null && button(key("m"), "Mark it", () => open(about, [team])),
        isOpen && button(key("d"), flag ? "Dismiss" : "Done", settle("settled")),
        isOpen && flag && button(key("u"), "Uphold", settle("upheld")),
    );
}

/**
 * Makes a field that decides something about a team. An emptied field withdraws the decision.
 * @param {Team} team
 * @param {Omit<import("./elements.js").Field, "take">} looks
 * @param {(text: string, send: (ruling: object) => Promise<boolean>) => Promise<boolean> | void} read
 */
function deciding(team, looks, read) {
    const take = (/** @type {string} */ text) =>
        read(text, (ruling) => decide([team], `${looks.label}: "${text}",`, ruling));
    return field({ ...looks, id: `${team.name}/${looks.label}`, take });
}

/** @type {(team: Team, name: keyof typeof TERMS, choices?: string[]) => Node} */
function term(team, name, choices) {
    const [{ slot, ...looks }, about] = [TERMS[name], name.replace("_", "-")];
    return deciding(team, { ...looks, value: team.terms[name], choices }, (text, send) => {
        if (slot === "days" && !/^\d{0,4}$/.test(text)) {
            return complain("notice", `Not saved: "${text}". Give a whole number of days.`);
        }
        const value = slot === "days" ? Number(text) : text;
        return send(text || slot === "text" ? { about, [slot]: value } : { about });
    });
}

/** @param {Team} team Has a field for its points on each item. The old comment goes with the old. */
function points(team) {
    return state.criteria.map(({ key: item, title, worth }, place) => {
        const [key, value] = [place < 9 ? `${place + 1}` : "", team.marks[place].points];
        const ruling = { about: "item", item, comment: "" };
        return deciding(
            team,
            { key, label: `${title} (${worth})`, value, short: true },
            (text, send) =>
                text ? withShare(text, worth, (share) => send({ ...ruling, share })) : send(ruling),
        );
    });
}

/** @param {Team} team Has a field that adjusts its total, and one for each student's. */
function adjustments(team) {
    const whole = { name: "the team", known_as: null, amount: team.terms.adjustment, total: null };
    return [whole, ...team.students].map(({ name, known_as: student, amount, total }, place) => {
        const label = student && amount ? `Adjust ${name}, who has ${total}` : `Adjust ${name}`;
        const looks = { key: "ao"[place] ?? "", label, value: amount, hint: "-2 or -10%" };
        return deciding(team, { ...looks, short: true }, (text, send) =>
            send({ about: "adjustment", student, amount: text || null }),
        );
    });
}

/** @type {(team: Team, key: string, label: string, counts: boolean) => Node} It can be taken back. */
function signed(team, key, label, counts) {
    const isOn = team.terms.signed_off === counts;
    const press = () =>
        decide([team], label, { about: "signed-off", counts: isOn ? null : counts });
    return button(key, label, press, { ariaPressed: String(isOn) });
}
