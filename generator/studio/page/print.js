// The Print view: a kit's choices beside its pages.

import {
  button,
  checkbox,
  collapsed,
  field,
  link,
  listedValues,
  optionFields,
  optionsKeptFor,
  presetChoice,
  select,
  viewAddress,
} from "./controls.js";
import { debounce, fill, fillIfChanged, h, setTitle } from "./dom.js";
import { draft } from "./drafts.js";
import { openExportDialog } from "./export.js";
import { isTwoSided, printerDraft, printerFields, printerRequest } from "./printer.js";
import { fileList, totalsList } from "./printout.js";
import { noticeArea, problemList } from "./problems.js";
import { cancel, downloadZip, isAvailable, request, watch } from "./server.js";

/** @typedef {{preset: string | null, options: Record<string, string>, lang: string, only: string, draft: boolean}}
 * PrintChoices */

// If a kit has more options than this, all but the first go under "More choices".
const MOST_OPEN_OPTIONS = 4;
// A draft can be printed in spite of these problems.
const DRAFT_ALLOWS = ["missing-translation", "outdated-translation"];

export class PrintView {
  /** @type {Printout | null} */
  printout = null;
  title = h("h1");
  presetField = h(".fields");
  mainFields = h(".fields");
  moreFields = h(".fields");
  count = h(".count", { role: "status" });
  problems = noticeArea("alert");
  pages = h(".pages");
  zipButton = button("main", "download", "Download all (ZIP)", () => this.printout && downloadZip(this.printout));

  /** @param {Route} route @param {Kit} kit */
  constructor(route, kit) {
    this.route = route;
    this.kit = kit;
    this.printer = printerDraft(route.overview);
    /** @type {Draft<PrintChoices>} */
    this.choices = draft(`print ${kit.folder}`, { preset: null, options: {}, lang: "", only: "", draft: false });
    this.prepareSoon = debounce(() => this.prepare(), 120, route.signal);
    this.bookletBox = checkbox(this.printer.booklet, (booklet) => this.changePrinter({ booklet }));
    const draftBox = checkbox(this.choices.draft, (checked) => this.change({ draft: checked }));
    this.draftField = field("Print a draft", draftBox, "What is not translated yet is marked.");
    this.draftField.hidden = !this.choices.draft;
  }

  start() {
    const { lang, preset, signal } = this.route;
    if (lang) this.choices.lang = lang;
    if (preset)
      Object.assign(this.choices, { preset, options: optionsKeptFor(this.kit, preset, this.choices.options) });
    if (lang || preset) history.replaceState(null, "", viewAddress("print", this.kit.id));
    addEventListener("focus", () => this.refreshIfDiscarded(), { signal });
    if (this.kit.own) watch(this.kit.id, signal, () => this.reloadKit());
    this.showChoices();
    this.refresh();
    return h(".columns", {}, this.sidebar(), this.content());
  }

  sidebar() {
    const bleedBox = checkbox(this.printer.bleed, (bleed) => this.changePrinter({ bleed }));
    return h(
      "aside",
      {},
      link("#print", "back", "All kits"),
      this.title,
      this.presetField,
      this.mainFields,
      printerFields(this.printer, () => this.refresh()),
      this.draftField,
      collapsed(
        "More choices",
        this.moreFields,
        field("Rulebook as a booklet", this.bookletBox),
        field("Bleed round each piece", bleedBox),
      ),
      link(viewAddress("calibrate", this.kit.id), "target", "Calibrate your printer"),
    );
  }

  content() {
    const openExport = () => openExportDialog(this.route.overview.formats, () => this.printRequest());
    const actions = h(".actions", {}, button("quiet", "export", "Export…", openExport), this.zipButton);
    return h(".content", {}, h(".bar.top", {}, this.count, actions), this.problems, this.pages);
  }

