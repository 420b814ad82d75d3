// What can be said of a text that the lexicon lacks, from its shape and its parts. Mirrors referee/unlisted.py.

import { estimateSyllables } from "#page/french/estimate.js";
import { withNumbersNamed } from "#page/french/numbers.js";
import { normalise } from "#page/french/spelling.js";
import { isValid, pattern } from "#page/referee/messages.js";
import { ADJECTIVE, ESTIMATED, FULL_WEIGHT, packWeights, parts, weights } from "#page/store/entry.js";

const MOST_PARTS = 6;
const PART_WEIGHT = 18;

/** The words to look up for a text that the lexicon lacks: its parts, or an adverb's adjective. */
export function wordsWithin(plain) {
  const adjective = adjectiveOf(plain);
  return adjective ? [adjective] : partsOf(plain);
}

function adjectiveOf(plain) {
  const found = pattern("adverb").exec(plain);
  return found && (found[1] ?? `${found[2]}nt`);
}

function partsOf(plain) {
  const found = plain.split(/-t-(?=[eio])|[- .]+/).map((part) => part.split("'").pop());
  return found.length > 1 && found.length <= MOST_PARTS ? found : [];
}

/** An entry for a lower-case text. `known` maps those of its `wordsWithin` that the lexicon has to their entries. */
export function unlisted(word, known) {
  const plain = normalise(word);
  const { status, bases } = builtOn(plain, known) ?? { status: statusByShape(plain), bases: [] };
  return {
    word,
    status,
    source: status === "unknown" ? "none" : "spelling",
    syllables: count(plain, known),
    split: "",
    others: "",
    final_e: "",
    lemma: word,
    roots: [...new Set(bases.flatMap((base) => parts(base.roots)))].join("|"),
    family: bases.length > 0 ? family(word, bases) : "",
    frequency: 0,
    flags: ESTIMATED,
  };
}

/** French makes these kinds freely, so no list can be whole: explosivement, demi-pomme, « verre d'eau ». */
function builtOn(plain, known) {
  const adjective = known.get(adjectiveOf(plain));
  if (adjective && isValid(adjective) && adjective.flags.includes(ADJECTIVE)) {
    return { status: "adverb", bases: [adjective] };
  }
  for (const status of ["prefixed", "maybe_phrase"]) {
    const bases = pattern(status)
      .exec(plain)
      ?.slice(1)
      .map((part) => known.get(part));
    if (bases?.every((base) => base && isValid(base))) return { status, bases };
  }
  return null;
}

function statusByShape(plain) {
  if (pattern("noise").test(plain)) return "onomatopoeia";
  if (pattern("number_name").test(plain)) return "phrase";
  if (plain.includes(" ") || pattern("number").test(plain)) return "several_words";
  if (pattern("dotted").test(plain) || pattern("no_vowel").test(plain)) return "acronym";
  return "unknown";
}

/** The estimate, corrected for each part that is not said as it is spelt: « clé USB », « vitamine C ». */
function count(plain, known) {
  let total = estimateSyllables(withNumbersNamed(plain)) ?? 0;
  for (const part of partsOf(plain).filter((each) => known.has(each))) {
    total += (known.get(part).syllables ?? 0) - (estimateSyllables(part) ?? 0);
  }
  return total > 0 ? total : null;
}

function family(word, bases) {
  const found = new Map();
  for (const [root, weight] of bases.flatMap((base) => [...weights(base)])) {
    found.set(root, Math.max(found.get(root) ?? 0, Math.floor((weight * PART_WEIGHT) / FULL_WEIGHT)));
  }
  return packWeights(found.set(word, FULL_WEIGHT));
}
