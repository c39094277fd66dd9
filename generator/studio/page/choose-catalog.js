// The start of the Translate view: a form that opens a new catalog, and links to the catalogs that exist.

import { field, icon, select, viewAddress } from "./controls.js";
import { h } from "./dom.js";

/** Returns the languages that have a two-letter code, with the English names that the browser knows. */
function languageNames() {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const standard = codes.filter((code) => Intl.getCanonicalLocales(code)[0] === code);
  return standard.flatMap((code) => (names.of(code) ? { code, name: String(names.of(code)) } : []));
}

/** @param {Overview} overview */
function openForm({ kits, initial_kit }) {
  /** @type {Choice[]} */
  const choices = kits.map(({ id, title }) => [id, title]);
  const kit = select(choices, initial_kit ?? kits[0].id);
  const languages = languageNames();
  const options = languages
    .map(({ name }) => name)
    .sort()
    .map((value) => h("option", { value }));
  const language = h("input", { type: "text", required: true, list: "languages" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = language.value.trim();
    const named = languages.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    location.hash = viewAddress("translate", kit.value, named?.code ?? typed);
  }

  return h(
    "form.panel.stack",
    { onsubmit },
    h(
      ".pair",
      {},
      field("Kit", kit),
      field("Language", language, "A name or a code, such as Dutch, Nederlands or nl."),
    ),
    h("datalist", { id: "languages" }, options),
    h("div", {}, h("button.main", {}, icon("next"), "Start translating")),
  );
}

/** The kit's first language is its own, and has no catalog. @param {Kit} kit */
function catalogLinks(kit) {
  const links = kit.languages
    .slice(1)
    .map(({ code, name }) => h("a.button.chip", { href: viewAddress("translate", kit.id, code), lang: code }, name));
  return h("div", {}, h("h3", {}, kit.title), h(".chips", {}, links));
}

/** @param {Overview} overview */
export function chooseCatalogView(overview) {
  const translated = overview.kits.filter((kit) => kit.languages.length > 1);
  const lead =
    "Each text is shown beside the piece that prints it. Your work is saved as you type, in a file that Poedit opens.";
  const credit = "The translations that come with kitpress are model-translated, and corrections are welcome.";
  return h(
    ".wide.narrow",
    {},
    h("h1", {}, "Translate a kit"),
    h("p.lead", {}, lead),
    openForm(overview),
    translated.length > 0 &&
      h(".panel.stack", {}, h("h2", {}, "Or correct a language"), h("p", {}, credit), translated.map(catalogLinks)),
  );
}
