// A line to type on. What is typed there is a draft until the server has it, and outlasts a reload.

import { keyCap, make, part } from "./elements.js";

/**
 * @typedef {object} Field
 * @property {string} key The key that goes to it, or the empty string.
 * @property {string} label
 * @property {string | number | null} [value] What is saved.
 * @property {string} [id] The name of its draft, if it keeps one.
 * @property {(text: string) => Promise<boolean> | void} take Tells whether it has saved the text.
 * @property {boolean} [movesOn] Whether taking it changes the screen, so that only Enter may.
 * @property {boolean} [short]
 * @property {string} [hint]
 * @property {string[]} [choices]
 */

/**
 * Gives the words that were typed in a field and are not saved, if there are any.
 * @param {string} id
 */
export function draft(id) {
    return sessionStorage.getItem(`draft ${id}`);
}

/**
 * Keeps a field's draft, or drops it.
 * @param {string} id
 * @param {string | null} text
 */
export function setDraft(id, text) {
    if (text === null) {
        sessionStorage.removeItem(`draft ${id}`);
    } else {
        sessionStorage.setItem(`draft ${id}`, text);
    }
}

/**
 * Drops a draft once it is saved, unless more has been typed by then.
 * @param {string} id
 * @param {Promise<boolean> | void} saving
 */
export async function dropOnceSaved(id, saving) {
    const sent = draft(id);
    if ((await saving) && draft(id) === sent) {
        setDraft(id, null);
    }
}

/**
 * Makes a field. Enter, or leaving it, hands over a changed text, and Escape takes the change back.
 * @param {Field} field
 */
export function field({ key, label, value, id, take, movesOn, short, hint = "", choices }) {
    let taken = String(value ?? "");
    const input = make("input", { placeholder: hint, ariaKeyShortcuts: key || null });
    input.value = (id && draft(id)) ?? taken;
    input.oninput = () => {
        const isChanged = input.value.trim() !== taken;
        if (id) {
            input.classList.toggle("unsaved", isChanged);
            setDraft(id, isChanged ? input.value.trim() : null);
        }
    };
    input.dispatchEvent(new Event("input"));
    const handOver = () => {
        if (input.value.trim() !== taken) {
            const saving = take(input.value.trim());
            taken = saving ? input.value.trim() : taken;
            dropOnceSaved(id ?? "", saving);
        }
    };
    // A window that loses the focus leaves the text half written.
    input.onblur = () => !movesOn && document.activeElement !== input && handOver();
    input.onkeydown = (event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) {
            return;
        }
        if (event.key === "Escape") {
            input.value = taken;
            input.dispatchEvent(new Event("input"));
        }
        part("work").focus({ preventScroll: true });
        if (movesOn) {
            handOver();
        }
    };
    const options = (choices ?? []).map((value) => make("option", { value }));
    const list = choices ? make("datalist", { id: `choices-${key}` }, ...options) : null;
    if (list) {
        input.setAttribute("list", list.id);
    }
    const words = make("span", {}, keyCap(key), key && " ", label);
    return make("label", { className: short ? "short" : "" }, words, input, list);
}
