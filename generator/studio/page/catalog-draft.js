// A catalog as a translator has it: the file's entries, the edits on top of them, and the problems that they cause.

import { debounce, isSame } from "./dom.js";
import { cancel, request, watch } from "./server.js";
import { History } from "./undo.js";
import { keyOf, UnsavedEdits } from "./unsaved-edits.js";

/** @typedef {{key: string, texts: string[]}} EntryState */

/** The file does not keep spaces at the ends of a text. @param {string[]} one @param {string[]} other */
export const areSameTexts = (one, other) =>
  one.length === other.length && one.every((text, index) => text.trim() === other[index].trim());

export class CatalogDraft extends EventTarget {
  /** @type {Catalog | null} */
  catalog = null;
  /** @type {Map<string, CatalogEntry>} As the file has them. */
  entries = new Map();
  /** @type {Record<string, CatalogEdit | undefined>} */
  edits = {};
  /** @type {Set<string>} The keys of the edits that wait for the translator, because the file has another new text. */
  conflicts = new Set();
  /** @type {Set<string>} The keys of the entries whose pieces have not been laid out with the present texts. */
  unchecked = new Set();
  /** @type {Map<string, Problem[]>} By key. The key "null" has those that no entry is known to cause. */
  faults = new Map();
  /** @type {Record<"read" | "save" | "check", Problem[]>} Why the last request of each kind failed. */
  failures = { read: [], save: [], check: [] };
  /** The key of the entry that is checked first. */
  selected = "";
  lastEdited = "";
  /** @type {string[] | null} The keys that are being checked. */
  running = null;

  /**
   * A "change" event follows each change. A "reload" event comes first if the kit or the file was changed elsewhere.
   * @param {Route} route @param {Kit} kit @param {string} lang
   */
  constructor(route, kit, lang) {
    super();
    this.route = route;
    this.kit = kit;
    this.unsaved = new UnsavedEdits(route.overview, kit, lang);
    // This has no signal, so that the last edit is still saved after the user leaves the view.
    this.saveSoon = debounce(() => this.save(), 600);
    this.checkSoon = debounce(() => this.check(), 300, route.signal);
    /** @type {History<EntryState>} */
    this.history = new History(this.unsaved.name, route.signal, ({ key, texts }) => this.#setTexts(key, texts));
    watch(kit.id, route.signal, () => this.read());
  }

  /** @param {string} key */
  textsOf(key) {
    return (this.edits[key] ?? this.entries.get(key))?.texts ?? [];
  }

  /** The edits of the entries that the catalog still has. */
  get editList() {
    return Object.entries(this.edits).flatMap(([key, edit]) => (edit && this.entries.has(key) ? edit : []));
  }

  #changed() {
    this.edits = this.unsaved.byKey();
    this.dispatchEvent(new Event("change"));
    this.checkSoon();
  }

  async read() {
    const answer = await request("translating/read_catalog", this.unsaved.catalog, "view");
    if (!answer) return;
    this.failures.read = answer.problems ?? [];
    if (answer.problems) return this.#changed();
    const entries = new Map(answer.entries.map((entry) => [keyOf(entry), entry]));
    const isKnown = (/** @type {string} */ key, /** @type {string[]} */ texts) =>
      [this.textsOf(key), this.entries.get(key)?.texts ?? [], this.edits[key]?.was ?? []].some((own) =>
        areSameTexts(own, texts),
      );
    const changed = [...entries].filter(([key, { texts }]) => !isKnown(key, texts)).map(([key]) => key);
    const isNewKit = answer.kit_version !== this.catalog?.kit_version;
    // Undoing an edit must not erase a later one from elsewhere.
    if (this.catalog) this.history.forget((state) => changed.includes(state.key));
    Object.assign(this, { catalog: answer, entries, edits: this.unsaved.byKey() });
    if (isNewKit || changed.length) {
      this.#recheck(isNewKit ? [...entries.keys()] : changed);
      this.dispatchEvent(new Event("reload"));
    }
    this.#changed();
    if (this.editList.length) this.saveSoon();
  }

  /** @param {string} key @param {string[]} texts */
  edit(key, texts) {
    const label = `Translate “${this.entries.get(key)?.source.slice(0, 40)}”`;
    this.history.add({
      label,
      before: { key, texts: this.textsOf(key) },
      after: { key, texts },
      isTyping: key === this.lastEdited,
    });
    this.lastEdited = key;
    this.#setTexts(key, texts);
  }

  /** Records that a translation is meant to differ from its source. That holds until it is edited. @param {string} key */
  waive(key) {
    this.#setTexts(key, this.textsOf(key), true);
  }

  /** @param {string} key @param {string[]} texts */
  #setTexts(key, texts, waive = false) {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.unsaved.add(entry, texts, waive);
    this.selected = key;
    this.#recheck([key]);
    this.#changed();
    this.saveSoon();
  }

  /** Ends a conflict with the translator's text or the file's. @param {string} key @param {"mine" | "theirs"} choice */
  resolve(key, choice) {
    const [entry, mine] = [this.entries.get(key), this.textsOf(key)];
    if (!entry) return;
    const [chosen, other] = choice === "mine" ? [mine, entry.texts] : [entry.texts, mine];
    this.unsaved.discard(entry);
    this.conflicts.delete(key);
    this.history.add({ label: "Choose a translation", before: { key, texts: other }, after: { key, texts: chosen } });
    this.#setTexts(key, chosen);
  }

  async save() {
    const answer = await this.unsaved.save();
    this.failures.save = answer.problems ?? [];
    if (!answer.problems) {
      this.conflicts = new Set(answer.conflicts.map((key) => JSON.stringify(key)));
      for (const edit of answer.saved)
        Object.assign(this.entries.get(keyOf(edit)) ?? {}, { texts: edit.texts, needs_review: false });
    }
    if (!this.route.signal.aborted) this.#changed();
  }

  /** A change to one text may cure the problem of another on the same piece. @param {string[]} keys */
  #recheck(keys) {
    cancel("background");
    this.running = null;
    for (const key of [...keys, ...this.faults.keys()]) this.unchecked.add(key);
  }

  /** Lays out the pieces of the unchecked entries. Any other request cancels this, and it then starts again. */
  async check() {
    const isFirst = this.unchecked.has(this.selected);
    const keys = [...this.unchecked].filter((key) => !isFirst || key === this.selected || this.faults.has(key));
    if (!keys.length || isSame(keys, this.running)) return;
    this.running = keys;
    const body = {
      ...this.unsaved.catalog,
      edits: this.editList,
      keys: keys.map((key) => JSON.parse(key)).filter(Boolean),
    };
    const answer = await request("translating/check_edits", body, "background");
    if (this.running === keys) this.running = null;
    if (!answer) return this.checkSoon();
    this.failures.check = answer.problems ?? [];
    for (const key of keys) this.unchecked.delete(key);
    const found = Map.groupBy(answer.problems ? [] : answer.faults, (fault) => JSON.stringify(fault.key));
    this.faults = new Map([...[...this.faults].filter(([key]) => !keys.includes(key)), ...found]);
    this.#changed();
  }
}
