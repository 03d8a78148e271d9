// A better order for the results of mdBook's search. That knows only the stems of whole words, so it
// takes "terminal" for "termination", and finds no name inside a line of code.

/**
 * A section is the text under one heading, as mdBook's index keeps it.
 * @typedef {{id: string, title: string, body: string}} Section
 * @typedef {{ref: string, doc: Section}} Found
 * @typedef {object} Index
 * @property {{docs: Record<string, Section>}} documentStore
 * @property {(this: Index, query: string, options: object) => Found[]} search
 */

/** @type {{elasticlunr?: {Index: {prototype: Index}}, search: {doc_urls: string[]}}} */
const mdBook = /** @type {any} */ (window);

/** @type {[word: string, link: string][]} The glossary, which the preprocessor puts in each page. */
const terms = JSON.parse(document.querySelector(".terms script")?.textContent ?? "[]");

/**
 * Lists the links of the glossary's terms that a query names or begins, the exact one first.
 * @param {string} query In lower case.
 */
function taughtAt(query) {
    const named = terms.filter(([word]) =>
        [query, query.replace(/s$/, "")].includes(word.toLowerCase()),
    );
    const begun = terms.filter(
        ([word]) => query.length > 3 && word.toLowerCase().startsWith(query),
    );
    return [...named, ...begun].map(([, link]) => link);
}

/**
 * Scores a section by how often its words begin with those of a query. It is 0 if one is missing.
 * @param {Section} section
 * @param {string} query In lower case.
 */
function literalScore({ title, body }, query) {
    const scores = query.split(" ").map((word) => {
        const pattern = new RegExp(`(?<![a-z])${word.replace(/\W/g, "\\$&")}`, "gi");
        return 10 * (title.match(pattern)?.length ?? 0) + (body.match(pattern)?.length ?? 0);
    });
    const bonus = `${title} ${body}`.toLowerCase().includes(query) ? 10 : 1;
    return Math.min(...scores) * bonus;
}

if (mdBook.elasticlunr) {
    const { prototype } = mdBook.elasticlunr.Index;
    const byStems = prototype.search;
    // First comes where a term is taught, then where the exact words stand, then mdBook's own results.
    prototype.search = function (typed, options) {
        const query = typed.toLowerCase().replace(/\s+/g, " ");
        const { docs } = this.documentStore;
        const taught = taughtAt(query).map((link) =>
            mdBook.search.doc_urls.findIndex((url) => url === link || url.startsWith(`${link}#`)),
        );
        const literal = Object.entries(docs)
            .map(([ref, section]) => ({ ref, score: literalScore(section, query) }))
            .filter(({ score }) => score > 0)
            .sort((one, other) => other.score - one.score);
        const others = [...literal, ...byStems.call(this, typed, options)].map(({ ref }) => ref);
        const refs = new Set([...taught.filter((at) => at >= 0).map(String), ...others]);
        return [...refs].map((ref) => ({ ref, doc: docs[ref] }));
    };
}

// A result that was followed unfolds each answer that has all of its words. To unfold one of a
// question's choices would pick it.
const sought = new URLSearchParams(location.search).get("highlight")?.toLowerCase().split(" ");
for (const answer of document.querySelectorAll(
    "details:not(.question *):has(> :not(summary) mark)",
)) {
    if (sought?.every((word) => answer.textContent?.toLowerCase().includes(word))) {
        answer.setAttribute("open", "");
    }
}
