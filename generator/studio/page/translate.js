// The Translate view: each source and its translation, beside the piece that prints it.

import { areSameTexts, CatalogDraft } from "./catalog-draft.js";
import { button, checkbox, field, input, link, plural, select, textarea, viewAddress } from "./controls.js";
import { fill, fillIfChanged, h, setTitle } from "./dom.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { TRANSLATION_WORDING, TranslationPreview } from "./translation-preview.js";

const ROWS_AT_ONCE = 40;
const LETTERS_PER_LINE = 44;

/** @type {Choice[]} */
const FILTERS = [
  ["all", "All texts"],
  ["open", "Not finished"],
  ["faulty", "With a problem"],
  ["review", "Source has changed"],
  ["guide", "The print guide’s texts"],
];

/** @param {CatalogEntry} entry */
function sourceCell({ source, plural: pluralSource, place, notes, is_in_guide }) {
  const origin = is_in_guide ? "The print guide" : place.replace(/:\d*$/, "");
  const details = h("small", {}, [origin, notes].filter(Boolean).join(" · "));
  return h("div", {}, h("p", { dir: "auto" }, source), pluralSource && h("p", {}, pluralSource), details);
}

export class TranslateView {
  /** @type {Map<string, {element: HTMLElement, boxes: HTMLTextAreaElement[], remarks: HTMLElement}>} By key. */
  rows = new Map();
  filter = { status: "all", search: "", count: ROWS_AT_ONCE };
  statusFilter = select(FILTERS, "all", (status) => this.showRows({ status, count: ROWS_AT_ONCE }));
  searchBox = input("", (search) => this.showRows({ search, count: ROWS_AT_ONCE }));
  meter = h(".meter");
  secretField = h("div");
  list = h(".entries", {}, h("p", {}, "Collecting the kit’s texts…"));
  status = noticeArea("status");

  /** @param {Route} route @param {Kit} kit @param {string} lang */
  constructor(route, kit, lang) {
    this.kit = kit;
    this.lang = lang;
    this.title = h("h1", {}, kit.title);
    this.draft = new CatalogDraft(route, kit, lang);
    this.preview = new TranslationPreview(this.draft, route.signal);
  }

  start() {
    this.draft.addEventListener("reload", () => this.showCatalog());
    this.draft.addEventListener("change", () => this.show());
    const printLink = link(viewAddress("print", this.kit.id, this.lang), "print", "Print this translation");
    const content = h(
      ".content.compact",
      {},
      h(".bar", {}, link("#translate", "back", "Languages"), printLink),
      h(".bar", {}, this.title, this.meter),
      h(".pair", {}, field("Show", this.statusFilter), field("Find", this.searchBox)),
      this.secretField,
      this.list,
    );
    const sidebar = h(
      "aside.with-footer",
      {},
      this.preview.picture,
      h("footer", {}, this.preview.verdict, this.status),
    );
    return h(".columns.reversed.wide-aside", {}, content, sidebar);
  }

  showCatalog() {
    const { catalog, entries } = this.draft;
    if (!catalog) return;
    // Unsaved edits and the Print view know a language by its standard code, such as pt-BR for pt-br.
    if (catalog.lang !== this.lang) return location.replace(viewAddress("translate", this.kit.id, catalog.lang));
    setTitle(this.title, `${this.kit.title} in ${catalog.name}`);
    const secretCount = catalog.entries.filter((entry) => entry.is_secret).length;
    const revealBox = checkbox(this.preview.reveal, (reveal) => {
      this.preview.reveal = reveal;
      this.showRows();
    });
    fillIfChanged(
      this.secretField,
      secretCount,
      () => secretCount > 0 && field(`Show ${plural(secretCount, "secret text")}`, revealBox),
    );
    // The rows stay while only their texts change, so that the one that is being typed in keeps the focus.
    fillIfChanged(this.list, [...entries.keys()], () => this.createRows());
  }

  /** @param {string} key */
  needsReview(key) {
    return Boolean(this.draft.entries.get(key)?.needs_review) && !this.draft.edits[key];
  }

  /** @param {string} key */
  isFinished(key) {
    return this.draft.textsOf(key).every((text) => text.trim()) && !this.needsReview(key);
  }

  /** @param {string} key */
  isFaulty(key) {
    const { faults, conflicts, edits } = this.draft;
    return faults.has(key) || (conflicts.has(key) && key in edits);
  }

  /** @param {string} key @param {CatalogEntry} entry */
  matches(key, entry) {
    const { status, search } = this.filter;
    const tests = {
      open: !this.isFinished(key),
      faulty: this.isFaulty(key),
      review: this.needsReview(key),
      guide: entry.is_in_guide,
    };
    // A faulty secret text stops the print too, so that filter shows it.
    if (entry.is_secret && !this.preview.reveal && status !== "faulty") return false;
    const words = `${entry.source} ${this.draft.textsOf(key)} ${entry.place}`.toLowerCase();
    return (tests[/** @type {keyof typeof tests} */ (status)] ?? true) && words.includes(search.toLowerCase());
  }

  /** @param {{status?: string, search?: string, count?: number}} [changes] Changes to the filter. */
  showRows(changes) {
    const { status, search } = Object.assign(this.filter, changes);
    this.statusFilter.value = status;
    this.searchBox.value = search;
    if (this.draft.catalog) fill(this.list, this.createRows());
    this.show();
  }

