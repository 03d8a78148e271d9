// What the player knows of a game. Every answer here is looked up in the library's tables.

/* exported after, between, counted, effect, inWords, isWon, movesFrom, where, whyIllegal */

/**
 * A move is the numbers of three cells: where a token starts, where one is taken, and where the
 * first ends. A token is a peg or a chessman. In chess the last two cells are the same.
 * @typedef {[from: number, taken: number, to: number]} Move
 *
 * A refusal is a move that no pattern explains, with the number of its reason in the middle.
 * @typedef {[from: number, reason: number, to: number]} Refusal
 *
 * A position is the letter on each cell, with "x" for none, and its place in the graph, or else 0.
 * @typedef {{board: string, node: number}} Position
 *
 * A start is a position to begin from. The reader gets it by picking its `hole`, if it has one. It
 * has any moves that are known to win it, or else it may say `why` there are none.
 * @typedef {Position & {hole: number | null, solution: Move[] | null, why?: string | null,
 *     recording?: Recording}} Start
 */

/**
 * A recording is what became of moves that were made elsewhere, and need not win.
 * @typedef {object} Recording
 * @property {string[]} boards The board before each move, and after the last.
 * @property {number[]} wrong The cells to mark as wrong at the end.
 * @property {string} preface What to say before each move.
 * @property {string} ending What to say at the end.
 */

/**
 * A moment is all that is known of one position in a graph.
 * @typedef {object} Moment
 * @property {string} board
 * @property {string | null} unfinished Any words for why it is not won, or null if it is.
 * @property {Move[]} moves
 * @property {number[]} next The node to which each of those leads.
 * @property {Refusal[]} refusals
 */

/**
 * The tables are all that the library says about one board. Its rules are `jumps` or a `graph`,
 * and with neither it can only be watched.
 * @typedef {object} Tables
 * @property {"peg" | "piece"} noun
 * @property {{name: string, x: number, y: number}[]} cells Each hole or square, in reading order.
 * @property {number} pitch The distance between two cells in a row.
 * @property {Record<string, Record<string, string>>} tokens For each letter: its name, and its SVG
 *     when it is Plain, or marked as Moving, Taken, Landing or Wrong.
 * @property {boolean} hasKinds Whether there are several kinds of peg.
 * @property {Record<string, string>} arrows The SVG for a move that goes so far right and down.
 * @property {string} key The HTML that explains the picture.
 * @property {string[]} ratings The verdict on one token left, on two, and so on.
 * @property {number | null} finish The cell in which the last peg must stand, if any.
 * @property {string} reminder A rule that is easy to forget, or nothing.
 * @property {Start[]} starts The first is the one that the page opens with.
 * @property {Move[]} [jumps] For plain pegs: every jump that the board has room for.
 * @property {Refusal[]} [refusals] And those that wood is in the way of.
 * @property {Moment[]} [graph] For any other game: every position, unless there are too many.
 * @property {Record<string, string>} patterns Why a move is refused, with {from}, {taken} and {to}
 *     for its cells. A letter has the words for that token, and "usual" those for any other.
 * @property {string[]} reasons The words for each refusal.
 */

/**
 * Finds the one of some moves or refusals that goes from one cell to another.
 * @param {Move[] | undefined} moves
 * @param {number} from
 * @param {number} to
 */
function between(moves, from, to) {
    return moves?.find((move) => move[0] === from && move[2] === to);
}

/**
 * Lists the moves that the tables have for a position.
 * @param {Tables} tables
 * @param {Position} position
 */
function movesFrom({ graph, jumps = [] }, { board, node }) {
    const isOpen = (/** @type {Move} */ jump) =>
        board[jump[0]] === "o" && board[jump[1]] === "o" && board[jump[2]] === "x";
    return graph ? graph[node].moves : jumps.filter(isOpen);
}

/**
 * Gives the position that a move leaves behind.
 * @param {Tables} tables
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
function after({ graph }, { board, node }, [from, taken, to]) {
    if (!graph) {
        return { board: put(put(put(board, from, "x"), taken, "x"), to, board[from]), node };
    }
    const { moves, next } = graph[node];
    const reached = next[moves.findIndex((move) => move[0] === from && move[2] === to)];
    return { board: graph[reached].board, node: reached };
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
 * Tells whether a position is won: by the graph, or else with one peg left in any finishing hole.
 * @param {Tables} tables
 * @param {Position} position
 */
function isWon({ finish, graph }, { board, node }) {
    const last = board.lastIndexOf("o");
    const isAlone = board.indexOf("o") === last && last === (finish ?? last);
    return graph ? graph[node].unfinished === null : isAlone;
}

/**
 * Says which rule stops the token on one cell from going to another.
 * @param {Tables} tables
 * @param {Position} position
 * @param {number} from A cell with a token on it.
 * @param {number} to A cell to which that token has no move.
 */
function whyIllegal({ cells, graph, jumps, refusals, patterns, reasons }, position, from, to) {
    const { board, node } = position;
    const refusal = between(graph?.[node].refusals ?? refusals, from, to);
    const taken = between(jumps, from, to)?.[1];
    let pattern = patterns[board[from]] ?? patterns.usual;
    if (refusal) {
        pattern = reasons[refusal[1]];
    } else if (taken !== undefined) {
        pattern = board[taken] === "x" ? patterns.nothingJumped : patterns.occupied;
    } else if (board[to] === "x") {
        pattern = patterns.nothingThere ?? pattern;
    }
    return pattern
        .replace("{from}", cells[from].name)
        .replace("{taken}", cells[taken ?? to].name)
        .replace("{to}", cells[to].name);
}

/**
 * Says where something stands: at a hole, or on a square.
 * @param {Tables} tables
 * @param {number} cell
 */
function where({ noun, cells }, cell) {
    return `${noun === "peg" ? "at" : "on"} ${cells[cell].name}`;
}

/**
 * Describes a move on a board as one would say it.
 * @param {Tables} tables
 * @param {string} board
 * @param {Move} move
 */
function inWords({ noun, cells, tokens }, board, move) {
    const [from, taken, to] = move.map((cell) => cells[cell].name);
    const [mover, victim] = move.map((cell) => tokens[board[cell]]?.name);
    return noun === "peg"
        ? `${from} over ${taken} into ${to}`
        : `${mover} on ${from} takes ${victim} on ${to}`;
}

/**
 * Says what becomes of the jumped peg, in a game with several kinds of peg.
 * @param {Tables} tables
 * @param {string} board The board before the move.
 * @param {Move} move
 * @param {string} next The board after it.
 */
function effect(tables, board, [, taken], next) {
    const [was, is] = [board, next].map((it) => tables.tokens[it[taken]]?.name);
    const fate = next[taken] === "x" ? "is removed" : `stays, and is now a ${is}`;
    const isTold = tables.hasKinds && board[taken] !== "x";
    return isTold ? `The ${was} ${where(tables, taken)} ${fate}.` : "";
}

/**
 * Writes a number with its noun, in the singular or the plural.
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
    return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
