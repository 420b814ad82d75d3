// From what a referee typed to the word that was meant. Mirrors referee/reading.py.

import { MAX_WORD_LENGTH } from "#page/files/limits.js";
import { numeralName } from "#page/french/numbers.js";
import { couldBe, fold, normalise, tidy, withoutJoints } from "#page/french/spelling.js";
import { COMMON_FREQUENCY, isValid, pattern } from "#page/referee/messages.js";
import { partsOf, unlisted } from "#page/referee/unlisted.js";
import { ALSO_NAME, FIRST_NAME } from "#page/store/entry.js";

const NAME_STATUSES = ["first_name", "proper_noun", "trademark", "acronym"];
const MAYBE_FOREIGN = ["fringe_loan", "maybe_english"];

/**
 * Resolves to {entry, twins: the other valid spellings that fit, asTyped: false if it had to be mended,
 * capitalised, asName: the capital changed the verdict}.
 */
export async function readWord(text, vocabulary) {
  if ([...text].length > MAX_WORD_LENGTH) {
    throw new RangeError(
      `'${text.slice(0, 20)}…' is longer than the limit of ${MAX_WORD_LENGTH} characters.`,
    );
  }
  let typed = tidy(text);
  if (/^\p{L}+$/u.test(typed)) return (await stored(typed, vocabulary)) ?? outside(typed, vocabulary);
  typed = typed.replace(pattern("edges", "g"), "");
  const plain = normalise(typed);
  if (pattern("dotted").test(plain)) {
    // An acronym, unless the table has ruled on it.
    const ruled = (await vocabulary.spellings(fold(plain))).find(({ word }) => word === plain);
    return ruled ? { entry: ruled, twins: [], asTyped: true } : outside(typed, vocabulary);
  }
  const name = numeralName(plain);
  if (name)
    return { ...((await stored(name, vocabulary)) ?? (await outside(name, vocabulary))), asTyped: false };
  const whole = await stored(typed, vocabulary);
  // cyber-attaque, beside the usual cyberattaque.
  const solid = whole?.entry.status === "rare" && (await joined(typed, vocabulary));
  if (solid && solid.entry.status !== "rare") return solid;
  if (whole) return whole;
  const article = pattern("article").exec(plain);
  const rest = article && typed.slice(article[0].length);
  if (rest) return { ...(await readWord(rest, vocabulary)), asTyped: false };
  return (
    (await joined(typed, vocabulary)) ??
    (await singularPhrase(plain, vocabulary)) ??
    outside(typed, vocabulary)
  );
}

/** A word cut where it should be solid (porte-feuille). Only after a prefix may that find a rarity. */
async function joined(typed, vocabulary) {
  if ([...typed].slice(-3).includes("'")) return null; // "don't" is not dont.
  const found = await stored(withoutJoints(typed), vocabulary);
  if (!found) return null;
  const { entry } = found;
  const isAttested = entry.status === "rare" && pattern("prefix").test(normalise(typed)); // anti-tartre
  return isValid(entry) || entry.source === "list" || isAttested ? { ...found, asTyped: false } : null;
}

/** Phrases are stored in one number: « sacs à dos », « poissons rouges ». */
async function singularPhrase(plain, vocabulary) {
  if (!plain.includes(" ")) return null;
  for (const singular of [
    plain.replace(/[sx] /, " "),
    plain.replace(/[sx]( |$)/g, "$1"),
    plain.replace(/s$/, ""),
  ]) {
    const found = await stored(singular, vocabulary);
    if (found?.entry.status === "phrase") return { ...found, asTyped: false };
  }
  return null;
}

async function outside(typed, vocabulary) {
  const known = new Map();
  for (const part of partsOf(normalise(typed))) {
    const found = await stored(part, vocabulary);
    if (found) known.set(part, found.entry);
  }
  return { entry: unlisted(typed.toLowerCase(), known), twins: [], asTyped: true };
}

async function stored(typed, vocabulary) {
  const plain = normalise(typed);
  const entries = await vocabulary.spellings(fold(plain));
  const fitting = entries.filter((entry) => entry.word === plain || couldBe(plain, entry.word));
  if (fitting.length === 0) return null;
  const exact = fitting.find((entry) => normalise(entry.word) === plain);
  const capitalised = /^\p{Uppercase}/u.test(typed) && /\p{Lowercase}/u.test(typed);
  const chosen = exact && stands(exact, fitting[0], capitalised) ? exact : fitting[0];
  const twins = fitting.filter((entry) => entry !== chosen && isValid(entry));
  const entry = capitalised ? asName(chosen) : chosen;
  return { entry, twins, asTyped: chosen === exact, capitalised, asName: entry.status !== chosen.status };
}

/** A banned spelling yields only to a common word: `mere` is mère, but `Rene` and `hair` stay. */
function stands(exact, likeliest, capitalised) {
  if (isValid(exact) || exact.source === "house") return true;
  const isName = capitalised && NAME_STATUSES.includes(exact.status);
  if (exact.source === "list" && (isName || MAYBE_FOREIGN.includes(exact.status))) return true;
  return !isValid(likeliest) || likeliest.frequency < COMMON_FREQUENCY;
}

function asName(entry) {
  if (entry.flags.includes(FIRST_NAME))
    return { ...entry, status: isValid(entry) ? "typed_name" : "proper_noun" };
  return entry.flags.includes(ALSO_NAME) ? { ...entry, status: "maybe_name" } : entry;
}
