// Source and translation side by side, beside the piece that the text lands on.

import { store, stored } from "./drafts.js";
import { button, field, fill, h, icon, input, later, notice, pieces, plural, problemList, select } from "./elements.js";
import { ask, drop } from "./server.js";

const AT_ONCE = 40;
const keyOf = (entry) => JSON.stringify([entry.context, entry.source]);

function choose(desk) {
  let [kit, code] = [desk.given ?? desk.kits[0].id, ""];
  const open = (event) => {
    event.preventDefault();
    location.hash = `#translate/${encodeURIComponent(kit)}/${encodeURIComponent(code.trim())}`;
  };
  const link = (each) => (language) =>
    h(
      "a.button.chip",
      { href: `#translate/${encodeURIComponent(each.id)}/${language.code}`, lang: language.code },
      language.name,
    );
  const begun = desk.kits.filter((each) => each.languages.length > 1);
  return h(
    ".wide.narrow",
    {},
    h("h1", {}, "Translate a kit"),
    h(
      "p.lead",
      {},
      "Every word, beside the piece that it is printed on. Your work is saved as you type, in a catalog that Poedit opens too.",
    ),
    h(
      "form.panel.stack",
      { onsubmit: open },
      h(
        ".pair",
        {},
        field(
          "Kit",
          select(
            desk.kits.map((each) => [each.id, each.title]),
            kit,
            (id) => (kit = id),
          ),
        ),
        field(
          "Language code",
          input("", (text) => (code = text), { required: true }),
          "Such as pl, nl or pt-BR.",
        ),
      ),
      h("div", {}, h("button.main", {}, icon("next"), "Open the catalog")),
    ),
    begun.length > 0 &&
      h(
        ".panel.stack",
        {},
        h("h2", {}, "Or go on with one"),
        h("p", {}, "Those that come with kitpress are model-translated, and corrections are welcome."),
        begun.map((each) =>
          h("div", {}, h("h3", {}, each.title), h(".chips", {}, each.languages.slice(1).map(link(each)))),
        ),
      ),
  );
}

