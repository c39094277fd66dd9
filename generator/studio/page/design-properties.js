// The fields of the selected element.

import { button, field, select } from "./controls.js";
import { placeSelected } from "./design-elements.js";
import { chooseIcon, colourInput, hexCode, iconButton, numberField, readOnlyNotice, rounded } from "./design-fields.js";
import { attributeLabel, columnChoices, columnIn, columnValue, themeLabel, valueLabel } from "./design-labels.js";
import { addPicture, choosePictures, givePictures } from "./design-pictures.js";
import { cellField } from "./design-rows.js";
import { h } from "./dom.js";
import { group, item, section, selectField, sync, toggle, words } from "./keyed.js";
import { failure } from "./server.js";
import { boxIn, textField } from "./text-box.js";

/** @typedef {import("./text-box.js").Save} Save */

const OF_TEXT = ["font", "size", "colour", "min-size"];
const OF_ART = ["src", "name", "colour", "fit", "zoom", "focus", "shape"];
const OF_BOXES = ["fill", "stroke", "stroke-width", "radius", "opacity", "rotate", "outline", "shadow"];
/** The fields of the rectangle set these, unless the element is not drawn and so has none. */
const OF_POSITION =
  "start end left right top bottom width height shift stretch x y x1 y1 x2 y2 cx cy r ry points d transform";
const RECTANGLE = ["Left", "Top", "Width", "Height"];
/** @type {Record<string, [step: number, usual: string] | undefined>} */
const NUMBERS = {
  curve: [5, ""],
  gap: [0.5, "0"],
  leading: [0.05, "1.2"],
  "min-size": [0.5, ""],
  opacity: [0.1, "1"],
  padding: [0.5, "0"],
  radius: [0.5, "0"],
  rotate: [5, "0"],
  size: [0.5, ""],
  "stroke-width": [0.1, ""],
  tracking: [0.02, "0"],
  zoom: [0.1, "1"],
};
/** @type {Record<string, string[] | undefined>} The usual values of attributes that take others too. */
const SUGGESTED = {
  fade: ["top", "bottom", "left", "right"],
  focus: ["top", "bottom", "left", "right", "top left", "top right", "bottom left", "bottom right"],
  shape: ["round", "hex", "triangle", "star", "shield"],
};
/** @type {[name: string, on: string, off: string, icon: import("./controls.js").IconName, label: string][][]} */
const TOGGLES = [
  [
    ["weight", "bold", "regular", "bold", "Bold"],
    ["italic", "yes", "no", "italic", "Italic"],
    ["underline", "yes", "no", "underline", "Underline"],
  ],
  [
    ["align", "start", "", "left", "Align left"],
    ["align", "centre", "", "centre", "Centre"],
    ["align", "end", "", "right", "Align right"],
  ],
  [
    ["valign", "top", "", "up", "At the top"],
    ["valign", "middle", "", "minus", "In the middle"],
    ["valign", "bottom", "", "down", "At the bottom"],
  ],
];
const COMPUTED = "computed";

export class PropertyFields {
  /**
   * @param {import("./design-session.js").DesignSession} session
   * @param {DesignFace} face @param {Theme} theme @param {FaceElement} element
   */
  constructor(session, face, theme, element) {
    this.session = session;
    this.face = face;
    this.theme = theme;
    this.element = element;
    const usable = (face.properties[element.tag] ?? []).filter(
      ({ name, needs }) =>
        !element.ineffective.includes(name) &&
        (!needs || element.values[needs]) &&
        !(OF_POSITION.split(" ").includes(name) && (element.rectangle || !element.values[name])) &&
        !(element.tag === "line" && name === "fill"),
    );
    /** Those that have no field yet. */
    this.unused = new Map(usable.map((property) => [property.name, property]));
  }

  sections() {
    const { tag } = this.element;
    const isText = tag === "text";
    const main = [
      isText && this.wording(),
      isText && group(".field-grid", "text", this.fields(OF_TEXT)),
      isText && this.toggles(),
      (tag === "image" || tag === "icon") && group(".field-grid", "art", this.fields(OF_ART)),
      section("Look", this.fields(OF_BOXES)),
      section("Position and size in mm", this.rectangle(), this.fields(OF_POSITION.split(" "))),
    ];
    const others = this.fields([...this.unused.keys()]);
    return [
      main,
      others.length > 0 && group("details", "", words("summary", "More"), group(".field-grid", "", others)),
    ];
  }

