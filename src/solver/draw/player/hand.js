// Playing by hand.

/* global after, between, counted, effect, inWords, isWon, movesFrom, where, whyIllegal */
/* exported Hand */

/** A hand is the reader's own game. */
class Hand {
    /** @type {[Start, ...Position[]]} The start, and the position after each move so far. */
    line;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        this.tables = player.tables;
        this.line = this.begin(player.tables.starts[0]);
    }

    /** The position now. */
    get position() {
        return this.line[this.line.length - 1];
    }

    /**
     * Begins a new game, and tells the adviser what is known of it.
     * @param {Start} start
     */
    begin(start) {
        if (start.solution?.length || start.why) {
            this.player.adviser.learn(start, start.solution ?? "lost");
        }
        return (this.line = [start]);
    }

    /**
     * Gives the position with nothing picked up, and some words.
     * @param {string} words
     * @returns {Scene}
     */
    scene(words) {
        const { tables, position, line } = this;
        const keep = (/** @type {number} */ length) => {
            line.length = length;
            this.show();
        };
        const actions = {
            Restart: line.length > 1 && (() => keep(1)),
            Undo: line.length > 1 && (() => keep(line.length - 1)),
            Hint: !isWon(tables, position) && (() => this.giveHint()),
            ...(tables.starts.length > 1 && { "First hole": () => this.offerHoles() }),
        };
        const press = (/** @type {number} */ cell) => this.choose(cell);
        return { board: position.board, words, actions, press };
    }

    /**
     * Makes a move if there is one, and then shows the position and says how the game stands.
     * @param {Move} [move]
     */
    show(move) {
        const { tables, position: before } = this;
        if (move) {
            this.line.push(after(tables, before, move));
        }
        const result = move ? effect(tables, before.board, move, this.position.board) : "";
        this.player.show({
            ...this.scene(`${result} ${this.standing()}`.trim()),
            arrival: move && { move, before: before.board },
            isWon: isWon(tables, this.position),
        });
    }

    /** Fills the board, and waits for the reader to take a peg out. */
    offerHoles() {
        this.player.show({
            board: this.position.board.replaceAll("x", "o"),
            words: "Pick the peg to take out. That starts a new game.",
            actions: { Restart: false, Undo: false, Hint: false, Cancel: () => this.show() },
            press: (cell) => {
                this.line.length = 1;
                this.player.pick(cell);
                this.show();
            },
        });
    }

    /** Points out a good move, which one press can make, or says why there is none to give. */
    giveHint() {
        const { player, tables, position } = this;
        player.ponder(this.scene("Looking for a way to win…"), position, (advice) => {
            if (Array.isArray(advice)) {
                const [move] = advice;
                player.show({
                    ...this.scene(`Hint: ${inWords(tables, position.board, move)}.`),
                    move,
                    press: (cell) => (cell === move[2] ? this.show(move) : this.choose(cell)),
                });
                return;
            }
            let words = "The search can't tell whether this can be won.";
            if (movesFrom(tables, position).length === 0) {
                words = "The game is over: no move is left.";
            } else if (advice === "lost") {
                words = "No order of moves wins from here.";
            }
            player.show(this.scene(words + this.wayBack()));
        });
    }

    /** Says how far back the latest position is that is known to be winnable, if there is one. */
    wayBack() {
        const good = this.line.findLastIndex((it) => Array.isArray(this.player.adviser.recall(it)));
        const moves = counted(this.line.length - 1 - good, "move");
        return good < 0 ? "" : ` Undo ${moves} to get back to a position that can be won.`;
    }

    /**
     * Lists the cells to which the token on a cell can go.
     * @param {number} cell
     */
    targets(cell) {
        const moves = movesFrom(this.tables, this.position);
        return moves.filter(([from]) => from === cell).map(([, , to]) => to);
    }

    /**
     * Picks up the token on a cell, if any, and says what it can do, after some opening words.
     * @param {number} chosen
     */
    choose(chosen, preface = "") {
        const { player, tables } = this;
        const { board, node } = this.position;
        const name = (/** @type {number} */ cell) => tables.cells[cell].name;
        if (board[chosen] === "x") {
            player.show(this.scene(`${name(chosen)} is empty. ${this.prompt()}`));
            return;
        }
        const targets = this.targets(chosen);
        const verb = tables.noun === "peg" ? "jump into" : "capture on";
        const refusal = tables.graph?.[node].refusals.find(([from]) => from === chosen);
        const why = refusal && tables.noun === "piece" ? `: ${tables.reasons[refusal[1]]}` : "";
        const ability =
            targets.length > 0
                ? `can ${verb} ${targets.map(name).join(" or ")}`
                : `has no move${why}`;
        const token = `${tables.tokens[board[chosen]].name} ${where(tables, chosen)}`;
        const scene = this.scene(`${preface}The ${token} ${ability}.`);
        player.show({ ...scene, chosen, targets, press: (cell) => this.aim(chosen, cell) });
    }

    /**
     * Moves the chosen token to a cell, or puts it down, or says why it can't go there.
     * @param {number} chosen
     * @param {number} cell
     */
    aim(chosen, cell) {
        const { tables, position } = this;
        const move = between(movesFrom(tables, position), chosen, cell);
        if (move || cell === chosen) {
            return this.show(move);
        }
        // Nothing lands on a peg, so to press one is to change one's mind, unless it can't move
        // and stands where a jump would end.
        const canMove = this.targets(cell).length > 0;
        const isAimed = between(
            tables.graph?.[position.node].refusals ?? tables.jumps,
            chosen,
            cell,
        );
        if (tables.noun === "peg" && position.board[cell] !== "x" && (canMove || !isAimed)) {
            return this.choose(cell);
        }
        const refusal = `Not allowed: ${whyIllegal(tables, position, chosen, cell)}. `;
        // Someone who picked a token that can't move is most likely looking for another.
        if (canMove && this.targets(chosen).length === 0) {
            return this.choose(cell, refusal);
        }
        this.player.show(this.scene(refusal + this.prompt()));
    }

    /** Says how to make a move. */
    prompt() {
        return `Pick a ${this.tables.noun}, and then where it goes.`;
    }

    /** Says how the game stands, with the rating once it is over. */
    standing() {
        const { tables, position, line } = this;
        const { adviser } = this.player;
        const left = position.board.replaceAll("x", "").length;
        const count = `${counted(left, tables.noun)} left.`;
        const rating = `Your rating: ${tables.ratings[left - 1] ?? tables.ratings.at(-1)}.`;
        if (isWon(tables, position)) {
            return `You won! ${count} ${rating}`;
        }
        if (line.length === 1 && line[0].why) {
            return `${line[0].why} See how few you can leave.`;
        }
        if (movesFrom(tables, position).length === 0) {
            const fault = tables.graph?.[position.node].unfinished;
            return fault
                ? `No more moves. This game is not won: ${fault}.`
                : `No more moves. ${count} ${left === 1 ? tables.reminder : rating}`;
        }
        // Whatever follows a lost position is lost too.
        if (
            line.some((it) => adviser.recall(it) === "lost") ||
            adviser.glance(position) === "lost"
        ) {
            adviser.learn(position, "lost");
            const advice = this.wayBack() ? " Undo, or play on." : "";
            return `${count} This game can no longer be won.${advice}`;
        }
        return `${line.length === 1 ? this.prompt() : count} ${tables.reminder}`;
    }
}
