// The keyboard, for a projector. A key presses the control whose `data-key` names it, on the board or in a sheet.

import { state } from "#page/game_ui/state.js";
import { byId } from "#page/referee_ui/dom.js";
import { show } from "#page/referee_ui/tabs.js";

export const LOSER_KEYS = [..."1234567890BC"];
/** The lower rows of a French keyboard, without Q and S, which touch the Z that undoes. */
export const HAND_KEYS = [..."DFGHJKLMWXVN"];
// A presenter's remote sends the page keys.
const ALIASES = { ENTER: " ", ARROWRIGHT: " ", PAGEDOWN: " ", BACKSPACE: "Z", ARROWLEFT: "Z", PAGEUP: "Z" };

function keyOf({ key, code }) {
  // On a French keyboard, the digits' own keys write other characters.
  const name = /^Digit(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
  return ALIASES[name] ?? name;
}

function pressControl(event) {
  const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
  const isInSheet = byId("sheet").open;
  if (altKey || ((ctrlKey || metaKey) && key !== "z") || target.matches("input")) return;
  // Alone, a round may end in the middle of a word, whose last letters are no orders.
  if (state.mode !== "together" && !isInSheet && key !== "Enter") return;
  const isNative = [" ", "Enter"].includes(key) && target.matches("button:enabled, a, summary");
  // A key that is held down must not run through the pile.
  if (isNative && !repeat) return;
  const controls = [...byId(isInSheet ? "sheet" : "board").querySelectorAll("[data-key]")];
  const control = controls.find((each) => each.dataset.key === keyOf(event) && each.offsetWidth > 0);
  if (control || isNative) event.preventDefault();
  if (!repeat) control?.click();
}

function press(event) {
  if (byId("board").offsetWidth > 0) return pressControl(event);
  // Escape closes a sheet, or gives up correcting a word, before it leaves the referee.
  const isTaken = byId("sheet").open || event.target.closest(".turn form");
  if (state.session && event.key === "Escape" && !isTaken) show("jouer");
}

export function startKeys() {
  addEventListener("keydown", press);
}
