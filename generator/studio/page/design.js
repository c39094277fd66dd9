// One piece of a kit, made again whenever one of the kit's files is saved.

import { draft } from "./drafts.js";
import {
  button,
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
  problemList,
  refill,
  retitle,
  select,
  tick,
} from "./elements.js";
import { kitCards } from "./print.js";
import { INKS, printerOf, printing } from "./printer.js";
import { ask, drop, watch } from "./server.js";

const LARGEST_UPLOAD = 29.9e6; // bytes
const base64 = (file) =>
  new Promise((done) =>
    Object.assign(new FileReader(), {
      onloadend: ({ target }) => done(target.error ? null : (target.result.split(",")[1] ?? "")),
    }).readAsDataURL(file),
  );

function choose(desk) {
  const start = { name: "", copy_of: "" };
  const file = h("input", { type: "file", accept: ".xlsx,.xls,.ods,.csv,.tsv" });
  const said = h(".problems", { role: "alert" });
  let isCreating = false;

  async function create(event) {
    event.preventDefault();
    const [sheet] = file.files;
    if (sheet?.size > LARGEST_UPLOAD)
      return fill(
        said,
        notice("bad", "This file is over 30 MB.", h("p", {}, "Save the sheet without its pictures, or as CSV.")),
      );
    const content = sheet && (await base64(sheet));
    if (content === null) return fill(said, notice("bad", "This file has changed or moved. Choose it again."));
    if (isCreating) return;
    isCreating = true;
    const answer = await ask("designing/start", { ...start, file: sheet?.name, content });
    isCreating = false;
    if (answer.problems) return fill(said, problemList(answer.problems));
    sessionStorage.setItem(answer.kit, answer.guesses.join("\n"));
    if (said.isConnected) location.hash = `#design/${encodeURIComponent(answer.kit)}`;
  }

  const models = [["", "A small sample game"], ...desk.kits.map((kit) => [kit.id, `A copy of ${kit.title}`])];
  return h(
    ".wide",
    {},
    h("h1", {}, "Design a game"),
    h(
      "p.lead",
      {},
      "Edit a kit in your own spreadsheet or editor. Each time you save, the piece in view is made again.",
    ),
    kitCards(
      desk.kits.filter((kit) => kit.own),
      "design",
    ),
    h(
      "form.panel.stack.narrow",
      { onsubmit: create },
      h("h2", {}, "Start a new kit"),
      field(
        "Name of its folder",
        input("", (name) => (start.name = name), { required: true }),
        `It is made in ${desk.folder}`,
      ),
      h(
        ".pair",
        {},
        field(
          "Start from",
          select(models, "", (id) => (start.copy_of = id)),
        ),
        field("Or from your spreadsheet", file),
      ),
      h("div", {}, h("button.main", {}, icon("plus"), "Create the kit")),
      said,
    ),
  );
}

export function design({ desk, kit, signal }) {
  if (!kit) return choose(desk);
  const view = draft(`design ${kit.folder}`, {
    part: "",
    id: "",
    ink: "colour",
    proof: false,
    options: {},
    lang: null,
  });
  const [table, faults, parts] = [h(".table"), h(".problems", { role: "status" }), h(".fields")];
  const [title, choices] = [h("h1"), h(".fields")];
  const piece = select([], "", (id) => change({ id }));
  const step = (by) =>
    change({ id: piece.options[(piece.selectedIndex + by + piece.length) % piece.length]?.value ?? "" });
  const stepper = h(
    ".actions",
    {},
    button("quiet", "back", "", () => step(-1), { "aria-label": "Previous piece" }),
    piece,
    button("quiet", "next", "", () => step(1), { "aria-label": "Next piece" }),
  );
  piece.ariaLabel = "Piece";
  stepper.hidden = true;
  const guesses = sessionStorage.getItem(kit.id);
  const request = () => ({ kit: kit.id, ...view });

  const checkAll = later(
    async () => {
      const answer = await ask("designing/check", request(), "background");
      const problems = answer?.problems ?? answer?.warnings;
      if (problems) fill(faults, problems.length ? problemList(problems) : notice("good", "The whole kit builds."));
    },
    400,
    signal,
  );

  async function refresh() {
    drop("background");
    const answer = await ask("designing/show", request(), "view");
    if (!answer) return;
    table.classList.toggle("stale", Boolean(answer.problems));
    if (answer.problems && !table.children.length)
      fill(table, h("p", {}, "The first piece will show here once the problems are mended."));
    if (answer.problems) return fill(faults, problemList(answer.problems));
    Object.assign(view, answer.chosen);
    showChoices(answer.kit);
    fill(table, pieces(answer.faces, `${answer.parts[view.part]} ${view.id}`));
    refill(parts, answer.parts, () =>
      field(
        "Part",
        select(Object.entries(answer.parts), view.part, (part) => change({ part })),
      ),
    );
    fill(
      piece,
      answer.ids.map((id) => h("option", { value: id, selected: id === view.id }, id)),
    );
    stepper.hidden = answer.ids.length < 2;
    fill(faults, h("p", {}, "Checking the rest of the kit…"));
    checkAll();
  }

  function showChoices({ title: name, options, languages: spoken }) {
    retitle(title, name);
    const languages = [
      ["", "As written"],
      ...spoken.slice(1).map((each) => [each.code, each.name]),
      ["pseudo", "40% longer"],
    ];
    refill(choices, [options, spoken], () => [
      optionFields({ options }, { ...view.options }, (value, name) =>
        change({ options: { ...view.options, [name]: value } }),
      ),
      h(
        ".pair",
        {},
        field(
          "Ink",
          select(INKS, view.ink, (ink) => change({ ink })),
        ),
        field(
          "Language",
          select(languages, view.lang ?? "", (lang) => change({ lang: lang || null })),
        ),
      ),
    ]);
  }

  function change(changes) {
    Object.assign(view, changes).keep();
    refresh();
  }

  async function build() {
    const answer = await ask("printing/prepare", { ...printing(printerOf(desk)), ...request() }, "export");
    if (answer?.problems) fill(faults, problemList(answer.problems));
    else if (answer) checkAll(download(answer.made, `${answer.name}.zip`));
  }

  showChoices(kit);
  watch(kit.id, signal, refresh);
  return h(
    ".desk",
    {},
    h(
      "aside",
      {},
      h("a.up", { href: "#design" }, icon("back"), "Your kits"),
      title,
      h("small", {}, "Watching ", h("code", {}, kit.folder)),
      parts,
      choices,
      field(
        "Show the cut and the safe area",
        tick(view.proof, (proof) => change({ proof })),
      ),
      guesses && h("details", { open: true }, h("summary", {}, "What was made of your sheet"), h("pre", {}, guesses)),
    ),
    h(
      ".stage",
      {},
      h(
        ".bar.top",
        {},
        stepper,
        h(
          ".actions.end",
          {},
          h("a.button.quiet", { href: `#print/${encodeURIComponent(kit.id)}` }, icon("print"), "Print…"),
          button("main", "download", "Download all (ZIP)", build),
        ),
      ),
      h(".split", {}, table, faults),
    ),
  );
}
