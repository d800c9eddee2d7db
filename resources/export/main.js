// One run at a time, with the selection that its cards follow.

class RunView {
    /**
     * @param {Run} run
     * @param {() => void} moved
     */
    constructor(run, moved) {
        this.run = run;
        this.moved = moved;
        this.windows = new Windows(run);
        this.call = 0;
        this.block = -1;
        /** Until the reader picks a block, each call shows its most telling one. */
        this.isBlockChosen = false;
        this.map = new ContextMap(this);
        this.workingSet = new WorkingSet(this);
        this.viewer = new BlockViewer(this);
        this.reply = new ReplyCard(this);
        this.figures = make("dl", "figures");

        const step = (/** @type {string} */ id, /** @type {string} */ sign, /** @type {number} */ by) =>
            set(button("step", sign, () => this.selectCall(this.call + by)),
                {id, title: words[id], "aria-label": words[id]});
        this.backwards = [step("first", "«", -Infinity), step("previous", "‹", -1)];
        this.forwards = [step("next", "›", 1), step("last", "»", Infinity)];
        this.position = set(make("p", "position"), {id: "position", role: "status"});
        this.slider = set(make("input"), {type: "range", max: run.calls.length - 1, "aria-label": words.callSlider});
        this.slider.addEventListener("input", () => this.selectCall(this.slider.valueAsNumber));
        const stepper = make("nav", "card stepper", ...this.backwards, ...this.forwards, this.position, this.slider);
        set(stepper, {"aria-label": words.callSlider, title: words.keys});

        const left = make("div", "stack", this.map.card.element, this.workingSet.card.element);
        const right = make("div", "stack", this.viewer.card.element, this.reply.card.element);
        const ending = conclusions(this);
        const shortcuts = [...ending.querySelectorAll("#answer, #findings, #warnings")].map(
            (part) => button(
                "link", part.querySelector("h2")?.textContent ?? "", () => part.scrollIntoView({block: "center"})),
        );
        this.element = make(
            "div",
            "run",
            make("p", "facts", make("span", "", run.facts.join(" ")), ...shortcuts),
            run.calls.length > 0 ? make("div", "bench", stepper, this.figures, left, right)
                                 : make("p", "card empty", words.noCalls),
            ending,
        );
    }

    /**
     * @param {number} call
     * @param {number} [block]
     */
    selectCall(call, block) {
        const {calls} = this.run;
        if (calls.length === 0) return;
        this.call = within(call, calls.length);
        const {blocks} = this.windows.of(this.call);
        this.isBlockChosen = block !== undefined || (this.isBlockChosen && blocks.includes(this.block));
        this.block = block ?? (this.isBlockChosen ? this.block : this.mostTelling(blocks));
        const {number} = calls[this.call];
        const position = say("callOf", number, calls[calls.length - 1].number);
        fill(this.position, position);
        set(this.slider, {"aria-valuetext": position}).valueAsNumber = this.call;
        // A disabled button would lose the keyboard's focus.
        for (const step of this.backwards) set(step, {"aria-disabled": this.call === 0});
        for (const step of this.forwards) set(step, {"aria-disabled": this.call === calls.length - 1});
        fill(this.figures, ...figureCards(calls[this.call]));
        this.map.show();
        this.workingSet.show(block !== undefined);
        this.viewer.show();
        this.reply.show();
        this.moved();
    }

    /** @param {number} block */
    selectBlock(block) {
        this.block = block;
        this.isBlockChosen = true;
        this.map.show();
        this.viewer.show();
    }

    /** @param {Int32Array} blocks */
    mostTelling(blocks) {
        const telling = ["system", "instructions", "preload", "result", "pointer", "summary"].map(kindNamed);
        return blocks.filter((block) => telling.includes(this.run.blocks[block].kind)).at(-1) ?? blocks.at(-1) ?? -1;
    }
}

