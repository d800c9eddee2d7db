// Every element is made here. A string becomes a text node and is never parsed.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
function make(tag, classes = "", ...children) {
    const element = document.createElement(tag);
    if (classes) element.className = classes;
    fill(element, ...children);
    return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
function fill(element, ...children) {
    element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {Element} Given
 * @param {Given} element
 * @param {Record<string, string | number | boolean>} attributes
 */
function set(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
}

/**
 * @param {string} classes
 * @param {string} text
 * @param {() => void} action
 */
function button(classes, text, action) {
    const element = set(make("button", classes, text), {type: "button"});
    element.addEventListener("click", action);
    return element;
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Child[]} body
 */
function card(id, title, ...body) {
    const heading = set(make("h2", "", title), {id: `${id}-heading`});
    const note = make("p", "note");
    const element = make("section", "card", make("header", "", heading, note), ...body);
    return {element: set(element, {id, "aria-labelledby": heading.id}), heading, note};
}

/** @param {number} kind */
function swatch(kind) {
    const {key} = page.kinds[kind];
    const element = set(make("span", `swatch ${key}`), {"aria-hidden": true, "data-letter": page.letters[kind]});
    element.style.color = `var(--on-${key})`;
    return element;
}

/** Sets the ink that reads on each kind's colour in the current theme. */
function chooseInks() {
    const root = document.documentElement;
    for (const {key} of page.kinds) {
        const rgb = parseInt(getComputedStyle(root).getPropertyValue(`--${key}`).trim().slice(1), 16);
        const grey = (11 * (rgb >> 16) + 16 * ((rgb >> 8) & 255) + 5 * (rgb & 255)) / 32;
        root.style.setProperty(`--on-${key}`, grey > 135 ? "#000000be" : "#ffffffeb");
    }
}

/** @param {Term} term */
function explained(term) {
    return set(make("span", "term", term.name), {title: term.help});
}

const grouping = new Intl.NumberFormat(document.documentElement.lang);

/** @param {number} value */
function count(value) {
    return grouping.format(value);
}

/**
 * Fills in %1, %2 and so on in one pass, so that a value holding "%2" stays as it is.
 * @param {string} key
 * @param {(string | number)[]} values
 */
function say(key, ...values) {
    return words[key].replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/**
 * @param {string} key
 * @param {number} amount
 */
function sayCount(key, amount) {
    return say(amount === 1 ? key : `${key}s`, count(amount));
}

/** A list that has elements only for the rows in view. Rows are equally high, by the style's --row. */
class LongList {
    /**
     * @param {string} id
     * @param {Record<string, string>} attributes
     * @param {(index: number) => HTMLElement} makeRow
     */
    constructor(id, attributes, makeRow) {
        this.makeRow = makeRow;
        this.length = 0;
        this.current = -1;
        /** @type {Map<number, HTMLElement>} */
        this.shown = new Map();
        this.space = set(make("div", "space"), {role: "presentation"});
        this.element = set(make("div", "list", this.space), {id, tabindex: 0, ...attributes});
        this.element.addEventListener("scroll", () => this.drawNewRows());
        let width = 0;
        new ResizeObserver(() => {
            const isRelaid = width !== this.element.clientWidth;
            width = this.element.clientWidth;
            if (isRelaid) requestAnimationFrame(() => this.show(this.length, this.current));
        }).observe(this.element);
    }

    rowHeight() {
        return parseFloat(getComputedStyle(this.element).getPropertyValue("--row")) || 28;
    }

    /**
     * Draws the rows anew, and scrolls as little as will show those from `current` to `last`.
     * @param {number} length
     * @param {number} current
     */
    show(length, current, last = current) {
        const height = this.rowHeight();
        this.length = length;
        this.current = current;
        this.space.style.height = `${length * height}px`;
        const view = this.element;
        if (last >= 0) view.scrollTop = Math.max(view.scrollTop, (last + 2) * height - view.clientHeight);
        if (current >= 0) view.scrollTop = Math.min(view.scrollTop, (current - 1) * height);
        this.shown.clear();
        fill(this.space);
        this.drawNewRows();
    }

    drawNewRows() {
        const height = this.rowHeight();
        const top = this.element.scrollTop;
        const first = Math.max(0, Math.floor(top / height) - 2);
        const end = Math.min(this.length, Math.ceil((top + this.element.clientHeight) / height) + 2);
        for (const [index, row] of this.shown) {
            if (index >= first && index < end) continue;
            row.remove();
            this.shown.delete(index);
        }
        // All are made before any is added, so that one that measures the page does not have it laid out again.
        const added = new Map();
        for (let index = end - 1; index >= first; --index) {
            if (!this.shown.has(index)) added.set(index, set(this.makeRow(index), {id: `${this.element.id}-${index}`}));
        }
        for (const [index, row] of added) {
            row.style.top = `${index * height}px`;
            this.space.insertBefore(row, this.shown.get(index + 1) ?? null);
            this.shown.set(index, row);
        }
        set(this.element, {"aria-activedescendant": this.shown.get(this.current)?.id ?? ""});
    }

    /** @param {(by: number) => void} move  Gets the number of rows that a key asks to move by. */
    onMoveKeys(move) {
        this.element.addEventListener("keydown", (event) => {
            const pageful = Math.max(1, Math.floor(this.element.clientHeight / this.rowHeight()) - 1);
            const all = this.length;
            const by =
                {ArrowUp: -1, ArrowDown: 1, PageUp: -pageful, PageDown: pageful, Home: -all, End: all}[event.key];
            if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            move(by);
        });
    }
}

/**
 * @param {number} index
 * @param {number} length
 */
function within(index, length) {
    return Math.max(0, Math.min(length - 1, index));
}
