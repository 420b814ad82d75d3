// Start the views, and give scripts the referee and the game.

import { memory } from "#page/memory.js";
import { prepare } from "#page/store/reader.js";
import { byId } from "#page/views/dom.js";
import { startSwitches } from "#page/views/switches.js";
import { onFirstOpen, startTabs } from "#page/views/tabs.js";
import { startTaps } from "#page/views/taps.js";
import { startWord } from "#page/views/word.js";

async function check(word, round) {
  return (await memory.judge.check(word, round ?? {})).verdict;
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
onFirstOpen("jouer", async () => (await import("#page/views/game.js")).startGame());
onFirstOpen("manche", async () => (await import("#page/views/round.js")).startRound());
onFirstOpen("idees", async () => (await import("#page/views/ideas.js")).startIdeas());
onFirstOpen("table", async () => (await import("#page/views/table.js")).startTable());
onFirstOpen("regles", async () => (await import("#page/views/rules.js")).startRules());
startTabs();
// Only the installable site has a manifest; the single file never asks for a worker.
const version = document.querySelector("link[rel=manifest]")?.dataset.version;
if (version && location.protocol !== "file:") {
  import("#page/views/offline.js").then(({ startOffline }) => startOffline(version));
}
