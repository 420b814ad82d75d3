// The players at the table: their colours, names and scores.

import { setLabel } from "#page/game_ui/fitting.js";
import { state } from "#page/game_ui/state.js";
import { monogram, nameOf } from "#page/game_ui/wording.js";
import { byId, counted, element, fill } from "#page/referee_ui/dom.js";

// Neighbours differ most, and ink is legible on all of them.
const COLOURS = "ff9dbd 8fc1ff ffec80 a5dc6b d3b0ff ffb35c 7fe3d4 ffa494 d9d6e8 dcef6e f5a8f0 e0bf94".split(
  " ",
);
const MOST_IN_A_ROW = { narrow: 4, wide: 6 };

/** Give an element the colour of a place at the table. */
export function inColour(made, place) {
  made.style.setProperty("--player", `#${COLOURS[place % COLOURS.length]}`);
  return made;
}

export function coloured(made, player) {
  return inColour(made, state.session.places[player] ?? player);
}

/** A name and a score, which stands out if it has just gone up. `badge` makes what goes beside the score. */
export function seatFace(player, badge = () => null) {
  const { scores, round } = state.session;
  const score = scores[player];
  const pill = score > round?.scores[player] ? "span.seat-score.raised" : "span.seat-score";
  const form = (name) => [
    element("span.seat-name", name),
    element("span", badge(), element(pill, String(score))),
  ];
  const told = state.mode === "practice" ? score : counted(score, "carte");
  return [
    setLabel(element("span", { "aria-hidden": "true" }), [nameOf(player), monogram(player)].map(form)),
    element("span.spoken", `${nameOf(player)}, ${told}`),
  ];
}

export function drawSeats(seat) {
  const { seated } = state.session;
  for (const [width, most] of Object.entries(MOST_IN_A_ROW)) {
    const rows = Math.ceil(seated.length / most);
    byId("board").style.setProperty(`--rows-if-${width}`, rows);
    byId("board").style.setProperty(`--seats-if-${width}`, Math.ceil(seated.length / rows));
  }
  fill(
    byId("seats"),
    seated.map((player) => coloured(element("li", seat(player)), player)),
  );
}
