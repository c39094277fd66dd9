// The buttons, fields, dialogs and pictures that the views share.

import { h } from "./dom.js";

// Code points in Font Awesome.
const ICONS = {
  back: "\uf060",
  bad: "\uf06a",
  bold: "\uf032",
  camera: "\uf030",
  centre: "\uf037",
  chart: "\ue0e3",
  close: "\uf00d",
  code: "\uf121",
  copy: "\uf24d",
  deck: "\uf58d",
  diamond: "\uf219",
  down: "\uf063",
  download: "\uf019",
  ellipse: "\uf111",
  erase: "\uf12d",
  export: "\uf56e",
  fill: "\uf576",
  good: "\uf058",
  group: "\uf247",
  hexagon: "\uf312",
  hidden: "\uf070",
  icons: "\uf86d",
  italic: "\uf033",
  layout: "\uf2bb",
  left: "\uf036",
  line: "\uf715",
  lock: "\uf023",
  minus: "\uf068",
  move: "\uf0b2",
  next: "\uf061",
  open: "\uf07c",
  palette: "\uf53f",
  pen: "\uf304",
  picture: "\uf03e",
  pin: "\uf08d",
  play: "\uf04b",
  plus: "\u002b",
  print: "\uf02f",
  rectangle: "\uf0c8",
  redraw: "\uf2f9",
  right: "\uf038",
  save: "\uf0c7",
  sliders: "\uf1de",
  star: "\uf005",
  table: "\uf0ce",
  target: "\uf05b",
  text: "\uf031",
  trash: "\uf2ed",
  triangle: "\uf04b",
  underline: "\uf0cd",
  undo: "\uf0e2",
  unlock: "\uf3c1",
  up: "\uf062",
  wand: "\ue2ca",
  warn: "\uf071",
  zoom: "\uf00e",
};
/** @typedef {keyof typeof ICONS} IconName */

// An option with a longer range of numbers is typed instead of chosen from a list.
const LONGEST_LIST = 30;

/** @param {IconName} name */
export const icon = (name) => h("i", { "aria-hidden": "true" }, ICONS[name]);

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Turns a name such as "long-edge" into "Long edge". @param {string} name */
export const labelFor = (name) => name.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

/**
 * @param {"main" | "quiet" | "chip" | "tool"} style
 * @param {IconName | null} iconName
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(style, iconName, text, onclick, attributes) {
  return h("button", { class: style, type: "button", onclick, ...attributes }, iconName && icon(iconName), text);
}

/** @param {string} href @param {IconName} iconName @param {string} text */
export const link = (href, iconName, text) => h("a.link", { href }, icon(iconName), text);

/** Returns the address of a view. @param {...string} parts The view's name, a kit's id, a language and a preset. */
export const viewAddress = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;

let fieldCount = 0;

/**
 * Returns a control with its label and its help.
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  fieldCount += 1;
  control.id = `field-${fieldCount}`;
  const labelElement = h("label", { for: control.id }, label);
  const helpElement = help ? h("small", { id: `${control.id}-help` }, help) : null;
  if (helpElement) control.setAttribute("aria-describedby", helpElement.id);
  if (control.type === "checkbox") return h(".field.checkbox", {}, control, labelElement, helpElement);
  return h(".field", {}, labelElement, control, helpElement);
}

/**
 * Shows below a field's control why its value cannot be used, or removes that message.
 * @param {HTMLElement} control
 * @param {string} reason It is empty if the value is valid.
 */
export function markInvalid(control, reason) {
  control.ariaInvalid = reason ? "true" : null;
  control.parentElement?.querySelector(".invalid")?.remove();
  if (reason) control.after(h("small.invalid", { role: "alert" }, reason));
}

