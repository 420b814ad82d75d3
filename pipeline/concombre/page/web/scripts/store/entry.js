// An entry is a plain object with the fields of store/entry.py, under the same names.

import { compare } from "#page/french/spelling.js";

export const FULL_WEIGHT = 20;
export const ESTIMATED = "e";
export const FAMILIAR = "f";
export const UNFIT = "u";
export const VULGAR = "v";
export const FIRST_NAME = "p";
export const ALSO_NAME = "n";
export const NAMESAKE = "c";
export const ALSO_ACRONYM = "a";
export const ADJECTIVE = "j";
export const CAPITAL_FLAGS = [FIRST_NAME, ALSO_NAME, ALSO_ACRONYM];

export function parts(packed, separator = "|") {
  return packed ? packed.split(separator) : [];
}

export function unpackReadings(packed) {
  return parts(packed).map((reading) => {
    const colon = reading.indexOf(":");
    return { syllables: Number(reading.slice(0, colon)), split: reading.slice(colon + 1) };
  });
}

/** Each root with its weight. A word outside the lexicon is its own root. */
export function weights(entry) {
  if (!entry.family) return new Map([[entry.word, FULL_WEIGHT]]);
  return new Map(
    parts(entry.family).map((pair) => {
      const colon = pair.lastIndexOf(":");
      return [pair.slice(0, colon), Number(pair.slice(colon + 1))];
    }),
  );
}

export function packWeights(rootWeights) {
  const roots = [...rootWeights.keys()].sort(compare);
  return roots.map((root) => `${root}:${rootWeights.get(root)}`).join("|");
}
