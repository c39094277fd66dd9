// The user's choice of paper, ink and sides, which every view prints with.

import { field, select } from "./controls.js";
import { h } from "./dom.js";
import { draft } from "./drafts.js";

/** @type {[string, string][]} */
export const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["legal", "US Legal"],
  ["a3", "A3"],
];
/** @type {[string, string][]} */
export const INKS = [
  ["colour", "Full colour"],
  ["low", "Low ink"],
  ["grey", "Grey"],
];
/** @type {[string, string][]} */
export const TWO_SIDED = [
  ["long-edge", "Both sides, long edge"],
  ["short-edge", "Both sides, short edge"],
  ["manual", "I turn the sheets myself"],
];
/** @type {[string, string][]} */
export const SIDES = [...TWO_SIDED, ["fold", "One side, to fold and glue"], ["single", "One side, for sleeves"]];

/** @param {Overview} overview @returns {Draft<Printer>} */
export const printerDraft = (overview) =>
  draft("printer", {
    paper: overview.paper,
    ink: "colour",
    sides: "long-edge",
    booklet: false,
    bleed: false,
    cutter: null,
  });

/** @param {{sides: string}} printer */
export const isTwoSided = (printer) => TWO_SIDED.some(([sides]) => sides === printer.sides);

/** Returns the choices for a request. A booklet needs both sides, and a cutter a flat sheet. @param {Printer} printer */
export const printerRequest = (printer) => ({
  ...printer,
  booklet: printer.booklet && isTwoSided(printer),
  cutter: printer.sides === "fold" ? null : printer.cutter,
});

/** The fields for paper, ink and sides. */
export class PrinterFields {
  #oneSide = h("option", { value: "", disabled: true }, "One side: nothing has a back");

  /** @param {Draft<Printer>} printer @param {() => unknown} onChange */
  constructor(printer, onChange) {
    /** @param {"paper" | "ink" | "sides"} key @param {Choice[]} choices */
    const control = (key, choices) =>
      select(choices, printer[key], (value) => {
        printer[key] = value;
        printer.persist();
        onChange();
      });
    this.printer = printer;
    this.sides = control("sides", SIDES);
    this.elements = [
      h(".pair", {}, field("Paper", control("paper", PAPERS)), field("Ink", control("ink", INKS))),
      field("Sides", this.sides),
    ];
  }

  /** Shows one side for a printout that has no second side. The choice is kept for other printouts.
   * @param {{sides: string}[]} files */
  showSidesOf(files) {
    const isOneSided = isTwoSided(this.printer) && files.length > 0 && !files.some(isTwoSided);
    if (isOneSided) this.sides.prepend(this.#oneSide);
    else this.#oneSide.remove();
    this.sides.value = isOneSided ? "" : this.printer.sides;
  }
}
