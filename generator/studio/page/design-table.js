// The Table tab: the cells of one of the kit's tables. The piece of the row that is being edited is shown beside it.

import { button, icon, labelFor, plural, select } from "./controls.js";
import { browseIcons, chooseIcon, iconButton, readOnlyNotice } from "./design-fields.js";
import { locatedFaults, markFaults } from "./design-filter.js";
import { choosePictures, columnsOf, givePictures } from "./design-pictures.js";
import { addRow, cellSaver, columnDialog, editTable, nameColumn, pullSheets } from "./design-rows.js";
import { h } from "./dom.js";
import { acceptDrops } from "./file-choice.js";
import { group, item, sync, words } from "./keyed.js";
import { boxIn, TextBox } from "./text-box.js";

const ROWS_AT_A_TIME = 40; // More are added as the user scrolls, because each cell is a text box.
const NARROWEST = 8;
const WIDEST = 34; // characters

export class TablePanel {
  bar = h(".toolbar");
  notices = h(".panel-notices");
  grid = h("table");
  scroller = h(".data-table.scrolls", { onscroll: () => this.showMoreRows() }, this.grid);
  footer = h(".footnote");
  element = h(".tab-panel", {}, this.bar, this.notices, this.scroller, this.footer);
  /** The part of the rows that is on the page. */
  range = { first: 0, end: ROWS_AT_A_TIME, of: 0 };
  /** The line of the row that was last scrolled to. */
  followed = 0;

  /**
   * @param {import("./design-session.js").DesignSession} session
   * @param {import("./design-filter.js").RowFilter} filter
   */
  constructor(session, filter) {
    this.session = session;
    this.filter = filter;
    acceptDrops(this.scroller, (files) => givePictures(session, files));
  }

  /** @param {Shown} shown */
  render({ table, tables, face }) {
    const { session, filter } = this;
    if (!table) {
      sync(this.bar, this.tableChoice(tables, ""));
      const reason = face?.is_hidden ? "This part is secret." : "This part is not made from a table.";
      return [sync(this.notices, words("p.empty", reason)), sync(this.grid), sync(this.footer)];
    }
    const faults = locatedFaults(session);
    const controls = filter.controls(table, table.rows.filter(({ line }) => faults.has(line)).length);
    const test = filter.test(table.columns);
    const edited = Number(this.grid.querySelector("tr:focus-within")?.getAttribute("data-line"));
    const rows = table.rows.filter(({ cells, line }) => line === edited || test(cells, faults.has(line)));
    sync(this.bar, this.tableChoice(tables, table.name), controls, !table.read_only && this.actions(table.name));
    sync(this.notices, table.read_only && this.whyReadOnly(table, face));
    this.showRows(table, rows, faults, edited);
    const count = `${rows.length < table.rows.length ? `${rows.length} of ` : ""}${plural(table.rows.length, "row")}`;
    const tip = " What you type is saved at once. Write **bold**, *italic* or :star:. Shift+Enter starts a new line.";
    const hasLocks = table.rows.some(({ locked }) => Object.keys(locked).length > 0);
    const note = table.read_only
      ? ""
      : hasLocks
        ? " Grey cells are read-only. In a copy, formulas become plain values."
        : tip;
    sync(
      this.footer,
      words("small", `${count} in ${table.file}.${note}`),
      hasLocks && item(table.name, () => this.copyButton(table.name)),
    );
  }

  /** @param {DataTable} table @param {TableRow[]} rows @param {Map<string | number, Fault[]>} faults @param {number} edited */
  showRows(table, rows, faults, edited) {
    const { session, range } = this;
    const { face } = session.shown;
    const current = edited || (session.table && session.piece.line) || 0;
    const isNew = current !== this.followed && !edited;
    const at = isNew ? rows.findIndex(({ line }) => line === current) : -1;
    if (range.first >= rows.length) this.startAt(0);
    if (at >= 0 && (at < range.first || at >= range.end)) this.startAt(at);
    range.of = rows.length;
    const [pictures, icons] = /** @type {const} */ (["picture", "icon"]).map((kind) =>
      face && session.table ? columnsOf(face, kind) : [],
    );
    const kinds = table.columns.map((column) =>
      pictures.includes(column) ? "picture" : icons.includes(column) ? "icon" : "",
    );
    const body = rows
      .slice(range.first, range.end)
      .map((row) => this.row(table, row, kinds, faults.get(row.line) ?? [], current));
    const key = [table.name, table.columns, table.read_only];
    sync(
      this.grid,
      item(key, () => this.head(table, kinds)),
      group("tbody", key, body),
    );
    if (isNew) this.rowElement(current)?.scrollIntoView({ block: "nearest" });
    this.followed = current;
    // Rows that do not fill the panel cannot be scrolled to get the others.
    requestAnimationFrame(() => this.showMoreRows());
  }

