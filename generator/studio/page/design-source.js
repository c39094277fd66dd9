// The Source tab: the text of a template or a settings file, with its problems marked at their lines.
// The text box is transparent. Behind it lies a copy of its text, which has the colours and the line numbers.

import { icon, select } from "./controls.js";
import { readOnlyNotice } from "./design-fields.js";
import { markFaults } from "./design-filter.js";
import { h } from "./dom.js";
import { item, sync, words } from "./keyed.js";
import { boxIn, TextBox } from "./text-box.js";

const TEMPLATE_TOKENS =
  /(?<comment>\{#.*?#\}|<!--.*?-->)|(?<logic>\{[{%].*?[%}]\})|(?<tag><\/?[\w-]+|\/?>)|.[^{</>]*/gs;
const YAML_TOKENS = /(?<comment>(?<!\S)#[^\n]*)|(?<tag>[\w-]+:(?!\S))|[\w-]+|./gs;

/** Returns each line as runs of text, each with its kind. @param {string} source @param {RegExp} tokens */
function colouredLines(source, tokens) {
  /** @type {[kind: string | undefined, text: string][][]} */
  const lines = [[]];
  for (const { 0: token, groups } of source.matchAll(tokens)) {
    const kind = Object.keys(groups ?? {}).find((name) => groups?.[name]);
    for (const [at, text] of token.split("\n").entries()) {
      if (at) lines.push([]);
      lines.at(-1)?.push([kind, text]);
    }
  }
  return lines;
}

export class SourcePanel {
  bar = h(".toolbar");
  notices = h(".panel-notices");
  scroller = h(".source.scrolls");
  element = h(".tab-panel", {}, this.bar, this.notices, this.scroller);
  followed = "";

  /** @param {import("./design-session.js").DesignSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Shown} shown */
  render({ source }) {
    const { session } = this;
    if (!source) return [sync(this.bar), sync(this.scroller)];
    const { name, names, read_only } = source;
    const choices = names.map((each) => /** @type {Choice} */ ([each, each]));
    const files = () =>
      Object.assign(
        select(choices, name, (chosen) => session.choose({ source: chosen })),
        { ariaLabel: "File" },
      );
    sync(this.bar, item([name, names], files), !read_only && words("small", "What you type is saved at once."));
    sync(this.notices, read_only && readOnlyNotice(read_only));
    const update = (/** @type {HTMLElement} */ editor) => {
      boxIn(editor).show(source.text);
      this.showLines(editor);
    };
    sync(
      this.scroller,
      item([name, read_only], () => this.editor(source), update),
    );
    if (session.selected !== this.followed)
      this.scroller.querySelector(".selected")?.scrollIntoView({ block: "center" });
    this.followed = session.selected;
  }

  /** @param {SourceFile} source */
  editor({ name, read_only }) {
    const { session } = this;
    const control = h("textarea", {
      "aria-label": `Source of ${name}`,
      spellcheck: "false",
      readonly: Boolean(read_only),
    });
    const editor = h(".editor", {}, h(".lines", { "aria-hidden": "true" }), control);
    new TextBox(session, control, (text, typing) =>
      session.edit(`Edit ${name}`, { target: "kit", method: "write_source", arguments: { name, text } }, typing),
    );
    // A half-typed line may keep the kit from loading. The same file must stay open then.
    control.addEventListener("focus", () => Object.assign(session.choices, { source: name }));
    for (const type of ["input", "shown"]) control.addEventListener(type, () => this.showLines(editor));
    return editor;
  }

  /** @param {HTMLElement} editor */
  showLines(editor) {
    const { shown, faults, element } = this.session;
    const { name = "", place } = shown.source ?? {};
    const tokens = /\.ya?ml$/i.test(name) ? YAML_TOKENS : TEMPLATE_TOKENS;
    const own = faults.filter(({ file }) => file === place);
    const lines = colouredLines(boxIn(editor).control.value, tokens).map((runs, index) => {
      const here = own.filter(({ line }) => line === index + 1);
      const create = () => {
        const spans = runs.map(([kind, text]) => (kind ? h("span", { class: kind }, text) : text));
        return h(".line", {}, spans, here.length > 0 && h("small", {}, icon("warn"), ` ${here[0].cause}`));
      };
      return item([index, runs, here[0]?.cause], create, (line) => {
        markFaults(line, here);
        line.classList.toggle("selected", element?.file === name && element.line === index + 1);
      });
    });
    sync(/** @type {HTMLElement} */ (editor.firstElementChild), lines);
  }

  /** Shows a file, with the caret at the start of a line.
   * @param {string} file @param {number | string} place The line's number, or how it begins. */
  async open(file, place) {
    await this.session.choose({ tab: "Source", source: file });
    const control = this.scroller.querySelector("textarea");
    const lines = control?.value.split("\n") ?? [];
    const index = Math.max(
      typeof place === "number" ? place - 1 : lines.findIndex((text) => text.startsWith(place)),
      0,
    );
    const start = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
    control?.setSelectionRange(start, start);
    control?.focus({ preventScroll: true });
    this.scroller.querySelectorAll(".line")[index]?.scrollIntoView({ block: "center" });
  }
}
