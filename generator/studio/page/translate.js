// The Translate view: each source and its translation, beside the piece that prints it.

import {
  button,
  checkbox,
  facePictures,
  field,
  input,
  link,
  plural,
  select,
  textarea,
  viewAddress,
} from "./controls.js";
import { debounce, fill, h } from "./dom.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, request, requestToCompletion } from "./server.js";
import { UnsavedEdits } from "./unsaved-edits.js";

const ROWS_AT_ONCE = 40;
const LETTERS_PER_LINE = 44;

/** @type {Choice[]} */
const FILTERS = [
  ["all", "All texts"],
  ["open", "Not finished"],
  ["review", "Source has changed"],
];

/** @param {CatalogEntry} entry */
const isFinished = (entry) => entry.texts.every((text) => text.trim()) && !entry.needs_review;

/** @param {CatalogEntry} entry @param {{status: string, search: string, reveal: boolean}} filter */
function matches(entry, { status, search, reveal }) {
  if (entry.is_secret && !reveal) return false;
  if (status === "open" && isFinished(entry)) return false;
  if (status === "review" && !entry.needs_review) return false;
  return `${entry.source} ${entry.texts} ${entry.place}`.toLowerCase().includes(search.toLowerCase());
}

/** @param {CatalogEntry} entry */
function sourceCell({ source, plural: pluralSource, place, notes }) {
  const details = h("small", {}, [place, notes].filter(Boolean).join(" · "));
  return h("div", {}, h("p", { dir: "auto" }, source), pluralSource && h("p", {}, pluralSource), details);
}

export class TranslateView {
  /** @type {Catalog | null} */
  catalog = null;
  /** @type {CatalogEntry | null} */
  previewedEntry = null;
  /** @type {WeakMap<CatalogEntry, HTMLElement>} */
  rowOf = new WeakMap();
  filter = { status: "all", search: "", reveal: false, count: ROWS_AT_ONCE };
  /** Whether saving waits for the user, because the file has changed on disk. */
  hasConflict = false;
  lastSave = Promise.resolve();
  meter = h(".meter");
  secretField = h("div");
  rows = h(".entries", {}, h("p", {}, "Collecting the kit’s texts…"));
  preview = h(".preview", {}, h("p", {}, "Choose a text to see its piece."));
  saveStatus = noticeArea("status");
  problems = noticeArea("status");

  /** @param {Route} route @param {Kit} kit @param {string} lang */
  constructor({ overview, signal }, kit, lang) {
    this.signal = signal;
    this.kit = kit;
    this.lang = lang;
    this.title = h("h1", {}, kit.title);
    this.unsaved = new UnsavedEdits(`edits ${overview.folder} ${kit.folder} ${lang}`);
    // This has no signal, so that the last edit is still saved after the user leaves the view.
    this.saveSoon = debounce(() => this.queueSave(), 900);
    this.previewSoon = debounce(() => this.showPreview(), 150, signal);
  }

  start() {
    this.openCatalog();
    const statusFilter = select(FILTERS, "all", (status) => this.showRows({ status, count: ROWS_AT_ONCE }));
    const searchBox = input("", (search) => this.showRows({ search, count: ROWS_AT_ONCE }));
    const printLink = link(viewAddress("print", this.kit.id, this.lang), "print", "Print this translation");
    const content = h(
      ".content",
      {},
      h(".bar", {}, link("#translate", "back", "Catalogs"), printLink),
      h(".bar", {}, this.title, this.meter),
      h(".pair", {}, field("Show", statusFilter), field("Find", searchBox)),
      this.secretField,
      this.rows,
    );
    const sidebar = h("aside.sticky", {}, this.preview, h(".stack", {}, this.saveStatus, this.problems));
    return h(".columns.reversed.wide-aside", {}, content, sidebar);
  }

  async openCatalog() {
    const answer = await request("translating/open_catalog", { kit: this.kit.id, lang: this.lang }, "view");
    if (!answer) return;
    if (answer.problems) return fill(this.catalog ? this.saveStatus : this.rows, problemList(answer.problems));
    this.catalog = answer;
    this.unsaved.applyTo(answer.entries);
    fill(this.title, `${this.kit.title} in ${answer.name}`);
    const secretCount = answer.entries.filter((entry) => entry.is_secret).length;
    const revealBox = checkbox(this.filter.reveal, (reveal) => {
      this.showRows({ reveal });
      this.previewSoon();
    });
    fill(
      this.secretField,
      secretCount > 0 && field(`Show ${plural(secretCount, "secret text")}`, revealBox, "They are spoilers."),
    );
    this.showMeter();
    this.showRows();
    this.queueSave();
  }

  showMeter() {
    const entries = this.catalog?.entries ?? [];
    const finished = entries.filter(isFinished).length;
    const bar = h("progress", { max: entries.length, value: finished, "aria-label": "Translated" });
    fill(this.meter, bar, h("span", {}, `${finished} of ${plural(entries.length, "text")}`));
  }

