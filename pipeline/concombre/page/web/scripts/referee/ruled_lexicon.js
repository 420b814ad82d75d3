// The lexicon as a table sees it: with the house rulings laid over it. Mirrors referee/ruled_lexicon.py.

import { fold, normalise, singulars } from "#page/french/spelling.js";
import { once } from "#page/readers/embedded.js";
import { pairOf } from "#page/referee/kinship.js";
import { isValid } from "#page/referee/messages.js";
import { Reader } from "#page/referee/reading.js";
import { amended, otherWord } from "#page/referee/rulings.js";
import {
  CAPITAL_FLAGS,
  ESTIMATED,
  FULL_WEIGHT,
  packWeights,
  unpackReadings,
  weights,
} from "#page/store/entry.js";
import { spellings as storedSpellings } from "#page/store/reader.js";

function keyOfText(word) {
  return fold(normalise(word));
}

/** The entry that a ruling names: that very spelling, or else the one that a look-up finds. */
async function reached(word) {
  const stored = await storedSpellings(keyOfText(word));
  const exact = stored.find((entry) => normalise(entry.word) === normalise(word));
  return exact ?? (await new Reader({ spellings: storedSpellings }).read(word)).entry;
}

/** What a ruling bears on. Two rulings with one subject are one decision, however they are spelt. */
export async function subject(ruling) {
  const entry = await reached(ruling.word);
  if (otherWord(ruling)) return pairOf(entry, await reached(otherWord(ruling)));
  return wordSubject(entry.word, ruling.as_name);
}

function wordSubject(word, asName) {
  return asName ? `|${word}` : word;
}

async function layOver(stored, ruling) {
  const entry = { ...stored };
  if (ruling.verdict) {
    const flags = [...entry.flags].filter((flag) => !CAPITAL_FLAGS.includes(flag)).join("");
    Object.assign(entry, { status: `house_${ruling.verdict}`, source: "house", flags });
  } else if ((ruling.syllables || ruling.root) && isValid(entry)) {
    entry.source = "house"; // A ban stays its own source's.
  }
  if (ruling.syllables) {
    const readings = [stored, ...unpackReadings(entry.others), ...unpackReadings(entry.final_e)];
    const split = readings.reverse().find(({ syllables }) => syllables === ruling.syllables)?.split ?? "";
    const flags = entry.flags.replace(ESTIMATED, "");
    Object.assign(entry, { syllables: ruling.syllables, split, others: "", final_e: "", flags });
  }
  if (!ruling.root) return entry;
  const root = await reached(ruling.root);
  if (normalise(root.word) === normalise(entry.word)) {
    // No stored root begins with "=", so even the word's own derivatives no longer meet it.
    return { ...entry, roots: entry.word, family: `=${entry.word}:${FULL_WEIGHT}` };
  }
  return { ...entry, roots: root.roots || root.word, family: packWeights(weights(root)) };
}

async function byKey(rulings) {
  const found = new Map();
  for (const ruling of rulings) {
    // An article or digits change the key, so « un lego » and 12 are looked up at once.
    const isBare = /^\p{L}+(?:-\p{L}+)*$/u.test(ruling.word);
    const key = keyOfText(isBare ? ruling.word : (await reached(ruling.word)).word);
    found.set(key, [...(found.get(key) ?? []), ruling]);
  }
  return found;
}

async function byPair(rulings) {
  const found = new Map();
  for (const ruling of rulings) found.set(await subject(ruling), ruling);
  return found;
}

export class RuledLexicon {
  constructor(rulings) {
    this.onPairs = rulings.filter(otherWord);
    this.onWords = once(() => byKey(rulings.filter((ruling) => !otherWord(ruling))));
    /** The pairs of words that the table has settled, under their two lemmas. */
    this.pairs = once(() => byPair(this.onPairs));
  }

