// The button that accepts a translated cell which is still right, although its source text has changed.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { problemList, toast } from "./problems.js";
import { requestToCompletion } from "./server.js";

/**
 * Returns the wording that puts the button at each such problem. The view learns of the change from `watch`.
 * @param {() => {kit: string, lang?: string | null}} edition What the view shows.
 * @param {(step: {label: string, edit: string}) => unknown} [onAccepted]
 */
export function withAcceptButton(edition, onAccepted) {
  /** @param {Problem & {value: string}} problem */
  const accept = async ({ line, value: text }) => {
    const { kit, lang } = edition();
    if (!lang) return;
    const answer = await requestToCompletion("outdated_cells/accept", { kit, lang, line, text });
    if (answer.problems) toast("bad", "The translation was not accepted.", problemList(answer.problems));
    else onAccepted?.({ label: "Accept a translation", edit: answer.edit });
  };
  return {
    /** @param {Problem & {value: string}} problem */
    "outdated-translation": (problem) => {
      if (problem.remedy !== "accept") return {};
      const chip = button("chip", "good", "The translation is still right", () => accept(problem));
      return { hint: [h("span", {}, "Correct it in the table under Design, or accept it: "), chip] };
    },
  };
}
