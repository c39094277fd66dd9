// The gallery, and a kit's choices beside its pages.

import { draft } from "./drafts.js";
import {
  button,
  dialog,
  download,
  field,
  fill,
  h,
  icon,
  input,
  later,
  notice,
  optionFields,
  pieces,
  plural,
  problemList,
  refill,
  retitle,
  select,
  tick,
} from "./elements.js";
import { isTwoSided, printerFields, printerOf, printing } from "./printer.js";
import { ask, drop, watch } from "./server.js";

const STOCKS = { card: "card", paper: "paper", film: "film" };
const MOST_PAGES = 24;
const MOST_OPTIONS = 4; // of more than these, only the first is in plain view
const covers = new Map();

export function kitCards(kits, job) {
  const card = (kit) => {
    const fan = h(".fan");
    const cover = covers.get(kit.id) ?? ask("printing/cover", { kit: kit.id }, `cover ${kit.id}`);
    Promise.resolve(cover).then((answer) => {
      if (answer?.faces && !kit.own) covers.set(kit.id, answer);
      if (answer) fill(fan, answer.faces ? pieces(answer.faces, "") : icon("warn"));
    });
    const players = kit.options.find((option) => option.name === "players" && option.min != null);
    const facts = [
      kit.own && "Yours",
      players && `${players.min}–${players.max} players`,
      kit.languages.length > 1 && plural(kit.languages.length, "language"),
    ];
    const words = h(
      ".words",
      {},
      h("h2", {}, kit.title),
      h("p", {}, kit.about),
      h(
        ".facts",
        {},
        facts.filter(Boolean).map((fact) => h("span", {}, fact)),
      ),
    );
    return h("a.kit", { href: `#${job}/${encodeURIComponent(kit.id)}` }, fan, words);
  };
  return h(".kits", {}, kits.map(card));
}

export function gallery({ desk }) {
  const lead = h(
    "p.lead",
    {},
    "Choose a game, say who is coming, and print. You need paper, some card and a pair of scissors.",
  );
  return h(".wide", {}, h("h1", {}, "What shall we play tonight?"), lead, kitCards(desk.kits, "print"));
}

export function fileList({ made, files }) {
  return files.map((file) => {
    const address = `/made/${made}/${encodeURIComponent(file.name)}`;
    const page = (_, index) => {
      const alt = `${file.title}, page ${index + 1}`;
      const enlarge = () => dialog(alt, h("img.large", { src: `${address}?page=${index}&size=2000`, alt }));
      return h(
        "button.sheet",
        { type: "button", onclick: enlarge },
        h("img", { src: `${address}?page=${index}&size=420`, alt, loading: "lazy" }),
      );
    };
    const all = () => fill(strip, Array.from({ length: file.pages }, page));
    const strip = h(
      ".sheets",
      {},
      Array.from({ length: Math.min(file.pages, MOST_PAGES) }, page),
      file.pages > MOST_PAGES && button("quiet", null, `All ${file.pages} pages`, all),
    );
    const way = ["single", "fold"].includes(file.sides) ? "one-sided" : "two-sided";
    const words = h(
      "div",
      {},
      h("h2", {}, file.title),
      h("p", {}, `${plural(file.sheets, "sheet")} of ${STOCKS[file.stock]}, ${way}`),
    );
    return h(
      file.pages > 4 ? "section.file.long" : "section.file",
      {},
      h(
        ".bar",
        {},
        words,
        h(
          "a.button.quiet",
          { href: address, download: file.name, "aria-label": `Download ${file.name}` },
          icon("download"),
          "PDF",
        ),
      ),
      strip,
    );
  });
}

/** An option's choices may have changed since the value was chosen. */
function allows({ text, min, max, values }, value) {
  if (text || max - min >= 30) return true;
  if (min != null) return Number(value) >= min && Number(value) <= max;
  return (values.length ? values : ["true", "false"]).includes(value);
}

