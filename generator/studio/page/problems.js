// Shows problems and other notices.

import { icon, plural } from "./controls.js";
import { h } from "./dom.js";

const MOST_SHOWN = 20;
const MOST_OPEN_WARNINGS = 3;

/**
 * Hints by problem code, for problems whose own hint only suits the command line.
 * @type {Record<string, string>}
 */
const STUDIO_HINTS = {
  "missing-translation": "Finish it under Translate, or print a draft.",
};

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

/** @param {Problem} problem */
function problemNotice(problem) {
  const hint = STUDIO_HINTS[problem.code ?? ""] ?? problem.hint;
  const kind = problem.severity === "warning" ? "warn" : "bad";
  return notice(kind, problem.cause, affectedPieces(problem), hint && h("p", {}, hint), shortPlace(problem));
}

/** Returns a notice for each problem. A long list that has only warnings starts closed. @param {Problem[]} problems */
export function problemList(problems) {
  const hiddenCount = problems.length - MOST_SHOWN;
  const notices = [
    problems.slice(0, MOST_SHOWN).map(problemNotice),
    hiddenCount > 0 && h("p", {}, `And ${hiddenCount} more.`),
  ];
  if (problems.length <= MOST_OPEN_WARNINGS || problems.some((each) => each.severity === "error")) return notices;
  return h("details.warnings", {}, h("summary", {}, plural(problems.length, "warning")), h(".stack", {}, notices));
}
