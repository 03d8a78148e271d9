// The book's search, its code blocks, and how it fits a phone and paper.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { PHONE, book, chapter, isFirefox, open, printed } from "./browser.js";
import { players } from "./reader.js";

const CHAPTERS = readdirSync(book, { recursive: true }).filter((name) =>
    /.[/\\].*\.html$/.test(name),
);

const SHOWN = 'fn main() {\n    // A row.\n\n    sketch("oox");\n}';

const SAMPLES = chapter(`# One

~~~console
$ pegs solve 4
Solved.
$ pegs count 4
14 solutions.
~~~

~~~rust
# use pegs::peg::sketch;
${SHOWN}
~~~

~~~text
${"a column     ".repeat(20)}
~~~

<details><summary>Which bird?</summary>

The albatross.

</details>

<details><summary>Which fish?</summary>

The herring.

</details>

~~~question
Which cannot fly?

wrong: The petrel.
why: It flies far.

right: The kiwi.
why: Its wings are vestigial.
~~~
`);

/**
 * Opens the search of a page, and gives a function that lists the links found for some words.
 * @param {import("playwright-core").Page} page
 */
async function searcher(page) {
    await page.keyboard.press("s");
    return async (words) => {
        await page.getByRole("searchbox").fill(words);
        await page.getByRole("searchbox").press("End");
        await page.getByText(`for '${words}'`).waitFor();
        const links = page.locator("#mdbook-searchresults a");
        return links.evaluateAll((all) => all.map((link) => link.href.replace(/\?[^#]*/, "")));
    };
}

test("each word of the glossary leads first to the section that teaches it", async (t) => {
    const page = await open(t, "reference/glossary.html");
    const terms = await page
        .locator("main td:first-child a")
        .evaluateAll((all) => all.map((link) => [link.textContent, link.href]));
    assert.ok(terms.length > 60);
    const find = await searcher(page);
    const linkOf = (word) => terms.find(([term]) => term.startsWith(word))[1];
    const parts = [
        ["termination", linkOf("Termination")],
        ["generative", linkOf("Generative")],
    ];
    for (const [term, link] of [...terms, ...parts]) {
        assert.equal((await find(term))[0], link, term);
        const [file, anchor] = link.split("#");
        const [, rest] = readFileSync(new URL(file), "utf8").split(
            new RegExp(`<h\\d id="${anchor}"`),
        );
        const section = rest.split(/<h[12]|<script/)[0].toLowerCase();
        assert.ok(
            section.includes(term.toLowerCase().match(/\w{1,5}/)[0]),
            `${link} does not mention ${term}`,
        );
    }
});

test("search puts the very word before its stem, and finds a name inside code", async (t) => {
    const find = await searcher(await open(t, "index.html"));
    for (const link of (await find("termination")).slice(0, 8)) {
        assert.match(
            readFileSync(new URL(link), "utf8").split("<main>")[1].split('class="terms"')[0],
            /termination/i,
            link,
        );
    }
    assert.ok((await find("sum_colours")).some((link) => link.includes("start/lists.html")));
    assert.deepEqual(await find("(unheard["), []);
});

test("a match inside a folded answer unfolds that answer", async (t) => {
    const page = await open(t, SAMPLES);
    await (
        await searcher(page)
    )("the albatross");
    await page.locator("#mdbook-searchresults a").first().click();
    await page.locator("details[open]").waitFor();
    assert.deepEqual(await page.locator("details[open] summary").allTextContents(), [
        "Which bird?",
    ]);
});

test("a match inside a question's choice does not pick that choice", async (t) => {
    const page = await open(t, SAMPLES);
    await (
        await searcher(page)
    )("vestigial");
    await page.locator("#mdbook-searchresults a").first().click();
    await page.locator(".question mark").waitFor({ state: "attached" });
    await page.waitForLoadState();
    assert.equal(await page.locator("details[open]").count(), 0);
});

test("Copy takes only the commands of a console sample, and all of an example", async (t) => {
    const page = await open(t, SAMPLES);
    await page.evaluate(() => {
        window.copied = [];
        addEventListener("copy", ({ target }) => window.copied.push(target.value.trim()));
    });
    for (const block of (await page.locator("main pre").all()).slice(0, 2)) {
        await block.hover();
        await block.locator(".clip-button").click();
    }
    assert.deepEqual(await page.evaluate(() => window.copied), [
        "pegs solve 4\npegs count 4",
        `use pegs::peg::sketch;\n${SHOWN}`,
    ]);
});

test("code that is selected by hand keeps its lines, and leaves out the hidden ones", async (t) => {
    const page = await open(t, SAMPLES, PHONE);
    const selected = await page.locator(".language-rust").evaluate((code) => {
        getSelection().selectAllChildren(code);
        return getSelection().toString();
    });
    assert.equal(selected.trim(), SHOWN);
});

test("Right in a block of code scrolls it, and turns the page only outside", async (t) => {
    const page = await open(t, SAMPLES);
    await page.locator(".language-console").click();
    await page.keyboard.press("ArrowRight");
    await page.locator(".language-text").focus();
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => document.querySelector(".language-text").scrollLeft > 0);
    assert.ok(page.url().endsWith("one.html"));
    await page.getByText("Which bird?").press("ArrowRight");
    await page.waitForURL(/two\.html/);
});

test("no chapter is wider than a phone, and neither is any Rust", async (t) => {
    assert.ok(CHAPTERS.length > 30);
    const page = await open(t, "index.html", PHONE);
    const front = page.url();
    for (const name of ["welcome.html", ...CHAPTERS]) {
        await page.goto(new URL(name, front).href);
        const wide = await page
            .locator("main, pre > .language-rust")
            .evaluateAll((all) =>
                all
                    .filter((it) => it.scrollWidth > it.clientWidth)
                    .map((it) => it.innerText.slice(0, 60)),
            );
        assert.deepEqual(wide, [], name);
    }
});

test("on a phone, a board that is drawn in code keeps its columns", async (t) => {
    const page = await open(t, "print.html", PHONE);
    const boards = await page.locator("main .language-rust").evaluateAll((blocks) =>
        blocks.flatMap((code) => {
            const places = [];
            const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
            while (walker.nextNode()) {
                places.push(
                    ...walker.currentNode.data.split("").map((_, at) => [walker.currentNode, at]),
                );
            }
            const left = (at) => {
                const range = document.createRange();
                range.setStart(...places[at]);
                range.setEnd(places[at][0], places[at][1] + 1);
                return range.getBoundingClientRect().left;
            };
            const drawn = code.textContent.matchAll(/sketch\("[^"]*\n[^"]*"/g);
            return [...drawn].map(({ 0: text, index }) => {
                const rows = [...text.matchAll(/[ox=.KQRBNP]( [ox=.KQRBNP])+/g)];
                const ends = (row) =>
                    [0, row[0].length - 1].map((at) => left(index + row.index + at));
                return { text, rows: rows.map(ends) };
            });
        }),
    );
    assert.ok(boards.length > 3);
    for (const { text, rows } of boards) {
        const isInLine = (ends) => ends.every((end, side) => Math.abs(end - rows[0][side]) < 1);
        assert.ok(rows.length > 1 && rows.every(isInLine), `${text}\n${rows.join(" ")}`);
    }
});

test("every cell of the figures' tables is on the paper", async (t) => {
    const page = await open(t, "faster/figures.html");
    const paper = await printed(page);
    const cells = await page.locator("main :is(th, td):last-child").allTextContents();
    assert.ok(cells.length > 10);
    const times = (text, word) => text.normalize("NFKC").split(word.normalize("NFKC")).length;
    const screen = await page.locator("main").innerText();
    for (const word of new Set(cells.join(" ").match(/[\p{L}\d]+/gu))) {
        assert.ok(times(paper, word) >= times(screen, word), `${word} is cut off`);
    }
});

test("the whole book opens with its contents, and has every answer unfolded", async (t) => {
    const page = await open(t, "print.html");
    assert.ok((await page.locator("details[open]").count()) > 0);
    assert.equal(await page.locator("details:not([open])").count(), 0);
    const entries = await page
        .locator("main > .contents:first-child a")
        .evaluateAll((all) =>
            all.map((link) =>
                [link, document.getElementById(link.hash.slice(1))].map((it) =>
                    it.textContent.trim(),
                ),
            ),
        );
    assert.equal(entries.length, CHAPTERS.length + 1);
    entries.forEach(([entry, title]) => assert.equal(title, entry));
});

test(
    "on paper no table is too wide, and players have no buttons",
    { skip: isFirefox && "Firefox can't show a page as it prints" },
    async (t) => {
        // This is the width of A4 within margins of half an inch.
        const page = await open(t, "print.html", { viewport: { width: 697, height: 1000 } });
        await page.emulateMedia({ media: "print" });
        const wide = await page
            .locator("main table")
            .evaluateAll((all) =>
                all
                    .filter((it) => it.getBoundingClientRect().right > innerWidth)
                    .map((it) => it.innerText.slice(0, 60)),
            );
        assert.deepEqual(wide, []);
        const [reader] = await players(page, 15);
        assert.ok(await reader.root.locator(".board svg").isVisible());
        assert.equal(await reader.root.locator(".modes").isVisible(), false);
    },
);
