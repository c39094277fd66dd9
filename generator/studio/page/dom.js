// Creates and fills elements. A string is always inserted as text, so nothing from a kit can run as a script.

/**
 * Creates an HTML element. An attribute whose value is a function, such as `onclick`, becomes an event listener.
 * @template {string} Selector
 * @param {Selector} selector A tag with classes, such as "button.main" or ".stack".
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {ElementFor<Selector>}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  setAttributes(element, attributes);
  fill(element, children);
  return /** @type {ElementFor<Selector>} */ (element);
}

/**
 * Creates an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, children);
  return element;
}

/** @param {Element} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name === "value" || name === "checked") Object.assign(element, { [name]: value });
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Replaces an element's children. False, null, undefined and "" are left out.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...flatten(children));
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child] : [];
}

/**
 * Fills an element only if the data that it shows has changed, so that a control in it keeps the focus.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child} createChildren
 */
export function fillIfChanged(element, data, createChildren) {
  const shown = JSON.stringify(data);
  if (element.dataset.shown !== shown) fill(element, createChildren());
  element.dataset.shown = shown;
}

/**
 * Returns an element that index.html always has.
 * @param {string} selector
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * Sets a view's heading and the tab's title.
 * @param {HTMLElement} heading
 * @param {string} title
 */
export function setTitle(heading, title) {
  fill(heading, title);
  document.title = `${title} · kitpress studio`;
}

/**
 * Returns a function that does the work once its calls have paused, unless `signal` has been aborted by then.
 * @param {() => unknown} work
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export function debounce(work, milliseconds, signal) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal?.aborted || work(), milliseconds);
  };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Returns whether two values have the same JSON. @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
