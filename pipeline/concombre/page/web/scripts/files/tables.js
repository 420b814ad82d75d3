// Tables with a header, as people save them: any letter case, French names, a title above.
// Mirrors files/tables.py.

const HEADER_WITHIN_ROWS = 20;

/** A heading or keyword without its case, accents and punctuation. */
export function plainName(name) {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}

/** The number in a cell, which a spreadsheet may have given decimals; null if it is not one. */
export function wholeNumber(cell) {
  const found = /^\+?([0-9]{1,9})(?:[.,]0*)?$/.exec(cell.trim());
  return found ? Number(found[1]) : null;
}

/** [line, cells by column name] for the rows under the header; null if no header has the required column. */
export function readTable(grid, columns, required) {
  const position = (cells, name) => {
    const names = [name, ...columns[name]].map(plainName);
    return cells.findIndex((cell) => names.includes(plainName(cell)));
  };
  const top = grid.slice(0, HEADER_WITHIN_ROWS).findIndex(([, cells]) => position(cells, required) >= 0);
  if (top < 0) return null;
  const [, header] = grid[top];
  const positions = Object.keys(columns).map((name) => [name, position(header, name)]);
  return grid
    .slice(top + 1)
    .filter(([, cells]) => cells.join("\n") !== header.join("\n")) // Pasted tables repeat their header.
    .map(([line, cells]) => [
      line,
      Object.fromEntries(positions.map(([name, at]) => [name, cells[at] ?? ""])),
    ]);
}
