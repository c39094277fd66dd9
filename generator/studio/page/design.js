// The Design view: one piece of a kit, made again whenever one of the kit's files is saved.

import {
  button,
  checkbox,
  facePictures,
  field,
  icon,
  link,
  optionFields,
  optionsKeptFor,
  presetChoice,
  select,
  viewAddress,
} from "./controls.js";
import { debounce, fill, fillIfChanged, h, setTitle } from "./dom.js";
import { draft } from "./drafts.js";
import { INKS, printerDraft, printerRequest } from "./printer.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, downloadZip, request, watch } from "./server.js";

/** @typedef {PieceChoice & {ink: string, proof: boolean}} DesignChoices */

export class DesignView {
  title = h("h1");
  partField = h(".fields");
  kitFields = h(".fields");
  pieceSelect = select([], "", (id) => this.change({ id }));
  piecePicker = h(
    ".actions",
    { hidden: true },
    button("quiet", "back", "", () => this.stepPiece(-1), { "aria-label": "Previous piece" }),
    this.pieceSelect,
    button("quiet", "next", "", () => this.stepPiece(1), { "aria-label": "Next piece" }),
  );
  preview = h(".preview");
  problems = noticeArea("status");
  /** Whether secret fronts are shown. It is not kept, so that each visit starts without spoilers. */
  reveal = false;
  revealField = field(
    "Show secret fronts",
    checkbox(false, (reveal) => {
      this.reveal = reveal;
      this.refresh();
    }),
    "This part is secret.",
  );

  /** @param {Route} route @param {Kit} kit */
  constructor(route, kit) {
    this.route = route;
    this.kit = kit;
    /** @type {DesignChoices} */
    const defaults = { preset: null, part: "", id: "", ink: "colour", proof: false, options: {}, lang: null };
    this.choices = draft(`design ${kit.folder}`, defaults);
    this.checkSoon = debounce(() => this.checkKit(), 400, route.signal);
    this.revealField.hidden = true;
    this.pieceSelect.ariaLabel = "Piece";
  }

  start() {
    this.showKitFields(this.kit);
    watch(this.kit.id, this.route.signal, () => this.refresh());
    return h(".columns", {}, this.sidebar(), this.content());
  }

  sidebar() {
    const guesses = sessionStorage.getItem(this.kit.id);
    const proofBox = checkbox(this.choices.proof, (proof) => this.change({ proof }));
    return h(
      "aside",
      {},
      link("#design", "back", "Your kits"),
      this.title,
      h("small", {}, "Watching ", h("code", {}, this.kit.folder)),
      this.partField,
      this.revealField,
      this.kitFields,
      field("Show the cut and the safe area", proofBox),
      guesses && h("details", { open: true }, h("summary", {}, "How your sheet was used"), h("pre", {}, guesses)),
    );
  }

  content() {
    const print = h("a.button.quiet", { href: viewAddress("print", this.kit.id) }, icon("print"), "Print…");
    const download = button("main", "download", "Download all (ZIP)", () => this.downloadKit());
    const bar = h(".bar.top", {}, this.piecePicker, h(".actions.end", {}, print, download));
    return h(".content", {}, bar, h(".split", {}, this.preview, this.problems));
  }

  /** @param {KitSummary} summary */
  showKitFields(summary) {
    const { title, presets, options, languages } = summary;
    const { choices } = this;
    setTitle(this.title, title);
    fillIfChanged(this.kitFields, [presets, choices.preset, options, languages], () => {
      /** @type {Choice[]} */
      const translations = languages.slice(1).map(({ code, name }) => [code, name]);
      /** @type {Choice[]} */
      const languageChoices = [["", "As written"], ...translations, ["pseudo", "40% longer"]];
      const language = select(languageChoices, choices.lang ?? "", (lang) => this.change({ lang: lang || null }));
      const inks = select(INKS, choices.ink, (ink) => this.change({ ink }));
      const preset = presets.find(({ name }) => name === choices.preset);
      return [
        presetChoice(presets, choices.preset, (name) =>
          this.change({ preset: name, options: optionsKeptFor(summary, name, choices.options) }),
        ),
        optionFields(options, preset, choices.options, (name, value) =>
          this.change({ options: { ...choices.options, [name]: value } }),
        ),
        h(".pair", {}, field("Ink", inks), field("Language", language)),
      ];
    });
  }

  /** @param {Record<string, string>} parts The title of each part. @param {string[]} ids
   * @param {boolean} isHidden Whether the part is secret, so that an id could be a spoiler. */
  showPieceChoices(parts, ids, isHidden) {
    const partSelect = () => select(Object.entries(parts), this.choices.part, (part) => this.change({ part }));
    fillIfChanged(this.partField, parts, () => field("Part", partSelect()));
    const options = ids.map((id, index) =>
      h("option", { value: id, selected: id === this.choices.id }, isHidden ? String(index + 1) : id),
    );
    fill(this.pieceSelect, options);
    this.piecePicker.hidden = ids.length < 2;
  }

  /** @param {1 | -1} step */
  stepPiece(step) {
    const { options, selectedIndex, length } = this.pieceSelect;
    this.change({ id: options[(selectedIndex + step + length) % length]?.value ?? "" });
  }

  /** @param {Partial<DesignChoices>} changes */
  change(changes) {
    Object.assign(this.choices, changes).persist();
    this.refresh();
  }

  kitRequest() {
    return { kit: this.kit.id, ...this.choices };
  }

  /** Shows the chosen piece. If it has problems, they are shown beside the last good picture. */
  async refresh() {
    cancel("background");
    const answer = await request("designing/preview_piece", { ...this.kitRequest(), reveal: this.reveal }, "view");
    if (!answer) return;
    this.preview.classList.toggle("stale", Boolean(answer.problems));
    if (answer.problems) {
      if (!this.preview.children.length) {
        fill(this.preview, h("p", {}, "The first piece will show here once the problems are fixed."));
      }
      return fill(this.problems, problemList(answer.problems));
    }
    const { part, id } = Object.assign(this.choices, answer.chosen);
    this.showKitFields(answer.kit);
    this.showPieceChoices(answer.parts, answer.ids, answer.is_hidden);
    this.revealField.hidden = !(answer.is_hidden || this.reveal);
    const note =
      answer.is_hidden && h("p", {}, icon("hidden"), " The front is secret. To see it, choose “Show secret fronts”.");
    fill(this.preview, facePictures(answer.faces, `${answer.parts[part]} ${id}`, answer.is_hidden), note);
    fill(this.problems, h("p", {}, "Checking the rest of the kit…"));
    this.checkSoon();
  }

  async checkKit() {
    const answer = await request("designing/check_kit", this.kitRequest(), "background");
    if (!answer) return;
    const problems = answer.problems ? answer.problems : answer.warnings;
    fill(this.problems, problems.length ? problemList(problems) : notice("good", "The whole kit builds."));
  }

  async downloadKit() {
    const body = { ...printerRequest(printerDraft(this.route.overview)), ...this.kitRequest() };
    const answer = await request("printing/prepare_kit", body, "export");
    if (!answer) return;
    if (answer.problems) return fill(this.problems, problemList(answer.problems));
    downloadZip(answer);
    // The request has cancelled any check that was running.
    this.checkSoon();
  }
}
