// The manifesto that an author is working on. Every change to it can be undone, and it follows its pack on disk.

import { ask } from "./controls.js";
import { isSame } from "./dom.js";
import { draft, load } from "./drafts.js";
import { toast } from "./problems.js";
import { request } from "./server.js";
import { History } from "./undo.js";

/** @type {Record<string, (keyof Manifesto)[]>} Changes from two places are merged unless both are in one group. */
const GROUPS = {
  "The level": ["level"],
  "The difficulty": ["difficulty"],
  "The Written Hint": ["hint"],
  "The tip": ["tip"],
  "A spoken hint": ["spoken"],
  "The rule or a drawing": ["rule", "world", "kept", "puzzle"],
};

/** @returns {Puzzle} */
export const blankPuzzle = () => ({
  rule: "",
  world: "",
  seed: 0,
  twelve: Array(12).fill([]),
  masterpiece: [],
  pairs: [],
});

/** @returns {Manifesto} */
const blankManifesto = () => ({
  ...{ name: "", rule: "", world: "", level: "", difficulty: "", hint: "", tip: "", spoken: ["", "", ""] },
  ...{ kept: [], puzzle: blankPuzzle() },
});

/** @param {Manifesto} manifesto @param {string} group @returns {Partial<Manifesto>} */
export const groupOf = (manifesto, group) => Object.fromEntries(GROUPS[group].map((key) => [key, manifesto[key]]));

/** @param {string} group @param {Manifesto} one @param {Manifesto} other */
const differ = (group, one, other) => !isSame(groupOf(one, group), groupOf(other, group));

/** @param {Manifesto} one @param {Manifesto} other */
const changedGroups = (one, other) => Object.keys(GROUPS).filter((group) => differ(group, one, other));

/** Returns `mine` with their values in the groups that I have not changed.
 * @param {Manifesto} base @param {Manifesto} mine @param {Manifesto} theirs @returns {Manifesto} */
function merged(base, mine, theirs) {
  const taken = changedGroups(base, theirs).filter((group) => !differ(group, base, mine));
  return Object.assign({ ...mine }, ...taken.map((group) => groupOf(theirs, group)));
}

/** @param {ManifestoState} state */
function isUnsaved({ manifesto, saved }) {
  const base = saved?.manifesto ?? blankManifesto();
  return manifesto.name.trim() !== base.name || changedGroups(base, manifesto).length > 0;
}

/** Returns whether the drawings were made for the rule and the world that are typed. @param {Manifesto} manifesto */
export const isDrawn = ({ rule, world, puzzle }) =>
  puzzle.masterpiece.length > 0 && puzzle.rule.trim() === rule.trim() && puzzle.world.trim() === world.trim();

/** @param {OpenedManifesto} opened @returns {Manifesto} */
const manifestoOf = ({ manifesto }) => ({ ...manifesto, puzzle: manifesto.puzzle ?? blankPuzzle() });

export class ManifestoDraft extends EventTarget {
  /** @type {Packs} */
  packs = {};
  #lastTask = Promise.resolve();

  /**
   * A "change" event follows each change. A "replace" event comes first if work that is under way must stop.
   * @param {Route} route
   */
  constructor({ overview, signal }) {
    super();
    this.name = `manifesto state ${overview.folder}`;
    /** @type {ManifestoState} */
    const blank = {
      manifesto: blankManifesto(),
      pack: "my-manifestos.yaml",
      saved: null,
      conflicts: [],
      hintedRule: "",
    };
    this.state = draft(this.name, blank);
    /** @type {History<ManifestoState>} */
    this.history = new History(this.name, signal, (state) => {
      this.dispatchEvent(new Event("replace"));
      this.#set(state);
      this.sync();
    });
    // A new tab starts from the draft that was changed last, so only another one would be lost with its tab.
    const isOnlyHere = () => this.isUnsaved && !isSame(load(this.name), this.state);
    addEventListener("beforeunload", (event) => isOnlyHere() && event.preventDefault(), { signal });
  }

  get manifesto() {
    return this.state.manifesto;
  }

  get isUnsaved() {
    return isUnsaved(this.state);
  }

  /** The name of the file that the manifesto is saved to, as it is spelled on disk. */
  get pack() {
    const typed = this.state.pack.trim();
    const name = /\.ya?ml$/i.test(typed) ? typed : `${typed}.yaml`;
    return Object.keys(this.packs).find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  }

  /** Returns the draft that another tab has changed since this one did, if it is not saved. */
  unsavedElsewhere() {
    const other = /** @type {ManifestoState} */ (load(this.name));
    return other.manifesto && !isSame(other.manifesto, this.manifesto) && isUnsaved(other) ? other : null;
  }

