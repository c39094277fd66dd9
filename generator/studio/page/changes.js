// Printing only the pieces that have changed since an earlier download.

import { field, plural, select } from "./controls.js";
import { fillIfChanged, h } from "./dom.js";
import { notice, problemList, toast } from "./problems.js";
import { request, requestToCompletion } from "./server.js";
import { uploadButton } from "./upload.js";

const MOST_NAMED = 12;

/** @param {Kit} kit @param {DownloadRecord} record */
function describe(kit, { time, version, preset, language, draft, is_update }) {
  const when = new Date(time).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const edition = kit.presets.find(({ name }) => name === preset)?.title;
  const words = [
    when,
    version && `version ${version}`,
    edition,
    kit.languages.length > 1 && language,
    draft && "draft",
    is_update && "changes",
  ];
  return `Changed since ${words.filter(Boolean).join(", ")}`;
}

/** The choice between all the pieces and those that differ from an earlier download. */
export class SinceField {
  /** @type {DownloadRecord[]} */
  records = [];
  element = h(".fields");

  /** @param {Kit} kit @param {(record: string) => unknown} onChange */
  constructor(kit, onChange) {
    this.kit = kit;
    this.onChange = onChange;
    this.uploadButton = uploadButton("open", "Compare with a manifest.json…", ".json", async (upload) => {
      const answer = upload.problems ? upload : await this.add({ upload });
      if (answer.problems) toast("bad", "This file cannot be used.", problemList(answer.problems));
      else onChange(answer.id);
    });
  }

  async load() {
    const answer = await request("earlier_downloads/list_records", { kit: this.kit.id }, "records");
    if (answer && !answer.problems) this.records = answer.records;
  }

  /** @param {{download: string} | {upload: Upload}} source */
  async add(source) {
    const answer = await requestToCompletion("earlier_downloads/add_record", { kit: this.kit.id, ...source });
    await this.load();
    return answer;
  }

  /** @param {string} chosen */
  show(chosen) {
    /** @type {Choice[]} */
    const choices = this.records.map((record) => [record.id, describe(this.kit, record)]);
    const control = () => field("Pieces", select([["", "All pieces"], ...choices], chosen, this.onChange));
    fillIfChanged(this.element, choices, () => choices.length > 0 && control());
    for (const element of this.element.querySelectorAll("select")) element.value = chosen;
  }
}

/** Says what to do to the earlier deck. @param {Changes} changes */
export function changesNotice({ remove, replace, add, unchanged }) {
  const lines = Object.entries({ Add: add, Replace: replace, "Take out": remove }).map(([verb, own]) => {
    const names = own.slice(0, MOST_NAMED).map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name));
    const more = own.length > MOST_NAMED && ` and ${own.length - MOST_NAMED} more, which the print guide lists`;
    return own.length > 0 && h("p", {}, h("b", {}, `${verb}: `), names.join(", "), more);
  });
  if (!lines.some(Boolean)) return notice("good", "Nothing has changed since that download.");
  return notice("good", `You can keep ${plural(unchanged, "piece")} of that download.`, lines);
}
