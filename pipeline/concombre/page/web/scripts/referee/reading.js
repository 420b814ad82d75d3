// From what a referee typed to the word that was meant. Mirrors referee/reading.py, which gives the reasons.

import { numeralName } from "#page/french/numbers.js";
import { couldBe, fold, isAscii, normalise, tidy, withoutJoints } from "#page/french/spelling.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";
import {
  COMMON_FREQUENCY,
  FAR_COMMONER,
  isValid,
  NOUN_FLAGS_AFTER,
  pattern,
  STATUS_KINDS,
} from "#page/referee/messages.js";
import { unlisted, wordsWithin } from "#page/referee/unlisted.js";
import { ALSO_ACRONYM, ALSO_NAME, FIRST_NAME } from "#page/store/entry.js";

/** The typing that stands for this very spelling, even if another is far commoner: « foret ». */
export function exactly(word) {
  return `«${word}»`;
}

/** A word that leaves no doubt on what was meant. */
export function plainly(entry) {
  return { entry, twins: [], asTyped: true, isSure: true };
}

export class Reader {
  /**
   * With `keepsSpelling`, a valid spelling stands however rare it is. `answers` are those of the round's theme.
   * After an `article`, the word is a noun of its gender if it can be.
   */
  constructor(lexicon, { keepsSpelling = false, answers = new Set(), article = "" } = {}) {
    Object.assign(this, { lexicon, keepsSpelling, answers, article });
  }

  /**
   * Resolves to {entry, twins: the other valid spellings that fit, asTyped: false if it had to be mended,
   * isSure: false if accents may have been left out, capitalised, asName: the capital changed the verdict}.
   */
  async read(text) {
    if ([...text].length > MAX_WORD_LENGTH) {
      throw new RangeError(
        `'${text.slice(0, 20)}…' is longer than the limit of ${MAX_WORD_LENGTH} characters.`,
      );
    }
    const typed = tidy(text);
    if (/^\p{L}+$/u.test(typed)) return (await this.stored(typed)) ?? this.unlisted(typed);
    const keepsSpelling = this.keepsSpelling || pattern("quoted").test(typed);
    return new Reader(this.lexicon, { ...this, keepsSpelling }).withSigns(withoutTrimmings(typed));
  }

  /** A text that may hold digits, dots, joints or several words. */
  async withSigns(typed) {
    const plain = normalise(typed);
    if (pattern("dotted").test(plain)) {
      // An acronym, unless the table has ruled on it.
      const ruled = (await this.lexicon.spellings(fold(plain))).find(({ word }) => word === plain);
      return ruled ? plainly(ruled) : this.unlisted(typed);
    }
    const name = numeralName(plain);
    if (name) return { ...((await this.stored(name)) ?? (await this.unlisted(name))), asTyped: false };
    const whole = await this.stored(typed);
    if (whole && (isFrench(whole.entry) || whole.entry.status === "phrase")) return whole;
    const article = pattern("article").exec(plain);
    if (article) {
      const rest = typed.slice(article[0].length);
      const reader = new Reader(this.lexicon, { ...this, article: article[0].trim() });
      const noun = { ...(await reader.read(rest)), asTyped: false };
      // « la fontaine » is a fountain, but a second capital makes « La Fontaine » the poet.
      if (!whole || (isFrench(noun.entry) && !isCapitalised(rest))) return noun;
    }
    const joined = await this.joined(typed);
    // The rare cyber-attaque yields to the usual cyberattaque.
    if (whole)
      return joined && whole.entry.status === "rare" && joined.entry.status !== "rare" ? joined : whole;
    return joined ?? (await this.singularPhrase(plain)) ?? this.unlisted(typed);
  }

  /** A word cut where it should be solid (porte-feuille). Only after a prefix may that find a rarity. */
  async joined(typed) {
    if ([...typed].slice(-3).includes("'")) return null; // "don't" is not dont.
    const found = await this.stored(withoutJoints(typed));
    if (!found) return null;
    const { entry } = found;
    const isAttested = entry.status === "rare" && pattern("prefix").test(normalise(typed)); // anti-tartre
    return isFrench(entry) || entry.source === "list" || isAttested ? { ...found, asTyped: false } : null;
  }

  /** Phrases are stored in one number: « sacs à dos », « poissons rouges ». */
  async singularPhrase(plain) {
    if (!plain.includes(" ")) return null;
    for (const singular of [
      plain.replace(/[sx] /, " "),
      plain.replace(/[sx]( |$)/g, "$1"),
      plain.replace(/s$/, ""),
    ]) {
      const found = await this.stored(singular);
      if (found?.entry.status === "phrase" || found?.entry.source === "house") {
        return { ...found, asTyped: false };
      }
    }
    return null;
  }

