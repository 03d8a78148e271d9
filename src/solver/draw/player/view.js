// The board on the screen: the library's picture, with a button over every cell.

/* global make */
/* exported View */

/**
 * A scene is what the board shows at one moment.
 * @typedef {object} Scene
 * @property {string} board The letter on each cell.
 * @property {Move} [move] A move to point out.
 * @property {number} [chosen] The cell whose token the reader has picked up.
 * @property {number[]} [targets] The cells to which that token can go.
 * @property {number[]} [wrong] The cells to mark as wrong.
 */

/** How long a move takes on the screen, in milliseconds. */
const HOP = 420;

/** @type {Record<string, [number, number] | undefined>} How far right and down each key goes. */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A view draws scenes, and reports the cells that the reader presses. */
class View {
    /**
     * @param {Element} parent Where the board goes.
     * @param {SVGSVGElement} picture
     * @param {Tables} tables
     * @param {(cell: number) => void} press
     */
    constructor(parent, picture, tables, press) {
        const { x, y, width, height } = picture.viewBox.baseVal;
        const label = "The board. Arrow keys move, and Enter presses.";
        const board = make(parent, "div", { class: "board", role: "group", "aria-label": label });
        board.style.setProperty("--width", `${width}px`);
        board.style.setProperty("--shape", String(width / height));
        board.append(picture);
        picture.setAttribute("aria-hidden", "true");
        this.stage = parent;
        this.tables = tables;
        this.layer = /** @type {SVGGElement} */ (picture.querySelector(".pieces"));
        /** @type {Animation | undefined} The move that is under way. */
        this.hop = undefined;
        this.buttons = tables.cells.map((cell, number) => {
            const button = make(board, "button", { type: "button", title: cell.name });
            button.style.left = `${(100 * (cell.x - x)) / width}%`;
            button.style.top = `${(100 * (cell.y - y)) / height}%`;
            button.style.width = `${(100 * tables.art.pitch) / width}%`;
            button.tabIndex = number === 0 ? 0 : -1;
            button.onclick = () => press(number);
            button.onkeydown = (event) => this.walk(number, event);
            // The whole board is one stop for the Tab key.
            button.onfocus = () =>
                this.buttons.forEach((it) => (it.tabIndex = it === button ? 0 : -1));
            return button;
        });
    }

    /**
     * Moves the focus from a cell to the nearest one in the direction of an arrow key.
     * @param {number} cell
     * @param {KeyboardEvent} event
     */
    walk(cell, event) {
        const heading = HEADINGS[event.key];
        if (!heading || event.altKey || event.metaKey) {
            return;
        }
        event.preventDefault();
        const [here, [right, down]] = [this.tables.cells[cell], heading];
        // The slight lean settles a tie on a triangle, so that Up and Down keep to one column.
        const costs = this.tables.cells.map(({ x, y }) => {
            const ahead = (x - here.x) * right + (y - here.y) * down;
            const aside = (x - here.x) * down - (y - here.y) * right;
            return ahead > 0 && (down !== 0 || aside === 0)
                ? ahead + Math.abs(aside + 1)
                : Infinity;
        });
        const least = Math.min(...costs);
        if (least < Infinity) {
            this.buttons[costs.indexOf(least)].focus();
        }
    }

    /**
     * Looks up how the token with a letter is drawn.
     * @param {string} letter
     */
    token(letter) {
        return this.tables.art.tokens.find((token) => token.letter === letter);
    }

    /**
     * Shows a scene, after carrying out the move that led to it, unless the reader wants no motion.
     * @param {Scene} scene
     * @param {{move: Move, before: string}} [arrival] That move, and the board that it was made on.
     */
    show(scene, arrival) {
        this.hop?.cancel();
        this.buttons.forEach((button, cell) =>
            button.setAttribute("aria-label", this.label(scene, cell)),
        );
        if (arrival && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
            this.hop = this.animate(arrival.before, arrival.move, scene.board);
            this.hop.onfinish = () => this.draw(scene);
        } else {
            this.draw(scene);
        }
    }

