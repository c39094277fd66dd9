// Updates a part of the page in place, so that a control keeps its focus, its typed text and a click that has begun.

import { field, select } from "./controls.js";
import { h } from "./dom.js";

/**
 * Describes an element. It is created once for each key, so the key must hold all that `create` depends on.
 * @typedef {{key: unknown, create(): HTMLElement, update?(element: HTMLElement): unknown}} Item
 * @typedef {Item | false | null | undefined | "" | Items[]} Items
 */

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/** @param {Items} items @returns {Item[]} */
const flatten = (items) => (Array.isArray(items) ? items.flatMap(flatten) : items ? [items] : []);

/** Makes the items the children of an element. @param {HTMLElement} parent @param {...Items} items */
export function sync(parent, ...items) {
  const unused = new Map([...parent.children].map((child) => [keys.get(child), /** @type {HTMLElement} */ (child)]));
  const wanted = flatten(items).map((item) => {
    const key = JSON.stringify(item.key);
    const element = unused.get(key) ?? item.create();
    unused.delete(key);
    keys.set(element, key);
    item.update?.(element);
    return element;
  });
  const kept = new Set(/** @type {Element[]} */ (wanted));
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * @template {HTMLElement} Made
 * @param {unknown} key @param {() => Made} create @param {(element: Made) => unknown} [update]
 * @returns {Item}
 */
export const item = (key, create, update) => ({ key, create, update });

/** @param {string} selector @param {unknown} key @param {...Items} children */
export const group = (selector, key, ...children) =>
  item(
    [selector, key],
    () => /** @type {HTMLElement} */ (h(selector)),
    (element) => sync(element, children),
  );

/** @param {string} selector @param {string} text */
export const words = (selector, text) =>
  item([selector, text], () => /** @type {HTMLElement} */ (h(selector, {}, text)));

/** Returns a titled grid of fields, or nothing if there are none. @param {string} title @param {...Items} fields */
export const section = (title, ...fields) =>
  flatten(fields).length > 0 && group("section", title, words("h3", title), group(".field-grid", "", fields));

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {string} [help]
 */
export const selectField = (label, choices, value, onChange, help) =>
  item(
    [label, choices, help],
    () => field(label, select(choices, value, onChange), help),
    (element) => showChoice(element, value),
  );

/** @param {HTMLElement} parent It holds a select. @param {string} value */
export function showChoice(parent, value) {
  const control = parent.querySelector("select");
  if (control && control.value !== value) control.value = value;
}

/** @param {unknown} key @param {() => HTMLElement} create It makes a button. @param {boolean} isPressed */
export const toggle = (key, create, isPressed) =>
  item(key, create, (element) => element.setAttribute("aria-pressed", String(isPressed)));