export function translate({ desk, kit, more: code, signal }) {
  if (!kit || !code) return choose(desk);
  const [title, meter, saved] = [h("h1", {}, kit.title), h(".meter"), h(".problems", { role: "status" })];
  const [rows, table, faults] = [
    h(".entries", {}, h("p", {}, "Gathering the kit’s words…")),
    h(".table", {}, h("p", {}, "Choose a text to see its piece.")),
    h(".problems", { role: "status" }),
  ];
  // Edits that are not in the file yet. Other tabs share them, so they are read anew for each change.
  const unsaved = `edits ${desk.folder} ${kit.folder} ${code}`;
  const printLink = h(
    "a.up",
    { href: `#print/${encodeURIComponent(kit.id)}/${encodeURIComponent(code)}` },
    icon("print"),
    "Print this translation",
  );
  const shown = { which: "all", words: "", count: AT_ONCE };
  let [catalog, current, isBlocked, saving] = [null, null, false, Promise.resolve()];
  const isDone = (entry) => entry.texts.every((text) => text.trim()) && !entry.review;
  const request = (edits) => ({
    kit: kit.id,
    lang: catalog.lang,
    edits: edits.map(({ context, source, texts, was }) => ({ context, source, texts, was })),
  });

  function pending() {
    const edits = stored(unsaved);
    return catalog.entries.map((entry) => edits[keyOf(entry)]).filter(Boolean);
  }

  function showProgress() {
    const [done, all] = [catalog.entries.filter(isDone).length, catalog.entries.length];
    fill(
      meter,
      h("progress", { max: all, value: done, "aria-label": "Translated" }),
      h("span", {}, `${done} of ${plural(all, "text")}`),
    );
  }

  async function send(merge) {
    const sent = pending();
    const showSaved = () => fill(saved, h("small", {}, `Saved in ${catalog.file}`));
    isBlocked &&= sent.length > 0;
    if (!sent.length) return saved.children.length && showSaved(); // by another tab
    if (isBlocked && !merge) return;
    const answer = await ask("translating/save_edits", { ...request(sent), merge });
    isBlocked = Boolean(answer.changed);
    if (answer.problems) {
      const again = button("quiet", "save", isBlocked ? "Save my edits into it" : "Try again", () => save(isBlocked));
      return fill(
        saved,
        notice(
          isBlocked ? "warn" : "bad",
          answer.problems[0].message,
          h("p", {}, answer.problems[0].hint, " Your edits are kept in this browser meanwhile."),
          again,
        ),
      );
    }
    const edits = stored(unsaved);
    for (const each of sent) {
      if (JSON.stringify(edits[keyOf(each)]?.texts) === JSON.stringify(each.texts)) delete edits[keyOf(each)];
      else if (keyOf(each) in edits) edits[keyOf(each)].was = each.texts;
    }
    store(unsaved, edits);
    if (!pending().length) showSaved();
    if (merge && !signal.aborted) open();
  }

  // One at a time, so that an earlier text cannot land after a later one.
  const save = (merge = false) => (saving = saving.then(() => send(merge)));
  const saveSoon = later(save, 900);
  const trySoon = later(
    async () => {
      const entry = current;
      const others = pending().filter((each) => keyOf(each) !== keyOf(entry));
      const answer = await ask("translating/try_out", request([...others, { ...entry, was: null }]), "piece");
      if (!answer) return;
      table.classList.toggle("stale", Boolean(answer.problems));
      entry.row.classList.toggle("faulty", Boolean(answer.problems));
      fill(
        faults,
        answer.problems ? problemList(answer.problems) : entry.texts.some(Boolean) && notice("good", "It fits."),
      );
      if (answer.faces) fill(table, pieces(answer.faces, "The piece"));
    },
    150,
    signal,
  );

  function tryOut(entry) {
    current = entry;
    drop("piece");
    trySoon();
  }

  function edit(entry, texts) {
    const [edits, { context, source }] = [stored(unsaved), entry];
    store(unsaved, {
      ...edits,
      [keyOf(entry)]: { context, source, texts, was: edits[keyOf(entry)]?.was ?? entry.texts },
    });
    Object.assign(entry, { texts, review: false });
    if (!saved.querySelector(".notice")) fill(saved, h("small", {}, "Saving…"));
    entry.row.classList.toggle("done", isDone(entry));
    entry.row.querySelector(".review")?.remove();
    showProgress();
    saveSoon();
    tryOut(entry);
  }

  function row(entry) {
    const box = (text, form) => {
      const area = h("textarea", {
        value: text,
        rows: Math.ceil(entry.source.length / 44),
        dir: catalog.direction,
        lang: catalog.lang,
        "aria-label": `Translation of ${entry.source}${entry.plural ? `, for ${catalog.forms[form]}` : ""}`,
        oninput: () => edit(entry, entry.texts.with(form, area.value)),
        onfocus: () => tryOut(entry),
      });
      return [entry.plural && h("small", {}, `For ${catalog.forms[form]}`), area];
    };
    const review =
      entry.review &&
      h(
        ".review",
        {},
        h("small", {}, entry.was ? `The source was: ${entry.was}` : "Marked for review."),
        button("chip", "good", "It is still right", () => edit(entry, entry.texts)),
      );
    const source = h(
      "div",
      {},
      h("p", { dir: "auto" }, entry.source),
      entry.plural && h("p", {}, entry.plural),
      h("small", {}, [entry.place, entry.notes].filter(Boolean).join(" · ")),
    );
    return (entry.row = h(
      isDone(entry) ? ".entry.done" : ".entry",
      {},
      source,
      h("div", {}, entry.texts.map(box), review),
    ));
  }

  function showRows(changes) {
    Object.assign(shown, changes);
    if (!catalog) return;
    const suits = { all: () => true, open: (entry) => !isDone(entry), review: (entry) => entry.review }[shown.which];
    const found = catalog.entries.filter(
      (entry) =>
        suits(entry) &&
        `${entry.source} ${entry.texts} ${entry.place}`.toLowerCase().includes(shown.words.toLowerCase()),
    );
    const more = button("quiet", "plus", `Show more of the ${found.length}`, () => {
      showRows({ count: shown.count + AT_ONCE });
      rows.children[shown.count - AT_ONCE]?.querySelector("textarea").focus();
    });
    fill(
      rows,
      found.slice(0, shown.count).map(row),
      found.length > shown.count && more,
      !found.length && h("p", {}, "No text matches."),
    );
  }

  async function open() {
    const answer = await ask("translating/open_catalog", { kit: kit.id, lang: code }, "view");
    if (!answer) return;
    if (answer.problems) return fill(catalog ? saved : rows, problemList(answer.problems));
    catalog = answer;
    const edits = stored(unsaved);
    for (const entry of catalog.entries)
      if (keyOf(entry) in edits) Object.assign(entry, { texts: edits[keyOf(entry)].texts, review: false });
    fill(title, `${kit.title} in ${catalog.name}`);
    showProgress();
    showRows();
    save();
  }

  open();
  const filters = [
    ["all", "All texts"],
    ["open", "Not finished"],
    ["review", "Source has changed"],
  ];
  return h(
    ".desk.reversed.roomy",
    {},
    h(
      ".stage",
      {},
      h(".bar", {}, h("a.up", { href: "#translate" }, icon("back"), "Catalogs"), printLink),
      h(".bar", {}, title, meter),
      h(
        ".pair",
        {},
        field(
          "Show",
          select(filters, "all", (which) => showRows({ which, count: AT_ONCE })),
        ),
        field(
          "Find",
          input("", (words) => showRows({ words, count: AT_ONCE })),
        ),
      ),
      rows,
    ),
    h("aside.beside", {}, table, h(".stack", {}, saved, faults)),
  );
}
