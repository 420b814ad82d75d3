// The house rule that counts syllables as schools do. Mirrors referee/written_syllables.py.

import { compare } from "#page/french/spelling.js";
import { pattern } from "#page/referee/messages.js";
import { ESTIMATED, parts, unpackReadings } from "#page/store/entry.js";

/** The entry with the school's count and split. A doubt that no mute e causes remains: lion, li/on. */
export function asWrittenAtSchool(entry) {
  const { syllables, split, word } = entry;
  if (syllables === null) return entry;
  if (!split && entry.flags.includes(ESTIMATED)) {
    const unspoken = word.match(new RegExp(pattern("unspoken_e"), "g")) ?? [];
    return { ...entry, syllables: syllables + unspoken.length };
  }
  const readings = [{ syllables, split }, ...unpackReadings(entry.others), ...unpackReadings(entry.final_e)];
  const most = Math.max(...readings.map(muteSyllables));
  const [main, ...others] = readings
    .filter((reading) => muteSyllables(reading) === most)
    .sort(
      (a, b) => isCutAfterU(b) - isCutAfterU(a) || a.syllables - b.syllables || compare(a.split, b.split),
    );
  const packed = others
    .filter((other) => other.syllables !== main.syllables)
    .map((other) => `${other.syllables}:${other.split}`);
  return { ...entry, ...main, others: [...new Set(packed)].join("|"), final_e: "" };
}

const isCutAfterU = ({ split }) => pattern("cut_after_u").test(split);

function muteSyllables({ split }) {
  return parts(split, "/").filter((part) => pattern("mute_e_syllable").test(part)).length;
}
