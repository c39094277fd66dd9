// The dialog that exports a kit. The server lists the formats and their options, so a new one needs nothing here.

import { button, checkbox, dialog, field, input, select } from "./controls.js";
import { fill, h } from "./dom.js";
import { INKS, PAPERS, SIDES } from "./printer.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { cancel, downloadZip, request } from "./server.js";
import { uploadButton } from "./upload.js";

/** @type {Record<string, {label?: string, help: string} | undefined>} The studio's words for the options that need others. */
const OPTION_WORDING = {
  dpi: { label: "Resolution, in dpi", help: "Print shops usually ask for 300." },
  profile: { help: "Optional. With the shop’s ICC file, the PDFs are CMYK PDF/X-4." },
  url: {
    label: "Folder for the images",
    help: "The studio makes a folder of this name beside your kits, and the table loads the images from it. Or give a folder’s whole path or web address, and copy them there yourself.",
  },
};

/** The formats by purpose. One that is not named here is listed last. */
const PURPOSES = {
  "Play online": ["pcio", "tts"],
  "Have it made": ["mpc", "tgc", "press"],
  "Cut by machine": ["cricut", "cut"],
  Share: ["site", "png"],
};

/** Returns the options of the format list, in groups. @param {ExportFormat[]} formats */
function formatGroups(formats) {
  const named = Object.values(PURPOSES).flat();
  const others = formats.map(({ name }) => name).filter((name) => !named.includes(name));
  const option = (/** @type {string} */ value) =>
    h("option", { value }, formats.find(({ name }) => name === value)?.description);
  return Object.entries({ ...PURPOSES, Other: others }).map(
    ([label, names]) => names.length > 0 && h("optgroup", { label }, names.map(option)),
  );
}

/** @type {Wording} */
const EXPORT_WORDING = {
  "nothing-to-print": () => ({ place: false }),
  "invalid-profile": () => ({ place: false }),
  "file-exists": () => ({
    cause: "That folder holds other files.",
    hint: "Give the folder another name.",
    place: false,
  }),
};

/**
 * @typedef {object} ExportSource The Print view, whose choices an export starts from.
 * @property {Kit} kit
 * @property {() => PrintRequest} printRequest
 * @property {() => Promise<unknown>} saveEverything
 */

export class ExportDialog {
  /** @type {Record<string, string>} What has been typed or chosen for the options of all formats, by name. */
  values = {};
  /** @type {Record<string, Upload>} */
  files = {};
  fields = h(".stack");
  status = noticeArea("status");

  /** Opens the dialog. @param {ExportFormat[]} formats @param {ExportSource} source */
  constructor(formats, source) {
    this.source = source;
    const formatSelect = h("select", {}, formatGroups(formats));
    const chosenFormat = () => formats.find(({ name }) => name === formatSelect.value) ?? formats[0];
    this.format = chosenFormat();
    // The ink that suits the user's own printer would spoil an order or a virtual table, so it is chosen again.
    this.choices = { paper: source.printRequest().paper ?? "", ink: "colour" };
    this.values.url = `${source.kit.folder
      .split(/[\\/]/)
      .at(-1)
      ?.replace(/[^\p{L}\p{N} -]/gu, "")} images`;
    formatSelect.addEventListener("change", () => {
      this.format = chosenFormat();
      if (!this.format.builds_editions) this.choices.paper ||= source.printRequest().paper ?? "";
      this.showFields();
    });
    const download = button("main", "download", "Download (ZIP)", () => this.download());
    const format = field("Format", formatSelect, "To play online, have the game made, cut it by machine, or share it.");
    const element = dialog("Export", h(".stack.export", {}, format, this.fields, download, this.status));
    element.addEventListener("close", () => cancel("export"));
    element.addEventListener("input", () => {
      cancel("export");
      fill(this.status);
    });
    this.showFields();
  }

  /** Returns the choices of the Print view that apply to the format, with the dialog's own. */
  request() {
    const { kit, preset, options, lang, only, draft, sides, booklet, bleed, cutter } = this.source.printRequest();
    return {
      ...{ kit, options, draft, ink: this.choices.ink, paper: this.choices.paper || undefined },
      ...(!this.format.builds_editions && { preset, lang, only }),
      // A download page is for other people's printers.
      ...(this.format.uses_printing_options && !this.format.builds_editions && { sides, booklet, bleed, cutter }),
    };
  }

