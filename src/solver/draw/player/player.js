// One board in a page, which can be watched or played by hand.

/* global Adviser, Hand, View, Watcher, put */

/**
 * A scene is all that the player shows at one moment, and what the reader can do next.
 * @typedef {object} Scene
 * @property {string} board The letter on each cell.
 * @property {string} words What the reader is told.
 * @property {Record<string, (() => void) | false>} actions The name of each button, and what it
 *     does, unless it is turned off.
 * @property {(cell: number) => void} press What pressing a cell does.
 * @property {{move: Move, before: string}} [arrival] The move that led here, and its board.
 * @property {Move} [move] A move to point out.
 * @property {number} [chosen] The cell whose token the reader has picked up.
 * @property {number[]} [targets] The cells to which that token can go.
 * @property {number[]} [wrong] The cells to mark as wrong.
 * @property {{made: number, total: number}} [progress] How many moves have been watched.
 * @property {boolean} [isWon] Whether to cheer.
 */

/** The parts of a player. Each scene gives the four buttons their names. */
const FRAME = `
    <div class="modes"><button>Watch</button><button>Play by hand</button></div>
    <div class="stage"></div>
    <div class="bar">
        <div class="controls">
            <button></button><button></button><button class="main"></button><button></button>
            <input type="range" aria-label="Moves made">
        </div>
        <p class="status" role="status"></p>
    </div>
    <div class="key" aria-hidden="true"></div>`;

/** A player is one board in a page, which the reader either watches or plays by hand. */
class Player {
    /** What calls off the search or the solution that is running, once another scene is shown. */
    activity = new AbortController();

    /** @param {HTMLElement} root An element that the library wrote. */
    constructor(root) {
        const part = (/** @type {string} */ selector) =>
            /** @type {HTMLElement} */ (root.querySelector(selector));
        /** @type {Tables} */
        const tables = JSON.parse(part("script").textContent ?? "");
        root.insertAdjacentHTML("afterbegin", FRAME);
        this.root = root;
        this.tables = tables;
        this.adviser = new Adviser(tables);
        this.view = new View(part(".stage"), root, tables);
        this.watcher = new Watcher(this);
        this.hand = new Hand(this);
        this.status = part(".status");
        this.tabs = [...part(".modes").querySelectorAll("button")];
        this.buttons = [...part(".controls").querySelectorAll("button")];
        this.slider = /** @type {HTMLInputElement} */ (part("input"));
        this.slider.oninput = () => this.watcher.seek(this.slider.valueAsNumber);
        this.tabs[0].onclick = () => this.watcher.show();
        this.tabs[1].onclick = () => this.hand.show();
        part(".key").innerHTML = tables.key;
        const isPlayable = Boolean(tables.jumps ?? tables.graph);
        if (!isPlayable) {
            part(".modes").hidden = tables.noun === "peg";
            part(".modes").textContent =
                "This puzzle has too many positions to be played in a page. To play it, use pegs chess play.";
        }
        root.tabIndex = -1;
        // The keyboard brings the whole player into view, with its messages and its buttons.
        root.addEventListener("focusin", () => {
            if (root.querySelector(":focus-visible") && root.offsetHeight < innerHeight) {
                root.scrollIntoView({ block: "nearest" });
            }
        });
        root.onkeydown = (event) => this.keepArrows(event);
        root.classList.add("live");
        (isPlayable && root.closest(".pegs-challenge") ? this.hand : this.watcher).show();
    }

    /**
     * Keeps the arrow keys from turning the book's page. Off the board, they step through the solution.
     * @param {KeyboardEvent} event
     */
    keepArrows(event) {
        const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (steps && !event.altKey && !event.metaKey) {
            event.stopPropagation();
            if (!this.slider.hidden && !event.defaultPrevented && event.target !== this.slider) {
                this.watcher.seek(this.watcher.made + steps);
            }
        }
    }

    /**
     * Shows a scene, on the screen and to a screen reader. It gives a signal that the next one aborts.
     * @param {Scene} scene
     */
    show(scene) {
        const { actions, progress } = scene;
        this.activity.abort();
        this.activity = new AbortController();
        this.buttons.forEach((button, place) => {
            const [name, act] = Object.entries(actions)[place] ?? [];
            // Unlike `disabled`, this does not take the keyboard's focus away.
            button.ariaDisabled = String(!act);
            Object.assign(button, { textContent: name, hidden: !name, onclick: act || null });
        });
        const { made: value, total: max } = progress ?? { made: 0, total: 0 };
        Object.assign(this.slider, { max, value, disabled: max === 0, hidden: !progress });
        this.tabs[0].ariaPressed = String(Boolean(progress));
        this.tabs[1].ariaPressed = String(!progress);
        this.root.classList.toggle("won", scene.isWon ?? false);
        this.view.show(scene);
        // A screen reader could not keep up with a solution that plays by itself.
        this.status.ariaLive = actions.Pause ? "off" : "polite";
        this.status.textContent = scene.words;
        return this.activity.signal;
    }

    /**
     * Shows a scene while it searches a position, and then acts on the advice, unless the reader
     * has done something else meanwhile.
     * @param {Scene} scene
     * @param {Position} position
     * @param {(advice: Advice) => void} act
     */
    async ponder(scene, position, act) {
        const signal = this.show(scene);
        const advice = await this.adviser.ponder(position, signal);
        if (!signal.aborted) {
            act(advice);
        }
    }

    /**
     * Sets the board up again with only one hole empty, and tells whether there is such a start. A
     * game by hand that has begun is kept.
     * @param {number} hole
     */
    pick(hole) {
        const { starts, cells, jumps } = this.tables;
        let start = starts.find((it) => it.hole === hole);
        if (!start && jumps) {
            const board = put("o".repeat(cells.length), hole, "x");
            start = { hole, board, node: 0, solution: null };
            starts.push(start);
        }
        if (start) {
            Object.assign(this.watcher, { start, made: 0 });
            if (this.hand.line.length === 1) {
                this.hand.begin(start);
            }
        }
        return Boolean(start);
    }
}

// The print view joins chapters, so it holds this script more than once.
for (const root of document.querySelectorAll(".pegs-player:not(.live)")) {
    new Player(/** @type {HTMLElement} */ (root));
}
