// The pieces that the pages are built from. Every key belongs to a button or a field that shows it,
// so the page needs no list of keys.

/** @typedef {Node | string | null | false} Child */

/**
 * Makes an element. Its children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties, ...children) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    element.append(...children.flatMap((child) => child || []));
    return element;
}

/**
 * Finds one of the page's fixed parts.
 * @param {"heading" | "status" | "alert" | "tabs" | "list" | "work" | "panel"} name
 */
export function part(name) {
    return /** @type {HTMLElement} */ (document.getElementById(name));
}

/**
 * Replaces what a part holds. The keyboard keeps its place.
 * @param {Parameters<typeof part>[0]} name
 * @param {Child[]} children
 */
export function fill(name, ...children) {
    const [whole, focused] = [part(name), document.activeElement];
    const isInside = focused !== whole && whole.contains(focused);
    const place = [...whole.querySelectorAll("button")].findIndex((it) =>
        it.matches(":focus-visible"),
    );
    whole.replaceChildren(...children.flatMap((child) => child || []));
    if (isInside) {
        (whole.querySelectorAll("button")[place] ?? part("work")).focus({ preventScroll: true });
    }
}

/**
 * Makes a button, which the key presses too.
 * @param {string} key The empty string, for a button that has no key.
 * @param {Child | Child[]} label
 * @param {() => void} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export function button(key, label, onclick, properties = {}) {
    const all = { onclick, ariaKeyShortcuts: key || null, ...properties };
    return make("button", all, keyCap(key), key && " ", ...[label].flat());
}

/**
 * Draws another screen, from its top.
 * @param {() => void} draw
 */
export function turnTo(draw) {
    part("work").focus({ preventScroll: true });
    draw();
    part("work").scrollTop = part("panel").scrollTop = 0;
    part("list").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/**
 * Makes one line of the list at the side.
 * @param {{ name: string, note: string, tone?: string, isCurrent: boolean }} line
 * @param {() => void} go
 */
export function listed({ name, note, tone = "", isCurrent }, go) {
    const properties = { className: tone, ariaCurrent: String(isCurrent), tabIndex: -1 };
    return button("", [make("span", {}, name), make("small", {}, note)], go, properties);
}

/**
 * Puts buttons side by side.
 * @param {Child[]} children
 */
export function row(...children) {
    return make("div", { className: "row" }, ...children);
}

/**
 * Rounds points as the gradebook does.
 * @param {number} points
 */
export function rounded(points) {
    return Math.round(points * 100) / 100;
}

/** @param {string} key */
export function keyCap(key) {
    return key && make("kbd", { ariaHidden: "true" }, key);
}

document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    // AltGr, which some keyboards need for a bracket, counts as Ctrl and Alt together.
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    const isOwn =
        target instanceof HTMLInputElement ||
        (key === "Enter" && target instanceof HTMLElement && target.matches("button, summary"));
    if (isCommand || isOwn || (event.altKey && /^\w$/.test(key))) {
        return;
    }
    const wanted = key.length === 1 ? key.toLowerCase() : key;
    const controls = document.querySelectorAll("button, input");
    const control = [...controls].find((it) => it.ariaKeyShortcuts === wanted);
    if (control instanceof HTMLInputElement) {
        event.preventDefault();
        control.focus();
        control.select();
    } else if (control instanceof HTMLButtonElement) {
        event.preventDefault();
        // A key that is held down may move through the list, but gives only one verdict.
        if (!event.repeat || "jk".includes(wanted)) {
            control.click();
        }
    }
});
