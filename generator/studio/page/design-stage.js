// The left side of the Design view: one piece, with the choice of its side and of how it is shown.

import {
  button,
  checkbox,
  dialog,
  facePictures,
  field,
  icon,
  optionFields,
  optionsKeptFor,
  presetChoice,
  select,
} from "./controls.js";
import { FaceCanvas } from "./design-canvas.js";
import { iconButton } from "./design-fields.js";
import { fill, h } from "./dom.js";
import { group, item, sync, toggle, words } from "./keyed.js";
import { INKS } from "./printer.js";

export class Stage {
  bar = h(".stage-bar");
  view = h(".stage-view");
  footer = h(".stage-footer");
  element = h("section.stage", { "aria-label": "Preview" }, this.bar, this.view, this.footer);

  /** @param {import("./design-session.js").DesignSession} session */
  constructor(session) {
    this.session = session;
    this.canvas = new FaceCanvas(session);
    this.view.addEventListener("pointerdown", (event) => event.target === this.view && session.select(""));
  }

  /** @param {Shown} shown */
  render({ face, version }) {
    this.canvas.render();
    if (face) {
      this.element.classList.toggle("for-wide-piece", !face.size || face.size[0] > 1.2 * face.size[1]);
      sync(
        this.bar,
        this.sides(face),
        this.pager(face),
        item("tools", () => this.tools()),
      );
    }
    sync(this.view, face ? this.content(face) : version && this.lastGoodPicture());
    sync(this.footer, face?.is_secret && item("secret", () => this.revealField()), words("small", this.tip(face)));
  }

  /** @param {DesignFace} face */
  content(face) {
    const { is_editable, is_hidden, pictures, parts, part } = face;
    if (is_hidden && face.side === "front")
      return item("hidden", () => h("p.empty", {}, icon("hidden"), " The front is secret."));
    if (is_editable) return pictures.length ? item("canvas", () => this.canvas.element) : this.lastGoodPicture();
    return item(pictures, () => h(".document", {}, facePictures(pictures, parts[part])));
  }

  lastGoodPicture() {
    if (this.canvas.picture.src) return item("canvas", () => this.canvas.element);
    return words("p.empty", "The piece will show here once its problems are fixed.");
  }

  /** @param {DesignFace | undefined} face */
  tip(face) {
    const { ink, lang, preset, options } = this.session.choices;
    if (!face?.pictures.length)
      return this.canvas.element.isConnected ? "This is the last picture that could be made." : "";
    if (ink !== "colour" || lang || preset || Object.keys(options).length)
      return "This is shown with your choices under View.";
    return face.is_editable && !face.read_only && !face.is_secret ? "Click anything on the piece to change it." : "";
  }

  /** @param {DesignFace} face */
  sides({ has_back, side, is_hidden }) {
    /** @param {"front" | "back"} own @param {string} label */
    const choice = (own, label) =>
      toggle(own, () => button("quiet", null, label, () => this.session.choose({ side: own })), side === own);
    return group(".segments", "sides", has_back && !is_hidden && [choice("front", "Front"), choice("back", "Back")]);
  }

  /** @param {DesignFace} face */
  pager({ pieces, id }) {
    const position = `${pieces.findIndex(([each]) => each === id) + 1} of ${pieces.length}`;
    const previous = item("previous", () => iconButton("back", "Previous piece", () => this.step(-1)));
    const next = item("next", () => iconButton("next", "Next piece", () => this.step(1)));
    return group(".pager", "", pieces.length > 1 && [previous, words("span", position), next]);
  }

  /** @param {1 | -1} step */
  step(step) {
    const { choices, shown, piece } = this.session;
    const ids = shown.face?.pieces.map(([id]) => id) ?? [];
    const at = ids.indexOf(ids.includes(choices.id) ? choices.id : piece.id);
    this.session.choosePiece(ids[(at + step + ids.length) % ids.length]);
  }

  tools() {
    const zoom = iconButton("zoom", "Enlarge", () => {
      zoom.ariaPressed = String(this.view.classList.toggle("enlarged-twice"));
      this.canvas.selection.scrollIntoView({ block: "center", inline: "center" });
    });
    return h(
      ".actions",
      {},
      zoom,
      button("quiet", "sliders", "View", () => this.openViewChoices()),
    );
  }

  revealField() {
    const { session } = this;
    const box = checkbox(session.reveal, (reveal) => {
      session.reveal = reveal;
      session.choose({ side: "front" });
    });
    return field("Show secret fronts", box);
  }

  openViewChoices() {
    const { session } = this;
    const { choices } = session;
    const kit = session.shown.kit ?? session.kit;
    const content = h(".stack");
    /** @param {string | null} preset */
    const choosePreset = (preset) => {
      session.choose({ preset, options: optionsKeptFor(kit, preset, choices.options) });
      showFields();
    };
    function showFields() {
      const translations = kit.languages.slice(1).map(({ code, name }) => /** @type {Choice} */ ([code, name]));
      const language = select(
        [["", "As written"], ...translations, ["pseudo", "40% longer"]],
        choices.lang ?? "",
        (lang) => session.choose({ lang: lang || null }),
      );
      const preset = kit.presets.find(({ name }) => name === choices.preset);
      fill(
        content,
        h("small", {}, "These choices change what you see here. They do not change the kit."),
        field(
          "Show the cut and the safe area",
          checkbox(choices.proof, (proof) => session.choose({ proof })),
        ),
        h(
          ".pair",
          {},
          field(
            "Ink",
            select(INKS, choices.ink, (ink) => session.choose({ ink })),
          ),
          field("Language", language),
        ),
        presetChoice(kit.presets, choices.preset, choosePreset),
        optionFields(kit.options, preset, choices.options, (name, value) =>
          session.choose({ options: { ...choices.options, [name]: value } }),
        ),
      );
    }
    showFields();
    dialog("View", content).classList.add("beside-stage");
  }
}
