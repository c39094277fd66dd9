// The start of the Design view: the user's kits, and a form that creates a new one.

import { button, dialog, field, icon, plural, select, viewAddress } from "./controls.js";
import { fill, h } from "./dom.js";
import { acceptDrops, chooseFiles, hasEnding, PICTURES, sendInBatches } from "./file-choice.js";
import { kitCards } from "./gallery.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { failure, requestToCompletion } from "./server.js";

/** @typedef {import("./file-choice.js").ChosenFile} ChosenFile */

const SHEETS = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv";
const SAMPLE = "sample";
const LINK = "link";

/** @type {Map<string, HTMLElement>} What the Design view says about a kit that was just made, by its id. */
const welcomes = new Map();

/** Returns a kit's notice, the first time that it is opened. @param {string} kit */
export function welcomeNotice(kit) {
  const element = welcomes.get(kit);
  welcomes.delete(kit);
  return element;
}

/** @param {Actions["starting/create_kit"]["result"]} created @param {string} [sheet] The name of the uploaded file. */
function welcome({ folder, pictures, notes, guesses }, sheet) {
  const copied = `${sheet}${pictures ? ` and ${plural(pictures, "picture")} were` : " was"} copied into the kit.`;
  const [title, advice] = sheet
    ? [copied, `Edit the cards here, or edit the copy in ${folder}. Changes to the original are not seen.`]
    : ["The sheet was downloaded into the kit.", "After you edit it in Google Sheets, download it again under Table."];
  const explain = button("chip", null, "How it was read", () =>
    dialog("How your sheet was read", h("pre.quoted", {}, guesses)),
  );
  const close = button("chip", null, "Close", () => element.remove());
  const element = h(".welcome", {}, notice("good", title, h("p", {}, [advice, ...notes].join(" "))), explain, close);
  return element;
}

class NewKitForm {
  /** @type {ChosenFile | undefined} */
  sheet;
  /** @type {Map<string, ChosenFile>} By their paths. */
  pictures = new Map();
  isCreating = false;
  name = h("input", { type: "text", required: true });
  link = h("input", { type: "text", placeholder: "https://docs.google.com/spreadsheets/…" });
  linkField = field("Link to the sheet", this.link, "Share it so that anyone with the link can view it.");
  worksheet = select([], "");
  worksheetField = field("Worksheet with the cards", this.worksheet);
  files = h(".drop-zone");
  status = noticeArea("alert");

  /** @param {Overview} overview */
  constructor(overview) {
    this.overview = overview;
    const copies = overview.kits.map((kit) => /** @type {Choice} */ ([kit.id, `A copy of ${kit.title}`]));
    /** @type {Choice[]} */
    const sources = [
      ["", "My spreadsheet"],
      [SAMPLE, "A small sample game"],
      [LINK, "A Google Sheets link"],
      ...copies,
    ];
    this.source = select(sources, "", () => this.show());
  }

  start() {
    const form = h(
      "form.panel.stack.new-kit",
      { onsubmit: (event) => this.submit(event) },
      h("h2", {}, "Start a new kit"),
      h(".pair", {}, field("Start from", this.source), field("Name of its folder", this.name)),
      [this.files, this.linkField, this.worksheetField, this.status],
      h(
        ".actions",
        {},
        h("button.main", {}, icon("plus"), "Create the kit"),
        h("small", {}, `It is made in ${this.overview.folder}`),
      ),
    );
    this.show();
    return acceptDrops(form, (files) => this.take(files));
  }

  show() {
    const { sheet, pictures, source } = this;
    this.files.hidden = source.value !== "";
    this.linkField.hidden = source.value !== LINK;
    this.worksheetField.hidden = this.files.hidden || this.worksheet.length < 2;
    /** @param {string} label @param {Parameters<typeof chooseFiles>[0]} attributes */
    const chooser = (label, attributes) =>
      button("quiet", "open", label, () => chooseFiles(attributes, (files) => this.take(files)));
    const chosen = [sheet?.file.name, pictures.size && plural(pictures.size, "picture")].filter(Boolean).join(" and ");
    fill(
      this.files,
      h("b", {}, chosen ? [icon("good"), ` ${chosen}`] : "Drop your spreadsheet and its pictures here"),
      h("small", {}, "One row for each card, below a row of column names. The files are copied into the kit."),
      h(
        ".actions",
        {},
        chooser("Spreadsheet…", { accept: SHEETS }),
        chooser("Pictures…", { accept: PICTURES, multiple: true }),
        chooser("A folder…", { webkitdirectory: true }),
      ),
    );
  }

