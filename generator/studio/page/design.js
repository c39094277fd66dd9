// The Design view: a piece of a kit, and beside it the tabs that edit the kit's files.

import { button, icon, plural, select, viewAddress } from "./controls.js";
import { ArrangePanel } from "./design-arrange.js";
import { DeckPanel } from "./design-deck.js";
import { RowFilter } from "./design-filter.js";
import { DESIGN_WORDING } from "./design-labels.js";
import { LayoutPanel } from "./design-layout.js";
import { givePictures } from "./design-pictures.js";
import { nameColumn } from "./design-rows.js";
import { DesignSession } from "./design-session.js";
import { SourcePanel } from "./design-source.js";
import { Stage } from "./design-stage.js";
import { StylePanel } from "./design-style.js";
import { TablePanel } from "./design-table.js";
import { h, setTitle } from "./dom.js";
import { acceptDrops } from "./file-choice.js";
import { item, sync, words } from "./keyed.js";
import { welcomeNotice } from "./new-kit.js";
import { withAcceptButton } from "./outdated-cells.js";
import { printerDraft } from "./printer.js";
import { problemList } from "./problems.js";
import { withRowButtons } from "./row-choices.js";
import { StatisticsDialog } from "./statistics.js";
import { quoted } from "./wording.js";

const MOST_FAULTS = 30;

export class DesignView {
  title = h("h1");
  partChoice = h(".part-choice");
  tabs = h(".tabs", { role: "tablist" });
  status = h(".kit-status", { role: "status" });
  panel = h(".current-panel", { role: "tabpanel" });
  faults = h(".faults.scrolls", { role: "log", "aria-label": "Problems" });
  showsFaults = true;

  /** @param {Route} route @param {Kit} kit */
  constructor(route, kit) {
    const session = new DesignSession(route, kit, () => this.render());
    const filter = new RowFilter(session);
    this.session = session;
    this.stage = new Stage(session);
    this.table = new TablePanel(session, filter);
    this.source = new SourcePanel(session);
    const addRow = () => session.openTab("Table").then(() => this.table.addRow());
    /** @type {Record<string, [import("./controls.js").IconName, DesignPanel]>} */
    this.panels = {
      Deck: ["deck", new DeckPanel(session, filter, addRow)],
      Table: ["table", this.table],
      Layout: ["layout", new LayoutPanel(session)],
      Style: ["palette", new StylePanel(session)],
      Arrange: ["move", new ArrangePanel(session, (file, line) => this.source.open(file, line))],
      Source: ["code", this.source],
    };
  }

  start() {
    const { session } = this;
    const { kit } = session;
    setTitle(this.title, kit.title);
    this.title.title = kit.folder;
    const back = h("a.link", { href: "#design", "aria-label": "Your kits", title: "Your kits" }, icon("back"));
    const print = h("a.button.main", { href: viewAddress("print", kit.id) }, icon("print"), "Print…");
    const showStatistics = () => {
      const { preset, options } = session.choices;
      const { paper } = printerDraft(session.route.overview);
      new StatisticsDialog(session.route, { kit: kit.id, preset, options, paper });
    };
    const statistics = button("quiet", "chart", "", showStatistics, {
      "aria-label": "Statistics",
      title: "Statistics",
    });
    const bar = h(
      ".design-bar",
      {},
      h(".actions.kit-name", {}, back, this.title, this.partChoice),
      this.tabs,
      h(".actions.end", {}, this.status, statistics, print),
    );
    const work = h(".work", {}, welcomeNotice(kit.id), this.panel, this.faults);
    // A problem that appears makes the panel shorter, which must not hide the cell that is being edited.
    const keepInSight = () =>
      this.panel.querySelector("td:focus-within, .field:focus-within")?.scrollIntoView({ block: "nearest" });
    new ResizeObserver(keepInSight).observe(this.panel);
    this.render();
    // Without this, a picture that is dropped beside its target would be opened in place of the studio.
    return acceptDrops(h(".design", {}, bar, h(".design-columns", {}, this.stage.element, work)), (files) =>
      givePictures(session, files),
    );
  }

  render() {
    const { session } = this;
    const { shown, choices } = session;
    if (shown.kit && shown.kit.title !== this.title.textContent) setTitle(this.title, shown.kit.title);
    if (shown.face) this.showParts(shown.face);
    const tabs = Object.keys(this.panels).map((name) => this.tab(name));
    sync(this.tabs, tabs);
    this.stage.render(shown);
    const [, panel] = this.panels[choices.tab] ?? this.panels.Deck;
    if (this.panel.firstChild !== panel.element) {
      panel.followed = undefined;
      this.panel.replaceChildren(panel.element);
    }
    if (shown.version) panel.render(shown);
    this.showFaults();
  }

