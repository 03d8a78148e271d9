// Knowing whether a position can be won, and how, without ever freezing the page.

/* global after, movesFrom, opening, search */
/* exported Adviser */

/**
 * How much a search may do: after every move, and when a hint is asked for. The unit is one jump
 * tried, times the jumps that the board has room for, so that all boards take about as long.
 */
const [GLANCE, LONG_LOOK] = [1e6, 3e8];

/** How long a search runs before the page has a turn, in milliseconds. */
const SLICE = 20;

/**
 * Advice is a move that keeps a win in reach, or that there is provably none, or neither.
 * @typedef {Move | "lost" | "unknown"} Advice
 */

/** An adviser works out advice, and remembers all that it has found. */
class Adviser {
    /** @type {Map<string, Advice>} */
    known = new Map();

    /** @param {Tables} tables */
    constructor(tables) {
        this.tables = tables;
        this.learnStart(tables.starts[0]);
    }

    /**
     * Remembers what the library says of a start.
     * @param {Start} start
     */
    learnStart(start) {
        this.learn(opening(start), start.solution ?? (start.why ? "lost" : []));
    }

    /**
     * Remembers what a search found for a position, and for each one on the way to its win.
     * @param {Position} position
     * @param {Move[] | "lost" | "unknown"} found
     */
    learn(position, found) {
        for (const advice of typeof found === "string" ? [found] : found) {
            this.known.set(position.board + position.node, advice);
            position = typeof advice === "string" ? position : after(this.tables, position, advice);
        }
    }

    /**
     * Gives the advice that needs no search: what was found before, or is in a graph.
     * @param {Position} position
     * @returns {Advice | undefined}
     */
    recall(position) {
        const { tables } = this;
        const known = this.known.get(position.board + position.node);
        if (known || !tables.winnable) {
            return known;
        }
        const wins = (/** @type {Move} */ move) =>
            tables.winnable?.includes(after(tables, position, move).node);
        return movesFrom(tables, position).find(wins) ?? "lost";
    }

    /**
     * Searches a position with so much work, unless it is known. It pauses every 100 jumps.
     * @param {Position} position
     * @param {number} work
     */
    *study(position, work) {
        const steps = search(this.tables, position);
        for (; work > 0 && !this.recall(position); work -= 100 * (this.tables.jumps?.length || 1)) {
            for (let tried = 0; tried < 100; tried++) {
                const { done, value } = steps.next();
                if (done) {
                    return this.learn(position, value);
                }
            }
            yield;
        }
    }

    /**
     * Gives advice at once, after a search that is too short to be noticed.
     * @param {Position} position
     * @returns {Advice}
     */
    glance(position) {
        Array.from(this.study(position, GLANCE));
        return this.recall(position) ?? "unknown";
    }

    /**
     * Gives advice after a search of up to some seconds, which stops early if it is called off.
     * @param {Position} position
     * @param {AbortSignal} signal
     * @returns {Promise<Advice>}
     */
    async ponder(position, signal) {
        const steps = this.study(position, LONG_LOOK);
        let deadline = performance.now() + SLICE;
        while (!signal.aborted && !steps.next().done) {
            if (performance.now() > deadline) {
                await new Promise((resume) => setTimeout(resume));
                deadline = performance.now() + SLICE;
            }
        }
        return this.recall(position) ?? "unknown";
    }

    /**
     * Lists the moves that are known to win a position.
     * @param {Position} position
     * @returns {Move[]}
     */
    solution(position) {
        const advice = this.recall(position);
        return Array.isArray(advice)
            ? [advice, ...this.solution(after(this.tables, position, advice))]
            : [];
    }
}
