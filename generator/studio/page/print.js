// The Print view: a kit's choices beside its pages.

import { changesNotice, SinceField } from "./changes.js";
import {
  accepts,
  button,
  checkbox,
  collapsed,
  field,
  icon,
  labelFor,
  link,
  optionFields,
  optionsKeptFor,
  presetChoice,
  select,
  viewAddress,
} from "./controls.js";
import { fill, fillIfChanged, h, setTitle } from "./dom.js";
import { draft } from "./drafts.js";
import { ExportDialog } from "./export.js";
import { withAcceptButton } from "./outdated-cells.js";
import { isTwoSided, PrinterFields, printerDraft, printerRequest } from "./printer.js";
import { offsetInWords, PrintoutPanel, totalsList } from "./printout.js";
import { notice, noticeArea, toast } from "./problems.js";
import { withRowButtons } from "./row-choices.js";
import { allSaved, request } from "./server.js";
import { StatisticsDialog } from "./statistics.js";
import { UnsavedEdits } from "./unsaved-edits.js";
import { howMuchShorter, isOutdatedCell, UNFINISHED_TEXTS } from "./wording.js";

/**
 * @typedef {object} PrintChoices
 * @property {string | null} preset
 * @property {Record<string, string>} options
 * @property {string} lang
 * @property {string} only
 * @property {string | null} draftLang The language for which a draft was asked. Any other is printed as final.
 * @property {string} since The id of the record of an earlier download.
 */

// If a kit has more options than this, all but the first go under "More choices".
const MOST_OPEN_OPTIONS = 4;
// A draft can be printed in spite of these problems.
const DRAFT_ALLOWS = [
  ...[...UNFINISHED_TEXTS, "invalid-translation", "missing-file", "unknown-icon"],
  ...["overflow", "overprint", "text-too-small", "missing-glyph", "check-failed"],
];

export class PrintView {
  /** How many translations could not be saved before the last request. */
  unsavedCount = 0;
  title = h("h1");
  presetField = h(".fields");
  mainFields = h(".fields");
  moreFields = h(".fields");
  count = h(".count", { role: "status" });
  inEffect = h(".chips");
  remarks = noticeArea("status");
  panel = new PrintoutPanel(() => this.prepare(), {
    wording: { ...this.translationWording(), ...withRowButtons(() => this.kit.id) },
    onAnswer: (answer) => this.showAnswer(answer),
    onDownload: ({ download }) => this.since.add({ download }).then(() => this.showChoices()),
  });

  /** @param {Route} route @param {Kit} kit */
  constructor(route, kit) {
    this.route = route;
    this.kit = kit;
    this.printer = printerDraft(route.overview);
    this.printerFields = new PrinterFields(this.printer, () => this.change({}));
    /** @type {Draft<PrintChoices>} */
    this.choices = draft(`print ${kit.folder}`, {
      preset: null,
      options: {},
      lang: "",
      only: "",
      draftLang: null,
      since: "",
    });
    this.since = new SinceField(kit, (since) => this.change({ since }));
    this.boxes = {
      booklet: checkbox(false, (booklet) => this.changePrinter({ booklet })),
      bleed: checkbox(false, (bleed) => this.changePrinter({ bleed })),
      cutter: checkbox(false, (checked) => this.changePrinter({ cutter: checked ? "silhouette" : null })),
      draft: checkbox(false, (checked) => this.chooseDraft(checked)),
    };
  }

  start() {
    const { lang, preset, signal } = this.route;
    const language = this.kit.languages.find(({ code }) => code.toLowerCase() === lang?.toLowerCase());
    if (lang) this.choices.lang = language?.code ?? lang;
    if (preset)
      Object.assign(this.choices, { preset, options: optionsKeptFor(this.kit, preset, this.choices.options) });
    if (lang || preset) history.replaceState(null, "", viewAddress("print", this.kit.id));
    this.panel.follow(this.kit.id, signal, () => this.reload());
    this.showChoices();
    return h(".columns", {}, this.sidebar(), this.content());
  }

  sidebar() {
    return h(
      "aside.scrolling",
      {},
      h(
        ".bar",
        {},
        link("#print", "back", "All kits"),
        this.kit.own && link(viewAddress("design", this.kit.id), "pen", "Edit in Design"),
      ),
      this.title,
      this.presetField,
      this.mainFields,
      this.printerFields.elements,
      this.since.element,
      collapsed(
        "More choices",
        this.moreFields,
        field("Rulebook as a booklet", this.boxes.booklet),
        field("Bleed round each piece", this.boxes.bleed),
        field(
          "Marks for a Silhouette cutter",
          this.boxes.cutter,
          "Export has the lines to cut, and images for a Cricut.",
        ),
        field("Print a draft", this.boxes.draft, "Missing pictures, long texts and missing translations are marked."),
        this.since.uploadButton,
      ),
      link(viewAddress("calibrate", this.kit.id), "target", "Calibrate your printer"),
    );
  }

