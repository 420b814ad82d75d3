// Start the views, and give scripts the referee and the game.

import { memory } from "#page/memory.js";
import { byId } from "#page/referee_ui/dom.js";
import { startSwitches } from "#page/referee_ui/switches.js";
import { onFirstOpen, startTabs } from "#page/referee_ui/tabs.js";
import { startTaps } from "#page/referee_ui/taps.js";
import { startWord } from "#page/referee_ui/word.js";
import { prepare } from "#page/store/reader.js";

async function check(word, round) {
  return (await memory.referee.check(word, round ?? {})).verdict;
}

async function newGame(settings) {
  const { importGame } = await import("#page/game_files.js");
  return (await importGame("#page/play/deal.js")).newGame(settings);
}

prepare();
document.dispatchEvent(new CustomEvent("concombre-started", { detail: { check, newGame } }));
byId("app").hidden = false;
startTaps();
startWord();
startSwitches();
onFirstOpen("jouer", async () => (await import("#page/referee_ui/game.js")).startGame());
onFirstOpen("manche", async () => (await import("#page/referee_ui/round.js")).startRound());
onFirstOpen("idees", async () => (await import("#page/referee_ui/ideas.js")).startIdeas());
onFirstOpen("table", async () => (await import("#page/referee_ui/table.js")).startTable());
onFirstOpen("regles", async () => (await import("#page/referee_ui/rules.js")).startRules());
startTabs();
// Only the installable site has a manifest; the single file never asks for a worker.
const version = document.querySelector("link[rel=manifest]")?.dataset.version;
if (version && location.protocol !== "file:") {
  import("#page/referee_ui/offline.js").then(({ startOffline }) => startOffline(version));
}
