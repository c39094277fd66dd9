// The twelve drawings of a manifesto: drawing them, their verdicts, and the other rules that fit them.

import { button } from "./controls.js";
import { fillIfChanged, h, isSame } from "./dom.js";
import { draft as storedDraft } from "./drafts.js";
import { isDrawn } from "./manifesto-draft.js";
import { MANIFESTO_WORDING, OR_ON_PAPER } from "./manifesto-wording.js";
import { notice, noticeArea, problemList, toast } from "./problems.js";
import { cancel, request } from "./server.js";
import { drawingPicture, openSketchDialog, VERDICT_NAMES } from "./sketch.js";

/**
 * @typedef {object} DrawJob
 * @property {string} label
 * @property {"composing/draw" | "composing/repair"} action
 * @property {string} rule
 * @property {string} world
 * @property {number} [index] The one drawing to replace. Without it, all that are not pinned are replaced.
 */

const PER_SIDE = 6;
const INDEXES = [...Array(2 * PER_SIDE).keys()];

/** @param {number} index */
export const nameOf = (index) => (index < PER_SIDE ? `Original ${index + 1}` : `Fake ${index - PER_SIDE + 1}`);

/** @param {number} index @returns {Verdict["verdict"]} */
export const wantedVerdict = (index) => (index < PER_SIDE ? "original" : "fake");

/** Returns the Originals beside the Fakes. @param {HTMLElement[]} tiles */
export function twelveTiles(tiles) {
  /** @param {string} title @param {string} subtitle @param {HTMLElement[]} own */
  const side = (title, subtitle, own) =>
    h("section", {}, h("h2", {}, title, h("small", {}, subtitle)), h(".tiles", {}, own));
  return h(
    ".drawings",
    {},
    side("Originals", "follow the rule", tiles.slice(0, PER_SIDE)),
    side("Fakes", "break it", tiles.slice(PER_SIDE)),
  );
}

export class PuzzleEditor {
  /** @type {DrawJob[]} The first is running, and each of the others starts from the result of the one before. */
  jobs = [];
  /** @type {{job: DrawJob, twelve: Drawing[], answer: Answer<"composing/draw">} | null} The last draw, if it failed. */
  failure = null;
  /** @type {{puzzle: Puzzle | null, answer?: Answer<"composing/review">}} */
  review = { puzzle: null };
  tiles = INDEXES.map((index) => this.createTile(index));
  drawings = twelveTiles(this.tiles.map(({ element }) => element));
  problems = noticeArea("alert");
  findings = h(".problems.findings", { role: "status" });

  /** @param {import("./manifesto-draft.js").ManifestoDraft} draft */
  constructor(draft) {
    this.draft = draft;
    /** @type {Draft<{strokes: Record<number, Stroke[]>, open: number | null}>} Unfinished sketches, by index. */
    this.sketches = storedDraft(`${draft.name} sketches`, { strokes: {}, open: null });
    draft.addEventListener("replace", () => {
      cancel("draw");
      Object.assign(this, { jobs: [], failure: null });
    });
  }

  /** The buttons are made once, because a click is lost if its button is replaced while it is held. @param {number} index */
  createTile(index) {
    /** @param {string} verb */
    const label = (verb) => ({ "aria-label": `${verb} ${nameOf(index)}`, title: verb });
    const redraw = button(
      "tool",
      "redraw",
      "",
      () => this.draw({ label: `Redraw ${nameOf(index)}`, index }),
      label("Redraw"),
    );
    const pin = button("tool", "pin", "", () => this.togglePin(index), label("Pin"));
    const sketch = button("tool", "pen", "", () => this.openSketch(index), label("Sketch"));
    const picture = h("div");
    return { redraw, pin, picture, element: h("figure", {}, picture, h("figcaption", {}, redraw, pin, sketch)) };
  }

  /** Draws for the typed rule. A new draw of all the drawings replaces the waiting jobs. @param {Partial<DrawJob>} [job] */
  draw(job = {}) {
    const { rule, world } = this.draft.manifesto;
    if (job.index === undefined) this.jobs = [];
    this.jobs.push({ label: "Draw", action: "composing/draw", rule: rule.trim(), world: world.trim(), ...job });
    this.failure = null;
    if (this.jobs.length === 1) this.runJob();
    this.show();
  }

