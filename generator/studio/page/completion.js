// A text box for a rule, which suggests words of the rule language as they are typed.

import { input } from "./controls.js";
import { fill, h } from "./dom.js";

/** @typedef {{word: string, typedLength: number}} Suggestion */

const MOST_SUGGESTIONS = 6;
/** The grammar's commonest words, which are suggested before the vocabulary's. */
const GRAMMAR = {
  some: "One or more.",
  every: "All of them, and there is at least one.",
  no: "None at all.",
  exactly: "That number, and no more.",
  "at least": "That number, or more.",
  "at most": "That number, or fewer.",
  "there is": "The drawing has it somewhere.",
  another: "Any figure but itself.",
  "each other": "As in: two lines cross each other.",
  "the number of": "As in: the number of dots is odd.",
  "as many": "As in: as many dots as lines.",
  different: "As in: all shapes are different.",
  "but not both": "As in: a circle or a square, but not both.",
};
let listCount = 0;

/** @param {string} text The text before the caret. @param {string[]} words @returns {Suggestion[]} */
function suggestionsFor(text, words) {
  const typedWords = text.toLowerCase().split(" ");
  /** @type {Map<string, Suggestion>} */
  const found = new Map();
  // "larger th" is the start of a phrase, so the last three words are tried before the last one.
  for (const count of [3, 2, 1]) {
    const start = typedWords.slice(-count).join(" ");
    if (!start.trim()) continue;
    for (const word of words) {
      const isNew = word.startsWith(start) && word !== start && !found.has(word);
      if (isNew) found.set(word, { word, typedLength: start.length });
    }
  }
  return [...found.values()].slice(0, MOST_SUGGESTIONS);
}

export class RuleBox {
  /** @type {Suggestion[]} */
  suggestions = [];
  /** The index of the highlighted suggestion, or -1. */
  highlighted = -1;

  /**
   * @param {Record<string, string>} meanings The meaning of each word. It may be filled in later.
   * @param {(text: string) => unknown} onInput
   * @param {Attributes} attributes
   */
  constructor(meanings, onInput, attributes) {
    listCount += 1;
    this.meanings = meanings;
    this.onInput = onInput;
    this.list = h("ul.suggestions", {
      role: "listbox",
      id: `suggestions-${listCount}`,
      "aria-label": "Words",
      hidden: true,
    });
    this.input = input("", (text) => this.suggest(text), {
      role: "combobox",
      "aria-autocomplete": "list",
      "aria-controls": this.list.id,
      "aria-expanded": "false",
      autocomplete: "off",
      spellcheck: "false",
      ...attributes,
    });
    this.input.addEventListener("blur", () => this.show([]));
    this.input.addEventListener("keydown", (event) => this.handleKey(event));
  }

  get caret() {
    return this.input.selectionStart ?? 0;
  }

  /** @param {string} text */
  suggest(text) {
    this.onInput(text);
    this.show(suggestionsFor(text.slice(0, this.caret), Object.keys({ ...GRAMMAR, ...this.meanings })));
  }

  /** @param {Suggestion[]} suggestions */
  show(suggestions, highlighted = -1) {
    const { list } = this;
    this.suggestions = suggestions;
    this.highlighted = highlighted;
    list.hidden = !suggestions.length;
    this.input.ariaExpanded = String(!list.hidden);
    this.input.setAttribute("aria-activedescendant", highlighted < 0 ? "" : `${list.id}-${highlighted}`);
    const items = suggestions.map(({ word }, index) => {
      const attributes = { role: "option", id: `${list.id}-${index}`, "aria-selected": String(index === highlighted) };
      const item = h("li", attributes, h("b", {}, word), { ...GRAMMAR, ...this.meanings }[word]);
      item.addEventListener("pointerdown", (event) => this.accept(event, index));
      return item;
    });
    fill(list, items);
  }

  /** @param {Event} event @param {number} index */
  accept(event, index) {
    event.preventDefault();
    const { word, typedLength } = this.suggestions[index];
    this.input.setRangeText(`${word} `, this.caret - typedLength, this.caret, "end");
    this.onInput(this.input.value);
    this.show([]);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { suggestions, highlighted } = this;
    const count = suggestions.length;
    if (count && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      event.preventDefault();
      const previous = highlighted > 0 ? highlighted - 1 : count - 1;
      this.show(suggestions, event.key === "ArrowUp" ? previous : (highlighted + 1) % count);
    } else if (highlighted >= 0 && (event.key === "Enter" || event.key === "Tab")) {
      this.accept(event, highlighted);
    } else if (event.key === "Enter" || event.key === "Escape") {
      this.show([]);
    }
  }
}
