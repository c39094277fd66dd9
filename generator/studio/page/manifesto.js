// The view that writes a manifesto: its rule, its card's texts, and saving it to a pack.

import { RuleBox } from "./completion.js";
import { button, collapsed, dialog, facePictures, field, icon, input, labelFor, select, textarea } from "./controls.js";
import { fill, h } from "./dom.js";
import { draft } from "./drafts.js";
import { packList } from "./packs.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { PuzzleEditor, ruleAndWorld } from "./puzzle.js";
import { cancel, request, requestToCompletion } from "./server.js";

/** @typedef {{was_called?: string, version?: null}} SaveDecisions The user's answers to a save's questions. */

const EXAMPLES = [
  "some triangle is inside a circle",
  "exactly 3 dots",
  "every figure is black",
  "more circles than squares",
  "some line touches a star",
];
const LEVELS = ["basic", "intermediate", "advanced"];
const DIFFICULTIES = ["very-easy", "easy", "medium", "difficult", "very-difficult"];
const SPOKEN_HINTS = ["A subtle hint", "A clearer hint", "A plain hint"];

/** @returns {Omit<ManifestoDraft, "pack" | "versions">} */
const blankManifesto = () => ({
  rule: "",
  world: "",
  seed: 0,
  twelve: [],
  kept: [],
  drawnFor: "",
  name: "",
  level: "",
  difficulty: "",
  estimate: null,
  hint: "",
  tip: "",
  spoken: [],
  written: { hint: "", tip: "", spoken: [] },
  was_called: "",
  was_in: "",
  sketches: {},
  sketching: null,
  unsaved: false,
});

/** @param {string} name */
const withYamlSuffix = (name) => (/\.ya?ml$/i.test(name) ? name : `${name}.yaml`);

/** @param {Vocabulary} vocabulary */
function openVocabulary(vocabulary) {
  const sections = Object.entries(vocabulary).map(([title, meanings]) => {
    const items = Object.entries(meanings).map(([word, meaning]) => [h("dt", {}, word), h("dd", {}, meaning)]);
    return [h("h2", {}, title), h("dl", {}, items)];
  });
  dialog("All the words", h(".stack", {}, sections));
}

