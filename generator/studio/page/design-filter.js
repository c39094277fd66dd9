// The search and the filters that the Deck and Table tabs share, and the problems of each row and piece.

import { button, input, select } from "./controls.js";
import { h } from "./dom.js";
import { item, showChoice, toggle } from "./keyed.js";

/** @typedef {import("./design-session.js").DesignSession} DesignSession */

const MOST_VALUES = 20; // A column with more different values is searched, and has no filter.
const LONGEST_VALUE = 30;

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Returns the problems by the id of their piece and by the line of their row. @param {DesignSession} session */
export function locatedFaults(session) {
  const { face, table } = session.shown;
  const lines = new Map(session.table ? face?.pieces : []);
  /** @type {Map<string | number, Fault[]>} */
  const found = new Map();
  for (const fault of session.faults) {
    const own = fault.pieces?.filter(([part]) => part === face?.part).map(([, id]) => id);
    const ids = own ?? (fault.piece ? [fault.piece.id] : []);
    const rows = [fault, fault.piece?.row].filter((place) => table && place?.file === table.place);
    for (const key of new Set([...ids, ...ids.map((id) => lines.get(id)), ...rows.map((place) => place?.line)])) {
      if (key) found.set(key, [...(found.get(key) ?? []), fault]);
    }
  }
  return found;
}

/** Marks a row or a tile by its worst problem. @param {HTMLElement} element @param {Fault[]} faults */
export function markFaults(element, faults) {
  element.classList.toggle("has-problem", faults.length > 0);
  element.classList.toggle(
    "has-error",
    faults.some(({ severity }) => severity === "error"),
  );
  element.title = faults.map(({ cause }) => cause).join("\n");
}

/** Returns a choice for each value of the columns that sort the rows into a few kinds. @param {DataTable} table */
function valueChoices({ columns, rows }) {
  return columns.flatMap((column, at) => {
    const values = [...new Set(rows.map(({ cells }) => cells[at]))];
    const filled = rows.filter(({ cells }) => cells[at]).length;
    const isKind = values.length > 1 && values.length <= Math.min(MOST_VALUES, filled * 0.7);
    if (!isKind || values.some((value) => value.length > LONGEST_VALUE)) return [];
    values.sort((one, other) => one.localeCompare(other, undefined, { numeric: true }));
    return values.map(
      (value) => /** @type {Choice} */ ([JSON.stringify([column, value]), `${column}: ${value || "empty"}`]),
    );
  });
}

export class RowFilter {
  search = "";
  /** The JSON of a column and its value, or an empty text. */
  value = "";
  onlyFaulty = false;

  /** @param {DesignSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {{search?: string, value?: string, onlyFaulty?: boolean}} changes */
  change(changes) {
    Object.assign(this, changes);
    this.session.render();
  }

  clear() {
    this.change({ search: "", value: "", onlyFaulty: false });
  }

  /** @param {string[]} columns @returns {(cells: string[], isFaulty: boolean) => boolean} */
  test(columns) {
    const wanted = folded(this.search).split(/\s+/).filter(Boolean);
    const [column, value] = JSON.parse(this.value || "[]");
    const at = columns.indexOf(column);
    return (cells, isFaulty) =>
      (isFaulty || !this.onlyFaulty) &&
      (at < 0 || cells[at] === value) &&
      wanted.every((word) => folded(cells.join(" ")).includes(word));
  }

  /** @param {DataTable | undefined} table @param {number} faultyCount */
  controls(table, faultyCount) {
    const choices = table ? valueChoices(table) : [];
    if (!choices.some(([value]) => value === this.value)) this.value = "";
    const search = () =>
      input("", (text) => this.change({ search: text }), {
        class: "search",
        placeholder: "Search",
        "aria-label": "Search",
      });
    const filter = () => {
      const control = select([["", "No filter"], ...choices], "", (value) => this.change({ value }));
      return h("div", {}, Object.assign(control, { ariaLabel: "Filter" }));
    };
    const label = `${faultyCount} with problems`;
    const faulty = () => button("chip", "warn", label, () => this.change({ onlyFaulty: !this.onlyFaulty }));
    return [
      item(
        "search",
        search,
        (element) => element.value === this.search || Object.assign(element, { value: this.search }),
      ),
      choices.length > 0 && item(choices, filter, (element) => showChoice(element, this.value)),
      (faultyCount > 0 || this.onlyFaulty) && toggle(label, faulty, this.onlyFaulty),
    ];
  }
}
