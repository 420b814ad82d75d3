// The keyboard, for a projector. A key presses the control whose `data-key` names it.

import { state } from "#page/game_ui/state.js";
import { byId } from "#page/referee_ui/dom.js";

export const LOSER_KEYS = [..."1234567890BC"];
/** The middle row of a French keyboard, and two more. */
export const HAND_KEYS = [..."QSDFGHJKLMWX"];
// A presenter's remote sends the page keys.
const ALIASES = { ENTER: " ", ARROWRIGHT: " ", PAGEDOWN: " ", BACKSPACE: "Z", ARROWLEFT: "Z", PAGEUP: "Z" };

function keyOf({ key, code }) {
  // On a French keyboard, the digits' own keys write other characters.
  const name = /^Digit(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
  return ALIASES[name] ?? name;
}

function press(event) {
  const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
  if (byId("board").offsetWidth === 0 || byId("sheet").open || target.matches("input")) return;
  if (altKey || ((ctrlKey || metaKey) && key !== "z")) return;
  // Alone, a round may end in the middle of a word, whose last letters are no orders.
  if (state.mode !== "together" && key !== "Enter") return;
  const isNative = [" ", "Enter"].includes(key) && target.matches("button:enabled, a");
  // A key that is held down must not run through the pile.
  if (isNative && !repeat) return;
  const controls = [...byId("board").querySelectorAll("[data-key]")];
  const control = controls.find((each) => each.dataset.key === keyOf(event) && each.offsetWidth > 0);
  if (control || isNative) event.preventDefault();
  if (!repeat) control?.click();
}

export function startKeys() {
  addEventListener("keydown", press);
}
