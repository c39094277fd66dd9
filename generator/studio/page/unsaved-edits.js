// The translations that are not in the catalog's file yet.

import { load, store } from "./drafts.js";

/** @param {EntryKey} entry */
const keyOf = (entry) => JSON.stringify([entry.context, entry.source]);

/** All tabs share the edits, so every method reads them from the browser's storage again. */
export class UnsavedEdits {
  /** @param {string} name The name that they are stored under. */
  constructor(name) {
    this.name = name;
  }

  #load() {
    return /** @type {Record<string, CatalogEdit | undefined>} */ (load(this.name));
  }

  /** Returns the edits of those entries that have one. @param {EntryKey[]} entries */
  of(entries) {
    const edits = this.#load();
    return entries.flatMap((entry) => edits[keyOf(entry)] ?? []);
  }

  /** Gives the entries their edited texts. @param {CatalogEntry[]} entries */
  applyTo(entries) {
    const edits = this.#load();
    for (const entry of entries) {
      const edit = edits[keyOf(entry)];
      if (edit) Object.assign(entry, { texts: edit.texts, needs_review: false });
    }
  }

  /** @param {CatalogEntry} entry The entry before the edit. @param {string[]} texts */
  add(entry, texts) {
    const edits = this.#load();
    const was = edits[keyOf(entry)]?.was ?? entry.texts;
    edits[keyOf(entry)] = { context: entry.context, source: entry.source, texts, was };
    store(this.name, edits);
  }

  /**
   * Forgets the saved edits. An entry that was edited again during the save keeps its newer edit.
   * @param {CatalogEdit[]} saved
   */
  markSaved(saved) {
    const edits = this.#load();
    for (const each of saved) {
      const current = edits[keyOf(each)];
      if (JSON.stringify(current?.texts) === JSON.stringify(each.texts)) delete edits[keyOf(each)];
      else if (current) current.was = each.texts;
    }
    store(this.name, edits);
  }
}