  content() {
    const { panel } = this;
    const actions = [
      button("quiet", "chart", "Statistics", () => new StatisticsDialog(this.route, this.printRequest())),
      button("quiet", "export", "Export…", () => new ExportDialog(this.route.overview.formats, this)),
      panel.zipButton,
    ];
    const bar = h(".bar.top", {}, this.count, h(".actions", {}, actions));
    return h(".content", {}, bar, this.inEffect, this.remarks, panel.problems, panel.pages);
  }

  get preset() {
    return this.kit.presets.find(({ name }) => name === this.choices.preset);
  }

  get isDraft() {
    return this.choices.draftLang === this.choices.lang;
  }

  /** @param {boolean} isDraft */
  chooseDraft(isDraft) {
    this.change({ draftLang: isDraft ? this.choices.lang : null });
  }

  get openOptionCount() {
    return this.kit.options.length > MOST_OPEN_OPTIONS ? 1 : MOST_OPEN_OPTIONS;
  }

  /** @param {boolean} [isReset] Whether choices were changed other than by their own controls. */
  showChoices(isReset) {
    const { kit, choices, preset, boxes, printer } = this;
    const options = optionFields(kit.options, preset, choices.options, (name, value) =>
      this.change({ options: { ...choices.options, [name]: value } }),
    );
    /** @type {Choice[]} */
    const languages = kit.languages.map(({ code, name }) => [code, name]);
    const language = select(languages, choices.lang, (lang) => this.change({ lang }));
    const part = select([["", "All parts"], ...(preset ?? kit).parts], choices.only, (only) => this.change({ only }));
    if (isReset) for (const each of [this.presetField, this.mainFields, this.moreFields]) delete each.dataset.shown;
    setTitle(this.title, kit.title);
    fillIfChanged(this.presetField, kit.presets, () =>
      presetChoice(kit.presets, preset?.name ?? null, (name) => this.choosePreset(name)),
    );
    fillIfChanged(this.mainFields, [kit.options, preset, languages], () => [
      options.slice(0, this.openOptionCount),
      languages.length > 1 && field("Language", language),
    ]);
    fillIfChanged(this.moreFields, [kit.options, preset, kit.parts], () => [
      options.slice(this.openOptionCount),
      field("Part", part),
    ]);
    Object.assign(boxes.booklet, { checked: printerRequest(printer).booklet, disabled: !isTwoSided(printer) });
    Object.assign(boxes.cutter, { checked: printerRequest(printer).cutter, disabled: printer.sides === "fold" });
    boxes.bleed.checked = printer.bleed;
    boxes.draft.checked = this.isDraft;
    this.since.show(choices.since);
  }

  /** @param {string | null} name */
  choosePreset(name) {
    const { parts } = this.kit.presets.find((each) => each.name === name) ?? this.kit;
    const { only, options } = this.choices;
    this.change({
      preset: name,
      options: optionsKeptFor(this.kit, name, options),
      only: parts.includes(only) ? only : "",
    });
  }

  /** @returns {PrintRequest} */
  printRequest() {
    const { preset, options, lang, only, since } = this.choices;
    return {
      kit: this.kit.id,
      ...printerRequest(this.printer),
      preset,
      options,
      lang: lang || null,
      only: only || null,
      draft: this.isDraft,
      since,
    };
  }

  /** @param {Partial<PrintChoices>} changes @param {boolean} [isReset] */
  change(changes, isReset) {
    Object.assign(this.choices, changes).persist();
    this.showChoices(isReset);
    this.panel.refresh();
  }

  /** @param {Partial<Printer>} changes */
  changePrinter(changes) {
    Object.assign(this.printer, changes).persist();
    this.change({});
  }

  /** Reads the kit again. A choice that it no longer offers goes back to its default, and the user is told. */
  async reload() {
    const { kit, choices, since } = this;
    const [summary] = await Promise.all([request("printing/describe_kit", { kit: kit.id }, "describe"), since.load()]);
    if (!summary) return;
    if (summary.problems) return this.panel.refresh();
    Object.assign(kit, summary);
    const isOffered = (/** @type {[string, string]} */ [name, value]) =>
      kit.options.some((option) => option.name === name && accepts(option, value)) &&
      !this.preset?.fixed.includes(name);
    const options = Object.entries(choices.options);
    /** @type {[isGone: unknown, words: string, reset: Partial<PrintChoices>][]} */
    const checks = [
      [choices.preset && !this.preset, `the edition “${choices.preset}”`, { preset: null }],
      [
        choices.lang && !kit.languages.some(({ code }) => code === choices.lang),
        `the language “${choices.lang}”`,
        { lang: "" },
      ],
      [choices.only && !(this.preset ?? kit).parts.includes(choices.only), `the part “${choices.only}”`, { only: "" }],
      [choices.since && !since.records.some(({ id }) => id === choices.since), "that earlier download", { since: "" }],
      [
        !options.every(isOffered),
        options
          .filter((each) => !isOffered(each))
          .map((each) => `“${each.join(": ")}”`)
          .join(" or "),
        { options: Object.fromEntries(options.filter(isOffered)) },
      ],
    ];
    const gone = checks.filter(([isGone]) => isGone);
    if (gone.length)
      toast(
        "warn",
        `This kit does not have ${gone.map(([, words]) => words).join(" or ")}.`,
        " The default is chosen instead.",
      );
    this.change(Object.assign({}, ...gone.map(([, , reset]) => reset)), gone.length > 0);
  }

