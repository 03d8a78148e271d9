// One search of a stepper. It searches nothing: its steps were recorded when the book was built.

/* exported Run, append */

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