  /** @param {number} index */
  startAt(index) {
    const first = Math.max(index - ROWS_AT_A_TIME / 2, 0);
    Object.assign(this.range, { first, end: first + ROWS_AT_A_TIME });
  }

  showMoreRows() {
    const { range, scroller } = this;
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    if (range.end < range.of && scrollTop + 2 * clientHeight > scrollHeight) {
      range.end += ROWS_AT_A_TIME;
      this.session.render();
    } else if (range.first > 0 && scrollTop < clientHeight / 2) {
      range.first = Math.max(range.first - ROWS_AT_A_TIME, 0);
      this.session.render();
      scroller.scrollTop = scrollTop + scroller.scrollHeight - scrollHeight;
    }
  }

  /** @param {number} line */
  rowElement(line) {
    return this.grid.querySelector(`tr[data-line="${line}"]`);
  }

  /** Shows a row, with the caret in a cell. @param {number} line @param {string} [text] The cell's. The default is the name. */
  focusRow(line, text) {
    const { table, face } = this.session.shown;
    const index = table?.rows.findIndex((row) => row.line === line) ?? -1;
    if (!table || index < 0) return;
    if (!this.rowElement(line)) this.startAt(index);
    this.filter.clear();
    const found = text ? table.rows[index].cells.findIndex((cell) => cell.includes(text)) : -1;
    const at = found < 0 ? table.columns.indexOf(nameColumn(table, face)) : found;
    const box = this.rowElement(line)?.querySelectorAll("textarea")[at];
    box?.focus();
    box?.select();
  }

  /** @param {number} [original] */
  async addRow(original) {
    const row = await addRow(this.session, original);
    if (row) this.focusRow(row.line);
  }

  /** @param {Shown["tables"]} tables @param {string} chosen */
  tableChoice(tables, chosen) {
    /** @type {Choice[]} */
    const choices = [...(chosen ? [] : [/** @type {Choice} */ (["", "Choose a table"])]), ...Object.keys(tables)];
    const create = () =>
      Object.assign(
        select(choices, chosen, (table) => this.session.choose({ table })),
        { ariaLabel: "Table" },
      );
    return choices.length > 1 && item([tables, chosen], create);
  }

  /** @param {string} table */
  actions(table) {
    const addColumn = button("quiet", "plus", "Add a column", () => columnDialog(this.session, table));
    return item(["actions", table], () =>
      h(
        ".actions.end",
        {},
        addColumn,
        button("quiet", null, "Icons…", () => browseIcons(this.session)),
        button("quiet", "plus", "Add a row", () => this.addRow()),
      ),
    );
  }

  /** @param {DataTable} table @param {DesignFace | undefined} face */
  whyReadOnly({ name, link, read_only }, face) {
    const { session } = this;

    const pull = link && button("chip", "download", "Download it again", () => pullSheets(session));
    return readOnlyNotice(read_only, pull, !face?.read_only && this.copyButton(name));
  }

  /** @param {string} table */
  copyButton(table) {
    return button("chip", null, "Edit a copy here", () =>
      editTable(this.session, "Copy the table", table, "copy_to_csv"),
    );
  }

  /** The widths are chosen once, so that the cells do not move while the user types.
   * @param {DataTable} table @param {string[]} kinds */
  head({ name, columns, rows, read_only }, kinds) {
    const cells = columns.map((column, at) => {
      const lengths = rows.map(({ cells }) => cells[at].length).sort((one, other) => one - other);
      const usual = (lengths[Math.floor(lengths.length * 0.9)] || 14) + (kinds[at] ? 2 : 0);
      const rename = h(
        "button",
        { type: "button", title: "Rename or remove", onclick: () => columnDialog(this.session, name, column) },
        column,
      );
      const cell = h("th", { scope: "col" }, read_only ? column : rename);
      cell.style.width = `${Math.min(Math.max(usual + 2, column.length + 2, NARROWEST), WIDEST)}ch`;
      return cell;
    });
    return h("thead", {}, h("tr", {}, h("td.row-head"), cells, h("td")));
  }

