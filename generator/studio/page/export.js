// The dialog that exports a kit. The server lists the formats and their options.

import { button, checkbox, dialog, field, input, select } from "./controls.js";
import { fill, h } from "./dom.js";
import { notice, noticeArea, problemList } from "./problems.js";
import { cancel, downloadZip, request } from "./server.js";

/** @param {ExportFormat[]} formats @param {() => PrintRequest} printRequest Returns the choices of the Print view. */
export function openExportDialog(formats, printRequest) {
  let format = formats[0];
  /** @type {Record<string, Record<string, string>>} The options that were typed for each format. */
  const typed = Object.fromEntries(formats.map(({ name }) => [name, {}]));
  const optionFields = h(".fields");
  const status = noticeArea("status");

  /** @param {string} name */
  function chooseFormat(name) {
    format = formats.find((each) => each.name === name) ?? format;
    const values = typed[format.name];
    const fields = format.options.map((option) => {
      const text = values[option.name] ?? String(option.default);
      /** @param {string | boolean} value */
      const store = (value) => {
        values[option.name] = String(value);
      };
      const control = typeof option.default === "boolean" ? checkbox(text === "true", store) : input(text, store);
      return field(option.label, control, option.help);
    });
    fill(optionFields, fields);
  }

  async function exportKit() {
    fill(status, h("p", {}, "Exporting…"));
    const body = { ...printRequest(), to: format.name, format_options: typed[format.name] };
    const answer = await request("printing/export_kit", body, "export");
    if (!answer) return;
    if (answer.problems) return fill(status, problemList(answer.problems));
    const notes = answer.notes.map((note) => h("p", {}, note));
    fill(status, notice("good", "Exported.", notes));
    downloadZip(answer);
  }

  chooseFormat(format.name);
  /** @type {Choice[]} */
  const choices = formats.map(({ name, description }) => [name, description]);
  const formatField = field("Format", select(choices, format.name, chooseFormat));
  const download = button("main", "download", "Download (ZIP)", exportKit);
  const element = dialog("Export", h(".stack", {}, formatField, optionFields, download, status));
  element.addEventListener("close", () => cancel("export"));
}
