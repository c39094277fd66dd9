// The Try it view: a player sketches against a hidden rule, gets the judge's verdicts, and then sorts fresh drawings.

import { ask, button, labelFor, plural } from "./controls.js";
import { fill, h } from "./dom.js";
import { draft } from "./drafts.js";
import { LEVELS } from "./manifesto-card.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { wantedVerdict } from "./puzzle.js";
import { request } from "./server.js";
import { drawingPicture, SketchPad, VERDICT_NAMES } from "./sketch.js";

/**
 * @typedef {object} Trial
 * @property {Puzzle} puzzle
 * @property {"sketching" | "sorting" | "finished"} phase
 * @property {Stroke[]} strokes The unfinished sketch.
 * @property {{drawing: Drawing, verdict: Verdict["verdict"], source: string}[]} known The judged drawings.
 * @property {number} hints How many hints have been given.
 * @property {{drawing: Drawing, verdict: Verdict["verdict"], guess: string}[]} fresh The drawings to sort.
 */

const SKETCH = "Yours";
const PILES = { original: "Originals", fake: "Fakes", ambiguous: "Too close to call" };

/** @param {Route} route @returns {Draft<{trial: Trial | null}>} */
const trialDraft = (route) => draft(`trial ${route.overview.folder}`, { trial: null });

/** The faults themselves are not shown, because they quote the rule. */
const faultyNotice = () =>
  notice("bad", "This manifesto has a problem.", " Open it under Write a manifesto to correct it.");

/** Returns whether a trial may end. It asks if that would discard sketches. @param {Trial | null} trial */
async function mayLeave(trial) {
  const hasWork = trial?.phase !== "finished" && trial?.known.some(({ source }) => source === SKETCH);
  return (
    !hasWork ||
    Boolean(await ask("Leave the rule that you are trying?", "Your sketches for it will be gone.", "Leave it"))
  );
}

/** Starts a trial of a manifesto, and shows it. @param {Route} route @param {{puzzle: Puzzle}} manifesto */
export async function startTrial(route, { puzzle }) {
  if (!(await mayLeave(trialDraft(route).trial))) return;
  const known = [{ drawing: puzzle.masterpiece, verdict: "original", source: "Masterpiece" }];
  Object.assign(trialDraft(route), {
    trial: { puzzle, phase: "sketching", strokes: [], known, hints: 0, fresh: [] },
  }).persist();
  location.hash = "#try";
}

