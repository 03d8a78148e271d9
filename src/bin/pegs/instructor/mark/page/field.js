// A line to type on. What is typed there is a draft until the server has it, and outlasts a reload.

import { keyCap, make, part } from "./elements.js";

/**
 * @typedef {object} Field
 * @property {string} key The key that goes to it, or the empty string.
 * @property {string} label
 * @property {unknown} [value] What is saved.
 * @property {string} [id] The name of its draft. A field with none acts only on Enter.
 * @property {(text: string) => Promise<boolean> | void} take Tells whether it has saved the text.
 * @property {boolean} [short]
 * @property {string} [hint]
 * @property {string[]} [choices]
 */

/** The words that were typed and are not saved, each under `TEAM/WHAT THEY ARE ABOUT`. */
export const drafts = sessionStorage;

/**
 * Drops a draft once it is saved, unless more has been typed by then.
 * @param {string} id
 * @param {Promise<boolean> | void} saving
 */
export async function dropOnceSaved(id, saving) {
    const sent = drafts[id];
    if ((await saving) && drafts[id] === sent) {
        delete drafts[id];
    }
}

/**
 * Makes a field. Enter, or leaving it, hands over a changed text, and Escape takes the change back.
 * @param {Field} field
 */
export function field({ key, label, value, id, take, short, hint = "", choices = [] }) {
    const input = document.createElement("input");
    const options = choices.map((choice) => new Option("", choice));
    const list = Object.assign(make("datalist", options), { id: crypto.randomUUID() });
    Object.assign(input, { placeholder: hint, ariaKeyShortcuts: key || null });
    input.setAttribute("list", list.id);
    let taken = String(value ?? "");
    const isChanged = () => input.value.trim() !== taken;
    const keepDraft = () => {
        if (id && input.classList.toggle("unsaved", isChanged())) {
            drafts[id] = input.value.trim();
        } else if (id) {
            delete drafts[id];
        }
    };
    input.value = (id && drafts[id]) ?? taken;
    keepDraft();
    input.oninput = keepDraft;
    input.onblur = () => {
        // A window that loses the focus leaves the text half written.
        if (id && isChanged() && document.activeElement !== input) {
            const saving = take(input.value.trim());
            taken = saving ? input.value.trim() : taken;
            dropOnceSaved(id, saving);
        }
    };
    input.onkeydown = ({ key, isComposing }) => {
        if (isComposing || (key !== "Enter" && key !== "Escape")) {
            return;
        }
        input.value = key === "Escape" ? taken : input.value;
        keepDraft();
        part("work").focus({ preventScroll: true });
        if (!id && isChanged()) {
            take(input.value.trim());
        }
    };
    return make(short ? "label.short" : "label", make("span", keyCap(key), label), input, list);
}
