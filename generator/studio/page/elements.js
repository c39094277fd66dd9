// Builds the page. Text only ever goes in as text, so nothing from a kit can run as script.

const ICONS = {
  back: "\uf060",
  next: "\uf061",
  download: "\uf019",
  target: "\uf05b",
  redraw: "\uf2f9",
  pin: "\uf08d",
  pen: "\uf304",
  good: "\uf058",
  bad: "\uf06a",
  warn: "\uf071",
  wand: "\ue2ca",
  save: "\uf0c7",
  print: "\uf02f",
  plus: "\u002b",
  undo: "\uf0e2",
  erase: "\uf12d",
  fill: "\uf576",
  export: "\uf56e",
};

export function h(tag, properties, ...children) {
  const [name, ...classes] = tag.split(".");
  const isSvg = ["svg", "polyline", "polygon", "circle"].includes(name);
  const element = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name || "div");
  if (classes.length) element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties ?? {})) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "value" || key === "checked") element[key] = value;
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(
    ...children.flat(Infinity).filter((child) => child !== false && child != null && child !== ""),
  );
  return element;
}

/** Fills an element only if the data that it shows has changed, so that the focus stays. */
export function refill(element, data, children) {
  const shown = JSON.stringify(data);
  if (element.dataset.shown !== shown) fill(element, children());
  element.dataset.shown = shown;
}

export function retitle(heading, title) {
  fill(heading, title);
  document.title = `${title} · kitpress studio`;
}

export const icon = (name) => h("i", { "aria-hidden": "true" }, ICONS[name]);
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const sentence = (name) => name.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

export function button(kind, symbol, text, onclick, more) {
  return h(`button.${kind}`, { type: "button", onclick, ...more }, symbol && icon(symbol), text);
}

let fields = 0;

export function field(label, control, help) {
  const id = (control.id = `field-${++fields}`);
  if (help) control.setAttribute("aria-describedby", `${id}-help`);
  const parts = [h("label", { for: id }, label), control];
  const isTick = control.type === "checkbox";
  return h(
    isTick ? ".field.tick" : ".field",
    {},
    isTick ? parts.reverse() : parts,
    help && h("small", { id: `${id}-help` }, help),
  );
}

/** `choices` holds values, or pairs of a value and its words. */
export function select(choices, value, changed) {
  const pairs = choices.map((each) => (Array.isArray(each) ? each : [each, sentence(String(each))]));
  const options = pairs.map(([each, words]) =>
    h("option", { value: each, selected: String(each) === String(value) }, words),
  );
  return h("select", { onchange: (event) => changed(event.target.value) }, options);
}

export const tick = (checked, changed) =>
  h("input", { type: "checkbox", checked, onchange: (event) => changed(event.target.checked) });
export const input = (value, changed, more) =>
  h("input", { type: "text", value, oninput: (event) => changed(event.target.value), ...more });

/** The controls for a kit's own options. They write into `chosen`. */
export function optionFields(kit, chosen, changed) {
  return kit.options.map((option) => {
    const value = chosen[option.name] ?? option.default;
    const set = (to) => changed((chosen[option.name] = String(to)), option.name);
    const span = option.min == null ? 0 : option.max - option.min + 1;
    let control;
    if (option.text || span > 30) control = input(value, set, { inputmode: span ? "numeric" : null });
    else if (span)
      control = select(
        Array.from({ length: span }, (_, step) => [option.min + step, String(option.min + step)]),
        value,
        set,
      );
    else if (option.values.length) control = select(option.values, value, set);
    else control = tick(String(value) === "true", set);
    return field(sentence(option.name), control, option.about || option.text);
  });
}

export function notice(kind, title, ...rest) {
  return h(`.notice.${kind}`, {}, icon(kind), h("div", {}, h("b", {}, title), ...rest));
}

// Problems are worded for a terminal, with whole paths and the names of flags and commands.
const plain = (text) =>
  text
    .replace(/(?<=^|[ (])(?:[A-Z]:)?[\\/](?:[^\\/\s]+[\\/])+(?=[^\\/\s]+:\d)/g, "")
    .replace(", or build a --draft", "")
    .replace('"kitpress manifesto words"', "“All the words”");

export function problemList(problems) {
  const shown = problems.slice(0, 20).map(({ severity, file, line, message, hint }) => {
    const place = line ? h("code", { title: file }, `${file.split(/[\\/]/).slice(-2).join("/")}:${line}`) : "";
    return notice(severity === "warning" ? "warn" : "bad", plain(message), hint && h("p", {}, plain(hint)), place);
  });
  const list = [shown, problems.length > 20 && h("p", {}, `And ${problems.length - 20} more.`)];
  const isFolded = problems.length > 3 && problems.every((each) => each.severity === "warning");
  return isFolded
    ? h("details.warnings", {}, h("summary", {}, plural(problems.length, "warning")), h(".stack", {}, list))
    : list;
}

export function pieces(faces, name) {
  const side = (index) => (faces[0].shape === "page" ? `page ${index + 1}` : index ? "back" : "front");
  return faces.map(({ src, shape }, index) =>
    h(`.piece.${shape}`, {}, h("img", { src, alt: name && `${name}, ${side(index)}` })),
  );
}

export function dialog(title, ...content) {
  const close = button("quiet", null, "Close", () => box.close());
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    h(".bar", {}, h("h2", {}, title), close),
    content,
  );
  document.body.append(box);
  box.showModal();
  return box;
}

export function download(made, name) {
  h("a", { href: `/made/${made}/${encodeURIComponent(name)}`, download: name }).click();
}

/** Does the work once the calls have paused, unless `signal` has been aborted by then. */
export function later(work, milliseconds, signal) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal?.aborted || work(), milliseconds);
  };
}
