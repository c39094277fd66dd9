// The view that writes a manifesto: its rule, above its drawings and beside its card.

import { RuleBox } from "./completion.js";
import { ask, button, dialog, field, icon } from "./controls.js";
import { h } from "./dom.js";
import { CardPanel } from "./manifesto-card.js";
import { isDrawn, ManifestoDraft } from "./manifesto-draft.js";
import { openPackList, openPrintDialog } from "./packs.js";
import { toast } from "./problems.js";
import { PuzzleEditor } from "./puzzle.js";
import { request, watch } from "./server.js";
import { openSheetDialog } from "./sheet-of-twelve.js";
import { startTrial } from "./try-it.js";

const EXAMPLES = [
  "some triangle is inside a circle",
  "exactly 3 dots",
  "every figure is black",
  "more circles than squares",
  "some line touches a star",
];

/** @param {Vocabulary} vocabulary */
function openVocabulary(vocabulary) {
  const sections = Object.entries(vocabulary).map(([title, meanings]) => {
    const items = Object.entries(meanings).map(([word, meaning]) => [h("dt", {}, word), h("dd", {}, meaning)]);
    return [h("h2", {}, title), h("dl", {}, items)];
  });
  dialog("All the words", h(".stack", {}, sections));
}

export class ManifestoView {
  /** @type {Vocabulary} */
  vocabulary = {};
  /** @type {Record<string, string>} The meaning of each word, whatever its class. */
  meanings = {};

  /** @param {Route} route */
  constructor(route) {
    this.route = route;
    const draft = new ManifestoDraft(route);
    this.draft = draft;
    this.puzzle = new PuzzleEditor(draft);
    this.card = new CardPanel(draft, route.signal, () => Boolean(this.puzzle.failure));
    this.ruleBox = new RuleBox(this.meanings, (rule) => draft.change("Type the rule", { rule }, true), {
      required: true,
      placeholder: EXAMPLES[0],
    });
    this.worldBox = new RuleBox(this.meanings, (world) => draft.change("Type what they share", { world }, true), {
      placeholder: "Optional, such as: some circle",
    });
  }

  start() {
    const { draft, puzzle, route } = this;
    const content = h(
      ".content.compact",
      {},
      this.toolbar(),
      this.ruleForm(),
      puzzle.problems,
      puzzle.drawings,
      puzzle.findings,
    );
    const element = h(".columns.reversed", {}, content, this.card.element());
    draft.addEventListener("change", () => this.show(), { signal: route.signal });
    this.show();
    this.loadWords();
    watch("", route.signal, () => draft.sync());
    puzzle.resumeSketch();
    return element;
  }

  toolbar() {
    const { draft, route } = this;
    const actions = [
      button("quiet", "plus", "New", async () => (await draft.mayReplace()) && draft.startNew("New manifesto", {})),
      button("quiet", "open", "My packs", () => openPackList(route, draft, (pack) => this.print(pack))),
      button("quiet", "camera", "Draw on paper", () => openSheetDialog(route, draft, this.puzzle)),
      button("quiet", "play", "Try it", () => this.tryIt()),
      button("quiet", "print", "Print…", () => this.print(draft.pack)),
    ];
    return h(".bar", {}, h("h1", {}, "Write a manifesto"), h(".actions", {}, actions));
  }

  ruleForm() {
    const { ruleBox, worldBox } = this;
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.card.clearSaveProblems();
      this.puzzle.draw();
    };
    const examples = EXAMPLES.map((rule) => button("chip", null, rule, () => this.drawExample(rule)));
    return h(
      "form.rule",
      { onsubmit },
      h(".grow", {}, field("The secret rule", ruleBox.input), ruleBox.list),
      h("div", {}, field("What all twelve share", worldBox.input), worldBox.list),
      h("button.main", {}, icon("wand"), "Draw"),
      button("quiet", null, "All the words", () => openVocabulary(this.vocabulary)),
      h(".chips", {}, h("small", {}, "Examples:"), examples),
    );
  }

  show() {
    this.ruleBox.input.value = this.draft.manifesto.rule;
    this.worldBox.input.value = this.draft.manifesto.world;
    this.puzzle.show();
    this.card.show();
  }

  async loadWords() {
    const answer = await request("composing/words", {}, "words");
    if (answer && !answer.problems) this.vocabulary = answer.words;
    Object.assign(this.meanings, ...Object.values(this.vocabulary));
  }

  /** An example is a new manifesto, so that saving it cannot replace the one that was open. @param {string} rule */
  async drawExample(rule) {
    if (!(await this.draft.mayReplace())) return;
    this.draft.startNew("Start from an example", { rule });
    this.puzzle.draw();
  }

  tryIt() {
    const { manifesto } = this.draft;
    if (!manifesto.rule.trim() || !isDrawn(manifesto)) return toast("warn", "Type a rule and press Draw first.");
    startTrial(this.route, manifesto);
  }

  /** A pack prints as it is saved, so the author is asked about changes that are not. @param {string} pack */
  async print(pack) {
    const { draft } = this;
    await draft.sync();
    const exists = pack in draft.packs;
    if (draft.isUnsaved && pack === draft.pack) {
      const answers = exists ? ["Print without it", "Save and print"] : ["Save and print"];
      const details = "Only what is saved in the pack is printed.";
      const answer = await ask("Your work on this manifesto is not saved.", details, ...answers);
      if (!answer || (answer === "Save and print" && !(await this.card.save()))) return;
    } else if (!exists) {
      return toast("warn", "There is nothing to print yet.", " Draw a manifesto, and save it to the pack.");
    }
    openPrintDialog(this.route, draft, pack);
  }
}
