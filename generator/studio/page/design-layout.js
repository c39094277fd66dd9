// The Layout tab: the ready layouts as pictures of this piece, and what fills each place of the chosen one.

import { ask, button, field, labelFor, select } from "./controls.js";
import { chooseIcon, colourInput, hexCode, readOnlyNotice } from "./design-fields.js";
import { columnChoices, columnIn, columnValue, valueLabel } from "./design-labels.js";
import { addPicture, choosePictures } from "./design-pictures.js";
import { Thumbnails } from "./design-thumbnails.js";
import { h } from "./dom.js";
import { group, item, section, selectField, sync, words } from "./keyed.js";
import { boxIn, textField } from "./text-box.js";

const OWN_TEXT = "text";
const AUTOMATIC = ["colour", "zoom", "focus"]; // the places that the layout fills by itself
const FORMULA = "formula";

export class LayoutPanel {
  element = h(".tab-panel.scrolls.padded");
  /** The places for which the user has chosen to type a text. @type {Set<string>} */
  typedPlaces = new Set();

  /** @param {import("./design-session.js").DesignSession} session */
  constructor(session) {
    this.session = session;
    this.thumbnails = new Thumbnails(session, true, this.element);
  }

  /** @param {Shown} shown */
  render({ face }) {
    if (!face?.is_editable || !face.size)
      return sync(this.element, face && words("p.empty", "Only cards and other pieces have a layout."));
    if (face.read_only) return sync(this.element, readOnlyNotice(face.read_only));
    this.element.style.setProperty("--aspect", String(face.size[0] / face.size[1]));
    const tiles = face.layouts.map((name) => this.tile(name, name === face.layout));
    const places = face.places.map((place) => this.place(place, face.columns));
    const own = "This side has a design of its own. Change it under Arrange, or replace it by one of these layouts.";
    sync(
      this.element,
      group(".layouts", [face.part, face.side], tiles),
      face.layout ? group("div", [face.file, face.layout], section("What goes where", places)) : words("p.empty", own),
    );
    this.thumbnails.refresh();
  }

  /** @param {string} name @param {boolean} isChosen */
  tile(name, isChosen) {
    const create = () =>
      h(
        "button.tile",
        { type: "button", onclick: () => this.choose(name) },
        this.thumbnails.frame(name),
        h(".name", {}, labelFor(name)),
      );
    return item(name, create, (element) => Object.assign(element, { ariaCurrent: isChosen ? "true" : null }));
  }

  /** @param {string} name */
  async choose(name) {
    const details = "The layout takes the place of everything on this side. Undo brings it back.";
    if (!this.session.shown.face?.layout && !(await ask("Replace your own design?", details, "Replace it"))) return;
    this.session.editFace(`Choose the layout ${labelFor(name)}`, "choose_layout", { name });
  }

  /** @param {string} place @param {{columns?: string[], text?: string}} content @param {Typing} [typing] */
  assign(place, content, typing) {
    return this.session.editFace(`Change ${labelFor(place)}`, "assign", { place, ...content }, typing);
  }

  /** @param {LayoutPlace} place @param {string[]} columns */
  place(place, columns) {
    const { name, kind, choices, text, code } = place;
    const label = labelFor(name);
    if (kind === "list" && !code) return this.listPlace(place, columns);
    if (choices.length && !code && !place.columns.length) {
      const labelled = choices.map((value) => /** @type {Choice} */ ([value, valueLabel(name, value)]));
      return selectField(label, labelled, text, (value) => this.assign(name, { text: value }));
    }
    const isTyped = !place.columns.length && !code && (Boolean(text) || this.typedPlaces.has(name));
    /** @type {import("./text-box.js").Save} */
    const save = (typed, typing) => this.assign(name, { text: typed }, typing);
    const box = isTyped && textField(this.session, { label: `${label} on every piece`, value: text, save });
    return group(".place", name, this.placeChoice(place, columns, isTyped), box, isTyped && this.chooser(place));
  }

  /** Returns the control that saves typing an icon, a picture or a colour. @param {LayoutPlace} place */
  chooser({ name, text }) {
    const { session } = this;
    /** @type {import("./text-box.js").Save} */
    const save = (colour, typing) => this.assign(name, { text: colour }, typing);
    const picker = () => h("div", {}, Object.assign(colourInput(session, save), { ariaLabel: "Pick: Colour" }));
    if (name === "colour")
      return item(name, picker, (parent) => boxIn(parent).show(hexCode(session.shown.theme?.colours[text] ?? text)));
    const choose =
      name === "icon"
        ? () => chooseIcon(session, (icon) => this.assign(name, { text: icon }))
        : () => choosePictures((files) => addPicture(session, files, { place: name }));
    return (
      ["icon", "picture"].includes(name) &&
      item(name, () => h(".chips", {}, button("chip", "open", `Choose the ${name}…`, choose)))
    );
  }

  /** @param {LayoutPlace} place @param {string[]} columns @param {boolean} isTyped */
  placeChoice({ name, kind, code, columns: [column] }, columns, isTyped) {
    /** @type {Choice[]} */
    const choices = [["", AUTOMATIC.includes(name) ? "Automatic" : "Nothing"], ...columnChoices(columns)];
    // A template may be ready for a column that the table does not have yet.
    const isFormula = Boolean(code) && !/^item\.get\("[^"]*", ""\)$/.test(code);
    if (kind !== "list") choices.push([OWN_TEXT, "The same on all…"]);
    const isByType = name === "icon" && code.startsWith("icons.get(");
    if (isFormula) choices.push([FORMULA, isByType ? "By type, as set under Style" : "A formula in the source"]);
    const value = column ? columnValue(column) : isFormula ? FORMULA : isTyped ? OWN_TEXT : "";
    return selectField(labelFor(name), choices, value, (chosen) => {
      this.typedPlaces[chosen === OWN_TEXT ? "add" : "delete"](name);
      if (chosen !== FORMULA) this.assign(name, { columns: [columnIn(chosen)].filter(Boolean) });
    });
  }

  /** @param {LayoutPlace} place @param {string[]} all */
  listPlace({ name, columns }, all) {
    const create = () => {
      const chips = columns.map((column) => {
        const remove = () => this.assign(name, { columns: columns.filter((each) => each !== column) });
        return button("chip", "close", column, remove, { "aria-label": `Take ${column} out of ${labelFor(name)}` });
      });
      const others = columnChoices(all.filter((column) => !columns.includes(column)));
      const add = select([["", "Add a column…"], ...others], "", (chosen) =>
        this.assign(name, { columns: [...columns, columnIn(chosen)] }),
      );
      return h(".place", {}, field(labelFor(name), add), h(".chips", {}, chips));
    };
    return item([name, columns, all], create);
  }
}
