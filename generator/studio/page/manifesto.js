// From a rule to its twelve drawings, and into a pack.

import { ruleBox } from "./completion.js";
import { draft } from "./drafts.js";
import { button, dialog, field, fill, h, icon, input, notice, pieces, problemList, select } from "./elements.js";
import { fileList } from "./print.js";
import { printerFields, printerOf } from "./printer.js";
import { ask, drop } from "./server.js";
import { VERDICTS, drawing, sketch } from "./sketch.js";

const EXAMPLES = [
  "some triangle is inside a circle",
  "exactly 3 dots",
  "every figure is black",
  "more circles than squares",
  "some line touches a star",
];
const BLANK = {
  rule: "",
  world: "",
  seed: 0,
  twelve: [],
  kept: [],
  drawnFor: "",
  name: "",
  level: "basic",
  hint: "",
  tip: "",
  spoken: [],
  written: { spoken: [] },
  was_called: "",
  was_in: "",
  sketches: {},
  sketching: null,
  unsaved: false,
};
const ALL = [...Array(12).keys()];
const nameOf = (index) => (index < 6 ? `Original ${index + 1}` : `Fake ${index - 5}`);
const sideOf = (index) => (index < 6 ? "original" : "fake");

export function manifesto({ desk, signal }) {
  const own = draft(`manifesto ${desk.folder}`, {
    ...structuredClone(BLANK),
    pack: "my-manifestos.yaml",
    versions: {},
  });
  const [words, classes] = [{}, {}];
  const [top, walls, found, card, shelf] = [
    h("form.rule"),
    h(".walls"),
    h(".problems", { role: "status" }),
    h(".stack"),
    h(".stack"),
  ];
  const [said, printed] = [h(".problems", { role: "status" }), h(".printed")];
  let [packs, verdicts, isSaving] = [{}, [], false];
  const sentences = () => `${own.rule.trim()}\n${own.world.trim()}`;
  const asDrawn = () =>
    Object.fromEntries(own.drawnFor.split("\n").map((text, index) => [index ? "world" : "rule", text]));

  function change(changes) {
    Object.assign(own, { unsaved: true }, changes).keep();
    printed.classList.toggle("stale", own.unsaved);
    if (own.unsaved) said.querySelector(".good")?.remove();
  }

  async function draw(action, changes = {}) {
    const request = { ...own, ...changes };
    const drawnFor = `${request.rule.trim()}\n${request.world.trim()}`;
    walls.ariaBusy = "true";
    const answer = await ask(`composing/${action}`, request, "view");
    if (!answer) return;
    walls.ariaBusy = "false";
    if (answer.problems) return fill(found, problemList(answer.problems));
    change({ ...answer, seed: request.seed, drawnFor });
    for (const box of card.querySelectorAll("[data-written]")) box.placeholder = written(box.dataset.written);
    review();
  }

  async function review() {
    verdicts = [];
    walls.ariaBusy = "false";
    drop("view");
    showWalls();
    if (!own.twelve.length) return fill(found);
    fill(found, h("p", {}, "Looking for other rules that fit…"));
    const answer = await ask("composing/review", { ...own, ...asDrawn() }, "view");
    if (!answer) return;
    if (answer.problems) return fill(found, problemList(answer.problems));
    verdicts = answer.verdicts;
    showWalls();
    const strays = ALL.filter((index) => verdicts[index].verdict !== sideOf(index));
    const mend = button("main", "wand", "Mend it", () => draw("mend", { ...asDrawn(), seed: own.seed + 1 }));
    fill(
      found,
      strays.map((index) =>
        notice("bad", `${nameOf(index)} is ${VERDICTS[verdicts[index].verdict]}.`, h("p", {}, verdicts[index].reason)),
      ),
      answer.rivals.length > 0 &&
        notice(
          "warn",
          "A player could take these for another rule:",
          h(
            "ul",
            {},
            answer.rivals.map((rival) => h("li", {}, rival)),
          ),
          mend,
        ),
      answer.claim && notice("good", "This puzzle is fair.", h("p", {}, answer.claim)),
    );
  }

  function openPad(index) {
    const keep = (strokes) => change({ sketches: { ...own.sketches, [index]: strokes } });
    const use = (ink) =>
      review(keep([]), change({ twelve: own.twelve.with(index, ink), kept: [...new Set([...own.kept, index])] }));
    const note = (sketching) => Object.assign(own, { sketching }).keep();
    note(index);
    sketch(`Sketch ${nameOf(index)}`, {
      rule: asDrawn().rule,
      wanted: sideOf(index),
      start: own.twelve[index],
      begun: own.sketches[index] ?? [],
      keep,
      use,
    }).addEventListener("close", () => [
      note(null),
      walls.querySelector(`[aria-label="Sketch ${nameOf(index)}"]`)?.focus(),
    ]);
  }

  function tile(index) {
    const [name, isKept] = [nameOf(index), own.kept.includes(index)];
    const others = own.kept.filter((each) => each !== index);
    const keep = () => showWalls(change({ kept: isKept ? others : [...others, index] }));
    const tool = (symbol, verb, act, more) =>
      button("tool", symbol, "", act, { "aria-label": `${verb} ${name}`, title: verb, ...more });
    return h(
      "figure",
      {
        class: verdicts[index] && verdicts[index].verdict !== sideOf(index) ? "stray" : null,
        title: verdicts[index]?.reason,
      },
      drawing(own.twelve[index], name),
      h(
        "figcaption",
        {},
        tool("redraw", "Redraw", () =>
          draw("draw", { ...asDrawn(), seed: own.seed + 1, kept: ALL.filter((each) => each !== index) }),
        ),
        tool("pin", "Keep", keep, { "aria-pressed": String(isKept) }),
        tool("pen", "Sketch", () => openPad(index)),
      ),
    );
  }

  function showWalls() {
    const focused = walls.contains(document.activeElement) && document.activeElement.ariaLabel;
    const wall = (title, about, start) =>
      h(
        "section",
        {},
        h("h2", {}, title, h("small", {}, about)),
        h(
          ".wall",
          {},
          ALL.slice(start, start + 6).map((index) => (own.twelve.length ? tile(index) : h("figure.empty"))),
        ),
      );
    fill(walls, wall("Originals", "follow the rule", 0), wall("Fakes", "break it", 6));
    [...walls.querySelectorAll("button")].find((each) => each.ariaLabel === focused)?.focus();
  }

  function showTop() {
    const [rule, offers] = ruleBox(own.rule, words, (text) => change({ rule: text }), {
      required: true,
      placeholder: EXAMPLES[0],
    });
    const [world, worldOffers] = ruleBox(own.world, words, (text) => change({ world: text }), {
      placeholder: "Optional, such as: some circle",
    });
    const example = (text) =>
      button("chip", null, text, () => {
        if (own.unsaved && own.kept.length && !confirm("The drawings that you have kept are not saved. Leave them?"))
          return;
        change({ rule: (rule.value = text), kept: [] });
        draw("draw");
      });
    fill(
      top,
      h(".grow", {}, field("The secret rule", rule), offers),
      h("div", {}, field("What all twelve share", world), worldOffers),
      h("button.main", {}, icon("wand"), "Draw"),
      h(".chips", {}, h("small", {}, "Try:"), EXAMPLES.map(example)),
    );
  }

  async function save(changes = {}) {
    if (isSaving) return;
    if (own.drawnFor !== sentences()) return fill(said, notice("warn", "Draw this rule first."));
    const [pack, name, before] = [
      /\.ya?ml$/i.test(own.pack.trim()) ? own.pack.trim() : `${own.pack.trim()}.yaml`,
      own.name.trim(),
      JSON.stringify(own),
    ];
    const was_called = changes.was_called ?? (own.was_in === pack ? own.was_called : "");
    const again = (text, more) => button("quiet", null, text, () => save({ ...changes, ...more }));
    if (name && was_called && was_called !== name && !("was_called" in changes)) {
      return fill(
        said,
        notice(
          "warn",
          `This was saved as “${was_called}”.`,
          h(".chips", {}, again("Keep both", { was_called: "" }), again("Replace it", { was_called })),
        ),
      );
    }
    const spoken = own.spoken
      .slice(0, own.spoken.findLastIndex(Boolean) + 1)
      .map((text, index) => text || written(index));
    isSaving = true;
    const answer = await ask("composing/save", {
      ...own,
      pack,
      name,
      was_called,
      spoken,
      version: own.versions[pack] ?? packs[pack]?.version ?? "",
      ...changes,
    });
    isSaving = false;
    if (answer.changed)
      return fill(
        said,
        notice(
          "warn",
          answer.problems[0].message,
          h("p", {}, "Its other manifestos will be kept as they are now."),
          again("Save this manifesto into it", { version: null }),
        ),
      );
    if (answer.problems) return fill(said, problemList(answer.problems));
    change({
      was_called: name,
      was_in: pack,
      unsaved: JSON.stringify(own) !== before,
      versions: { [pack]: answer.version },
    });
    fill(
      said,
      notice("good", `Saved in ${pack}.`, own.unsaved && h("p", {}, "What you have changed since is not saved yet.")),
    );
    showShelf();
    showPrinted();
  }

  async function showPrinted() {
    drop("card");
    if (!own.was_in || signal.aborted) return fill(printed);
    const answer = await ask("composing/card", { pack: own.was_in, name: own.was_called }, "card");
    printed.classList.toggle("stale", own.unsaved);
    if (answer)
      fill(
        printed,
        answer.problems
          ? problemList(answer.problems)
          : [
              h("h2", {}, "As it will print", h("small", {}, "Save to see your changes.")),
              pieces(answer.faces.slice(0, 1), "The saved card"),
            ],
      );
  }

  /** What kitpress prints where the author gives nothing: the hint, the tip, or a spoken hint by its number. */
  const written = (key) => own.written[key] ?? own.written.spoken[key] ?? "";

  function showCard() {
    const offered = (key) => ({ placeholder: written(key), "data-written": key });
    const text = (label, key) =>
      field(
        label,
        h("textarea", {
          rows: 2,
          value: own[key],
          ...offered(key),
          oninput: (event) => change({ [key]: event.target.value }),
        }),
      );
    const spoken = (label, index) =>
      field(
        label,
        input(
          own.spoken[index] ?? "",
          (to) => change({ spoken: [0, 1, 2].map((at) => (at === index ? to : (own.spoken[at] ?? ""))) }),
          offered(index),
        ),
      );
    fill(
      card,
      h(
        ".pair",
        {},
        field(
          "Name",
          input(own.name, (name) => change({ name })),
        ),
        field(
          "Level",
          select(["basic", "intermediate", "advanced"], own.level, (level) => change({ level })),
        ),
      ),
      text("Written Hint", "hint"),
      h(
        "details",
        {},
        h("summary", {}, "The Gallerist’s tip and spoken hints"),
        h(".stack", {}, text("Tip", "tip"), ["A subtle hint", "A clearer hint", "A plain hint"].map(spoken)),
      ),
      field(
        "Pack",
        input(own.pack, (pack) => change({ pack })),
        "A file in the studio’s folder.",
      ),
      button("main", "save", "Save to the pack", () => save()),
    );
  }

  function replace(changes) {
    if (isSaving) return;
    if (own.unsaved && (own.rule || own.name || own.hint) && !confirm("This manifesto is not saved. Leave it?")) return;
    change({ ...structuredClone(BLANK), ...changes });
    change({ drawnFor: sentences(), unsaved: false });
    fill(said);
    showTop();
    showCard();
    showPrinted();
    review();
  }

  async function reopen(pack, name) {
    const answer = await ask("composing/reopen", { pack, name }, "reopen");
    if (!answer) return;
    const { problems, version, ...keys } = answer;
    if (problems) return fill(said, problemList(problems));
    replace({ ...keys, pack, was_called: name, was_in: pack, versions: { [pack]: version } });
  }

  function printPack(pack) {
    const [printer, pages] = [printerOf(desk), h(".pages")];
    async function prepare() {
      pages.inert = true;
      const answer = await ask("composing/print_pack", { ...printer, pack }, "export");
      if (!answer) return;
      pages.inert = false;
      fill(pages, problemList(answer.problems ?? answer.warnings), answer.files && fileList(answer));
    }
    fill(pages, h("p", {}, "Making the cards…"));
    dialog(
      `Print ${pack}`,
      h(".stack.broad", {}, h(".pair", {}, printerFields(printer, prepare)), pages),
    ).addEventListener("close", () => drop("export"));
    prepare();
  }

  async function showShelf() {
    const answer = await ask("composing/shelf");
    Object.assign(words, ...Object.values(Object.assign(classes, answer.words)));
    fill(
      shelf,
      Object.entries((packs = answer.packs ?? {})).map(([pack, { names }]) =>
        h(
          "section.pack",
          {},
          h(
            ".bar",
            {},
            h("h2", {}, pack),
            button("quiet", "print", "Print", () => printPack(pack), { "aria-label": `Print ${pack}` }),
          ),
          h(
            ".chips",
            {},
            names.map((name) => button("chip", null, name, () => reopen(pack, name))),
          ),
        ),
      ),
    );
  }

  function showWords() {
    const meanings = (each) =>
      h(
        "dl",
        {},
        Object.entries(each).map(([word, meaning]) => [h("dt", {}, word), h("dd", {}, meaning)]),
      );
    dialog(
      "All the words",
      h(
        ".stack",
        {},
        Object.entries(classes).map(([title, each]) => [h("h2", {}, title), meanings(each)]),
      ),
    );
  }

  top.addEventListener("submit", (event) => {
    event.preventDefault();
    draw("draw", { seed: own.seed + (own.drawnFor === sentences()) });
  });
  showTop();
  showCard();
  showShelf();
  showPrinted();
  review();
  if (own.sketching !== null) openPad(own.sketching);
  return h(
    ".desk.reversed",
    {},
    h(
      ".stage",
      {},
      h(
        ".bar",
        {},
        h("h1", {}, "Write a manifesto"),
        h(
          ".actions",
          {},
          button("quiet", null, "All the words", showWords),
          button("quiet", "plus", "New", () => replace({})),
        ),
      ),
      top,
      walls,
      found,
    ),
    h("aside", {}, h("h2", {}, "The card"), card, said, printed, shelf),
  );
}
