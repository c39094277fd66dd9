// A manifesto's drawings, and the pad on which an author draws their own.

import { button, dialog, fill, h, notice, problemList } from "./elements.js";
import { ask, drop } from "./server.js";

export const VERDICTS = { original: "an Original", fake: "a Fake", ambiguous: "ambiguous" };

const strokesOf = (ink) =>
  ink.flatMap((figure) =>
    (figure.strokes ?? [figure.points]).map((points) => ({ points, filled: Boolean(figure.filled) })),
  );

function mark({ points, filled }) {
  if (points.length === 1) return h("circle", { cx: points[0][0], cy: points[0][1], r: 1.8 });
  return h(filled ? "polygon" : "polyline", { points: points.join(" ") });
}

export const drawing = (ink, label) =>
  h("svg.drawing", { viewBox: "0 0 100 100", role: "img", "aria-label": label }, strokesOf(ink).map(mark));

/** `use` is given the finished drawing, which the judge has put on the `wanted` side. `begun` holds the strokes so far, and `keep` is told of each change. */
export function sketch(title, { rule, wanted, start, begun, keep, use }) {
  let [strokes, earlier] = [begun, null];
  let [filled, ink, moving, pointer] = [false, null, null, null];
  const pad = drawing([], "Drawing pad");
  const said = h(
    ".problems",
    { role: "status" },
    h("p", {}, `Draw ${VERDICTS[wanted]} with a mouse, a pen or a finger. A tap makes a dot.`),
  );
  const done = button("main", "good", "Use this drawing", () => [use(ink), box.close()], { disabled: true });

  async function judge() {
    fill(pad, strokes.map(mark));
    done.disabled = true;
    keep(strokes);
    const answer = await ask("composing/judge", { rule, strokes }, "judge");
    if (!answer) return;
    if (answer.problems) return fill(said, problemList(answer.problems));
    ink = answer.ink;
    done.disabled = answer.verdict !== wanted || !strokes.length;
    fill(
      said,
      notice(done.disabled ? "warn" : "good", `This is ${VERDICTS[answer.verdict]}.`, h("p", {}, answer.reason)),
    );
  }

  function point(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(pad.getScreenCTM().inverse());
    return [x, y].map((value) => Math.round(Math.min(Math.max(value, 1), 99) * 10) / 10);
  }

  pad.classList.add("pad");
  pad.addEventListener("pointerdown", (event) => {
    // A second finger or a resting palm draws nothing, and a pen takes over from one.
    if (event.button || (moving && event.pointerType !== "pen")) return;
    if (moving) strokes.pop();
    earlier = null;
    drop("judge");
    done.disabled = true;
    pad.setPointerCapture((pointer = event.pointerId));
    strokes.push((moving = { points: [point(event)], filled }));
    fill(pad, strokes.map(mark));
  });
  pad.addEventListener("pointermove", (event) => {
    const [next, last] = [point(event), moving?.points.at(-1)];
    if (!last || event.pointerId !== pointer || Math.hypot(next[0] - last[0], next[1] - last[1]) < 1) return;
    moving.points.push(next);
    fill(pad, strokes.map(mark));
  });
  for (const end of ["pointerup", "pointercancel"])
    pad.addEventListener(end, (event) => moving && event.pointerId === pointer && judge((moving = null)));

  const black = button("quiet", "fill", "Fill in black", () => (black.ariaPressed = String((filled = !filled))), {
    "aria-pressed": "false",
  });
  const replace = (others) => {
    earlier = strokes;
    judge((strokes = others));
  };
  const undo = () => {
    [strokes, earlier] = [earlier ?? strokes.slice(0, -1), null];
    judge();
  };
  const tools = h(
    ".actions",
    {},
    black,
    button("quiet", "undo", "Undo", undo),
    button("quiet", "erase", "Clear", () => replace([])),
    button("quiet", "pen", "Copy the present one", () => replace(strokesOf(start))),
  );
  const box = dialog(title, h(".sketch", {}, pad, h(".stack", {}, tools, said, done)));
  if (strokes.length) judge();
  return box;
}