  /** Says in words what the export has. */
  summary() {
    const { kit } = this.source;
    const { preset, options, lang, only, draft, sides, booklet, bleed, cutter } = this.request();
    const edition = [
      kit.presets.find(({ name }) => name === preset)?.title ?? "The whole kit",
      only && `only ${only}`,
      (kit.languages.find(({ code }) => code === lang) ?? kit.languages[0])?.name,
    ];
    const words = [
      ...(this.format.builds_editions ? ["Every edition"] : edition),
      ...Object.entries(options ?? {}).map(([name, value]) => `${name}: ${value}`),
      SIDES.find(([name]) => name === sides)?.[1].toLowerCase(),
      booklet && "rulebook as a booklet",
      bleed && "with bleed",
      cutter && "for a Silhouette",
      draft && "marked as a draft",
      this.source.printRequest().since && "all the pieces, and not only those that changed",
    ];
    const advice = h("small", {}, "To change that, close this and choose at the left.");
    return h("p", {}, h("b", {}, "It has: "), words.filter(Boolean).join(" · "), h("br"), advice);
  }

  showFields() {
    const { choices, format } = this;
    /** @type {Choice[]} */
    const papers = format.builds_editions ? [...PAPERS, ["", "A4 and US Letter"]] : PAPERS;
    const paper = select(papers, choices.paper, (paper) => Object.assign(choices, { paper }));
    const ink = select(INKS, choices.ink, (ink) => Object.assign(choices, { ink }));
    const own = format.options.map((option) => this.optionField({ ...option, ...OPTION_WORDING[option.name] }));
    fill(this.fields, own, h(".pair", {}, field("Paper, for pages", paper), field("Ink", ink)), this.summary());
  }

  /** @param {FormatOption} option */
  optionField(option) {
    const { name, label, help } = option;
    if (option.suffixes.length) return this.fileField(option);
    if (name === "languages") return this.languageField(label);
    const value = this.values[name] ?? String(option.default);
    /** @param {string | boolean} changed */
    const set = (changed) => Object.assign(this.values, { [name]: String(changed) });
    return field(
      label,
      typeof option.default === "boolean" ? checkbox(value === "true", set) : input(value, set),
      help,
    );
  }

  /** @param {FormatOption} option */
  fileField({ name, label, help, suffixes }) {
    const choose = uploadButton("open", this.files[name]?.file ?? "Choose a file…", suffixes.join(), (upload) => {
      if (upload.problems) return report(this.status, problemList(upload.problems));
      this.files[name] = upload;
      this.showFields();
    });
    const remove = button("quiet", "trash", "Use none", () => {
      delete this.files[name];
      this.showFields();
    });
    return h(
      ".field",
      {},
      h("b", {}, label),
      h(".actions", {}, choose, name in this.files && remove),
      h("small", {}, help),
    );
  }

  /** @param {string} label */
  languageField(label) {
    const { languages } = this.source.kit;
    const chosen = new Set(this.values.languages?.split(",") ?? languages.map(({ code }) => code));
    const boxes = languages.map(({ code, name }) => {
      const box = checkbox(chosen.has(code), (checked) => {
        if (checked) chosen.add(code);
        else if (chosen.size > 1) chosen.delete(code);
        box.checked = chosen.has(code);
        this.values.languages = [...chosen].join();
      });
      return field(name, box);
    });
    return languages.length > 1 && h(".chips.spaced", { role: "group", "aria-label": label }, boxes);
  }

  async download() {
    report(this.status, h("p", {}, "Exporting…"));
    await this.source.saveEverything();
    const body = { ...this.request(), to: this.format.name, format_options: this.values, format_files: this.files };
    const answer = await request("exporting/export_kit", body, "export");
    if (!answer) return;
    if (answer.problems) return report(this.status, problemList(answer.problems, EXPORT_WORDING));
    const steps = answer.steps.length > 0 && [
      h("p", {}, "These notes are in the ZIP too:"),
      h(
        "ol",
        {},
        answer.steps.map((step) => h("li", {}, step)),
      ),
    ];
    report(this.status, notice("good", "Exported.", steps), problemList(answer.warnings));
    downloadZip(answer);
  }
}
