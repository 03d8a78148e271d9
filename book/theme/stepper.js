// The stepper's controls: its tabs, its buttons and its keys.

/* global Run, append */

/** A stepper is one or more runs on the same board, with the controls that they share. */
class Stepper {
    /** @param {HTMLElement} root An element that the preprocessor wrote. */
    constructor(root) {
        this.root = root;
        this.runs = [...root.querySelectorAll("section")].map((section) => new Run(section));
        this.run = this.runs[0];
        const tabs = append(root, '<div class="tabs"></div>');
        root.prepend(tabs);
        tabs.hidden = this.runs.length === 1;
        this.tabs = this.runs.map((run) =>
            this.addButton(tabs, run.root.children[0].innerHTML, () => this.enter(run)),
        );
        const bar = append(root, '<div class="bar"></div>');
        this.status = append(bar, '<p role="status"></p>');
        const row = append(bar, '<div class="controls"></div>');
        /** @type {[name: string, key: string, goal: () => number][]} */
        this.commands = [
            ["Restart", "Home", () => 0],
            ["Back", "ArrowLeft", () => Math.max(this.run.now - 1, 0)],
            ["Step", "ArrowRight", () => Math.min(this.run.now + 1, this.run.steps.length - 1)],
            ["Step over", "Shift+ArrowRight", () => this.run.over(1)],
            ["", "Shift+ArrowLeft", () => this.run.over(-1)],
            ["", "End", () => this.run.steps.length - 1],
        ];
        const named = this.commands.filter(([name]) => name);
        this.buttons = named.map(([name, key, goal]) => {
            const button = this.addButton(row, name, () => this.seek(goal()));
            button.ariaKeyShortcuts = key;
            button.title = key.replace("Arrow", "");
            return button;
        });
        this.slider = /** @type {HTMLInputElement} */ (append(row, '<input type="range">'));
        this.slider.ariaLabel = "Steps taken";
        this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
        this.count = append(row, "<span></span>");
        this.runs.forEach((run) => this.linkTree(run));
        root.tabIndex = -1;
        root.onkeydown = (event) => this.obey(event);
        root.classList.add("live");
        this.enter(this.run);
    }

    /**
     * Adds a button to a row of them.
     * @param {Element} row
     * @param {string} html
     * @param {() => void} act
     */
    addButton(row, html, act) {
        const button = append(row, `<button type="button">${html}</button>`);
        button.onclick = act;
        return button;
    }

    /**
     * Makes each board of a run's tree lead to the start of its call.
     * @param {Run} run
     */
    linkTree({ boards, steps }) {
        boards.forEach((board, node) => {
            const start = steps.findIndex((step) => step.node === node);
            board.onclick = () => start < 0 || this.seek(start);
        });
    }

    /**
     * Carries out the command of a key, if it has one, and keeps that key from turning the page.
     * @param {KeyboardEvent} event
     */
    obey(event) {
        const pressed = (event.shiftKey ? "Shift+" : "") + event.key;
        const command = this.commands.find(([, key]) => key === pressed);
        if (command && !event.altKey && !event.ctrlKey && !event.metaKey) {
            event.preventDefault();
            event.stopPropagation();
            this.seek(command[2]());
        }
    }

    /**
     * Switches to a run. Each keeps its place meanwhile.
     * @param {Run} chosen
     */
    enter(chosen) {
        this.run = chosen;
        this.runs.forEach((run, at) => {
            run.root.classList.toggle("chosen", run === chosen);
            this.tabs[at].ariaPressed = String(run === chosen);
        });
        this.seek(chosen.now);
    }

    /**
     * Goes to a step of the chosen run.
     * @param {number} now
     */
    seek(now) {
        const { run } = this;
        const focused = run.boards.find((board) => board === document.activeElement);
        run.now = now;
        run.show();
        // A board that is hidden would give up the focus, and the keys with it.
        if (focused && getComputedStyle(focused).visibility === "hidden") {
            this.root.focus({ preventScroll: true });
        }
        this.status.innerHTML = run.steps[now].words.replace(/`(.*?)`/g, "<code>$1</code>");
        this.count.textContent = `${now + 1} of ${run.steps.length}`;
        Object.assign(this.slider, { max: run.steps.length - 1, value: now });
        this.slider.ariaValueText = this.count.textContent;
        this.buttons.forEach(
            (it, at) => (it.ariaDisabled = String(this.commands[at][2]() === now)),
        );
    }
}

for (const root of document.querySelectorAll(".stepper")) {
    new Stepper(/** @type {HTMLElement} */ (root));
}
