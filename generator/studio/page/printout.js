// Shows a printout: its files, their pages, and the count of sheets.

import { button, dialog, icon, plural } from "./controls.js";
import { fill, h } from "./dom.js";
import { isTwoSided } from "./printer.js";
import { fileAddress } from "./server.js";

const STOCKS = ["card", "paper", "film"];
const PAGES_AT_FIRST = 24;
const LONG_FILE = 4; // pages. A longer file gets a wider box.

/** @param {PrintFile} file @param {string} address @param {number} index */
function thumbnail(file, address, index) {
  const alt = `${file.title}, page ${index + 1}`;
  const enlarge = () => dialog(alt, h("img.large", { src: `${address}?page=${index}&size=2000`, alt }));
  const picture = h("img", { src: `${address}?page=${index}&size=420`, alt, loading: "lazy" });
  return h("button.sheet", { type: "button", onclick: enlarge }, picture);
}

/** @param {PrintFile} file @param {string} address */
function thumbnailStrip(file, address) {
  /** @param {number} length */
  const thumbnails = (length) => Array.from({ length }, (_, index) => thumbnail(file, address, index));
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
    const heading = h("div", {}, h("h2", {}, file.title), h("p", {}, sheets));
    const attributes = { href: address, download: file.name, "aria-label": `Download ${file.name}` };
    const bar = h(".bar", {}, heading, h("a.button.quiet", attributes, icon("download"), "PDF"));
    return h(file.pages > LONG_FILE ? "section.file.long" : "section.file", {}, bar, thumbnailStrip(file, address));
  });
}

/** Returns the total of sheets for each stock that is used. @param {Printout} printout */
export function sheetCounts({ files }) {
  return STOCKS.map((stock) => {
    const total = files.filter((file) => file.stock === stock).reduce((sum, file) => sum + file.sheets, 0);
    return total > 0 && h("span", {}, h("b", {}, String(total)), ` ${total === 1 ? "sheet" : "sheets"} of ${stock}`);
  });
}
