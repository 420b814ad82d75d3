// The forms under which a word is compared and looked up. Mirrors french/spelling.py.

// What Python's str.split() takes for white space.
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these separators as spaces.
const SPACES = /[\s\x1c-\x1f\x85]+/;
const JOINT_MARKS = "-' .";
const PLURALS = ["s>", "ux>u", "aux>al", "aux>ail", "yeux>oeil", "cieux>ciel"].map((rule) => rule.split(">"));
const PLAIN = /^[a-z]*$/;

/** Composed accents, plain apostrophes and hyphens, single spaces. Case and ligatures stay. */
export function tidy(text) {
  return text
    .replace(/[’‘ʼ´`′]/g, "'")
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .normalize("NFC")
    .split(SPACES)
    .filter(Boolean)
    .join(" ");
}

function withoutLigatures(word) {
  return word.replaceAll("œ", "oe").replaceAll("æ", "ae");
}

/** The form that identifies a word: tidy, lower case, no ligature. Accents stay. */
export function normalise(text) {
  return withoutLigatures(tidy(text).toLowerCase());
}

export function unaccented(word) {
  return word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** The key shared by all the ways to type a normalised word in a hurry. */
export function fold(word) {
  return withoutJoints(unaccented(word));
}

export function isAscii(word) {
  return !/\P{ASCII}/u.test(word);
}

/** The texts of which a normalised word could be the plural. */
export function singulars(word) {
  if (/^\p{L}+$/u.test(word)) {
    const fitting = PLURALS.filter(([plural]) => word.endsWith(plural));
    return fitting.map(([plural, singular]) => word.slice(0, -plural.length) + singular);
  }
  const found = new Set(
    [/[sx]$/, /[sx](?=[- ])/g, /[sx](?=[- ]|$)/g].map((plural) => word.replace(plural, "")),
  );
  return [...found].filter((text) => text !== word);
}

export function withoutJoints(word) {
  return word.replace(/[-' .]/g, "");
}

/** Whether normalised text is `word` with accents or joints left out. A space may stand for any joint. */
export function couldBe(typed, word) {
  const letters = [...typed];
  let at = 0;
  for (const letter of normalise(word)) {
    const mine = letters[at] ?? "";
    if (JOINT_MARKS.includes(letter)) {
      if (mine && JOINT_MARKS.includes(mine)) at += 1;
    } else if (mine === letter || mine === unaccented(letter)) {
      at += 1;
    } else {
      return false;
    }
  }
  return at === letters.length;
}

/** The letter that a word starts with: accents do not change it, and œ begins with O. */
export function initial(word) {
  return fold(normalise(word)).slice(0, 1).toUpperCase();
}

/** The key of a word as the lexicon stores it. */
export function keyOf(word) {
  return PLAIN.test(word) ? word : fold(withoutLigatures(word));
}

/** Order by code point, as Python and SQLite do. */
export function compare(left, right) {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at += 1;
  return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
}
