// The Deck tab: a small picture of every piece of the part.

import { button, icon, plural } from "./controls.js";
import { locatedFaults, markFaults } from "./design-filter.js";
import { choosePictures, givePictures } from "./design-pictures.js";
import { nameColumn } from "./design-rows.js";
import { Thumbnails } from "./design-thumbnails.js";
import { h } from "./dom.js";
import { acceptDrops } from "./file-choice.js";
import { item, sync, words } from "./keyed.js";

export class DeckPanel {
  bar = h(".toolbar");
  tiles = h(".deck.scrolls");
  footer = h(".footnote");
  element = h(".tab-panel", {}, this.bar, this.tiles, this.footer);
  /** The id of the piece that was last scrolled to. */
  followed = "";

  /**
   * @param {import("./design-session.js").DesignSession} session
   * @param {import("./design-filter.js").RowFilter} filter
   * @param {() => unknown} addRow
   */
  constructor(session, filter, addRow) {
    this.session = session;
    this.filter = filter;
    this.addRow = addRow;
    this.thumbnails = new Thumbnails(session, false, this.tiles);
    acceptDrops(this.tiles, (files) => givePictures(session, files));
  }

  /** @param {Shown} shown */
  render({ face }) {
    const { session, filter } = this;
    const { table } = session;
    if (!face?.is_editable) {
      sync(this.bar);
      sync(this.footer);
      return sync(this.tiles, face && words("p.empty", "This part is a document or a box. Edit it under Source."));
    }
    const pieces = this.pieces(face, table);
    const controls = filter.controls(table, pieces.filter(({ faults }) => faults.length).length);
    const test = filter.test(table?.columns ?? []);
    const found = pieces.filter(({ cells, faults }) => test(cells, faults.length > 0));
    const canEdit = table && !table.read_only;
    sync(this.bar, controls, canEdit && item("actions", () => this.actions()));
    if (face.size) this.tiles.style.setProperty("--aspect", String(face.size[0] / face.size[1]));
    const tiles = found.map((piece) => this.tile(face, piece));
    sync(this.tiles, tiles, !found.length && words("p.empty", "Nothing matches the search and the filters."));
    const count = `${found.length < pieces.length ? `${found.length} of ` : ""}${plural(pieces.length, "design")}.`;
    const tip =
      " Double-click one to edit its words. Drop a picture on it, or drop many that are named after the cards.";
    sync(this.footer, words("small", count + (canEdit ? tip : "")));
    if (face.id !== this.followed) this.tiles.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    this.followed = face.id;
    this.thumbnails.refresh();
  }

  /** @param {DesignFace} face @param {DataTable | undefined} table */
  pieces(face, table) {
    const [located, rows] = [locatedFaults(this.session), new Map(table?.rows.map((row) => [row.line, row.cells]))];
    const nameAt = table?.columns.indexOf(nameColumn(table, face)) ?? -1;
    return face.pieces.map(([id, line], index) => {
      const number = face.is_hidden ? String(index + 1) : id;
      const cells = rows.get(line ?? 0) ?? [number];
      const faults = located.get(id) ?? located.get(line ?? 0) ?? [];
      return { id, cells, faults, name: cells[nameAt] || number, quantity: face.copies[index] ?? 1 };
    });
  }

  actions() {
    const { session } = this;
    const addPictures = () =>
      choosePictures((files) => givePictures(session, files, session.rowOf(session.piece.id)?.number), true);
    return h(
      ".actions.end",
      {},
      button("quiet", "picture", "Add pictures…", addPictures),
      button("quiet", "plus", "Add a card", this.addRow),
    );
  }

  /** @param {DesignFace} face @param {ReturnType<DeckPanel["pieces"]>[number]} piece */
  tile(face, { id, faults, name, quantity }) {
    const { session } = this;
    const create = () => {
      const events = { onclick: () => session.choosePiece(id), ondblclick: () => session.openTab("Table") };
      const caption = h(".name", {}, icon("warn"), h("span", { dir: "auto" }), h("small"));
      return acceptDrops(
        h("button.tile", { type: "button", ...events }, this.thumbnails.frame(id), caption),
        (files) => {
          session.choosePiece(id);
          givePictures(session, files, session.rowOf(id)?.number);
        },
      );
    };
    return item([face.part, id], create, (element) => {
      const [, label, count] = element.lastElementChild?.children ?? [];
      const copies = quantity !== 1 ? `×${quantity}` : "";
      if (label.textContent !== name) label.textContent = name;
      if (count.textContent !== copies) count.textContent = copies;
      element.ariaCurrent = id === face.id ? "true" : null;
      markFaults(element, faults);
    });
  }
}