  /** Saves what any tab has typed for this language and not saved yet. */
  async saveEverything() {
    const answer = await new UnsavedEdits(this.route.overview, this.kit, this.choices.lang).save();
    this.unsavedCount = answer.problems ? 1 : answer.conflicts.length;
    await allSaved();
  }

  async prepare() {
    await this.saveEverything();
    return this.route.signal.aborted ? null : request("printing/prepare_kit", this.printRequest(), "view");
  }

  /** @param {Answer<"printing/prepare_kit">} answer */
  showAnswer(answer) {
    const printout = answer.problems ? null : answer;
    fill(this.count, printout && printout.files.length > 0 && totalsList(printout.totals));
    this.printerFields.showSidesOf(printout?.files ?? []);
    const offset = printout?.back_offset.some(Boolean) && offsetInWords(printout.back_offset);
    fillIfChanged(this.inEffect, [this.printRequest(), offset], () => [
      this.hiddenChoices(),
      offset && link(viewAddress("calibrate", this.kit.id), "target", offset),
    ]);
    const offersDraft = !this.isDraft && answer.problems?.some(({ code }) => DRAFT_ALLOWS.includes(code ?? ""));
    const shown = [this.isDraft, offersDraft, this.unsavedCount, printout?.changes, this.choices.lang];
    fillIfChanged(this.remarks, shown, () => [
      this.isDraft && this.draftNotice(),
      this.unsavedCount > 0 &&
        notice("warn", "Some translations could not be saved, so they are not printed. ", this.translateLink()),
      offersDraft &&
        h(
          ".chips",
          {},
          button("quiet", "print", "Print a draft anyway", () => this.chooseDraft(true)),
          "It marks what is not finished.",
        ),
      printout?.changes && changesNotice(printout.changes),
    ]);
  }

  draftNotice() {
    const final = button("quiet", null, "Print the final version", () => this.chooseDraft(false));
    const words = h("div", {}, h("b", {}, "This is a draft."), " Its pieces are printed with a draft mark.");
    return h(".notice.warn.draft", {}, icon("warn"), words, final);
  }

  /** A translation's problems lead to Translate, and not to a line of its catalog. @returns {Wording} */
  translationWording() {
    const ofCells = withAcceptButton(() => this.printRequest())["outdated-translation"];
    return {
      any: (problem) => {
        if (!problem.file?.endsWith(".po") || problem.code === "invalid-catalog") return {};
        const advice = problem.excess ? howMuchShorter(problem) : problem.hint;
        return { hint: [advice, " ", this.translateLink()], place: false };
      },
      "missing-translation": () => ({ hint: this.translateLink() }),
      "outdated-translation": (problem) =>
        isOutdatedCell(problem) ? ofCells(problem) : { hint: this.translateLink() },
    };
  }

  translateLink() {
    return link(viewAddress("translate", this.kit.id, this.choices.lang), "next", "Open Translate");
  }

  /** Returns a chip for each choice under "More choices" that is in effect. Pressing it takes the choice back. */
  hiddenChoices() {
    const { kit, choices } = this;
    const { booklet, bleed, cutter } = printerRequest(this.printer);
    /** @param {string} words @param {() => unknown} reset */
    const chip = (words, reset) =>
      button("chip", "close", words, reset, { title: "Take this choice back", "data-in-effect": true });
    const options = kit.options.slice(this.openOptionCount).map(({ name, default: usual }) => {
      const { [name]: value, ...others } = choices.options;
      const isChanged = value !== undefined && value !== String(this.preset?.defaults[name] ?? usual);
      return isChanged && chip(`${labelFor(name)}: ${value}`, () => this.change({ options: others }, true));
    });
    return [
      choices.only && chip(`Only ${labelFor(choices.only)}`, () => this.change({ only: "" }, true)),
      options,
      booklet && chip("Rulebook as a booklet", () => this.changePrinter({ booklet: false })),
      bleed && chip("With bleed", () => this.changePrinter({ bleed: false })),
      cutter && chip("For a Silhouette", () => this.changePrinter({ cutter: null })),
    ];
  }
}
