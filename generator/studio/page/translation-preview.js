// The side of the Translate view: the piece that prints the chosen text, and whether the text fits everywhere.

import { dialog, facePictures, plural } from "./controls.js";
import { debounce, fill, fillIfChanged, h, isSame } from "./dom.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, request } from "./server.js";
import { howMuchShorter } from "./wording.js";

/** @param {Problem} problem */
const tooLong = (problem) => ({
  cause: `This does not fit${problem.piece ? ` on ${plural(problem.piece.count, "piece")}` : ""}.`,
  hint: howMuchShorter(problem),
});

/** @type {Wording} A translator sees the entry itself, so no line of the catalog is named. */
export const TRANSLATION_WORDING = {
  any: () => ({ place: false }),
  overflow: tooLong,
  overprint: tooLong,
  "text-too-small": tooLong,
  "missing-glyph": () => ({ hint: "Use another character." }),
};

/** Returns a picture with a frame round the text. @param {Face[]} faces @param {number[] | null} area */
function markedPicture(faces, area) {
  const [picture] = facePictures(faces, "The piece");
  if (!area) return picture;
  const [left, top, right, bottom] = area.map((fraction) => fraction * 100);
  const frame = h(".text-area");
  frame.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
  picture.append(frame);
  return picture;
}

export class TranslationPreview {
  /** @type {unknown} What the picture that is shown, or on its way, was asked for. */
  requested = null;
  /** Whether secret fronts are shown. */
  reveal = false;
  picture = h(".preview.translation", {}, h("p", {}, "Choose a text to see its piece."));
  verdict = noticeArea("status");

  /** @param {import("./catalog-draft.js").CatalogDraft} draft @param {AbortSignal} signal */
  constructor(draft, signal) {
    this.draft = draft;
    this.showPictureSoon = debounce(() => this.showPicture(), 150, signal);
    draft.addEventListener("reload", () => {
      this.requested = null;
    });
  }

  show() {
    const { selected: key, unchecked, faults, failures } = this.draft;
    const texts = this.draft.textsOf(key).map((text) => text.trim());
    const state = [texts.some(Boolean), unchecked.has(key), faults.get(key), failures.check];
    fillIfChanged(this.verdict, state, () => {
      if (!texts.some(Boolean)) return null;
      if (unchecked.has(key)) return h("p.notice", {}, "Checking every piece that prints it…");
      if (failures.check.length) return problemList(failures.check);
      return faults.has(key)
        ? problemList(faults.get(key)?.slice(0, 1) ?? [], TRANSLATION_WORDING)
        : notice("good", "It fits.");
    });
    const wanted = [key, texts, this.faultyPiece, this.reveal];
    if (!texts.length || isSame(this.requested, wanted)) return;
    this.requested = wanted;
    this.picture.classList.add("stale");
    if (!this.picture.querySelector("img")) fill(this.picture, h("p", {}, "Finding its piece…"));
    cancel("piece");
    this.showPictureSoon();
  }

  /** The part and the id of the first piece on which the chosen text has a problem. */
  get faultyPiece() {
    const piece = this.draft.faults.get(this.draft.selected)?.[0].piece;
    return piece && [piece.part, piece.id];
  }

  async showPicture() {
    const { draft } = this;
    const entry = draft.entries.get(draft.selected);
    if (!entry) return;
    // The server shows the piece of the last edit in the list.
    const last = { context: entry.context, source: entry.source, texts: draft.textsOf(draft.selected), was: null };
    const body = {
      ...draft.unsaved.catalog,
      edits: [...draft.editList, last],
      piece: this.faultyPiece,
      reveal: this.reveal,
    };
    const answer = await request("translating/preview_edits", body, "piece");
    if (!answer) return;
    this.picture.classList.remove("stale");
    if (answer.problems) return fill(this.picture, problemList(answer.problems));
    const { faces, text_area: area } = answer;
    if (!area)
      return fill(
        this.picture,
        h(
          "p",
          {},
          "There is no picture of this text. It is printed only in other cases, such as on a download page or with other printer settings.",
        ),
      );
    const enlarge = () =>
      dialog("The piece", h(".enlarged", {}, markedPicture(faces, area)))
        .querySelector(".text-area")
        ?.scrollIntoView({ block: "center" });
    const button = h("button", { type: "button", title: "Enlarge", onclick: enlarge }, markedPicture(faces, area));
    fill(this.picture, button);
    await button
      .querySelector("img")
      ?.decode()
      .catch(() => {});
    // A page is wider than the panel, so that its words can be read.
    const { offsetWidth: width, offsetHeight: height } = button;
    const [x, y] = [((area[0] + area[2]) / 2) * width, ((area[1] + area[3]) / 2) * height];
    this.picture.scrollTo(x - this.picture.clientWidth / 2, y - this.picture.clientHeight / 2);
  }
}
