// The stepper. It searches nothing: it shows the steps that were recorded when the book was built.

/**
 * A tree node is one board that a search saw.
 * @typedef {object} TreeNode
 * @property {number | null} call The number of its call, unless it was never tried.
 * @property {{parent: number, move: string, picture: string} | null} origin The node above it,
 *     the move from there, and a picture of that move.
 * @property {string | null} answer The moves that its call found, if any.
 */

/**
 * A step is one moment of a search.
 * @typedef {object} Step
 * @property {number} node The node whose call is running.
 * @property {string} act What that call does, such as "Begin", "List" or "Ask".
 * @property {number} line The line of the code that does it, counted from 0.
 * @property {number | null} child The node to which the move `first` leads, if there is one.
 * @property {string} words What happens, with code between backticks.
 */

/** The acts with which a call gives its answer. */
const LAST_ACTS = ["Win", "Recall", "Combine", "Abandon", "Lose"];

/**
 * Puts HTML at the end of an element, and gives the last element of that HTML.
 * @param {Element} parent
 * @param {string} html
 */
function append(parent, html) {
    parent.insertAdjacentHTML("beforeend", html);
    return /** @type {HTMLElement} */ (parent.lastElementChild);
}

/**
 * Scrolls a pane, and never the page, until something in it is in view.
 * @param {Element} pane
 * @param {Element} element
 */
function reveal(pane, element) {
    const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
    pane.scrollBy(
        Math.min(inner.left - outer.left - 8, 0) + Math.max(inner.right - outer.right + 8, 0),
        Math.min(inner.top - outer.top - 8, 0) + Math.max(inner.bottom - outer.bottom + 8, 0),
    );
}

/** A run is one recorded search, and the step that the reader has got to. */
class Run {
    now = 0;

    /** @param {HTMLElement} root */
    constructor(root) {
        /** @type {{nodes: TreeNode[], steps: Step[], remembers: boolean}} */
        const { nodes, steps, remembers } = JSON.parse(root.querySelector("script")?.text ?? "");
        this.root = root;
        this.nodes = nodes;
        this.steps = steps;
        this.code = /** @type {Element} */ (root.querySelector(".code"));
        this.lines = [...this.code.children];
        this.tree = /** @type {Element} */ (root.querySelector(".tree"));
        this.boards = [...root.querySelectorAll("button")];
        this.branches = [...root.querySelectorAll(".branches path")];
        this.calls = append(root, '<ol class="calls" aria-label="The calls under way"></ol>');
        this.deadEnds = append(root, '<div class="dead-ends"></div>');
        this.deadEnds.hidden = !remembers;
    }

    /**
     * Lists the nodes from the root down to a node.
     * @param {number} node
     * @returns {number[]}
     */
    pathTo(node) {
        const { origin } = this.nodes[node];
        return origin ? [...this.pathTo(origin.parent), node] : [node];
    }

    /**
     * Finds the nearest step, forwards or back, that is not inside a call made by this one.
     * @param {1 | -1} way
     */
    over(way) {
        const path = this.pathTo(this.steps[this.now].node);
        const isOutside = (/** @type {Step} */ step, /** @type {number} */ at) =>
            (at - this.now) * way > 0 && path.includes(step.node);
        const found =
            way > 0 ? this.steps.findIndex(isOutside) : this.steps.findLastIndex(isOutside);
        return found < 0 ? this.now : found;
    }

    /** Shows the code, the tree, the calls and the dead ends as they are now. */
    show() {
        const past = this.steps.slice(0, this.now + 1);
        const step = this.steps[this.now];
        const path = this.pathTo(step.node);
        this.lines.forEach((line, at) => (line.ariaCurrent = at === step.line ? "step" : null));
        this.nodes.forEach((_, node) => {
            for (const part of [this.boards[node], this.branches[node]]) {
                part.setAttribute("data-state", this.state(node, past));
            }
            this.boards[node].ariaCurrent = node === step.node ? "step" : null;
        });
        const latest = path.map((node) => past.findLast((it) => it.node === node) ?? step);
        this.calls.innerHTML = latest.map((it) => this.card(it, it === step)).join("");
        const dead = past.filter(({ act }) => act === "Remember");
        const pictures = dead.map(({ node }) => this.picture(node)).join("");
        this.deadEnds.innerHTML = `<code>dead_ends</code>${pictures || "is empty"}`;
        reveal(this.code, this.lines[step.line]);
        reveal(this.tree, this.boards[step.node]);
        reveal(this.calls, this.calls.children[path.length - 1]);
        this.deadEnds.scrollLeft = this.deadEnds.scrollWidth;
    }

    /**
     * Tells how far a node has got, after some steps.
     * @param {number} node
     * @param {Step[]} past
     * @returns {"unseen" | "listed" | "passed" | "open" | "answered"}
     */
    state(node, past) {
        const latest = past.findLast((step) => step.node === node);
        if (latest) {
            return LAST_ACTS.includes(latest.act) ? "answered" : "open";
        }
        const acts = past.filter((it) => it.node === this.nodes[node].origin?.parent);
        if (!acts.some(({ act }) => act === "List")) {
            return "unseen";
        }
        return acts.some(({ act }) => LAST_ACTS.includes(act)) ? "passed" : "listed";
    }

    /**
     * Gives the SVG of a node's board.
     * @param {number} node
     */
    picture(node) {
        return this.boards[node].children[0].outerHTML;
    }

    /**
     * Gives the HTML for one call under way, with its board and its variables.
     * @param {Step} step The latest step of that call.
     * @param {boolean} isRunning
     */
    card({ node, act, line, child }, isRunning) {
        const { call, answer } = this.nodes[node];
        const below = child === null ? undefined : this.nodes[child];
        const hasRest = below?.answer && ["Hear", "Combine"].includes(act);
        const facts = [
            below && `<code>first</code> = ${below.origin?.move}`,
            hasRest && `<code>rest</code> = ${below.answer}`,
            LAST_ACTS.includes(act) && `answers <code>${answer ? "Some" : "None"}</code>`,
        ];
        return `<li ${isRunning ? 'aria-current="step"' : ""}>
            <span><b>Call ${call}</b> ${isRunning ? "runs" : "waits at"} line ${line + 1}</span>
            ${below?.origin?.picture ?? this.picture(node)}
            <span>${facts.filter(Boolean).slice(-2).join("<br>")}</span></li>`;
    }
}

/** A stepper is one or more runs on the same board, with the controls that they share. */
class Stepper {
    /** @param {HTMLElement} root An element that the preprocessor wrote. */
    constructor(root) {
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
        run.now = now;
        run.show();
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
