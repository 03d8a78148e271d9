// Knowing whether a position can be won, and how, without ever freezing the page.

/* global after, search */
/* exported Adviser */

/**
 * How much a search does in one glance. The unit is one move tried, times the jumps that the board
 * has room for, so that all boards take about as long.
 */
const GLANCE = 1e6;

/** How many glances a search takes before it gives up. */
const LONG_LOOK = 300;

/** How long a search runs before the page has a turn, in milliseconds. */
const SLICE = 20;

/** An adviser works out advice, and remembers all that it has found. */
class Adviser {
    /** @type {Map<number | string, Advice>} */
    known = new Map();

    /** @param {Tables} tables */
    constructor(tables) {
        this.tables = tables;
    }

    /**
     * Remembers the advice for a position, and for each one on the way to its win.
     * @param {Position} position
     * @param {Advice} advice
     */
    learn(position, advice) {
        this.known.set(position.node || position.board, advice);
        if (Array.isArray(advice) && advice.length > 1) {
            this.learn(after(this.tables, position, advice[0]), advice.slice(1));
        }
    }

    /**
     * Gives the advice that was found before, if any was.
     * @param {Position} position
     */
    recall(position) {
        return this.known.get(position.node || position.board);
    }

    /**
     * Gives any advice that is known after a search that is too short to be noticed.
     * @param {Position} position
     * @param steps A search of that position to go on with.
     */
    glance(position, steps = search(this.tables, position)) {
        const cost = this.tables.jumps?.length || 1;
        for (let work = this.recall(position) ? 0 : GLANCE; work > 0; work -= cost) {
            const { done, value } = steps.next();
            if (done) {
                this.learn(position, value);
                break;
            }
        }
        return this.recall(position);
    }

    /**
     * Gives advice after a search of up to some seconds, which stops early if it is called off.
     * @param {Position} position
     * @param {AbortSignal} signal
     * @returns {Promise<Advice>}
     */
    async ponder(position, signal) {
        const steps = search(this.tables, position);
        let deadline = performance.now() + SLICE;
        for (let left = LONG_LOOK; left > 0 && !signal.aborted; left--) {
            const advice = this.glance(position, steps);
            if (advice) {
                return advice;
            }
            if (performance.now() > deadline) {
                await new Promise((resume) => setTimeout(resume));
                deadline = performance.now() + SLICE;
            }
        }
        return "unknown";
    }
}
