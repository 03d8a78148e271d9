// Paper cannot be clicked, so answers unfold for printing. The whole book gets a list of contents.

/**
 * Unfolds every answer that is folded, and lists those.
 * @returns {HTMLDetailsElement[]}
 */
function unfoldAnswers() {
    const folded = [...document.querySelectorAll("details")].filter((answer) => !answer.open);
    folded.forEach((answer) => (answer.open = true));
    return folded;
}

/** Puts the sidebar's parts and chapters before the whole book, and numbers each chapter's title. */
function addContents() {
    const titles = [...document.querySelectorAll("main > h1")];
    const contents = document.createElement("nav");
    contents.className = "contents";
    contents.appendChild(document.createElement("h1")).textContent = "Contents";
    for (const entry of document.querySelectorAll(".chapter :is(.part-title, a[href$='.html'])")) {
        const isPart = entry.matches(".part-title");
        const line = contents.appendChild(document.createElement(isPart ? "h2" : "a"));
        line.textContent = entry.textContent;
        if (!isPart) {
            const title = titles.shift();
            line.setAttribute("href", `#${title?.id}`);
            title?.prepend(`${entry.querySelector("strong")?.textContent ?? ""} `);
        }
    }
    document.querySelector("main")?.prepend(contents);
}

if (/\/print(\.html)?$/.test(location.pathname)) {
    unfoldAnswers();
    addContents();
}

addEventListener("beforeprint", () => {
    const unfolded = unfoldAnswers();
    const fold = () => unfolded.forEach((answer) => (answer.open = false));
    addEventListener("afterprint", fold, { once: true });
});
