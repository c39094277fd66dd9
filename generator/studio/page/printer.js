// The host's paper, ink and sides, which every view prints with.

import { draft } from "./drafts.js";
import { field, h, select } from "./elements.js";

export const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["legal", "US Legal"],
  ["a3", "A3"],
];
export const INKS = [
  ["colour", "Full colour"],
  ["low", "Low ink"],
  ["grey", "Grey"],
];
export const FLIPS = [
  ["long-edge", "Both sides, long edge"],
  ["short-edge", "Both sides, short edge"],
  ["manual", "I turn the sheets myself"],
];
const SIDES = [...FLIPS, ["fold", "One side, to fold and glue"], ["single", "One side, for sleeves"]];

export const printerOf = (desk) =>
  draft("printer", { paper: desk.paper, ink: "colour", sides: "long-edge", booklet: false, bleed: false });
export const isTwoSided = (printer) => FLIPS.some(([way]) => way === printer.sides);

/** As the server wants it. */
export const printing = (printer) => ({ ...printer, booklet: printer.booklet && isTwoSided(printer) });

export function printerFields(printer, changed) {
  const choice = (label, key, choices) =>
    field(
      label,
      select(choices, printer[key], (value) => {
        Object.assign(printer, { [key]: value }).keep();
        changed();
      }),
    );
  return [
    h(".pair", {}, choice("Paper", "paper", PAPERS), choice("Ink", "ink", INKS)),
    choice("Sides", "sides", SIDES),
  ];
}
