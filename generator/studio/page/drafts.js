// Keeps what the user has typed or chosen in the browser's storage.

/** @type {Map<string, string>} The values that did not fit in the storage. */
const overflow = new Map();
/** @type {Map<string, object>} */
const openDrafts = new Map();

// Leaving the page would lose those values, so the browser asks first.
addEventListener("beforeunload", (event) => {
  if (overflow.size) event.preventDefault();
});

/** Returns the object that all tabs share under a name. @param {string} name @returns {object} */
export const load = (name) => JSON.parse(overflow.get(name) ?? localStorage.getItem(name) ?? "{}");

/** @param {string} name @param {object} value */
export function store(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    overflow.delete(name);
  } catch {
    overflow.set(name, JSON.stringify(value));
  }
}

/**
 * Returns an object that survives a reload. Each tab has its own, and a new tab starts from the one last changed.
 * @template {object} Fields
 * @param {string} name
 * @param {Fields} defaults
 * @returns {Draft<Fields>}
 */
export function draft(name, defaults) {
  if (!openDrafts.has(name)) {
    const ofThisTab = sessionStorage.getItem(name);
    const fields = { ...defaults, ...(ofThisTab ? JSON.parse(ofThisTab) : load(name)) };
    const persist = () => {
      store(name, fields);
      sessionStorage.setItem(name, JSON.stringify(fields));
    };
    openDrafts.set(name, Object.defineProperty(fields, "persist", { value: persist }));
  }
  return /** @type {Draft<Fields>} */ (openDrafts.get(name));
}
