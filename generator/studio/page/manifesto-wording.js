// The studio's words for the problems of a manifesto. Its author sees fields and drawings, and no file.

import { howMuchShorter } from "./wording.js";

const SEE_THE_WORDS = "“All the words” lists what a rule can say.";
export const OR_ON_PAPER = "For any other idea, press “Draw on paper”, and make all twelve drawings yourself.";

/** @type {Wording} */
export const MANIFESTO_WORDING = {
  any: () => ({ place: false }),
  "unknown-word": () => ({ hint: `${SEE_THE_WORDS} ${OR_ON_PAPER}` }),
  "rule-not-in-english": () => ({ hint: "Write the rule in English. The name and the hints may be in any language." }),
  "rival-rule": ({ value }) => ({
    cause: `These drawings also fit another rule: “${value}”.`,
    hint: "Draw again with fewer drawings pinned, or make the rule simpler.",
  }),
  "wrong-verdict": () => ({ hint: "Draw again, or change the rule." }),
  "duplicate-name": ({ value }) => ({ cause: `The pack has a “${value}” already.`, hint: "Choose another name." }),
  "missing-key": ({ value }) =>
    value === "hint"
      ? { cause: "This pack is not in English, so it has no default hints.", hint: "Write the hint." }
      : {},
  overflow: (problem) => ({
    cause: "A name, a hint or a tip is too long for its card.",
    hint: howMuchShorter(problem),
  }),
  "slip-not-found": () => ({ hint: "Lay the paper flat on a darker table, and photograph all of it in focus." }),
  "invalid-drawing": () => ({ hint: "Use a photo (JPEG or PNG), or draw it here." }),
  "damaged-drawings": () => ({ place: true }),
  "invalid-yaml": () => ({ place: true }),
};

/** @type {Wording} For a whole pack. The hint names the manifesto that has the problem. */
export const PACK_WORDING = {
  any: ({ manifesto }) =>
    manifesto ? { hint: `Open “${manifesto}” under My packs, correct it, and save it.`, place: false } : {},
};