export function print({ desk, kit, more: lang, signal }) {
  const printer = printerOf(desk);
  const chosen = draft(`print ${kit.folder}`, { options: {}, lang: "", only: "", draft: false });
  if (lang) {
    chosen.lang = lang;
    history.replaceState(null, "", `#print/${encodeURIComponent(kit.id)}`);
  }
  const [count, faults, pages] = [h(".count", { role: "status" }), h(".problems", { role: "alert" }), h(".pages")];
  const zip = button("main", "download", "Download all (ZIP)", () => download(printout.made, `${printout.name}.zip`), {
    disabled: true,
  });
  const gaps = field(
    "Print a draft",
    tick(chosen.draft, (value) => changed((chosen.draft = value))),
    "What is not translated yet is marked.",
  );
  gaps.hidden = !chosen.draft;
  let printout;

  function request() {
    const options = Object.fromEntries(
      Object.entries(chosen.options).filter(([name, value]) =>
        kit.options.some((each) => each.name === name && allows(each, value)),
      ),
    );
    const lang = kit.languages.some((each) => each.code === chosen.lang) ? chosen.lang : null;
    return {
      kit: kit.id,
      ...printing(printer),
      options,
      lang,
      draft: chosen.draft,
      only: kit.parts.includes(chosen.only) ? chosen.only : null,
    };
  }

  const prepare = later(
    async () => {
      const answer = await ask("printing/prepare", request(), "view");
      if (!answer) return;
      fill(faults, problemList(answer.problems ?? answer.warnings));
      gaps.hidden &&= !answer.problems?.some(({ file }) => file?.endsWith(".po"));
      if (answer.problems) return (fill(count), fill(pages));
      printout = answer;
      zip.disabled = pages.inert = false;
      const sheets = Object.keys(STOCKS).map((stock) => [
        stock,
        answer.files.reduce((sum, file) => sum + file.sheets * (file.stock === stock), 0),
      ]);
      fill(
        count,
        sheets.map(
          ([stock, sum]) =>
            sum > 0 && h("span", {}, h("b", {}, String(sum)), ` ${sum === 1 ? "sheet" : "sheets"} of ${STOCKS[stock]}`),
        ),
      );
      fill(pages, fileList(answer));
    },
    120,
    signal,
  );

  function changed() {
    printer.keep();
    chosen.keep();
    zip.disabled = pages.inert = true;
    booklet.disabled = !isTwoSided(printer);
    drop("view");
    prepare();
  }

  function exporting() {
    let [to, url] = ["png", ""];
    const said = h(".problems", { role: "status" });
    const address = field(
      "Where the images will be hosted",
      input("", (text) => (url = text)),
      "Leave it empty to play on this computer.",
    );
    const make = async () => {
      fill(said, h("p", {}, "Exporting…"));
      const answer = await ask("printing/export", { ...request(), to, url: to === "tts" ? url : "" }, "export");
      if (!answer) return;
      fill(
        said,
        answer.problems
          ? problemList(answer.problems)
          : notice(
              "good",
              "Exported.",
              answer.notes.map((note) => h("p", {}, note)),
            ),
      );
      if (answer.made) download(answer.made, `${answer.name}.zip`);
    };
    address.hidden = true;
    const formats = select(Object.entries(desk.formats), to, (value) => (address.hidden = (to = value) !== "tts"));
    dialog(
      "Export",
      h(".stack", {}, field("Format", formats), address, button("main", "download", "Download (ZIP)", make), said),
    ).addEventListener("close", () => drop("export"));
  }

  const setter = (holder, key) => (value) => changed((holder[key] = value));
  const booklet = tick(printer.booklet, setter(printer, "booklet"));
  const [title, chief, more] = [h("h1"), h(".fields"), h(".fields")];

  function showChoices() {
    const options = () =>
      optionFields(kit, request().options, (value, name) => changed((chosen.options[name] = value)));
    const first = kit.options.length > MOST_OPTIONS ? 1 : MOST_OPTIONS;
    const languages = kit.languages.map((each) => [each.code, each.name]);
    retitle(title, kit.title);
    refill(chief, [kit.options, languages], () => [
      options().slice(0, first),
      languages.length > 1 && field("Language", select(languages, chosen.lang, setter(chosen, "lang"))),
    ]);
    refill(more, [kit.options, kit.parts], () => [
      options().slice(first),
      field("Part", select([["", "The whole kit"], ...kit.parts], chosen.only, setter(chosen, "only"))),
    ]);
  }

  async function reread() {
    const about = await ask("printing/about", { kit: kit.id }, "about");
    if (!about) return;
    if (!about.problems) Object.assign(kit, about);
    showChoices();
    changed();
  }

  // The server lets go of these files when other tabs make many more.
  const isHeld = async () =>
    !printout ||
    (
      await fetch(`/made/${printout.made}/${encodeURIComponent(printout.files[0].name)}`, { method: "HEAD" }).catch(
        () => null,
      )
    )?.ok;
  addEventListener("focus", async () => (await isHeld()) || signal.aborted || changed(), { signal });
  if (kit.own) watch(kit.id, signal, reread);
  showChoices();
  changed();
  return h(
    ".desk",
    {},
    h(
      "aside",
      {},
      h("a.up", { href: "#print" }, icon("back"), "All kits"),
      title,
      chief,
      printerFields(printer, changed),
      gaps,
      h(
        "details",
        {},
        h("summary", {}, "More choices"),
        h(
          ".stack",
          {},
          more,
          field("Rulebook as a booklet", booklet),
          field("Bleed round each piece", tick(printer.bleed, setter(printer, "bleed"))),
        ),
      ),
      h("a.up", { href: `#calibrate/${encodeURIComponent(kit.id)}` }, icon("target"), "Calibrate your printer"),
    ),
    h(
      ".stage",
      {},
      h(".bar.top", {}, count, h(".actions", {}, button("quiet", "export", "Export…", exporting), zip)),
      faults,
      pages,
    ),
  );
}
