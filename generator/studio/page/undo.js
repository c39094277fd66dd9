// Undo and redo: the header's two buttons, their keys, and each view's list of steps.

import { find } from "./dom.js";
import { problemList, toast } from "./problems.js";
import { requestToCompletion } from "./server.js";

const MOST_STEPS = 100;
const GROUP_PAUSE = 1500; // milliseconds. After a longer pause, more typing is a step of its own.

/**
 * One thing that the user did. It has changed the page's state from `before` to `after`, or files, or both.
 * @template State
 * @typedef {object} Step
 * @property {string} label What the user did, such as "Redraw Fake 2".
 * @property {State} [before]
 * @property {State} [after]
 * @property {string} [edit] The id of a change to files, from the server's `Workspace.recording`.
 * @property {boolean} [isTyping] Whether the step joins the one before, if that has the same label.
 */

/** @type {Map<string, Record<"undo" | "redo", Step<unknown>[]>>} The steps stay while the user is in other views. */
const stepsByName = new Map();

/** @template State */
export class History {
  #lastAdded = 0;
  #lastMove = Promise.resolve();

  /**
   * Takes over the header's buttons and the keys until `signal` is aborted.
   * @param {string} name Names what is being edited.
   * @param {AbortSignal} signal
   * @param {(state: State) => unknown} [restore] Shows a step's state. A view learns of restored files from `watch`.
   */
  constructor(name, signal, restore) {
    if (!stepsByName.has(name)) stepsByName.set(name, { undo: [], redo: [] });
    this.steps = /** @type {Record<"undo" | "redo", Step<State>[]>} */ (stepsByName.get(name));
    this.signal = signal;
    this.restore = restore;
    find("#undo").addEventListener("click", () => this.move("undo"), { signal });
    find("#redo").addEventListener("click", () => this.move("redo"), { signal });
    addEventListener("keydown", (event) => this.#handleKey(event), { signal });
    signal.addEventListener("abort", () => find("#history").toggleAttribute("hidden", true));
    this.#showButtons();
  }

  /** @param {Step<State>} step */
  add(step) {
    const { undo, redo } = this.steps;
    const last = undo.at(-1);
    const joins = step.isTyping && last?.label === step.label && Date.now() - this.#lastAdded < GROUP_PAUSE;
    if (last && joins && !step.edit) last.after = step.after;
    else undo.push(step);
    undo.splice(0, undo.length - MOST_STEPS);
    redo.length = 0;
    this.#lastAdded = Date.now();
    this.#showButtons();
  }

  /** Drops the steps that can no longer be taken safely. @param {(state: State) => boolean} isOutdated */
  forget(isOutdated) {
    for (const direction of /** @type {const} */ (["undo", "redo"])) {
      this.steps[direction] = this.steps[direction].filter(({ after }) => after === undefined || !isOutdated(after));
    }
    this.#showButtons();
  }

  /** Undoes or redoes one step, after any that is under way. @param {"undo" | "redo"} direction */
  move(direction) {
    this.#lastMove = this.#lastMove.then(() => this.#move(direction));
    return this.#lastMove;
  }

  /** @param {"undo" | "redo"} direction */
  async #move(direction) {
    const step = this.steps[direction].pop();
    if (!step) return;
    const redo = direction === "redo";
    const answer = step.edit ? await requestToCompletion("undoing/restore", { edit: step.edit, redo }) : null;
    if (answer?.problems) {
      // A step whose files have changed can never be taken, and must not block those before it.
      if (!answer.changed) this.steps[direction].push(step);
      toast("bad", `“${step.label}” cannot be ${direction}ne.`, problemList(answer.problems));
    } else {
      const state = redo ? step.after : step.before;
      if (state !== undefined) this.restore?.(state);
      this.steps[redo ? "undo" : "redo"].push(step);
      toast("good", `${redo ? "Redone" : "Undone"}: ${step.label}`);
    }
    this.#lastAdded = 0;
    this.#showButtons();
  }

  /** A text box and a dialog have an undo of their own. @param {KeyboardEvent} event */
  #handleKey(event) {
    const direction = undoDirection(event);
    if (!direction || document.querySelector("dialog[open], textarea:focus, input[type=text]:focus")) return;
    event.preventDefault();
    this.move(direction);
  }

  #showButtons() {
    if (this.signal.aborted) return;
    find("#history").hidden = false;
    for (const direction of /** @type {const} */ (["undo", "redo"])) {
      const step = this.steps[direction].at(-1);
      Object.assign(find(`#${direction}`), { disabled: !step, title: step?.label ?? "" });
    }
  }
}

/** Returns what a key asks for: Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. @param {KeyboardEvent} event */
export function undoDirection({ ctrlKey, metaKey, altKey, shiftKey, key }) {
  if (!(ctrlKey || metaKey) || altKey) return null;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}
