// Making the page's elements.

/* exported addButton, enable, make */

/**
 * Makes an element at the end of another.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(parent, tag, attributes = {}, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.textContent = text;
    return element;
}

/**
 * Adds a button to a row of them.
 * @param {Element} row
 * @param {string} name
 * @param {() => void} act
 */
function addButton(row, name, act) {
    const button = make(row, "button", { type: "button" }, name);
    button.onclick = () => button.getAttribute("aria-disabled") === "true" || act();
    return button;
}

/**
 * Turns a button on or off. Unlike `disabled`, this does not take the keyboard's focus away.
 * @param {HTMLButtonElement} button
 * @param {boolean} isOn
 */
function enable(button, isOn) {
    button.setAttribute("aria-disabled", String(!isOn));
}
