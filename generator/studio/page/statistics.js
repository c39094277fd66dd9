// The dialog that shows what a deck is made of, and the odds of a draw.

import { button, dialog, field, input, labelFor, markInvalid, plural, select, whileOpen } from "./controls.js";
import { debounce, fill, fillIfChanged, h } from "./dom.js";
import { notice, noticeArea, problemList, report } from "./problems.js";
import { downloadFile, request, watch } from "./server.js";

/** @param {StatsTable} table @param {number} draw */
function countTable({ column, mean, note, rows }, draw) {
  const most = Math.max(...rows.map(([, pieces]) => pieces));
  const body = rows.map(([value, pieces, odds]) => {
    const bar = h("span");
    bar.style.width = `${(100 * pieces) / most}%`;
    const name = h("th", { scope: "row" }, value || "(empty)");
    return h("tr", {}, name, h("td", {}, bar), h("td", {}, String(pieces)), h("td", {}, odds));
  });
  const average = mean !== null && h("small", {}, ` average ${Number(mean.toFixed(2))}`);
  const head = [
    h("th", { colspan: 2 }, labelFor(column), average),
    h("th", {}, "Pieces"),
    h("th", {}, `1+ in ${draw}`),
  ];
  head[2].title = `The chance of at least one among ${draw} that are drawn`;
  const foot = note && h("tfoot", {}, h("tr", {}, h("td", { colspan: 4 }, h("small", {}, note))));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body), foot);
}

/** @param {StatsOdds} odds */
function oddsNotice({ title, draw, want, percent, limits, holds, notes }) {
  const wanted = [` of draws of ${draw} have ${want.join(", and ")}.`, ...notes].join(" ");
  const check = limits && ` The kit asks for ${limits}.`;
  return notice(holds ? "good" : "bad", limits && title ? `${title}: ${percent}` : percent, wanted, check);
}

/** Returns wants that suit a part's own columns. @param {StatsPart | undefined} part */
function exampleWants(part) {
  return (part?.tables ?? []).slice(0, 2).flatMap(({ column, mean, rows }) => {
    if (mean !== null) return `2+ ${column}<=${Math.round(mean)}`;
    return [`2+ ${column}=${rows[0][0]}`, `no ${column}=${rows[0][0]}`];
  });
}

export class StatisticsDialog {
  /** @type {Stats | null} */
  stats = null;
  part = "";
  countSoon = debounce(() => this.count(), 300);
  drawBox = input("", this.countSoon, { inputmode: "numeric" });
  wantBox = input("", this.countSoon);
  partField = h(".fields");
  bar = h(".stats-bar", { hidden: true });
  examples = h(".chips");
  odds = noticeArea("status");
  tables = h(".counts");

  /** Opens the dialog. @param {Route} route @param {KitRequest & {paper?: string}} choices */
  constructor(route, choices) {
    this.choices = choices;
    const charts = button("quiet", "download", "Charts (PDF)", () => this.downloadCharts());
    fill(this.bar, this.partField, field("Cards drawn", this.drawBox), field("The chance of", this.wantBox), charts);
    const content = h(".stack.wide-dialog", {}, this.bar, this.examples, this.odds, this.tables);
    watch(choices.kit, whileOpen(dialog("Statistics", content), route), () => this.count());
  }

  /** Returns null, and says why, if the size of the draw cannot be used. */
  request() {
    const draw = this.drawBox.value.trim();
    const isValid = /^([1-9]\d*)?$/.test(draw);
    markInvalid(this.drawBox, isValid ? "" : "Type a whole number.");
    const want = this.wantBox.value.split(";").filter((each) => each.trim());
    return isValid ? { ...this.choices, draw: draw ? Number(draw) : null, want } : null;
  }

  async count() {
    const body = this.request();
    this.tables.ariaBusy = "true";
    const answer = body && (await request("counting/count", body, "statistics"));
    if (!answer) return;
    if (answer.problems) return fill(this.odds, problemList(answer.problems));
    this.tables.ariaBusy = "false";
    this.stats = answer;
    this.bar.hidden = false;
    this.show();
  }

  show() {
    if (!this.stats) return;
    const { parts, odds } = this.stats;
    const part = parts.find((each) => each.part === this.part) ?? parts.find(({ tables }) => tables.length) ?? parts[0];
    /** @type {Choice[]} */
    const choices = parts.map((each) => [each.part, `${each.title}, ${plural(each.pieces, "piece")}`]);
    const choose = (/** @type {string} */ name) => Object.assign(this, { part: name }).show();
    fillIfChanged(this.partField, choices, () => field("Part", select(choices, part.part, choose)));
    this.drawBox.placeholder = String(part.draw);
    const examples = exampleWants(part);
    fillIfChanged(this.examples, examples, () => [
      examples.length > 0 && h("small", {}, "Examples:"),
      examples.map((want) => button("chip", null, want, () => this.ask(want))),
      examples.length > 0 && h("small", {}, "Put ; between things that must all happen."),
    ]);
    fill(this.odds, odds.filter((each) => each.parts.includes(part.part)).map(oddsNotice));
    const tables = part.tables.map((table) => countTable(table, part.draw));
    fill(this.tables, tables.length ? tables : h("p", {}, "No column of this part has values that repeat."));
  }

  /** @param {string} want */
  ask(want) {
    this.wantBox.value = want;
    this.count();
  }

  async downloadCharts() {
    const body = this.request();
    const answer = body && (await request("counting/charts", body, "export"));
    if (answer?.problems) report(this.odds, problemList(answer.problems));
    else if (answer) downloadFile(answer.download, answer.name);
  }
}
