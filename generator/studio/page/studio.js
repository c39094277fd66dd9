// The page's entry point. It shows the view that the address names, as in #print/KIT/LANGUAGE/PRESET.

import { calibrateView } from "./calibrate.js";
import { chooseCatalogView } from "./choose-catalog.js";
import { viewAddress } from "./controls.js";
import { DesignView } from "./design.js";
import { fill, find, h, setTitle } from "./dom.js";
import { galleryView } from "./gallery.js";
import { ManifestoView } from "./manifesto.js";
import { newKitView } from "./new-kit.js";
import { PrintView } from "./print.js";
import { closeToast, problemList } from "./problems.js";
import { cancelAll, request } from "./server.js";
import { TranslateView } from "./translate.js";
import { tryItView } from "./try-it.js";

const main = find("main");
let currentView = new AbortController();

/** @param {string} name @param {Route} route @returns {HTMLElement} */
function createView(name, route) {
  const { overview, kit, lang } = route;
  switch (name) {
    case "calibrate":
      return calibrateView(route);
    case "design":
      return kit ? new DesignView(route, kit).start() : newKitView(overview);
    case "manifesto":
      return new ManifestoView(route).start();
    case "try":
      return tryItView(route);
    case "translate":
      return kit && lang ? new TranslateView(route, kit, lang).start() : chooseCatalogView(overview);
    default:
      return kit ? new PrintView(route, kit).start() : galleryView(overview);
  }
}

/** Returns the parts of the address. Unlike decodeURIComponent, URLSearchParams accepts a lone percent sign. */
function addressParts() {
  const parts = location.hash.slice(1).split("/");
  return parts.map((part) => new URLSearchParams(`part=${part}`).get("part") ?? "");
}

/** @param {string} name */
function markNavigation(name) {
  const links = [...find("nav").querySelectorAll("a")];
  const current = links.find((link) => link.hash === `#${name}`) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
}

/** @param {HashChangeEvent} [event] */
async function showView(event) {
  currentView.abort();
  currentView = new AbortController();
  const { signal } = currentView;
  cancelAll();
  closeToast();
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();

  main.inert = true;
  const overview = await request("printing/overview", {}, "view");
  if (!overview || signal.aborted) return;
  main.inert = false;
  if (overview.problems) return fill(main, h(".wide.narrow", { role: "alert" }, problemList(overview.problems)));

  const initialKit = overview.kits.find((kit) => kit.id === overview.initial_kit);
  if (initialKit && !location.hash) {
    history.replaceState(null, "", viewAddress(initialKit.own ? "design" : "print", initialKit.id));
  }
  const [name, kitId, lang, preset] = addressParts();
  markNavigation(name);
  fill(main, createView(name, { overview, kit: overview.kits.find((kit) => kit.id === kitId), lang, preset, signal }));
  const heading = find("main h1");
  setTitle(heading, heading.textContent);
  if (event && !document.querySelector("dialog")) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", showView);
showView();
