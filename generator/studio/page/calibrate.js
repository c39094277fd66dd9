// Measuring how far a printer's backs drift, in three steps.

import { button, field, fill, h, icon, notice, problemList, select } from "./elements.js";
import { fileList } from "./print.js";
import { FLIPS, PAPERS, isTwoSided, printerOf } from "./printer.js";
import { ask } from "./server.js";

export function calibrate({ desk, kit }) {
  const host = printerOf(desk);
  const printer = { paper: host.paper, sides: isTwoSided(host) ? host.sides : "long-edge" };
  let isTyped = false;
  const [sheet, said] = [h(".pages"), h(".problems", { role: "status" })];
  const [x, y] = [0, 1].map(() =>
    h("input", { type: "number", min: -25, max: 25, step: "any", value: 0, oninput: () => (isTyped = true) }),
  );

  async function prepare() {
    const answer = await ask("printing/calibration", printer, "view");
    if (!answer) return;
    fill(sheet, answer.problems ? problemList(answer.problems) : fileList(answer));
    if (answer.saved && !isTyped) [x.value, y.value] = answer.saved;
  }

  async function save() {
    if (!x.reportValidity() || !y.reportValidity()) return;
    const answer = await ask("printing/save_offset", { ...printer, offset: [Number(x.value), Number(y.value)] });
    fill(
      said,
      answer.problems
        ? problemList(answer.problems)
        : notice(
            "good",
            "Saved.",
            h("p", {}, `Backs now move ${answer.saved[0]} mm right and ${answer.saved[1]} mm down.`),
          ),
    );
  }

  const setter = (key) => (value) => {
    printer[key] = host[key] = value;
    host.keep();
    prepare();
  };
  const step = (title, ...content) => h("li", {}, h(".stack", {}, h("h2", {}, title), content));
  prepare();
  return h(
    ".wide.narrow",
    {},
    h(
      "a.up",
      { href: kit ? `#print/${encodeURIComponent(kit.id)}` : "#print" },
      icon("back"),
      kit?.title ?? "All kits",
    ),
    h("h1", {}, "Make the backs meet the fronts"),
    h(
      "p.lead",
      {},
      "Most printers put the second side a little off the first. One sheet and a pin will tell by how much.",
    ),
    h(
      "ol.steps",
      {},
      step(
        "Print this sheet at actual size",
        h(
          ".pair",
          {},
          field("Paper", select(PAPERS, printer.paper, setter("paper"))),
          field("Sides", select(FLIPS, printer.sides, setter("sides"))),
        ),
        sheet,
      ),
      step(
        "Push a pin through the cross",
        h("p", {}, "Turn the sheet over. Follow the lines from the hole up to X, and left to Y."),
      ),
      step(
        "Enter what you read",
        h(".pair", {}, field("X, in mm", x), field("Y, in mm", y)),
        h("div", {}, button("main", "save", "Save for this printer", save)),
        said,
      ),
    ),
  );
}
