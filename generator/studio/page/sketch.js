// Shows a manifesto's drawings, and the dialog in which an author sketches one.

import { button, dialog } from "./controls.js";
import { fill, h, svg } from "./dom.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, request } from "./server.js";

export const VERDICT_NAMES = { original: "an Original", fake: "a Fake", ambiguous: "ambiguous" };

/** @param {Drawing} drawing @returns {Stroke[]} */
function strokesOf(drawing) {
  return drawing.flatMap(({ strokes, points = [], filled = false, opaque = false, holes = [] }) => [
    ...(strokes ?? [points]).map((each, index) => ({ points: each, filled, opaque: opaque && !index })),
    ...holes.map((each) => ({ points: each, filled: false, opaque: true })),
  ]);
}

/** @param {Stroke} stroke */
function strokeShape({ points, filled, opaque }) {
  if (points.length === 1) return svg("circle", { cx: points[0][0], cy: points[0][1], r: 1.8 });
  if (opaque) return svg("polygon", { points: points.join(" "), fill: "white" });
  return svg(filled ? "polygon" : "polyline", { points: points.join(" ") });
}

/** @param {Drawing} drawing @param {string} label */
export function drawingPicture(drawing, label) {
  const attributes = { class: "drawing", viewBox: "0 0 100 100", role: "img", "aria-label": label };
  return svg("svg", attributes, strokesOf(drawing).map(strokeShape));
}

/**
 * @typedef {object} SketchTask
 * @property {string} rule
 * @property {Verdict["verdict"]} wanted The verdict that the sketch must get before it can be used.
 * @property {Drawing} current The drawing that the sketch will replace.
 * @property {Stroke[]} strokes The strokes of an unfinished sketch.
 * @property {(strokes: Stroke[]) => unknown} onChange
 * @property {(drawing: Drawing) => unknown} onUse
 */

export class SketchDialog {
  /** @type {Stroke[] | null} The strokes that Undo restores after Clear or Copy. */
  replacedStrokes = null;
  /** @type {{pointerId: number, points: Point[]} | null} The stroke that is being drawn. */
  active = null;
  /** @type {Drawing} The sketch as the judge has read it. */
  judged = [];
  isFilling = false;
  pad = drawingPicture([], "Drawing pad");
  status = noticeArea("status");
  fillButton = button("quiet", "fill", "Fill in black", () => this.toggleFill(), { "aria-pressed": "false" });
  useButton = button("main", "good", "Use this drawing", () => this.use(), { disabled: true });

  /** Opens the dialog. @param {string} title @param {SketchTask} task */
  constructor(title, task) {
    this.task = task;
    this.strokes = task.strokes;
    this.pad.classList.add("pad");
    this.pad.addEventListener("pointerdown", (event) => this.startStroke(event));
    this.pad.addEventListener("pointermove", (event) => this.extendStroke(event));
    this.pad.addEventListener("pointerup", (event) => this.endStroke(event));
    this.pad.addEventListener("pointercancel", (event) => this.endStroke(event));
    const instructions = `Draw ${VERDICT_NAMES[task.wanted]} with a mouse, a pen or a finger. A tap makes a dot.`;
    fill(this.status, h("p", {}, instructions));
    const tools = h(
      ".actions",
      {},
      this.fillButton,
      button("quiet", "undo", "Undo", () => this.undo()),
      button("quiet", "erase", "Clear", () => this.replaceStrokes([])),
      button("quiet", "pen", "Copy the present one", () => this.replaceStrokes(strokesOf(task.current))),
    );
    this.element = dialog(title, h(".sketch", {}, this.pad, h(".stack", {}, tools, this.status, this.useButton)));
    if (this.strokes.length) this.judge();
  }

  showStrokes() {
    fill(this.pad, this.strokes.map(strokeShape));
  }

  /** Returns the pointer's place on the pad, to a tenth of a unit. @param {PointerEvent} event @returns {Point} */
  pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.pad.getScreenCTM()?.inverse());
    /** @param {number} value */
    const onPad = (value) => Math.round(Math.min(Math.max(value, 1), 99) * 10) / 10;
    return [onPad(x), onPad(y)];
  }

  /** @param {PointerEvent} event */
  startStroke(event) {
    // A second finger or a resting palm draws nothing. A pen replaces the stroke that a palm has started.
    if (event.button || (this.active && event.pointerType !== "pen")) return;
    // The browser would otherwise select the page, and then take the next stroke for a drag of that selection.
    event.preventDefault();
    if (this.active) this.strokes.pop();
    cancel("judge");
    this.replacedStrokes = null;
    this.useButton.disabled = true;
    this.pad.setPointerCapture(event.pointerId);
    this.active = { pointerId: event.pointerId, points: [this.pointOf(event)] };
    this.strokes.push({ points: this.active.points, filled: this.isFilling });
    this.showStrokes();
  }

  /** @param {PointerEvent} event */
  extendStroke(event) {
    if (this.active?.pointerId !== event.pointerId) return;
    const { points } = this.active;
    const [x, y] = this.pointOf(event);
    const [lastX, lastY] = points[points.length - 1];
    if (Math.hypot(x - lastX, y - lastY) < 1) return;
    points.push([x, y]);
    this.showStrokes();
  }

  /** @param {PointerEvent} event */
  endStroke(event) {
    if (this.active?.pointerId !== event.pointerId) return;
    this.active = null;
    this.judge();
  }

  toggleFill() {
    this.isFilling = !this.isFilling;
    this.fillButton.ariaPressed = String(this.isFilling);
  }

  /** @param {Stroke[]} strokes */
  replaceStrokes(strokes) {
    this.replacedStrokes = this.strokes;
    this.strokes = strokes;
    this.judge();
  }

  undo() {
    this.strokes = this.replacedStrokes ?? this.strokes.slice(0, -1);
    this.replacedStrokes = null;
    this.judge();
  }

  async judge() {
    this.showStrokes();
    this.useButton.disabled = true;
    this.task.onChange(this.strokes);
    const answer = await request("composing/judge", { rule: this.task.rule, strokes: this.strokes }, "judge");
    if (!answer) return;
    if (answer.problems) return fill(this.status, problemList(answer.problems));
    const isUsable = answer.verdict === this.task.wanted && this.strokes.length > 0;
    this.judged = answer.ink;
    this.useButton.disabled = !isUsable;
    const title = `This is ${VERDICT_NAMES[answer.verdict]}.`;
    fill(this.status, notice(isUsable ? "good" : "warn", title, h("p", {}, answer.reason)));
  }

  use() {
    this.task.onUse(this.judged);
    this.element.close();
  }
}
