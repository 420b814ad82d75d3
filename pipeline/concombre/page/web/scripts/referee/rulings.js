// rulings.csv: the table's own decisions. Mirrors referee/rulings.py, with its faults told in French.

import { csvText } from "#page/files/delimited.js";
import { DATA } from "#page/files/embedded.js";
import { MAX_WORD_LENGTH } from "#page/files/limits.js";
import { plainName, readTable, wholeNumber } from "#page/files/tables.js";
import { atLine, decodeText, InputError } from "#page/files/text.js";
import { fold, normalise, tidy } from "#page/french/spelling.js";

const { format: FORMAT, layout: LAYOUT, max_syllables: MAX_SYLLABLES } = DATA.rulings_file;
const VERDICT_NAMES = new Map(Object.entries(DATA.rulings_file.verdict_names));
const FIELDS = ["word", "verdict", "syllables", "root", "note"];

/** An empty field leaves that matter to the lexicon. */
export function blankRuling(word) {
  return { word, verdict: "", syllables: null, root: "", note: "" };
}

export function sameRuling(a, b) {
  return FIELDS.every((field) => a?.[field] === b?.[field]);
}

/** A ruling from cells of text; throws an InputError with the cause. */
export function parseRuling(cells) {
  const [word, root] = [cells.word, cells.root].map((text) => tidy(text).toLowerCase());
  const verdict = VERDICT_NAMES.get(plainName(cells.verdict)) ?? "";
  const syllables = wholeNumber(cells.syllables);
  const faults = [
    [
      cells.format && wholeNumber(cells.format) !== FORMAT,
      "ce format demande une version plus récente de l’arbitre.",
    ],
    [!fold(normalise(word)), "le mot manque."],
    [word.startsWith("#"), "un mot ne commence pas par «\u00a0#\u00a0»."],
    [Math.max(word.length, root.length) > MAX_WORD_LENGTH, `un mot a au plus ${MAX_WORD_LENGTH} caractères.`],
    [`${word}${root}`.includes("|"), "il faut un seul mot et une seule racine, sans «\u00a0|\u00a0»."],
    [cells.verdict && !verdict, "le verdict doit être valable, refusé ou à discuter."],
    [
      cells.syllables && !(syllables >= 1 && syllables <= MAX_SYLLABLES),
      `le nombre de syllabes doit être un entier de 1 à ${MAX_SYLLABLES}.`,
    ],
  ];
  const fault = faults.find(([found]) => found);
  if (fault) throw new InputError(fault[1]);
  return { word, verdict, syllables, root, note: cells.note };
}

/** The same checks on a ruling that comes from elsewhere than a file. */
export function checkedRuling(ruling) {
  return parseRuling(Object.fromEntries(FIELDS.map((field) => [field, String(ruling[field] ?? "")])));
}

/**
 * The rulings in a file's bytes, and remarks on what was not read. Of two rulings on one word, the later
 * stands. Every fault is reported at once.
 */
export function readRulings(bytes) {
  const table = readTable(decodeText(bytes), LAYOUT);
  if (!table) {
    throw new InputError(`Il manque la colonne des mots. L’en-tête attendu est\u00a0: ${FIELDS.join(", ")}.`);
  }
  const rulings = new Map();
  const problems = [];
  for (const [line, cells] of table.rows) {
    try {
      const ruling = parseRuling(cells);
      rulings.set(normalise(ruling.word), ruling);
    } catch (error) {
      problems.push(atLine(line, error.message));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return { rulings: [...rulings.values()], remarks: table.remarks };
}

/** The mark at the start lets Excel read the accents. */
export function rulingsCsv(rulings) {
  return `\ufeff${csvText([FIELDS, ...rulings.map((ruling) => FIELDS.map((field) => ruling[field]))], ",")}`;
}
