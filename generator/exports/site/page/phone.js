// The phone page. It is not a module, because browsers do not load modules from file:// addresses.
// A front is put in the page only when its cover is tapped, and the kit's texts are always inserted as text.

/** @typedef {{title: string, size: [number, number], front: string, back: string, texts: string[]}} SecretPiece */
/** @typedef {{id: string, label: string, pieces: SecretPiece[]}} SecretEntry The pieces that belong together. */
/** @typedef {{name: string, title: string, entries: SecretEntry[]}} SecretDeck */
/** @typedef {{seen: string[], current: string}} DeckState The ids of entries. */

/**
 * Returns an element that the page always has.
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
function element(selector, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

const source = element("#decks");
/** @type {SecretDeck[]} */
const decks = JSON.parse(source.textContent);
const deckSelect = /** @type {HTMLSelectElement} */ (element("#deck"));
/** @type {Map<string, string>} The states of the decks, if the browser refuses to store them. */
const unsaved = new Map();

const currentDeck = () => decks[deckSelect.selectedIndex];
// The key has no language, so that all translations share what was seen.
const storageKey = () => `${source.dataset.key} ${currentDeck().name}`;

/** Reads the state anew, because another tab may have changed it. @returns {DeckState} */
function readState() {
  try {
    const { seen, current } = JSON.parse(unsaved.get(storageKey()) ?? localStorage.getItem(storageKey()) ?? "");
    return { seen: [...seen], current };
  } catch {
    return { seen: [], current: "" };
  }
}

/** @param {Partial<DeckState>} changes */
function saveState(changes) {
  const text = JSON.stringify({ ...readState(), ...changes });
  try {
    localStorage.setItem(storageKey(), text);
  } catch {
    unsaved.set(storageKey(), text);
    element("#not-saved").hidden = false;
  }
}

let shown = currentDeck().entries[0];

function unseenEntries() {
  const { seen } = readState();
  return currentDeck().entries.filter((entry) => !seen.includes(entry.id));
}

/** @param {SecretEntry} entry @param {boolean} isSeen */
function entryButton(entry, isSeen) {
  const button = create("button", { type: "button", onclick: () => show(entry) });
  const { back } = entry.pieces[0];
  if (back) button.append(create("img", { loading: "lazy", alt: "", src: back }));
  button.append(entry.label);
  button.classList.toggle("seen", isSeen);
  if (isSeen) button.ariaLabel = `${entry.label}, ${source.dataset.seen}`;
  if (entry === shown) button.ariaCurrent = "true";
  return button;
}

function showProgress() {
  const { entries } = currentDeck();
  const unseen = new Set(unseenEntries());
  element("#count").textContent = `${entries.length - unseen.size} / ${entries.length}`;
  element("#is-seen").hidden = unseen.has(shown);
  element("#draw").toggleAttribute("disabled", !unseen.size);
  element("#forget").hidden = unseen.size === entries.length;
  element("#entries").replaceChildren(...entries.map((entry) => entryButton(entry, !unseen.has(entry))));
}

/** Returns a piece that lies face down. @param {SecretPiece} piece */
function pieceSection(piece) {
  const template = /** @type {HTMLTemplateElement} */ (element("#piece"));
  const section = element("section", document.importNode(template.content, true));
  const cover = element(".cover", section);
  const front = element(".front", section);
  const enlarge = element(".enlarge", section);
  section.style.setProperty("--width", String(piece.size[0]));
  section.style.setProperty("--height", String(piece.size[1]));
  element("h3", section).textContent = piece.title;
  if (piece.back) cover.prepend(create("img", { src: piece.back, alt: "" }));
  cover.onclick = () => {
    front.replaceChildren(create("img", { src: piece.front, alt: piece.title }));
    element(".text div", section).replaceChildren(...piece.texts.map((textContent) => create("p", { textContent })));
    element(".text", section).hidden = !piece.texts.length;
    section.classList.add("revealed");
    front.focus({ preventScroll: true });
    saveState({ seen: [...new Set([...readState().seen, shown.id])], current: shown.id });
    showProgress();
  };
  enlarge.onclick = () => {
    enlarge.ariaPressed = String(front.classList.toggle("enlarged"));
  };
  element(".hide", section).onclick = () => {
    const hidden = pieceSection(piece);
    section.replaceWith(hidden);
    element(".cover", hidden).focus({ preventScroll: true });
  };
  return section;
}

function coverPieces() {
  element("#pieces").replaceChildren(...shown.pieces.map(pieceSection));
}

/** @param {SecretEntry} entry */
function show(entry) {
  shown = entry;
  saveState({ current: entry.id });
  element("#label").textContent = entry.label;
  element("#chooser").removeAttribute("open");
  coverPieces();
  showProgress();
  scrollTo(0, 0);
}

function openDeck() {
  const { current } = readState();
  const { entries } = currentDeck();
  show(entries.find((entry) => entry.id === current) ?? entries[0]);
}

/** @param {1 | -1} offset */
function step(offset) {
  const { entries } = currentDeck();
  show(entries[(entries.indexOf(shown) + offset + entries.length) % entries.length]);
}

deckSelect.onchange = openDeck;
element("#previous").onclick = () => step(-1);
element("#next").onclick = () => step(1);
element("#draw").onclick = () => {
  const others = unseenEntries().filter((entry) => entry !== shown);
  show(others[Math.floor(Math.random() * others.length)] ?? shown);
};
element("#forget").onclick = () => {
  if (!confirm(element("#forget").dataset.question)) return;
  saveState({ seen: [] });
  show(currentDeck().entries[0]);
};
// Whoever unlocks the phone next, or returns to this tab, must not find a front showing.
document.addEventListener("visibilitychange", () => (document.hidden ? coverPieces() : showProgress()));
openDeck();
