// The gallery of kits.

import { facePictures, icon, plural, viewAddress } from "./controls.js";
import { fill, h } from "./dom.js";
import { request } from "./server.js";

/** @type {Map<string, Answer<"printing/cover">>} The covers of bundled kits, which do not change. */
const covers = new Map();

/** @param {Kit} kit @param {HTMLElement} element */
async function showCover(kit, element) {
  const cover = covers.get(kit.id) ?? (await request("printing/cover", { kit: kit.id }, `cover ${kit.id}`));
  if (!cover) return;
  if (cover.problems) return fill(element, icon("warn"));
  if (!kit.own) covers.set(kit.id, cover);
  fill(element, facePictures(cover.faces, ""));
}

/** @param {Kit} kit @param {Preset} preset */
function presetLink(kit, { name, title, about }) {
  const link = h("a.button.main", { href: viewAddress("print", kit.id, "", name) }, icon("print"), title);
  return h(".preset", {}, link, h("small", {}, about));
}

/** @param {Kit} kit @param {string} view The view that the card links to. */
function kitCard(kit, view) {
  const cover = h(".cover");
  showCover(kit, cover);
  const players = kit.options.find((option) => option.name === "players" && option.min !== null);
  const facts = [
    kit.own && "Yours",
    players && `${players.min}–${players.max} players`,
    kit.languages.length > 1 && plural(kit.languages.length, "language"),
  ].map((fact) => fact && h("span", {}, fact));
  const caption = h(".caption", {}, h("h2", {}, kit.title), h("p", {}, kit.about), h(".facts", {}, facts));
  const card = h("a", { href: viewAddress(view, kit.id) }, cover, caption);
  return h(".kit", {}, card, view === "print" && kit.presets.slice(0, 1).map((preset) => presetLink(kit, preset)));
}

/** @param {Kit[]} kits @param {string} view */
export function kitCards(kits, view) {
  const cards = kits.map((kit) => kitCard(kit, view));
  return h(".kits", {}, cards);
}

/** @param {Overview} overview */
export function galleryView(overview) {
  const lead = "Choose a game, say who is coming, and print. A small edition needs only paper and scissors.";
  const title = h("h1", {}, "What shall we play tonight?");
  return h(".wide", {}, title, h("p.lead", {}, lead), kitCards(overview.kits, "print"));
}
