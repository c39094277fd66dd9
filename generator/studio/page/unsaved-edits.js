// The translations that are not in the catalog's file yet.

import { isSame } from "./dom.js";
import { load, store } from "./drafts.js";
import { requestToCompletion } from "./server.js";

/** @param {EntryKey} entry */
export const keyOf = (entry) => JSON.stringify([entry.context, entry.source]);

/** All tabs share the edits, so every method reads them from the browser's storage again, and any tab can save them. */
export class UnsavedEdits {
  /** @param {Overview} overview @param {Kit} kit @param {string} lang */
  constructor(overview, kit, lang) {
    this.name = `edits ${overview.folder} ${kit.folder} ${lang}`;
    this.catalog = { kit: kit.id, lang };
  }

  /** Returns the edits by the keys of their entries. */
  byKey() {
    return /** @type {Record<string, CatalogEdit>} */ (load(this.name));
  }

  /** @param {CatalogEntry} entry The entry as the file has it. @param {string[]} texts @param {boolean} waive */
  add(entry, texts, waive) {
    const edits = this.byKey();
    const was = edits[keyOf(entry)]?.was ?? entry.texts;
    store(this.name, { ...edits, [keyOf(entry)]: { context: entry.context, source: entry.source, texts, was, waive } });
  }

  /** @param {EntryKey} entry */
  discard(entry) {
    const { [keyOf(entry)]: _, ...others } = this.byKey();
    store(this.name, others);
  }

  /**
   * Saves the edits, except those whose text has been changed elsewhere. Saves run one after another in all tabs, so
   * that an older text cannot overwrite a newer one.
   * @returns {Promise<Answer<"translating/save_edits">>}
   */
  save() {
    return navigator.locks.request(this.name, async () => {
      const edits = Object.values(this.byKey());
      if (!edits.length) return { saved: [], conflicts: [] };
      const answer = await requestToCompletion("translating/save_edits", { ...this.catalog, edits });
      if (!answer.problems) this.#markSaved(answer.saved);
      return answer;
    });
  }

  /** An entry that was edited again during the save keeps its newer edit. @param {Omit<CatalogEdit, "was">[]} saved */
  #markSaved(saved) {
    const edits = this.byKey();
    for (const each of saved) {
      const current = edits[keyOf(each)];
      if (isSame(current?.texts, each.texts) && Boolean(current.waive) === each.waive) delete edits[keyOf(each)];
      else if (current) current.was = each.texts;
    }
    store(this.name, edits);
  }
}
