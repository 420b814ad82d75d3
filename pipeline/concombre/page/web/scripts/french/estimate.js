// The count of a word that the lexicon lacks. Mirrors french/estimate.py, and reads the same rules.

import { rewriter } from "#page/french/rewriting.js";
import { DATA } from "#page/readers/embedded.js";

const rewrite = rewriter(DATA.estimate.rewrite);
const NUCLEUS = new RegExp(DATA.estimate.nucleus, "g");

/** The likely count of a normalised word, or null if it has no vowel. */
export function estimateSyllables(word) {
  return rewrite(word).match(NUCLEUS)?.length ?? null;
}
