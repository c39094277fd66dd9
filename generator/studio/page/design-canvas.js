// The picture of a face, on which elements are selected, moved and resized.

import { placeSelected, rearrangeSelected, removeSelected } from "./design-elements.js";
import { areaOf, distanceOutside, elementsAt, keptOnPiece, moved, resized, snapped } from "./design-geometry.js";
import { addPicture, givePictures } from "./design-pictures.js";
import { fill, h } from "./dom.js";
import { acceptDrops } from "./file-choice.js";

const DRAG_START = 4; // pixels
const REACH = 4; // pixels within which a line is hit, and a drag snaps
const NUDGE = 0.25; // mm
/** @type {Position[]} */
const HANDLES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
/** @type {Record<string, Position | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Drag
 * @property {Position} start
 * @property {Position | null} handle Null for a move.
 * @property {string} keyOnClick What is selected if the mouse is released without moving.
 * @property {number} outsideChanges
 * @property {(rectangle: Rectangle) => Rectangle} [change] It is set once the mouse has moved.
 */

/** @param {number} share */
const percent = (share) => `${share * 100}%`;

export class FaceCanvas {
  picture = h("img", { draggable: "false" });
  piece = h(".piece", {}, this.picture);
  faults = h("div");
  hover = h(".outline.hover", { hidden: true });
  /** A copy of the dragged part of the picture. */
  ghost = h("img", { alt: "", hidden: true });
  handles = HANDLES.map(([x, y]) => h(".handle", { "data-x": x, "data-y": y }));
  selection = h(".outline.selection", { hidden: true }, h(".ghost", {}, this.ghost), this.handles);
  guides = [h(".guide.upright", { hidden: true }), h(".guide.level", { hidden: true })];
  element = h(
    ".face-canvas",
    { tabindex: 0, role: "group", "aria-label": "The piece. Arrow keys move what is selected, and Delete removes it." },
    [this.piece, this.faults, this.hover, this.selection, this.guides],
  );
  /** @type {Drag | null} */
  drag = null;
  /** Whether a drag has ended, and its picture has not come yet. */
  isSaving = false;