/** The runs' figures, and their largest windows on one scale. A row chooses the run below. */
class ComparisonCard {
    /**
     * @param {Comparison} comparison
     * @param {(run: number) => void} choose
     */
    constructor({verdict, columns, rows, caveats, warnings}, choose) {
        const titles = columns.map(
            ({title, basis, isText}) =>
                set(make("th", isText ? "" : "size", title, make("small", "", basis)), {scope: "col"}),
        );
        this.rows = rows.map(({cells: [name, ...cells], wins}, run) => {
            const figures = cells.map((cell, i) => {
                const isBest = wins.includes(i + 1);
                const star = isBest && set(make("span", "", "★ "), {role: "img", "aria-label": words.least});
                return make("td", `${columns[i + 1].isText ? "" : "size"} ${isBest ? "best" : ""}`, star, cell);
            });
            const row = make("tr", "", set(make("th", "", make("button", "link", name)), {scope: "row"}), ...figures);
            row.addEventListener("click", () => choose(run));
            return row;
        });
        this.peaks =
            page.runs.map((run) => ({painter: new BarPainter(run, new Windows(run)), plot: make("div", "plot")}));
        const peaks = this.peaks.flatMap(({plot}, run) => [make("span", "name", page.runs[run].name), plot]);
        const table = make("table", "", make("thead", "", make("tr", "", ...titles)), make("tbody", "", ...this.rows));
        const body = make(
            "div",
            "body",
            make("p", "verdict", verdict),
            ...warnings.map((warning) => make("p", "bad", warning)),
            set(make("div", "wide", table), {tabindex: 0}),
            make("h3", "", words.peaks),
            make("div", "peaks", ...peaks),
            make("p", "note", [`★ ${words.leastNote}`, ...caveats].join(" ")),
        );
        this.card = card("comparison", words.comparison, body);
        this.card.note.textContent = words.chooseRun;
        new ResizeObserver(() => this.paint()).observe(this.peaks[0].plot);
    }

    /** @param {number} chosen */
    mark(chosen) {
        this.rows.forEach((row, run) => set(row, {"aria-current": run === chosen}));
    }

    paint() {
        const widest = Math.max(...this.peaks.map(({painter}) => painter.widest));
        for (const {painter, plot} of this.peaks) {
            const sizes = painter.run.calls.map((call) => (call.failure ? 0 : tokensOf(call).window));
            const peak = sizes.reduce((best, size, i) => (size > sizes[best] ? i : best), 0);
            fill(plot, sizes.length > 0 && painter.paint(peak, plot.clientWidth, widest));
        }
    }
}

function start() {
    const stage = make("div");
    const comparison = page.comparison && new ComparisonCard(page.comparison, (run) => showRun(run));
    /** @type {RunView[]} */
    const views = [];
    let shown = 0;
    let naming = 0;

    // The address names the call, so that a reader can pass it on. Browsers limit how often it may change.
    const nameInAddress = () => {
        clearTimeout(naming);
        const run = comparison ? `run=${shown + 1}&` : "";
        const fragment = `#${run}call=${page.runs[shown].calls[views[shown].call].number}`;
        naming = setTimeout(() => history.replaceState(null, "", fragment), 300);
    };
    const showRun = (/** @type {number} */ run, /** @type {number | undefined} */ call = undefined) => {
        shown = run;
        const view = (views[run] ??= new RunView(page.runs[run], nameInAddress));
        fill(stage, comparison && make("h2", "run-name", view.run.name), view.element);
        comparison?.mark(run);
        view.selectCall(call ?? view.call);
    };
    const followAddress = () => {
        const asked = new URLSearchParams(location.hash.slice(1));
        const run = within((parseInt(asked.get("run") ?? "") || 1) - 1, page.runs.length);
        showRun(run, page.runs[run].calls.findIndex((call) => String(call.number) === asked.get("call")));
    };

    const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
    const themeButton =
        set(button("", "", () => useTheme(document.documentElement.className !== "dark")), {id: "theme"});
    const useTheme = (/** @type {boolean} */ isDark) => {
        document.documentElement.className = isDark ? "dark" : "";
        chooseInks();
        fill(themeButton, isDark ? words.lightTheme : words.darkTheme);
        if (views[shown]?.run.calls.length) views[shown].map.show();
        comparison?.paint();
    };
    systemIsDark.addEventListener("change", () => useTheme(systemIsDark.matches));
    useTheme(systemIsDark.matches);

    document.body.append(
        make(
            "header", "top", make("span", "brand", "Workset"), set(make("h1", "", page.title), {title: page.title}),
            themeButton),
        make("main", "", ...page.notices.map((notice) => make("p", "notice", notice)), comparison?.card.element, stage),
        make("footer", "", make("p", "", words.keys), make("p", "", words.madeWith)),
    );
    followAddress();
    addEventListener("hashchange", followAddress);
    addEventListener("keydown", (event) => {
        const by = {ArrowLeft: -1, ArrowRight: 1, k: -1, j: 1}[event.key];
        const usesArrows = event.target instanceof Element && event.target.matches("input, .wide");
        if (!by || usesArrows || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        views[shown].selectCall(views[shown].call + by);
    });
}

start();
