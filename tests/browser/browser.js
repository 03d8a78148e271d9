// What the browser tests share: the pegs command, and one browser. That is Chromium, unless
// PEGS_BROWSER is firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

const top = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of the built book. */
export const book = process.env.PEGS_BOOK ?? path.join(top, "book/book");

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
    const target = path.resolve(top, process.env.CARGO_TARGET_DIR ?? "target");
    return execFileSync(path.join(target, "debug/pegs"), words, { encoding: "utf8" });
}

/**
 * Runs the pegs command with --html, and gives the page's path.
 * @param {string[]} words
 */
export function htmlPage(...words) {
    const file = path.join(mkdtempSync(path.join(scratch, "page-")), "page.html");
    pegs(...words, "--html", file);
    return file;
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
