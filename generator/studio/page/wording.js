// The studio's words for problems whose own words suit only the command line. They are chosen by a problem's code
// and data.

import { plural } from "./controls.js";

/** @param {string} text */
export const quoted = (text) => `“${text.length > 60 ? `${text.slice(0, 57)}…` : text}”`;

/** @param {Problem} problem */
const missingPicture = ({ hint, remedy }) =>
  remedy === "draft" ? { hint: `${hint} Until then, a draft prints a placeholder.` } : {};

const FIND_ICONS = "To see the icons, press “Icons…” on the Table tab of Design.";

/** The codes of which an unfinished translation has one problem for each text. */
export const UNFINISHED_TEXTS = ["missing-translation", "outdated-translation"];

/** Whether a problem is an outdated translation in the data, and not in a catalog. @param {Problem} problem */
export const isOutdatedCell = ({ code, file }) => code === "outdated-translation" && !/\.po$/i.test(file ?? "");

/** A cell's own cause names its row, its column and both texts. @param {Problem} problem */
const outdatedCell = ({ remedy }) =>
  remedy === "accept" ? { hint: "Correct it or accept it under Design, with its language chosen under View." } : {};

/** @param {Problem & {value: string, count?: number}} problem */
const outdatedEntry = ({ value, count = 1 }) => ({
  cause:
    count > 1
      ? `${plural(count, "translation")} need a review, such as that of ${quoted(value)}.`
      : `The translation of ${quoted(value)} needs a review.`,
  hint: "Review it under Translate, or print a draft.",
  place: false,
});

/** @type {Wording} For every view. */
export const GENERAL_WORDING = {
  "missing-file": missingPicture,
  "missing-attribute": missingPicture,
  "unknown-icon": (problem) => {
    const hint = `${problem.hint} ${FIND_ICONS}`;
    return { hint, ...missingPicture({ ...problem, hint }) };
  },
  "coloured-emoji": ({ hint }) => ({ hint: `${hint} ${FIND_ICONS}` }),
  "missing-translation": ({ value, count = 1 }) => ({
    cause:
      count > 1
        ? `${plural(count, "text")} are not translated, such as ${quoted(value)}.`
        : `${quoted(value)} is not translated.`,
    hint: "Finish it under Translate, or print a draft.",
    place: false,
  }),
  "outdated-translation": (problem) => (isOutdatedCell(problem) ? outdatedCell : outdatedEntry)(problem),
  "guide-not-translated": () => ({ hint: "Translate the print guide under Translate.", place: false }),
  "missing-font": () => ({ hint: "Make a copy of the kit under Design, and give it a font for this language." }),
  "piece-too-large": () => ({ hint: "Choose larger paper or one-sided printing, or make the piece smaller." }),
  "cannot-write": ({ file }) => ({
    hint: `Close any program that has ${file} open, and check that you may change it.`,
    place: false,
  }),
  "doubtful-row": () => ({ hint: "Open the kit under Print a kit, and say whether to print that row." }),
  "not-drawn": () => ({ hint: "Open it under Write a manifesto, and save it.", place: false }),
};

/** Says how much of a text must go. @param {Problem} problem */
export const howMuchShorter = ({ excess }) =>
  excess ? `Shorten it by about ${plural(excess, "character")}.` : "Shorten it, or another text on the same piece.";
