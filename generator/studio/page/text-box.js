// A text box of the Design view. It saves what is typed, and otherwise shows what the file says.

import { ask, field, markInvalid } from "./controls.js";
import { TYPING_PAUSE } from "./design-session.js";
import { h } from "./dom.js";
import { item } from "./keyed.js";
import { problemList, toast } from "./problems.js";
import { undoDirection } from "./undo.js";

/**
 * @typedef {import("./design-session.js").DesignSession} DesignSession
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Control
 * @typedef {(text: string, typing: Typing) => Promise<Failure | null>} Save
 */

/** @type {WeakMap<Element, TextBox>} */
const boxes = new WeakMap();
/** @type {Set<TextBox>} Those whose text is not in the file yet. */
const unsaved = new Set();

const unsavedOnPage = () => [...unsaved].filter((box) => box.control.isConnected);

addEventListener("beforeunload", (event) => {
  if (unsavedOnPage().length) event.preventDefault();
});
// The browser's Back button leaves the view without taking the focus from a box.
addEventListener("hashchange", () => {
  for (const box of unsavedOnPage()) box.control.blur();
});

/** @param {Element} parent It holds a text box. */
export function boxIn(parent) {
  const control = parent.querySelector("input, textarea");
  return /** @type {TextBox} */ (control && boxes.get(control));
}

export class TextBox {
  #fileText = "";
  #isTyped = false;
  #isAsking = false;
  #savesUnderWay = 0;
  #markTimer = 0;
  /** @type {Typing["run"]} */
  #run = {};
  /** What the file said when the typing began, and how many outside changes there had been by then. */
  #base = { state: "", outsideChanges: 0 };

  /**
   * @param {DesignSession} session
   * @param {Control} control
   * @param {Save} save
   * @param {boolean} [isLive] Whether it saves after each key, and not only on Enter and when the user leaves it.
   */
  constructor(session, control, save, isLive = true) {
    this.session = session;
    this.control = control;
    this.save = save;
    this.isLive = isLive;
    boxes.set(control, this);
    control.addEventListener("input", () => {
      this.#typed();
      this.#saveUnfinished();
    });
    control.addEventListener("blur", () => this.#leave());
    control.addEventListener("keydown", (event) => this.#handleKey(/** @type {KeyboardEvent} */ (event)));
  }

  /**
   * @param {string} text What the file says.
   * @param {unknown} [context] What else must be unchanged for typed text to belong here, such as the rest of a row.
   */
  show(text, context) {
    const now = { state: JSON.stringify([text, context]), outsideChanges: this.session.outsideChanges };
    const isOwn = now.outsideChanges === this.#base.outsideChanges;
    this.#fileText = text;
    if (!unsaved.has(this) || isOwn || now.state === this.#base.state) this.#base = now;
    if (!unsaved.has(this) && !(isOwn && this.control === document.activeElement)) this.#setText(text);
  }

  /** Saves a text as if it had been typed. @param {string} text */
  enter(text) {
    this.#setText(text);
    this.#typed();
    return this.flush();
  }

  /** @param {string} text */
  #setText(text) {
    if (this.control.value === text) return;
    this.control.value = text;
    this.control.dispatchEvent(new Event("shown"));
  }

  #typed() {
    this.#isTyped = true;
    unsaved.add(this);
    clearTimeout(this.#markTimer);
  }

  /** Saves must not pile up, so what is typed during one is sent when it ends. */
  #saveUnfinished() {
    // A box is often emptied on the way to another text, and an empty cell or name may remove what it belongs to.
    if (this.isLive && this.#isTyped && !this.#savesUnderWay && this.control.value.trim()) this.flush(true);
  }

  async #leave() {
    const saved = this.flush();
    this.#run = {};
    const failure = await saved;
    if (failure && !failure.changed) toast("bad", "What you typed is not saved.", problemList(failure.problems));
  }

  /** @param {boolean} [isUnfinished] Whether more keys may follow. @returns {Promise<Failure | null>} */
  async flush(isUnfinished = false) {
    if (this.#isAsking) return null;
    const text = this.control.value;
    let failure = null;
    if (this.#isTyped) {
      const isOutdated = () => this.#base.outsideChanges !== this.session.outsideChanges;
      this.#isTyped = false;
      this.#savesUnderWay += 1;
      failure = await this.save(text, { run: this.#run, isOutdated, isUnfinished });
      this.#savesUnderWay -= 1;
      this.#isTyped ||= Boolean(failure);
      this.#mark(failure, isUnfinished);
    }
    if (failure?.changed) await this.#askWhichToKeep();
    else if (this.control.value !== text) this.#saveUnfinished();
    if (!this.#isTyped && !this.#savesUnderWay) unsaved.delete(this);
    if (!unsaved.has(this) && this.control !== document.activeElement) this.#setText(this.#fileText);
    return failure;
  }

  /** A half-typed text is marked only once the typing pauses. @param {Failure | null} failure @param {boolean} isUnfinished */
  #mark(failure, isUnfinished) {
    const [problem] = failure?.problems ?? [];
    const mark = () => markInvalid(this.control, problem ? `${problem.cause} ${problem.hint ?? ""}` : "");
    clearTimeout(this.#markTimer);
    if (problem && isUnfinished) this.#markTimer = setTimeout(mark, TYPING_PAUSE);
    else mark();
  }

  async #askWhichToKeep() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const [theirs, mine] = [this.#fileText, this.control.value].map((text) => h("pre.quoted", {}, text));
    const both = h(
      ".pair",
      {},
      h("div", {}, h("h3", {}, "It now says"), theirs),
      h("div", {}, h("h3", {}, "You typed"), mine),
    );
    const answer = await ask("This was changed elsewhere while you typed.", both, "Keep that change", "Use my text");
    this.#isAsking = false;
    if (answer) this.#base.outsideChanges = this.session.outsideChanges;
    this.#run = {};
    if (answer === "Use my text") await this.flush();
    else if (answer) this.#discard();
  }

  #discard() {
    clearTimeout(this.#markTimer);
    this.#isTyped = false;
    unsaved.delete(this);
    markInvalid(this.control, "");
    this.#setText(this.#fileText);
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const direction = undoDirection(event);
    // Until something is typed here, the browser has nothing to undo.
    if (direction && !this.#run.edit && !unsaved.has(this)) {
      event.preventDefault();
      event.stopPropagation();
      this.session.history.move(direction);
    }
    if (event.key === "Escape" && this.#isTyped) this.#discard();
    if (event.key === "Enter" && this.control instanceof HTMLInputElement) this.flush();
  }
}

/**
 * Returns a labelled text box.
 * @param {DesignSession} session
 * @param {{label: string, value: string, save: Save, help?: string, rows?: number, isLive?: boolean, context?: unknown}} options
 */
export function textField(session, { label, value, save, help, rows, isLive, context }) {
  const create = () => {
    const attributes = { dir: "auto" };
    const control = rows ? h("textarea", { rows, ...attributes }) : h("input", { type: "text", ...attributes });
    new TextBox(session, control, save, isLive);
    return field(label, control, help);
  };
  return item([label, help], create, (element) => boxIn(element).show(value, context));
}
