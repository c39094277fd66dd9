// The Calibrate view, which measures in three steps how far a printer shifts the back of a sheet.

import { button, field, link, select, viewAddress } from "./controls.js";
import { fill, h } from "./dom.js";
import { isTwoSided, PAPERS, printerDraft, TWO_SIDED } from "./printer.js";
import { fileList } from "./printout.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { request, requestToCompletion } from "./server.js";

const LARGEST_OFFSET = 25; // mm

/** @param {string} title @param {...Child} content */
const step = (title, ...content) => h("li", {}, h(".stack", {}, h("h2", {}, title), content));

const offsetInput = () =>
  h("input", { type: "number", min: -LARGEST_OFFSET, max: LARGEST_OFFSET, step: "any", value: 0 });

/** @param {Route} route */
export function calibrateView({ overview, kit }) {
  const printer = printerDraft(overview);
  const choices = { paper: printer.paper, sides: isTwoSided(printer) ? printer.sides : "long-edge" };
  const [x, y] = [offsetInput(), offsetInput()];
  const sheet = h(".pages");
  const status = noticeArea("status");
  let isTyped = false;

  async function showSheet() {
    const answer = await request("printing/calibration_sheet", choices, "view");
    if (!answer) return;
    if (answer.problems) return fill(sheet, problemList(answer.problems));
    fill(sheet, fileList(answer));
    if (!isTyped) [x.value, y.value] = answer.saved.map(String);
  }

  async function save() {
    if (!x.reportValidity() || !y.reportValidity()) return;
    /** @type {Offset} */
    const offset = [Number(x.value), Number(y.value)];
    const answer = await requestToCompletion("printing/save_offset", { sides: choices.sides, offset });
    if (answer.problems) return fill(status, problemList(answer.problems));
    const [right, down] = answer.saved;
    fill(status, notice("good", "Saved.", h("p", {}, `Backs now move ${right} mm right and ${down} mm down.`)));
  }

  /** @param {"paper" | "sides"} key @param {Choice[]} values */
  function printerSelect(key, values) {
    return select(values, choices[key], (value) => {
      choices[key] = value;
      printer[key] = value;
      printer.persist();
      showSheet();
    });
  }

  const offsetFields = h(".pair", {}, field("X, in mm", x), field("Y, in mm", y));
  offsetFields.addEventListener("input", () => {
    isTyped = true;
  });
  const sheetFields = [
    field("Paper", printerSelect("paper", PAPERS)),
    field("Sides", printerSelect("sides", TWO_SIDED)),
  ];
  const reading = h("p", {}, "Turn the sheet over. Follow the lines from the hole up to X, and left to Y.");
  const saveButton = h("div", {}, button("main", "save", "Save for this printer", save));
  showSheet();
  return h(
    ".wide.narrow",
    {},
    link(kit ? viewAddress("print", kit.id) : "#print", "back", kit?.title ?? "All kits"),
    h("h1", {}, "Line up the backs with the fronts"),
    h(
      "p.lead",
      {},
      "Most printers shift the second side a little. You can measure the shift with one sheet and a pin.",
    ),
    h(
      "ol.steps",
      {},
      step("Print this sheet at actual size", h(".pair", {}, sheetFields), sheet),
      step("Push a pin through the cross", reading),
      step("Enter what you read", offsetFields, saveButton, status),
    ),
  );
}
