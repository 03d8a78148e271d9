// What the player knows of a game. Every answer here is looked up in the library's tables.

/* exported after, isAimed, isWon, movesFrom, opening, put, tokensLeft, whyIllegal */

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
 * @property {string | null} [why] A sentence that says why there is no solution, if that is known.
 * @property {Recording} [recording] What became of moves that were made elsewhere, and need not win.
 */

/**
 * A recording is what is shown of a start whose moves can only be watched.
 * @typedef {object} Recording
 * @property {string[]} boards The board before each move, and after the last.
 * @property {number[]} wrong The cells to mark as wrong at the end.
 * @property {string} preface What to say before each move.
 * @property {string} ending What to say at the end.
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
 * @property {{pitch: number, landing: string, wrong: string, goal: string, tokens: TokenArt[]}} art
 * @property {string[]} ratings The verdict on one token left, on two, and so on.
 * @property {number | null} finish The cell in which the last peg must stand, if any.
 * @property {Start[]} starts The first is the one that the page opens with.
 * @property {Move[]} [jumps] For plain pegs: every jump that the board has room for.
 * @property {[from: number, to: number, next: number, taken?: number][][]} [graph] For any
 *     other game: the moves in each position, unless there are too many positions.
 * @property {string[]} [boards] For an assignment's game: the board of each node.
 * @property {(string | null)[]} [unfinished] And the reason why each is not won, unless it is.
 * @property {number[]} [winnable] The nodes of the graph that can be won.
 * @property {Refusals} refusals For a game that can be played by hand.
 */

/**
 * Refusals say why each illegal move is not allowed.
 * @typedef {object} Refusals
 * @property {Record<string, string>} patterns Why a move is refused, with {from}, {taken} and {to}
 *     for its cells: "nothingTaken", "occupied", or the letter of a token that can't go that way.
 *     An assignment's game has just "usual".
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
        return graph[node].map(([from, to, , taken]) => [from, taken ?? to, to]);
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
function after({ graph, boards }, { board, node }, [from, taken, to]) {
    const next = graph?.[node].find(([start, end]) => start === from && end === to)?.[2] ?? 0;
    return {
        board: boards?.[next] ?? put(put(put(board, from, "."), taken, "."), to, board[from]),
        node: next,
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
 * Tells whether a position is won: by the tables, or else with one token left in any finishing hole.
 * @param {Tables} tables
 * @param {Position} position
 * @returns {boolean}
 */
function isWon({ finish, unfinished }, position) {
    if (unfinished) {
        return unfinished[position.node] === null;
    }
    return tokensLeft(position) === 1 && (finish === null || position.board[finish] !== ".");
}

/**
 * Tells whether one cell is a jump away from another, so that to press both is to try a move.
 * @param {Tables} tables
 * @param {Position} position
 * @param {number} from
 * @param {number} to
 */
function isAimed({ jumps, refusals }, { node }, from, to) {
    const pairs = jumps?.map((jump) => [jump[0], jump[2]]) ?? refusals.exceptions[node] ?? [];
    return pairs.some(([start, end]) => start === from && end === to);
}

/**
 * Says which rule stops the token on one cell from going to another.
 * @param {Tables} tables
 * @param {Position} position
 * @param {number} from A cell with a token on it.
 * @param {number} to A cell to which that token has no move.
 * @returns {string}
 */
function whyIllegal({ cells, jumps, refusals }, { board, node }, from, to) {
    const { patterns, exceptions, reasons } = refusals;
    const exception = exceptions[node]?.find(([start, end]) => start === from && end === to);
    if (exception || patterns.usual) {
        return exception ? reasons[exception[2]] : patterns.usual;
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
