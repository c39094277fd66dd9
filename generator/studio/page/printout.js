// Shows a printout: its files, their pages, and its totals.

import { button, dialog, icon, plural } from "./controls.js";
import { fill, fillIfChanged, h } from "./dom.js";
import { isTwoSided } from "./printer.js";
import { noticeArea, problemList, toast } from "./problems.js";
import { rowChoiceButton } from "./row-choices.js";
import { allSaved, downloadFile, downloadZip, fileAddress, watch } from "./server.js";

const GUIDE = "1-print-guide.pdf";
const PAGES_AT_FIRST = 24;
const LONG_FILE = 4; // pages. A longer file gets a wider box.

/** @param {PrintFile} file @param {string} address @param {number} index */
function thumbnail(file, address, index) {
  const alt = `${file.title}, page ${index + 1}`;
  const enlarge = () => dialog(alt, h("img.large", { src: `${address}?page=${index}&size=2000`, alt }));
  const picture = h("img", { src: `${address}?page=${index}&size=420`, alt, loading: "lazy" });
  return h("button.sheet", { type: "button", onclick: enlarge }, picture);
}

/**
 * Returns a thumbnail or, for a secret page, a button that shows it.
 * @param {PrintFile} file @param {string} address @param {number} index
 */
function guardedThumbnail(file, address, index) {
  if (!file.secret_pages.includes(index + 1)) return thumbnail(file, address, index);
  const reveal = () => {
    const page = thumbnail(file, address, index);
    cover.replaceWith(page);
    page.focus();
  };
  const cover = h(
    "button.sheet.secret",
    { type: "button", onclick: reveal },
    icon("hidden"),
    `Show secret page ${index + 1}`,
  );
  return cover;
}

/** @param {PrintFile} file @param {string} address */
function thumbnailStrip(file, address) {
  /** @param {number} length */
  const thumbnails = (length) => Array.from({ length }, (_, index) => guardedThumbnail(file, address, index));
  const strip = h(".sheets", {}, thumbnails(Math.min(file.pages, PAGES_AT_FIRST)));
  if (file.pages > PAGES_AT_FIRST) {
    strip.append(button("quiet", null, `All ${file.pages} pages`, () => fill(strip, thumbnails(file.pages))));
  }
  return strip;
}

/** Returns a file's pages and its button. @param {string} download @param {PrintFile} file @param {() => unknown} onDownload */
function fileSection(download, file, onDownload) {
  const sheets = `${plural(file.sheets, "sheet")} of ${file.stock}, ${isTwoSided(file) ? "two" : "one"}-sided`;
  const heading = h("div", {}, h("h2", {}, file.title), h("p", {}, file.name === GUIDE ? "Read this first" : sheets));
  const bar = h(
    ".bar",
    {},
    heading,
    button("quiet", "download", "PDF", onDownload, { "aria-label": `Download ${file.name}` }),
  );
  const strip = thumbnailStrip(file, fileAddress(download, file.name));
  return h(file.pages > LONG_FILE ? "section.file.long" : "section.file", {}, bar, strip);
}

/** Says how the saved calibration moves the backs. @param {Offset} offset */
export function offsetInWords([right, down]) {
  const moves = [
    right && `${Math.abs(right)} mm ${right > 0 ? "right" : "left"}`,
    down && `${Math.abs(down)} mm ${down > 0 ? "down" : "up"}`,
  ];
  return right || down ? `Backs are moved ${moves.filter(Boolean).join(" and ")}.` : "Backs are not moved.";
}

/** A printout that follows the files. Each download asks for it again, and so has everything that is saved by then. */
export class PrintoutPanel {
  /** @type {Promise<Printout | null>} The outcome of the newest request. */
  #latest = Promise.resolve(null);
  problems = noticeArea("alert");
  pages = h(".pages");
  #kit = "";
  zipButton = button("main", "download", "Download all (ZIP)", () => this.download());

  /**
   * @param {() => Promise<Answer<"printing/prepare_kit"> | null>} prepare Sends the request for the present choices.
   * @param {object} [options]
   * @param {Wording} [options.wording]
   * @param {(answer: Answer<"printing/prepare_kit">) => unknown} [options.onAnswer]
   * @param {(printout: Printout) => unknown} [options.onDownload]
   */
  constructor(prepare, { wording, onAnswer, onDownload } = {}) {
    this.onDownload = onDownload;
    this.prepare = prepare;
    this.wording = wording;
    this.onAnswer = onAnswer;
  }

  /** Shows the printout, and again after each change to the files. @param {string} kit @param {AbortSignal} signal
   * @param {() => unknown} [onChange] What to do in place of only showing it again. */
  follow(kit, signal, onChange = () => this.refresh()) {
    this.#kit = kit;
    watch(kit, signal, onChange);
    // The server keeps only the latest few printouts, and other tabs may have made more.
    addEventListener("focus", () => this.refresh(), { signal });
  }

  refresh() {
    this.pages.ariaBusy = "true";
    this.#latest = this.prepare().then((answer) => answer && this.#show(answer));
  }

  /** @param {Answer<"printing/prepare_kit">} answer */
  #show(answer) {
    this.pages.ariaBusy = "false";
    this.zipButton.disabled = Boolean(answer.problems || !answer.files.length);
    const notes = answer.problems
      ? []
      : answer.notes.map(({ text, choice }) => h("p", {}, text, choice && [" ", rowChoiceButton(this.#kit, choice)]));
    const problems = answer.problems ?? answer.warnings;
    fillIfChanged(this.problems, [problems, answer.problems || answer.notes], () => [
      problemList(problems, this.wording),
      notes,
    ]);
    const printout = answer.problems ? null : answer;
    fillIfChanged(this.pages, printout?.download ?? "", () =>
      printout?.files.map((file) => fileSection(printout.download, file, () => this.download(file.name))),
    );
    this.onAnswer?.(answer);
    return printout;
  }

  /** Waits for the newest request, even if it is sent during the wait. @returns {Promise<Printout | null>} */
  async #newest() {
    const awaited = this.#latest;
    const printout = await awaited;
    return awaited === this.#latest ? printout : this.#newest();
  }

  /** @param {string} [name] The file's name. Without it, all the files are downloaded. */
  async download(name) {
    await allSaved();
    this.refresh();
    const printout = await this.#newest();
    if (!printout) return this.problems.scrollIntoView({ block: "nearest" });
    if (!printout.files.some((file) => file.name === (name ?? file.name))) {
      return toast("warn", "The list of files has just changed.", " Look at it, and choose again.");
    }
    if (name) downloadFile(printout.download, name);
    else downloadZip(printout);
    if (name !== GUIDE) this.onDownload?.(printout);
  }
}

/** Returns the totals that the print guide gives too. @param {Totals} totals */
export function totalsList({ sheets, cuts, make_minutes: make, play_minutes: play }) {
  /** @param {number | string} number @param {string} words */
  const total = (number, words) => h("span", {}, h("b", {}, String(number)), ` ${words}`);
  return [
    Object.entries(sheets).map(([stock, count]) => total(count, `${count === 1 ? "sheet" : "sheets"} of ${stock}`)),
    total(cuts, cuts === 1 ? "cut" : "cuts"),
    total(`≈${make}`, "min to make"),
    play && total(`≈${[...new Set(play)].join("–")}`, "min to play"),
  ];
}