  /** @param {DataTable} table @param {TableRow} row @param {string[]} kinds @param {Fault[]} faults @param {number} current */
  row(table, row, kinds, faults, current) {
    const { session } = this;
    const { number, line, cells } = row;
    const create = () => {
      const element = h("tr", { "data-line": line, onfocusin: () => this.showPiece(table.name, line) });
      return acceptDrops(element, (files) => {
        this.showPiece(table.name, line);
        if (session.table) givePictures(session, files, number);
      });
    };
    return item([number, line], create, (element) => {
      element.ariaCurrent = line === current ? "true" : null;
      element.classList.toggle("left-out", Boolean(row.left_out));
      markFaults(element, faults);
      if (row.left_out) element.title = `This row is not printed: ${labelFor(row.left_out).toLowerCase()}.`;
      const boxes = cells.map((_, at) => this.cell(table, row, at, kinds[at], faults));
      sync(
        element,
        item("head", () => this.rowHead(table, row)),
        boxes,
      );
    });
  }

  /** @param {string} table @param {number} line */
  showPiece(table, line) {
    const { session } = this;
    const { choices, piece } = session;
    const wanted = session.table ? { table, part: piece.part, id: "", line } : { table, line: choices.line };
    if (choices.table !== table || choices.id || choices.line !== wanted.line) session.choose(wanted);
  }

  /** @param {DataTable} table @param {TableRow} row */
  rowHead({ name, read_only }, { number, line }) {
    const remove = () => editTable(this.session, `Remove row ${line}`, name, "remove_row", { row: number });
    const buttons = !read_only && [
      iconButton("copy", `Copy row ${line}`, () => this.addRow(number)),
      iconButton("trash", `Remove row ${line}`, remove),
    ];
    return h("th.row-head", { scope: "row" }, h("div", {}, h("span", {}, icon("warn"), String(line)), buttons));
  }

  /** @param {DataTable} table @param {TableRow} row @param {number} at @param {string} kind @param {Fault[]} faults */
  cell(table, { number, line, cells, locked }, at, kind, faults) {
    const { session } = this;
    const column = table.columns[at];
    const reason = table.read_only || locked[column] || "";
    const create = () => {
      const control = h("textarea", {
        rows: 1,
        dir: "auto",
        "aria-label": `${column}, row ${line}`,
        readonly: Boolean(reason),
      });
      const box = new TextBox(session, control, cellSaver(session, table.name, number, column));
      for (const type of ["focus", "input", "blur"])
        control.addEventListener(type, () => fitHeight(control, type !== "blur"));
      selectOnEntry(control);
      control.addEventListener("keydown", (event) => moveBetweenRows(event, control, at));
      const choose =
        kind === "icon"
          ? () => chooseIcon(session, (name) => box.enter(name))
          : () => choosePictures((files) => givePictures(session, files, number, column));
      const chooser =
        kind &&
        !reason &&
        iconButton(kind === "icon" ? "icons" : "picture", `Choose the ${kind} of row ${line}`, choose);
      return h(
        "td",
        { title: reason || null },
        control,
        chooser,
        locked[column] && h("small.why-locked", {}, icon("lock"), ` ${reason}`),
      );
    };
    return item([column, kind, reason], create, (element) => {
      boxIn(element).show(cells[at], cells);
      element.classList.toggle("at-fault", Boolean(cells[at]) && faults.some(({ value }) => value === cells[at]));
    });
  }
}

/** As in a spreadsheet, the first click or a Tab selects a cell's text, and a second click places the caret.
 * @param {HTMLTextAreaElement} control */
function selectOnEntry(control) {
  control.addEventListener("mousedown", (event) => {
    if (document.activeElement === control) return;
    event.preventDefault();
    control.focus();
    control.select();
  });
  // Nothing has lost the focus if the user has only come back from another window.
  control.addEventListener("focus", ({ relatedTarget }) => relatedTarget && control.select());
}

/** The cell that is being edited shows its whole text. @param {HTMLTextAreaElement} control @param {boolean} isEdited */
function fitHeight(control, isEdited) {
  control.style.height = "";
  if (isEdited) control.style.height = `${control.scrollHeight}px`;
  else control.scrollTop = 0;
}

/** @param {KeyboardEvent} event @param {HTMLTextAreaElement} control @param {number} at */
function moveBetweenRows(event, control, at) {
  const row = control.closest("tr");
  const isOneLine = control.offsetHeight < 1.3 * (row?.offsetHeight ?? 0);
  const goesUp = event.key === "ArrowUp" && (isOneLine || control.selectionStart === 0);
  const goesDown =
    event.key === "Enter" ||
    (event.key === "ArrowDown" && (isOneLine || control.selectionEnd === control.value.length));
  if (event.shiftKey || event.isComposing || !(goesUp || goesDown)) return;
  event.preventDefault();
  const next = (goesUp ? row?.previousElementSibling : row?.nextElementSibling)?.querySelectorAll("textarea")[at];
  if (goesDown) control.blur();
  next?.focus();
  next?.select();
}
