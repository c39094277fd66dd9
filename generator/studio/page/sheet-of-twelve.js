// The dialog for drawing on paper: it prints the sheet of twelve boxes, and reads a photo of it.

import { button, dialog, field, select, step } from "./controls.js";
import { h } from "./dom.js";
import { blankPuzzle } from "./manifesto-draft.js";
import { MANIFESTO_WORDING } from "./manifesto-wording.js";
import { PAPERS, printerDraft } from "./printer.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { nameOf, twelveTiles } from "./puzzle.js";
import { downloadFile, request, requestToCompletion } from "./server.js";
import { drawingPicture } from "./sketch.js";
import { uploadButton } from "./upload.js";

/**
 * @param {Route} route
 * @param {import("./manifesto-draft.js").ManifestoDraft} draft
 * @param {import("./puzzle.js").PuzzleEditor} editor
 */
export function openSheetDialog(route, draft, editor) {
  const paper = select(PAPERS, printerDraft(route.overview).paper);
  const result = noticeArea("status");
  /** @param {Failure} failure */
  const showFailure = ({ problems }) => report(result, problemList(problems, MANIFESTO_WORDING));

  async function downloadSheet() {
    const answer = await request("composing/blank_sheet", { paper: paper.value }, "export");
    if (answer?.problems) showFailure(answer);
    else if (answer) downloadFile(answer.download, answer.name);
  }

  /** Pins the drawings. They start a new manifesto unless the author has only just typed their rule. @param {Drawing[]} twelve @param {string} rule */
  async function use(twelve, rule) {
    const kept = [...twelve.keys()].filter((index) => twelve[index].length);
    const [label, changes] = ["Use the sheet’s drawings", { rule, kept, puzzle: { ...blankPuzzle(), twelve } }];
    const isSameManifesto = rule === draft.manifesto.rule.trim() && !draft.state.saved && !draft.manifesto.kept.length;
    if (isSameManifesto) draft.change(label, changes);
    else if (await draft.mayReplace()) draft.startNew(label, changes);
    else return;
    element.close();
    if (rule) editor.draw();
  }

  /** @param {Upload} upload */
  async function addWithoutRule(upload) {
    if (!(await draft.mayReplace())) return;
    const { pack } = draft;
    const answer = await requestToCompletion("packs/add_scan", { ...upload, pack });
    if (answer.problems) return showFailure(answer);
    draft.open("Add the sheet to the pack", pack, answer);
    element.close();
  }

  /** @param {(Upload & {problems?: undefined}) | Failure} upload */
  async function readPhoto(upload) {
    if (upload.problems) return showFailure(upload);
    report(result, h("p", {}, "Reading the photo…"));
    const answer = await request("composing/read_sheet", upload, "sheet");
    if (!answer) return;
    if (answer.problems) return showFailure(answer);
    const { twelve, rules } = answer;
    if (!twelve.some((drawing) => drawing.length))
      return report(result, notice("bad", "No box has any ink. Use a dark pen."));
    const tiles = twelve.map((drawing, index) =>
      h(drawing.length ? "figure" : "figure.empty", {}, drawingPicture(drawing, nameOf(index))),
    );
    const offers = rules.map((rule) => button("chip", null, rule, () => use(twelve, rule)));
    const isFull = twelve.every((drawing) => drawing.length);
    const typed = draft.manifesto.rule.trim();
    const actions = [
      button("main", "good", typed ? `Use them for “${typed}”` : "Use them, and type the rule", () =>
        use(twelve, typed),
      ),
      isFull && button("quiet", "save", "Save them with no rule", () => addWithoutRule(upload)),
    ];
    report(
      result,
      twelveTiles(tiles),
      offers.length > 0 && h(".chips", {}, "These rules fit:", offers),
      h(".actions", {}, actions),
    );
  }

  const sheetFields = h(
    ".print-bar",
    {},
    field("Paper", paper),
    button("quiet", "download", "Download the sheet", downloadSheet),
  );
  const advice = h("p", {}, "Show all five black squares. Draw fills any box that you leave empty.");
  const steps = h(
    "ol.steps.side-by-side",
    {},
    step("Print the sheet, and draw in its boxes", sheetFields),
    step("Take a photo of it", advice, h("div", {}, uploadButton("camera", "Choose the photo…", "image/*", readPhoto))),
  );
  const element = dialog("Draw on paper", h(".stack.wide-dialog", {}, steps, result));
}
