// The Design view's words for the names that templates use. A name that is not listed is shown as it is spelt.

import { labelFor } from "./controls.js";

/** @type {Record<string, string | undefined>} */
const ATTRIBUTES = {
  alt: "Words for a screen reader",
  caps: "Capitals",
  curve: "Curve (mm)",
  fade: "Fill fades toward",
  fill: "Fill",
  fit: "Fit",
  focus: "Keep in view",
  gap: "Gap (mm)",
  lang: "Language code",
  leading: "Line spacing",
  "line stroke": "Colour",
  "line stroke-width": "Thickness (mm)",
  "min-size": "May shrink to (pt)",
  name: "Icon",
  padding: "Inner margin (mm)",
  radius: "Round corners (mm)",
  rotate: "Turn (degrees)",
  rx: "Radius across (mm)",
  sides: "Sides with a border",
  size: "Size (pt)",
  src: "Picture",
  stroke: "Border",
  "stroke-dasharray": "Dashes (mm)",
  "stroke-width": "Border width (mm)",
  tracking: "Letter spacing",
  valign: "Up and down",
  whole: "Keep off the seams",
  wrap: "Break into lines",
};

/** @type {Record<string, string | undefined>} By an attribute's name and its value. */
const VALUES = {
  "caps none": "As typed",
  "caps small": "Small capitals",
  "caps upper": "All capitals",
  "fit fill": "Crop to fill",
  "fit whole": "Show all of it",
  "size poker-us": "US poker",
  "wrap balance": "Yes, evenly",
};

/** @type {Record<string, string | undefined>} */
const THEME = {
  accent: "Accent",
  body: "Font of the text",
  display: "Font of the titles",
  ink: "Ink",
  rule: "Lines",
  tint: "Paper",
};

/** @param {string} name @param {string} [tag] */
export const attributeLabel = (name, tag) => ATTRIBUTES[`${tag} ${name}`] ?? ATTRIBUTES[name] ?? labelFor(name);

/** @type {Wording} */
export const DESIGN_WORDING = {
  invisible: () => ({
    hint: "Under Arrange, move it, or change its colour or that of its background. A text can also have an outline.",
  }),
};

/** @param {string} name @param {string} value */
export const valueLabel = (name, value) =>
  VALUES[`${name} ${value}`] ?? { true: "Yes", false: "No" }[value] ?? labelFor(value);

/** @param {string} name Of a theme's colour or font. */
export const themeLabel = (name) => (Object.hasOwn(THEME, name) ? String(THEME[name]) : labelFor(name));

const COLUMN = "column:";

/** Returns the value of a select that stands for a column. @param {string} column */
export const columnValue = (column) => COLUMN + column;

/** Returns the column that a select's value stands for, or an empty text. @param {string} value */
export const columnIn = (value) => (value.startsWith(COLUMN) ? value.slice(COLUMN.length) : "");

/** @param {string[]} columns @returns {Choice[]} */
export const columnChoices = (columns) => columns.map((column) => [columnValue(column), `Column “${column}”`]);
