// From what a referee typed to the word that was meant. Mirrors referee/reading.py.

import { MAX_WORD_LENGTH } from "#page/files/limits.js";
import { couldBe, fold, normalise, tidy, withoutJoints } from "#page/french/spelling.js";
import { COMMON_FREQUENCY, isValid, pattern } from "#page/referee/messages.js";
import { unlisted } from "#page/referee/unlisted.js";
import { ALSO_NAME, FIRST_NAME } from "#page/store/entry.js";

const NAME_STATUSES = ["first_name", "proper_noun", "trademark", "acronym"];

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
  const outside = () => ({ entry: unlisted(typed.toLowerCase()), twins: [], asTyped: true });
  if (/^\p{L}+$/u.test(typed)) return (await stored(typed, vocabulary)) ?? outside();
  typed = typed.replace(pattern("edges", "g"), "");
  const plain = normalise(typed);
  if (pattern("dotted").test(plain)) {
    // An acronym, unless the table has ruled on it.
    const ruled = (await vocabulary.spellings(fold(plain))).find(({ word }) => word === plain);
    return ruled ? { ...outside(), entry: ruled } : outside();
  }
  const whole = await stored(typed, vocabulary);
  if (whole) return whole;
  const article = pattern("article").exec(plain);
  const rest = article && typed.slice(article[0].length);
  if (rest) return { ...(await readWord(rest, vocabulary)), asTyped: false };
  // Last, a word cut where it should be solid (porte-feuille); but no name or rarity is made up that way.
  const joined = await stored(withoutJoints(typed), vocabulary);
  if (joined && (isValid(joined.entry) || joined.entry.source === "list"))
    return { ...joined, asTyped: false };
  return outside();
}

async function stored(typed, vocabulary) {
  const plain = normalise(typed);
  const key = fold(plain);
  const entries = await vocabulary.spellings(key);
  if (pattern("number").test(plain)) {
    // A number's digits are a key of its name.
    return entries.length > 0 ? { entry: entries[0], twins: [], asTyped: false } : null;
  }
  const fitting = entries.filter((entry) => entry.word === plain || couldBe(plain, entry.word));
  if (fitting.length === 0) return null;
  const exact = fitting.find((entry) => normalise(entry.word) === plain);
  const capitalised = /^\p{Uppercase}/u.test(typed) && /\p{Lowercase}/u.test(typed);
  const chosen = exact && stands(exact, fitting[0], capitalised) ? exact : fitting[0];
  const twins = fitting.filter((entry) => entry !== chosen && isValid(entry));
  const entry = capitalised ? asName(chosen) : chosen;
  return { entry, twins, asTyped: chosen === exact, capitalised, asName: entry.status !== chosen.status };
}

/** A banned spelling yields only to a common word: `mere` is mère, but `Rene` stays a name. */
function stands(exact, likeliest, capitalised) {
  if (isValid(exact) || exact.source === "house") return true;
  if (capitalised && exact.source === "list" && NAME_STATUSES.includes(exact.status)) return true;
  return !isValid(likeliest) || likeliest.frequency < COMMON_FREQUENCY;
}

function asName(entry) {
  if (entry.flags.includes(FIRST_NAME))
    return { ...entry, status: isValid(entry) ? "typed_name" : "proper_noun" };
  return entry.flags.includes(ALSO_NAME) ? { ...entry, status: "maybe_name" } : entry;
}
