// What ui/share writes into the page. Blocks and calls are named by their places in a run's lists.

/**
 * @typedef {object} Page
 * @property {Record<string, string>} words  A plural has a second entry, whose key ends in "s".
 * @property {Term[]} kinds
 * @property {string} letters  One for each kind, so that colour is not needed.
 * @property {Term[]} bases
 * @property {Term[]} figures  Window, admitted, processed and cost.
 * @property {string} title
 * @property {string[]} notices
 * @property {boolean} hasText
 * @property {Comparison} [comparison]
 * @property {Run[]} runs
 *
 * @typedef {{key: string, name: string, help: string}} Term
 *
 * @typedef {object} Comparison
 * @property {string} verdict
 * @property {{title: string, basis: string, isText: boolean}[]} columns
 * @property {{cells: string[], wins: number[]}[]} rows
 * @property {string[]} caveats
 * @property {string[]} warnings
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {string[]} facts
 * @property {string} task
 * @property {string} outcome
 * @property {string} answer
 * @property {string[]} unseen  Remarks on citations that no window held.
 * @property {Call[]} calls
 * @property {Block[]} blocks
 * @property {Finding[]} findings
 * @property {string[]} warnings
 * @property {{place: string, note: string, text: string}[]} bookmarks
 *
 * @typedef {object} Call
 * @property {number} number
 * @property {string} label
 * @property {"subagent" | "side"} [role]
 * @property {string} [agent]
 * @property {string} [failure]
 * @property {string[]} [markers]
 * @property {number} [base]  The call that it continues.
 * @property {number[]} edits  Pairs: [start, count] repeats a stretch of the base, and [-1 - block, tokens] adds a block.
 * @property {number[]} tokens  Window, admitted and processed so far, read from the cache, written to it, and unattributed.
 * @property {number[]} bases  Of the four figures, the cache and the blocks.
 * @property {string} [cost]
 * @property {string} [share]  Of the model's window.
 * @property {string} [cacheBreak]
 * @property {Remark[]} [remarks]  On blocks of the window.
 * @property {Remark[]} [outside]  What follows the window's blocks in the working set.
 * @property {number[]} reply
 *
 * @typedef {object} Remark
 * @property {number} [block]
 * @property {string} [title]
 * @property {number} [tokens]
 * @property {string} [change]
 * @property {string} [why]
 * @property {number} [text]
 *
 * @typedef {object} Block
 * @property {number} kind
 * @property {string} title
 * @property {string} [why]
 * @property {number} [text]  A place in the page's texts.
 * @property {string} [note]  In place of a text.
 * @property {string} [entersAs]  The change that it is, if more than "new".
 * @property {number} [full]  The block that it stands for.
 * @property {number[]} [size]  Tokens and their basis, for a block that may be in no window.
 *
 * @typedef {object} Finding
 * @property {string} headline
 * @property {string} details
 * @property {string} remedy
 * @property {string} stake
 * @property {{call: number, block?: number}[]} evidence
 * @property {number} more
 *
 * @typedef {{blocks: Int32Array, sizes: Float64Array}} WindowOfCall
 */

/** @param {string} id */
function embedded(id) {
    return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** @type {Page} */
const page = embedded("page");
const words = page.words;

/** @type {string[] | undefined} */
let texts;

/** @param {number} index */
function textAt(index) {
    texts ??= embedded("texts");
    return texts?.[index] ?? "";
}

/** @param {string} key */
function kindNamed(key) {
    return page.kinds.findIndex((kind) => kind.key === key);
}

/** @param {Call} call */
function tokensOf(call) {
    const [window, admitted, processed, read, written, unattributed] = call.tokens;
    return {window, admitted, processed, read, written, unattributed};
}

/** @param {Call} call */
function basesOf(call) {
    const [window, admitted, processed, cost, cache, blocks] = call.bases.map((basis) => page.bases[basis]);
    return {window, admitted, processed, cost, cache, blocks};
}

/** Expands calls from their differences. It keeps some along the way, so that a jump replays only a few. */
class Windows {
    /** @param {Run} run */
    constructor(run) {
        this.calls = run.calls;
        /** @type {Map<number, WindowOfCall>} */
        this.milestones = new Map();
        /** @type {Map<number, WindowOfCall>} */
        this.recent = new Map();
    }

    /**
     * @param {number | undefined} index
     * @returns {WindowOfCall}
     */
    of(index) {
        const pending = [];
        let known;
        while (index !== undefined && !(known = this.recent.get(index) ?? this.milestones.get(index))) {
            pending.unshift(index);
            index = this.calls[index].base;
        }
        let window = known ?? {blocks: new Int32Array(), sizes: new Float64Array()};
        for (const [step, call] of pending.entries()) {
            window = Windows.edited(window, this.calls[call].edits);
            if (step % 64 === 63) this.milestones.set(call, window);
            this.recent.set(call, window);
            if (this.recent.size > 128) this.recent.delete(this.recent.keys().next().value ?? call);
        }
        return window;
    }

    /**
     * @param {WindowOfCall} base
     * @param {number[]} edits
     */
    static edited(base, edits) {
        let length = 0;
        for (let i = 0; i < edits.length; i += 2) length += edits[i] < 0 ? 1 : edits[i + 1];
        const window = {blocks: new Int32Array(length), sizes: new Float64Array(length)};
        for (let i = 0, at = 0; i < edits.length; i += 2) {
            const first = edits[i];
            const second = edits[i + 1];
            if (first < 0) {
                window.blocks[at] = -1 - first;
                window.sizes[at++] = second;
            } else {
                window.blocks.set(base.blocks.subarray(first, first + second), at);
                window.sizes.set(base.sizes.subarray(first, first + second), at);
                at += second;
            }
        }
        return window;
    }
}
