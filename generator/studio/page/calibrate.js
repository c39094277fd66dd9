// The Calibrate view, which measures in three steps how far a printer shifts the back of a sheet.

import { field, icon, input, link, markInvalid, select, step, viewAddress } from "./controls.js";
import { fill, h, isSame } from "./dom.js";
import { isTwoSided, PAPERS, printerDraft, TWO_SIDED } from "./printer.js";
import { offsetInWords, PrintoutPanel } from "./printout.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { request, requestToCompletion } from "./server.js";
import { History } from "./undo.js";

const LARGEST_OFFSET = 25; // mm

/**
 * Returns the number in a box, or NaN. It is a text box, because a browser's number box may drop a decimal comma.
 * @param {HTMLInputElement} box
 */
function millimetres({ value }) {
  const text = value
    .trim()
    .replace(",", ".")
    .replace(/^[−–]/, "-")
    .replace(/\s*mm$/, "");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) && Math.abs(Number(text)) <= LARGEST_OFFSET ? Number(text) : Number.NaN;
}

/** @param {Route} route */
export function calibrateView({ overview, kit, signal }) {
  const printer = printerDraft(overview);
  const choices = { paper: printer.paper, sides: isTwoSided(printer) ? printer.sides : "long-edge" };
  const history = new History("calibration", signal);
  const sheet = new PrintoutPanel(() => request("printing/calibration_sheet", choices, "view"));
  const boxes = [0, 1].map(() => input("", showTyped));
  const status = noticeArea("status");
  /** @type {Offset | null} What is saved for the chosen sides. */
  let saved = null;

  const isTyped = () => Boolean(saved) && !isSame(boxes.map(millimetres), saved);

  function showTyped() {
    for (const box of boxes) markInvalid(box, "");
    showStatus();
  }

  function showStatus() {
    const state = `${TWO_SIDED.find(([sides]) => sides === choices.sides)?.[1]}. ${saved && offsetInWords(saved)}`;
    const [kind, title] = isTyped() ? ["warn", "Not saved yet."] : ["good", saved?.some(Boolean) ? "Saved." : ""];
    fill(
      status,
      saved && (title ? notice(/** @type {"warn" | "good"} */ (kind), title, h("p", {}, state)) : h("p", {}, state)),
    );
  }

  /** Shows what is saved. It fills the boxes too, unless the user has typed other numbers. */
  async function showSaved() {
    const answer = await request("printing/saved_offset", choices, "offset");
    if (!answer) return;
    if (answer.problems) return fill(status, problemList(answer.problems));
    const keepsBoxes = saved ? isTyped() : boxes.some((box) => box.value);
    saved = answer.offset;
    if (!keepsBoxes) for (const [index, box] of boxes.entries()) box.value = String(saved[index]);
    showStatus();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const [x, y] = boxes.map(millimetres);
    const invalid = boxes.filter((box) => Number.isNaN(millimetres(box)));
    for (const box of invalid) markInvalid(box, `Type a number from -${LARGEST_OFFSET} to ${LARGEST_OFFSET}.`);
    if (invalid.length) return invalid[0].focus();
    const answer = await requestToCompletion("printing/save_offset", { sides: choices.sides, offset: [x, y] });
    if (answer.problems) return report(status, problemList(answer.problems));
    history.add({ label: "Save the calibration", edit: answer.edit });
    await showSaved();
    status.scrollIntoView({ block: "nearest" });
  }

  /** @param {"paper" | "sides"} key @param {Choice[]} values */
  function printerSelect(key, values) {
    return select(values, choices[key], (value) => {
      choices[key] = value;
      Object.assign(printer, { [key]: value }).persist();
      if (key === "sides") {
        // Each way of turning the sheet has its own numbers.
        saved = null;
        for (const box of boxes) box.value = "";
        showTyped();
        showSaved();
      }
      sheet.refresh();
    });
  }

  sheet.follow("", signal, () => Promise.all([sheet.refresh(), showSaved()]));
  const sheetFields = [
    field("Paper", printerSelect("paper", PAPERS)),
    field("Sides", printerSelect("sides", TWO_SIDED)),
  ];
  const reading = h("p", {}, "Turn the sheet over. Follow the lines from the hole up to X, and left to Y.");
  const offsetFields = h(".pair", {}, field("X, in mm", boxes[0]), field("Y, in mm", boxes[1]));
  const form = h(
    "form.stack",
    { onsubmit },
    offsetFields,
    h("div", {}, h("button.main", {}, icon("save"), "Save for this printer")),
  );
  const steps = [
    step("Print this sheet at actual size", h(".pair", {}, sheetFields), sheet.problems, sheet.pages),
    step("Push a pin through the cross", reading),
    step("Enter what you read", form, status),
  ];
  return h(
    ".content.compact",
    {},
    link(kit ? viewAddress("print", kit.id) : "#print", "back", kit?.title ?? "All kits"),
    h("h1", {}, "Line up the backs with the fronts"),
    h("p", {}, "Most printers shift the second side a little. You can measure the shift with one sheet and a pin."),
    h("ol.steps.side-by-side.calibration", {}, steps),
  );
}
