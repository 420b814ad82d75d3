// The word that was probably meant, by sound and by spelling. Mirrors referee/suggestions.py.

import { withNumbersNamed } from "#page/french/numbers.js";
import { soundKey, waysToSay } from "#page/french/sound_keys.js";
import { compare, fold, isAscii, normalise, unaccented } from "#page/french/spelling.js";
import {
  COMMON_FREQUENCY,
  KEYBOARD,
  MUTE_ENDINGS,
  pattern,
  SLIP_COSTS,
  STATUSES,
  SUGGESTIONS,
} from "#page/referee/messages.js";
import { FAMILIAR, UNFIT } from "#page/store/entry.js";
import { sounds, spellings } from "#page/store/reader.js";

/** The other spellings of a typing that are worth offering. */
export function twinsInUse({ twins }, onlyCommon) {
  const isUsed = ({ frequency, flags }) =>
    onlyCommon ? frequency >= COMMON_FREQUENCY : frequency > 0 || flags.includes(FAMILIAR);
  return twins.filter((twin) => !twin.flags.includes(UNFIT) && isUsed(twin));
}

/** Common words that sound like an entry, the commonest first. */
export async function homophones({ word, lemma }) {
  const all = await sounds();
  const stored = (wanted) => all.find((other) => other.word === wanted)?.sound;
  const sound = stored(word) || (word === `${lemma}s` && stored(lemma)) || soundKey(normalise(word));
  return all
    .filter((other) => other.sound === sound && other.word !== word)
    .sort((a, b) => b.frequency - a.frequency || compare(a.word, b.word))
    .slice(0, SUGGESTIONS.most)
    .map((other) => other.word);
}

/** The words of which a typing may be a slip, the likeliest first. */
export async function corrections(meant) {
  const plain = normalise(meant.entry.word);
  const typed = withNumbersNamed(meant.asTyped ? plain : unaccented(plain));
  const [key, limit] = [fold(typed), mostCost(meant)];
  if (!limit || key.length < 2 || key.length > SUGGESTIONS.longest_typo) return [];
  const ways = waysToSay(typed);
  const soundsNear = (other) =>
    ways.some((sound) =>
      sound.length >= SUGGESTIONS.shortest_for_a_near_sound ? withinOneSlip(sound, other) : sound === other,
    );
  const ranked = (await sounds())
    .filter((other) => soundsNear(other.sound) || withinOneSlip(key, other.key))
    .filter((other) => cost(typed, ways, other) <= limit && other.word !== meant.entry.word)
    .map((other) => ({
      word: other.word,
      score: cost(typed, ways, other) - Math.min(other.frequency, SUGGESTIONS.very_common),
    }))
    .sort((a, b) => a.score - b.score || compare(a.word, b.word));
  const close = ranked
    .slice(0, SUGGESTIONS.most)
    .filter(({ score }) => score <= ranked[0].score + SLIP_COSTS.margin);
  return [...new Set(await Promise.all(close.map(({ word }) => inTheNumberOf(key, word))))];
}

/** The more the typing is a word in its own right, the closer another must be to be worth suggesting. */
function mostCost({ entry, asTyped }) {
  const status = STATUSES[entry.status];
  if (entry.source === "house" || ["phrase", "maybe_phrase", "prefixed"].includes(entry.status)) return 0;
  if (status.verdict === "valid") {
    // `trompete` is read as trompeté, which nobody says.
    return asTyped || entry.frequency || entry.flags.includes(FAMILIAR) ? 0 : SLIP_COSTS.omitted;
  }
  if (entry.source === "list" && status.code !== "foreign") return SLIP_COSTS.doubled;
  const isUnknown = ["none", "spelling"].includes(entry.source) && !pattern("no_vowel").test(entry.word);
  return isUnknown || entry.word.length > SUGGESTIONS.short_word ? SLIP_COSTS.any : SLIP_COSTS.neighbour;
}

/** How unlikely it is to type this for `other`, in the points of `SLIP_COSTS`. */
function cost(typed, ways, other) {
  const key = fold(typed);
  let spelling = Math.min(
    slipCost(key, other.key),
    slipCost(undoubled(key), undoubled(other.key)) + SLIP_COSTS.doubled,
    slipCost(key, other.key + (key.endsWith("s") ? "s" : "")) + 1,
  );
  // Nobody types an accent by chance.
  if (!isAscii(typed) && isAscii(other.word)) spelling += SLIP_COSTS.added;
  const bySound = ways.includes(other.sound) ? SLIP_COSTS.same_sound : SLIP_COSTS.near_sound;
  return Math.min(spelling, bySound + Math.floor(spelling / 6));
}

function undoubled(key) {
  return key.replace(/(.)\1+/g, "$1");
}

function slipCost(typed, word) {
  const { start, wrong, right } = difference(typed, word);
  const both = wrong + right;
  if (!both) return 0;
  if (start + wrong.length === typed.length && MUTE_ENDINGS.includes(both)) return SLIP_COSTS.mute_e;
  if (both.length === 1) return wrong ? SLIP_COSTS.added : SLIP_COSTS.omitted;
  if (wrong.length === 1 && right.length === 1) {
    return KEYBOARD.includes(both) || KEYBOARD.includes(right + wrong)
      ? SLIP_COSTS.neighbour
      : SLIP_COSTS.changed;
  }
  return isSwap(wrong, right)
    ? SLIP_COSTS.swapped
    : SLIP_COSTS.changed + SLIP_COSTS.each_letter * both.length;
}

/** Plurals are not among the words to suggest, but `lunetes` wants one. */
async function inTheNumberOf(key, word) {
  const [bare, last] = [fold(normalise(word)), key[key.length - 1]];
  const isAHeardS = /[cs]e$/.test(bare) && !key.endsWith("es"); // `prinsess`
  if (!"sx".includes(last) || isAHeardS || slipCost(key, bare + last) >= slipCost(key, bare)) return word;
  for (const plural of [`${word}s`, `${word}x`]) {
    const found = await spellings(fold(normalise(plural)));
    if (found.some((entry) => entry.word === plural && entry.status === "ok")) return plural;
  }
  return word;
}

/** Equal, or with a letter dropped, added, changed, or swapped with one of the next two. */
function withinOneSlip(typed, word) {
  if (Math.abs(typed.length - word.length) > 1) return false;
  const { wrong, right } = difference(typed, word);
  return (wrong.length <= 1 && right.length <= 1) || isSwap(wrong, right);
}

function isSwap(wrong, right) {
  return wrong.length <= 3 && wrong.length === right.length && wrong === [...right].reverse().join("");
}

/** What is left of each text without the start and the end that they share. */
function difference(typed, word) {
  const shorter = Math.min(typed.length, word.length);
  let [start, end] = [0, 0];
  while (start < shorter && typed[start] === word[start]) start += 1;
  while (start + end < shorter && typed[typed.length - 1 - end] === word[word.length - 1 - end]) end += 1;
  return {
    start,
    wrong: typed.slice(start, typed.length - end),
    right: word.slice(start, word.length - end),
  };
}
