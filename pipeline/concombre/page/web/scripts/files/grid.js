// A table as numbered rows of cells, whatever its separator, and back. Mirrors files/grid.py.

import { atLine, InputError } from "#page/files/text.js";

const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_LINES = 50;
const FORMULA = /^[=+\-@\t\r]/;

function isComment(line) {
  return line.trimStart().startsWith("#");
}

/** The separator found on most lines; among equals, the one least likely to be plain text. */
function separatorOf(text) {
  const sample = text
    .trimEnd()
    .split("\n", SAMPLE_LINES)
    .filter((line) => !isComment(line));
  const bare = sample.map((line) => line.replace(/"[^"]*"/g, ""));
  const seen = (separator) => {
    const count = bare.filter((line) => line.includes(separator)).length;
    return separator === "|" && count <= bare.length / 2 ? 0 : count;
  };
  return SEPARATORS.reduce((best, separator) => (seen(separator) > seen(best) ? separator : best));
}

function clean(cell) {
  const trimmed = cell.trim();
  return trimmed.startsWith("'") && FORMULA.test(trimmed.slice(1)) ? trimmed.slice(1) : trimmed;
}

/** [line number, trimmed cells] for each row that is neither empty nor a `#` comment. */
export function readGrid(content) {
  const hint = /^ *"?sep=(.)"? *$/im.exec(content.split("\n", 1)[0]);
  const text = `${hint ? content.slice(hint[0].length) : content}\n`;
  const stop = `\\u${(hint?.[1] ?? separatorOf(text)).charCodeAt(0).toString(16).padStart(4, "0")}`;
  // A quoted part, which may run over several lines, then anything up to the cell's end.
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)"(?!")|(?! *"))([^${stop}\\n]*)([${stop}\\n])`, "y");
  const rows = [];
  let line = 1;
  while (cell.lastIndex < text.length) {
    const start = cell.lastIndex;
    const lineEnd = text.indexOf("\n", start) + 1;
    const cells = [];
    if (isComment(text.slice(start, lineEnd))) cell.lastIndex = lineEnd;
    else {
      for (let end; end !== "\n"; ) {
        const found = cell.exec(text);
        if (!found) throw new InputError(atLine(line, 'un guillemet (") s’ouvre ici et ne se ferme jamais.'));
        cells.push(clean((found[1] ?? "").replaceAll('""', '"') + found[2]));
        end = found[3];
      }
    }
    if (cells.some(Boolean) && !isComment(cells[0])) rows.push([line, cells]);
    line += text.slice(start, cell.lastIndex).split("\n").length - 1;
  }
  return rows;
}

/** Rows as CSV, with no cell that a spreadsheet would take for a formula. */
export function csvText(rows, separator) {
  const written = (value) => {
    const text = String(value ?? "");
    const safe = FORMULA.test(text) ? `'${text}` : text;
    // Every separator is quoted, since the spreadsheet may expect another one than ours.
    return /["\t;,|\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => `${row.map(written).join(separator)}\r\n`).join("");
}
