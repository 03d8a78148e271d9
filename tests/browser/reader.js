// A reader's view of one player.

import assert from "node:assert/strict";

/**
 * Finds the players of a page that have so many cells.
 * @param {import("playwright-core").Page} page
 * @param {number} cells
 */
export async function players(page, cells) {
    const found = [];
    for (const root of await page.locator(".pegs-player").all()) {
        if ((await root.locator(".board button").count()) === cells) {
            found.push(new Reader(root));
        }
    }
    assert.ok(found.length > 0, `${page.url()} has no player with ${cells} cells`);
    return found;
}

/** A reader uses one player, only through what can be seen or heard. */
class Reader {
    /** @param {import("playwright-core").Locator} root */
    constructor(root) {
        this.root = root;
    }

    /** @param {string} name */
    button(name) {
        return this.root.getByRole("button", { name, exact: true });
    }

    /** @param {string} name Such as 3,2 or b4. */
    cell(name) {
        return this.root.locator(`.board button[title="${name}"]`);
    }

    /**
     * Clicks cells, in order.
     * @param {string[]} names
     */
    async press(...names) {
        for (const name of names) {
            await this.cell(name).click();
        }
    }

    /** Gives what the player last said. */
    status() {
        return this.root.getByRole("status").innerText();
    }

    /** Lists the cells that a screen reader calls empty, and the others. */
    async cells() {
        const labels = await this.root
            .locator(".board button")
            .evaluateAll((all) => all.map((button) => button.ariaLabel.split(": ")));
        const named = (isEmpty) =>
            labels.filter(([, what]) => what.startsWith("empty") === isEmpty).map(([name]) => name);
        return { empty: named(true), full: named(false) };
    }

    /**
     * Names the cells on which something is drawn in a paint.
     * @param {string} paint
     */
    painted(paint) {
        return this.root.evaluate((root, paint) => {
            const buttons = [...root.querySelectorAll(".board button")];
            return [
                ...root.querySelectorAll(`.pieces :is([fill="${paint}"], [stroke="${paint}"])`),
            ].map((shape) => {
                const { x, y, width, height } = shape.getBoundingClientRect();
                const [across, down] = [x + width / 2, y + height / 2];
                return buttons.find((button) => {
                    const { left, right, top, bottom } = button.getBoundingClientRect();
                    return left < across && across < right && top < down && down < bottom;
                })?.title;
            });
        }, paint);
    }

    /** Asks for a hint, and gives the answer once the search is over. */
    async hint() {
        await this.button("Hint").click();
        return this.root.getByRole("status").filter({ hasNotText: "Looking for" }).innerText();
    }

    /** Plays whatever the hints say, from the token to its goal, until the game is won. */
    async followHints() {
        while (!(await this.status()).includes("You won")) {
            const places = (await this.hint()).match(/\d+,\d+|\b[a-z]\d+/g);
            assert.ok(places, await this.status());
            await this.press(places[0], places.at(-1));
        }
    }
}
