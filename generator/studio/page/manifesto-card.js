// The side of the manifesto view: the card as it will print, its texts, and saving it to a pack.

import {
  ask,
  button,
  collapsed,
  facePictures,
  field,
  input,
  labelFor,
  markInvalid,
  select,
  textarea,
} from "./controls.js";
import { debounce, fill, fillIfChanged, h, isSame } from "./dom.js";
import { groupOf, isDrawn } from "./manifesto-draft.js";
import { MANIFESTO_WORDING } from "./manifesto-wording.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, request, requestToCompletion } from "./server.js";

export const LEVELS = ["basic", "intermediate", "advanced"];
const DIFFICULTIES = ["very-easy", "easy", "medium", "difficult", "very-difficult"];
const SPOKEN_HINTS = ["A subtle hint", "A clearer hint", "A plain hint"];

/** @param {PackEntry[]} entries @param {string} name */
const entryNamed = (entries, name) => entries.find((each) => each.name.toLowerCase() === name.toLowerCase());

/** @param {PackEntry[]} entries @param {string} name */
function freeName(entries, name) {
  let free = name;
  for (let number = 2; entryNamed(entries, free); number++) free = `${name} ${number}`;
  return free;
}

export class CardPanel {
  /** @type {unknown} The request whose card is shown or on its way. */
  requested = "nothing yet";
  picture = h(".card-picture");
  cardProblems = noticeArea("status");
  notices = noticeArea("status");
  oldHints = h("div", { role: "status" });
  saveProblems = noticeArea("alert");
  saveState = h("small", { role: "status" });
  packNames = h("datalist", { id: "pack-names" });

  /**
   * @param {import("./manifesto-draft.js").ManifestoDraft} draft
   * @param {AbortSignal} signal
   * @param {() => boolean} isRefused Whether Draw has been pressed for this rule, and has failed.
   */
  constructor(draft, signal, isRefused) {
    this.isRefused = isRefused;
    this.draft = draft;
    this.showCardSoon = debounce(() => this.showCard(), 250, signal);
    /** @param {string} label @param {keyof Manifesto} key */
    const typing = (label, key) => (/** @type {string} */ text) => draft.change(label, { [key]: text }, true);
    this.boxes = {
      name: input("", typing("Type the name", "name")),
      level: select(["", ...LEVELS], "", (level) => draft.change("Choose the level", { level })),
      difficulty: select(["", ...DIFFICULTIES], "", (difficulty) =>
        draft.change("Choose the difficulty", { difficulty }),
      ),
      hint: textarea("", typing("Type the Written Hint", "hint"), { rows: 2 }),
      tip: textarea("", typing("Type the tip", "tip"), { rows: 2 }),
    };
    this.spokenBoxes = SPOKEN_HINTS.map((_, index) =>
      input("", (text) =>
        draft.change("Type a spoken hint", { spoken: draft.manifesto.spoken.with(index, text) }, true),
      ),
    );
    const changePack = (/** @type {string} */ pack) => draft.update("Choose the pack", { pack }, { isTyping: true });
    this.packBox = input("", changePack, { list: this.packNames.id });
  }

  element() {
    const { boxes } = this;
    const spokenFields = this.spokenBoxes.map((box, index) => field(SPOKEN_HINTS[index], box));
    const saveButton = button("main", "save", "Save to the pack", () => this.save());
    return h(
      "aside.with-footer",
      {},
      h(
        ".stack",
        {},
        this.picture,
        field("Name", boxes.name),
        h("div", {}, field("Written Hint", boxes.hint, "State the rule: the Gallerist judges by this."), this.oldHints),
        h(".pair", {}, field("Level", boxes.level), field("Difficulty", boxes.difficulty)),
        collapsed("The Gallerist’s tip and spoken hints", field("Tip", boxes.tip), spokenFields),
        field("Pack", this.packBox, "A set of cards. Type a new name to start another."),
        this.packNames,
      ),
      h("footer", {}, this.cardProblems, this.notices, this.saveProblems, h(".bar", {}, saveButton, this.saveState)),
    );
  }

