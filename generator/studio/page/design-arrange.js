// The Arrange tab: the buttons that add elements, the list of a face's elements, and the selected one's properties.

import { ask, button, icon, labelFor } from "./controls.js";
import { ABOUT_UNLOCKING, rearrangeSelected, removeSelected, unlock } from "./design-elements.js";
import { chooseIcon, iconButton, readOnlyNotice } from "./design-fields.js";
import { withAncestors } from "./design-geometry.js";
import { addPicture, choosePictures, columnsOf, givePictures } from "./design-pictures.js";
import { PropertyFields } from "./design-properties.js";
import { cellField } from "./design-rows.js";
import { h } from "./dom.js";
import { group, item, section, sync, words } from "./keyed.js";

/** @typedef {import("./controls.js").IconName} IconName */

const LONG_CELL = 24; // characters
const SHAPES = /** @type {const} */ (["rectangle", "ellipse", "line", "triangle", "diamond", "hexagon", "star"]);
/** @type {Record<string, IconName | undefined>} */
const TAG_ICONS = {
  text: "text",
  image: "picture",
  icon: "icons",
  circle: "ellipse",
  ellipse: "ellipse",
  line: "line",
  polygon: "hexagon",
};

/** @param {DesignFace} face @param {FaceElement} element */
const childrenOf = (face, element) =>
  face.elements.filter(({ parent }) => parent !== null && face.elements[parent] === element);

export class ArrangePanel {
  bar = h(".toolbar");
  list = h(".layers.scrolls", { role: "group", "aria-label": "Elements, from front to back" });
  properties = h(".properties.scrolls.padded");
  element = h(".tab-panel", {}, this.bar, h(".arrange", {}, this.properties, this.list));
  followed = "";

  /**
   * @param {import("./design-session.js").DesignSession} session
   * @param {(file: string, line: number) => unknown} openSource
   */
  constructor(session, openSource) {
    this.session = session;
    this.openSource = openSource;
  }

  /** @param {Shown} shown */
  render({ face, theme }) {
    const { element, selected } = this.session;
    sync(this.bar, face?.is_editable && !face.read_only && item("add", () => this.addButtons()));
    sync(this.list, face && [words("h3", "Front to back"), this.layers(face, null, 0)]);
    if (selected !== this.followed) this.list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    this.followed = selected;
    if (!face || !theme) return sync(this.properties);
    if (!element) return sync(this.properties, this.introduction(face));
    const fields = element.read_only
      ? this.whyReadOnly(face, element)
      : new PropertyFields(this.session, face, theme, element).sections();
    sync(
      this.properties,
      group(
        ".stack",
        [face.file, element.key, element.tag],
        this.heading(element),
        this.relatives(face, element),
        fields,
      ),
    );
  }

  addButtons() {
    const { session } = this;
    /** @param {string} kind @param {string} [value] */
    const add = (kind, value) =>
      session.editFace(`Add ${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`, "add", { kind, value });
    const addText = async () => {
      const failure = await add("text");
      if (!failure && session.element?.text) this.properties.querySelector("textarea")?.select();
    };
    return h(
      ".actions",
      {},
      h("b", {}, "Add"),
      button("quiet", "text", "Text", addText),
      button("quiet", "picture", "Picture…", () => this.addPicture()),
      button("quiet", "icons", "Icon…", () => chooseIcon(session, (name) => add("icon", name))),
      h(
        ".segments",
        {},
        SHAPES.map((shape) => iconButton(shape, labelFor(shape), () => add(shape))),
      ),
    );
  }

  async addPicture() {
    const { session } = this;
    const { face } = session.shown;
    const row = face && session.rowOf(face.id);
    const details = "A frame or a logo is the same on all. Art is different on each, and is named in the table.";
    const answer = row
      ? await ask("What kind of picture?", details, "Different on each", "The same on all")
      : "The same on all";
    if (answer === "The same on all") choosePictures((files) => addPicture(session, files, {}));
    if (answer !== "Different on each" || !face) return;
    const [column] = columnsOf(face, "picture");
    if (column && row?.cells[session.table?.columns.indexOf(column) ?? -1])
      session.editFace("Add a picture", "add", { kind: "picture", column });
    else choosePictures((files) => givePictures(session, files, row?.number), true);
  }

