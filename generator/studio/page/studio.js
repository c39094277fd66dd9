// Shows the view that the address names.

import { calibrate } from "./calibrate.js";
import { design } from "./design.js";
import { fill, h, problemList, retitle } from "./elements.js";
import { manifesto } from "./manifesto.js";
import { gallery, print } from "./print.js";
import { ask, dropAll } from "./server.js";
import { translate } from "./translate.js";

const main = document.querySelector("main");
let leaving = new AbortController();

async function show(event) {
  leaving.abort();
  dropAll();
  for (const box of document.querySelectorAll("dialog")) box.remove();
  main.inert = true;
  const { signal } = (leaving = new AbortController());
  const desk = await ask("printing/gallery", {}, "view");
  if (!desk || signal.aborted) return;
  main.inert = false;
  if (desk.problems) return fill(main, h(".wide.narrow", { role: "alert" }, problemList(desk.problems)));
  if (!location.hash && desk.given) {
    history.replaceState(
      null,
      "",
      `#${desk.given.startsWith("own") ? "design" : "print"}/${encodeURIComponent(desk.given)}`,
    );
  }
  const [job = "", id, more] = location.hash
    .slice(1)
    .split("/")
    .map((part) => new URLSearchParams(`part=${part}`).get("part"));
  const kit = desk.kits.find((each) => each.id === id);
  const views = { calibrate, design, manifesto, translate };
  const view = Object.hasOwn(views, job) ? views[job] : kit ? print : gallery;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent =
      link.hash === `#${[design, manifesto, translate].includes(view) ? job : "print"}` ? "page" : null;
  }
  fill(main, view({ desk, kit, more, signal }));
  const heading = main.querySelector("h1");
  retitle(heading, heading.textContent);
  if (event && !document.querySelector("dialog")) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
