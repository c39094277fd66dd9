// Shows a manifesto's drawings, and the pad on which one is sketched.

import { button, dialog } from "./controls.js";
import { fill, h, svg } from "./dom.js";
import { MANIFESTO_WORDING } from "./manifesto-wording.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, request } from "./server.js";
import { undoDirection } from "./undo.js";
import { uploadButton } from "./upload.js";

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

export class SketchPad {
  /** @type {Stroke[][]} The sketch as it was before each change. */
  earlier = [];
  /** @type {{pointerId: number, points: Point[]} | null} The stroke that is being drawn. */
  active = null;
  isFilling = false;
  element = drawingPicture([], "Drawing pad");
  status = noticeArea("status");
  fillButton = button("quiet", "fill", "Fill in black", () => this.toggleFill(), { "aria-pressed": "false" });
  tools = [
    this.fillButton,
    button("quiet", "undo", "Undo", () => this.undo()),
    button("quiet", "erase", "Clear", () => this.replace([])),
    uploadButton("camera", "From a photo…", "image/*", (upload) => this.readPhoto(upload)),
  ];

  /** @param {Stroke[]} strokes @param {() => unknown} onChange It is also called when a stroke begins. */
  constructor(strokes, onChange) {
    this.strokes = strokes;
    this.onChange = onChange;
    this.element.classList.add("pad");
    this.element.addEventListener("pointerdown", (event) => this.startStroke(event));
    this.element.addEventListener("pointermove", (event) => this.extendStroke(event));
    this.element.addEventListener("pointerup", (event) => this.endStroke(event));
    this.element.addEventListener("pointercancel", (event) => this.endStroke(event));
    this.showStrokes();
  }

  showStrokes() {
    fill(this.element, this.strokes.map(strokeShape));
  }

  /** @param {Stroke[]} strokes */
  replace(strokes) {
    this.earlier.push(this.strokes);
    this.strokes = strokes;
    this.showStrokes();
    this.onChange();
  }

  undo() {
    this.strokes = this.earlier.pop() ?? this.strokes.slice(0, -1);
    this.showStrokes();
    this.onChange();
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (undoDirection(event) === "undo" && !this.active) this.undo();
  }

  toggleFill() {
    this.isFilling = !this.isFilling;
    this.fillButton.ariaPressed = String(this.isFilling);
  }

  /** Returns the pointer's place on the pad, to a tenth of a unit. @param {PointerEvent} event @returns {Point} */
  pointOf(event) {
    const toPad = this.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPad);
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
    if (this.active) this.undo();
    this.element.setPointerCapture(event.pointerId);
    this.active = { pointerId: event.pointerId, points: [this.pointOf(event)] };
    this.replace([...this.strokes, { points: this.active.points, filled: this.isFilling }]);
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
    this.onChange();
  }

  /** @param {(Upload & {problems?: undefined}) | Failure} upload */
  async readPhoto(upload) {
    fill(this.status, h("p", {}, "Reading the photo…"));
    const answer = upload.problems ? upload : await request("composing/read_slip", upload, "judge");
    if (!answer) return;
    fill(this.status, answer.problems && problemList(answer.problems, MANIFESTO_WORDING));
    if (!answer.problems) this.replace(strokesOf(answer.drawing));
  }

  /** Returns the verdict on the sketch. If there is none, the status says why. @param {string} rule */
  async judge(rule) {
    const answer = await request("composing/judge", { rule, strokes: this.strokes }, "judge");
    if (answer?.problems) fill(this.status, problemList(answer.problems, MANIFESTO_WORDING));
    return answer?.problems ? null : answer;
  }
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

/** Opens the dialog in which an author sketches one of the twelve. @param {string} title @param {SketchTask} task */
export function openSketchDialog(title, task) {
  /** @type {Drawing} The sketch as the judge has read it. */
  let judged = [];
  const pad = new SketchPad(task.strokes, judge);
  const useButton = button("main", "good", "Use this drawing", () => {
    task.onUse(judged);
    element.close();
  });

  async function judge() {
    cancel("judge");
    useButton.disabled = true;
    if (pad.active) return;
    task.onChange(pad.strokes);
    const instructions = `Draw ${VERDICT_NAMES[task.wanted]} with a mouse, a pen or a finger. A tap makes a dot.`;
    if (!pad.strokes.length) return fill(pad.status, h("p", {}, instructions));
    const answer = await pad.judge(task.rule);
    if (!answer) return;
    const isUsable = answer.verdict === task.wanted;
    judged = answer.ink;
    useButton.disabled = !isUsable;
    const need = !isUsable && h("p", {}, `This place needs ${VERDICT_NAMES[task.wanted]}.`);
    fill(
      pad.status,
      notice(isUsable ? "good" : "warn", `This is ${VERDICT_NAMES[answer.verdict]}.`, h("p", {}, answer.reason), need),
    );
  }

  const copy =
    task.current.length > 0 &&
    button("quiet", "pen", "Copy the present one", () => pad.replace(strokesOf(task.current)));
  const side = h(".stack", {}, h(".actions", {}, pad.tools, copy), pad.status, useButton);
  const element = dialog(title, h(".sketch", {}, pad.element, side));
  element.addEventListener("keydown", (event) => pad.handleKey(event));
  judge();
  return element;
}
