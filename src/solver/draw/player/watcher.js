// Watching a solution.

/* global addButton, after, enable, make, opening */
/* exported Watcher */

/** How long each move of a solution stays on the screen while it plays, in milliseconds. */
const BEAT = 1150;

/** A watcher steps through the solution of one start, or through a recording. */
class Watcher {
    /** How many moves have been made. */
    made = 0;
    /** @type {number | undefined} The timer, while the solution plays by itself. */
    timer = undefined;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        this.start = player.tables.starts[0];
        this.panel = make(player.bar, "div", { class: "controls" });
        this.restart = addButton(this.panel, "Restart", () => this.seek(0));
        this.back = addButton(this.panel, "Back", () => this.seek(this.made - 1));
        this.toggle = addButton(this.panel, "Play", () =>
            this.timer ? this.seek(this.made) : this.play(),
        );
        this.step = addButton(this.panel, "Step", () => this.seek(this.made + 1));
        this.slider = make(this.panel, "input", { type: "range", "aria-label": "Moves made" });
        this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
        this.toggle.className = "main";
    }

    /** The moves to watch: none, if there is no solution. */
    get moves() {
        return this.start.solution ?? [];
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
        const stages = [opening(this.start)];
        moves.forEach((move, number) => stages.push(after(player.tables, stages[number], move)));
        const boards = this.start.recording?.boards ?? stages.map(({ board }) => board);
        const wrong = made === moves.length ? this.start.recording?.wrong : [];
        const arrival =
            made === this.made + 1
                ? { move: moves[this.made], before: boards[this.made] }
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
        player.view.show({ board: boards[made], move: moves[made], wrong }, arrival);
        player.say(this.commentary(boards[made], boards[made + 1]));
    }

    /**
     * Says what is about to happen on a board of the solution.
     * @param {string} board
     * @param {string} next The board after that, if there is one.
     */
    commentary(board, next) {
        const { player, moves, made } = this;
        const offer =
            made === 0 && player.canPick ? " Pick any hole to start with that one empty." : "";
        if (!this.start.solution) {
            return (
                (this.start.why ?? "The search can't tell whether this start can be won.") + offer
            );
        }
        if (made === moves.length && this.start.recording) {
            return this.start.recording.ending + offer;
        }
        if (made === moves.length) {
            const last = player.where(board.search(/[^.]/));
            return `Solved in ${made} ${made === 1 ? "move" : "moves"}. The last ${player.noun} stands ${last}.`;
        }
        const parts = [
            this.start.recording?.preface,
            `Move ${made + 1} of ${moves.length}: ${player.inWords(board, moves[made])}.`,
            player.effect(moves[made], board, next),
        ];
        return parts.filter(Boolean).join(" ") + offer;
    }

    /**
     * Starts again with a cell as the first hole, where the reader may pick one.
     * @param {number} cell
     */
    press(cell) {
        if (this.player.canPick) {
            this.player.pick(cell);
        }
    }

    /** Shows where the solution has got to, and first looks for one if nothing is known of it. */
    show() {
        const { player, start } = this;
        this.seek(this.made);
        if (!start.solution && !start.why) {
            player.ponder(opening(start), "Looking for a solution…", (advice) => {
                if (advice === "lost") {
                    start.why = "This start has no solution: every order of moves was tried.";
                } else if (advice !== "unknown") {
                    start.solution = player.adviser.solution(opening(start));
                }
                this.seek(0);
            });
        }
    }
}