/** @param {Choice[]} choices @param {string} chosen @param {(value: string) => unknown} [onChange] */
export function select(choices, chosen, onChange) {
  const options = choices.map((choice) => {
    const [value, label] = Array.isArray(choice) ? choice : [choice, labelFor(choice)];
    return h("option", { value, selected: value === chosen }, label);
  });
  const element = h("select", {}, options);
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/** @param {boolean} checked @param {(checked: boolean) => unknown} onChange */
export function checkbox(checked, onChange) {
  const element = h("input", { type: "checkbox", checked });
  element.addEventListener("change", () => onChange(element.checked));
  return element;
}

/** @param {string} value @param {(text: string) => unknown} onInput @param {Attributes} [attributes] */
export function input(value, onInput, attributes) {
  const element = h("input", { type: "text", value, ...attributes });
  element.addEventListener("input", () => onInput(element.value));
  return element;
}

/** @param {string} value @param {(text: string) => unknown} onInput @param {Attributes} [attributes] */
export function textarea(value, onInput, attributes) {
  const element = h("textarea", { value, ...attributes });
  element.addEventListener("input", () => onInput(element.value));
  return element;
}

/**
 * Returns the values that an option's control offers, or null if its value is typed.
 * @param {KitOption} option
 */
function listedValues({ text, min, max, values }) {
  if (text) return null;
  if (min === null || max === null) return values.length ? values : ["true", "false"];
  const length = max - min + 1;
  return length > LONGEST_LIST ? null : Array.from({ length }, (_, index) => String(min + index));
}

/** Returns whether an option can have a value. @param {KitOption} option @param {string} value */
export function accepts(option, value) {
  const { min, max } = option;
  if (min === null || max === null) return listedValues(option)?.includes(value) ?? true;
  return /^-?\d+$/.test(value.trim()) && min <= Number(value) && Number(value) <= max;
}

/** @param {KitOption} option @param {string} value @param {(value: string) => unknown} onChange */
function typedOption(option, value, onChange) {
  /** @param {string} text */
  function onInput(text) {
    markInvalid(box, accepts(option, text) ? "" : `Type a whole number from ${option.min} to ${option.max}.`);
    onChange(text);
  }
  const box = input(value, onInput, { inputmode: option.min === null ? null : "numeric" });
  return box;
}

/** @param {KitOption} option @param {string} value @param {(value: string) => unknown} onChange */
function optionControl(option, value, onChange) {
  const values = listedValues(option);
  if (!values) return typedOption(option, value, onChange);
  if (option.values.length) return select(values, value, onChange);
  if (option.min === null) return checkbox(value === "true", (checked) => onChange(String(checked)));
  /** @type {Choice[]} */
  const numbers = values.map((number) => [number, number]);
  return select(numbers, value, onChange);
}

/**
 * Returns a field for each of a kit's options.
 * @param {KitOption[]} options
 * @param {Preset | undefined} preset
 * @param {Record<string, string>} chosen
 * @param {(name: string, value: string) => unknown} onChange
 */
export function optionFields(options, preset, chosen, onChange) {
  return options.map((option) => {
    const value = chosen[option.name] ?? String(preset?.defaults[option.name] ?? option.default);
    const control = optionControl(option, value, (changed) => onChange(option.name, changed));
    const isFixed = Boolean(preset?.fixed.includes(option.name));
    control.disabled = isFixed;
    const help = isFixed ? "To change this, choose “The whole kit”." : option.about || option.text;
    return field(labelFor(option.name), control, help);
  });
}

/**
 * Returns the choice between a kit's presets and the whole kit, or nothing if it has no presets.
 * @param {Preset[]} presets
 * @param {string | null} chosen
 * @param {(name: string | null) => unknown} onChange
 */
export function presetChoice(presets, chosen, onChange) {
  const choices = [...presets, { name: null, title: "The whole kit", about: "" }].map(({ name, title, about }) => {
    const radio = h("input", {
      type: "radio",
      name: "preset",
      checked: name === chosen,
      onchange: () => onChange(name),
    });
    return h("label", {}, radio, h("b", {}, title), about && h("small", {}, about));
  });
  return presets.length > 0 && h(".presets", { role: "radiogroup", "aria-label": "Edition" }, choices);
}

/**
 * Returns the options that stay chosen when the preset changes, which are those that it leaves free, at their defaults.
 * @param {KitSummary} kit
 * @param {string | null} name
 * @param {Record<string, string>} chosen
 */
export function optionsKeptFor(kit, name, chosen) {
  const preset = kit.presets.find((each) => each.name === name);
  const isFree = (/** @type {KitOption} */ option) =>
    !preset || (preset.defaults[option.name] === option.default && !preset.fixed.includes(option.name));
  const kept = kit.options.filter((option) => option.name in chosen && isFree(option));
  return Object.fromEntries(kept.map((option) => [option.name, chosen[option.name]]));
}

/**
 * Returns the pictures of a piece's faces, or of a document's pages.
 * @param {Face[]} faces
 * @param {string} name What the pictures show. It is empty if they are only decoration.
 * @param {boolean} [lacksFront]
 */
export function facePictures(faces, name, lacksFront) {
  return faces.map(({ src, shape }, index) => {
    const side = index || lacksFront ? "back" : "front";
    const alt = name && `${name}, ${shape === "page" ? `page ${index + 1}` : side}`;
    return h(`.piece.${shape}`, {}, h("img", { src, alt }));
  });
}

/** Opens a modal dialog. @param {string} title @param {...Child} content */
export function dialog(title, ...content) {
  const close = button("quiet", null, "Close", () => element.close());
  const element = h("dialog", { "aria-label": title }, h(".bar", {}, h("h2", {}, title), close), content);
  return showModal(element);
}

/** Returns a signal that is aborted when a dialog closes. @param {HTMLDialogElement} element @param {Route} route */
export function whileOpen(element, route) {
  const controller = new AbortController();
  element.addEventListener("close", () => controller.abort());
  return AbortSignal.any([controller.signal, route.signal]);
}

/** Returns one of a list of numbered steps. @param {string} title @param {...Child} content */
export const step = (title, ...content) => h("li", {}, h(".stack", {}, h("h2", {}, title), content));

/** @param {HTMLDialogElement} element */
function showModal(element) {
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before work is replaced or removed. Cancel has the focus, so that a stray Enter changes nothing.
 * @template {string} Label
 * @param {string} question
 * @param {Child} details
 * @param {...Label} answers The labels of the buttons beside Cancel. The last is the main one.
 * @returns {Promise<Label | null>} Null if the user cancels.
 */
export function ask(question, details, ...answers) {
  const buttons = answers.map((label) =>
    button(label === answers.at(-1) ? "main" : "quiet", null, label, () => element.close(label)),
  );
  const cancel = button("quiet", null, "Cancel", () => element.close(), { autofocus: true });
  const content = h(".stack", {}, h("h2", {}, question), h("div", {}, details), h(".actions", {}, cancel, buttons));
  const element = showModal(h("dialog.question", { "aria-label": question }, content));
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(answers.find((label) => label === element.returnValue) ?? null));
  });
}

/** Returns a section that starts closed. @param {string} summary @param {...Child} content */
export const collapsed = (summary, ...content) => h("details", {}, h("summary", {}, summary), h(".stack", {}, content));
