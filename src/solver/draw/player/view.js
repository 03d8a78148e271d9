// The board on the screen: the library's picture, with a button over every cell.

/* exported View */

/** How long a move takes on the screen, in milliseconds. */
const HOP = 420;

/** @type {Record<string, [number, number] | undefined>} How far right and down each key goes. */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A view draws the board of each scene. */
class View {
    /** @type {Animation | undefined} The move that is under way. */
    hop;

    /**
     * @param {Element} stage Where the board goes.
     * @param {Element} root What holds the library's picture until then.
     * @param {Tables} tables
     */
    constructor(stage, root, tables) {
        const picture = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
        const { x, y, width, height } = picture.viewBox.baseVal;
        stage.innerHTML = `<div class="board" style="--width: ${width}px; --shape: ${width / height}"
            role="group" aria-label="The board. Arrow keys move, and Enter presses."></div>`;
        const [board] = stage.children;
        board.append(picture);
        picture.ariaHidden = "true";
        this.stage = stage;
        this.tables = tables;
        this.layer = /** @type {SVGGElement} */ (picture.querySelector(".pieces"));
        this.buttons = tables.cells.map((cell, number) => {
            const button = board.appendChild(document.createElement("button"));
            button.title = cell.name;
            button.style.left = `${(100 * (cell.x - x)) / width}%`;
            button.style.top = `${(100 * (cell.y - y)) / height}%`;
            button.style.width = `${(100 * tables.pitch) / width}%`;
            button.tabIndex = number === 0 ? 0 : -1;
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
     * Shows a scene, after carrying out the move that led to it, unless the reader wants no motion.
     * @param {Scene} scene
     */
    show(scene) {
        const { arrival } = scene;
        this.hop?.cancel();
        this.buttons.forEach((button, cell) => {
            button.ariaLabel = this.label(scene, cell);
            button.onclick = () => scene.press(cell);
        });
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
            this.tables.tokens[board[cell]]?.name ?? "empty",
            cell === this.tables.finish && "the goal",
            cell === chosen && "chosen",
            targets?.includes(cell) && "can be reached",
            wrong?.includes(cell) && "marked as wrong",
        ];
        return `${this.tables.cells[cell].name}: ${facts.filter(Boolean).join(", ")}`;
    }

    /**
     * Draws a board and its marks at once.
     * @param {Pick<Scene, "board" | "move" | "chosen" | "targets" | "wrong">} scene
     */
    draw({ board, move, wrong = [], chosen = move?.[0], targets = move ? [move[2]] : [] }) {
        const { cells, tokens, arrows } = this.tables;
        const marks = { Moving: [chosen], Taken: [move?.[1]], Landing: targets, Wrong: wrong };
        const shapes = cells.map(({ x, y }, cell) => {
            const [look] = Object.entries(marks).find(([, at]) => at.includes(cell)) ?? ["Plain"];
            return `<g transform="translate(${x} ${y})"><g>${tokens[board[cell]]?.[look]}</g></g>`;
        });
        if (move) {
            const [start, , end] = move.map((cell) => cells[cell]);
            const arrow = arrows[`${end.x - start.x} ${end.y - start.y}`];
            shapes.push(`<g transform="translate(${start.x} ${start.y})">${arrow}</g>`);
        }
        this.layer.innerHTML = shapes.join("");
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
     * Lifts a token along a move while the taken one fades, either away or into what it becomes.
     * @param {string} board
     * @param {Move} move
     * @param {string} next The board after the move.
     * @returns {Animation}
     */
    animate(board, move, next) {
        this.draw({ board, move });
        const [mover, taken] = move.map((cell) => this.layer.children[cell]);
        // The mover takes the arrow's place, above all else.
        this.layer.lastElementChild?.replaceWith(mover);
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
        const left = move[1] === move[2] ? "" : this.tables.tokens[next[move[1]]]?.Plain;
        const shrunk = left ? "none" : "scale(.4)";
        taken.children[0].animate(
            { opacity: [1, 1, 0], transform: ["none", "none", shrunk] },
            timing,
        );
        taken.insertAdjacentHTML("afterbegin", left ?? "");
        return mover.children[0].animate(flight, timing);
    }
}