/** @template Item @param {Item[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);

class TryItView {
  element = h(".content.compact.trial");
  status = noticeArea("alert");
  /** @type {SketchPad | null} */
  pad = null;

  /** @param {Route} route */
  constructor(route) {
    this.route = route;
    this.draft = trialDraft(route);
    addEventListener("keydown", (event) => this.pad?.handleKey(event), { signal: route.signal });
    this.show();
  }

  /** @param {Trial} trial @param {Partial<Trial>} changes */
  change(trial, changes) {
    Object.assign(trial, changes);
    this.draft.persist();
    this.show();
  }

  show() {
    const { trial } = this.draft;
    this.pad = null;
    fill(this.status);
    if (!trial) fill(this.element, this.choice());
    else fill(this.element, trial.phase === "sketching" ? this.sketching(trial) : this.sorting(trial));
  }

  /** @param {string} title @param {...Child} actions */
  bar(title, ...actions) {
    return [h(".bar", {}, h("h1", {}, title), h(".actions", {}, actions)), this.status];
  }

  choice() {
    const own = h(".stack");
    this.listOwn(own);
    const levels = LEVELS.map((level) =>
      button("quiet", "play", labelFor(level), () => this.start(request("packs/bundled_manifesto", { level }, "view"))),
    );
    const lead =
      "Sketch anything, and the judge says whether it follows a hidden rule. When you think you know the rule, sort twelve fresh drawings.";
    const spoiler = h(
      "small",
      {},
      "One is chosen at random. You will learn its rule, so it is spoiled for your table.",
    );
    const bundled = h(
      ".panel.stack",
      {},
      h("h2", {}, "One of the game’s own rules"),
      h(".actions", {}, levels),
      spoiler,
    );
    return h(".stack.narrow", {}, this.bar("Try it"), h("p.lead", {}, lead), bundled, own);
  }

  /** @param {HTMLElement} element */
  async listOwn(element) {
    const answer = await request("packs/list_packs", {}, "packs");
    const panels = Object.entries(answer && !answer.problems ? answer.packs : {}).map(([pack, { manifestos }]) => {
      const chips = manifestos
        .filter(({ rule }) => rule)
        .map(({ name }) =>
          button("chip", null, name, () => this.start(request("packs/open_manifesto", { pack, name }, "view"))),
        );
      return chips.length > 0 && h(".panel.stack", {}, h("h2", {}, pack), h(".chips", {}, chips));
    });
    fill(element, panels);
  }

  /** @param {Promise<Answer<"packs/open_manifesto"> | null>} opening */
  async start(opening) {
    const answer = await opening;
    if (!answer) return;
    const puzzle = !answer.problems && !answer.faults.length && answer.manifesto.puzzle;
    if (!puzzle) return report(this.status, answer.problems ? problemList(answer.problems) : faultyNotice());
    await startTrial(this.route, { puzzle });
    this.show();
  }

  /** @param {Trial} trial */
  async leave(trial) {
    if (!(await mayLeave(trial))) return;
    Object.assign(this.draft, { trial: null }).persist();
    this.show();
  }

  /** @param {Trial} trial */
  sketching(trial) {
    const pad = new SketchPad(trial.strokes, () => {
      trial.strokes = pad.strokes;
      this.draft.persist();
    });
    this.pad = pad;
    fill(
      pad.status,
      h("p.notice", {}, "Draw anything on the pad, and ask the judge. Originals follow the rule, and Fakes break it."),
    );
    const hintsLeft = trial.puzzle.pairs.length - trial.hints;
    const bar = this.bar(
      "Find the hidden rule",
      button("quiet", "back", "Another rule", () => this.leave(trial)),
      button("quiet", "wand", `A hint (${hintsLeft} left)`, () => this.giveHint(trial), { disabled: !hintsLeft }),
      button("quiet", "next", "I know it: sort fresh drawings", () => this.startSorting(trial)),
    );
    const judge = button("main", "good", "Ask the judge", () => this.judge(trial, pad));
    const side = h(".stack", {}, pad.element, h(".actions", {}, pad.tools), judge);
    return [bar, h(".try-columns", {}, side, h(".stack", {}, pad.status, this.piles(trial)))];
  }

  /** @param {Trial} trial */
  piles({ known }) {
    const sections = Object.entries(PILES).map(([pile, title]) => {
      const tiles = known
        .filter(({ verdict }) => verdict === pile)
        .map(({ drawing, source }) =>
          h("figure", {}, drawingPicture(drawing, `${title}: ${source}`), h("figcaption", {}, source)),
        );
      return (
        (tiles.length > 0 || pile !== "ambiguous") &&
        h("section", {}, h("h2", {}, title), h(".tiles", {}, tiles.reverse()))
      );
    });
    return h(".drawings.piles", {}, sections);
  }

  /** The judge's reason is not shown, because it names the rule. @param {Trial} trial @param {SketchPad} pad */
  async judge(trial, pad) {
    if (!pad.strokes.length)
      return fill(pad.status, notice("warn", "Draw something on the pad first. A tap makes a dot."));
    const answer = await pad.judge(trial.puzzle.rule);
    if (!answer) return;
    const { ink: drawing, verdict } = answer;
    this.change(trial, { strokes: [], known: [...trial.known, { drawing, verdict, source: SKETCH }] });
    if (this.pad)
      fill(this.pad.status, notice(verdict === "original" ? "good" : "warn", `That is ${VERDICT_NAMES[verdict]}.`));
  }

  /** A hint is an Original and a Fake that are much alike. @param {Trial} trial */
  giveHint(trial) {
    const [original, fake] = trial.puzzle.pairs[trial.hints];
    const source = `Hint ${trial.hints + 1}`;
    trial.known.push({ drawing: original, verdict: "original", source }, { drawing: fake, verdict: "fake", source });
    this.change(trial, { hints: trial.hints + 1 });
  }

  /** @param {Trial} trial */
  async startSorting(trial) {
    if (trial.fresh.length) return this.change(trial, { phase: "sorting" });
    report(this.status, h("p", {}, "Making fresh drawings…"));
    const seed = trial.puzzle.seed + 1 + Math.floor(Math.random() * 1000);
    const answer = await request("composing/fresh_drawings", { ...trial.puzzle, seed }, "view");
    if (!answer) return;
    if (answer.problems) {
      const withoutTheRule = () => ({ cause: "No fair set of drawings was found.", hint: "Try again.", place: false });
      const wording = { "rival-rule": withoutTheRule, "no-drawing-found": withoutTheRule };
      return report(this.status, problemList(answer.problems, wording));
    }
    const fresh = answer.twelve.map((drawing, index) => ({ drawing, verdict: wantedVerdict(index), guess: "" }));
    this.change(trial, { phase: "sorting", fresh: shuffled(fresh) });
  }

  /** @param {Trial} trial */
  async finish(trial) {
    const left = trial.fresh.filter(({ guess }) => !guess).length;
    if (left && !(await ask("Show the rule now?", `You have not sorted ${plural(left, "drawing")}.`, "Show it")))
      return;
    this.change(trial, { phase: "finished" });
  }

  /** @param {Trial} trial */
  sorting(trial) {
    const tiles = h(
      ".drawings.sorting",
      {},
      h(
        ".tiles",
        {},
        trial.fresh.map((_, index) => this.freshTile(trial, index)),
      ),
    );
    const columns = h(".try-columns.sorting", {}, tiles, this.piles(trial));
    if (trial.phase === "sorting") {
      const back = button("quiet", "back", "Sketch some more", () => this.change(trial, { phase: "sketching" }));
      const finish = button("main", "good", "Check, and show the rule", () => this.finish(trial));
      return [this.bar("Which follow the rule?", back, finish), columns];
    }
    const right = trial.fresh.filter(({ guess, verdict }) => guess === verdict).length;
    const sketches = trial.known.filter(({ source }) => source === SKETCH).length;
    const score = `You sorted ${right} of ${trial.fresh.length} right, after ${sketches} ${sketches === 1 ? "sketch" : "sketches"} and ${plural(trial.hints, "hint")}.`;
    const result = notice(
      right === trial.fresh.length ? "good" : "warn",
      score,
      h("p", {}, `The rule is: ${trial.puzzle.rule}`),
    );
    return [
      this.bar(
        "The rule",
        button("main", "play", "Another rule", () => this.leave(trial)),
      ),
      result,
      columns,
    ];
  }

  /** @param {Trial} trial @param {number} index */
  freshTile(trial, index) {
    const item = trial.fresh[index];
    const name = `Drawing ${index + 1}`;
    const picture = drawingPicture(item.drawing, name);
    if (trial.phase === "finished") {
      const isRight = item.guess === item.verdict;
      const caption = h(
        "figcaption",
        {},
        `${isRight ? "Yes" : item.guess ? "No" : "Not sorted"}: ${VERDICT_NAMES[item.verdict]}`,
      );
      return h(isRight ? "figure" : "figure.wrong-side", {}, picture, caption);
    }
    const buttons = ["original", "fake"].map((guess) => {
      const choose = () => {
        item.guess = guess;
        this.draft.persist();
        for (const each of buttons) each.ariaPressed = String(each === chosen);
      };
      const attributes = {
        "aria-label": `${name} is ${labelFor(guess)}`,
        "aria-pressed": String(item.guess === guess),
      };
      const chosen = button("tool", null, labelFor(guess), choose, attributes);
      return chosen;
    });
    return h("figure", {}, picture, h("figcaption", {}, buttons));
  }
}

/** @param {Route} route */
export const tryItView = (route) => new TryItView(route).element;
