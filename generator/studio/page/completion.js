// A box for a rule, which offers the words of the vocabulary as they are typed.

import { fill, h, input } from "./elements.js";

let lists = 0;

/** `words` maps each word to its meaning, and may be filled in later. */
export function ruleBox(value, words, changed, more) {
  let [offers, chosen] = [[], -1];
  const list = h("ul.offers", { role: "listbox", id: `offers-${++lists}`, "aria-label": "Words", hidden: true });
  const box = input(value, (text) => offer(changed(text)), {
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": "false",
    autocomplete: "off",
    spellcheck: "false",
    ...more,
  });

  function show(found, index) {
    [offers, chosen] = [found, index];
    list.hidden = !offers.length;
    box.ariaExpanded = String(!list.hidden);
    box.setAttribute("aria-activedescendant", chosen < 0 ? "" : `${list.id}-${chosen}`);
    fill(
      list,
      offers.map(([word], at) =>
        h(
          "li",
          {
            role: "option",
            id: `${list.id}-${at}`,
            "aria-selected": String(at === chosen),
            onpointerdown: (event) => take(event, at),
          },
          h("b", {}, word),
          words[word],
        ),
      ),
    );
  }

  function offer() {
    // "larger th" is the start of a phrase, so the last three words are tried before the last one.
    const typed = box.value.slice(0, box.selectionStart).toLowerCase().split(" ");
    const starts = [3, 2, 1].map((count) => typed.slice(-count).join(" ")).filter((start) => start.trim().length > 1);
    const found = starts.flatMap((start) =>
      Object.keys(words)
        .filter((word) => word.startsWith(start) && word !== start)
        .map((word) => [word, start.length]),
    );
    show([...new Map(found.reverse())].reverse().slice(0, 6), -1);
  }

  function take(event, index) {
    event.preventDefault();
    const [word, typed] = offers[index];
    box.setRangeText(`${word} `, box.selectionStart - typed, box.selectionStart, "end");
    changed(box.value);
    show([], -1);
  }

  box.addEventListener("blur", () => show([], -1));
  box.addEventListener("keydown", (event) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way && offers.length) {
      event.preventDefault();
      show(offers, (Math.max(chosen, -1 + (way < 0)) + way + offers.length) % offers.length);
    } else if (chosen >= 0 && ["Enter", "Tab"].includes(event.key)) take(event, chosen);
    else if (["Enter", "Escape"].includes(event.key)) show([], -1);
  });
  return [box, list];
}