  /** @param {DesignFace} face */
  showParts({ parts, part }) {
    /** @param {string} chosen */
    const onChange = async (chosen) => {
      await this.session.choose({ part: chosen, id: "", line: null, side: "front", table: "", source: "" });
      if (this.session.shown.face?.is_editable === false) this.session.openTab("Source");
    };
    const create = () => Object.assign(select(Object.entries(parts), part, onChange), { ariaLabel: "Part" });
    sync(this.partChoice, Object.keys(parts).length > 1 && item([parts, part], create));
  }

  /** @param {string} name */
  tab(name) {
    const create = () => button("quiet", this.panels[name][0], name, () => this.session.openTab(name), { role: "tab" });
    return item(name, create, (tab) => Object.assign(tab, { ariaSelected: String(name === this.session.choices.tab) }));
  }

  showFaults() {
    const { faults, checked, stamp } = this.session;
    const errors = faults.filter(({ severity }) => severity === "error").length;
    const summary = errors ? plural(errors, "problem") : plural(faults.length, "warning");
    const showOrHide = () => {
      this.showsFaults = !this.showsFaults;
      this.showFaults();
    };
    const counter = () =>
      button("chip", errors ? "bad" : "warn", summary, showOrHide, { class: `chip ${errors ? "bad" : "warn"}` });
    const expanded = (/** @type {HTMLElement} */ chip) =>
      Object.assign(chip, { ariaExpanded: String(this.showsFaults) });
    const ready =
      stamp && checked.stamp === stamp
        ? item("ready", () => h("span.good", {}, icon("good"), " Ready to print"))
        : words("span", "Checking…");
    sync(this.status, faults.length ? item(summary, counter, expanded) : ready);
    const more = faults.length > MOST_FAULTS && words("small", `And ${faults.length - MOST_FAULTS} more.`);
    sync(this.faults, this.showsFaults && [faults.slice(0, MOST_FAULTS).map((fault) => this.fault(fault)), more]);
  }

  /** Returns a problem, with buttons that lead to its piece, its cell and its line. @param {Fault} fault */
  fault(fault) {
    const { session } = this;
    const { versions, tables } = session.shown;
    const path = `/${fault.file?.replaceAll("\\", "/")}`;
    const [file] = Object.keys(versions)
      .filter((name) => path.endsWith(`/${name}`))
      .sort((one, other) => other.length - one.length);
    const table = Object.keys(tables).find((name) => tables[name] === (fault.piece?.row ?? fault).file);
    const [line, row] = [fault.line ?? 0, (fault.piece?.row ?? fault).line ?? 0];
    const [part, id] = fault.pieces?.[0] ?? [];
    const showPiece = () => part && id && session.choose({ part, id, line: null, table: "" });
    const showRow = async () => {
      showPiece();
      await session.choose({ tab: "Table", table });
      this.table.focusRow(row, fault.value);
    };
    const faultyKey = session.shown.face?.elements.find((each) => each.file === file && each.line === line)?.key;
    const isSelectable = Boolean(faultyKey) && fault.code === "invisible";
    const pieces = this.piecesInWords(fault);
    const { lang } = session.choices;
    const create = () => {
      const isSource = file && line > 0 && /\.(j2|xml|md|ya?ml)$/i.test(file);
      const buttons = [
        faultyKey &&
          button("chip", "move", "Select it", () => {
            showPiece();
            session.select(faultyKey);
          }),
        table && row > 0 && button("chip", "table", `Row ${row}`, showRow),
        !table && part && button("chip", null, "Show the piece", showPiece),
        isSource &&
          !isSelectable &&
          button("chip", "code", `${file}, line ${line}`, () => this.source.open(file, line)),
        fault.code === "check-failed" &&
          button("chip", "code", "The kit’s checks", () => this.source.open("kit.yaml", "checks:")),
      ];
      const addStep = (/** @type {{label: string, edit: string}} */ step) => session.history.add(step);
      const accepting = {
        ...withAcceptButton(() => ({ kit: session.kit.id, lang }), addStep),
        ...withRowButtons(() => session.kit.id, addStep),
      };
      return h(
        ".fault",
        {},
        problemList([fault], { ...DESIGN_WORDING, ...accepting, any: () => ({ place: !buttons.some(Boolean) }) }),
        h(".chips", {}, pieces && h("b", {}, pieces), buttons),
      );
    };
    return item([fault, file, table, faultyKey, pieces, lang], create);
  }

  /** Names the first piece that has a problem as its row does, and counts the others. @param {Fault} fault */
  piecesInWords({ piece }) {
    if (!piece) return "";
    const { table, face } = this.session.shown;
    const row = table?.rows.find(({ line }) => table.place === piece.row?.file && line === piece.row?.line);
    const name = table && row?.cells[table.columns.indexOf(nameColumn(table, face))];
    return `On ${name ? quoted(name) : `piece ${piece.id}`}${piece.count > 1 ? ` and ${piece.count - 1} more` : ""}`;
  }
}
