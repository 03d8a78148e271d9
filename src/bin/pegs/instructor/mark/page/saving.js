// Talking to `pegs mark`. Saves go one at a time and in order, and the page says how they stand.

import { part } from "./elements.js";

/** How long to wait before a failed save is tried again, in milliseconds. */
const PAUSE = 1500;

const STOPPED =
    "pegs mark is not answering. If it has stopped, run it again and use its new page. " +
    "Every earlier verdict is safe.";

/** What is wrong, by kind. An empty string is nothing. */
const troubles = { saving: "", refusal: "", folder: "" };

/** The last save that was asked for, and how many have not ended. */
const queue = { last: Promise.resolve(), length: 0 };

/** A refusal is an answer that would be the same if the page asked again. */
class Refusal extends Error {}

/**
 * Says what is wrong, or takes that back with an empty string.
 * @param {keyof typeof troubles} kind
 * @param {string} words
 */
export function complain(kind, words) {
    troubles[kind] = words;
    const all = Object.values(troubles).filter(Boolean).join("\n");
    if (part("alert").textContent !== all) {
        part("alert").textContent = all;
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

/** Tells whether saving has failed, so that the page must take no more verdicts for now. */
export function isStuck() {
    return troubles.saving !== "";
}

/**
 * Saves something after all that came before it, and tries until it is saved or refused.
 * @template State
 * @param {string} what What the verdict is, for a message.
 * @param {string} path
 * @param {object} body
 * @param {(state: State | null) => void} then Takes the new state, or null after a refusal.
 */
export function save(what, path, body, then) {
    queue.length += 1;
    complain("refusal", "");
    part("status").textContent = "Saving…";
    queue.last = queue.last.then(async () => {
        const state = await persist(what, path, body);
        queue.length -= 1;
        then(state);
        if (!isSaving()) {
            part("status").textContent = troubles.refusal ? "Not saved" : "Saved";
        }
    });
}

/**
 * Sends a body until the server gives the new state, or gives null if it refuses.
 * @param {string} what
 * @param {string} path
 * @param {object} body
 */
async function persist(what, path, body) {
    for (;;) {
        try {
            const state = await ask(path, body);
            complain("saving", "");
            return state;
        } catch (error) {
            const more = queue.length > 1 ? `, and ${queue.length - 1} more after it` : "";
            if (error instanceof Refusal) {
                complain("saving", "");
                complain("refusal", `Not saved: ${what}. ${reason(error)}`);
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