  showChoices() {
    const { kit, choices } = this;
    const preset = this.chosenPreset();
    const options = optionFields(kit.options, preset, this.validOptions(), (name, value) =>
      this.change({ options: { ...choices.options, [name]: value } }),
    );
    const openCount = options.length > MOST_OPEN_OPTIONS ? 1 : MOST_OPEN_OPTIONS;
    /** @type {Choice[]} */
    const languages = kit.languages.map(({ code, name }) => [code, name]);
    const language = select(languages, choices.lang, (lang) => this.change({ lang }));
    const part = select([["", "All parts"], ...(preset ?? kit).parts], choices.only, (only) => this.change({ only }));
    setTitle(this.title, kit.title);
    fillIfChanged(this.presetField, kit.presets, () =>
      presetChoice(kit.presets, preset?.name ?? null, (name) => {
        this.change({ preset: name, options: optionsKeptFor(kit, name, choices.options) });
        this.showChoices();
      }),
    );
    fillIfChanged(this.mainFields, [kit.options, preset, languages], () => [
      options.slice(0, openCount),
      languages.length > 1 && field("Language", language),
    ]);
    fillIfChanged(this.moreFields, [kit.options, preset, kit.parts], () => [
      options.slice(openCount),
      field("Part", part),
    ]);
  }

  chosenPreset() {
    return this.kit.presets.find(({ name }) => name === this.choices.preset);
  }

  /** Returns the chosen options that the kit still offers. It may have been edited since they were chosen. */
  validOptions() {
    const valid = Object.entries(this.choices.options).filter(([name, value]) => {
      const option = this.kit.options.find((each) => each.name === name);
      return option && (listedValues(option)?.includes(value) ?? true);
    });
    return Object.fromEntries(valid);
  }

  /** @returns {PrintRequest} */
  printRequest() {
    const { kit, choices } = this;
    const preset = this.chosenPreset();
    return {
      kit: kit.id,
      preset: preset?.name ?? null,
      ...printerRequest(this.printer),
      options: this.validOptions(),
      lang: kit.languages.some(({ code }) => code === choices.lang) ? choices.lang : null,
      only: (preset ?? kit).parts.includes(choices.only) ? choices.only : null,
      draft: choices.draft,
    };
  }

  /** @param {Partial<PrintChoices>} changes */
  change(changes) {
    Object.assign(this.choices, changes);
    this.refresh();
  }

  /** @param {Partial<Printer>} changes */
  changePrinter(changes) {
    Object.assign(this.printer, changes);
    this.refresh();
  }

  /** Keeps the choices, disables the pages that are shown, and asks for new ones. */
  refresh() {
    this.printer.persist();
    this.choices.persist();
    this.zipButton.disabled = true;
    this.pages.inert = true;
    this.bookletBox.disabled = !isTwoSided(this.printer);
    cancel("view");
    this.prepareSoon();
  }

  async prepare() {
    const answer = await request("printing/prepare_kit", this.printRequest(), "view");
    if (!answer) return;
    if (answer.problems) {
      if (answer.problems.some(({ code }) => DRAFT_ALLOWS.includes(code ?? ""))) this.draftField.hidden = false;
      fill(this.problems, problemList(answer.problems));
      fill(this.count);
      fill(this.pages);
      return;
    }
    this.printout = answer;
    this.zipButton.disabled = false;
    this.pages.inert = false;
    const notes = answer.notes.map((note) => h("p", {}, note));
    fill(this.problems, problemList(answer.warnings), notes);
    fill(this.count, totalsList(answer.totals));
    fill(this.pages, fileList(answer));
  }

  async reloadKit() {
    const summary = await request("printing/describe_kit", { kit: this.kit.id }, "describe");
    if (!summary) return;
    if (!summary.problems) Object.assign(this.kit, summary);
    this.showChoices();
    this.refresh();
  }

  /** The server discards this printout if other tabs make many more. */
  async refreshIfDiscarded() {
    if (this.printout && !(await isAvailable(this.printout)) && !this.route.signal.aborted) this.refresh();
  }
}
