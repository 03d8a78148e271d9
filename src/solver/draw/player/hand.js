// Playing by hand.

/* global addButton, after, enable, isAimed, isWon, make, movesFrom, opening, tokensLeft, whyIllegal */
/* exported Hand */

/** A hand is the reader's own game. */
class Hand {
    /** @type {Position[]} The position after each move so far. */
    history = [];
    /** @type {number | undefined} The cell whose token is picked up. */
    chosen = undefined;
    /** @type {number | undefined} The cell whose token a hint points at. */
    hinted = undefined;
    /** Whether the next press picks the first hole. */
    isPicking = false;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        this.start = player.tables.starts[0];
        this.panel = make(player.bar, "div", { class: "controls" });
        this.restart = addButton(this.panel, "Restart", () => this.rewind(0));
        this.undo = addButton(this.panel, "Undo", () => this.rewind(this.history.length - 1));
        this.hint = addButton(this.panel, "Hint", () => this.giveHint());
        this.picker = addButton(this.panel, "First hole", () =>
            this.isPicking ? this.show() : this.offerHoles(),
        );
        this.picker.hidden = !player.canPick;
    }

    /** The position now. */
    get position() {
        return this.history.at(-1) ?? opening(this.start);
    }

    /**
     * Takes back all but so many moves.
     * @param {number} made
     */
    rewind(made) {
        this.history.length = made;
        this.show();
    }

    /** Fills the board, and waits for the reader to take a peg out. */
    offerHoles() {
        this.show();
        this.isPicking = true;
        this.picker.setAttribute("aria-pressed", "true");
        this.player.view.show({ board: this.position.board.replaceAll(".", "o") });
        this.player.say("Pick the peg to take out. That starts a new game.");
    }

    /** Points out a good move, or says why there is none to give. */
    giveHint() {
        const { player, position } = this;
        const { board } = position;
        this.show();
        player.ponder(position, "Looking for a way to win…", (advice) => {
            if (Array.isArray(advice)) {
                this.hinted = advice[0];
                player.view.show({ board, move: advice });
                player.say(`Hint: ${player.inWords(board, advice)}.`);
            } else if (movesFrom(player.tables, position).length === 0) {
                player.say(`The game is over: no move is left.${this.wayBack()}`);
            } else if (advice === "lost") {
                player.say(`No order of moves wins from here.${this.wayBack()}`);
            } else {
                player.say(`The search can't tell whether this can be won.${this.wayBack()}`);
            }
        });
    }

    /** Says how far back the latest position is that is known to be winnable, if there is one. */
    wayBack() {
        const past = [opening(this.start), ...this.history];
        const good = past.findLastIndex((it) => Array.isArray(this.player.adviser.recall(it)));
        const undos = this.history.length - good;
        const moves = `${undos} ${undos === 1 ? "move" : "moves"}`;
        return good < 0 ? "" : ` Undo ${moves} to get back to a position that can be won.`;
    }

    /**
     * Moves the chosen token to a cell or says why it can't go there. With none chosen, it picks
     * up what is there.
     * @param {number} cell
     */
    press(cell) {
        const { player, position, chosen } = this;
        const moves = movesFrom(player.tables, position);
        const move = moves.find(([from, , to]) => from === (chosen ?? this.hinted) && to === cell);
        if (this.isPicking) {
            this.history = [];
            player.pick(cell);
        } else if (move) {
            this.history.push(after(player.tables, position, move));
            this.show({ move, before: position.board });
        } else if (cell === chosen) {
            this.show();
        } else if (chosen === undefined || this.isSecondThought(chosen, cell)) {
            this.choose(cell, "");
        } else {
            const refusal = `Not allowed: ${whyIllegal(player.tables, position, chosen, cell)}. `;
            // Someone who picked a token that can't move is most likely looking for another.
            const goesOn = this.targets(chosen).length === 0 && this.targets(cell).length > 0;
            this.choose(goesOn ? cell : undefined, refusal);
        }
    }

    /**
     * Tells whether to press a cell is to change one's mind about the chosen peg. Nothing lands on
     * a peg, so it is, unless that one can't move and stands where a jump would end.
     * @param {number} chosen
     * @param {number} cell
     */
    isSecondThought(chosen, cell) {
        const { player, position } = this;
        const isPeg = player.noun === "peg" && position.board[cell] !== ".";
        const isTried = isAimed(player.tables, position, chosen, cell);
        return isPeg && (this.targets(cell).length > 0 || !isTried);
    }

    /**
     * Lists the cells to which the token on a cell can go.
     * @param {number | undefined} cell
     */
    targets(cell) {
        const moves = movesFrom(this.player.tables, this.position);
        return moves.filter(([from]) => from === cell).map(([, , to]) => to);
    }

    /**
     * Picks up the token on a cell, if any, and says what it can do, after some opening words.
     * @param {number | undefined} cell
     * @param {string} preface
     */
    choose(cell, preface) {
        const { player, position } = this;
        const { board } = position;
        const name = (/** @type {number} */ at) => player.tables.cells[at].name;
        const targets = this.targets(cell);
        const token = cell === undefined ? undefined : player.view.token(board[cell]);
        this.chosen = token && cell;
        this.hinted = undefined;
        player.view.show({ board, chosen: this.chosen, targets });
        if (cell === undefined || !token) {
            const trouble = cell === undefined ? preface : `${name(cell)} is empty. `;
            player.say(`${trouble}Pick a ${player.noun}, and then where it goes.`);
            return;
        }
        const verb = player.noun === "peg" ? "jump into" : "capture on";
        const { exceptions, reasons } = player.tables.refusals;
        const barred = exceptions[position.node]?.find(([from]) => from === cell);
        const why = barred && player.noun === "piece" ? `: ${reasons[barred[2]]}` : "";
        const ability =
            targets.length > 0
                ? `can ${verb} ${targets.map(name).join(" or ")}`
                : `has no move${why}`;
        player.say(`${preface}The ${token.name} ${player.where(cell)} ${ability}.`);
    }

    /**
     * Shows the position with nothing picked up, and says how the game stands.
     * @param {{move: Move, before: string}} [arrival] The move that has just been made.
     */
    show(arrival) {
        const { player, position } = this;
        this.chosen = this.hinted = undefined;
        this.isPicking = false;
        this.picker.setAttribute("aria-pressed", "false");
        [this.restart, this.undo].forEach((button) => enable(button, this.history.length > 0));
        enable(this.hint, !isWon(player.tables, position));
        player.view.show({ board: position.board }, arrival);
        const effect = arrival ? player.effect(arrival.move, arrival.before, position.board) : "";
        player.say(`${effect} ${this.standing()}`.trim(), isWon(player.tables, position));
    }

    /** Says how the game stands, with the rating once it is over. */
    standing() {
        const { position, start, history } = this;
        const { tables, adviser, noun } = this.player;
        const left = tokensLeft(position);
        const count = `${left} ${noun}${left === 1 ? "" : "s"} left.`;
        const rating = `Your rating: ${tables.ratings[Math.min(left, tables.ratings.length) - 1]}.`;
        const goal =
            tables.finish === null
                ? ""
                : ` The last peg must stand at ${tables.cells[tables.finish].name}.`;
        if (isWon(tables, position)) {
            return `You won! ${count} ${rating}`;
        }
        if (history.length === 0 && start.why) {
            return `${start.why} See how few you can leave.`;
        }
        if (movesFrom(tables, position).length === 0) {
            const fault = tables.unfinished?.[position.node];
            return fault
                ? `No more moves. This game is not won: ${fault}.`
                : `No more moves. ${count}${left === 1 ? goal : ` ${rating}`}`;
        }
        // Whatever follows a lost position is lost too.
        if ([opening(start), ...history].some((it) => adviser.recall(it) === "lost")) {
            adviser.learn(position, "lost");
        }
        if (adviser.glance(position) === "lost") {
            const advice = this.wayBack() ? " Undo, or play on." : "";
            return `${count} This game can no longer be won.${advice}`;
        }
        const solo =
            tables.game === "solo"
                ? " A piece captures at most twice, and no king is captured."
                : "";
        return history.length > 0
            ? count + goal
            : `Pick a ${noun}, and then where it goes.${goal}${solo}`;
    }
}