export class ManifestoView {
  /** @type {Packs} */
  packs = {};
  /** @type {Vocabulary} */
  vocabulary = {};
  /** @type {Record<string, string>} The meaning of each word, whatever its class. */
  meanings = {};
  /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} The boxes of the hint, the tip and the spoken hints. */
  hintBoxes = [];
  /** @type {(HTMLOptionElement | null)[]} The first choices of the level and the difficulty, which leave them open. */
  defaultGrades = [];
  isSaving = false;
  ruleForm = h("form.rule");
  cardFields = h(".stack");
  saveStatus = noticeArea("status");
  savedCard = h(".saved-card");
  packSections = h(".stack");

  /** @param {Route} route */
  constructor(route) {
    this.route = route;
    /** @type {ManifestoDraft} */
    const defaults = { ...blankManifesto(), pack: "my-manifestos.yaml", versions: {} };
    this.draft = draft(`manifesto ${route.overview.folder}`, defaults);
    this.puzzle = new PuzzleEditor(this.draft, (changes) => this.change(changes));
  }

  start() {
    this.ruleForm.addEventListener("submit", (event) => {
      event.preventDefault();
      // Drawing the same rule again gives other drawings.
      this.puzzle.draw({ seed: this.draft.seed + (this.isDrawn() ? 1 : 0) });
    });
    this.showPacks();
    this.showManifesto();
    if (this.draft.sketching !== null) this.puzzle.openSketch(this.draft.sketching);
    const actions = h(
      ".actions",
      {},
      button("quiet", null, "All the words", () => openVocabulary(this.vocabulary)),
      button("quiet", "plus", "New", () => this.replaceManifesto({})),
    );
    const bar = h(".bar", {}, h("h1", {}, "Write a manifesto"), actions);
    return h(
      ".columns.reversed",
      {},
      h(".content", {}, bar, this.ruleForm, this.puzzle.drawings, this.puzzle.findings),
      h("aside", {}, h("h2", {}, "The card"), this.cardFields, this.saveStatus, this.savedCard, this.packSections),
    );
  }

  /** Returns whether the drawings were made for the rule and the world that are typed now. */
  isDrawn() {
    return this.draft.drawnFor === ruleAndWorld(this.draft);
  }

  /**
   * Changes the draft, and marks it as unsaved unless the changes say otherwise.
   * @param {Partial<ManifestoDraft>} changes
   */
  change(changes) {
    Object.assign(this.draft, { unsaved: true }, changes).persist();
    this.savedCard.classList.toggle("stale", this.draft.unsaved);
    if (this.draft.unsaved) this.saveStatus.querySelector(".good")?.remove();
    this.showDefaults();
  }

  showManifesto() {
    this.showRuleForm();
    this.showCardFields();
    this.showSavedCard();
    this.puzzle.review();
  }

  showRuleForm() {
    const ruleAttributes = { required: true, placeholder: EXAMPLES[0] };
    const worldAttributes = { placeholder: "Optional, such as: some circle" };
    const ruleBox = new RuleBox(this.draft.rule, this.meanings, (rule) => this.change({ rule }), ruleAttributes);
    const worldBox = new RuleBox(this.draft.world, this.meanings, (world) => this.change({ world }), worldAttributes);
    const examples = EXAMPLES.map((rule) => button("chip", null, rule, () => this.drawExample(rule, ruleBox)));
    fill(
      this.ruleForm,
      h(".grow", {}, field("The secret rule", ruleBox.input), ruleBox.list),
      h("div", {}, field("What all twelve share", worldBox.input), worldBox.list),
      h("button.main", {}, icon("wand"), "Draw"),
      h(".chips", {}, h("small", {}, "Try:"), examples),
    );
  }

  /** @param {string} rule @param {RuleBox} ruleBox */
  drawExample(rule, ruleBox) {
    const losesWork = this.draft.unsaved && this.draft.kept.length > 0;
    if (losesWork && !confirm("The drawings that you have kept are not saved. Discard them?")) return;
    ruleBox.input.value = rule;
    this.change({ rule, kept: [] });
    this.puzzle.draw();
  }

  showCardFields() {
    const { draft } = this;
    const nameBox = input(draft.name, (name) => this.change({ name }));
    const levelSelect = select(["", ...LEVELS], draft.level, (level) => this.change({ level }));
    const difficultySelect = select(["", ...DIFFICULTIES], draft.difficulty, (difficulty) =>
      this.change({ difficulty }),
    );
    const packBox = input(draft.pack, (pack) => this.change({ pack }));
    const hintBox = textarea(draft.hint, (hint) => this.change({ hint }), { rows: 2 });
    const tipBox = textarea(draft.tip, (tip) => this.change({ tip }), { rows: 2 });
    const changeSpoken = () => this.change({ spoken: spokenBoxes.map((box) => box.value) });
    /** @type {HTMLInputElement[]} */
    const spokenBoxes = SPOKEN_HINTS.map((_, index) => input(draft.spoken[index] ?? "", changeSpoken));
    const spokenFields = spokenBoxes.map((box, index) => field(SPOKEN_HINTS[index], box));
    this.defaultGrades = [levelSelect, difficultySelect].map((each) => each.querySelector("option"));
    this.hintBoxes = [hintBox, tipBox, ...spokenBoxes];
    this.showDefaults();
    fill(
      this.cardFields,
      field("Name", nameBox),
      h(".pair", {}, field("Level", levelSelect), field("Difficulty", difficultySelect)),
      field("Written Hint", hintBox),
      collapsed("The Gallerist’s tip and spoken hints", field("Tip", tipBox), spokenFields),
      field("Pack", packBox, "A file in the studio’s folder."),
      button("main", "save", "Save to the pack", () => this.save()),
    );
  }

  /** Shows in each empty box what kitpress prints if the author gives nothing. */
  showDefaults() {
    const { hint, tip, spoken = [] } = this.draft.written ?? {};
    const defaults = [hint, tip, ...spoken];
    for (const [index, box] of this.hintBoxes.entries()) box.placeholder = defaults[index] ?? "";
    const { estimate, level, twelve } = this.draft;
    const unknown = twelve.length ? "Default" : "Estimate";
    const grades = [estimate?.level, estimate?.difficulty].map((id) => (id ? `Estimate: ${labelFor(id)}` : unknown));
    if (level) grades[1] = "As for the level";
    for (const [index, option] of this.defaultGrades.entries()) option?.replaceChildren(grades[index]);
  }

  async showSavedCard() {
    const { was_in: pack, was_called: name } = this.draft;
    cancel("card");
    if (!pack || this.route.signal.aborted) return fill(this.savedCard);
    const answer = await request("composing/card", { pack, name }, "card");
    this.savedCard.classList.toggle("stale", this.draft.unsaved);
    if (!answer) return;
    if (answer.problems) return fill(this.savedCard, problemList(answer.problems));
    const heading = h("h2", {}, "As it will print", h("small", {}, "Save to see your changes."));
    fill(this.savedCard, heading, facePictures(answer.faces.slice(0, 1), "The saved card"));
  }

  async showPacks() {
    const answer = await requestToCompletion("composing/list_packs", {});
    this.packs = answer.problems ? {} : answer.packs;
    if (!answer.problems) this.vocabulary = answer.words;
    Object.assign(this.meanings, ...Object.values(this.vocabulary));
    const sections = packList(this.route.overview, this.packs, (pack, name) => this.reopen(pack, name));
    fill(this.packSections, sections);
  }

  /** @param {string} pack @param {string} name */
  async reopen(pack, name) {
    const answer = await request("composing/reopen", { pack, name }, "reopen");
    if (!answer) return;
    if (answer.problems) return fill(this.saveStatus, problemList(answer.problems));
    const { version, ...manifesto } = answer;
    this.replaceManifesto({ ...manifesto, pack, was_called: name, was_in: pack, versions: { [pack]: version } });
  }

  /** @param {Partial<ManifestoDraft>} manifesto */
  replaceManifesto(manifesto) {
    const { unsaved, rule, name, hint } = this.draft;
    if (this.isSaving) return;
    if (unsaved && (rule || name || hint) && !confirm("This manifesto is not saved. Discard it?")) return;
    const fields = { ...blankManifesto(), ...manifesto };
    this.change({ ...fields, drawnFor: ruleAndWorld(fields), unsaved: false });
    fill(this.saveStatus);
    this.showManifesto();
  }

  /** @param {SaveDecisions} decisions @returns {SaveManifestoRequest} */
  saveRequest(decisions) {
    const { draft } = this;
    const pack = withYamlSuffix(draft.pack.trim());
    // A gap before a spoken hint that the author wrote gets the default, so that each hint keeps its place.
    const typed = draft.spoken.slice(0, draft.spoken.findLastIndex(Boolean) + 1);
    return {
      ...draft,
      pack,
      name: draft.name.trim(),
      spoken: typed.map((text, index) => text || draft.written?.spoken[index] || ""),
      was_called: draft.was_in === pack ? draft.was_called : "",
      version: draft.versions[pack] ?? this.packs[pack]?.version ?? "",
      ...decisions,
    };
  }

  /** @param {SaveDecisions} decisions @returns {Promise<void>} */
  async save(decisions = {}) {
    if (this.isSaving) return;
    if (!this.isDrawn()) return fill(this.saveStatus, notice("warn", "Draw this rule first."));
    const body = this.saveRequest(decisions);
    const { pack, name, was_called } = body;
    /** @param {string} label @param {SaveDecisions} decision */
    const choice = (label, decision) => button("quiet", null, label, () => this.save({ ...decisions, ...decision }));

    const isRenamed = name && was_called && name !== was_called;
    if (isRenamed && decisions.was_called === undefined) {
      const choices = h(".chips", {}, choice("Keep both", { was_called: "" }), choice("Replace it", { was_called }));
      return fill(this.saveStatus, notice("warn", `This was saved as “${was_called}”.`, choices));
    }

    const draftWhenSent = JSON.stringify(this.draft);
    this.isSaving = true;
    const answer = await requestToCompletion("composing/save", body);
    this.isSaving = false;
    if (answer.problems && answer.changed) {
      const advice = h("p", {}, "Its other manifestos will be kept as they are now.");
      const saveAnyway = choice("Save this manifesto into it", { version: null });
      return fill(this.saveStatus, notice("warn", answer.problems[0].cause, advice, saveAnyway));
    }
    if (answer.problems) return fill(this.saveStatus, problemList(answer.problems));

    const unsaved = JSON.stringify(this.draft) !== draftWhenSent;
    this.change({ was_called: name, was_in: pack, unsaved, versions: { [pack]: answer.version } });
    const note = unsaved && h("p", {}, "What you have changed since is not saved yet.");
    fill(this.saveStatus, notice("good", `Saved in ${pack}.`, note));
    this.showPacks();
    this.showSavedCard();
  }
}
