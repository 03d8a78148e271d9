// The page holds still under a person's hand. A button that is redrawn or moved between a press and
// its release gets no click, and once a field is redrawn the rest of its words are taken as keys.

/** Whether the mouse's button is down. */
let isPressed = false;

/**
 * The changes that wait, in order, each with whether it may be made while somebody types.
 * @type {Map<() => void, boolean>}
 */
const waiting = new Map();

/**
 * Makes a change to the page as soon as nobody is pressing it or typing in it.
 * @param {() => void} change
 * @param {{ sparesFields?: boolean }} options A change that spares the fields waits only for a press.
 */
export function whenStill(change, { sparesFields = false } = {}) {
    waiting.set(change, sparesFields);
    setTimeout(catchUp);
}

/** Makes the changes that need wait no longer. */
function catchUp() {
    for (const [change, sparesFields] of waiting) {
        const isTyping = document.activeElement instanceof HTMLInputElement;
        if (!isPressed && (sparesFields || !isTyping)) {
            waiting.delete(change);
            change();
        }
    }
}

// A release may happen where the page cannot see it, so a move or a key also tells that it is over.
for (const type of ["mousedown", "mouseup", "mousemove", "keydown"]) {
    addEventListener(type, (event) => {
        isPressed = event instanceof MouseEvent && event.buttons === 1;
        setTimeout(catchUp);
    });
}
addEventListener("focusout", () => setTimeout(catchUp));
