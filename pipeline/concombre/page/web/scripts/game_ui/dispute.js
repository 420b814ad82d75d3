// From the game to the referee, and to the ideas, with the round on the table already set.

import { state } from "#page/game_ui/state.js";
import { missingText } from "#page/game_ui/wording.js";
import { changeRound, memory } from "#page/memory.js";
import { save } from "#page/play/saved.js";
import { element } from "#page/referee_ui/dom.js";
import { openIdeas } from "#page/referee_ui/ideas.js";
import { openSheet } from "#page/referee_ui/overlays.js";
import { show } from "#page/referee_ui/tabs.js";
import { themeById } from "#page/themes.js";

/** A round's count as the referee takes it: null for a sequence. */
export function countOf({ syllables }) {
  return syllables.length > 1 ? null : syllables[0];
}

function explainRace(round) {
  const rule = "Personne ne parle, et le dernier à poser la main perd la manche.";
  openSheet("Main sur la pioche\u00a0!", element("p", `${missingText(round)}. ${rule}`));
}

/** The referee's round for the cards on the table. */
function refereeRound() {
  const { round } = state.session;
  const { kind, label } = state.deck.themes[round.theme];
  const isLetter = kind === "letter";
  return { syllables: countOf(round), letter: isLetter ? label : null, theme: isLetter ? null : round.theme };
}

/** The words that the referee already holds for this round, from a first visit. */
function wordsEntered() {
  const isSame = Object.entries(refereeRound()).every(([name, value]) => memory.round[name] === value);
  const { disputed } = state.session.record;
  return isSame && disputed === state.session.round.round ? memory.round.words : [];
}

export function dispute(said) {
  const { round, record } = state.session;
  if (!round.theme) return explainRace(round);
  const entered = wordsEntered();
  const words = entered.length > 0 ? entered : said.map((text) => ({ text, vote: null }));
  record.disputed = round.round;
  save();
  changeRound({ ...refereeRound(), words });
  show("manche");
}

export async function showIdeas(said) {
  const { round } = state.session;
  if (!round.theme) return explainRace(round);
  const words = said.length > 0 ? said : wordsEntered().map(({ text }) => text);
  await openIdeas(await themeById(round.theme), { syllables: countOf(round), said: words });
}