  /** The word that a referee means by a hurried typing. `answers` are those of the round's theme. */
  async read(text, answers) {
    return this.withWiderRulings(await new Reader(this, { answers }).read(text));
  }

  /** A word that the lexicon itself has spelt, or one of the deck's answers. */
  async readAsWritten(text) {
    return this.withWiderRulings(await new Reader(this, { keepsSpelling: true }).read(text));
  }

  /** Add the rulings on the word's singular, and on the name that is spelt like it. */
  async withWiderRulings(read) {
    const singular = !read.asName && (await this.ruledSingular(read.entry.word));
    const meant = singular
      ? { ...read, entry: await this.asPluralOf(singular, read.entry), singular: singular.word }
      : read;
    const ruling = meant.capitalised && (await this.rulingOn(meant.entry.word, true));
    return ruling ? { ...meant, entry: await layOver(meant.entry, ruling), asName: true } : meant;
  }

  /** The entry of the word's singular, if the table has ruled on it: lego, for legos. */
  async ruledSingular(word) {
    for (const text of singulars(normalise(word))) {
      if (!(await this.onWords()).has(fold(text))) continue;
      const singular = (await new Reader(this, { keepsSpelling: true }).read(text)).entry;
      const isRuled = await this.rulingOn(singular.word);
      if (isRuled && isPluralOf(await reached(singular.word), await reached(word))) return singular;
    }
    return null;
  }

  /** The plural under its singular's ruling and roots. Its own ruling wins on what it settles. */
  async asPluralOf(singular, plural) {
    const kin = { lemma: singular.lemma, roots: singular.roots, family: packWeights(weights(singular)) };
    const inherited = { ...(await this.rulingOn(singular.word)), root: "" };
    const entry = await layOver({ ...plural, ...kin }, inherited);
    const own = await this.rulingOn(plural.word);
    return own ? layOver(entry, own) : entry;
  }

  /** False if no ruling can bear on a word. Unlike a look-up, this inflates no shard. */
  async mayBeRuled(word) {
    const onWords = await this.onWords();
    return [word, ...singulars(normalise(word))].some((text) => onWords.has(keyOfText(text)));
  }

  /** The entries under a key, the likeliest first; a ruled word that the lexicon lacks comes last. */
  async spellings(key) {
    const stored = await storedSpellings(key);
    const rulings = (await this.onWords()).get(key);
    if (!rulings) return stored;
    const entries = new Map(stored.map((entry) => [entry.word, entry]));
    for (const ruling of rulings.filter((each) => !each.as_name)) {
      const entry = await reached(ruling.word);
      entries.set(entry.word, await layOver(entries.get(entry.word) ?? entry, ruling));
    }
    return [...entries.values()];
  }

  /** The recorded rulings that have the same subject as this one, the oldest first. */
  async alike(ruling) {
    const key = keyOfText((await reached(ruling.word)).word);
    const nearby = otherWord(ruling) ? this.onPairs : ((await this.onWords()).get(key) ?? []);
    return withSubject(nearby, await subject(ruling));
  }

  /** All that the table has ruled on an entry's word, or on the name that is spelt like it. */
  async rulingOn(word, asName = false) {
    const nearby = (await this.onWords()).get(keyOfText(word)) ?? [];
    const found = await withSubject(nearby, wordSubject(word, asName));
    return found.length > 0 ? found.reduce(amended) : null;
  }
}

/** Mois is not the plural of moi, nor jeus of jeu, nor Lucas of Luca. */
function isPluralOf(singular, plural) {
  if (![singular.status, plural.status].includes("ok"))
    return !["first_name", "proper_noun"].includes(plural.status);
  const roots = weights(plural);
  return singular.word.includes("-") || [...weights(singular).keys()].some((root) => roots.has(root));
}

async function withSubject(rulings, wanted) {
  const subjects = await Promise.all(rulings.map(subject));
  return rulings.filter((_, at) => subjects[at] === wanted);
}