  /** @param {import("./design-session.js").DesignSession} session */
  constructor(session) {
    this.session = session;
    const { element } = this;
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointermove", (event) =>
      this.drag ? this.pull(this.drag, event) : this.showHover(event),
    );
    element.addEventListener("pointerup", () => this.release());
    element.addEventListener("pointercancel", () => this.cancelDrag());
    element.addEventListener("pointerleave", () => this.put(this.hover, null));
    element.addEventListener("keydown", (event) => this.handleKey(event));
    acceptDrops(element, (files, event) => this.drop(files, this.pointOf(event)));
  }

  get face() {
    return this.session.shown.face;
  }

  get mmPerPixel() {
    return (this.face?.size?.[0] ?? 1) / this.element.clientWidth;
  }

  /** A face whose template fails has no picture. The last good one then stays, faded. */
  render() {
    const { face, picture } = this;
    const [shown] = face?.pictures ?? [];
    this.element.classList.toggle("stale", !shown);
    if (face?.size && shown) {
      if (picture.src !== shown.src) picture.src = shown.src;
      const name = face.is_hidden ? String(face.pieces.findIndex(([id]) => id === face.id) + 1) : face.id;
      picture.alt = `${face.parts[face.part]} ${name}, ${face.side}`;
      this.piece.className = `piece ${shown.shape}`;
      this.element.style.setProperty("--aspect", String(face.size[0] / face.size[1]));
    }
    const faulty = face?.elements.filter(({ is_faulty }) => is_faulty) ?? [];
    fill(
      this.faults,
      faulty.map(({ rectangle }) => this.put(h(".outline.faulty"), rectangle)),
    );
    if (this.drag?.change || this.isSaving) return;
    const { element } = this.session;
    this.put(this.selection, element?.rectangle);
    for (const [at, handle] of this.handles.entries()) {
      const stretchesALine = HANDLES[at].some((side, axis) => side && !element?.rectangle?.[axis + 2]);
      handle.hidden = Boolean(element?.read_only) || stretchesALine;
    }
    for (const each of [this.ghost, ...this.guides]) each.hidden = true;
  }

  /** @param {HTMLElement} outline @param {Rectangle | null | undefined} rectangle */
  put(outline, rectangle) {
    const size = this.face?.size;
    outline.hidden = !rectangle || !size;
    if (!rectangle || !size) return outline;
    const [left, top, width, height] = rectangle.map((length, at) => percent(length / size[at % 2]));
    Object.assign(outline.style, { left, top, width, height, rotate: `${rectangle[4]}deg` });
    return outline;
  }

  /** @param {MouseEvent} event @returns {Position} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return [(clientX - left) * this.mmPerPixel, (clientY - top) * this.mmPerPixel];
  }

  /** Returns what a drag from a point moves, and what a click there selects. A second click goes into a badge.
   * @param {Position} point */
  targetsAt(point) {
    const found = this.face && elementsAt(this.face, point, REACH * this.mmPerPixel);
    const selected = this.session.element;
    const isOnSelected = selected?.rectangle && distanceOutside(selected.rectangle, point) <= 0;
    if (!found) return { dragged: isOnSelected ? selected : undefined, clicked: undefined };
    const clicked = selected === found.outer || selected === found.inner ? found.inner : found.outer;
    // What is selected stays so for a drag if it lies behind the point, unless something smaller is there.
    const holds =
      isOnSelected && (!selected.is_painted || selected === found.inner || areaOf(selected) <= areaOf(found.outer));
    return { dragged: holds ? selected : found.outer, clicked };
  }

  /** @param {PointerEvent} event */
  showHover(event) {
    const { clicked } = this.targetsAt(this.pointOf(event));
    this.put(this.hover, clicked === this.session.element ? null : clicked?.rectangle);
    this.element.classList.toggle("over-element", Boolean(clicked));
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0) return;
    const { session } = this;
    const start = this.pointOf(event);
    const handle = HANDLES[this.handles.indexOf(/** @type {HTMLDivElement} */ (event.target))] ?? null;
    const { dragged, clicked } = handle
      ? { dragged: session.element, clicked: session.element }
      : this.targetsAt(start);
    this.element.focus({ preventScroll: true });
    this.element.setPointerCapture(event.pointerId);
    this.put(this.hover, null);
    session.select(dragged?.key ?? "");
    this.drag = { start, handle, keyOnClick: clicked?.key ?? "", outsideChanges: session.outsideChanges };
  }

  /** Alt turns snapping off. Shift keeps a move straight, and a corner's drag in proportion.
   * @param {Drag} drag @param {PointerEvent} event */
  pull(drag, event) {
    const { face, mmPerPixel } = this;
    const { element } = this.session;
    const [x, y] = this.pointOf(event);
    /** @type {Position} */
    const pulled = [x - drag.start[0], y - drag.start[1]];
    if (!face?.size || !element?.rectangle || (element.read_only && !element.is_in_layout)) return;
    if (!drag.change && Math.hypot(...pulled) < DRAG_START * mmPerPixel) return;
    const { handle } = drag;
    if (event.shiftKey && !handle) pulled[Math.abs(pulled[0]) < Math.abs(pulled[1]) ? 0 : 1] = 0;
    const { shift: wanted, guides } = snapped(face, element, handle, pulled, event.altKey ? 0 : REACH * mmPerPixel);
    const shift = keptOnPiece(face, element, handle, wanted);
    const keepsShape = event.shiftKey || ["icon", "circle", "figure"].includes(element.tag);
    drag.change = (rectangle) => (handle ? resized(rectangle, handle, shift, keepsShape) : moved(rectangle, shift));
    this.put(this.selection, drag.change(element.rectangle));
    if (!handle) this.showGhost(element.rectangle, face.size);
    this.showGuides(guides, face.size);
  }

  /** @param {(number | undefined)[]} guides @param {Position} size */
  showGuides(guides, size) {
    for (const [axis, guide] of this.guides.entries()) {
      guide.hidden = guides[axis] === undefined;
      guide.style[axis ? "top" : "left"] = percent((guides[axis] ?? 0) / size[axis]);
    }
  }

  /** @param {Rectangle} rectangle @param {Position} size */
  showGhost([x, y, width, height, angle], size) {
    if (!this.ghost.hidden || angle || !width || !height) return;
    Object.assign(this.ghost, { src: this.picture.src, hidden: false });
    Object.assign(this.ghost.style, {
      left: percent(-x / width),
      top: percent(-y / height),
      width: percent(size[0] / width),
    });
  }

  async release() {
    const { drag, session } = this;
    this.drag = null;
    if (!drag) return;
    if (!drag.change) return session.select(drag.keyOnClick);
    this.isSaving = true;
    if (drag.outsideChanges === session.outsideChanges)
      await placeSelected(session, drag.handle ? "Resize" : "Move", drag.change);
    this.isSaving = false;
    this.render();
  }

  cancelDrag() {
    this.drag = null;
    this.render();
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { session } = this;
    const arrow = ARROWS[event.key];
    const step = event.shiftKey ? 10 * NUDGE : NUDGE;
    if (!session.element) return;
    if (arrow) placeSelected(session, "Move", (rectangle) => moved(rectangle, [arrow[0] * step, arrow[1] * step]));
    else if (event.key === "Delete" || event.key === "Backspace") removeSelected(session);
    else if (event.key === "d" && (event.ctrlKey || event.metaKey)) rearrangeSelected(session, "Copy", "duplicate");
    else if (event.key !== "Escape") return;
    else if (this.drag) this.cancelDrag();
    else session.select("");
    event.preventDefault();
  }

  /** A picture goes to this piece's row. On a back, or on a piece that has no row, it is shown on all.
   * @param {import("./file-choice.js").ChosenFile[]} files @param {Position} centre */
  drop(files, centre) {
    const { session, face } = this;
    const row = face?.side === "front" && session.rowOf(face.id);
    const target = face && elementsAt(face, centre, 0)?.inner;
    const isPicture = target?.tag === "image" && !target.read_only;
    if (isPicture && target === session.element && !target.values.src?.is_computed)
      addPicture(session, files, { key: target.key });
    else if (row) givePictures(session, files, row.number, (isPicture && target.values.src?.column) || undefined);
    else
      addPicture(
        session,
        files,
        face?.places.some(({ name }) => name === "picture") ? { place: "picture" } : { centre },
      );
  }
}
