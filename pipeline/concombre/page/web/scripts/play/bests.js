// Personal bests, for each level and for practice. A game with known cards, or a step taken back, sets none.

import { YOU } from "#page/play/contest.js";

/** A best is cheered only if it is this many times better than the one before. */
const CLEARLY_BETTER = 1.1;

/** A round that you did not lose, and that owes nothing to your word of honour or to a pause. */
export function isEarned({ losers, honour, paused }) {
  return !losers.includes(YOU) && honour.length === 0 && !paused;
}

/** Update `bests` with the round just settled, in which `moves` were made. */
export function noteRound(bests, { record, outcome, outcomes, stage, game }, moves) {
  if (!record.isFair) return;
  const streak = outcomes.length - 1 - outcomes.map(isEarned).lastIndexOf(false);
  bests.streak = Math.max(bests.streak, streak);
  const move = moves.find(({ player, doubt }) => player === YOU && !doubt);
  if (record.level && move && isEarned(outcome)) {
    const [name, time] = [move.text ? "wordTime" : "hand", Math.round(move.time)];
    if (!bests[name] || time < bests[name]) {
      Object.assign(bests, { [name]: time }, move.text && { word: move.text });
    }
  }
  if (stage === "over") {
    bests.games += 1;
    if (record.level && game.view().winners.includes(YOU)) bests.wins += 1;
  }
}

/** The names of the bests that are clearly better than `before`. A first game has nothing to beat. */
export function clearlyBeaten(before, bests) {
  if (!before?.games) return [];
  const gains = {
    streak: bests.streak / before.streak,
    wordTime: before.wordTime / bests.wordTime,
    hand: before.hand / bests.hand,
  };
  return Object.keys(gains).filter((name) => before[name] > 0 && gains[name] >= CLEARLY_BETTER);
}