  /** The manifesto that this one was opened from or last saved as, if that is in the chosen pack. */
  get earlier() {
    const { saved } = this.draft.state;
    return saved?.pack === this.draft.pack ? saved.manifesto : null;
  }

  get entries() {
    return this.draft.packs[this.draft.pack]?.manifestos ?? [];
  }

  show() {
    const { draft } = this;
    const { manifesto, conflicts, saved, hintedRule } = draft.state;
    for (const [key, box] of Object.entries(this.boxes))
      box.value = String(manifesto[/** @type {keyof Manifesto} */ (key)]);
    for (const [index, box] of this.spokenBoxes.entries()) box.value = manifesto.spoken[index];
    this.packBox.value = draft.state.pack;
    fillIfChanged(this.packNames, Object.keys(draft.packs), () =>
      Object.keys(draft.packs).map((value) => h("option", { value })),
    );
    if (manifesto.name.trim()) markInvalid(this.boxes.name, "");
    const isSaved = this.earlier && !draft.isUnsaved;
    fill(this.saveState, isSaved ? `Saved in ${draft.pack}.` : (saved || draft.isUnsaved) && "Not saved yet.");

    const hasOwnHints = [manifesto.hint, manifesto.tip, ...manifesto.spoken].some(Boolean);
    const hasOldHints = hasOwnHints && hintedRule && isDrawn(manifesto) && hintedRule.trim() !== manifesto.rule.trim();
    fillIfChanged(
      this.notices,
      [conflicts, saved?.version],
      () => saved && conflicts.map((group) => this.conflictNotice(group, saved.manifesto)),
    );
    const hasDrawings = manifesto.puzzle.twelve.every((drawing) => drawing.length);
    const isBlank = Boolean(saved) && hasDrawings && !manifesto.rule.trim() && !manifesto.hint.trim();
    fillIfChanged(this.oldHints, [hasOldHints, isBlank], () => [
      hasOldHints && this.oldHintsNotice(),
      isBlank && notice("warn", "The Written Hint will print blank.", " Type your secret rule there, and save."),
    ]);

    if (isSame(this.requested, this.cardRequest())) return;
    this.requested = this.cardRequest();
    this.picture.ariaBusy = "true";
    this.clearSaveProblems();
    cancel("card");
    this.showCardSoon();
  }

  clearSaveProblems() {
    fill(this.saveProblems);
  }

  /** @param {string} group @param {Manifesto} theirs */
  conflictNotice(group, theirs) {
    const { draft } = this;
    const [value] = Object.values(groupOf(theirs, group));
    const useTheirs = () => draft.change("Use the other change", groupOf(theirs, group));
    const keepMine = () =>
      draft.update("Keep mine", { conflicts: draft.state.conflicts.filter((each) => each !== group) });
    const choices = h(
      ".chips",
      {},
      button("chip", null, "Use that", useTheirs),
      button("chip", null, "Keep mine", keepMine),
    );
    const text = [value].flat().filter(Boolean).join(" / ") || "the default";
    return notice("warn", `${group} was also changed elsewhere.`, h("p", {}, `There it is “${text}”.`), choices);
  }

  oldHintsNotice() {
    const { draft } = this;
    const clear = () => draft.change("Use the default hints", { hint: "", tip: "", spoken: ["", "", ""] });
    const keep = () => draft.update("Keep the hints", { hintedRule: draft.manifesto.rule });
    const choices = [button("chip", null, "Use the defaults", clear), button("chip", null, "They still fit", keep)];
    return notice("warn", "Your hints were written for another rule.", h(".chips", {}, choices));
  }

  /** @returns {ManifestoRequest | null} */
  cardRequest() {
    const { manifesto, pack } = this.draft;
    const name = manifesto.name.trim() || "Your manifesto";
    const replacing = (entryNamed(this.entries, name) ?? this.earlier)?.name ?? "";
    const version = this.draft.packs[pack]?.version ?? "";
    return isDrawn(manifesto) ? { ...manifesto, pack, name, replacing, version } : null;
  }