  /** @param {string[]} names */
  fields(names) {
    const properties = names.flatMap((name) => this.unused.get(name) ?? []);
    for (const name of names) this.unused.delete(name);
    return properties.map((property) => this.field(property));
  }

  /** @param {string} name @param {string} value @param {Typing} [typing] */
  set(name, value, typing) {
    const label = `Change ${attributeLabel(name).replace(/ \(.*/, "").toLowerCase()}`;
    const column = !typing && columnIn(value);
    if (column) return this.session.editElement(label, this.element.key, "bind_attribute", { name, column });
    return this.session.editElement(label, this.element.key, "set_attribute", { name, value }, typing);
  }

  /** @param {ElementProperty} property */
  field({ name, kind, choices }) {
    const { session, theme } = this;
    const [label, own] = [attributeLabel(name, this.element.tag), this.element.values[name]];
    /** @type {Save} */
    const save = (text, typing) => this.set(name, text, typing);
    const listed = choices.length ? choices : SUGGESTED[name];
    const number = NUMBERS[name];
    if (own?.locked)
      return item([name, own], () =>
        field(label, h("input", { type: "text", value: own.text, disabled: true }), own.locked),
      );
    if (kind === "colour") return this.colour(name);
    if (kind === "picture" || kind === "icon") return this.art(name, kind);
    if (kind === "font") {
      const fonts = [...Object.keys(theme.fonts), ...theme.font_choices];
      return this.choice(
        name,
        fonts.map((font) => [font, font in theme.fonts ? themeLabel(font) : font]),
      );
    }
    if (listed)
      return this.choice(
        name,
        listed.map((value) => [value, valueLabel(name, value)]),
      );
    if (own?.column) return this.choice(name, columnChoices(this.face.columns));
    const value = own?.text ?? "";
    if (number)
      return numberField(session, {
        label,
        value,
        step: number[0],
        usual: this.element.inherited[name] ?? number[1],
        save,
      });
    return textField(session, { label, value, save, isLive: false });
  }

  /** Returns the choices for an attribute, with its present value among them. @param {string} name @param {Choice[]} listed */
  choicesFor(name, listed) {
    const own = this.element.values[name];
    const value = own?.column ? columnValue(own.column) : own?.is_computed ? COMPUTED : (own?.text ?? "");
    /** @type {Choice[]} */
    const choices = [
      ["", ["fill", "stroke", "outline", "shadow", "shape", "fade"].includes(name) ? "None" : "Usual"],
      ...listed,
    ];
    const present = own?.column ? columnChoices([own.column])[0] : [value, value === COMPUTED ? "Automatic" : value];
    if (!choices.some(([each]) => each === value)) choices.push(/** @type {Choice} */ (present));
    return {
      choices,
      value,
      onChange: (/** @type {string} */ chosen) => chosen !== COMPUTED && this.set(name, chosen),
    };
  }

  /** @param {string} name @param {Choice[]} listed */
  choice(name, listed) {
    const { choices, value, onChange } = this.choicesFor(name, listed);
    return selectField(attributeLabel(name), choices, value, onChange);
  }

  /** An outline or a shadow may have lengths after its colour, which the picker keeps. @param {string} name */
  colour(name) {
    const { session, theme, element } = this;
    const label = attributeLabel(name, element.tag);
    const named = [...Object.keys(theme.colours), "white", "black"].map(
      (each) => /** @type {Choice} */ ([each, themeLabel(each)]),
    );
    const { choices, value, onChange } = this.choicesFor(name, [...named, ...columnChoices(this.face.columns)]);
    const text = element.values[name]?.text ?? element.inherited[name] ?? (name === "colour" ? "ink" : "");
    const [colour] = text.split(" ");
    const lengths = () => session.element?.values[name]?.text.match(/( -?[\d.]+\w*)+$/)?.[0] ?? "";
    const picker = () =>
      Object.assign(
        colourInput(session, (hex, typing) => this.set(name, hex + lengths(), typing)),
        { ariaLabel: `Pick: ${label}` },
      );
    return group(
      ".colour-field",
      name,
      item(
        "picker",
        () => h("div", {}, picker()),
        (parent) => {
          boxIn(parent).show(hexCode(theme.colours[colour] ?? colour));
          parent.classList.toggle("no-colour", !text || text === "none");
        },
      ),
      selectField(label, choices, value, onChange),
    );
  }

