// Watching a solution.

/* global addButton, after, enable, make, opening */
/* exported Watcher */

/** How long each move of a solution stays on the screen while it plays, in milliseconds. */
const BEAT = 1150;

/** A watcher steps through the solution of the player's start. */
class Watcher {
    /** How many moves have been made. */
    made = 0;
    /** @type {number | undefined} The timer, while the solution plays by itself. */
    timer = undefined;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        this.panel = make(player.root, "div", { class: "controls" });
        this.restart = addButton(this.panel, "Restart", () => this.seek(0));
        this.back = addButton(this.panel, "Back", () => this.seek(this.made - 1));
        this.toggle = addButton(this.panel, "Play", () =>
            this.timer ? this.seek(this.made) : this.play(),
        );
        this.step = addButton(this.panel, "Step", () => this.seek(this.made + 1));
        this.slider = make(this.panel, "input", { type: "range", "aria-label": "Moves made" });
        this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
        this.toggle.className = "main";
        this.addKey();
    }

    /** Explains the marks of a move. */
    addKey() {
        const { game, art } = this.player.tables;
        const token = art.tokens[art.tokens.length - 1];
        const entries =
            game === "pegs"
                ? [
                      [token.moving, "jumps"],
                      [token.taken, "is jumped"],
                      [art.landing, "landing hole"],
                  ]
                : [
                      [token.moving, "captures"],
                      [token.taken, "is captured"],
                  ];
        const shown = entries.map(
            ([shape, words]) => `<span><svg viewBox="-20 -20 40 40">${shape}</svg>${words}</span>`,
        );
        make(this.panel, "div", { class: "key", "aria-hidden": "true" }).innerHTML = shown.join("");
    }

    /** The moves to watch: none, if there is no solution. */
    get moves() {
        return this.player.start.solution ?? [];
    }

    /**
     * Stops, and shows the board after so many moves.
     * @param {number} made
     */
    seek(made) {
        this.pause();
        this.goTo(Math.max(0, Math.min(made, this.moves.length)));
    }

    /** Plays the rest of the solution, or all of it if none is left. */
    play() {
        const advance = () =>
            this.made + 1 < this.moves.length ? this.goTo(this.made + 1) : this.seek(this.made + 1);
        this.timer = setInterval(advance, BEAT);
        this.toggle.textContent = "Pause";
        // A screen reader could not keep up.
        this.player.status.setAttribute("aria-live", "off");
        if (this.made === this.moves.length) {
            this.goTo(0);
        } else {
            advance();
        }
    }

    /** Stops the solution from playing by itself. */
    pause() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.toggle.textContent = "Play";
        this.player.status.setAttribute("aria-live", "polite");
    }

    /**
     * Shows the board after so many moves, with the next one marked.
     * @param {number} made
     */
    goTo(made) {
        const { player, moves } = this;
        const stages = [opening(player.start)];
        moves.forEach((move, number) => stages.push(after(player.tables, stages[number], move)));
        const arrival =
            made === this.made + 1
                ? { move: moves[this.made], before: stages[this.made].board }
                : undefined;
        this.made = made;
        [this.restart, this.back].forEach((button) => enable(button, made > 0));
        enable(this.toggle, moves.length > 0);
        enable(this.step, made < moves.length);
        Object.assign(this.slider, {
            max: moves.length,
            value: made,
            disabled: moves.length === 0,
        });
        player.view.show({ board: stages[made].board, move: moves[made] }, arrival);
        player.say(this.commentary(stages[made]));
    }

    /**
     * Says what is about to happen in a position of the solution.
     * @param {Position} position
     */
    commentary({ board }) {
        const { player, moves, made } = this;
        const offer =
            made === 0 && player.canPick ? " Pick any hole to start with that one empty." : "";
        if (!player.start.solution) {
            return player.start.why + offer;
        }
        if (made === moves.length) {
            const last = player.where(board.search(/[^.]/));
            return `Solved in ${made} ${made === 1 ? "move" : "moves"}. The last ${player.noun} stands ${last}.`;
        }
        return `Move ${made + 1} of ${moves.length}: ${player.inWords(board, moves[made])}.${offer}`;
    }

    /**
     * Starts afresh with a cell as the first hole, where the reader may pick one.
     * @param {number} cell
     */
    press(cell) {
        if (this.player.canPick) {
            this.player.pick(cell);
        }
    }

    /** Shows where the solution has got to. */
    show() {
        this.seek(this.made);
    }
}
