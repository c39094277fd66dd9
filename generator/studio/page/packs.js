// The dialogs that list the manifesto packs in the studio's folder, and that print one.

import { ask, button, dialog, plural, whileOpen } from "./controls.js";
import { fill, fillIfChanged, h } from "./dom.js";
import { MANIFESTO_WORDING, PACK_WORDING } from "./manifesto-wording.js";
import { PrinterFields, printerDraft } from "./printer.js";
import { offsetInWords, PrintoutPanel } from "./printout.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { cancel, request, requestToCompletion } from "./server.js";

/** @typedef {import("./manifesto-draft.js").ManifestoDraft} ManifestoDraft */

/** @param {Route} route @param {ManifestoDraft} draft @param {string} pack */
export function openPrintDialog(route, draft, pack) {
  const printer = printerDraft(route.overview);
  const remarks = h(".problems");
  const panel = new PrintoutPanel(() => request("packs/print_pack", { ...printer, pack }, "print"), {
    wording: PACK_WORDING,
    onAnswer(answer) {
      const other = draft.unsavedElsewhere();
      const isAffected = other && (other.saved?.pack ?? other.pack) === pack;
      fill(
        remarks,
        isAffected &&
          notice(
            "warn",
            `Changes to “${other.manifesto.name || other.manifesto.rule}” in another tab are not saved, so they are not printed.`,
          ),
        !answer.problems && answer.back_offset.some(Boolean) && h("p", {}, offsetInWords(answer.back_offset)),
      );
    },
  });
  const fields = h(".print-bar", {}, new PrinterFields(printer, () => panel.refresh()).elements, panel.zipButton);
  const element = dialog(`Print ${pack}`, h(".stack.wide-dialog", {}, fields, remarks, panel.problems, panel.pages));
  element.addEventListener("close", () => cancel("print"));
  panel.follow("", whileOpen(element, route));
}

/** @param {Route} route @param {ManifestoDraft} draft @param {(pack: string) => unknown} onPrint */
export function openPackList(route, draft, onPrint) {
  const status = noticeArea("alert");
  const list = h(".stack");
  const element = dialog("My packs", h(".stack.wide-dialog", {}, status, list));

  /** @param {string} pack @param {string} name */
  async function open(pack, name) {
    if (!(await draft.mayReplace())) return;
    const answer = await request("packs/open_manifesto", { pack, name }, "open");
    if (!answer || !element.open) return;
    if (answer.problems) return report(status, problemList(answer.problems, MANIFESTO_WORDING));
    draft.open(`Open “${name}”`, pack, answer);
    element.close();
  }

  /** @param {string} pack @param {string} name */
  async function remove(pack, name) {
    const details =
      draft.packs[pack].manifestos.length > 1
        ? "The cards after it get new numbers."
        : "The pack goes too, because this is its only manifesto.";
    if (!(await ask(`Remove “${name}” from ${pack}?`, details, "Remove it"))) return;
    draft.sync(async () => {
      const answer = await requestToCompletion("packs/remove", { pack, name });
      if (answer.problems) return report(status, problemList(answer.problems, MANIFESTO_WORDING));
      const { saved } = draft.state;
      const isOpen = saved?.pack === pack && saved.manifesto.name === name;
      draft.update(`Remove “${name}”`, isOpen ? { saved: null } : {}, answer);
      const undo = button("chip", "undo", "Put it back", () => draft.history.move("undo").then(() => fill(status)));
      report(status, notice("good", `“${name}” is removed. `, undo));
    });
  }

  /** @param {string} pack @param {PackEntry} entry */
  function row(pack, { name, rule }) {
    const label = { "aria-label": `Remove ${name}`, title: "Remove" };
    const opener = h(
      "button.entry-name",
      { type: "button", "aria-label": `Open ${name}`, onclick: () => open(pack, name) },
      name,
      h("small", {}, rule || "No rule"),
    );
    return h(
      "li",
      {},
      opener,
      button("tool", "trash", "", () => remove(pack, name), label),
    );
  }

  /** @param {[string, Packs[string]]} entry */
  function section([pack, { manifestos, faults }]) {
    const print = () => {
      element.close();
      onPrint(pack);
    };
    const heading = h(
      "h2",
      {},
      pack,
      h("small", {}, faults.length ? "Correct this file in a text editor." : plural(manifestos.length, "manifesto")),
    );
    const bar = h(
      ".bar",
      {},
      heading,
      !faults.length && button("quiet", "print", "Print…", print, { "aria-label": `Print ${pack}` }),
    );
    return h(
      "section.pack",
      {},
      bar,
      problemList(faults),
      h(
        "ul",
        {},
        manifestos.map((entry) => row(pack, entry)),
      ),
    );
  }

  function show() {
    const sections = () => Object.entries(draft.packs).map(section);
    const none = h("p", {}, `There is no pack in ${route.overview.folder} yet. Saving a manifesto starts one.`);
    fillIfChanged(list, draft.packs, () => (Object.keys(draft.packs).length ? sections() : none));
  }

  draft.addEventListener("change", show, { signal: whileOpen(element, route) });
  show();
}
