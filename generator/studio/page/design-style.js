// The Style tab: the kit's colours, icons, fonts and title, and the part's size, back and quantities.

import { button, field, labelFor } from "./controls.js";
import { chooseIcon, colourInput, iconsOf, readOnlyNotice, rounded } from "./design-fields.js";
import { columnChoices, columnIn, columnValue, themeLabel, valueLabel } from "./design-labels.js";
import { editWithFiles } from "./design-pictures.js";
import { h } from "./dom.js";
import { chooseFiles } from "./file-choice.js";
import { group, item, section, selectField, sync, words } from "./keyed.js";
import { boxIn, textField } from "./text-box.js";

const OWN_FONT = "file";
const OWN_SIZE = "other";

/** @param {DesignFace} face */
function aboutDarkening({ light_layouts }) {
  const names = new Intl.ListFormat("en-GB").format(light_layouts.map(labelFor));
  const others = names && ` The layouts ${names} print a very light colour as it is, with dark text.`;
  return `A colour with “Prints as” is darkened, so that white text can be read on it.${others}`;
}

/** @param {string[]} shades */
function printedShades(shades) {
  const patches = shades.map((shade) => {
    const patch = h("span");
    patch.style.background = shade;
    return patch;
  });
  return h(".printed-shades", {}, h("small", {}, "Prints as"), patches);
}

export class StylePanel {
  element = h(".tab-panel.scrolls.roomy");
  isSizeTyped = false;
  /** @type {ReturnType<typeof iconsOf> | undefined} */
  icons;

  /** @param {import("./design-session.js").DesignSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Shown} shown */
  render({ face, theme, kit }) {
    if (!face || !theme || !kit) return sync(this.element);
    if (face.read_only) return sync(this.element, readOnlyNotice(face.read_only));
    const types = Object.entries(face.type_colours);
    const others = Object.entries(theme.colours).filter(
      ([name]) => !types.some(([type]) => type.toLowerCase() === name.toLowerCase()),
    );
    const fonts = Object.entries(theme.fonts).map(([name, family]) => this.font(name, family, theme.font_choices));
    /** @type {import("./text-box.js").Save} */
    const save = (title, typing) => this.editKit("Change the title", "set_title", { title }, typing);
    sync(
      this.element,
      group(
        ".swatch-groups",
        "",
        section(
          "Colour of each type",
          types.map(([name, colour]) => this.colour(name, name, colour, face)),
        ),
        section(
          "Colours of the kit",
          others.map(([name, colour]) => this.colour(name, themeLabel(name), colour, face)),
        ),
      ),
      Object.keys(face.darkened_colours).length > 0 && words("small", aboutDarkening(face)),
      section(
        "Icon of each type",
        Object.entries(face.type_icons).map(([name, icon]) => this.icon(name, icon)),
      ),
      section(
        "Title and fonts",
        textField(this.session, { label: "Title of the game", value: kit.title, save }),
        fonts,
      ),
      face.is_editable &&
        group("div", face.part, section(face.parts[face.part] || labelFor(face.part), this.partFields(face, theme))),
    );
  }

  /** @param {string} label @param {string} method @param {object} args @param {Typing} [typing] */
  editKit(label, method, args, typing) {
    return this.session.edit(label, { target: "kit", method, arguments: args }, typing);
  }

  /** @param {string} name @param {string} label @param {string} value @param {DesignFace} face */
  colour(name, label, value, face) {
    const shades = Object.hasOwn(face.darkened_colours, name) && face.darkened_colours[name];
    /** @type {import("./text-box.js").Save} */
    const save = (colour, typing) => this.editKit(`Change the colour ${label}`, "set_colour", { name, colour }, typing);
    const input = item(
      name,
      () => field(label, colourInput(this.session, save)),
      (element) => boxIn(element).show(value),
    );
    return group("div", name, input, shades && item(shades, () => printedShades(shades)));
  }

  /** @param {string} name Of a type. @param {string} current */
  icon(name, current) {
    const { session } = this;
    const choose = () =>
      chooseIcon(session, (icon) => session.editFace(`Change the icon of ${name}`, "set_type_icon", { name, icon }));
    const create = () => {
      const glyph = h("i", { "aria-hidden": "true" });
      this.icons ??= iconsOf(session, "type-icons");
      this.icons.then((answer) => glyph.append((answer && !answer.problems && answer.icons[current]) || ""));
      const attributes = { type: "button", onclick: choose, "aria-label": `Icon of ${name}: ${current || "none"}` };
      return h(
        "button.type-icon",
        attributes,
        glyph,
        h("span", { dir: "auto" }, name),
        h("small", {}, current || "Choose…"),
      );
    };
    return item([name, current], create);
  }

  /** @param {string} name @param {string} family @param {string[]} families */
  font(name, family, families) {
    const choices = [...new Set([family, ...families])]
      .sort()
      .map((each) => /** @type {Choice} */ ([each, each || "The usual one"]));
    const change = selectField(
      themeLabel(name),
      choices,
      family,
      (chosen) => chosen && this.editKit("Change a font", "set_font", { name, family: chosen }),
    );
    /** @type {DesignEdit} */
    const edit = { target: "kit", method: "add_font", arguments: { name } };
    const choose = () =>
      chooseFiles({ accept: ".ttf,.otf" }, (files) => editWithFiles(this.session, "Add a font", edit, files));
    return group(
      ".place",
      name,
      change,
      item(OWN_FONT, () => h(".chips", {}, button("chip", "open", "Use a font file…", choose))),
    );
  }

  /** @param {DesignFace} face @param {Theme} theme */
  partFields({ size_name, has_back, quantity, columns, table }, { sizes }) {
    const { session } = this;
    const named = Object.entries(sizes).map(
      ([name, size]) =>
        /** @type {Choice} */ ([name, `${valueLabel("size", name)}, ${size.map(rounded).join(" × ")} mm`]),
    );
    const isTyped = this.isSizeTyped || !(size_name in sizes);
    /** @param {string} size @param {Typing} [typing] */
    const save = (size, typing) => session.editFace("Change the size", "set_size", { size }, typing);
    const sizeChoice = selectField(
      "Size",
      [...named, [OWN_SIZE, "Another size…"]],
      isTyped ? OWN_SIZE : size_name,
      (size) => {
        this.isSizeTyped = size === OWN_SIZE;
        return this.isSizeTyped ? session.render() : save(size);
      },
    );
    const help = "Such as 50 x 70 mm, round 25 mm or hex 40 mm.";
    const sizeBox = isTyped && textField(session, { label: "Your size", value: size_name, save, help, isLive: false });
    const counted = columns.find((column) => column.toLowerCase() === quantity.toLowerCase());
    return [
      group(".place", "size", sizeChoice, sizeBox),
      selectField(
        "Sides",
        [
          ["both", "A front and a back"],
          ["one", "Only a front"],
        ],
        has_back ? "both" : "one",
        (sides) => session.editFace("Change the sides", "set_back", { has_back: sides === "both" }),
      ),
      table &&
        selectField(
          "How many of each",
          [["", "One"], ...columnChoices(columns)],
          counted ? columnValue(counted) : "",
          (chosen) => session.editFace("Change the quantities", "set_quantity", { column: columnIn(chosen) }),
        ),
    ];
  }
}
