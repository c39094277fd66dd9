// The edits of a table's rows and columns, with their dialogs.

import { button, dialog, field, markInvalid } from "./controls.js";
import { h } from "./dom.js";
import { group } from "./keyed.js";
import { problemList, toast } from "./problems.js";
import { requestToCompletion } from "./server.js";
import { textField } from "./text-box.js";

/** @typedef {import("./design-session.js").DesignSession} DesignSession */

/** Returns the column that names the rows. @param {DataTable} table @param {DesignFace | undefined} face */
export function nameColumn({ name, columns, rows }, face) {
  const title = face?.table?.name === name && face.places.find((place) => place.name === "title")?.columns[0];
  const named = columns.find((column) => column === title) ?? columns.find((column) => /^(name|title)$/i.test(column));
  return named ?? columns.find((_, at) => /\p{L}/u.test(rows[0]?.cells[at] ?? "")) ?? columns[0];
}

/**
 * @param {DesignSession} session @param {string} label @param {string} name The table's.
 * @param {string} method @param {object} [args] @param {Typing} [typing]
 */
export const editTable = (session, label, name, method, args, typing) =>
  session.edit(label, { target: "table", name, method, arguments: args }, typing);

/** @param {DesignSession} session @param {string} table @param {number} row @param {string} column */
export const cellSaver = (session, table, row, column) =>
  /** @type {import("./text-box.js").Save} */ (
    (text, typing) => editTable(session, `Change ${column}`, table, "set_cell", { row, column, text }, typing)
  );

/** Returns a text box for a cell of the piece on the screen, if that can be edited.
 * @param {DesignSession} session @param {string} column @param {string} label @param {number} [rows] */
export function cellField(session, column, label, rows) {
  const [table, row] = [session.table, session.rowOf(session.piece.id)];
  if (!table?.columns.includes(column) || !row || table.read_only || row.locked[column]) return null;
  const [value, save] = [row.cells[table.columns.indexOf(column)], cellSaver(session, table.name, row.number, column)];
  const box = textField(session, { label, value, save, rows, context: row.cells });
  return group(rows ? ".long-text" : "div", [table.name, row.number, column], box);
}

/**
 * Adds a row with a name of its own, and returns it.
 * @param {DesignSession} session
 * @param {number} [original] The number of a row to copy.
 */
export async function addRow(session, original) {
  const { table, face } = session.shown;
  if (!table) return;
  const column = nameColumn(table, face);
  const at = table.columns.indexOf(column);
  const copied = table.rows.find(({ number }) => number === original);
  const quantity = table.columns.find((each) => each.toLowerCase() === face?.quantity.toLowerCase());
  const cells = Object.fromEntries(
    table.columns.map((each, index) => [
      each,
      copied?.locked[each] ? "" : (copied?.cells[index] ?? (each === quantity ? "1" : "")),
    ]),
  );
  const [stem, taken] = [cells[column] || "New card", new Set(table.rows.map((row) => row.cells[at]))];
  if (/\p{L}/u.test(stem)) {
    cells[column] = stem;
    for (let number = 2; taken.has(cells[column]); number += 1) cells[column] = `${stem} ${number}`;
  }
  if (await editTable(session, copied ? "Copy a row" : "Add a row", table.name, "add_row", { cells })) return;
  return session.shown.table?.rows.findLast((row) => row.cells[at] === cells[column]);
}

/** Asks for the name of a new column, or for another name of one that exists.
 * @param {DesignSession} session @param {string} table @param {string} [column] */
export function columnDialog(session, table, column) {
  const name = h("input", { type: "text", value: column ?? "", required: true });
  const { outsideChanges } = session;
  /** @param {string} label @param {string} method @param {object} args */
  async function edit(label, method, args) {
    const typing = { run: {}, isOutdated: () => Boolean(column) && outsideChanges !== session.outsideChanges };
    const failure = await editTable(session, label, table, method, args, typing);
    if (failure) markInvalid(name, failure.problems[0].cause);
    else element.close();
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (column) edit(`Rename ${column}`, "rename_column", { column, name: name.value });
    else edit("Add a column", "add_column", { name: name.value });
  }
  const remove =
    column &&
    button("quiet", "trash", "Remove the column", () => edit(`Remove ${column}`, "remove_column", { column }));
  const help = column ? "The design follows the new name." : "To print it, give it a place under Layout or Arrange.";
  const actions = h(".actions", {}, remove, h("button.main.end", {}, column ? "Rename" : "Add"));
  const element = dialog(
    column ? `The column “${column}”` : "Add a column",
    h("form.stack", { onsubmit }, field("Name", name, help), actions),
  );
  name.select();
}

/** @param {DesignSession} session */
export async function pullSheets(session) {
  const answer = await requestToCompletion("designing/pull_sheets", { kit: session.kit.id });
  if (answer.problems) return toast("bad", "The sheet was not downloaded.", problemList(answer.problems));
  const kept = answer.copies.map((name) => h("p", {}, `The earlier file had been edited. It is kept as ${name}.`));
  toast(kept.length ? "warn" : "good", "The sheet is downloaded.", kept);
}
