// The working set: a call's blocks, with what changed and why.

/**
 * @typedef {Remark & {kind: number, title: string, divider?: string, children?: SetRow[], isChild?: boolean}} SetRow
 */

/**
 * @param {Run} run
 * @param {Windows} windows
 * @param {number} index
 */
function workingSetRows(run, windows, index) {
    const call = run.calls[index];
    const {blocks, sizes} = windows.of(index);
    const before = new Set(windows.of(call.base).blocks);
    const remarks = new Map(call.remarks?.map((remark) => [remark.block, remark]));
    /** @type {(remark: Remark) => SetRow} */
    const rowOf = (remark) => {
        const {kind = kindNamed("unlogged"), title = "", why = ""} = run.blocks[remark.block ?? -1] ?? {};
        return {kind, title, why, ...remark};
    };
    const {read} = tokensOf(call);
    const boundary = say("prefixEnds", count(read), basesOf(call).cache?.name ?? "");
    /** @type {SetRow | undefined} */
    let divider;
    if (!call.failure && call.cacheBreak)
        divider = {kind: -1, title: `✕ ${boundary} · ${call.cacheBreak}`, divider: "bad"};
    else if (!call.failure && read > 0)
        divider = {kind: -1, title: boundary, divider: "good"};

    const rows = [];
    for (let i = 0, start = 0; i < blocks.length; start += sizes[i++]) {
        if (divider && start + Math.floor(sizes[i] / 2) >= read) {
            rows.push(divider);
            divider = undefined;
        }
        const block = blocks[i];
        const change = before.has(block) ? undefined : run.blocks[block].entersAs ?? "new";
        rows.push(rowOf({block, tokens: sizes[i], change, ...remarks.get(block)}));
    }
    return rows.concat(divider ?? [], call.outside?.map(rowOf) ?? []);
}

/**
 * Folds runs of tool definitions, of preloaded files and of blocks that left for one reason.
 * @param {SetRow[]} rows
 */
function grouped(rows) {
    /** @type {SetRow[]} */
    const result = [];
    for (let first = 0, end = 0; first < rows.length; first = end) {
        const {kind, change, why, block} = rows[first];
        const listed =
            kind === kindNamed("tools") ? "toolDefinition" : kind === kindNamed("preload") && "preloadedFile";
        const isAlike = (/** @type {SetRow} */ row) =>
            row.block !== undefined && (row.kind === kind || !listed) && row.why === why && row.change === change;
        const folds = block !== undefined && (listed || change === "left");
        for (end = first + 1; folds && end < rows.length && isAlike(rows[end]);) ++end;
        const children = rows.slice(first, end);
        if (children.length < 3) {
            result.push(...children);
            continue;
        }
        const title = sayCount(listed || "earlierBlock", children.length);
        result.push(
            {kind, title, change, why, children, tokens: children.reduce((sum, row) => sum + (row.tokens ?? 0), 0)});
    }
    return result;
}

class WorkingSet {
    /** @param {RunView} view */
    constructor(view) {
        this.view = view;
        /** @type {SetRow[]} */
        this.groups = [];
        /** @type {SetRow[]} */
        this.rows = [];
        /** @type {Set<number | undefined>} Open groups, by their first block. */
        this.open = new Set();
        this.largest = 1;
        this.list = new LongList("blocks", {role: "tree", "aria-label": words.workingSet}, (row) => this.makeRow(row));
        this.list.onMoveKeys((by) => this.moveBy(by));
        this.list.element.addEventListener("keydown", (event) => {
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            this.choose(this.list.current, true);
        });
        const titles =
            ["block", "kind", "size", "share", "change", "why"].map((key) => make("span", key, words[`${key}Column`]));
        const head = set(make("div", "head entry", ...titles), {"aria-hidden": true});
        this.card = card("working-set", words.workingSet, head, this.list.element);
    }

    /** @param {boolean} opensGroup  Whether the selected block must be shown even if it is in a closed group. */
    show(opensGroup) {
        const {run, windows, call: index, block} = this.view;
        const call = run.calls[index];
        const bases = basesOf(call);
        this.card.heading.textContent = say("workingSetOf", call.number);
        this.card.note.textContent =
            `${sayCount("block", windows.of(index).blocks.length)} · ${say("sizesAre", bases.blocks.name)}`;
        this.groups = grouped(workingSetRows(run, windows, index));
        this.largest =
            this.groups.reduce((most, row) => Math.max(most, row.change === "left" ? 0 : row.tokens ?? 0), 1);
        const holder = this.groups.find((group) => group.children?.some((row) => row.block === block));
        if (holder && opensGroup) this.open.add(holder.children?.[0].block);
        this.unfold();
        const current = this.rows.findIndex((row) => row.block === block);
        this.list.show(this.rows.length, current, opensGroup && current >= 0 ? current : this.rows.length - 1);
    }

    unfold() {
        this.rows = this.groups.flatMap(
            (group) => this.isOpen(group) ? [group, ...(group.children ?? []).map((row) => ({...row, isChild: true}))]
                                          : [group],
        );
    }

    /** @param {SetRow} row */
    isOpen(row) {
        return !!row.children && this.open.has(row.children[0].block);
    }

    /** @param {number} by */
    moveBy(by) {
        let index = within(this.list.current + by, this.rows.length);
        if (this.rows[index]?.divider) index += this.rows[index + Math.sign(by)] ? Math.sign(by) : -Math.sign(by);
        this.choose(index, false);
    }

    /**
     * @param {number} index
     * @param {boolean} togglesGroup
     */
    choose(index, togglesGroup) {
        const row = this.rows[index];
        if (!row) return;
        if (row.children && togglesGroup && !this.open.delete(row.children[0].block))
            this.open.add(row.children[0].block);
        this.unfold();
        if (row.block !== undefined)
            this.view.selectBlock(row.block);
        else if (!row.children)
            this.view.viewer.showRemark(row);
        this.list.show(this.rows.length, index);
    }

    /**
     * @param {number} index
     * @returns {HTMLElement}
     */
    makeRow(index) {
        const row = this.rows[index];
        if (row.divider) {
            const divider = make("div", `row divider ${row.divider}`, make("span", "", row.title));
            return set(divider, {role: "treeitem", "aria-disabled": true, title: row.title});
        }
        const chevron =
            set(make("span", "chevron", !!row.children && (this.isOpen(row) ? "▾" : "▸")), {"aria-hidden": true});
        const share = make("span", `fill ${page.kinds[row.kind].key}`);
        share.style.width =
            row.change === "left" || !row.tokens ? "0" : `max(2px, ${(100 * row.tokens) / this.largest}%)`;
        const element = make(
            "div",
            `row entry ${row.change ?? ""} ${row.isChild ? "child" : ""}`,
            make("span", "block", chevron, swatch(row.kind), make("span", "name", row.title)),
            make("span", "kind", (row.block !== undefined || !!row.children) && page.kinds[row.kind].name),
            make("span", "size", row.tokens !== undefined && count(row.tokens)),
            make("span", "share", share),
            make("span", "change", row.change && words[`change_${row.change}`]),
            make("span", "why", row.why),
        );
        element.addEventListener("click", () => {
            this.list.element.focus({preventScroll: true});
            this.choose(index, true);
        });
        if (row.children) set(element, {"aria-expanded": this.isOpen(row)});
        return set(element, {
            role: "treeitem",
            "aria-level": row.isChild ? 2 : 1,
            "aria-selected": index === this.list.current,
            title: `${row.title}\n${row.why ?? ""}`.trim(),
        });
    }
}
