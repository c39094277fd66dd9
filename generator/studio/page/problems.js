// Shows problems and other notices.

import { button, icon, plural } from "./controls.js";
import { fill, find, h } from "./dom.js";
import { GENERAL_WORDING, isOutdatedCell, UNFINISHED_TEXTS } from "./wording.js";

const MOST_SHOWN = 20;
const MOST_OPEN_WARNINGS = 3;
const TOAST_DURATION = 4000; // milliseconds
let toastTimer = 0;

/** @param {"good" | "warn" | "bad"} kind @param {string} title @param {...Child} content */
export function notice(kind, title, ...content) {
  return h(`.notice.${kind}`, {}, icon(kind), h("div", {}, h("b", {}, title), content));
}

/** Returns an empty element whose later content a screen reader announces. @param {"status" | "alert"} role */
export const noticeArea = (role) => h(".problems", { role });

/** Shows the end of a path, and the whole path as a tooltip. @param {Partial<Place>} place */
function shortPlace({ file, line }) {
  return file && line ? h("code", { title: file }, `${file.split(/[\\/]/).slice(-2).join("/")}:${line}`) : null;
}

/** @param {Problem} problem */
function affectedPieces({ piece, file, line }) {
  if (!piece) return null;
  const isElsewhere = piece.row && (piece.row.file !== file || piece.row.line !== line);
  const row = piece.row && isElsewhere && shortPlace(piece.row);
  const others = piece.count > 1 && ` and ${(piece.count - 1).toLocaleString("en")} more`;
  return h("p", {}, `This is on piece ${piece.id}`, row && [" (", row, ")"], others, ".");
}

/** @param {Problem} problem @param {Wording} wording */
function problemNotice(problem, wording) {
  const data = { value: "", ...problem };
  const reworded = [wording.any, GENERAL_WORDING[problem.code ?? ""], wording[problem.code ?? ""]];
  const words = { cause: problem.cause, hint: /** @type {Child} */ (problem.hint), place: true };
  const { cause, hint, place } = Object.assign(words, ...reworded.map((reword) => reword?.(data)));
  const kind = problem.severity === "warning" ? "warn" : "bad";
  return notice(kind, cause, place && affectedPieces(problem), hint && h("p", {}, hint), place && shortPlace(problem));
}

/** Puts the faults first, and then one problem for each kind of unfinished text. Each outdated cell stays, for its button.
 * @param {Problem[]} problems */
function summarised(problems) {
  const summaries = UNFINISHED_TEXTS.flatMap((code) => {
    const alike = problems.filter((each) => each.code === code && !isOutdatedCell(each));
    return alike.length ? [{ ...alike[0], count: alike.length }] : [];
  });
  return [
    ...problems.filter((each) => !UNFINISHED_TEXTS.includes(each.code ?? "") || isOutdatedCell(each)),
    ...summaries,
  ];
}

/**
 * Returns a notice for each problem. A long list that has only warnings starts closed.
 * @param {Problem[]} all
 * @param {Wording} [wording] A view's own words for some codes.
 */
export function problemList(all, wording = {}) {
  const problems = summarised(all);
  const hiddenCount = problems.length - MOST_SHOWN;
  const notices = [
    problems.slice(0, MOST_SHOWN).map((problem) => problemNotice(problem, wording)),
    hiddenCount > 0 && h("p", {}, `And ${hiddenCount} more.`),
  ];
  if (problems.length <= MOST_OPEN_WARNINGS || problems.some((each) => each.severity === "error")) return notices;
  return h("details.warnings", {}, h("summary", {}, plural(problems.length, "warning")), h(".stack", {}, notices));
}

/** Shows the outcome of something that the user has asked for, and scrolls to it if it is out of sight.
 * @param {HTMLElement} area @param {...Child} content */
export function report(area, ...content) {
  fill(area, content);
  area.scrollIntoView({ block: "nearest" });
}

/**
 * Shows a notice in the window's corner, wherever the page is scrolled to. Only good news closes by itself.
 * @param {"good" | "warn" | "bad"} kind @param {string} title @param {...Child} content
 */
export function toast(kind, title, ...content) {
  const element = find("#toast");
  closeToast();
  element.showPopover();
  fill(element, notice(kind, title, content, kind !== "good" && h("p", {}, button("chip", null, "Close", closeToast))));
  if (kind === "good") toastTimer = setTimeout(closeToast, TOAST_DURATION);
}

export function closeToast() {
  clearTimeout(toastTimer);
  find("#toast").togglePopover(false);
}
