// The word that was probably meant, by sound and by spelling. Mirrors referee/suggestions.py.

import { soundKey } from "#page/french/sound_keys.js";
import { compare, fold, normalise } from "#page/french/spelling.js";
import { sounds } from "#page/store/reader.js";

const MOST_SUGGESTIONS = 5;
const LONGEST_TYPO = 30;
const SHORTEST_FOR_A_NEAR_SOUND = 5;

function commonestFirst(a, b) {
  return b.frequency - a.frequency || compare(a.word, b.word);
}

function firstWords(found) {
  return found.slice(0, MOST_SUGGESTIONS).map(({ word }) => word);
}

/** Common words that sound like `word`, the commonest first. */
export async function homophones(word) {
  const sound = soundKey(normalise(word));
  const found = (await sounds()).filter((other) => other.sound === sound && other.word !== word);
  return firstWords(found.sort(commonestFirst));
}

/** Words that sound the same, then those one slip away in spelling, then one slip away in sound. */
export async function nearWords(word) {
  const key = fold(normalise(word));
  const sound = soundKey(normalise(word));
  if (key.length < 2 || key.length > LONGEST_TYPO) return [];
  const all = await sounds();
  const misspelt = (other) => withinOneSlip(key, other.key);
  const best = all.filter((other) => other.sound === sound || misspelt(other));
  // Mere near sounds would only clutter a better guess.
  if (best.length === 0 && sound.length >= SHORTEST_FOR_A_NEAR_SOUND) {
    return firstWords(all.filter((other) => withinOneSlip(sound, other.sound)).sort(commonestFirst));
  }
  const closeness = (other) => 2 * (other.sound === sound) + misspelt(other);
  return firstWords(best.sort((a, b) => closeness(b) - closeness(a) || commonestFirst(a, b)));
}

/** Equal but for a letter dropped, added, changed, or swapped with the next. */
function withinOneSlip(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  let endA = a.length;
  let endB = b.length;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) {
    endA -= 1;
    endB -= 1;
  }
  if (Math.max(endA, endB) - start <= 1) return true;
  return endA === endB && endA - start === 2 && a[start] === b[start + 1] && a[start + 1] === b[start];
}
