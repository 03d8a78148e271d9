// Finding a hint: a beam search, which knows only the moves that are in the tables.

/* global after, isWon, movesFrom */
/* exported search */

/** The most positions that a search keeps after each move, which bounds its memory. */
const WIDEST = 16_384;

/**
 * Advice is moves that win a position, or that there are provably none, or neither.
 * @typedef {Move[] | "lost" | "unknown"} Advice
 *
 * A trail is a position, with how the search came to it.
 * @typedef {Position & {score: number, last?: {move: Move, before: Trail}}} Trail
 */

/**
 * Looks for moves that win a position. It pauses after each move that it tries, so its caller
 * decides how long it runs. It gives "lost" only after a search that left no position out.
 * @param {Tables} tables
 * @param {Position} position
 * @returns {Generator<void, Advice>}
 */
function* search(tables, position) {
    // A graph is small, so all its positions tie, and none is left out.
    const untidiness = tables.graph ? () => 0 : scorer(tables);
    for (let width = 4; width <= WIDEST; width *= 4) {
        /** @type {Trail[]} */
        let beam = [{ ...position, score: 0 }];
        let isWhole = true;
        const met = new Set();
        while (beam.length > 0) {
            const next = [];
            for (const before of beam) {
                if (isWon(tables, before)) {
                    return movesTo(before);
                }
                for (const move of movesFrom(tables, before)) {
                    const { board, node } = after(tables, before, move);
                    if (!met.has(node || board)) {
                        met.add(node || board);
                        next.push({
                            board,
                            node,
                            score: untidiness(board),
                            last: { move, before },
                        });
                    }
                    yield;
                }
            }
            // Plain pegs never come back to a board, so these need not be kept.
            if (tables.jumps) {
                met.clear();
            }
            beam = tidiest(next, width);
            isWhole &&= beam.length === next.length;
        }
        if (isWhole) {
            return "lost";
        }
    }
    return "unknown";
}

/**
 * Lists the moves of a trail, from the first.
 * @param {Trail} trail
 * @returns {Move[]}
 */
function movesTo({ last }) {
    return last ? [...movesTo(last.before), last.move] : [];
}

/**
 * Keeps so many trails with the lowest scores, and any that tie with them.
 * @param {Trail[]} trails
 * @param {number} width
 */
function tidiest(trails, width) {
    const worst = new Float64Array(trails.map(({ score }) => score)).sort()[width - 1] ?? Infinity;
    return trails.filter(({ score }) => score <= worst);
}

/**
 * Makes the function that scores a board. Pegs cost more when they are far from one another or from
 * the finish, when they stand beside empty holes, and where nothing can jump over them.
 * @param {Tables} tables
 * @returns {(board: string) => number}
 */
function scorer({ cells, jumps = [], finish, pitch }) {
    const target = cells[finish ?? 0];
    const holes = cells.map(({ x, y }, cell) => ({
        right: (x - target.x) / pitch,
        down: (y - target.y) / pitch,
        corner: jumps.some(([, over]) => over === cell) ? 0 : 5,
        neighbours: jumps.filter(([from]) => from === cell).map(([, over]) => over),
    }));
    return (board) => {
        let [cost, right, down, pegs] = [0, 0, 0, 0];
        for (let cell = 0; cell < holes.length; cell++) {
            if (board[cell] === "o") {
                const hole = holes[cell];
                cost += hole.right ** 2 + hole.down ** 2 + hole.corner;
                right += hole.right;
                down += hole.down;
                pegs++;
                for (const neighbour of hole.neighbours) {
                    cost += board[neighbour] === "o" ? 0 : 1.5;
                }
            }
        }
        // This turns the spread about the target into the spread about the pegs' own centre.
        return finish === null ? cost - (right ** 2 + down ** 2) / pegs : cost;
    };
}
