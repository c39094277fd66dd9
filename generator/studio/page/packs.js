// The list of manifesto packs in the studio's folder, and the dialog that prints one.

import { button, dialog } from "./controls.js";
import { fill, h } from "./dom.js";
import { printerDraft, printerFields } from "./printer.js";
import { fileList } from "./printout.js";
import { problemList } from "./problems.js";
import { cancel, request } from "./server.js";

/** @param {Overview} overview @param {string} pack */
function openPrintDialog(overview, pack) {
  const printer = printerDraft(overview);
  const pages = h(".pages", {}, h("p", {}, "Making the cards…"));

  async function prepare() {
    pages.inert = true;
    const answer = await request("composing/print_pack", { ...printer, pack }, "export");
    if (!answer) return;
    pages.inert = false;
    if (answer.problems) fill(pages, problemList(answer.problems));
    else fill(pages, problemList(answer.warnings), fileList(answer));
  }

  const content = h(".stack.wide-dialog", {}, h(".pair", {}, printerFields(printer, prepare)), pages);
  dialog(`Print ${pack}`, content).addEventListener("close", () => cancel("export"));
  prepare();
}

/**
 * Returns a section for each pack, with a button for each of its manifestos.
 * @param {Overview} overview
 * @param {Packs} packs
 * @param {(pack: string, name: string) => unknown} onOpen
 */
export function packList(overview, packs, onOpen) {
  return Object.entries(packs).map(([pack, { names }]) => {
    const label = { "aria-label": `Print ${pack}` };
    const print = button("quiet", "print", "Print", () => openPrintDialog(overview, pack), label);
    const manifestos = names.map((name) => button("chip", null, name, () => onOpen(pack, name)));
    return h("section.pack", {}, h(".bar", {}, h("h2", {}, pack), print), h(".chips", {}, manifestos));
  });
}