  createRows() {
    const { count } = this.filter;
    const found = [...this.draft.entries].filter(([key, entry]) => this.matches(key, entry));
    this.rows = new Map(found.slice(0, count).map(([key, entry]) => [key, this.createRow(key, entry)]));
    if (!found.length) return h("p", {}, "No text matches.");
    const more = button("quiet", "plus", `Show more of the ${found.length}`, () => {
      this.showRows({ count: count + ROWS_AT_ONCE });
      this.list.children[count]?.querySelector("textarea")?.focus();
    });
    return [[...this.rows.values()].map(({ element }) => element), found.length > count && more];
  }

  /** @param {string} key @param {CatalogEntry} entry */
  createRow(key, entry) {
    const { draft } = this;
    const forms = entry.texts.map((_, form) => (entry.plural ? draft.catalog?.forms[form] : ""));
    const boxes = forms.map((numbers, form) =>
      textarea("", (text) => draft.edit(key, draft.textsOf(key).with(form, text)), {
        rows: Math.ceil(entry.source.length / LETTERS_PER_LINE),
        dir: draft.catalog?.direction,
        lang: this.lang,
        "aria-label": `Translation of ${entry.source}${numbers ? `, for ${numbers}` : ""}`,
        onfocus: () => this.select(key),
      }),
    );
    const remarks = h(".remarks");
    const fields = boxes.map((box, form) => [forms[form] && h("small", {}, `For ${forms[form]}`), box]);
    return { boxes, remarks, element: h(".entry", {}, sourceCell(entry), h("div", {}, fields, remarks)) };
  }

  /** @param {string} key */
  select(key) {
    this.draft.selected = key;
    this.draft.checkSoon();
    this.show();
  }

  show() {
    const { draft } = this;
    if (!draft.catalog) return fill(this.list, problemList(draft.failures.read));
    for (const [key, { element, boxes, remarks }] of this.rows) {
      const texts = draft.textsOf(key);
      if (
        !areSameTexts(
          texts,
          boxes.map((box) => box.value),
        )
      )
        for (const [form, box] of boxes.entries()) box.value = texts[form] ?? "";
      element.classList.toggle("finished", this.isFinished(key));
      element.classList.toggle("invalid", this.isFaulty(key));
      const conflict = draft.conflicts.has(key) && key in draft.edits && draft.entries.get(key)?.texts;
      fillIfChanged(
        remarks,
        [conflict, this.needsReview(key), draft.faults.get(key), draft.faults.has(key) && draft.unchecked.has(key)],
        () => this.remarks(key, conflict),
      );
    }
    const finished = [...draft.entries.keys()].filter((key) => this.isFinished(key)).length;
    const bar = h("progress", { max: draft.entries.size, value: finished, "aria-label": "Translated" });
    fill(this.meter, bar, h("span", {}, `${finished} of ${plural(draft.entries.size, "text")}`));
    this.preview.show();
    this.showStatus();
  }

  /** @param {string} key @param {string[] | false | undefined} theirs The file's text, if it conflicts with the edit. */
  remarks(key, theirs) {
    const { draft } = this;
    if (theirs) {
      const choices = [
        button("chip", null, "Use that", () => draft.resolve(key, "theirs")),
        button("chip", null, "Keep mine", () => draft.resolve(key, "mine")),
      ];
      return notice(
        "warn",
        "This was also changed elsewhere.",
        h("p", {}, `There it is “${theirs.join(" / ")}”.`),
        h(".chips", {}, choices),
      );
    }
    const previous = draft.entries.get(key)?.previous_source;
    const review = this.needsReview(key) && [
      h("small", {}, previous ? `The source was: ${previous}` : "Marked for review."),
      button("chip", "good", "It is still right", () => draft.edit(key, draft.textsOf(key))),
    ];
    const shown = draft.faults.get(key)?.slice(0, 1) ?? [];
    const mayWaive = shown[0]?.remedy === "waive" && !draft.unchecked.has(key);
    const waive = mayWaive && button("chip", "good", "I mean it this way", () => draft.waive(key));
    return [review, problemList(shown, TRANSLATION_WORDING), waive];
  }

  showStatus() {
    const { catalog, failures, faults, entries, editList, unchecked } = this.draft;
    const faulty = [...entries.keys()].filter((key) => this.isFaulty(key)).length;
    const saving = editList.length ? "Not saved yet." : `Saved in ${catalog?.file}.`;
    const state = [saving, unchecked.size > 0, faulty, failures.read, failures.save, faults.get("null")];
    const showFaulty = () => this.showRows({ status: "faulty", search: "", count: ROWS_AT_ONCE });
    fillIfChanged(this.status, state, () => [
      problemList(failures.read.length ? failures.read : failures.save),
      failures.save.length > 0 && button("quiet", "save", "Try to save again", () => this.draft.save()),
      problemList(faults.get("null")?.slice(0, 1) ?? [], {
        any: () => ({ place: false, hint: "Shorten the texts on that piece." }),
      }),
      h(
        ".bar",
        {},
        h("small", {}, saving, unchecked.size > 0 && " Checking the pieces…"),
        faulty > 0 && button("chip", "bad", `${plural(faulty, "text")} with a problem`, showFaulty),
      ),
    ]);
  }
}
