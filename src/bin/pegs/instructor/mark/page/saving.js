// Talking to `pegs mark`. The page shows each verdict at once, and saves them one at a time and in
// order. Only when none is left does it take the server's state, and only while the page is still.

import { isReleased, isStill, part, until } from "./elements.js";
import { page, visit } from "./screen.js";

/** How long the page waits before it asks what has changed, or tries again, in milliseconds. */
const PAUSE = 2000;

const STOPPED =
    "pegs mark is not answering. If it has stopped, run it again and use its new page. " +
    "Every earlier verdict is safe.";

/** What is wrong, by kind. A `refusal` stays until it is dismissed, and a `notice` until a save. */
const troubles = { server: "", refusal: "", notice: "", folder: "" };

/** @typedef {{ known: string[] } & Record<string, unknown>} Request */

/** @type {{ what: string, request: Request, settle: (isSaved: boolean) => void }[]} */
const queue = [];

/** @type {string[]} The decisions that this page has saved, and so may replace. */
const own = [];

/** @type {{ version: string } | null} The server's latest state, unless a save has overtaken it. */
let news = null;

/** Ends the pause. */
let wake = () => {};

/** The status of an answer that would be the same if the page asked again. */
const REFUSED = 422;

/**
 * Says in the red bar what is wrong, or takes that back with an empty string.
 * @param {keyof typeof troubles} kind
 * @param {string} words
 */
export function complain(kind, words) {
    if (troubles[kind] !== words) {
        troubles[kind] = words;
        until(isReleased).then(() => {
            part("troubles").textContent = Object.values(troubles).filter(Boolean).join("\n");
            part("dismiss").hidden = !troubles.refusal && !troubles.notice;
        });
    }
}

/**
 * Asks the server for something, or sends it a body. An error's message is a sentence.
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(path, body) {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(path, sent).catch(() => null);
    if (!response || response.status === 403) {
        throw new Error(STOPPED);
    }
    const answer = await response.json();
    if (!response.ok) {
        throw new Error(sentence(answer.error), { cause: response.status });
    }
    return answer;
}

/** @param {string} words One of the server's messages. */
export function sentence(words) {
    return words.replace(/^(?!pegs|marks\.)./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}

/** Tells whether a save has failed, so that the page must take no more verdicts for now. */
export const isStuck = () => queue.length > 0 && troubles.server !== "";

/** Waits for the saves that are on their way, and tells whether no refusal is left to be read. */
export async function isAllSaved() {
    await until(() => queue.length === 0 && part("status").textContent !== "Saving…");
    return troubles.refusal === "";
}

/**
 * Saves something after all that came before it, and tells whether it was saved or refused.
 * @param {string} what What the verdict is, for a message.
 * @param {(met: any) => Request} requestOf Makes the request, from the state that the person met.
 */
export async function save(what, requestOf) {
    const [here, request] = [visit, requestOf(visit.met ?? page.state)];
    complain("notice", "");
    part("status").textContent = "Saving…";
    news = null;
    wake();
    const isSaved = await new Promise((settle) => queue.push({ what, request, settle }));
    // The person is now told what changed, so they may decide again on the next state.
    here.met = isSaved ? here.met : null;
    return isSaved;
}

/** Sends the first save of the queue, which stays there unless it is saved or refused. */
async function saveFirst() {
    const [{ what, request, settle }] = queue;
    try {
        own.push(...(await ask("save", { ...request, known: [...request.known, ...own] })));
        settle(true);
    } catch (error) {
        if (!(error instanceof Error && error.cause === REFUSED)) {
            throw error;
        }
        complain("refusal", `${troubles.refusal}\nNot saved: ${what}. ${error.message}`.trim());
        settle(false);
    }
    queue.shift();
}

/** @param {Error} error Why the server could not be asked. */
function report({ message }) {
    const more = queue.length > 1 ? `, and ${queue.length - 1} more after it` : "";
    const unsaved = queue[0] && `Not saved: ${queue[0].what}${more}. ${message} Trying again…`;
    complain("server", unsaved ?? message);
}

/** @param {(state: any) => void} take Is given each new state, for as long as the page is open. */
export async function follow(take) {
    const handOver = () => {
        if (news && news !== page.state) {
            page.state = news;
            visit.met ??= news;
            take(news);
        }
    };
    for (let status = "Ready"; ;) {
        try {
            while (queue.length > 0) {
                await saveFirst();
                status = troubles.refusal ? "Not saved" : "Saved";
            }
            // The answer is null if the state still has that version.
            const fresh = await ask(`state/${news?.version ?? ""}`);
            complain("server", "");
            if (queue.length > 0) {
                continue;
            }
            news = fresh ?? news;
            until(isStill).then(handOver);
        } catch (error) {
            report(/** @type {Error} */ (error));
        }
        part("status").textContent = isStuck() ? "Not saved" : status;
        await new Promise((resolve) => setTimeout((wake = () => resolve(null)), PAUSE));
    }
}

part("dismiss").onclick = () => {
    complain("refusal", "");
    complain("notice", "");
};
addEventListener("beforeunload", (event) => queue.length > 0 && event.preventDefault());