  /** @returns {Promise<void>} */
  async runJob() {
    const [job] = this.jobs;
    const { puzzle, kept: pinned } = this.draft.manifesto;
    const kept = job.index === undefined ? pinned : INDEXES.filter((each) => each !== job.index);
    const seed = puzzle.seed + Number(puzzle.rule === job.rule);
    const answer = await request(job.action, { ...job, seed, kept, twelve: puzzle.twelve }, "draw");
    if (!answer) return;
    const now = this.draft.manifesto;
    // The author has pinned or sketched meanwhile, and that must stay.
    const isOutdated = now.puzzle !== puzzle || now.kept.some((each) => !kept.includes(each));
    if (!isOutdated) {
      this.jobs.shift();
      if (answer.problems || !answer.puzzle) this.failure = { job, twelve: puzzle.twelve, answer };
      else this.draft.change(job.label, { puzzle: { ...puzzle, ...answer.puzzle } });
    }
    this.jobs = this.jobs.filter(({ index }) => index === undefined || !now.kept.includes(index));
    if (this.jobs.length) this.runJob();
    this.show();
  }

  /** @param {number} index */
  togglePin(index) {
    const { kept } = this.draft.manifesto;
    if (kept.includes(index))
      this.draft.change(`Unpin ${nameOf(index)}`, { kept: kept.filter((each) => each !== index) });
    else
      this.draft.change(`Pin ${nameOf(index)}`, {
        kept: INDEXES.filter((each) => each === index || kept.includes(each)),
      });
  }

  show() {
    const { manifesto } = this.draft;
    const { rule, world, puzzle } = manifesto;
    if (this.failure && !isSame([rule.trim(), world.trim()], [this.failure.job.rule, this.failure.job.world]))
      this.failure = null;
    const toReview = isDrawn(manifesto) && puzzle.rule ? puzzle : null;
    if (!isSame(toReview, this.review.puzzle)) this.startReview(toReview);
    const misfits = this.misfits();
    for (const index of INDEXES) this.showTile(index, misfits.get(index));
    this.drawings.ariaBusy = String(this.jobs.length > 0);
    const problems = this.failure?.answer.problems ?? this.faultsWithoutDrawings();
    fillIfChanged(this.problems, problems, () => problems.map((problem) => this.drawProblem(problem)));
    const shown = [
      this.review.answer,
      Boolean(toReview),
      [...misfits],
      this.jobs.length > 0,
      this.note(),
      Boolean(this.failure),
    ];
    fillIfChanged(this.findings, shown, () => this.findingNotices(misfits));
  }

  /** Returns why the rule that was read from a pack could not be drawn. */
  faultsWithoutDrawings() {
    const { manifesto, saved } = this.draft.state;
    const isAsSaved = saved?.manifesto.rule === manifesto.rule && saved.manifesto.world === manifesto.world;
    return isAsSaved && !manifesto.puzzle.twelve.some((drawing) => drawing.length) ? saved.faults : [];
  }

  /** @param {Puzzle | null} puzzle */
  async startReview(puzzle) {
    this.review = { puzzle };
    cancel("review");
    const answer = puzzle && (await request("composing/review", { ...puzzle, kept: [] }, "review"));
    if (!answer) return;
    this.review.answer = answer;
    this.show();
  }

  /** Returns the verdicts of the drawings that are on the wrong side of the typed rule, as far as they are known. */
  misfits() {
    const { failure, review } = this;
    const { puzzle, kept } = this.draft.manifesto;
    const reviewed = review.answer && !review.answer.problems ? review.answer.verdicts : [];
    const blocking = failure && !failure.answer.problems ? failure.answer.blocking : undefined;
    /** @type {Map<number, Verdict>} */
    const misfits = new Map();
    for (const index of INDEXES) {
      const isStillPinned = kept.includes(index) && failure?.twelve[index] === puzzle.twelve[index];
      const verdict = reviewed[index] ?? (isStillPinned && blocking?.[index]);
      if (verdict && verdict.verdict !== wantedVerdict(index)) misfits.set(index, verdict);
    }
    return misfits;
  }

  /** @param {number} index @param {Verdict | undefined} misfit */
  showTile(index, misfit) {
    const { element, picture, redraw, pin } = this.tiles[index];
    const { manifesto } = this.draft;
    const [drawing, isPinned] = [manifesto.puzzle.twelve[index], manifesto.kept.includes(index)];
    fillIfChanged(picture, drawing, () => drawingPicture(drawing, nameOf(index)));
    element.classList.toggle("empty", !drawing.length);
    element.classList.toggle("wrong-side", Boolean(misfit));
    element.title = misfit?.reason ?? "";
    element.ariaBusy = String(!isPinned && this.jobs.some((job) => (job.index ?? index) === index));
    redraw.disabled = isPinned || !this.review.puzzle;
    redraw.title = isPinned ? "Unpin it to redraw it" : "Redraw";
    Object.assign(pin, {
      disabled: !drawing.length,
      ariaPressed: String(isPinned),
      title: isPinned ? "Unpin" : "Pin, so that Draw keeps it",
    });
  }