  async unlisted(typed) {
    const known = new Map();
    for (const word of wordsWithin(normalise(typed))) {
      const found = await this.stored(word);
      if (found) known.set(word, found.entry);
    }
    return plainly(unlisted(typed.toLowerCase(), known));
  }

  async stored(typed) {
    const plain = normalise(typed);
    const entries = await this.lexicon.spellings(fold(plain));
    const fitting = entries.filter((entry) => entry.word === plain || couldBe(plain, entry.word));
    if (fitting.length === 0) return null;
    const exact = fitting.find((entry) => normalise(entry.word) === plain);
    const capitalised = isCapitalised(typed);
    // Whoever types one accent types them all.
    const isSure = Boolean(exact && isFrench(exact)) && (this.keepsSpelling || !isAscii(plain));
    const chosen = isSure ? exact : this.chosen(exact, fitting, capitalised);
    const twins = fitting.filter((entry) => entry !== chosen && isValid(entry));
    const entry = this.isAnswer(chosen) ? chosen : withItsCapitals(chosen, typed);
    const asName = capitalised && entry.status !== chosen.status;
    return { entry, twins, asTyped: chosen === exact, isSure, capitalised, asName };
  }

  /** The article narrows the choice, then the theme does, and use settles the rest. */
  chosen(exact, fitting, capitalised) {
    const nounFlags = [...(NOUN_FLAGS_AFTER[this.article] ?? "")];
    const nouns = fitting.filter(({ flags }) => nounFlags.some((flag) => flags.includes(flag)));
    const left = nouns.length > 0 ? nouns : fitting;
    const answers = left.filter((entry) => this.isAnswer(entry));
    if (answers.length > 0) return answers.includes(exact) ? exact : answers[0];
    return likeliest(left.includes(exact) ? exact : null, left, capitalised);
  }

  isAnswer(entry) {
    return this.answers.has(entry.word) || (isHeadword(entry) && this.answers.has(entry.lemma));
  }
}

/** The word without what is written around it: an emoji, a bracket, a feminine ending, punctuation. */
function withoutTrimmings(typed) {
  const edges = pattern("edges", "g");
  const text = (tidy(typed.replace(pattern("emoji", "gu"), " ")) || typed).replace(
    pattern("bracketed_start"),
    "$1$2",
  );
  return tidy(text.replace(pattern("aside", "g"), "")).replace(edges, "") || text.replace(edges, "");
}

/** The spelling as typed, unless another is much likelier. `fitting` has the commonest first. */
function likeliest(exact, fitting, capitalised) {
  const [first] = fitting;
  if (!exact || exact.source === "house") return exact ?? first;
  if (isValid(exact)) return fitting.find((twin) => outshines(twin, exact)) ?? exact;
  // A banned spelling yields only to a common word: `mere` is mère, but `Rene` and `hair` stay.
  const isName = capitalised && STATUS_KINDS.names.includes(exact.status);
  if (exact.source === "list" && (isName || STATUS_KINDS.maybe_foreign.includes(exact.status))) return exact;
  if (isFrench(first) && first.frequency >= COMMON_FREQUENCY) return first;
  // With its capital, `Suede` is the country rather than an English word.
  const isProper = ({ status }) => STATUS_KINDS.proper_nouns.includes(status);
  return (capitalised && !isProper(exact) && fitting.find(isProper)) || exact;
}

function outshines(twin, exact) {
  const hasAccents = !isAscii(normalise(twin.word));
  const isFarCommoner = twin.frequency >= Math.max(exact.frequency, FAR_COMMONER) + FAR_COMMONER;
  const isAsLikelySaid = isHeadword(twin) || !isHeadword(exact);
  return hasAccents && isFarCommoner && isAsLikelySaid && isFrench(twin);
}

/** What the word becomes when it is typed as a name (Pierre) or as an acronym (VAR). */
function withItsCapitals(entry, typed) {
  const isInCapitals = /\p{Uppercase}/u.test(typed) && !/\p{Lowercase}/u.test(typed);
  if (isInCapitals && entry.flags.includes(ALSO_ACRONYM)) return { ...entry, status: "maybe_acronym" };
  if (!isCapitalised(typed)) return entry;
  if (entry.flags.includes(FIRST_NAME))
    return { ...entry, status: isValid(entry) ? "typed_name" : "proper_noun" };
  return entry.flags.includes(ALSO_NAME) ? { ...entry, status: "maybe_name" } : entry;
}

function isCapitalised(typed) {
  return /^\p{Uppercase}/u.test(typed) && /\p{Lowercase}/u.test(typed);
}

/** A word that the table has refused is still the one meant: `mere` stays mère. */
function isFrench(entry) {
  return isValid(entry) || entry.source === "house";
}

function isHeadword({ word, lemma }) {
  return [lemma, `${lemma}s`, `${lemma}x`].includes(word);
}
