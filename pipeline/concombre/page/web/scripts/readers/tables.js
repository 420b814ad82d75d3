// Tables with a header, as people save them. Whatever a file holds is either read or named in a remark.
// Mirrors readers/tables.py, which describes a layout.

import { cleanCell, escaped, readDelimited, splitCells } from "#page/readers/delimited.js";
import { atLine, InputError } from "#page/readers/text.js";

const HEADER_WITHIN_ROWS = 20;
const SHORTEST_MISSPELT = 5;
const TOTAL = /^(?:total|totaux|(?:sous|sub)[- ]?total)(?: g[ée]n[ée]ral)? ?:?$/i;

/** A heading or keyword without its case, accents and punctuation. */
export function plainName(name) {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}

/** The number in a cell, which a spreadsheet may have given decimals; null if it is not one. */
export function wholeNumber(cell) {
  const found = /^\+?([0-9]{1,9})(?:[.,]0*)?(?:E\+00)?$/.exec(cell.trim());
  return found ? Number(found[1]) : null;
}

/** Without what explains it: « Verdict (oui/non) ». */
function headingOf(cell) {
  return plainName(cell.split("(")[0]);
}

/** One letter added, dropped or changed, or two swapped; never the first, since votes are not notes. */
function isMisspelling(typed, name) {
  if (Math.max(typed.length, name.length) < SHORTEST_MISSPELT || typed[0] !== name[0]) return false;
  let at = 0;
  while (at < name.length && typed[at] === name[at]) at += 1;
  const [a, b] = [typed.slice(at), name.slice(at)];
  return [b, b.slice(1)].includes(a.slice(1)) || a === b.slice(1) || a[1] + a[0] + a.slice(2) === b;
}

function positionsIn(cells, names) {
  const headings = cells.map(headingOf);
  const positions = {};
  for (const [at, heading] of headings.entries()) {
    if (names.has(heading)) positions[names.get(heading)] ??= at;
  }
  if (Object.keys(positions).length === 0) return positions;
  for (const [at, heading] of headings.entries()) {
    const meant = [...names].find(([alias]) => isMisspelling(heading, alias));
    if (meant && !names.has(heading) && !cells[at].startsWith("#")) positions[meant[1]] ??= at;
  }
  return positions;
}

function findHeader(records, names, keys) {
  let lone = null; // One heading alone may be a title, if a fuller header follows.
  for (const record of records.slice(0, HEADER_WITHIN_ROWS)) {
    const header = { ...record, positions: positionsIn(record.cells, names) };
    if (!keys.some((key) => key in header.positions)) continue;
    if (Object.keys(header.positions).length > 1 || (!lone && record.cells.filter(Boolean).length > 1))
      return header;
    lone ??= header;
  }
  return lone;
}

function trimmed(cells) {
  let end = cells.length;
  while (end > 0 && !cells[end - 1].trim()) end -= 1;
  return cells.slice(0, end);
}

/** A capitalised « Total », and nothing else but figures. */
function isTotal({ cells }) {
  const [label, ...figures] = cells.filter(Boolean);
  const isLabel = /^[TS]/.test(label) && TOTAL.test(label);
  return isLabel && figures.length > 0 && figures.every((cell) => /^[0-9][0-9\s.,]*$/.test(cell));
}

/** The record with the pieces of its last, free text put together again. */
function withWholeText(record, header, layout) {
  const { cells, text, separator } = record;
  const last = header.cells.length - 1;
  if (header.positions[layout.free_text] !== last || !cells.slice(last + 1).some(Boolean)) return record;
  const pieces = trimmed(splitCells(text, separator)).slice(last);
  const whole = pieces.slice(pieces.findIndex(Boolean)).join(separator);
  return { ...record, cells: [...cells.slice(0, last), cleanCell(whole)] };
}

/** Too many cells, and a separator that is followed by a space, as in a sentence, unlike the last one. */
function isShifted({ cells, text, separator }, header) {
  const width = header.cells.length;
  if (!cells.slice(width).some(Boolean)) return false;
  const spaced = trimmed(splitCells(text, separator)).map((cell) => cell.startsWith(" "));
  return spaced.slice(1, width).includes(true) && !spaced.at(-1);
}

/** Two stray quotation marks make a well-formed cell of all that lies between them. */
function swallowsRows({ cells, separator }, header) {
  const enough = Math.max(1, Math.min(2, header.cells.length - 1));
  const bare = new RegExp(`${escaped(separator)}(?! )`, "g");
  return cells
    .flatMap((cell) => cell.split("\n").slice(1))
    .some((line) => line.match(bare)?.length >= enough);
}

function quoted(text) {
  return `«\u00a0${text.slice(0, 40)}\u00a0»`;
}

/** A remark on each column that holds something and is not read, unless its heading starts with #. */
function unreadColumns(header, body) {
  const read = Object.values(header.positions);
  const firsts = [];
  for (const record of body) {
    for (const [at, cell] of record.cells.entries()) if (cell && !read.includes(at)) firsts[at] ??= record;
  }
  return firsts.flatMap(({ line, cells }, at) => {
    const heading = header.cells[at];
    if (heading) {
      return heading.startsWith("#")
        ? []
        : atLine(header.line, `la colonne ${quoted(heading)} n’est pas lue.`);
    }
    if (at === 0 && /^\d+$/.test(cells[0])) return []; // Row numbers need no heading.
    return atLine(line, `la case ${quoted(cells[at])} n’est sous aucun titre, et n’est pas lue.`);
  });
}

/** {rows: [line, cells by column name][], remarks}; null if no header has one of the layout's keys. */
export function readTable(text, layout) {
  const columns = Object.keys(layout.columns);
  const names = new Map(
    columns.flatMap((name) => [name, ...layout.columns[name]].map((alias) => [plainName(alias), name])),
  );
  const records = readDelimited(text, (cell) => names.has(headingOf(cell)));
  const header = findHeader(records, names, layout.keys);
  if (!header) return null;
  const headings = trimmed(header.cells).join("\n"); // Pasted tables repeat their header.
  const [body, remarks, faults] = [[], [], []];
  for (const found of records) {
    const { line, cells, separator } = found;
    if (line <= header.line || trimmed(cells).join("\n") === headings) continue;
    if (isTotal(found)) {
      const cause = "est pris pour un total, et ignoré. Si c’est le mot, écrivez-le en minuscules.";
      remarks.push(atLine(line, `${quoted(cells.find(Boolean))} ${cause}`));
      continue;
    }
    const record = withWholeText(found, header, layout);
    if (isShifted(record, header)) {
      const advice = `Mettez entre guillemets (") un texte qui contient ${quoted(separator)}.`;
      faults.push(atLine(line, `il y a plus de cases que de titres. ${advice}`));
    }
    if (swallowsRows(record, header)) {
      remarks.push(atLine(line, 'un guillemet (") réunit cette ligne et la suivante dans une seule case.'));
    }
    body.push(record);
  }
  if (faults.length > 0) throw new InputError(faults);
  const named = (cells) =>
    Object.fromEntries(columns.map((name) => [name, cells[header.positions[name]] ?? ""]));
  return {
    rows: body.map(({ line, cells }) => [line, named(cells)]),
    remarks: [...unreadColumns(header, body), ...remarks],
  };
}