  /** @param {{status?: string, search?: string, reveal?: boolean, count?: number}} [changes] Changes to the filter. */
  showRows(changes) {
    const { catalog } = this;
    const { count } = Object.assign(this.filter, changes);
    if (!catalog) return;
    const found = catalog.entries.filter((entry) => matches(entry, this.filter));
    if (!found.length) return fill(this.rows, h("p", {}, "No text matches."));
    const more = button("quiet", "plus", `Show more of the ${found.length}`, () => {
      this.showRows({ count: count + ROWS_AT_ONCE });
      this.rows.children[count]?.querySelector("textarea")?.focus();
    });
    const rows = found.slice(0, count).map((entry) => this.row(entry, catalog));
    fill(this.rows, rows, found.length > count && more);
  }

  /** @param {CatalogEntry} entry @param {Catalog} catalog */
  row(entry, catalog) {
    const boxes = entry.texts.map((_, form) => this.translationBox(entry, form, catalog));
    const translation = h("div", {}, boxes, entry.needs_review && this.reviewNote(entry));
    const row = h(isFinished(entry) ? ".entry.finished" : ".entry", {}, sourceCell(entry), translation);
    this.rowOf.set(entry, row);
    return row;
  }

  /** @param {CatalogEntry} entry @param {number} form The index of the plural form. @param {Catalog} catalog */
  translationBox(entry, form, catalog) {
    const numbers = entry.plural && catalog.forms[form];
    const box = textarea(entry.texts[form], (text) => this.edit(entry, entry.texts.with(form, text)), {
      rows: Math.ceil(entry.source.length / LETTERS_PER_LINE),
      dir: catalog.direction,
      lang: catalog.lang,
      "aria-label": `Translation of ${entry.source}${numbers ? `, for ${numbers}` : ""}`,
      onfocus: () => this.selectForPreview(entry),
    });
    return [numbers && h("small", {}, `For ${numbers}`), box];
  }

  /** @param {CatalogEntry} entry */
  reviewNote(entry) {
    const reason = entry.previous_source ? `The source was: ${entry.previous_source}` : "Marked for review.";
    const accept = button("chip", "good", "It is still right", () => this.edit(entry, entry.texts));
    return h(".review", {}, h("small", {}, reason), accept);
  }

  /** @param {CatalogEntry} entry @param {string[]} texts */
  edit(entry, texts) {
    this.unsaved.add(entry, texts);
    Object.assign(entry, { texts, needs_review: false });
    if (!this.saveStatus.querySelector(".notice")) fill(this.saveStatus, h("small", {}, "Saving…"));
    const row = this.rowOf.get(entry);
    row?.classList.toggle("finished", isFinished(entry));
    row?.querySelector(".review")?.remove();
    this.showMeter();
    this.saveSoon();
    this.selectForPreview(entry);
  }

  /** @param {CatalogEntry} entry */
  selectForPreview(entry) {
    this.previewedEntry = entry;
    cancel("piece");
    this.previewSoon();
  }

  async showPreview() {
    const { catalog, previewedEntry: entry } = this;
    if (!catalog || !entry) return;
    // The server shows the piece of the last edit in the list.
    const others = this.unsaved.of(catalog.entries.filter((each) => each !== entry));
    const edits = [...others, { context: entry.context, source: entry.source, texts: entry.texts, was: null }];
    const body = { kit: this.kit.id, lang: catalog.lang, edits, reveal: this.filter.reveal };
    const answer = await request("translating/preview_edits", body, "piece");
    if (!answer) return;
    this.preview.classList.toggle("stale", Boolean(answer.problems));
    this.rowOf.get(entry)?.classList.toggle("invalid", Boolean(answer.problems));
    if (answer.problems) return fill(this.problems, problemList(answer.problems));
    fill(this.problems, entry.texts.some(Boolean) && notice("good", "It fits."));
    fill(this.preview, facePictures(answer.faces, "The piece"));
  }

  /** Saves run one after another, so that an older text cannot overwrite a newer one. */
  queueSave(merge = false) {
    this.lastSave = this.lastSave.then(() => this.save(merge));
  }

  /** @param {boolean} merge Whether to save even if the file has changed on disk. */
  async save(merge) {
    const { catalog } = this;
    if (!catalog) return;
    const showSaved = () => fill(this.saveStatus, h("small", {}, `Saved in ${catalog.file}`));
    const edits = this.unsaved.of(catalog.entries);
    if (!edits.length) {
      // If this tab was showing a save, another tab has made it.
      this.hasConflict = false;
      if (this.saveStatus.children.length) showSaved();
      return;
    }
    if (this.hasConflict && !merge) return;
    const body = { kit: this.kit.id, lang: catalog.lang, edits, merge };
    const answer = await requestToCompletion("translating/save_edits", body);
    this.hasConflict = Boolean(answer.problems && answer.changed);
    if (answer.problems) return this.showSaveFailure(answer.problems[0]);
    this.unsaved.markSaved(edits);
    if (!this.unsaved.of(catalog.entries).length) showSaved();
    if (merge && !this.signal.aborted) this.openCatalog();
  }

  /** @param {Problem} problem */
  showSaveFailure({ cause, hint }) {
    const { hasConflict } = this;
    const label = hasConflict ? "Save my edits into it" : "Try again";
    const retry = button("quiet", "save", label, () => this.queueSave(hasConflict));
    const advice = h("p", {}, hint, " Your edits are kept in this browser meanwhile.");
    fill(this.saveStatus, notice(hasConflict ? "warn" : "bad", cause, advice, retry));
  }
}
