// The start of the Design view: the user's kits, and a form that creates a new one.

import { field, icon, select, viewAddress } from "./controls.js";
import { fill, h } from "./dom.js";
import { kitCards } from "./gallery.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { requestToCompletion } from "./server.js";

const LARGEST_UPLOAD = 29.9e6; // bytes. In base64 this is just under the server's limit for a request.

/** @param {File} file @returns {Promise<string | null>} Null if the file can no longer be read. */
function readAsBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/** @param {string} name @param {string} copyOf @param {File | undefined} sheet @param {HTMLElement} status */
async function createKit(name, copyOf, sheet, status) {
  if (sheet && sheet.size > LARGEST_UPLOAD) {
    const hint = h("p", {}, "Save the sheet without its pictures, or as CSV.");
    return fill(status, notice("bad", "This file is over 30 MB.", hint));
  }
  const content = sheet && (await readAsBase64(sheet));
  if (content === null) return fill(status, notice("bad", "This file has changed or moved. Choose it again."));
  const body = { name, copy_of: copyOf, file: sheet?.name, content };
  const answer = await requestToCompletion("designing/create_kit", body);
  if (answer.problems) return fill(status, problemList(answer.problems));
  // The Design view shows how the sheet's columns were used.
  sessionStorage.setItem(answer.kit, answer.guesses.join("\n"));
  if (status.isConnected) location.hash = viewAddress("design", answer.kit);
}

/** @param {Overview} overview */
function newKitForm(overview) {
  /** @type {Choice[]} */
  const copies = overview.kits.map((kit) => [kit.id, `A copy of ${kit.title}`]);
  const name = h("input", { type: "text", required: true });
  const source = select([["", "A small sample game"], ...copies], "");
  const sheet = h("input", { type: "file", accept: ".xlsx,.xls,.ods,.csv,.tsv" });
  const status = noticeArea("alert");
  let isCreating = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isCreating) return;
    isCreating = true;
    await createKit(name.value, source.value, sheet.files?.[0], status);
    isCreating = false;
  }

  return h(
    "form.panel.stack.narrow",
    { onsubmit },
    h("h2", {}, "Start a new kit"),
    field("Name of its folder", name, `It is made in ${overview.folder}`),
    h(".pair", {}, field("Start from", source), field("Or from your spreadsheet", sheet)),
    h("div", {}, h("button.main", {}, icon("plus"), "Create the kit")),
    status,
  );
}

/** @param {Overview} overview */
export function newKitView(overview) {
  const lead = "Edit a kit in your own spreadsheet or editor. Each time you save, the piece in view is made again.";
  const ownKits = overview.kits.filter((kit) => kit.own);
  const title = h("h1", {}, "Design a game");
  return h(".wide", {}, title, h("p.lead", {}, lead), kitCards(ownKits, "design"), newKitForm(overview));
}
