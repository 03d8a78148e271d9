// What the player knows of a game. Every answer here is looked up in the library's tables.

/* exported after, isWon, movesFrom, opening, put, tokensLeft, whyIllegal */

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
 * @property {string} [why] A sentence that says why there is no solution, if that is known.
 * @property {{boards: string[], wrong: number[], ending: string}} [recording] For moves that were
 *     made elsewhere, and need not win: the board before each and after the last, the cells to mark
 *     as wrong at the end, and what to say there.
 */

/**
 * A token's art is its letter, its name, and the SVG for each way in which it is shown.
 * @typedef {{letter: string, name: string, plain: string, moving: string, taken: string}} TokenArt
 */

/**
 * The tables are all that the library says about one board. Those of a recording end at `starts`.
 * @typedef {object} Tables
 * @property {"pegs" | "chess" | "solo"} game
 * @property {{name: string, x: number, y: number}[]} cells Each hole or square, in reading order.
 * @property {{pitch: number, landing: string, wrong: string, tokens: TokenArt[]}} art
 * @property {string[]} ratings The verdict on one token left, on two, and so on.
 * @property {Start[]} starts The first is the one that the page opens with.
 * @property {number | null} finish The cell in which the last peg must stand, if any.
 * @property {Move[]} [jumps] For pegs: every jump that the board has room for.
 * @property {[from: number, to: number, next: number][][] | null} [graph] For chess: the captures
 *     in each position, unless there are too many positions.
 * @property {number[] | null} [winnable] The nodes of the graph that can be won.
 * @property {Record<string, string>} patterns Why a move is refused, with {from}, {taken} and {to}
 *     for its cells: "nothingTaken", "occupied", or the letter of a token that can't go that way.
 * @property {[from: number, to: number, reason: number][][]} exceptions For each node, the moves
 *     that are refused for some other reason.
 * @property {string[]} reasons The words for those reasons.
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
    return (jumps ?? []).filter(
        (jump) => board[jump[0]] === "o" && board[jump[1]] === "o" && board[jump[2]] === ".",
    );
}

/**
 * Gives the position that a move leaves behind.
 * @param {Tables} tables
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
function after({ graph }, { board, node }, [from, taken, to]) {
    const edge = graph?.[node].find(([start, end]) => start === from && end === to);
    return {
        board: put(put(put(board, from, "."), taken, "."), to, board[from]),
        node: edge?.[2] ?? 0,
    };
}

/**
 * Gives a board with another letter on one cell.
 * @param {string} board
 * @param {number} cell
 * @param {string} letter
 */
function put(board, cell, letter) {
    return board.slice(0, cell) + letter + board.slice(cell + 1);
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
 * Says which rule stops the token on one cell from going to another.
 * @param {Tables} tables
 * @param {Position} position
 * @param {number} from A cell with a token on it.
 * @param {number} to A cell to which that token has no move.
 * @returns {string}
 */
function whyIllegal({ cells, jumps, patterns, exceptions, reasons }, { board, node }, from, to) {
    const exception = exceptions[node]?.find(([start, end]) => start === from && end === to);
    if (exception) {
        return reasons[exception[2]];
    }
    const taken = jumps ? jumps.find((jump) => jump[0] === from && jump[2] === to)?.[1] : to;
    let pattern = patterns[board[from]];
    if (taken !== undefined && board[taken] === ".") {
        pattern = patterns.nothingTaken;
    } else if (taken !== undefined && jumps) {
        pattern = patterns.occupied;
    }
    return pattern
        .replace("{from}", cells[from].name)
        .replace("{taken}", cells[taken ?? to].name)
        .replace("{to}", cells[to].name);
}
