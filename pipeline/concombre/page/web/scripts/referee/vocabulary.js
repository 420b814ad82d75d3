// The lexicon as a table sees it: with the house rulings laid over it. Mirrors referee/vocabulary.py.

import { estimateSyllables } from "#page/french/estimate.js";
import { couldBe, fold, normalise } from "#page/french/spelling.js";
import { isValid, pattern } from "#page/referee/messages.js";
import {
  ALSO_NAME,
  ESTIMATED,
  FIRST_NAME,
  FULL_WEIGHT,
  packWeights,
  unpackReadings,
  weights,
} from "#page/store/entry.js";
import { spellings as storedSpellings } from "#page/store/reader.js";

function statusByShape(plain) {
  if (pattern("noise").test(plain)) return "onomatopoeia";
  if (plain.includes(" ") || pattern("number").test(plain)) return "several_words";
  if (pattern("dotted").test(plain) || pattern("no_vowel").test(plain)) return "acronym";
  return "unknown";
}

/** What can be said of a lower-case word that the lexicon lacks. */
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

/** The entry that a ruling names: that very spelling, or else the valid word that it stands for. */
function meant(word, entries) {
  const typed = normalise(word);
  const exact = entries.find((entry) => normalise(entry.word) === typed);
  return exact ?? entries.find((entry) => isValid(entry) && couldBe(typed, entry.word));
}

async function layOver(stored, ruling) {
  const entry = { ...stored };
  if (ruling.verdict) {
    const flags = entry.flags.replace(FIRST_NAME, "").replace(ALSO_NAME, "");
    Object.assign(entry, { status: `house_${ruling.verdict}`, source: "house", flags });
  }
  if (ruling.syllables) {
    const readings = [stored, ...unpackReadings(entry.others), ...unpackReadings(entry.final_e)];
    const split = readings.reverse().find(({ syllables }) => syllables === ruling.syllables)?.split ?? "";
    const flags = entry.flags.replace(ESTIMATED, "");
    Object.assign(entry, { syllables: ruling.syllables, split, others: "", final_e: "", flags });
  }
  if (!ruling.root) return entry;
  const root =
    meant(ruling.root, await storedSpellings(fold(normalise(ruling.root)))) ?? unlisted(ruling.root);
  if (normalise(root.word) === normalise(entry.word)) {
    // No stored root begins with "=", so even the word's own derivatives no longer meet it.
    return { ...entry, roots: entry.word, family: `=${entry.word}:${FULL_WEIGHT}` };
  }
  return { ...entry, roots: root.roots || root.word, family: packWeights(weights(root)) };
}

export class Vocabulary {
  constructor(rulings) {
    this.rulings = new Map();
    for (const ruling of rulings) {
      const key = fold(normalise(ruling.word));
      this.rulings.set(key, [...(this.rulings.get(key) ?? []), ruling]);
    }
  }

  /** The entries under a key, the likeliest first; a ruled word that the lexicon lacks comes last. */
  async spellings(key) {
    let entries = await storedSpellings(key);
    for (const ruling of this.rulings.get(key) ?? []) {
      const stored = meant(ruling.word, entries);
      const ruled = await layOver(stored ?? unlisted(ruling.word), ruling);
      entries = stored ? entries.map((entry) => (entry === stored ? ruled : entry)) : [...entries, ruled];
    }
    return entries;
  }

  async rulingOn(entry) {
    const key = fold(normalise(entry.word));
    for (const ruling of [...(this.rulings.get(key) ?? [])].reverse()) {
      if ((meant(ruling.word, await storedSpellings(key)) ?? ruling).word === entry.word) return ruling;
    }
    return null;
  }
}
