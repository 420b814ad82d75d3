// What a game played alone shows after a round, and after the last: the result, and what could have been said.

import { textToCopy } from "#page/game_ui/copying.js";
import { dailyResult } from "#page/game_ui/daily.js";
import { state } from "#page/game_ui/state.js";
import { bestsTexts, outcomeText, themeText } from "#page/game_ui/wording.js";
import { memory } from "#page/memory.js";
import { clearlyBeaten } from "#page/play/bests.js";
import { YOU } from "#page/play/contest.js";
import { saved } from "#page/play/saved.js";
import { syllablesText } from "#page/referee/messages.js";
import { byId, element, fill, icon, latest } from "#page/referee_ui/dom.js";
import { beads } from "#page/referee_ui/verdict.js";

const BLUNDERS = { hand: "Il y avait un thème\u00a0!", word: "Chut, il n’y avait pas de thème\u00a0!" };
const WORDS_FOR_A_ROUND = 3;
const startReview = latest();

/** `contest` is null if the page has been loaded since the round. */
export function resultText(contest, naming) {
  const { outcome } = state.session;
  const hasLost = outcome.losers.includes(YOU);
  const why = hasLost ? BLUNDERS[contest?.blunder] : contest?.hasRaised && "Relance réussie\u00a0!";
  if (state.mode === "solo") return [why, outcomeText(outcome, naming)].filter(Boolean).join(" ");
  if (hasLost) return why ?? "Ce sera pour la prochaine.";
  return outcome.honour.length > 0 ? "On vous croit, mais cela ne compte pas." : "Bravo\u00a0!";
}

function roundReview({ round, missed }) {
  const chips = missed.map((word) => element("li.chip", word));
  return [
    element("p", themeText(round)),
    chips.length > 0 && [element("h3", "Vous auriez pu dire"), element("ul.chips", chips)],
  ];
}

function records({ toBeat, level }) {
  const bests = saved.bests[level ?? "practice"];
  const beaten = clearlyBeaten(toBeat, bests);
  return bestsTexts(bests)
    .filter(([name]) => beaten.includes(name))
    .map(([, label, value]) => element("p.record", icon("crown"), `Record\u00a0! ${label}\u00a0: ${value}`));
}

/** The best words of each round that was lost, as {count: {theme: entries}}. */
async function missedByCount(outcomes) {
  const byCount = {};
  for (const { round, missed, losers } of outcomes) {
    if (!(round.theme && losers.includes(YOU))) continue;
    for (const word of missed.slice(0, WORDS_FOR_A_ROUND)) {
      const entry = await memory.referee.entry(word);
      byCount[entry.syllables] ??= new Map();
      const known = byCount[entry.syllables].get(round.theme) ?? [];
      if (!known.some((other) => other.word === entry.word))
        byCount[entry.syllables].set(round.theme, [...known, entry]);
    }
  }
  return byCount;
}

async function missedWords(outcomes) {
  const row = ([theme, entries]) =>
    element(
      "li",
      element("span", state.deck.themeName(theme)),
      entries.map(({ word, split }) => beads(word, split ? split.split("/") : [])),
    );
  const sections = Object.entries(await missedByCount(outcomes)).map(([count, themes]) => [
    element("h4", syllablesText(Number(count))),
    element("ul.missed", [...themes].map(row)),
  ]);
  return sections.length > 0 && [element("h3", "Les mots qui vous ont manqué"), sections];
}

export async function drawReview() {
  const isLatest = startReview();
  const { outcome, outcomes, stage, record } = state.session;
  if (stage !== "over") return fill(byId("solo-review"), outcome && roundReview(outcome));
  const ending = [
    element("p", themeText(outcome.round)),
    records(record),
    record.day && textToCopy(dailyResult(), "Copier le résultat"),
  ];
  fill(byId("solo-review"), ending);
  const missed = await missedWords(outcomes);
  if (isLatest()) fill(byId("solo-review"), ending, missed);
}
