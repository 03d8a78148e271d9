// Watching a solution.

/* global after, counted, effect, inWords, where */
/* exported Watcher */

/** How long each move of a solution stays on the screen while it plays, in milliseconds. */
const BEAT = 1150;

/** A watcher steps through the solution of one start, or through a recording. */
class Watcher {
    /** How many moves have been made. */
    made = 0;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        this.start = player.tables.starts[0];
    }

    /** Shows where the solution has got to, and first looks for one if nothing is known of it. */
    show() {
        const { player, start } = this;
        if (start.solution || start.why) {
            return this.seek(this.made);
        }
        player.ponder({ ...this.scene(), words: "Looking for a solution…" }, start, (advice) => {
            if (advice === "lost") {
                start.why = "This start has no solution: every order of moves was tried.";
            } else if (advice !== "unknown") {
                start.solution = advice;
            }
            this.seek(0);
        });
    }

    /**
     * Shows the board after so many moves, and goes on from there by itself if it is playing.
     * @param {number} wanted
     */
    seek(wanted, isPlaying = false) {
        const [was, total] = [this.made, this.start.solution?.length ?? 0];
        this.made = Math.max(0, Math.min(wanted, total));
        const goesOn = isPlaying && this.made < total;
        const signal = this.player.show(this.scene(goesOn, this.made === was + 1));
        if (goesOn) {
            setTimeout(() => signal.aborted || this.seek(this.made + 1, true), BEAT);
        }
    }

    /**
     * Gives the board as it is now, with the next move marked.
     * @param isPlaying Whether the solution is playing by itself.
     * @param isArriving Whether the last move has only just been made.
     * @returns {Scene}
     */
    scene(isPlaying = false, isArriving = false) {
        const { player, start, made } = this;
        const moves = start.solution ?? [];
        /** @type {Position[]} */
        const line = [start];
        moves.forEach((move, number) => line.push(after(player.tables, line[number], move)));
        const boards = start.recording?.boards ?? line.map(({ board }) => board);
        const isOver = made === moves.length;
        const play = () => this.seek(isOver ? 0 : made + 1, true);
        const canPick = made === 0 && player.tables.starts.length > 1;
        const offer = canPick ? " Pick any hole to start with that one empty." : "";
        return {
            board: boards[made],
            words: this.commentary(boards[made], boards[made + 1]) + offer,
            actions: {
                Restart: made > 0 && (() => this.seek(0)),
                Back: made > 0 && (() => this.seek(made - 1)),
                ...(isPlaying ? { Pause: () => this.seek(made) } : { Play: moves[0] && play }),
                Step: !isOver && (() => this.seek(made + 1)),
            },
            press: (cell) => this.press(cell),
            arrival: isArriving ? { move: moves[made - 1], before: boards[made - 1] } : undefined,
            move: moves[made],
            wrong: isOver ? start.recording?.wrong : [],
            progress: { made, total: moves.length },
        };
    }

    /**
     * Says what is about to happen on a board of the solution.
     * @param {string} board
     * @param {string} next The board after that, if there is one.
     */
    commentary(board, next) {
        const { tables } = this.player;
        const { solution, why, recording } = this.start;
        if (!solution) {
            return why ?? "The search can't tell whether this start can be won.";
        }
        if (this.made === solution.length) {
            const last = () =>
                `The last ${tables.noun} stands ${where(tables, board.search(/[^x]/))}.`;
            return recording?.ending ?? `Solved in ${counted(this.made, "move")}. ${last()}`;
        }
        const move = solution[this.made];
        const told = `Move ${this.made + 1} of ${solution.length}: ${inWords(tables, board, move)}.`;
        return `${recording?.preface ?? ""} ${told} ${effect(tables, board, move, next)}`.trim();
    }

    /**
     * Starts again with a cell as the first hole, where the reader may pick one.
     * @param {number} cell
     */
    press(cell) {
        const { player } = this;
        if (player.tables.starts.length === 1) {
            return;
        }
        if (player.pick(cell)) {
            return this.show();
        }
        const words = `There is nothing to show for a first hole ${where(player.tables, cell)}.`;
        player.show({ ...this.scene(), words });
    }
}