  /** The parts of a ready layout are listed without their groups.
   * @param {DesignFace} face @param {number | null} parent @param {number} depth @returns {import("./keyed.js").Items} */
  layers(face, parent, depth) {
    const own = [...face.elements.entries()].filter(([, element]) => element.parent === parent).reverse();
    return own.map(([index, element]) => {
      const isRepeated = face.elements.find(({ key }) => key === element.key) !== element;
      const isGroup = childrenOf(face, element).length > 0;
      const isListed = !isRepeated && (!element.read_only || (element.is_painted && !isGroup));
      return [isListed && this.layer(face, element, depth), this.layers(face, index, depth + Number(isListed))];
    });
  }

  /** @param {DesignFace} face @param {FaceElement} element @param {number} depth */
  layer(face, element, depth) {
    const { key, label, tag, read_only, is_faulty } = element;
    const kind = TAG_ICONS[tag] ?? (childrenOf(face, element).length ? "group" : "rectangle");
    const create = () => {
      const marks = [is_faulty && icon("warn"), read_only && icon("lock")];
      const row = h(
        "button",
        { type: "button", onclick: () => this.session.select(key) },
        icon(kind),
        h("span", {}, label),
        marks,
      );
      row.style.setProperty("--depth", String(Math.min(depth, 4)));
      return row;
    };
    const update = (/** @type {HTMLElement} */ row) =>
      Object.assign(row, { ariaCurrent: key === this.session.selected ? "true" : null });
    return item([key, label, kind, depth, read_only, is_faulty], create, update);
  }

  /** @param {DesignFace} face */
  introduction(face) {
    if (!face.is_editable) return words("p.empty", "This part is a document or a box. Edit it under Source.");
    if (face.read_only) return readOnlyNotice(face.read_only);
    const tip = "Click something on the piece to change it. Drag it to move it, and drag its corners to resize it.";
    return group(".stack", "", words("p", tip), face.layout && this.unlockOffer(face.layout), this.cells());
  }

  /** Returns a text box for each of this card's cells. */
  cells() {
    const { table } = this.session;
    const fields = table?.columns.map((column, at) => {
      const isLong = table.rows.some(({ cells }) => cells[at].length > LONG_CELL);
      return cellField(this.session, column, labelFor(column), isLong ? 2 : undefined);
    });
    return this.session.piece.side === "front" && section("This card", fields);
  }

  /** @param {string} layout */
  unlockOffer(layout) {
    const title = h("h3", {}, icon("lock"), `The layout “${labelFor(layout)}” places its parts by itself`);
    const [unlocking, places] = [() => unlock(this.session), () => this.session.openTab("Layout")];
    const actions = h(
      ".actions",
      {},
      button("main", "unlock", "Unlock the layout", unlocking),
      button("quiet", null, "Choose what goes where", places),
    );
    return item(["unlock", layout], () => h(".offer", {}, title, h("p", {}, ABOUT_UNLOCKING), actions));
  }

  /** @param {DesignFace} face @param {FaceElement} element */
  whyReadOnly(face, { is_in_layout, read_only }) {
    return is_in_layout && face.layout && !face.read_only
      ? [this.unlockOffer(face.layout), this.cells()]
      : readOnlyNotice(face.read_only || read_only);
  }

  /** @param {FaceElement} element */
  heading({ label, read_only }) {
    const { session } = this;
    const showSource = () => session.element?.line && this.openSource(session.element.file, session.element.line);
    const actions = () =>
      h(
        ".segments",
        {},
        iconButton("up", "Bring forward", () => rearrangeSelected(session, "Bring forward", "reorder", { steps: 1 })),
        iconButton("down", "Send backward", () =>
          rearrangeSelected(session, "Send backward", "reorder", { steps: -1 }),
        ),
        iconButton("copy", "Make a copy", () => rearrangeSelected(session, "Copy", "duplicate")),
        iconButton("code", "Show its source", showSource),
        iconButton("trash", "Remove", () => removeSelected(session)),
      );
    return group(".bar", "", words("h2", label), !read_only && item("actions", actions));
  }

  /** Returns buttons that select the group around an element, and what is in it. @param {DesignFace} face @param {FaceElement} element */
  relatives(face, element) {
    const others = [...withAncestors(face, element).slice(1, 2), ...childrenOf(face, element).slice(0, 6)];
    const chips = others.map(({ key, label, tag }, at) => {
      const isAround = at === 0 && element.parent !== null;
      return item([key, label], () =>
        button(
          "chip",
          isAround ? "group" : (TAG_ICONS[tag] ?? "rectangle"),
          isAround ? "Select its group" : label,
          () => this.session.select(key),
        ),
      );
    });
    return !element.read_only && chips.length > 0 && group(".chips", "", chips);
  }
}