  async showCard() {
    const body = this.cardRequest();
    const answer = body && (await request("packs/card", body, "card"));
    if (body && !answer) return;
    const card = answer?.problems ? null : answer;
    const placeholder = h("p", {}, body ? "The card cannot be printed yet." : "The card appears here after Draw.");
    fill(this.picture, card?.faces.length ? facePictures(card.faces, "The card") : placeholder);
    this.picture.ariaBusy = "false";
    fill(this.cardProblems, problemList(answer?.problems ?? card?.faults ?? [], MANIFESTO_WORDING));
    this.showDefaults(card);
  }

  /** Shows in each empty box what is printed if the author gives nothing. @param {CardPreview | null} card */
  showDefaults(card) {
    const { hint, tip, level, difficulty } = this.boxes;
    const texts = card ? [card.hint, card.tip, ...card.spoken] : [];
    for (const [index, box] of [hint, tip, ...this.spokenBoxes].entries()) box.placeholder = texts[index] ?? "";
    const estimated = (/** @type {string | undefined} */ id) => (id ? `≈ ${labelFor(id)}` : "Default");
    level.options[0].text = estimated(card?.estimate?.level);
    difficulty.options[0].text = level.value ? "As for the level" : estimated(card?.estimate?.difficulty);
  }

  /** Returns whether the manifesto has been saved. If not, the reason is shown. */
  async save() {
    const { draft } = this;
    let isSaved = false;
    await draft.sync(async () => {
      const [{ manifesto, pack }, obstacle] = [draft, this.obstacle()];
      fill(this.saveProblems, obstacle);
      const target = !obstacle && (await this.chooseTarget());
      if (!target) return;
      const body = { ...manifesto, ...target, pack, version: draft.packs[pack]?.version ?? "" };
      fill(this.saveState, "Saving…");
      let isReplaced = false;
      draft.addEventListener("replace", () => (isReplaced = true), { once: true });
      const answer = await requestToCompletion("packs/save", body);
      isSaved = !answer.problems;
      if (!answer.problems && !isReplaced) draft.markSaved(pack, manifesto, answer);
      this.show();
      if (answer.problems) fill(this.saveProblems, problemList(answer.problems, MANIFESTO_WORDING));
    });
    return isSaved;
  }

  /** Returns a notice of what must be done before saving, if anything. */
  obstacle() {
    const { manifesto, conflicts } = this.draft.state;
    if (!isDrawn(manifesto))
      return notice("bad", this.isRefused() ? "First fix the problem that Draw has found." : "Press Draw first.");
    if (conflicts.length) return notice("bad", "First choose which change to keep.");
    if (manifesto.name.trim()) return null;
    markInvalid(this.boxes.name, "Give it a name.");
    this.boxes.name.focus();
    return [];
  }

  /**
   * Returns the name to save under and the manifesto to replace. It asks unless both its name and its rule stay.
   * @returns {Promise<{name: string, replacing: string} | null>} Null if the author cancels.
   */
  async chooseTarget() {
    const { manifesto, pack } = this.draft;
    const name = manifesto.name.trim();
    const other = entryNamed(this.entries, name) ?? this.earlier;
    const isUpdate =
      other?.name === this.earlier?.name && other?.name === name && other.rule.trim() === manifesto.rule.trim();
    if (!other || isUpdate) return { name, replacing: other?.name ?? "" };
    const free = freeName(this.entries, name);
    const details = `${other.rule ? `Its rule is “${other.rule}”. ` : ""}If you keep both, this one is saved as “${free}”.`;
    const answer = await ask(`Replace “${other.name}” in ${pack}?`, details, "Replace it", "Keep both");
    return answer && (answer === "Keep both" ? { name: free, replacing: "" } : { name, replacing: other.name });
  }
}
