// The buttons that say whether a row of a table is printed, if it is doubtful or has been left out.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { closeToast, problemList, toast } from "./problems.js";
import { requestToCompletion } from "./server.js";

const LABELS = { keep: "Print it", skip: "Leave it out", header: "It is the header" };

/** @typedef {(step: {label: string, edit: string}) => unknown} OnChosen */

/** For a view that has no history. @param {{edit: string}} step */
function offerUndo({ edit }) {
  const undo = async () => {
    const answer = await requestToCompletion("undoing/restore", { edit, redo: false });
    if (answer.problems) toast("bad", "That cannot be undone.", problemList(answer.problems));
    else closeToast();
  };
  toast("warn", "Your choice is saved in the kit. ", button("chip", null, "Undo", undo));
}

/** The view learns of the change from `watch`. @param {string} kit @param {RowChoice} choice @param {OnChosen} [onChosen] */
export function rowChoiceButton(kit, choice, onChosen = offerUndo) {
  return button("chip", null, LABELS[choice.key], async () => {
    const answer = await requestToCompletion("row_choices/choose", { kit, ...choice });
    if (answer.problems) toast("bad", "The choice was not saved.", problemList(answer.problems));
    else onChosen({ label: LABELS[choice.key], edit: answer.edit });
  });
}

/** Returns the wording that puts both buttons at a doubtful row. @param {() => string} kit @param {OnChosen} [onChosen]
 * @returns {Wording} */
export const withRowButtons = (kit, onChosen) => ({
  "doubtful-row": ({ file = "", suggestions: [value] = [] }) => ({
    hint: h(
      "span.chips",
      {},
      rowChoiceButton(kit(), { file, key: "keep", value }, onChosen),
      rowChoiceButton(kit(), { file, key: "skip", value }, onChosen),
    ),
  }),
});
