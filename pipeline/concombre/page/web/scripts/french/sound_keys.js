// A rough key of how a word sounds. Mirrors french/sound_keys.py, and reads the same rules.

import { rewriter } from "#page/french/rewriting.js";
import { DATA } from "#page/readers/embedded.js";

const firstEAsEu = rewriter([DATA.sound_keys.first_e]);
const respellers = DATA.sound_keys.other_readings.map((rule) => rewriter([rule]));

export const soundKey = rewriter(DATA.sound_keys.rewrite);

/** The keys of a word's usual reading and of its other likely ones, for someone who spells by ear. */
export function waysToSay(word) {
  let spellings = [word];
  for (const respell of respellers) {
    spellings = [
      ...new Set([...spellings, ...spellings.slice(0, DATA.sound_keys.most_respelt).map(respell)]),
    ];
  }
  const keys = spellings.map(soundKey);
  // A bare e in the first syllable may be é or eu: messieurs, monsieur.
  return [...new Set([...keys, ...keys.map(firstEAsEu)])];
}
