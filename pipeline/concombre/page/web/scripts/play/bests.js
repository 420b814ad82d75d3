// Personal bests, for each level and for practice. A game with a step taken back sets none.

import { YOU } from "#page/play/contest.js";

/** Update `bests` with the round just settled. Gives the names of those that it beats. */
export function noteRound(bests, session, moves) {
  if (!session.record.isFair) return [];
  const beaten = [];
  const beat = (name, value, isBetter) => {
    if (bests[name] && !isBetter) return false;
    if (bests[name]) beaten.push(name);
    bests[name] = value;
    return true;
  };
  const lost = session.outcomes.map(({ losers }) => losers.includes(YOU));
  const streak = lost.length - 1 - lost.lastIndexOf(true);
  beat("streak", streak, streak > bests.streak);
  const move = session.record.level && moves.find(({ player, doubt }) => player === YOU && !doubt);
  if (move) {
    const [name, time] = [move.text ? "wordTime" : "hand", Math.round(move.time)];
    if (beat(name, time, time < bests[name]) && move.text) bests.word = move.text;
  }
  if (session.stage === "over") {
    bests.games += 1;
    if (session.record.level && session.game.view().winners.includes(YOU)) bests.wins += 1;
  }
  return beaten;
}