  /** @param {ChosenFile[]} files */
  async take(files) {
    const pictures = files.filter((each) => hasEnding(each, PICTURES));
    // A folder of pictures may hold some other table, which must not replace the one that was chosen.
    const sheet = files.find((each) => hasEnding(each, SHEETS) && !(this.sheet && each.path.includes("/")));
    for (const picture of pictures) this.pictures.set(picture.path, picture);
    this.source.value = "";
    const advice = h(
      "p",
      {},
      "A spreadsheet is an XLSX, XLS, ODS or CSV file. A picture is a PNG, JPEG, WebP or SVG file.",
    );
    fill(this.status, !sheet && !pictures.length && notice("bad", "That is not a spreadsheet or a picture.", advice));
    if (sheet) {
      this.sheet = sheet;
      this.name.value ||= sheet.path
        .split("/")[0]
        .replace(/\.\w+$/, "")
        .replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ")
        .trim();
      fill(this.worksheet);
      await this.listWorksheets(sheet);
    }
    this.show();
  }

  /** @param {ChosenFile} sheet */
  async listWorksheets(sheet) {
    const problems = await sendInBatches([sheet], async (files) => {
      const answer = await requestToCompletion("starting/upload", {
        upload: crypto.randomUUID(),
        files,
        sheet: sheet.path,
      });
      if (answer.problems || sheet !== this.sheet) return answer;
      const names = answer.worksheets.map((name) => h("option", { value: name }, name));
      fill(this.worksheet, names.length > 1 && [h("option", { value: "" }, "Choose for me"), names]);
      return answer;
    });
    if (problems) report(this.status, problemList(problems));
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    if (this.isCreating) return;
    this.isCreating = true;
    const answer = await this.create();
    this.isCreating = false;
    if (answer.problems) return report(this.status, problemList(answer.problems));
    const { kit, guesses } = answer;
    if (guesses) welcomes.set(kit, welcome(answer, this.source.value ? undefined : this.sheet?.file.name));
    if (this.status.isConnected) location.hash = viewAddress("design", kit);
  }

  /** @returns {Promise<Answer<"starting/create_kit">>} */
  async create() {
    const { sheet } = this;
    const [name, source, link] = [this.name.value, this.source.value, this.link.value.trim()];
    if (source === LINK)
      return link
        ? requestToCompletion("starting/create_kit", { name, link })
        : failure("Paste the link to your sheet.");
    if (source) return requestToCompletion("starting/create_kit", { name, copy_of: source === SAMPLE ? "" : source });
    if (!sheet) return failure("Choose your spreadsheet first, or start from the sample game.");
    // The sheet goes above the pictures, because they are looked for in its folder and below it.
    const [upload, file] = [crypto.randomUUID(), sheet.file.name];
    const folder = sheet.path.slice(0, -file.length);
    const all = [sheet, ...this.pictures.values()].map((each) => ({
      ...each,
      path: each.path.slice(each.path.startsWith(folder) ? folder.length : 0),
    }));
    const problems = await sendInBatches(all, (files) =>
      requestToCompletion("starting/upload", { upload, files, sheet: "" }),
    );
    if (problems) return { problems };
    return requestToCompletion("starting/create_kit", { name, upload, file, worksheet: this.worksheet.value });
  }
}

/** @param {Overview} overview */
export function newKitView(overview) {
  const lead = "Turn a spreadsheet into a deck, and give it a look of its own.";
  const ownKits = overview.kits.filter((kit) => kit.own);
  const heading = h("div", {}, h("h1", {}, "Design a game"), h("p.lead", {}, lead));
  return h(
    ".wide.design-start",
    {},
    heading,
    h(".start-columns", {}, new NewKitForm(overview).start(), kitCards(ownKits, "design")),
  );
}