  /** @param {string} name @param {"picture" | "icon"} kind */
  art(name, kind) {
    const { session, face, element } = this;
    const column = element.values[name]?.column;
    const { choices, value, onChange } = this.choicesFor(name, columnChoices(face.columns));
    const row = () => session.rowOf(session.piece.id)?.number;
    const setCell = (/** @type {string} */ text) => {
      const args = { row: row(), column, text };
      session.edit(`Change ${column}`, {
        target: "table",
        name: face.table?.name,
        method: "set_cell",
        arguments: args,
      });
    };
    /** @param {boolean} isForAll */
    const choose = (isForAll) => {
      if (kind === "icon") chooseIcon(session, (icon) => (isForAll ? this.set(name, icon) : setCell(icon)));
      else
        choosePictures((files) =>
          isForAll
            ? addPicture(session, files, { key: element.key })
            : givePictures(session, files, row(), column ?? ""),
        );
    };
    const isByType =
      kind === "icon" && !column && element.values[name]?.is_computed && Object.values(face.type_icons).some(Boolean);
    const buttons = () =>
      h(
        ".chips",
        {},
        column && face.table && button("chip", null, "Choose for this card…", () => choose(false)),
        isByType && button("chip", null, "Choose for each type…", () => session.openTab("Style")),
        button("chip", null, "Choose one for all…", () => choose(true)),
      );
    return group(
      ".art-field",
      name,
      selectField(attributeLabel(name), choices.slice(1), value, onChange),
      item(["buttons", column, isByType], buttons),
    );
  }

  toggles() {
    const groups = TOGGLES.map((toggles, index) => {
      const buttons = toggles.map(([name, on, off, iconName, label]) => {
        /** @param {FaceElement | undefined} element */
        const isOn = (element) => (element?.values[name]?.text ?? element?.inherited[name]) === on;
        this.unused.delete(name);
        return toggle(
          label,
          () => iconButton(iconName, label, () => this.set(name, isOn(this.session.element) ? off : on)),
          isOn(this.element),
        );
      });
      return group(".segments", index, buttons);
    });
    return group(".actions", "toggles", groups);
  }

  /** The words of a text, and this card's cell if the text is just one column. */
  wording() {
    const { session, face } = this;
    const { key, text } = this.element;
    if (text === null) return readOnlyNotice("These words have logic or styles of their own. Edit them in the source.");
    /** @type {Save} */
    const save = (typed, typing) => session.editElement("Change a text", key, "set_text", { text: typed }, typing);
    const insert = () => {
      const control = select(
        [["", "Insert a column…"], ...face.columns.map((each) => /** @type {Choice} */ ([each, each]))],
        "",
        (column) => {
          const box = boxIn(/** @type {Element} */ (control.parentElement));
          const { value, selectionStart, selectionEnd } = box.control;
          box.enter(
            value === "Text"
              ? `{${column}}`
              : `${value.slice(0, selectionStart ?? 0)}{${column}}${value.slice(selectionEnd ?? 0)}`,
          );
          control.value = "";
        },
      );
      return Object.assign(control, { ariaLabel: "Insert a column", className: "insert-column" });
    };
    const column = face.columns.find((each) => text.includes(`{${each}}`));
    const template = textField(session, { label: "Words", value: text, save, rows: 2 });
    const update = (/** @type {HTMLElement} */ parent) =>
      sync(parent, template, face.columns.length > 0 && item(face.columns, insert));
    return group(
      ".wording",
      "",
      item("template", () => h("div"), update),
      column && cellField(session, column, `“${column}” of this card`, 2),
    );
  }

  rectangle() {
    const { session, element } = this;
    return element.rectangle?.slice(0, 4).map((length, at) => {
      /** @type {Save} */
      const save = async (text, typing) => {
        if (!text.trim() || Number.isNaN(Number(text))) return failure("Type a number.");
        if (session.selected !== element.key) return null;
        return placeSelected(
          session,
          at < 2 ? "Move" : "Resize",
          (old) => /** @type {Rectangle} */ (old.with(at, Number(text))),
          typing,
        );
      };
      return numberField(session, { label: RECTANGLE[at], value: rounded(length), usual: "", step: 0.5, save });
    });
  }
}
