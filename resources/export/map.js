// The context map: a row a call.

/** Paints calls' windows, as Workset's own bars do. */
class BarPainter {
    /**
     * @param {Run} run
     * @param {Windows} windows
     */
    constructor(run, windows) {
        this.run = run;
        this.windows = windows;
        this.widest = run.calls.reduce((most, call) => {
            const {window, unattributed} = tokensOf(call);
            return Math.max(most, window, window - unattributed);
        }, 1);
    }

    /**
     * @param {number} index
     * @param {number} width  In CSS pixels, for `widest` tokens.
     * @param {number} widest
     * @param {number} [outlined]
     */
    paint(index, width, widest, outlined) {
        const height = 22;
        const canvas = set(make("canvas", "bar"), {"aria-hidden": true});
        canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
        canvas.height = Math.round(height * devicePixelRatio);
        const pen = canvas.getContext("2d");
        if (!pen) return canvas;
        pen.scale(devicePixelRatio, devicePixelRatio);
        const style = getComputedStyle(document.documentElement);
        const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
        const kindColours = page.kinds.map((kind) => colour(kind.key));
        pen.font = "bold 10px Inter, system-ui, sans-serif";
        pen.textAlign = "center";
        const call = this.run.calls[index];
        const scale = (width - 2) / widest;
        const xOf = (/** @type {number} */ token) => 1 + Math.round(token * scale);
        const shape = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ kind, least = 0) => {
            const span = Math.max(least, xOf(to) - xOf(from));
            pen.fillStyle = kindColours[kind];
            if (span < 3) return pen.fillRect(xOf(from), 2, span, 14);
            const radius = span >= 5 ? 2 : 0;
            const left = xOf(from);
            const right = left + span - radius / 2;
            pen.beginPath();
            pen.moveTo(left + radius, 2);
            pen.arcTo(right, 2, right, 16, radius);
            pen.arcTo(right, 16, left, 16, radius);
            pen.arcTo(left, 16, left, 2, radius);
            pen.arcTo(left, 2, right, 2, radius);
            pen.fill();
            if (span < 10) return;
            pen.fillStyle = colour(`on-${page.kinds[kind].key}`);
            pen.fillText(page.letters[kind], (left + right) / 2, 13);
        };

        const stroke = (/** @type {string} */ name, /** @type {number} */ lineWidth) =>
            Object.assign(pen, {strokeStyle: colour(name), lineWidth}).stroke();

        const {blocks, sizes} = this.windows.of(index);
        const kindAt = (/** @type {number} */ i) => this.run.blocks[blocks[i]].kind;
        const isThin = (/** @type {number} */ i) => sizes[i] * scale < 5;
        pen.globalAlpha = call.role || call.failure ? 0.58 : 1;
        let start = 0;
        for (let i = 0; i < blocks.length;) {
            // Thin neighbours of one kind are drawn as one.
            const first = i;
            let end = start + sizes[i++];
            while (i < blocks.length && isThin(first) && isThin(i) && kindAt(i) === kindAt(first)) end += sizes[i++];
            if (xOf(end) > xOf(start)) shape(start, end, kindAt(first));
            start = end;
        }
        const {window, read, written, unattributed} = tokensOf(call);
        if (unattributed > 0) shape(start, start + unattributed, kindNamed("unlogged"));

        if (!call.failure) {
            // Read is solid, written is dashed and neither is thin, so that colour is not needed.
            pen.fillStyle = colour("cache-read");
            pen.fillRect(xOf(0), 18, xOf(read) - xOf(0), 3);
            pen.fillStyle = colour("cache-write");
            for (let x = xOf(read); x < xOf(read + written); x += 7)
                pen.fillRect(x, 18, Math.min(5, xOf(read + written) - x), 3);
            pen.fillStyle = colour("muted");
            pen.fillRect(xOf(read + written), 19, Math.max(0, xOf(window) - xOf(read + written)), 1);
        }
        pen.globalAlpha = 1;
        if (!call.failure && call.cacheBreak) {
            pen.beginPath();
            for (let bend = 0; bend <= 4; ++bend) pen.lineTo(xOf(read) + (bend % 2 ? -2 : 2), (height * bend) / 4);
            stroke("surface", 4);
            stroke("bad", 1.8);
        } else if (!call.failure && read > 0) {
            pen.fillStyle = colour("text");
            pen.fillRect(xOf(read) - 1, 0, 2, height);
        }
        const place = outlined === undefined ? -1 : blocks.indexOf(outlined);
        if (place >= 0) {
            const from = sizes.subarray(0, place).reduce((sum, size) => sum + size, 0);
            shape(from, from + sizes[place], kindAt(place), 3);
            stroke("text", 1.5);
        }
        return canvas;
    }
}

/** @param {number} least  Gives 1, 2 or 5 times a power of ten. */
function roundStep(least) {
    let power = 1;
    while (power * 5 < least) power *= 10;
    return power >= least ? power : power * 2 >= least ? power * 2 : power * 5;
}

/** @param {Call} call */
function windowSize(call) {
    return (basesOf(call).window.key === "estimated" ? "~" : "") + count(tokensOf(call).window);
}

