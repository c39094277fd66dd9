// Shows a printout: its files, their pages, and its totals.

import { button, dialog, icon, plural } from "./controls.js";
import { fill, h } from "./dom.js";
import { isTwoSided } from "./printer.js";
import { fileAddress } from "./server.js";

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

/** Returns a section for each file, with its pages and a link to download it. @param {Printout} printout */
export function fileList({ download, files }) {
  return files.map((file) => {
    const address = fileAddress(download, file.name);
    const sheets = `${plural(file.sheets, "sheet")} of ${file.stock}, ${isTwoSided(file) ? "two" : "one"}-sided`;
    const heading = h("div", {}, h("h2", {}, file.title), h("p", {}, file.name === GUIDE ? "Read this first" : sheets));
    const attributes = { href: address, download: file.name, "aria-label": `Download ${file.name}` };
    const bar = h(".bar", {}, heading, h("a.button.quiet", attributes, icon("download"), "PDF"));
    return h(file.pages > LONG_FILE ? "section.file.long" : "section.file", {}, bar, thumbnailStrip(file, address));
  });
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
