// Talking to `pegs mark`. Saves go one at a time and in order, and the page says how they stand.

import { button, fill, make, part } from "./elements.js";
import { whenStill } from "./still.js";

/** How often the page asks what has changed, in milliseconds. */
const POLL = 2000;

/** How long to wait before a failed save is tried again, in milliseconds. */
const PAUSE = 1500;

const STOPPED =
    "pegs mark is not answering. If it has stopped, run it again and use its new page. " +
    "Every earlier verdict is safe.";

/** What is wrong, by kind. A `refusal` stays until it is dismissed, and a `notice` until a save. */
const troubles = { saving: "", refusal: "", notice: "", following: "", folder: "" };

/** The last save that was asked for, how many have not ended, and how many there have been. */
const queue = { last: /** @type {Promise<unknown>} */ (Promise.resolve()), length: 0, total: 0 };

/** The decisions that this page has saved, and so may replace. */
const own = /** @type {string[]} */ ([]);

/** A refusal is an answer that would be the same if the page asked again. */
class Refusal extends Error {}

/**
 * Says what is wrong, or takes that back with an empty string.
 * @param {keyof typeof troubles} kind
 * @param {string} words
 */
export function complain(kind, words) {
    troubles[kind] = words;
    whenStill(showTroubles, { sparesFields: true });
}

/** Fills the red bar, which moves all that is below it. */
function showTroubles() {
    const all = Object.values(troubles).filter(Boolean).join("\n");
    const dismiss = () => {
        complain("refusal", "");
        complain("notice", "");
    };
    if ((part("alert").firstChild?.textContent ?? "") !== all) {
        const isLasting = Boolean(troubles.refusal || troubles.notice);
        fill("alert", all && make("span", {}, all), isLasting && button("Escape", "OK", dismiss));
    }
}

/**
 * Asks the server for something, or sends it a body.
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(path, body) {
    const sent = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(path, sent).catch(() => null);
    if (!response || response.status === 403) {
        throw new Error(STOPPED);
    }
    const answer = await response.json();
    if (!response.ok) {
        throw response.status === 422 ? new Refusal(answer.error) : new Error(answer.error);
    }
    return answer;
}

/** Tells whether any save has yet to end. */
export function isSaving() {
    return queue.length > 0;
}

/** Counts the saves so far. A state that is older than the last of them is out of date. */
export function saves() {
    return queue.total;
}

/** Tells whether saving has failed, so that the page must take no more verdicts for now. */
export function isStuck() {
    return troubles.saving !== "";
}

/** Waits for the saves that are on their way, and tells whether no refusal is left to be read. */
export async function isAllSaved() {
    await queue.last;
    // The fields drop their drafts first.
    await new Promise((resolve) => setTimeout(resolve));
    return troubles.refusal === "";
}

/**
 * Saves something after all that came before it, and tries until it is saved or refused. It gives
 * the new state, or null after a refusal. The server refuses to replace a decision that is not known.
 * @param {string} what What the verdict is, for a message.
 * @param {{ known: string[] } & Record<string, unknown>} body
 */
export function save(what, body) {
    complain("notice", "");
    queue.length += 1;
    queue.total += 1;
    part("status").textContent = "Saving…";
    const saving = queue.last.then(async () => {
        const answer = await persist(what, { ...body, known: [...body.known, ...own] });
        own.push(...(answer?.saved ?? []));
        queue.length -= 1;
        if (!isSaving()) {
            part("status").textContent = troubles.refusal ? "Not saved" : "Saved";
        }
        return answer?.state ?? null;
    });
    queue.last = saving;
    return saving;
}

/**
 * Asks again and again for the state, and hands over each one that no save has overtaken.
 * @template State
 * @param {() => string} path The server may answer there with null, if nothing has changed.
 * @param {(state: State) => void} take
 */
export async function follow(path, take) {
    /** @type {{ state: State | null, total: number }} */
    let last = { state: null, total: 0 };
    const handOver = () => {
        if (last.state && last.total === queue.total) {
            take(last.state);
        }
        if (queue.total === 0) {
            part("status").textContent = "Ready";
        }
    };
    for (;;) {
        try {
            if (!isSaving()) {
                last = { total: queue.total, state: await ask(path()) };
                complain("following", "");
                whenStill(handOver);
            }
        } catch (error) {
            complain("following", isSaving() ? "" : reason(error));
        }
        await new Promise((resolve) => setTimeout(resolve, POLL));
    }
}

/**
 * Sends a body until the server takes it, and gives its answer, or null if it refuses.
 * @param {string} what
 * @param {object} body
 */
async function persist(what, body) {
    for (;;) {
        try {
            const answer = await ask("save", body);
            complain("saving", "");
            return answer;
        } catch (error) {
            const more = queue.length > 1 ? `, and ${queue.length - 1} more after it` : "";
            if (error instanceof Refusal) {
                complain("saving", "");
                const words = `Not saved: ${what}. ${reason(error)}`;
                complain("refusal", `${troubles.refusal}\n${words}`.trim());
                return null;
            }
            part("status").textContent = "Not saved";
            complain("saving", `Not saved: ${what}${more}. ${reason(error)} Trying again…`);
            await new Promise((resolve) => setTimeout(resolve, PAUSE));
        }
    }
}

/**
 * Puts an error as a sentence.
 * @param {unknown} error
 */
export function reason(error) {
    const words = error instanceof Error ? error.message : String(error);
    return words.replace(/^(?!pegs|marks\.)./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}

addEventListener("beforeunload", (event) => {
    if (isSaving()) {
        event.preventDefault();
    }
});
