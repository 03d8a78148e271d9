// Blocks of code: what Copy takes, which may wrap, and whose the arrow keys are.

/**
 * Gives the text that the Copy button takes from a block: only the commands of a console sample,
 * and all of any other, hidden lines too, so that it compiles.
 * @param {HTMLPreElement} block
 */
function copiedText(block) {
    const text = block.querySelector("code")?.textContent ?? "";
    const commands = block.querySelector(".language-console") && text.match(/(?<=^\$ ).*/gm);
    return commands ? commands.join("\n") : text;
}

// mdBook's button calls the function of this name.
Object.assign(window, { playground_text: copiedText });

// Text that is set out in columns would lose its shape if it wrapped.
for (const code of document.querySelectorAll("pre > :is(.language-text, .language-console)")) {
    code.classList.toggle("aligned", /\S {3,}\S/.test(code.textContent ?? ""));
}

/**
 * Puts each line of some code in an element that knows its indent, so that it wraps within that.
 * @param {Element} code
 */
function splitLines(code) {
    const lines = [];
    const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
        const end = (walker.currentNode.textContent ?? "").indexOf("\n");
        if (end >= 0) {
            range.setStart(code, 0);
            range.setEnd(walker.currentNode, end + 1);
            lines.push(range.extractContents());
            walker.currentNode = code;
        }
    }
    range.selectNodeContents(code);
    let margin = 0;
    for (const contents of [...lines, range.extractContents()]) {
        const line = code.appendChild(document.createElement("span"));
        const indent = (contents.textContent ?? "").search(/[^ ]|$/);
        // A line that is far deeper than the last lines up with something in it, as a board's rows do.
        if (indent <= margin + 4 && contents.textContent?.trim()) {
            margin = indent;
        }
        line.className = "line";
        line.style.setProperty("--margin", String(margin));
        line.style.setProperty("--indent", String(indent));
        line.append(contents);
    }
}

document
    .querySelectorAll("main pre > code:is(.language-rust, .language-python)")
    .forEach(splitLines);

// In something that may scroll sideways, Left and Right do not turn the page.
for (const wide of document.querySelectorAll("main :is(pre, .table-wrapper)")) {
    if (wide instanceof HTMLElement) {
        // Browsers give the focus to what does scroll. This lets a click give it to the rest.
        wide.onpointerdown = () => (wide.tabIndex = wide.scrollWidth > wide.clientWidth ? 0 : -1);
        wide.onkeydown = (event) => {
            if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
                event.stopPropagation();
            }
        };
    }
}
