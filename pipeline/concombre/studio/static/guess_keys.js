// Sorting guesses from the keyboard: arrows to choose, G to keep, X or Delete to drop.

const KEEP = ".guess [name=keep]";
/** @type {Record<string, [columns: number, rows: number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const BUTTONS = { g: "keep", G: "keep", x: "drop", X: "drop", Delete: "drop", Backspace: "drop" };

/** @param {KeyboardEvent} event */
export function pressGuessKey(event) {
  const guess = document.activeElement?.closest(".guess");
  if (!guess || event.altKey || !(event.key in MOVES || event.key in BUTTONS)) return;
  event.preventDefault();
  const target = event.key in MOVES ? neighbour(guess, ...MOVES[event.key]) : null;
  if (target instanceof HTMLElement) target.focus();
  const button = guess.querySelector(`[name=${BUTTONS[event.key]}]`);
  if (button instanceof HTMLElement) button.click();
}

/**
 * @param {Element} guess
 * @param {number} across
 * @param {number} down
 */
function neighbour(guess, across, down) {
  const lists = [...document.querySelectorAll(".guesses ul:has(.guess)")];
  const columns = lists.map((list) => [...list.children]);
  const at = columns.findIndex((column) => column.includes(guess));
  const column = columns[at + across] ?? [];
  return column[Math.min(columns[at].indexOf(guess) + down, column.length - 1)]?.querySelector(KEEP);
}
