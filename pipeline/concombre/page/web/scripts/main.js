// Start the views, and give scripts the referee and the game.

import { importGame } from "#page/game_files.js";
import { memory } from "#page/memory.js";
import { prepare } from "#page/store/reader.js";
import { byId } from "#page/views/dom.js";
import { startIdeas } from "#page/views/ideas.js";
import { startOffline } from "#page/views/offline.js";
import { startRound } from "#page/views/round.js";
import { startRules } from "#page/views/rules.js";
import { startTable } from "#page/views/table.js";
import { startTabs } from "#page/views/tabs.js";
import { startTaps } from "#page/views/taps.js";
import { startWord } from "#page/views/word.js";

async function check(word, round) {
  return (await memory.judge.check(word, round ?? {})).verdict;
}

async function newGame(settings) {
  return (await importGame("#page/play/deal.js")).newGame(settings);
}

prepare();
document.dispatchEvent(new CustomEvent("concombre-started", { detail: { check, newGame } }));
byId("app").hidden = false;
startTaps();
startWord();
startRound();
startIdeas();
startTable();
startRules();
startTabs();
startOffline();
