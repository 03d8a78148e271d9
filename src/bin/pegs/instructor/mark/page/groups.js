// What the desk knows of a class, and how it puts the teams into groups and into order.

/**
 * @typedef {object} Mark
 * @property {number | null} points
 * @property {"meeting" | "desk" | "file" | null} source Where a person gave them, if one did.
 * @property {string} by
 * @property {string} comment
 * @property {boolean} provisional
 * @property {boolean} unconfirmed
 */

/**
 * @typedef {object} Doubt
 * @property {string} key
 * @property {string} words
 * @property {string | null} flag
 * @property {number | null} item
 * @property {"settled" | "upheld" | null} outcome
 */

/**
 * @typedef {object} Standing
 * @property {Mark[]} marks
 * @property {Doubt[]} doubts
 * @property {number | null} total
 * @property {number | null} earned
 * @property {string | null} signoff
 * @property {{ points: number, why: string }} late
 * @property {{ name: string, known_as: string, amount: string | null, total: number | null }[]} students
 * @property {Terms} terms
 * @property {string[]} known The ids of the decisions about it.
 */

/**
 * @typedef {object} Terms
 * @property {string | null} adjustment
 * @property {boolean | null} signed_off
 * @property {string | null} signed_as
 * @property {string | null} review_extension
 * @property {string | null} extension
 * @property {number | null} days_late
 * @property {string} comment
 * @property {string} remarks
 */

/**
 * @typedef {object} Team
 * @property {string} name
 * @property {string} members
 * @property {string} seen
 * @property {Standing} standing
 * @property {{ words: string, ruling: { item?: string } }[][]} conflicts
 * @property {number[]} alike For each item, a number that it shares with teams whose answer is alike.
 * @property {(number | null)[]} graders For each item, the grader's share, unless it failed.
 */

/**
 * @typedef {object} Criterion
 * @property {string} key
 * @property {string} title
 * @property {number} worth
 * @property {import("./verdict.js").Comment[]} comments
 * @property {import("./verdict.js").Scale | null} scale
 */

/**
 * @typedef {object} State
 * @property {string} version
 * @property {string} graded Changes whenever the class is graded again.
 * @property {string | null} failure Why the folder's files are out of date, if they are.
 * @property {string} title
 * @property {string} reviewer
 * @property {number} possible
 * @property {boolean} needs_signoff
 * @property {boolean} charges_lateness
 * @property {string[]} strays The names on sign-offs that fit no team.
 * @property {string[]} problems
 * @property {Criterion[]} criteria
 * @property {Team[]} teams
 */

/** @typedef {number[]} Group The places of some teams in the class. */

/**
 * Tells whether a team waits for a person on an item. After the last item come the doubts.
 * @param {Team} team
 * @param {number} item
 */
export function waits({ standing }, item) {
    const mark = standing.marks.at(item);
    return mark
        ? mark.points === null || mark.provisional || mark.unconfirmed
        : standing.doubts.some((doubt) => !doubt.outcome);
}

/**
 * Groups the class for an item. Those that wait are first, and among them the worst, then those that
 * the grader doubts, then the largest.
 * @param {Team[]} teams
 * @param {number} item
 * @returns {Group[]}
 */
export function arrange(teams, item) {
    /** @param {Group} group */
    const rank = (group) => {
        const team = teams[group[0]];
        const mark = team.standing.marks.at(item);
        const points = (mark ? mark.points : team.standing.total) ?? -1;
        return [-waits(team, item), points, -(mark?.provisional ?? false), -group.length];
    };
    const ranked = divide([[...teams.keys()]], teams, item).map((it) => ({ it, by: rank(it) }));
    ranked.sort((a, b) => a.by.map((value, at) => value - b.by[at]).find(Boolean) ?? 0);
    return ranked.map(({ it }) => it);
}

/**
 * Cuts groups apart until the teams of each have like answers and the same mark. So a verdict on a
 * group never replaces one that somebody gave to only one of its teams.
 * @param {Group[]} groups
 * @param {Team[]} teams
 * @param {number} item
 * @returns {Group[]}
 */
export function divide(groups, teams, item) {
    return groups.flatMap((group) => {
        /** @type {Map<string, Group>} */
        const parts = new Map();
        for (const place of group) {
            const { alike, standing, conflicts } = teams[place];
            const key = JSON.stringify([alike[item] ?? place, standing.marks[item], conflicts]);
            parts.set(key, [...(parts.get(key) ?? []), place]);
        }
        return [...parts.values()];
    });
}

/**
 * Lists the teams to which the desk gave the same points and comment on an item as to this one.
 * @param {Team[]} teams
 * @param {number} item
 * @param {number} place
 * @returns {Group}
 */
export function sameComment(teams, item, place) {
    const { points, comment } = teams[place].standing.marks[item];
    return [...teams.keys()].filter((other) => {
        const mark = teams[other].standing.marks[item];
        return mark.source === "desk" && mark.points === points && mark.comment === comment;
    });
}
