// Start the game's screens, once its markup is in the page.

import { loadDeck } from "#page/cards/faces.js";
import { stayAwake } from "#page/game_ui/awake.js";
import { drawBoard, startBoard } from "#page/game_ui/board.js";
import { startCards } from "#page/game_ui/cards.js";
import { startFingers } from "#page/game_ui/fingers.js";
import { followHourglass } from "#page/game_ui/hourglass.js";
import { startKeys } from "#page/game_ui/keys.js";
import { drawLobby, startLobby } from "#page/game_ui/lobby.js";
import { startSolo } from "#page/game_ui/solo.js";
import { onGameChange, startState, state } from "#page/game_ui/state.js";
import { askWhoIsStuck } from "#page/game_ui/together.js";
import { startViewport } from "#page/game_ui/viewport.js";
import { byId } from "#page/referee_ui/dom.js";
import { onOpen } from "#page/referee_ui/tabs.js";

function draw() {
  const { session } = state;
  const wasPlaying = !byId("board").hidden;
  document.documentElement.classList.toggle("playing", Boolean(session));
  stayAwake(Boolean(session) && session.stage !== "over");
  byId("lobby").hidden = Boolean(session);
  if (!session) drawLobby();
  if (!session && wasPlaying) byId("game-title").focus();
  drawBoard();
  followHourglass(askWhoIsStuck);
}

export async function startScreens() {
  const [deck] = await Promise.all([loadDeck(), startSolo()]);
  byId("game-screens").closest("main").prepend(byId("back-to-game"));
  startLobby(deck);
  startCards(deck);
  startBoard();
  startKeys();
  startFingers();
  startViewport();
  onGameChange(draw);
  startState(deck);
  onOpen("jouer", draw);
}
