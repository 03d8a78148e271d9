// Playing by hand.

/* global addButton, after, canWin, enable, hintFor, isWon, make, movesFrom, opening, tokensLeft */
/* exported Hand */

/** A hand is the reader's own game from the player's start. */
class Hand {
    /** @type {Position[]} The position after each move so far. */
    history = [];
    /** @type {number | undefined} The cell whose token is picked up. */
    chosen = undefined;
    /** Whether the next press picks the first hole. */
    isPicking = false;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        this.panel = make(player.root, "div", { class: "controls" });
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
        return this.history.at(-1) ?? opening(this.player.start);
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
        const { tables, start, view } = this.player;
        const { board } = this.position;
        const move = hintFor(tables, start, this.position);
        this.show();
        if (move) {
            this.chosen = move[0];
            view.show({ board, move, chosen: move[0], targets: [move[2]] });
            this.player.say(`Hint: ${this.player.inWords(board, move)}.`);
        } else if (start.solution) {
            const good = this.history.findLastIndex((position) => hintFor(tables, start, position));
            const undos = this.history.length - 1 - good;
            const advice = `Undo ${undos} ${undos === 1 ? "move" : "moves"}`;
            this.player.say(
                tables.winnable
                    ? `No move wins from here. ${advice} to get back to a position that can be won.`
                    : `On a board this large, hints follow one solution, and you have left it. You may still win. ${advice} to get a hint.`,
            );
        }
    }

    /**
     * Moves the chosen token to a cell if the tables allow it, and otherwise picks up what is there.
     * @param {number} cell
     */
    press(cell) {
        const { player, position } = this;
        const moves = movesFrom(player.tables, position);
        const move = moves.find(([from, , to]) => from === this.chosen && to === cell);
        if (this.isPicking) {
            player.pick(cell);
        } else if (move) {
            this.history.push(after(player.tables, position, move));
            this.show({ move, before: position.board });
        } else if (cell === this.chosen || moves.length === 0) {
            this.show();
        } else {
            this.choose(
                cell,
                moves.filter(([from]) => from === cell).map(([, , to]) => to),
            );
        }
    }

    /**
     * Picks up the token on a cell and shows its targets, or says why it cannot be picked up.
     * @param {number} cell
     * @param {number[]} targets
     */
    choose(cell, targets) {
        const {
            player,
            chosen,
            position: { board },
        } = this;
        const name = (/** @type {number} */ at) => player.tables.cells[at].name;
        const token = (/** @type {number} */ at) =>
            `The ${player.view.token(board[at])?.name} ${player.where(at)}`;
        this.chosen = targets.length > 0 ? cell : undefined;
        player.view.show({ board, chosen: this.chosen, targets });
        if (targets.length > 0) {
            const verb = player.noun === "peg" ? "jump into" : "capture on";
            player.say(`${token(cell)} can ${verb} ${targets.map(name).join(" or ")}.`);
        } else if (board[cell] !== ".") {
            player.say(`${token(cell)} has no move. Pick another ${player.noun}.`);
        } else {
            const trouble =
                chosen === undefined
                    ? `${name(cell)} is empty`
                    : `${token(chosen)} cannot go to ${name(cell)}`;
            player.say(
                `${trouble}. Pick a ${player.noun}, and then one of the places marked for it.`,
            );
        }
    }

    /**
     * Shows the position with nothing picked up, and says how the game stands.
     * @param {{move: Move, before: string}} [arrival] The move that has just been made.
     */
    show(arrival) {
        const { player, position } = this;
        this.chosen = undefined;
        this.isPicking = false;
        this.picker.setAttribute("aria-pressed", "false");
        [this.restart, this.undo].forEach((button) => enable(button, this.history.length > 0));
        enable(this.hint, player.start.solution !== null && !isWon(player.tables, position));
        player.view.show({ board: position.board }, arrival);
        player.say(this.standing(), isWon(player.tables, position));
    }

    /** Says how the game stands, with the rating once it is over. */
    standing() {
        const {
            position,
            player: { tables, start, noun },
        } = this;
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
        if (!start.solution && this.history.length === 0) {
            return `${start.why} See how few you can leave.`;
        }
        if (movesFrom(tables, position).length === 0) {
            return `No more moves. ${count}${left === 1 ? goal : ` ${rating}`}`;
        }
        if (canWin(tables, position) === false) {
            return `${count} This game can no longer be won.${start.solution ? " Undo, or play on." : ""}`;
        }
        const solo =
            tables.game === "solo"
                ? " A piece captures at most twice, and no king is captured."
                : "";
        return this.history.length > 0
            ? count + goal
            : `Pick a ${noun}, and then where it goes.${goal}${solo}`;
    }
}
