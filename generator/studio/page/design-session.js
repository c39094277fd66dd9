// The state of the Design view. It holds what the server last read from the files, and sends edits one at a time.

import { DESIGN_WORDING } from "./design-labels.js";
import { debounce, h, isSame } from "./dom.js";
import { draft } from "./drafts.js";
import { problemList, toast } from "./problems.js";
import { request, requestToCompletion, watch, whileSaving } from "./server.js";
import { History } from "./undo.js";

const WITH_SELECTION = ["Arrange", "Source"]; // the tabs that show the selected element
export const TYPING_PAUSE = 600; // milliseconds without an edit, after which problems are shown and every piece is checked

/** @type {DesignChoices} */
const DEFAULTS = {
  ...{ tab: "Deck", part: "", id: "", line: null, side: "front", table: "", source: "" },
  ...{ preset: null, options: {}, lang: null, ink: "colour", proof: false },
};

/** @type {Failure} */
const CHANGED_ELSEWHERE = {
  changed: true,
  problems: [
    {
      severity: "error",
      cause: "The kit has just been changed in another program or tab.",
      hint: "That change is kept, and is shown now. Make yours again if you still want it.",
    },
  ],
};

/** Waits for the edits that are under way, so that Undo takes back the last one. @extends {History<PieceChoice>} */
class DesignHistory extends History {
  /** @param {DesignSession} session */
  constructor(session) {
    super(`design ${session.kit.folder}`, session.route.signal, (piece) => session.choose(piece));
    this.session = session;
  }

  /** @param {"undo" | "redo"} direction */
  async move(direction) {
    await this.session.queue;
    return super.move(direction);
  }
}

export class DesignSession {
  /** @type {Shown} */
  shown = { version: "", versions: {}, tables: {}, faults: [] };
  /** The problems of the whole kit, and the `stamp` for which they were found. */
  checked = { stamp: "", faults: /** @type {Fault[]} */ ([]) };
  /** The key of the selected element, or an empty text. */
  selected = "";
  /** Whether secret fronts are shown. It is not kept, so that each visit starts without spoilers. */
  reveal = false;
  /** Counts the changes to the files that were not this view's edits. */
  outsideChanges = 0;
  /** Changes whenever any piece may look different. */
  stamp = "";
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  #isRefreshQueued = false;
  /** @type {Set<unknown>} The versions that this view's edits have made since the last load. */
  #ownVersions = new Set();
  #problemsTimer = 0;