  /** A refused rule comes with a button for each sentence that would work. @param {Problem} problem */
  drawProblem(problem) {
    const key = problem.file === "world" ? "world" : "rule";
    /** @param {string} sentence */
    const use = (sentence) => {
      this.draft.change("Use a suggestion", { [key]: sentence });
      this.draw();
    };
    const offers = (problem.suggestions ?? []).map((sentence) => button("chip", null, sentence, () => use(sentence)));
    const isAmbiguous = problem.code === "ambiguous-rule";
    const hint = offers.length > 0 && h("span.chips", {}, isAmbiguous ? "Choose one:" : "This would work:", offers);
    const cause = isAmbiguous && hint ? "This can be read in more than one way." : problem.cause;
    const otherwise = problem.code === "unknown-word" && h("span", {}, OR_ON_PAPER);
    const wording = {
      ...MANIFESTO_WORDING,
      ...(hint && { [problem.code ?? ""]: () => ({ hint: [hint, otherwise] }) }),
    };
    if (this.draft.manifesto.world.trim()) {
      wording["no-drawing-found"] = () => ({ hint: "Loosen the rule, or what all twelve share." });
    }
    return problemList(
      [{ ...problem, cause: key === "world" ? `In what all twelve share: ${cause}` : cause }],
      wording,
    );
  }

  /** Returns what to say about drawings that cannot be reviewed. */
  note() {
    const { manifesto, saved } = this.draft.state;
    if (isDrawn(manifesto)) return "This manifesto has no rule, so its drawings are not checked.";
    if (!manifesto.puzzle.twelve.some((drawing) => drawing.length)) return "";
    if (saved?.faults.length && saved.manifesto.rule === manifesto.rule) {
      return "Its rule in the pack does not fit its drawings, so the pack cannot be printed. Press Draw.";
    }
    return "Press Draw to make a card for this rule. Pinned drawings stay.";
  }

  /** @param {Map<number, Verdict>} misfits @returns {Child} */
  findingNotices(misfits) {
    const { puzzle, answer } = this.review;
    if (this.jobs.length || this.failure?.answer.problems) return null;
    if (misfits.size) return this.misfitNotice(misfits);
    if (!puzzle) return this.note() && notice("warn", this.note());
    if (!answer) return h("p.notice", {}, "Looking for other rules that fit…");
    if (answer.problems) return problemList(answer.problems, MANIFESTO_WORDING);
    const reading = h("span.reading", {}, " The rule is read as: ", h("b", {}, answer.reading));
    if (!answer.rivals.length)
      return h("div", { title: answer.claim }, notice("good", "This puzzle is fair.", reading));
    const rivals = h(
      "ul",
      {},
      answer.rivals.map((rival) => h("li", {}, rival)),
    );
    const repair = button("main", "wand", "Fix it", () => this.draw({ label: "Fix it", action: "composing/repair" }));
    return notice("warn", "A player could take these for another rule:", h(".bar", {}, rivals, repair));
  }

  /** @param {Map<number, Verdict>} misfits */
  misfitNotice(misfits) {
    const items = [...misfits].map(([index, { verdict, reason }]) =>
      h("li", {}, `${nameOf(index)} is ${VERDICT_NAMES[verdict]}. ${reason}`),
    );
    const replace = () => {
      this.draft.change("Unpin the marked drawings", {
        kept: this.draft.manifesto.kept.filter((each) => !misfits.has(each)),
      });
      this.draw();
    };
    const bar = h(".bar", {}, h("ul", {}, items), button("main", "wand", "Unpin and draw", replace));
    return notice("bad", `The marked ${misfits.size > 1 ? "drawings do" : "drawing does"} not fit this rule.`, bar);
  }

  /** The dialog opens again after a reload. */
  resumeSketch() {
    if (this.sketches.open !== null) this.openSketch(this.sketches.open);
  }

  /** @param {number} index */
  openSketch(index) {
    const { draft, sketches } = this;
    if (!draft.manifesto.rule.trim()) return toast("warn", "Type a rule first, so that your sketch can be judged.");
    const title = `Sketch ${nameOf(index)}`;
    /** @param {Stroke[]} strokes */
    const onChange = (strokes) =>
      Object.assign(sketches, { strokes: { ...sketches.strokes, [index]: strokes } }).persist();
    /** @param {Drawing} drawing */
    const onUse = (drawing) => {
      const { puzzle, kept } = draft.manifesto;
      const pinned = INDEXES.filter((each) => each === index || kept.includes(each));
      onChange([]);
      draft.change(title, { puzzle: { ...puzzle, twelve: puzzle.twelve.with(index, drawing) }, kept: pinned });
    };
    const { rule, puzzle } = draft.manifesto;
    const task = { rule, current: puzzle.twelve[index], strokes: sketches.strokes[index] ?? [], onChange, onUse };
    Object.assign(sketches, { open: index }).persist();
    const element = openSketchDialog(title, { ...task, wanted: wantedVerdict(index) });
    element.addEventListener("close", () => Object.assign(sketches, { open: null }).persist());
  }
}