    /**
     * Says what is on a cell, for a screen reader.
     * @param {Scene} scene
     * @param {number} cell
     */
    label({ board, chosen, targets, wrong }, cell) {
        const facts = [
            this.token(board[cell])?.name ?? "empty",
            cell === this.tables.finish && "the goal",
            cell === chosen && "chosen",
            targets?.includes(cell) && "can be reached",
            wrong?.includes(cell) && "marked as wrong",
        ];
        return `${this.tables.cells[cell].name}: ${facts.filter(Boolean).join(", ")}`;
    }

    /**
     * Draws a scene at once.
     * @param {Scene} scene
     */
    draw({ board, move, wrong = [], chosen = move?.[0], targets = move ? [move[2]] : [] }) {
        const shapes = this.tables.cells.map(({ x, y }, cell) => {
            const token = this.token(board[cell]);
            const look = cell === chosen ? "moving" : cell === move?.[1] ? "taken" : "plain";
            const ring = token ? '<circle class="target" r="21"/>' : this.tables.art.landing;
            const target = targets.includes(cell) && look === "plain" ? ring : "";
            const marks = target + (wrong.includes(cell) ? this.tables.art.wrong : "");
            return `<g transform="translate(${x} ${y})"><g>${token?.[look] ?? ""}${marks}</g></g>`;
        });
        this.layer.innerHTML = shapes.join("") + (move ? this.arrow(move) : "");
        (move ?? wrong).forEach((cell) => this.reveal(cell));
    }

    /**
     * Scrolls a board that is larger than its stage, and never the page, until a cell is in view.
     * @param {number} cell
     */
    reveal(cell) {
        const outer = this.stage.getBoundingClientRect();
        const { left, right, top, bottom, width } = this.buttons[cell].getBoundingClientRect();
        this.stage.scrollBy(
            Math.min(left - width - outer.left, 0) + Math.max(right + width - outer.right, 0),
            Math.min(top - width - outer.top, 0) + Math.max(bottom + width - outer.bottom, 0),
        );
    }

    /**
     * Gives the SVG of an arrow that arches along a move, as in the book's still pictures.
     * @param {Move} move
     */
    arrow([from, , to]) {
        const [start, end] = [this.tables.cells[from], this.tables.cells[to]];
        const [right, down] = [end.x - start.x, end.y - start.y];
        const [length, angle] = [
            Math.hypot(right, down),
            (Math.atan2(down, right) * 180) / Math.PI,
        ];
        const flip = Math.sign(right || 1) * (down === 0 ? 1 : -1);
        const place = `translate(${start.x} ${start.y}) rotate(${angle}) scale(1 ${flip})`;
        const path = `<path d="M9-10Q${length / 2}-32 ${length - 11}-12m-9-1l9 1-3-9"/>`;
        return `<g class="arrow" transform="${place}">${path}${path}</g>`;
    }

    /**
     * Lifts a token along a move while the taken one fades, either away or into what it becomes.
     * @param {string} board
     * @param {Move} move
     * @param {string} next The board after the move.
     * @returns {Animation}
     */
    animate(board, move, next) {
        this.draw({ board, move });
        const [mover, taken] = move.map((cell) => this.layer.children[cell]);
        this.layer.querySelector(".arrow")?.replaceWith(mover);
        const [start, , end] = move.map((cell) => this.tables.cells[cell]);
        const flight = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1].map((part) => {
            const height = 4 * part * (1 - part);
            const [x, y] = [part * (end.x - start.x), part * (end.y - start.y) - 16 * height];
            return {
                offset: part,
                transform: `translate(${x}px, ${y}px) scale(${1 + 0.3 * height})`,
            };
        });
        /** @type {KeyframeAnimationOptions} */
        const timing = { duration: HOP, easing: "ease-in-out", fill: "forwards" };
        const left = move[1] === move[2] ? undefined : this.token(next[move[1]]);
        const shrunk = left ? "none" : "scale(.4)";
        taken.children[0].animate(
            { opacity: [1, 1, 0], transform: ["none", "none", shrunk] },
            timing,
        );
        taken.insertAdjacentHTML("afterbegin", left?.plain ?? "");
        return mover.children[0].animate(flight, timing);
    }
}
