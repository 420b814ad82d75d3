// How long a rival takes, and what it says. These figures are judgements: no real player was timed.

import { freeAnswers } from "#page/referee/ideas.js";

export const RIVALS = ["Pipelette", "Zigoto", "Loustic", "Mirliton", "Chipie"];

/** The names at a solo game's table. */
export function soloNames(rivals) {
  return ["Vous", ...RIVALS.slice(0, rivals)];
}

/**
 * In milliseconds: to find a word, to type one letter of it (as the player must), to reach the pile, and the silence
 * after which the table stops. `lapses` is the share of rounds spent stuck on a short word, or slow to the pile.
 * `opening` is the share of their thinking that the first word of a sequence takes. With `raises`, a player who says
 * that word first may stay in the round.
 */
export const LEVELS = {
  easy: { thinking: 9000, letter: 550, hand: 4500, patience: 40000, lapses: 0.2, opening: 1 },
  medium: {
    thinking: 5500,
    letter: 400,
    hand: 2900,
    patience: 30000,
    lapses: 0.1,
    opening: 0.6,
    raises: true,
  },
  hard: {
    thinking: 3200,
    letter: 260,
    hand: 1800,
    patience: 20000,
    lapses: 0.04,
    opening: 0.5,
    raises: true,
  },
};
const LETTERS_FOR_A_SYLLABLE = 3;
const LONGEST_THOUGHT = 5;
const LATE_HAND = 2.2;

function unsteady(time, chance) {
  return time * (0.65 + 0.4 * (chance.fraction() + chance.fraction()));
}

/** Infinity for a rival who stays stuck, which is likelier on a long word. */
export function wordDelay({ thinking, letter, lapses, opening }, syllables, isOpening, chance) {
  const length = Math.min(syllables, LONGEST_THOUGHT);
  if (chance.fraction() < lapses * Math.max(1, length / 2)) return Number.POSITIVE_INFINITY;
  const thought = isOpening ? thinking * opening : thinking;
  return unsteady(thought + letter * (2 + LETTERS_FOR_A_SYLLABLE * length), chance);
}

export function handDelay({ hand, lapses }, chance) {
  return unsteady(hand, chance) * (chance.fraction() < lapses ? LATE_HAND : 1);
}

/** One of the theme's answers that is still free, more often an obvious one; undefined if none is left. */
export async function rivalWord(referee, theme, syllables, said, chance) {
  const ranks = new Map();
  const drawn = theme.answers.map((answer) => {
    ranks.set(answer[1], (ranks.get(answer[1]) ?? 2) + 1);
    return { answer, turn: ranks.get(answer[1]) * chance.fraction() };
  });
  const answers = drawn.sort((a, b) => a.turn - b.turn).map(({ answer }) => answer);
  return (await freeAnswers(referee, { ...theme, answers }, syllables, said, 1))[0];
}
