// One round of a game played alone. It has no clock: each call says how many milliseconds have passed.

import { handDelay, rivalWord, wordDelay } from "#page/play/rivals.js";

export const YOU = 0;
const NEVER = Number.POSITIVE_INFINITY;
const PRACTICE_SEQUENCE = 3;

export class Contest {
  /** `theme` is one of themes.js, or null in a race for the pile. `syllables` is null in a sequence. */
  constructor({ referee, theme, syllables, players, level, chance }) {
    Object.assign(this, { referee, theme, syllables, level, chance });
    /** In order: {player, time, text: null for a hand, doubt: "fit", "verdict" or null, typing: what reads as that very word}. */
    this.moves = [];
    /** When each player who is left will move. Yours is null, unless you give up. */
    this.due = new Map(Array.from({ length: players }, (_, player) => [player, null]));
    this.losers = null;
    this.isFalseHand = false;
    this.queue = Promise.resolve();
    this.plan(0);
  }

  get said() {
    return this.moves.map(({ text, typing }) => typing ?? text).filter(Boolean);
  }

  get needed() {
    return this.syllables ?? this.referee.after(this.moves.length);
  }

  get isYourTurn() {
    return !this.losers && this.due.get(YOU) === null;
  }

  /** When the table stops waiting, and all who are left lose. */
  get deadline() {
    return (this.moves[this.moves.length - 1]?.time ?? 0) + this.level.patience;
  }

  plan(time) {
    const { level, chance } = this;
    for (const player of this.due.keys()) {
      if (player === YOU) continue;
      this.due.set(
        player,
        time + (this.theme ? wordDelay(level, this.needed, chance) : handDelay(level, chance)),
      );
    }
  }

  move(player, time, text = null, doubt = null, typing = null) {
    this.moves.push({ player, time, text, doubt, typing });
    if (this.isDone()) this.due.delete(player);
    if (text && this.syllables === null) this.plan(time); // Everyone must now look for a longer word.
    this.endIfDecided();
  }

  isDone() {
    return true;
  }

  endIfDecided() {
    if (this.due.size === 1 || [...this.due.values()].every((time) => time === NEVER)) this.end();
  }

  end() {
    this.losers = [...this.due.keys()];
  }

  /** Judging takes a moment, so each action waits for the one before, and for the rivals who were quicker. */
  at(time, act) {
    this.queue = this.queue.then(async () => {
      await this.letRivalsMove(time);
      return this.isYourTurn ? act?.() : undefined;
    });
    return this.queue;
  }

  async letRivalsMove(time) {
    while (!this.losers) {
      const rivals = [...this.due].filter(([player, due]) => player !== YOU && due <= time);
      if (rivals.length === 0) break;
      const [player, due] = rivals.reduce((first, other) => (other[1] < first[1] ? other : first));
      const text =
        this.theme && (await rivalWord(this.referee, this.theme, this.needed, this.said, this.chance));
      if (text === undefined) {
        this.due.set(player, NEVER);
        this.endIfDecided();
      } else {
        this.move(player, due, text);
      }
    }
    if (!this.losers && time >= this.deadline) this.end();
  }

  /** Gives the referee's case, or null in a race. A refused word costs nothing but time. */
  offer(time, typed) {
    return this.at(time, async () => {
      if (!this.theme) return null;
      // A phone's dictation writes a capital, which would turn pierre into Pierre.
      const round = { syllables: this.needed, theme: this.theme.id, said: this.said };
      const judged = await this.referee.check(typed.toLowerCase(), round);
      const { verdict, word, fit } = judged.verdict;
      const doubt = fit === "unknown" ? "fit" : verdict === "debatable" ? "verdict" : null;
      if (verdict !== "invalid")
        this.move(YOU, time, word, doubt, await this.referee.typingOf(word, judged.claim.topic));
      return judged;
    });
  }

  /** A hand on the pile when there was a theme loses the round, or it would pay to try it every time. */
  slap(time) {
    return this.at(time, () => {
      this.isFalseHand = Boolean(this.theme);
      if (this.isFalseHand) this.losers = [YOU];
      else this.move(YOU, time);
    });
  }

  giveUp(time) {
    return this.at(time, () => {
      this.due.set(YOU, NEVER);
      this.endIfDecided();
    });
  }
}

/** No clock and no rival. A second seat, which never moves, takes the cards of the rounds that you win. */
export class Practice extends Contest {
  get deadline() {
    return NEVER;
  }

  plan() {
    this.due.set(YOU + 1, NEVER);
  }

  isDone() {
    return !this.theme || this.syllables !== null || this.moves.length >= PRACTICE_SEQUENCE;
  }

  end() {
    this.losers = [this.due.has(YOU) ? YOU : YOU + 1];
  }
}
