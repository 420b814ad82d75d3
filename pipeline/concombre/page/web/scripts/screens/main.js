// Start the game's screens, once its markup is in the page.

import { loadDeck } from "#page/cards/faces.js";
import { stayAwake } from "#page/screens/awake.js";
import { drawBoard, startBoard } from "#page/screens/board.js";
import { startCards } from "#page/screens/cards.js";
import { startKeys } from "#page/screens/keys.js";
import { drawLobby, startLobby } from "#page/screens/lobby.js";
import { startSolo } from "#page/screens/solo.js";
import { onGameChange, startState, state } from "#page/screens/state.js";
import { byId } from "#page/views/dom.js";
import { onOpen } from "#page/views/tabs.js";

function draw() {
  const { session } = state;
  const wasPlaying = !byId("board").hidden;
  document.body.classList.toggle("playing", Boolean(session));
  stayAwake(Boolean(session) && session.stage !== "over");
  byId("lobby").hidden = Boolean(session);
  if (!session) drawLobby();
  if (!session && wasPlaying) byId("game-title").focus();
  drawBoard();
}

export async function startScreens() {
  const [deck] = await Promise.all([loadDeck(), startSolo()]);
  byId("game-screens").closest("main").prepend(byId("back-to-game"));
  startLobby(deck);
  startCards(deck);
  startBoard();
  startKeys();
  onGameChange(draw);
  startState(deck);
  onOpen("jouer", draw);
}
