// The game's tab: unpack its markup and styles, then start its screens.

import { gameFiles, importGame } from "#page/game_files.js";
import { byId, element } from "#page/referee_ui/dom.js";

export async function startGame() {
  const { markup, styles } = await gameFiles();
  document.head.append(element("style", styles));
  byId("game-screens").innerHTML = markup;
  await (await importGame("#page/game_ui/main.js")).startScreens();
}
