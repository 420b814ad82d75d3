// Read the packed lexicon, a shard at a time. Mirrors store/reader.py; page/packing/words.py writes it.

import { compare, keyOf } from "#page/french/spelling.js";
import { frontDecoded, lines, numberAt, once, readBlock } from "#page/readers/embedded.js";
import { Shard } from "#page/store/shard.js";

const SHARDS_KEPT = 8;
const KEYS_KEPT = 500;
const FIRST_PHRASE = 128;
const [OWN, SEE] = ["+", "→ "];
const INDEX = JSON.parse(document.getElementById("index").textContent);

/** `load`, remembering the results for its latest arguments. */
function recent(size, load) {
  const kept = new Map();
  return (argument) => {
    const result = kept.get(argument) ?? load(argument);
    kept.delete(argument);
    kept.set(argument, result);
    if (kept.size > size) kept.delete(kept.keys().next().value);
    return result;
  };
}

/** The last shard whose first key is not after `key`; -1 if there is none. */
function shardOf(key, firstKeys) {
  let [low, high] = [0, firstKeys.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(firstKeys[middle], key) <= 0) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A table's rows by number, each parsed on first use. */
function table(section, parse) {
  const rows = lines(section);
  const parsed = new Array(rows.length);
  return (number) => {
    parsed[number] ??= parse(rows[number].split("\t"));
    return parsed[number];
  };
}

/** Load what every look-up needs. */
export const prepare = once(async () => {
  const [shapes, traits] = await readBlock("tables");
  return {
    guess: new RegExp(INDEX.guess, "g"),
    shape: table(shapes, ([dropped, added, rank, main, others, finalE]) => ({
      dropped: Number(dropped),
      added,
      rank: Number(rank),
      main,
      others,
      finalE,
    })),
    traits: table(traits, ([status, source, flags, frequent]) => ({
      status,
      source,
      flags,
      hasFrequency: frequent === "1",
    })),
  };
});

export const shard = recent(
  SHARDS_KEPT,
  async (number) => new Shard(...(await Promise.all([readBlock(`forms-${number}`), prepare()]))),
);

/** The entries that share a key, the likeliest first. */
export const spellings = recent(KEYS_KEPT, async (key) => {
  const number = shardOf(key, INDEX.forms);
  return number < 0 ? [] : (await shard(number)).spellings(key);
});

const phrases = once(async () => lines((await readBlock("phrases"))[0]));

const definitionShard = recent(2, async (number) => {
  const [lemmas, texts] = await readBlock(`definitions-${number}`);
  return { lemmas: frontDecoded(lemmas), texts: lines(texts) };
});

/** A headword's senses, the likeliest first: {own, dictionary, references: the lemmas that it mostly stands for}. */
export async function senses(headword) {
  const texts = (await sensesLine(headword)).split("|").filter(Boolean);
  const marked = (mark) =>
    texts.filter((text) => text.startsWith(mark)).map((text) => text.slice(mark.length));
  const dictionary = texts.filter((text) => !(text.startsWith(OWN) || text.startsWith(SEE)));
  return { own: marked(OWN), dictionary, references: marked(SEE) };
}

async function sensesLine(headword) {
  const number = shardOf(headword, INDEX.definitions);
  if (number < 0) return "";
  const [{ lemmas, texts }, known] = await Promise.all([definitionShard(number), phrases()]);
  const coded = texts[lemmas.indexOf(headword)] ?? "";
  return coded.replace(/[^ -~]/g, (code) => known[code.charCodeAt(0) - FIRST_PHRASE]);
}

/** The words that may be suggested: {sound, word, key, frequency}. */
export const sounds = once(async () => {
  const [keys, words, frequencies] = await readBlock("sounds");
  const soundKeys = frontDecoded(keys);
  return frontDecoded(words).map((word, at) => ({
    sound: soundKeys[at],
    word,
    key: keyOf(word),
    frequency: numberAt(frequencies, at),
  }));
});
