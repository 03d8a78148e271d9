// One board in a page, which can be watched or played by hand.

/* global Adviser, Hand, View, Watcher, addButton, make, put */

/** A player is one board in a page, which the reader either watches or plays by hand. */
class Player {
    /** What calls off the search that is under way, if there is one. */
    searching = new AbortController();

    /** @param {HTMLElement} root An element that the library wrote. */
    constructor(root) {
        /** @type {Tables} */
        this.tables = JSON.parse(root.querySelector("script")?.textContent ?? "");
        this.root = root;
        this.adviser = new Adviser(this.tables);
        this.noun = this.tables.game === "pegs" ? "peg" : "piece";
        this.canPick = this.tables.starts.length > 1;
        const picture = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
        const tabs = make(root, "div", { class: "modes" });
        const stage = make(root, "div", { class: "stage" });
        this.view = new View(stage, picture, this.tables, (cell) => this.mode.press(cell));
        this.bar = make(root, "div", { class: "bar" });
        this.watcher = new Watcher(this);
        this.hand = new Hand(this);
        this.status = make(this.bar, "p", { class: "status", role: "status" });
        this.addKey();
        /** @type {Watcher | Hand} */
        this.mode = this.watcher;
        this.watchTab = addButton(tabs, "Watch", () => this.enter(this.watcher));
        this.handTab = addButton(tabs, "Play by hand", () => this.enter(this.hand));
        const isPlayable = Boolean(this.tables.jumps ?? this.tables.graph);
        if (!isPlayable) {
            tabs.hidden = this.noun === "peg";
            tabs.replaceChildren(
                "This puzzle has too many positions to be played in a page. To play it, use pegs chess play.",
            );
        }
        root.tabIndex = -1;
        // The keyboard brings the whole player into view, with its messages and its buttons.
        root.addEventListener("focusin", () => {
            if (root.querySelector(":focus-visible") && root.offsetHeight < innerHeight) {
                root.scrollIntoView({ block: "nearest" });
            }
        });
        root.classList.add("live");
        root.onkeydown = (event) => this.keepArrows(event);
        this.enter(isPlayable && root.closest(".pegs-challenge") ? this.hand : this.watcher);
    }

    /** Explains the marks of a move, the goal if there is one, and each kind of peg. */
    addKey() {
        const { art, finish } = this.tables;
        const { moving, taken } = art.tokens.find((it) => it.letter === "o") ?? art.tokens[0];
        const kinds = art.tokens.length > 1 ? art.tokens.map((it) => [it.plain, it.name]) : [];
        const entries =
            this.noun === "peg"
                ? [
                      ...kinds,
                      ...(finish === null ? [] : [[art.goal, "goal"]]),
                      [moving, "jumps"],
                      [taken, "is jumped"],
                      [art.landing, "landing hole"],
                  ]
                : [
                      [moving, "captures"],
                      [taken, "is captured"],
                  ];
        const key = make(this.root, "div", { class: "key", "aria-hidden": "true" });
        for (const [shape, words] of entries) {
            const picture = `<svg viewBox="-22 -22 44 44" text-anchor="middle">${shape}</svg>`;
            make(key, "span", {}, words).insertAdjacentHTML("afterbegin", picture);
        }
    }

    /**
     * Keeps the arrow keys from turning the book's page. Off the board, they step through the solution.
     * @param {KeyboardEvent} event
     */
    keepArrows(event) {
        const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (steps && !event.altKey && !event.metaKey) {
            event.stopPropagation();
            if (
                this.mode === this.watcher &&
                !event.defaultPrevented &&
                event.target !== this.watcher.slider
            ) {
                this.watcher.seek(this.watcher.made + steps);
            }
        }
    }

    /**
     * Switches to watching or to playing by hand. Each keeps its place meanwhile.
     * @param {Watcher | Hand} mode
     */
    enter(mode) {
        this.watcher.pause();
        this.mode = mode;
        this.watcher.panel.hidden = mode !== this.watcher;
        this.hand.panel.hidden = mode !== this.hand;
        this.watchTab.setAttribute("aria-pressed", String(mode === this.watcher));
        this.handTab.setAttribute("aria-pressed", String(mode === this.hand));
        mode.show();
    }

    /**
     * Sets the board up again, with only one hole empty. A game by hand that has begun is kept.
     * @param {number} hole
     */
    pick(hole) {
        const { starts, cells, jumps } = this.tables;
        let start = starts.find((it) => it.hole === hole);
        if (!start && !jumps) {
            this.watcher.pause();
            this.say(`There is nothing to show for a first hole at ${cells[hole].name}.`);
            return;
        }
        if (!start) {
            start = { hole, board: put("o".repeat(cells.length), hole, "."), solution: null };
            starts.push(start);
        }
        this.adviser.learnStart(start);
        Object.assign(this.watcher, { start, made: 0 });
        if (this.hand.history.length === 0) {
            this.hand.start = start;
        }
        this.mode.show();
    }

    /**
     * Says some words while it searches a position, and then acts on the advice, unless the reader
     * has done something else meanwhile.
     * @param {Position} position
     * @param {string} words
     * @param {(advice: Advice) => void} act
     */
    async ponder(position, words, act) {
        this.say(words);
        const { signal } = (this.searching = new AbortController());
        const advice = await this.adviser.ponder(position, signal);
        if (!signal.aborted) {
            act(advice);
        }
    }

    /**
     * Says where something stands: at a hole, or on a square.
     * @param {number} cell
     */
    where(cell) {
        return `${this.noun === "peg" ? "at" : "on"} ${this.tables.cells[cell].name}`;
    }

    /**
     * Describes a move as one would say it.
     * @param {string} board
     * @param {Move} move
     */
    inWords(board, move) {
        const [from, taken, to] = move.map((cell) => this.tables.cells[cell].name);
        const [mover, victim] = move.map((cell) => this.view.token(board[cell])?.name);
        return this.noun === "peg"
            ? `${from} over ${taken} into ${to}`
            : `${mover} on ${from} takes ${victim} on ${to}`;
    }

    /**
     * Says what becomes of the jumped peg, from the boards before and after a move, in a game with
     * several kinds of peg.
     * @param {Move} move
     * @param {string} before
     * @param {string} next
     */
    effect([, taken], before, next) {
        const [was, is] = [before, next].map((board) => this.view.token(board[taken])?.name);
        const fate = is ? `stays, and is now a ${is}` : "is removed";
        const hasKinds = this.noun === "peg" && this.tables.art.tokens.length > 1;
        return hasKinds && was ? `The ${was} ${this.where(taken)} ${fate}.` : "";
    }

    /**
     * Tells the reader something, on the screen and through a screen reader. That calls off any search.
     * @param {string} words
     */
    say(words, isVictory = false) {
        this.searching.abort();
        this.status.textContent = words;
        this.root.classList.toggle("won", isVictory);
    }
}

// The print view joins chapters, so it holds this script more than once.
for (const root of document.querySelectorAll(".pegs-player:not(.live)")) {
    new Player(/** @type {HTMLElement} */ (root));
}
