// What the browser tests share: the pegs command, and one browser. That is Chromium, unless
// PEGS_BROWSER is firefox.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

const top = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of the built book. */
export const book = process.env.PEGS_BOOK ?? path.join(top, "book/book");

/** The path of the pegs command. */
export const command = path.resolve(
    top,
    process.env.PEGS_COMMAND ?? path.join(process.env.CARGO_TARGET_DIR ?? "target", "debug/pegs"),
);

const scratch = mkdtempSync(path.join(tmpdir(), "pegs-browser-"));

/** Whether the browser is Firefox, which cannot be made to act as a phone or a printer. */
export const isFirefox = process.env.PEGS_BROWSER === "firefox";

/** The options that open a page on a phone. */
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/**
 * Finds the first of some programs that is on PATH.
 * @param {string[]} names
 */
function program(...names) {
    const folders = (process.env.PATH ?? "").split(path.delimiter);
    const files = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
    const found = files.find(existsSync);
    assert.ok(found, `${names[0]} is not on PATH: .ci/browser installs it`);
    return found;
}

// A stock Firefox is driven through WebDriver BiDi. package.json holds Playwright at 1.64, since
// later ones send emulation.setMediaFeaturesOverride, which Firefox ESR 153 refuses.
const browser = await (isFirefox
    ? firefox.launch({
          channel: "moz-firefox",
          executablePath: program("firefox-esr", "firefox"),
          firefoxUserPrefs: {
              "network.dns.disabled": true,
              "network.captive-portal-service.enabled": false,
              "network.connectivity-service.enabled": false,
              "ui.prefersReducedMotion": 1,
          },
      })
    : chromium.launch({
          executablePath: program("chromium"),
          args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
      }));

after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

/**
 * Runs the pegs command, and gives what it printed.
 * @param {string[]} words
 */
export function pegs(...words) {
    return execFileSync(command, words, { encoding: "utf8" });
}

/**
 * Runs the pegs command with --html, and gives the page's path.
 * @param {string[]} words
 */
export function htmlPage(...words) {
    const file = path.join(mkdtempSync(path.join(scratch, "page-")), "page.html");
    // A puzzle that has no solution still gets its page, with the exit status 1.
    const { stderr } = spawnSync(command, [...words, "--html", file], { encoding: "utf8" });
    assert.ok(existsSync(file), stderr);
    return file;
}

/**
 * Runs a pegs command whose last word is a folder that it makes, and gives that folder's path.
 * @param {string[]} words The other words.
 */
export function newFolder(...words) {
    const folder = path.join(mkdtempSync(path.join(scratch, "folder-")), "made");
    execFileSync(command, [...words, folder], { cwd: top });
    return folder;
}

/**
 * Builds a book of one chapter with the course's theme and code, and gives the chapter's path.
 * @param {string} markdown
 */
export function chapter(markdown) {
    const course = mkdtempSync(path.join(scratch, "course-"));
    for (const part of [
        "book/book.toml",
        "book/theme",
        "book/samples",
        "src/course",
        "exercises/Cargo.toml",
    ]) {
        cpSync(path.join(top, part), path.join(course, part), { recursive: true });
    }
    mkdirSync(path.join(course, "book/src"));
    const pages = { SUMMARY: "- [One](one.md)\n- [Two](two.md)", one: markdown, two: "# Two" };
    for (const [name, text] of Object.entries(pages)) {
        writeFileSync(path.join(course, `book/src/${name}.md`), text);
    }
    pegs("book", "--course", course);
    return path.join(course, "book/book/one.html");
}

/**
 * Prints a page on A4 with margins of half an inch, and gives the text that is on the paper.
 * @param {import("playwright-core").Page} page
 */
export async function printed(page) {
    // Playwright sends inches to Firefox, which reads them as centimetres.
    const inches = (number) => `${isFirefox ? 2.54 * number : number}in`;
    const half = inches(0.5);
    const margin = { top: half, right: half, bottom: half, left: half };
    const input = await page.pdf({ width: inches(8.27), height: inches(11.69), margin });
    return execFileSync(program("pdftotext"), ["-layout", "-", "-"], { input, encoding: "utf8" });
}

/**
 * Presses something with a finger. In Firefox a simulated finger makes no click, so it is a mouse.
 * @param {import("playwright-core").Locator} target
 */
export function touch(target) {
    return isFirefox ? target.click() : target.tap();
}

/**
 * Tells whether all of something is in the window, with nothing drawn over its middle.
 * @param {import("playwright-core").Locator} target
 */
export function isInView(target) {
    return target.evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
        return fits && element.contains(found);
    });
}

/**
 * Opens a page for the length of a test. The test fails if the page reports an error, or asks for
 * anything from another server than its own.
 * @param {import("node:test").TestContext} test
 * @param {string} place An absolute path, one inside the book, or an address at 127.0.0.1.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(test, place, options = {}) {
    const isServed = place.startsWith("http://127.0.0.1:");
    const address = isServed ? new URL(place) : pathToFileURL(path.resolve(book, place));
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    // The print view would open the printer's dialog.
    await page.addInitScript(() => (window.print = () => {}));
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    const isOutside = (url) => url.protocol.startsWith("http") && url.origin !== address.origin;
    await page.route(isOutside, (route) => {
        errors.push(`the page is not offline: ${route.request().url()}`);
        return route.abort();
    });
    test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
    });
    await page.goto(address.href);
    return page;
}