class ContextMap {
    /** @param {RunView} view */
    constructor(view) {
        this.view = view;
        this.painter = new BarPainter(view.run, view.windows);
        /** @type {{call: number, marker?: string}[]} */
        this.rows = [];
        this.rowOfCall = view.run.calls.map(({markers = []}, call) => {
            for (const marker of markers) this.rows.push({call, marker});
            return this.rows.push({call}) - 1;
        });
        this.list = new LongList("calls", {role: "listbox", "aria-label": words.map}, (row) => this.makeRow(row));
        this.list.onMoveKeys((by) => view.selectCall(view.call + by));
        this.list.element.addEventListener("scroll", () => (this.tip.hidden = true));
        this.ticks = make("div", "plot");
        this.tip = set(make("div", "tip"), {role: "tooltip", hidden: ""});
        const axis = set(make("div", "axis", make("span", "label"), this.ticks), {"aria-hidden": true});
        this.card = card("map", words.map, axis, this.list.element, this.makeLegend(), this.tip);
        this.card.note.textContent = words.mapNote;
        this.card.element.style.setProperty("--digits", String(String(view.run.calls.at(-1)?.number).length));
        this.card.element.style.setProperty("--figure", `${count(this.painter.widest).length + 2}ch`);
        new ResizeObserver(() => this.drawAxis()).observe(this.ticks);
    }

    show() {
        this.list.show(this.rows.length, this.rowOfCall[this.view.call]);
    }

    drawAxis() {
        const {widest} = this.painter;
        const step = roundStep((64 * widest) / Math.max(1, this.ticks.clientWidth));
        const labels = [];
        for (let token = 0; token <= widest; token += step) {
            const text = step >= 1e6 ? `${token / 1e6}M` : step >= 1e3 ? `${count(token / 1e3)}k` : count(token);
            const label = make("span", "", token ? text : "0");
            label.style.left = `${(100 * token) / widest}%`;
            labels.push(label);
        }
        fill(this.ticks, ...labels);
    }

    makeLegend() {
        const {calls, blocks} = this.view.run;
        const present = new Set(blocks.map((block) => block.kind));
        const kinds =
            page.kinds.map((term, kind) => present.has(kind) && make("li", "", swatch(kind), explained(term)));
        const mark = (/** @type {string} */ key) => make("li", "", make("span", `mark ${key}`), words[key]);
        const breaks = calls.some((call) => call.cacheBreak) && make("li", "", make("b", "bad", "✕"), words.cacheBreak);
        return make("ul", "legend", ...kinds, mark("cached"), mark("written"), mark("prefixEnd"), breaks);
    }

    /** @param {number} index */
    makeRow(index) {
        const {call: place, marker} = this.rows[index];
        if (marker)
            return set(make("div", "row divider", make("span", "", marker)), {"aria-hidden": true, title: marker});
        const {view} = this;
        const call = view.run.calls[place];
        const isSelected = place === view.call;
        const bar =
            this.painter.paint(place, this.ticks.clientWidth, this.painter.widest, isSelected ? view.block : -1);
        const label =
            make("span", "label", make("span", "number", String(call.number)), make("span", "name", call.label));
        const size = make("span", "size", !!call.cacheBreak && make("b", "bad", "✕"), windowSize(call));
        const row = make("div", `row call ${call.role ?? ""} ${call.failure ? "failed" : ""}`, label, bar, size);
        const description = describeCall(call);
        row.addEventListener("click", (event) => {
            this.list.element.focus({preventScroll: true});
            view.selectCall(place, this.pieceAt(place, bar, event)?.block);
        });
        row.addEventListener("mousemove", (event) => this.showTip(event, this.pieceAt(place, bar, event), description));
        row.addEventListener("mouseleave", () => (this.tip.hidden = true));
        return set(row, {
            role: "option",
            "aria-selected": isSelected,
            "aria-posinset": place + 1,
            "aria-setsize": view.run.calls.length,
            "aria-label": [...(call.markers ?? []), ...description].join("\n"),
        });
    }

    /**
     * @param {number} call
     * @param {HTMLCanvasElement} bar
     * @param {MouseEvent} event
     */
    pieceAt(call, bar, event) {
        const box = bar.getBoundingClientRect();
        let token = ((event.clientX - box.left - 1) / (box.width - 2)) * this.painter.widest;
        const {blocks, sizes} = this.view.windows.of(call);
        const place = token < 0 || event.clientY < box.top - 4 ? -1 : sizes.findIndex((size) => (token -= size) < 0);
        const basis = basesOf(this.view.run.calls[call]).blocks;
        return place < 0 ? undefined : {block: blocks[place], tokens: sizes[place], basis};
    }

    /**
     * @param {MouseEvent} event
     * @param {{block: number, tokens: number, basis: Term} | undefined} piece
     * @param {string[]} description
     */
    showTip(event, piece, description) {
        const block = piece && this.view.run.blocks[piece.block];
        const [heading, ...lines] = block
            ? [block.title, `${page.kinds[block.kind].name} · ${say("tokens", count(piece.tokens), piece.basis.name)}`, block.why]
            : description;
        fill(this.tip, make("b", "", heading), ...lines.map((line) => line && make("div", "", line)));
        this.tip.hidden = false;
        const {offsetWidth, offsetHeight} = this.tip;
        const isLow = event.clientY + offsetHeight + 24 > innerHeight;
        this.tip.style.left = `${Math.max(4, Math.min(event.clientX + 12, innerWidth - offsetWidth - 20))}px`;
        this.tip.style.top = `${event.clientY + (isLow ? -offsetHeight - 12 : 18)}px`;
    }
}

/**
 * A call in a few lines, for its tooltip and for a screen reader.
 * @param {Call} call
 */
function describeCall(call) {
    const {window, read, written} = tokensOf(call);
    const bases = basesOf(call);
    return [
        say("callTitle", call.number, call.label),
        call.role === "side" ? words.sideCall : call.role && say("subagent", call.agent ?? ""),
        say("tokens", count(window), bases.window.name),
        call.failure ??
            (bases.cache ? say("cacheUse", count(read), count(written), bases.cache.name) : words.cacheUnknown),
        call.cacheBreak,
    ].flatMap((line) => (line ? [line] : []));
}
