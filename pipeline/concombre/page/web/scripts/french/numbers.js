// The names of numbers, hyphenated throughout. Mirrors french/numbers.py.

const SMALL = [
  ...["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"],
  ...["onze", "douze", "treize", "quatorze", "quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"],
];
const TENS = {
  20: "vingt",
  30: "trente",
  40: "quarante",
  50: "cinquante",
  60: "soixante",
  80: "quatre-vingt",
};
const LARGE = [
  [1e9, "milliard"],
  [1e6, "million"],
];
const IRREGULAR = {
  "1er": "premier",
  "1re": "première",
  "1ère": "première",
  "1ere": "première",
  "2nd": "second",
  "2nde": "seconde",
  "4x4": "quatre-quatre",
  "4×4": "quatre-quatre",
};
const NUMERAL = /^(0|[1-9][0-9]{0,11})(e|i?[eè]me)?$/;

/** What is said for a number or an ordinal in digits; null for any other text. */
export function numeralName(text) {
  const numeral = text.replaceAll(" ", "");
  if (Object.hasOwn(IRREGULAR, numeral)) return IRREGULAR[numeral];
  const found = NUMERAL.exec(numeral);
  if (!found) return null;
  const name = numberName(Number(found[1]));
  if (!found[2]) return name;
  const stem = name.replace(/e$/, "").replace(/([tnd])s$/, "$1");
  return name === "un" ? "premier" : `${stem.replace(/q$/, "qu").replace(/f$/, "v")}ième`;
}

export function withNumbersNamed(text) {
  return text.replace(/[0-9]+/g, (digits) => numeralName(digits) ?? digits);
}

function numberName(number) {
  if (number < 20) return SMALL[number];
  if (number < 100) {
    const tens = Math.max(...Object.keys(TENS).filter((start) => start <= number));
    const rest = number - tens;
    if (!rest) return TENS[tens] + (tens === 80 ? "s" : "");
    return TENS[tens] + ([1, 11].includes(rest) && tens < 80 ? "-et-" : "-") + SMALL[rest];
  }
  const large = LARGE.find(([size]) => number >= size);
  const [size, name] = large ?? (number < 1000 ? [100, "cent"] : [1000, "mille"]);
  const [times, rest] = [Math.floor(number / size), number % size];
  const tail = rest ? `-${numberName(rest)}` : "";
  if (large) return number === size ? name : `${numberName(times)}-${name}${times > 1 ? "s" : ""}${tail}`;
  const head = times === 1 ? name : `${numberName(times).replace(/ts$/, "t")}-${name}`;
  return head + (tail || (times > 1 && size === 100 ? "s" : ""));
}
