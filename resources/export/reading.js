// The cards that are only read: figures, a block, a reply, and what came of the run.

/**
 * A browser lays out megabytes slowly, so a long text starts cut.
 * @param {string} classes
 * @param {string} text
 */
function longText(classes, text) {
    const most = 100_000;
    const element = set(make("div", `text ${classes}`, text.slice(0, most)), {tabindex: 0});
    if (text.length > most) element.append("\n", button("link", words.showAll, () => fill(element, text)));
    return element;
}

/** @param {string} text  What a model or a user wrote. Only `code` in backticks is set apart. */
function prose(text) {
    const element = longText("prose", text);
    const parts = element.childElementCount > 0 ? [] : text.split(/(?<!`)`([^`\n]{1,200})`(?!`)/);
    if (parts.length > 1) fill(element, ...parts.map((part, i) => (i % 2 ? make("code", "", part) : part)));
    return element;
}

/** @param {Call} call */
function figureCards(call) {
    const tokens = tokensOf(call);
    const bases = basesOf(call);
    /** @type {[string, Term | undefined, string | undefined][]} */
    const figures = [
        [count(tokens.window), bases.window, call.share],
        [count(tokens.admitted), bases.admitted, undefined],
        [count(tokens.processed), bases.processed, undefined],
        [call.cost ?? words.unknown, bases.cost, call.cost ? undefined : words.noPrice],
    ];
    return figures.map(
        ([value, basis, aside], i) => make(
            "div",
            `card figure ${page.figures[i].key}`,
            make("dt", "", explained(page.figures[i])),
            make(
                "dd", "", make("b", "value", value), make("span", "note basis", basis && explained(basis)),
                make("span", "note aside", aside)),
            ),
    );
}

class BlockViewer {
    /** @param {RunView} view */
    constructor(view) {
        this.view = view;
        this.body = make("div", "body");
        this.card = card("block", words.blockColumn, this.body);
    }

    show() {
        const {view} = this;
        const block = view.run.blocks[view.block];
        if (!block) return fill(this.body, make("p", "empty", words.chooseBlock));
        const {blocks, sizes} = view.windows.of(view.call);
        const place = blocks.indexOf(view.block);
        const size = place >= 0 ? say("tokens", count(sizes[place]), basesOf(view.run.calls[view.call]).blocks.name)
                                : block.size && say("tokens", count(block.size[0]), page.bases[block.size[1]].name);
        const facts = [page.kinds[block.kind].name, size, block.why, place < 0 && words.notInWindow];
        const {full} = block;
        fill(
            this.body,
            make("h3", "", swatch(block.kind), block.title),
            make("p", "note", facts.filter(Boolean).join(" · ")),
            full !== undefined && button("link", words.showFull, () => view.selectCall(view.call, full)),
            block.text === undefined ? make("p", "empty", block.note ?? (page.hasText ? words.noText : words.leftOut))
                                     : longText("code", textAt(block.text)),
        );
    }

    /** @param {Remark} remark */
    showRemark({title, why, text}) {
        fill(
            this.body, make("h3", "", title), make("p", "note", why),
            text !== undefined && longText("code", textAt(text)));
    }
}

class ReplyCard {
    /** @param {RunView} view */
    constructor(view) {
        this.view = view;
        this.body = make("div", "body");
        this.card = card("reply", "", this.body);
    }

    show() {
        const {view} = this;
        const call = view.run.calls[view.call];
        this.card.heading.textContent = say("replyOf", call.number);
        this.card.note.textContent = call.role === "subagent" ? say("subagent", call.agent ?? "") : "";
        const parts = call.reply.map((index) => {
            const block = view.run.blocks[index];
            if (block.kind === kindNamed("assistant") && block.text !== undefined) return prose(textAt(block.text));
            return make(
                "p", "asks", swatch(block.kind), button("link", block.title, () => view.selectCall(view.call, index)));
        });
        const isEmpty = !call.failure && parts.length === 0;
        fill(
            this.body, call.failure && make("p", "bad", call.failure), ...parts,
            isEmpty && make("p", "empty", words.noText));
    }
}

/**
 * @param {RunView} view
 * @param {Finding} finding
 */
function findingItem(view, finding) {
    const places = finding.evidence.map(
        ({call, block}) => button(
            "chip", say("call", view.run.calls[call].number),
            () => {
                view.selectCall(call, block);
                view.map.list.element.focus({preventScroll: true});
                view.element.scrollIntoView();
            }),
    );
    return make(
        "li",
        "",
        make("header", "", make("h3", "", finding.headline), make("p", "note", finding.stake)),
        make("p", "", finding.details),
        make("p", "", make("b", "good", words.remedy), " ", finding.remedy),
        make("p", "chips", ...places, finding.more > 0 && make("span", "note", say("more", count(finding.more)))),
    );
}

/** @param {string[]} warnings */
function warningsCard(warnings) {
    const items = make("ul", "body plain");
    for (const warning of warnings) items.append(make("li", "", warning));
    return warnings.length > 0 && card("warnings", words.warnings, set(items, {tabindex: 0})).element;
}

/** @param {RunView} view */
function conclusions(view) {
    const {task, answer, outcome, unseen, findings, warnings, bookmarks} = view.run;
    const remarks = [outcome, ...unseen].map((remark) => remark && make("p", "bad", remark));
    const marks = bookmarks.map(
        ({place, note, text}) => make("li", "", make("h3", "", place), make("p", "", note), longText("code", text)),
    );
    const found = findings.length ? make("ol", "body items", ...findings.map((finding) => findingItem(view, finding)))
                                  : make("div", "body", make("p", "", words.noFindings));
    const story = [
        task && card("task", words.task, make("div", "body", prose(task))).element,
        (answer || outcome) &&
            card("answer", words.answer, make("div", "body", ...remarks, answer && prose(answer))).element,
        marks.length > 0 && card("bookmarks", words.bookmarks, make("ul", "body items", ...marks)).element,
    ];
    return make(
        "div",
        "conclusions",
        story.some(Boolean) && make("div", "column", ...story),
        make(
            "div", "column", card("findings", say("findings", findings.length), found).element, warningsCard(warnings)),
    );
}
