// The twelve drawings of a manifesto: drawing them, their verdicts, and the other rules that fit them.

import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, request } from "./server.js";
import { drawingPicture, SketchDialog, VERDICT_NAMES } from "./sketch.js";

const PER_SIDE = 6;
const INDEXES = [...Array(2 * PER_SIDE).keys()];

/** @param {number} index */
const nameOf = (index) => (index < PER_SIDE ? `Original ${index + 1}` : `Fake ${index - PER_SIDE + 1}`);

/** @param {number} index */
const wantedVerdict = (index) => (index < PER_SIDE ? "original" : "fake");

/** Returns a rule and its world in the form of a draft's `drawnFor`. @param {{rule: string, world: string}} puzzle */
export const ruleAndWorld = ({ rule, world }) => `${rule.trim()}\n${world.trim()}`;

export class PuzzleEditor {
  /** @type {Verdict[]} It is empty until the server has judged the drawings. */
  verdicts = [];
  drawings = h(".drawings");
  findings = noticeArea("status");

  /** @param {Draft<ManifestoDraft>} draft @param {(changes: Partial<ManifestoDraft>) => void} change */
  constructor(draft, change) {
    this.draft = draft;
    this.change = change;
  }

  /** Returns the rule and the world that the drawings were made for. The text boxes may have been edited since. */
  drawnRule() {
    const [rule, world = ""] = this.draft.drawnFor.split("\n");
    return { rule, world };
  }

  /**
   * Draws the drawings that are not kept. A repair replaces only as many as it takes to exclude the rival rules.
   * @param {Partial<PuzzleRequest>} changes
   * @param {"composing/draw" | "composing/repair"} action
   */
  async draw(changes = {}, action = "composing/draw") {
    const body = { ...this.draft, ...changes };
    this.drawings.ariaBusy = "true";
    const answer = await request(action, body, "view");
    if (!answer) return;
    this.drawings.ariaBusy = "false";
    if (answer.problems) return fill(this.findings, problemList(answer.problems));
    this.change({ ...answer, seed: body.seed, drawnFor: ruleAndWorld(body) });
    this.review();
  }

  /** Shows the drawings, and then what the judge finds. */
  async review() {
    cancel("view");
    this.verdicts = [];
    this.drawings.ariaBusy = "false";
    this.showDrawings();
    if (!this.draft.twelve.length) return fill(this.findings);
    fill(this.findings, h("p", {}, "Looking for other rules that fit…"));
    const answer = await request("composing/review", { ...this.draft, ...this.drawnRule() }, "view");
    if (!answer) return;
    if (answer.problems) return fill(this.findings, problemList(answer.problems));
    this.verdicts = answer.verdicts;
    this.showDrawings();
    fill(
      this.findings,
      h("p.reading", {}, "The rule is read as: ", h("b", {}, answer.reading)),
      INDEXES.filter((index) => this.isOnWrongSide(index)).map((index) => this.wrongSideNotice(index)),
      answer.rivals.length > 0 && this.rivalsNotice(answer.rivals),
      answer.claim && notice("good", "This puzzle is fair.", h("p", {}, answer.claim)),
    );
  }

  /** @param {number} index */
  isOnWrongSide(index) {
    return index in this.verdicts && this.verdicts[index].verdict !== wantedVerdict(index);
  }

  /** @param {number} index */
  wrongSideNotice(index) {
    const { verdict, reason } = this.verdicts[index];
    return notice("bad", `${nameOf(index)} is ${VERDICT_NAMES[verdict]}.`, h("p", {}, reason));
  }

  /** @param {string[]} rivals */
  rivalsNotice(rivals) {
    const items = rivals.map((rival) => h("li", {}, rival));
    const repair = () => this.draw({ ...this.drawnRule(), seed: this.draft.seed + 1 }, "composing/repair");
    const title = "A player could take these for another rule:";
    return notice("warn", title, h("ul", {}, items), button("main", "wand", "Fix it", repair));
  }

  showDrawings() {
    const focusedLabel = this.drawings.contains(document.activeElement) && document.activeElement?.ariaLabel;
    fill(
      this.drawings,
      this.side("Originals", "follow the rule", INDEXES.slice(0, PER_SIDE)),
      this.side("Fakes", "break it", INDEXES.slice(PER_SIDE)),
    );
    if (focusedLabel) this.focusButton(focusedLabel);
  }

  /** @param {string} label */
  focusButton(label) {
    [...this.drawings.querySelectorAll("button")].find((each) => each.ariaLabel === label)?.focus();
  }

  /** @param {string} title @param {string} subtitle @param {number[]} indexes */
  side(title, subtitle, indexes) {
    const tiles = indexes.map((index) => (this.draft.twelve.length ? this.tile(index) : h("figure.empty")));
    return h("section", {}, h("h2", {}, title, h("small", {}, subtitle)), h(".tiles", {}, tiles));
  }

  /** @param {number} index */
  tile(index) {
    const name = nameOf(index);
    /** @param {string} verb */
    const labels = (verb) => ({ "aria-label": `${verb} ${name}`, title: verb });
    const pressed = { "aria-pressed": String(this.draft.kept.includes(index)) };
    const tools = h(
      "figcaption",
      {},
      button("tool", "redraw", "", () => this.redraw(index), labels("Redraw")),
      button("tool", "pin", "", () => this.toggleKept(index), { ...labels("Keep"), ...pressed }),
      button("tool", "pen", "", () => this.openSketch(index), labels("Sketch")),
    );
    const attributes = { class: this.isOnWrongSide(index) && "wrong-side", title: this.verdicts[index]?.reason };
    return h("figure", attributes, drawingPicture(this.draft.twelve[index], name), tools);
  }

  /** @param {number} index */
  redraw(index) {
    this.draw({ ...this.drawnRule(), seed: this.draft.seed + 1, kept: INDEXES.filter((each) => each !== index) });
  }

  /** @param {number} index */
  toggleKept(index) {
    const { kept } = this.draft;
    this.change({ kept: kept.includes(index) ? kept.filter((each) => each !== index) : [...kept, index] });
    this.showDrawings();
  }

  /** @param {number} index */
  openSketch(index) {
    const { draft } = this;
    const title = `Sketch ${nameOf(index)}`;
    /** @param {Stroke[]} strokes */
    const onChange = (strokes) => this.change({ sketches: { ...draft.sketches, [index]: strokes } });
    /** @param {Drawing} drawing */
    const onUse = (drawing) => {
      onChange([]);
      this.change({ twelve: draft.twelve.with(index, drawing), kept: [...new Set([...draft.kept, index])] });
      this.review();
    };
    this.rememberOpenSketch(index);
    const sketch = new SketchDialog(title, {
      rule: this.drawnRule().rule,
      wanted: wantedVerdict(index),
      current: draft.twelve[index],
      strokes: draft.sketches[index] ?? [],
      onChange,
      onUse,
    });
    sketch.element.addEventListener("close", () => {
      this.rememberOpenSketch(null);
      this.focusButton(title);
    });
  }

  /**
   * The dialog opens again after a reload. Opening it does not count as an unsaved change.
   * @param {number | null} index
   */
  rememberOpenSketch(index) {
    this.draft.sketching = index;
    this.draft.persist();
  }
}
