// The edits of a whole element, which both the piece and the Arrange tab offer.

import { ask } from "./controls.js";
import { counterpart } from "./design-geometry.js";
import { h } from "./dom.js";
import { problemList, toast } from "./problems.js";
import { request } from "./server.js";

/** @typedef {import("./design-session.js").DesignSession} DesignSession */

export const ABOUT_UNLOCKING =
  "Unlock the layout to move, restyle or remove its parts. All cards then share one arrangement, with room for the longest text. A card with a short text may get a larger panel and smaller letters.";

/** Shows the piece as it is and as it will be, and asks whether to go on. @param {DesignSession} session */
async function agreesToUnlock(session) {
  await session.queue;
  const answer = await request("designing/try_unlocking", session.request(), "unlock");
  if (answer?.problems) toast("bad", "Nothing was changed.", problemList(answer.problems));
  if (!answer || answer.problems) return false;
  const figures = answer.pictures.map(({ src }, at) => {
    const alt = at ? "Unlocked" : "Now";
    return h("figure", {}, h("img", { src, alt }), h("figcaption", {}, alt));
  });
  return ask("Unlock the layout?", [h("p", {}, ABOUT_UNLOCKING), h(".before-after", {}, figures)], "Unlock");
}

/** Turns the ready layout into elements. The selection stays on the same thing. @param {DesignSession} session */
export async function unlock(session) {
  const old = session.element;
  if (!(await agreesToUnlock(session))) return false;
  if (await session.editFace("Unlock the layout", "unlock")) return false;
  const { face } = session.shown;
  session.select((face && old && counterpart(face, old)?.key) || "");
  return true;
}

/**
 * Returns the selected element if it can be edited. For a part of a ready layout, it offers to unlock that first.
 * @param {DesignSession} session
 */
async function unlocked(session) {
  const isLocked = session.element?.is_in_layout && !session.shown.face?.read_only;
  if (isLocked) await unlock(session);
  return session.element?.read_only ? undefined : session.element;
}

/**
 * Moves or resizes the selected element.
 * @param {DesignSession} session @param {string} verb @param {(rectangle: Rectangle) => Rectangle} change
 * @param {Typing} [typing]
 */
export async function placeSelected(session, verb, change, typing) {
  const element = await unlocked(session);
  const before = element?.rectangle;
  if (!before) return null;
  // The rectangle is read when the edit's turn has come, since the edits before it may move the element too.
  const edit = () => {
    const now = session.shown.face?.elements.find(({ key }) => key === element.key)?.rectangle;
    const [x, y, width, height] = change(now ?? before);
    return /** @type {DesignEdit} */ ({
      target: "element",
      name: element.key,
      method: "place",
      arguments: { x, y, width, height },
    });
  };
  return session.edit(`${verb} ${element.label}`, edit, typing);
}

/** @param {DesignSession} session */
export async function removeSelected(session) {
  const element = await unlocked(session);
  if (!element) return;
  session.select("");
  session.editElement(`Remove ${element.label}`, element.key, "remove");
}

/** An edit of this kind changes the keys, so the key is read when its turn has come.
 * @param {DesignSession} session @param {string} verb @param {"duplicate" | "reorder"} method @param {object} [args] */
export async function rearrangeSelected(session, verb, method, args) {
  const element = await unlocked(session);
  if (element)
    session.edit(`${verb} ${element.label}`, () => ({
      target: "element",
      name: session.selected,
      method,
      arguments: args,
    }));
}
