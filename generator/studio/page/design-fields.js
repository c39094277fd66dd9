// The Design view's fields for numbers and colours, its icon picker, and its small buttons.

import { button, dialog, field, input } from "./controls.js";
import { fill, h } from "./dom.js";
import { item } from "./keyed.js";
import { notice, problemList, toast } from "./problems.js";
import { request } from "./server.js";
import { boxIn, TextBox } from "./text-box.js";

/**
 * @typedef {import("./design-session.js").DesignSession} DesignSession
 * @typedef {import("./text-box.js").Save} Save
 */

const MOST_ICONS = 240;
// They are listed first, because the alphabet begins with digits and arrows.
const GAME_ICONS =
  "star heart shield-halved coins gem crown fire droplet leaf bolt moon sun skull dragon hat-wizard wand-sparkles " +
  "flask scroll key hammer hand-fist dice chess-knight chess-rook hourglass eye feather paw tree mountain anchor " +
  "rocket gear ghost spider snowflake wheat-awn flag compass trophy";

/** @param {import("./controls.js").IconName} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  button("quiet", name, "", onclick, { class: "square", "aria-label": label, title: label });

/** @param {string} reason @param {...Child} content */
export const readOnlyNotice = (reason, ...content) =>
  item(reason, () => notice("warn", "Read-only. ", reason, content.length > 0 && h("p.actions", {}, content)));

/** @param {number} number */
export const rounded = (number) => String(Math.round(number * 100) / 100);

/**
 * Returns a text box with buttons that step its number. A unit may be typed too, and a comma is a decimal point.
 * @param {DesignSession} session
 * @param {{label: string, value: string, usual: string, step: number, save: Save}} options `usual` holds if it is empty.
 */
export function numberField(session, { label, value, usual, step, save }) {
  const create = () => {
    const control = h("input", { type: "text", inputmode: "decimal" });
    const box = new TextBox(
      session,
      control,
      (text, typing) => save(text.replace(/(\d),(\d)/g, "$1.$2"), typing),
      false,
    );
    /** @param {number} change */
    const add = (change) => {
      const text = (control.value || control.placeholder).replace(",", ".");
      box.enter(/\d/.test(text) ? text.replace(/-?[\d.]+/g, (old) => rounded(Number(old) + change)) : rounded(step));
    };
    const less = iconButton("minus", `Less: ${label}`, () => add(-step));
    const more = iconButton("plus", `More: ${label}`, () => add(step));
    const element = field(label, control);
    element.classList.add("stepper");
    element.append(less, more);
    return element;
  };
  return item(label, create, (element) => {
    boxIn(element).control.placeholder = usual;
    boxIn(element).show(value);
  });
}

const colourReader = document.createElement("canvas").getContext("2d");

/** Returns a CSS colour as #rrggbb, or white if it is not an opaque colour. @param {string} colour */
export function hexCode(colour) {
  if (!colourReader) return colour;
  colourReader.fillStyle = "#ffffff";
  colourReader.fillStyle = colour;
  return colourReader.fillStyle.startsWith("#") ? colourReader.fillStyle : "#ffffff";
}

/** Returns the browser's colour picker. @param {DesignSession} session @param {Save} save */
export function colourInput(session, save) {
  const control = h("input", { type: "color" });
  const box = new TextBox(session, control, save);
  control.addEventListener("change", () => box.flush());
  return control;
}

/** Asks for the kit's icons, with their characters. @param {DesignSession} session @param {string} channel */
export const iconsOf = (session, channel) => request("designing/icons", { kit: session.kit.id }, channel);

/** Shows the icons, and copies the chosen one as it is typed in a cell. @param {DesignSession} session */
export const browseIcons = (session) =>
  chooseIcon(session, (name) =>
    navigator.clipboard.writeText(`:${name}:`).then(
      () => toast("good", `Copied :${name}:. Paste it into a cell’s text.`),
      () => toast("warn", `Type :${name}: in a cell’s text.`),
    ),
  );

/** @param {DesignSession} session @param {(name: string) => unknown} onChoice */
export async function chooseIcon(session, onChoice) {
  const list = h(".icon-list");
  const search = input("", showIcons, { "aria-label": "Find an icon", placeholder: "Find an icon, in English" });
  const element = dialog("Choose an icon", h(".stack.wide-dialog", {}, search, list));
  /** @type {Record<string, string>} */
  let icons = {};

  /** @param {string} name */
  function iconChoice(name) {
    const onclick = () => {
      element.close();
      onChoice(name);
    };
    return h("button", { type: "button", onclick }, h("i", { "aria-hidden": "true" }, icons[name]), name);
  }

  function showIcons() {
    const [all, wanted] = [Object.keys(icons), search.value.trim().toLowerCase().replaceAll(" ", "-")];
    const ordered = new Set([...all.filter((name) => !icons[name]), ...GAME_ICONS.split(" "), ...all]);
    const names = [...ordered].filter((name) => name in icons && name.includes(wanted) && !/^\W/.test(name));
    fill(list, names.slice(0, MOST_ICONS).map(iconChoice), !names.length && h("p", {}, "No icon has that name."));
  }

  search.focus();
  const answer = await iconsOf(session, "icons");
  if (answer?.problems) return fill(list, problemList(answer.problems));
  icons = answer?.icons ?? {};
  showIcons();
}
