// What can be said of a word that the lexicon lacks, from its shape alone. Mirrors referee/unlisted.py.

import { estimateSyllables } from "#page/french/estimate.js";
import { normalise } from "#page/french/spelling.js";
import { pattern } from "#page/referee/messages.js";
import { ESTIMATED } from "#page/store/entry.js";

function statusByShape(plain) {
  if (pattern("noise").test(plain)) return "onomatopoeia";
  if (plain.includes(" ") || pattern("number").test(plain)) return "several_words";
  if (pattern("dotted").test(plain) || pattern("no_vowel").test(plain)) return "acronym";
  return "unknown";
}

/** An entry for a lower-case word. */
export function unlisted(word) {
  const plain = normalise(word);
  const status = statusByShape(plain);
  return {
    word,
    status,
    source: status === "unknown" ? "none" : "spelling",
    syllables: estimateSyllables(plain),
    split: "",
    others: "",
    final_e: "",
    lemma: word,
    roots: "",
    family: "",
    frequency: 0,
    flags: ESTIMATED,
  };
}