  /** @param {Partial<ManifestoState>} changes */
  #set(changes) {
    const { manifesto, saved, conflicts } = Object.assign(this.state, changes);
    this.state.conflicts = conflicts.filter((group) => saved && differ(group, manifesto, saved.manifesto));
    this.state.persist();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Makes a change that can be undone.
   * @param {string} label @param {Partial<ManifestoState>} changes @param {{isTyping?: boolean, edit?: string}} [step]
   */
  update(label, changes, step) {
    const before = { ...this.state };
    this.#set(changes);
    this.history.add({ label, before, after: { ...this.state }, ...step });
  }

  /** @param {string} label @param {Partial<Manifesto>} changes @param {boolean} [isTyping] */
  change(label, changes, isTyping) {
    const manifesto = { ...this.manifesto, ...changes };
    const isHint = "hint" in changes || "tip" in changes || "spoken" in changes;
    this.update(label, { manifesto, ...(isHint && { hintedRule: manifesto.rule }) }, { isTyping });
  }

  /** Returns whether the draft may be replaced. It asks if that would discard anything that the author has made. */
  async mayReplace() {
    const { name, hint, tip, spoken, kept, rule } = this.manifesto;
    const isOnlyAnExample = !this.state.saved && !kept.length && ![name, hint, tip, ...spoken].some(Boolean);
    if (!this.isUnsaved || isOnlyAnExample) return true;
    return Boolean(
      await ask(`“${name || rule || "This manifesto"}” is not saved.`, "Discard your changes?", "Discard"),
    );
  }

  /** @param {string} label @param {Partial<Manifesto>} fields */
  startNew(label, fields) {
    this.dispatchEvent(new Event("replace"));
    this.update(label, { manifesto: { ...blankManifesto(), ...fields }, saved: null, hintedRule: "" });
  }

  /** @param {string} label @param {string} pack @param {OpenedManifesto} opened */
  open(label, pack, opened) {
    const manifesto = manifestoOf(opened);
    const saved = { ...opened, pack, manifesto };
    this.dispatchEvent(new Event("replace"));
    this.update(label, { manifesto, pack, saved, hintedRule: manifesto.rule }, { edit: opened.edit });
  }

  /** Keeps what was typed during the save. Hints that are saved with a rule count as written for it.
   * @param {string} pack @param {Manifesto} sent @param {OpenedManifesto} answer */
  markSaved(pack, sent, answer) {
    const saved = { ...answer, pack, manifesto: manifestoOf(answer) };
    const { name } = this.manifesto.name === sent.name ? saved.manifesto : this.manifesto;
    const manifesto = { ...merged(sent, this.manifesto, saved.manifesto), name };
    this.update(`Save “${saved.manifesto.name}”`, { manifesto, saved, hintedRule: sent.rule }, { edit: answer.edit });
  }

  /**
   * Reads the packs again, and merges any change on disk into the draft.
   * @param {() => Promise<unknown>} [task] A save that must see the packs as they are, and finish before the next sync.
   */
  sync(task) {
    this.#lastTask = this.#lastTask.then(async () => {
      await this.#readPacks();
      await task?.();
    });
    return this.#lastTask;
  }

  async #readPacks() {
    const listing = await request("packs/list_packs", {}, "packs");
    if (!listing || listing.problems) return;
    this.packs = listing.packs;
    this.dispatchEvent(new Event("change"));
    const { saved } = this.state;
    const pack = saved && this.packs[saved.pack];
    if (!saved || pack?.version === saved.version || pack?.faults.length) return;
    const { name } = saved.manifesto;
    if (!pack?.manifestos.some((each) => each.name === name)) {
      toast("warn", `“${name}” is no longer in ${saved.pack}.`, " It is still open here, so you can save it again.");
      return this.#set({ saved: null });
    }
    const opened = await request("packs/open_manifesto", { pack: saved.pack, name }, "packs");
    if (opened && !opened.problems && this.state.saved === saved) this.#merge(saved, opened);
  }

  /** @param {SavedManifesto} saved @param {OpenedManifesto} opened */
  #merge(saved, opened) {
    const [base, mine, theirs] = [saved.manifesto, this.manifesto, manifestoOf(opened)];
    const inBoth = changedGroups(base, theirs).filter((group) => differ(group, base, mine));
    const manifesto = merged(base, mine, theirs);
    this.#set({
      manifesto,
      saved: { ...opened, pack: saved.pack, manifesto: theirs },
      conflicts: [...new Set([...this.state.conflicts, ...inBoth])],
      ...(manifesto.hint !== mine.hint && { hintedRule: manifesto.rule }),
    });
  }
}
