// rulings.csv: the table's own decisions. Mirrors referee/rulings.py, with its faults told in French.

import { compare, fold, normalise, tidy } from "#page/french/spelling.js";
import { csvText } from "#page/readers/delimited.js";
import { DATA } from "#page/readers/embedded.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";
import { plainName, readTable, wholeNumber } from "#page/readers/tables.js";
import { atLine, decodeText, InputError } from "#page/readers/text.js";

const { format: FORMAT, layout: LAYOUT, max_syllables: MAX_SYLLABLES } = DATA.rulings_file;
const VERDICT_NAMES = new Map(Object.entries(DATA.rulings_file.verdict_names));
const FIELDS = ["word", "verdict", "syllables", "root", "note", "related", "unrelated", "as_name"];
const NO = ["", "no", "non", "false", "faux", "0"];

/** An empty field leaves that matter to the lexicon. */
export function blankRuling(word) {
  return {
    word,
    verdict: "",
    syllables: null,
    root: "",
    note: "",
    related: "",
    unrelated: "",
    as_name: false,
  };
}

export function sameRuling(a, b) {
  return FIELDS.every((field) => a?.[field] === b?.[field]);
}

/** The second word, if the ruling is on a pair. */
export function otherWord(ruling) {
  return ruling.related || ruling.unrelated;
}

/** Equal for two rulings on the same spellings. */
export function rulingKey(ruling) {
  return [...[ruling.word, otherWord(ruling)].map(normalise).sort(compare), ruling.as_name].join("|");
}

/** A later ruling on the same subject, with what it leaves empty taken from the earlier one. */
export function amended(earlier, later) {
  const kept = ["verdict", "syllables", "root", "note"].filter((field) => !later[field]);
  return { ...later, ...Object.fromEntries(kept.map((field) => [field, earlier[field]])) };
}

/** A ruling from cells of text; throws an InputError with the cause. */
function parseRuling(cells) {
  const words = [cells.word, cells.root, cells.related, cells.unrelated].map((text) =>
    tidy(text).toLowerCase(),
  );
  const [word, root, related, unrelated] = words;
  const verdict = VERDICT_NAMES.get(plainName(cells.verdict)) ?? "";
  const syllables = wholeNumber(cells.syllables);
  const asName = !NO.includes(plainName(cells.as_name));
  const version = wholeNumber(cells.format || "1");
  const faults = [
    [!(version >= 1 && version <= FORMAT), "ce format demande une version plus récente de l’arbitre."],
    [!fold(normalise(word)), "le mot manque."],
    [word.startsWith("#"), "un mot ne commence pas par «\u00a0#\u00a0»."],
    [words.some(({ length }) => length > MAX_WORD_LENGTH), `un mot a au plus ${MAX_WORD_LENGTH} caractères.`],
    [words.join("").includes("|"), "il faut un seul mot par case, sans «\u00a0|\u00a0»."],
    [
      [related, unrelated, cells.verdict || cells.syllables || root || asName].filter(Boolean).length > 1,
      "une décision porte soit sur deux mots, soit sur un seul.",
    ],
    [asName && (cells.syllables || root), "une décision sur un nom propre ne fixe ni syllabes ni racine."],
    [cells.verdict && !verdict, "le verdict doit être valable, refusé ou à discuter."],
    [
      cells.syllables && !(syllables >= 1 && syllables <= MAX_SYLLABLES),
      `le nombre de syllabes doit être un entier de 1 à ${MAX_SYLLABLES}.`,
    ],
  ];
  const fault = faults.find(([found]) => found);
  if (fault) throw new InputError(fault[1]);
  return { word, verdict, syllables, root, note: cells.note, related, unrelated, as_name: asName };
}

/** The same checks on a ruling that comes from elsewhere than a file. */
export function checkedRuling(ruling) {
  return parseRuling(Object.fromEntries(FIELDS.map((field) => [field, String(ruling[field] ?? "")])));
}

/**
 * The rulings in a file's bytes, and remarks on what was not read. Of two rulings on one word or pair, the later
 * stands. Every fault is reported at once.
 */
export function readRulings(bytes) {
  const table = readTable(decodeText(bytes, DATA.rulings_file.misreading), LAYOUT);
  if (!table) {
    throw new InputError(
      `Il manque la colonne des mots. L’en-tête attendu est\u00a0: mot, verdict, syllabes, racine, note.`,
    );
  }
  const rulings = new Map();
  const problems = [];
  for (const [line, cells] of table.rows) {
    try {
      const ruling = parseRuling(cells);
      if (!sameRuling(ruling, { ...blankRuling(ruling.word), as_name: ruling.as_name })) {
        rulings.set(rulingKey(ruling), ruling);
      }
    } catch (error) {
      problems.push(atLine(line, error.message));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return { rulings: [...rulings.values()], remarks: table.remarks };
}

/** A French spreadsheet needs semicolons to find the columns, and the mark at the start to read the accents. */
export function rulingsCsv(rulings, isFromProject = () => false) {
  const rows = rulings.map((ruling) => ({
    ...ruling,
    as_name: ruling.as_name ? "oui" : "",
    format: otherWord(ruling) || ruling.as_name ? FORMAT : "",
    from_project: isFromProject(ruling) ? "oui" : "",
  }));
  const columns = rows.some(({ format }) => format)
    ? [...FIELDS, "format"]
    : FIELDS.slice(0, FIELDS.indexOf("related"));
  if (rows.some((row) => row.from_project)) columns.push("from_project");
  return `\ufeff${csvText([columns, ...rows.map((row) => columns.map((name) => row[name]))], ";")}`;
}
