// What the player knows of a game. Every answer here is looked up in the library's tables.

/* exported after, canWin, hintFor, isWon, movesFrom, opening, tokensLeft */

/**
 * A move is the numbers of three cells: where a token starts, where one is taken, and where the
 * first ends. A token is a peg or a chessman. In chess the last two cells are the same.
 * @typedef {[from: number, taken: number, to: number]} Move
 */

/**
 * A position is one moment of a game.
 * @typedef {object} Position
 * @property {string} board The letter of the token on each cell, or "." for none.
 * @property {number} node Its place in the graph, if the tables have one.
 */

/**
 * A start is one way to set the board up.
 * @typedef {object} Start
 * @property {number | null} hole The cell that the reader picks to get it, if any.
 * @property {string} board As in a position.
 * @property {Move[] | null} solution Moves that win it, if any are known.
 * @property {string} why A sentence that explains a missing solution.
 */

/**
 * A token's art is its letter, its name, and the SVG for each way in which it is shown.
 * @typedef {{letter: string, name: string, plain: string, moving: string, taken: string}} TokenArt
 */

/**
 * The tables are all that the library says about one board.
 * @typedef {object} Tables
 * @property {"pegs" | "chess" | "solo"} game
 * @property {boolean} isChallenge Whether the reader should try it before seeing any move.
 * @property {{name: string, x: number, y: number}[]} cells Each hole or square, in reading order.
 * @property {{pitch: number, landing: string, tokens: TokenArt[]}} art
 * @property {string[]} ratings The verdict on one token left, on two, and so on.
 * @property {Start[]} starts The first is the one that the page opens with.
 * @property {number | null} finish The cell in which the last peg must stand, if any.
 * @property {Move[] | null} jumps For pegs: every jump that the board has room for.
 * @property {[from: number, to: number, next: number][][] | null} graph For chess: the captures
 *     in each position, unless there are too many positions.
 * @property {number[] | null} winnable The key of each position that can be won, if known: its
 *     place in the graph, or else its pegs as binary digits.
 */

/**
 * Gives the position before the first move.
 * @param {Start} start
 * @returns {Position}
 */
function opening(start) {
    return { board: start.board, node: 0 };
}

/**
 * Lists the moves that the tables have for a position.
 * @param {Tables} tables
 * @param {Position} position
 * @returns {Move[]}
 */
function movesFrom({ graph, jumps }, { board, node }) {
    if (graph) {
        return graph[node].map(([from, to]) => [from, to, to]);
    }
    return (jumps ?? []).filter((jump) => jump.map((cell) => board[cell]).join("") === "oo.");
}

/**
 * Gives the position that a move leaves behind.
 * @param {Tables} tables
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
function after({ graph }, { board, node }, [from, taken, to]) {
    const letters = [...board];
    letters[from] = letters[taken] = ".";
    letters[to] = board[from];
    const edge = graph?.[node].find(([start, end]) => start === from && end === to);
    return { board: letters.join(""), node: edge?.[2] ?? 0 };
}

/**
 * Counts the pegs or pieces of a position.
 * @param {Position} position
 * @returns {number}
 */
function tokensLeft({ board }) {
    return board.replaceAll(".", "").length;
}

/**
 * Tells whether one token is left, in the finishing hole if there is one.
 * @param {Tables} tables
 * @param {Position} position
 * @returns {boolean}
 */
function isWon({ finish }, position) {
    return tokensLeft(position) === 1 && (finish === null || position.board[finish] !== ".");
}

/**
 * Tells whether a position can still be won, or gives null if the tables do not say.
 * @param {Tables} tables
 * @param {Position} position
 * @returns {boolean | null}
 */
function canWin({ graph, winnable }, { board, node }) {
    const key = graph ? node : parseInt(board.replaceAll("o", "1").replaceAll(".", "0"), 2);
    return winnable && winnable.includes(key);
}

/**
 * Finds a move that keeps a win in reach: the solution's own, if that passes through the position.
 * @param {Tables} tables
 * @param {Start} start
 * @param {Position} position
 * @returns {Move | undefined}
 */
function hintFor(tables, start, position) {
    let stage = opening(start);
    for (const move of start.solution ?? []) {
        if (stage.board === position.board && stage.node === position.node) {
            return move;
        }
        stage = after(tables, stage, move);
    }
    return movesFrom(tables, position).find((move) =>
        canWin(tables, after(tables, position, move)),
    );
}