  /** @param {Route} route @param {Kit} kit @param {() => void} render */
  constructor(route, kit, render) {
    this.route = route;
    this.kit = kit;
    this.render = () => route.signal.aborted || render();
    /** What the user has asked to see. `shown` has the nearest thing that exists. */
    this.choices = draft(`design ${kit.folder}`, DEFAULTS);
    this.history = new DesignHistory(this);
    this.checkSoon = debounce(() => this.#check(), TYPING_PAUSE, route.signal);
    const isKnown = (/** @type {unknown} */ version) =>
      version === this.shown.version || this.#ownVersions.has(version);
    watch(kit.id, route.signal, (version) => this.#enqueue(() => (isKnown(version) ? undefined : this.#load())));
  }

  /** @returns {PieceChoice} The piece that is on the screen. */
  get piece() {
    const { part, id, side } = this.shown.face ?? this.choices;
    return { part, id, side, line: this.lineOf(id) };
  }

  /** The part's own table, if that is the one that is loaded. */
  get table() {
    const { table, face } = this.shown;
    return table?.name === face?.table?.name ? table : undefined;
  }

  get element() {
    return this.shown.face?.elements.find(({ key }) => key === this.selected);
  }

  /** The problems of the piece on the screen, and then the others. */
  get faults() {
    const own = this.shown.faults;
    /** @param {Fault} one @param {Fault} other */
    const isAlike = (one, other) => one.cause === other.cause && one.file === other.file && one.line === other.line;
    const first = own.map((fault) => this.checked.faults.find((each) => isAlike(each, fault)) ?? fault);
    return [...new Set([...first, ...this.checked.faults.filter((fault) => !this.#isSuperseded(fault))])];
  }

  /** The piece on the screen has been drawn since the last check, so its own errors are newer. @param {Fault} fault */
  #isSuperseded({ severity, piece }) {
    const { part, id, line } = this.piece;
    const isShown = piece?.count === 1 && piece.part === part && (piece.id === id || piece.row?.line === line);
    return isShown && severity === "error" && this.checked.stamp !== this.stamp;
  }

  /** @param {string} id */
  lineOf(id) {
    return this.shown.face?.pieces.find(([each]) => each === id)?.[1] ?? null;
  }

  /** @param {string} id */
  rowOf(id) {
    const line = this.lineOf(id);
    return this.table?.rows.find((row) => row.line === line);
  }

  /** @returns {DesignRequest} */
  request() {
    return { ...this.choices, kit: this.kit.id, reveal: this.reveal, with_source: this.choices.tab === "Source" };
  }

  /** @param {Partial<DesignChoices>} changes */
  choose(changes) {
    Object.assign(this.choices, changes).persist();
    this.render();
    if (this.#isRefreshQueued) return this.queue;
    this.#isRefreshQueued = true;
    return this.#enqueue(() => {
      this.#isRefreshQueued = false;
      return this.#load();
    });
  }

  /** @param {string} id */
  choosePiece(id) {
    return this.choose({ part: this.piece.part, id, line: this.lineOf(id) });
  }

  /** Only the Table tab may show a table that is not the part's own. @param {string} tab */
  openTab(tab) {
    if (!WITH_SELECTION.includes(tab)) this.selected = "";
    return this.choose({ tab, table: "", source: "" });
  }

  /** @param {string} key */
  select(key) {
    this.selected = key;
    if (key && !WITH_SELECTION.includes(this.choices.tab)) this.openTab("Arrange");
    else this.render();
  }

  /**
   * Makes an edit, after those that are under way. A failure is shown here, unless a text box has made the edit.
   * @param {string} label What the user did, for Undo.
   * @param {DesignEdit | (() => DesignEdit)} edit A function is called when the edit's turn has come.
   * @param {Typing} [typing]
   * @returns {Promise<Failure | null>}
   */
  edit(label, edit, typing) {
    const { piece, outsideChanges } = this;
    const { part, id, line, side } = this.choices;
    // An element is one of those on the screen. A face may have been chosen, and not be shown yet.
    const views = { element: piece, face: { part, id, line, side }, table: {}, kit: {} };
    const isOutdated = typing?.isOutdated ?? (() => outsideChanges !== this.outsideChanges);
    const send = async () => {
      const own = typeof edit === "function" ? edit() : edit;
      const body = {
        ...this.request(),
        ...views[own.target],
        ...own,
        versions: this.shown.versions,
        continues: typing?.run.edit,
      };
      return isOutdated() ? CHANGED_ELSEWHERE : requestToCompletion("designing/edit", body);
    };
    const work = async () => {
      let answer = await send();
      if (answer.problems && answer.changed) answer = await this.#load().then(send);
      if (!answer.problems) return this.#edited({ label, before: piece, after: piece }, answer, typing);
      if (!typing)
        toast(
          "bad",
          "Nothing was changed.",
          problemList(answer.problems, { ...DESIGN_WORDING, any: () => ({ place: false }) }),
        );
      this.render();
      return answer;
    };
    return whileSaving(this.#enqueue(work));
  }

  /** @param {string} label @param {string} key @param {string} method @param {object} [args] @param {Typing} [typing] */
  editElement(label, key, method, args, typing) {
    return this.edit(label, { target: "element", name: key, method, arguments: args }, typing);
  }

  /** @param {string} label @param {string} method @param {object} [args] @param {Typing} [typing] */
  editFace(label, method, args, typing) {
    return this.edit(label, { target: "face", method, arguments: args }, typing);
  }

  /**
   * @param {import("./undo.js").Step<PieceChoice>} step
   * @param {Actions["designing/edit"]["result"]} answer
   * @param {Typing} [typing]
   */
  #edited(step, answer, typing) {
    const { edit, notes, selected } = answer;
    if (edit && edit !== typing?.run.edit) this.history.add({ ...step, edit });
    if (edit && typing) typing.run.edit = edit;
    const lines = notes.map((note) => h("p", {}, note));
    if (notes.length) toast("warn", step.label, lines);
    this.selected = selected ?? this.selected;
    this.#ownVersions.add(answer.version);
    if (typing?.isUnfinished && answer.faults.length) this.#showProblemsLater(answer);
    else this.#show(answer);
    return null;
  }

  /** Half-typed text is often faulty. Until the typing pauses, the earlier problems and any last picture stay.
   * @param {Shown} shown */
  #showProblemsLater(shown) {
    const { faults, face } = this.shown;
    this.#show({ ...this.shown, ...shown, faults, face: shown.face?.pictures.length ? shown.face : face });
    this.#problemsTimer = setTimeout(() => this.#show(shown), TYPING_PAUSE);
  }

  /** @template Result @param {() => Result | Promise<Result>} work */
  #enqueue(work) {
    const result = this.queue.then(work);
    this.queue = result.catch(reportError);
    return result;
  }

  async #load() {
    const answer = !this.route.signal.aborted && (await request("designing/show", this.request(), "design"));
    if (!answer) return;
    this.#ownVersions.clear();
    if (answer.problems) return this.#show({ ...this.shown, version: "", faults: answer.problems });
    if (!isSame(answer.versions, this.shown.versions)) this.outsideChanges += 1;
    this.#show(answer);
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { preset, options, lang, ink } = this.choices;
    const { face } = this.shown;
    if (face && shown.face && face.file !== shown.face.file) this.selected = "";
    clearTimeout(this.#problemsTimer);
    this.shown = shown;
    this.stamp = JSON.stringify([shown.version, preset, options, lang, ink]);
    if (this.stamp !== this.checked.stamp) this.checkSoon();
    this.render();
  }

  /** Any other request cancels the check, which is then begun again. */
  async #check() {
    const { stamp } = this;
    if (stamp === this.checked.stamp) return;
    const answer = await request("designing/check_kit", this.request(), "background");
    if (!answer) return this.checkSoon();
    this.checked = { stamp, faults: answer.problems ?? answer.faults };
    this.render();
  }
}
