// The pieces that the pages are built from. Every key belongs to a button or a field that shows it,
// so the page needs no list of keys.

/** @typedef {Node | string | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
const nodes = (child) => (Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : []);

/**
 * Makes an element. Its children that are strings stay text.
 * @param {string} selector Its tag and its classes, such as `p.notice.bad`.
 * @param {Children} children
 */
export function make(selector, ...children) {
    const [tag, ...classes] = selector.split(".");
    const element = document.createElement(tag);
    element.classList.add(...classes);
    element.append(...nodes(children));
    return element;
}

/**
 * Makes an element from HTML that the server has written.
 * @param {string} selector
 * @param {string} innerHTML
 */
export function markup(selector, innerHTML) {
    return Object.assign(make(selector), { innerHTML });
}

/** @param {string} id The name of one of the parts of page.html. */
export function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces what a part holds. The keyboard keeps its place.
 * @param {string} id
 * @param {Children} children
 */
export function fill(id, ...children) {
    const buttons = () => [...part(id).querySelectorAll("button")];
    const place = buttons().findIndex((it) => it.matches(":focus-visible"));
    const hadFocus = part(id).querySelector(":focus");
    part(id).replaceChildren(...nodes(children));
    if (hadFocus) {
        (buttons()[place] ?? part("work")).focus({ preventScroll: true });
    }
}

/**
 * Makes a button, which the key presses too.
 * @param {string} key The empty string, for a button that has no key.
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export function button(key, label, onclick, properties = {}) {
    const element = make("button", keyCap(key), label);
    return Object.assign(element, { onclick, ariaKeyShortcuts: key || null }, properties);
}

/** @param {string} key */
function keyCap(key) {
    return key && [Object.assign(make("kbd", key), { ariaHidden: "true" }), " "];
}

/** @param {Children} buttons */
export const row = (...buttons) => make("div.row", buttons);

/** @param {() => boolean} isSo What to wait for. */
export async function until(isSo) {
    while (!isSo()) {
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
}

/** Tells that nothing is held down. A button that moves before its release gets no click. */
export const isReleased = () => !document.querySelector(":active");

/** Tells that nobody types either. Once a field is redrawn, the rest of its words become keys. */
export const isStill = () => isReleased() && !(document.activeElement instanceof HTMLInputElement);

document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    // AltGr, which some keyboards need for a bracket, counts as Ctrl and Alt together.
    const isCommand = event.metaKey || (event.altKey ? /^\w$/.test(key) : event.ctrlKey);
    const owners = key === "Enter" ? "input, button, summary" : "input";
    const wanted = key.length === 1 ? key.toLowerCase() : key;
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(wanted)}"]`);
    if (!control || isCommand || (target instanceof Element && target.matches(owners))) {
        return;
    }
    event.preventDefault();
    if (control instanceof HTMLInputElement) {
        control.focus();
        control.select();
    } else if (!event.repeat || "jk".includes(wanted)) {
        // A key that is held down may move through the list, but gives only one verdict.
        /** @type {HTMLElement} */ (control).click();
    }
});

/**
 * @typedef {object} Field A line to type on. Its words are a draft until the server has them.
 * @property {string} key The key that goes to it, or the empty string.
 * @property {string} label
 * @property {unknown} [value] What is saved.
 * @property {string} [id] The name of its draft. A field with none acts only on Enter.
 * @property {(text: string) => Promise<boolean> | void} take Tells whether it has saved the text.
 * @property {boolean} [short]
 * @property {string} [hint]
 * @property {string[]} [choices]
 */

/** Unsaved words, which outlast a reload, each under `TEAM/WHAT THEY ARE ABOUT`. */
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
