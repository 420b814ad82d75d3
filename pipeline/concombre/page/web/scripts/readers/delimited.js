// CSV and its kin, read and written. Mirrors readers/delimited.py.

import { atLine, InputError } from "#page/readers/text.js";

const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_LINES = 50;
const MAX_LINES_IN_A_ROW = 1000;
const COMMENT = /^\s*(#|```|\/\/)/;
const NOT_PLAIN_TEXT = /^'*[=+\-@\t\r#]/;
const QUOTED = '"[^"]*(?:""[^"]*)*"(?!")';

/** A character as it is written in a pattern. */
export function escaped(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** `wrapper` is the separator of a spreadsheet that may have taken each line for one cell, and saved it so. */
function dialectOfHeader(sample, isHeading) {
  for (const line of sample) {
    const separator = SEPARATORS.find((each) => line.split(each).filter(isHeading).length > 1);
    const wrapper = separator === ";" ? "," : ";";
    if (separator) return { separator, wrapper, isPadded: line.endsWith(wrapper) };
  }
  return null;
}

/** The separator found on most lines; among equals, the one least likely to be plain text. */
function commonest(sample) {
  const lines = sample
    .join("\n")
    .replace(/(^|[\t;,|]) *"[^"]*(?:""[^"]*)*"/gm, "$1")
    .replace(/([ \t;])\d+,\d+(?=[\s;]|$)/g, "$1") // Without decimal commas.
    .split("\n");
  const seen = (separator) => {
    const count = lines.filter((line) => line.includes(separator)).length;
    return separator === "|" && count <= lines.length / 2 ? 0 : count;
  };
  return SEPARATORS.reduce((best, separator) => (seen(separator) > seen(best) ? separator : best));
}

/** Whether a whole row stands between the quotation marks of one cell. */
function isWrapped(line, { separator, wrapper }) {
  return wrapper && new RegExp(`^(${QUOTED})(?:${wrapper}|$)`).exec(line)?.[1].includes(separator);
}

function unpadded(line, wrapper) {
  let end = line.length;
  while (line[end - 1] === wrapper) end -= 1;
  return line.slice(0, end);
}

function unwrapped(line, wrapper) {
  return unpadded(splitCells(line, wrapper)?.join(wrapper) ?? line, wrapper);
}

/** The cells of a row, untrimmed; null while a quotation is open. Marks within a cell are text. */
export function splitCells(text, separator) {
  const pattern = new RegExp(`(?: *(${QUOTED})|(?! *"))([^${escaped(separator)}\\n]*)`, "y");
  const cells = [];
  for (; pattern.lastIndex <= text.length; pattern.lastIndex += 1) {
    const [cell, quoted, tail] = pattern.exec(text) ?? [];
    if (cell === undefined) return null;
    if (quoted && !tail.trim()) cells.push(quoted.slice(1, -1).replaceAll('""', '"'));
    else if (quoted?.includes("\n")) return null;
    else cells.push(cell);
  }
  return cells;
}

export function cleanCell(cell) {
  const trimmed = cell.trim();
  return trimmed.startsWith("'") && NOT_PLAIN_TEXT.test(trimmed) ? trimmed.slice(1) : trimmed;
}

/** {line, cells, text, separator} for each row that is neither empty nor a comment. */
export function readDelimited(content, isHeading) {
  const lines = content.split("\n");
  const hint = /^ *"?sep=(.)"?[;,\t]* *$/i.exec(lines[0]);
  if (hint) lines[0] = "";
  const sample = lines.slice(0, SAMPLE_LINES).filter((line) => line.trim() && !COMMENT.test(line));
  const dialect = dialectOfHeader(sample, isHeading) ?? { separator: hint?.[1] ?? commonest(sample) };
  const { separator, wrapper, isPadded } = dialect;
  const records = [];
  for (let at = 0; at < lines.length; at += 1) {
    if (COMMENT.test(lines[at])) continue;
    const line = at + 1;
    const read = isWrapped(lines[at], dialect) ? (text) => unwrapped(text, wrapper) : (text) => text;
    let text = read(isPadded ? unpadded(lines[at], wrapper) : lines[at]);
    let raw = splitCells(text, separator);
    while (!raw) {
      at += 1;
      if (at === lines.length || at - line > MAX_LINES_IN_A_ROW) {
        throw new InputError(atLine(line, 'un guillemet (") s’ouvre ici et ne se ferme jamais.'));
      }
      text += `\n${read(lines[at])}`;
      raw = splitCells(text, separator);
    }
    const cells = raw.map(cleanCell);
    if (!raw[0].trimStart().startsWith("#") && cells.some(Boolean))
      records.push({ line, cells, text, separator });
  }
  return records;
}

/** Rows as CSV, with no cell that would be taken for a formula or a comment. */
export function csvText(rows, separator) {
  const written = (value) => {
    const text = String(value ?? "");
    const safe = NOT_PLAIN_TEXT.test(text) ? `'${text}` : text;
    // Every separator is quoted, since the spreadsheet may expect another one than ours.
    return /["\t;,|\r\n]/.test(safe) || COMMENT.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => `${row.map(written).join(separator)}\r\n`).join("");
}
